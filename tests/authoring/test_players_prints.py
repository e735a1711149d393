"""What a player's card looks like in the shipped games, where its answers are unusual."""

from functools import cache
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from tests.authoring.test_players_cards import least_answers
from toolchain.authoring.draft import make_draft
from toolchain.authoring.forms.form import Form, NewDesign
from toolchain.cli.drafting import game_to_change
from toolchain.diagnostics import Report
from toolchain.phrases import translated
from toolchain.publish.blanks import blank_card
from toolchain.render.raster import face_png
from toolchain.render.renderer import Renderer
from toolchain.resources import SHIPPED_GAMES


@cache
def shipped(name):
    return game_to_change(str(SHIPPED_GAMES / name))


def fronts(name, designs):
    """Each as a grey picture, at four pixels to the millimetre."""
    draft = make_draft(shipped(name), designs)
    assert draft.compiled, draft.diagnostics
    renderer = draft.kits["en"].renderer
    faces = (renderer.front(design, design.variants[0]) for design in draft.designs)
    return [Image.open(BytesIO(face_png(renderer, face, 101.6))).convert("L") for face in faces]


def test_a_profession_keeps_its_needs_in_their_box_and_heads_no_empty_skill():
    form = Form(shipped("mira"), "profession", "en")
    entry = form.fill(least_answers(form, {"name": "Baker"})).design.entry
    needs = [{"white": 1}, {"white": 3, "black": 3}, {"white": 3, "black": 12}]
    few, many, most = fronts("mira", [NewDesign("profession", entry | {"needs": n}) for n in needs])
    for one, other in ((few, many), (many, most)):
        left, _, right, _ = ImageChops.difference(one, other).getbbox()
        assert 5.4 * 4 <= left < right <= 21 * 4
    darkest, _ = few.crop((24, 188, 250, 204)).getextrema()
    assert darkest > 200


def test_a_mat_without_a_colour_has_a_dark_band_under_its_white_name():
    [mat] = fronts("xixia", [NewDesign("mat", {"name": "Straw"})])
    assert mat.getpixel((400, 8)) < 100


@pytest.mark.parametrize(
    ("name", "kind", "is_asked"),
    [("mira", "marker", False), ("mira", "seat", False), ("xixia", "mat", True)],
)
def test_a_component_is_asked_for_a_text_only_if_it_prints_one(name, kind, is_asked):
    form = Form(shipped(name), kind, "en")
    empty = form.fill({})
    assert "name" in empty.faults
    assert ("text" in [question.key for question in empty.questions]) == is_asked
    assert ("text" in form.fill({"name": "Tea", "text": "Sip."}).faults) != is_asked


@pytest.mark.parametrize("name", ["mira", "xixia"])
def test_the_blank_that_a_form_begins_with_has_no_fault(name):
    game, report = shipped(name), Report()
    renderer = Renderer(game, report, "en")
    for design in {design.kind: design for design in reversed(game.designs.values())}.values():
        blank_card(renderer, design)
    assert not report.errors


def test_the_rule_of_a_card_that_is_used_up_is_not_called_lasting():
    def label(kind, answers):
        questions = Form(shipped("xixia"), kind, "en").fill(answers).questions
        return next(question.label for question in questions if question.key == "rules.1")

    assert "once" in label("card", {"type": "item"})
    assert label("hero", {}) == "Lasting rule"


def test_advice_names_a_card_in_its_readers_language():
    form = Form(shipped("mira"), "profession", "en")
    filled = form.fill(least_answers(form, {"name": "Baker", "needs.white": "6"}))
    faults = make_draft(form.game, [filled.design]).diagnostics
    [advice] = [fault.help for fault in faults if fault.code == "above-the-rest"]
    assert translated(advice, "en").isascii()
    professions = [each for each in form.game.designs.values() if each.kind == "profession"]
    assert any(each.name["zh"] in translated(advice, "zh") for each in professions)
