"""The shipped games take a player's card of every kind."""

import shutil
from dataclasses import replace

import pytest
from PIL import Image

from toolchain.authoring.draft import make_draft
from toolchain.authoring.forms.form import Form, kinds_in_use
from toolchain.authoring.forms.refusals import refusals
from toolchain.authoring.forms.reopening import answers_for
from toolchain.authoring.forms.survey import Survey
from toolchain.cli.drafting import game_to_change
from toolchain.resources import SHIPPED_GAMES
from toolchain.studio.live.background import every_fault

NAMES = {"en": "Margaret the Quartermaster", "zh": "凛冬的诅咒"}


def _faulty(form, answers):
    filled = form.fill(answers)
    return [question for question in filled.questions if question.key in filled.faults]


def least_answers(form, answers):
    """With the first choice, or a short answer, for each question that needs one."""
    while needed := _faulty(form, answers):
        assert needed[0].key not in answers
        answers = {**answers, needed[0].key: next(iter(needed[0].options), "1")}
    return answers


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.parametrize("name", ["mira", "xixia"])
def test_every_kind_takes_an_ordinary_name_and_a_picture(name, language, tmp_path):
    game = game_to_change(str(SHIPPED_GAMES / name))
    Image.new("RGB", (60, 40), "red").save(photo := tmp_path / "photo.png")
    survey, designs = Survey(game, language), []
    for kind in kinds_in_use(game):
        form = Form(game, kind.id, language, survey)
        fellows = (design for design in game.designs.values() if design.kind == kind.id)
        for type, layout in dict.fromkeys((d.type, d.variants[0].layout) for d in fellows):
            answers = {"name": NAMES[language], "type": type or "", "layout": layout}
            answers["id"] = f"new_{len(designs)}"
            questions = form.fill(answers).questions
            assert language == "en" or not [q.label for q in questions if q.label.isascii()]
            shown = [q.key for q in questions if not q.extra]
            assert "art" in shown, (kind.id, layout)
            designs.append(form.fill(least_answers(form, answers | {"art": str(photo)})).design)
    draft = make_draft(game, designs)
    assert [fault for fault in draft.diagnostics if fault.severity == "error"] == []
    renderer = draft.kits[language].renderer
    for design in draft.designs:
        if design.kind == "status":  # It gets a column on the mat.
            mat = renderer.game.designs["player_mat"]
            assert renderer.pictures(mat, mat.variants[0])
        for variant in design.variants:
            assert renderer.pictures(design, variant), (design.kind, variant.layout)
            if not game.kinds[design.kind].component:  # A back must not give it away.
                assert not renderer.pictures(design, variant, back=True)


@pytest.mark.parametrize(
    ("element", "is_named"), [("text: '{name}'", True), ("art: '{art}'", False)]
)
def test_check_names_art_that_no_face_shows(cards, write_game, element, is_named):
    written = f"layouts: {{own: {{elements: [{{{element}}}]}}}}\n"
    folder = write_game({"a.yaml": written + "cards: [{name: Fox, layout: own, art: fox.png}]"})
    Image.new("RGB", (900, 1200), "red").save(folder / "fox.png")
    assert ('no face shows the "art" of Fox' in cards("check", folder).stderr) == is_named


def test_a_name_that_is_too_long_is_blamed_and_not_the_layout():
    game = game_to_change(str(SHIPPED_GAMES / "mira"))
    filled = Form(game, "card", "en").fill({"type": "taint", "name": "W", "name.zh": "冬" * 30})
    draft = make_draft(game, [filled.design])
    marked = refusals(draft, filled)
    assert [*marked] == [*draft.diagnostics]
    assert {*marked.values()} == {("name.zh", "this does not fit on the card; shorten it")}


def questions_of(name, kind, answers):
    form = Form(game_to_change(str(SHIPPED_GAMES / name)), kind, "en")
    return {question.key: question for question in form.fill(answers).questions}


def test_a_profession_asks_for_its_skill_before_it_has_a_task():
    assert {"task.1", "rules.1"} <= questions_of("mira", "profession", {}).keys()


def test_selectors_that_read_alike_are_offered_once():
    asked = questions_of("mira", "card", {"type": "general", "do.1": "give"})
    labels = [label for key in ("target.1", "do.1.to") for label in asked[key].options.values()]
    assert "a player" in labels
    assert not [label for label in labels if "_" in label or "someone" in label]
    assert "another_player" in asked["target.1"].options
    asked = questions_of("mira", "card", {"type": "general", "target.1": "other_curable_player"})
    assert asked["target.1"].options["other_curable_player"] == "another player"


def test_a_card_that_is_used_up_is_not_asked_how_often_it_acts():
    item = questions_of("xixia", "card", {"type": "item", "rules.1": "after reveal"})
    hero = questions_of("xixia", "hero", {"rules.1": "after reveal"})
    assert "rules.1.do.1" in item
    assert "rules.1.once_per" in hero.keys() - item.keys()


def test_a_new_status_is_told_by_name_how_it_comes_into_play():
    game = game_to_change(str(SHIPPED_GAMES / "mira"))
    form = Form(game, "status", "en")
    answers = {"name": "Chill", "rules.1": "after evening", "rules.1.do.1": "draw"}
    [warning] = make_draft(game, [form.fill(least_answers(form, answers)).design]).diagnostics
    assert warning.message == "Chill comes into play only once another card gives it"


def test_a_form_that_nobody_sees_skips_the_rules_unless_it_is_given_some():
    form = Form(game_to_change(str(SHIPPED_GAMES / "xixia")), "card", "en")
    plain = {"name": "Newt", "type": "strategy"}
    assert "do.1" not in [question.key for question in form.fill(plain, is_shown=False).questions]
    for answers in (plain, {**plain, "do.1": "gain"}):
        assert form.fill(answers, is_shown=False).design == form.fill(answers).design


def test_a_rule_for_each_dawn_acts_once_and_not_for_each_player():
    form = Form(game_to_change(str(SHIPPED_GAMES / "mira")), "era", "en")
    answers = {"name": "Thaw", "rules.1": "after morning", "rules.1.do.1": "draw"}
    [rule] = form.fill({**answers, "type": "personal_era"}).design.entry["rules"]
    assert rule["who"] == "you"
    assert "rules.1" in form.fill({**answers, "type": "sect_era"}).faults  # Nobody owns one.


@pytest.mark.parametrize("name", ["mira", "xixia"])
def test_every_moment_that_the_form_offers_reopens_as_it_was_picked(name):
    game = game_to_change(str(SHIPPED_GAMES / name))
    survey, tried = Survey(game, "en"), set()
    for kind, type in dict.fromkeys((d.kind, d.type) for d in game.designs.values()):
        form, start = Form(game, kind, "en", survey), {"name": "Wasp", "type": type or ""}
        offered = next((q.options for q in form.fill(start).questions if q.key == "rules.1"), {})
        assert not [label for key, label in offered.items() if f"({key})" in label]
        like = next(d for d in game.designs.values() if (d.kind, d.type) == (kind, type))
        for moment in sorted(offered.keys() - {"yaml"} - tried):
            tried.add(moment)
            entry = form.fill(least_answers(form, start | {"rules.1": moment})).design.entry
            answers = answers_for(replace(like, layers=(entry, *like.layers[1:])), form)
            assert answers["rules.1"] == moment
            assert not [key for key in answers if "yaml" in key], moment
            assert form.fill(answers).design.entry["rules"] == entry["rules"]
    assert len(tried) > 10


def test_a_saved_card_that_waits_for_another_gets_the_forms_advice(tmp_path):
    shutil.copytree(SHIPPED_GAMES / "mira", folder := tmp_path / "mira")
    (folder / "custom").mkdir(exist_ok=True)
    (folder / "custom/mine.yaml").write_text(
        "venues: [{name: Attic, rules: [{after: daybreak, do: [{draw: 1}]}]}]\n"
        "standings: [{name: Hermit}]\n"
    )
    [warning] = every_fault(folder)
    assert warning.message == "Attic comes into play only once another card names it"
    assert warning.help.endswith("Profession") and warning.span.file.name == "mine.yaml"
