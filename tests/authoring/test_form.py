import random

import pytest

from toolchain.authoring.draft import make_draft
from toolchain.authoring.forms.form import Form, kinds_in_use
from toolchain.authoring.forms.survey import Survey
from toolchain.cli.drafting import game_to_change
from toolchain.resources import SHIPPED_GAMES, TEMPLATES


def text_of(game, kind, answers, language="en"):
    filled = Form(game, kind, language).fill(answers)
    assert not filled.faults and not filled.unasked
    draft = make_draft(game, [filled.design])
    assert draft.compiled, draft.diagnostics
    return draft.designs[0].text[language]


def test_picked_sentences_become_rules_and_text(toy_game):
    answers = {
        "name": "Wasp",
        "target.1": "another_player",
        "do.1": "give",
        "do.1.status": "Poisoned",
        "do.2": "draw",
        "do.2.count": "２",
        "do.2.who": "you",
    }
    entry = Form(toy_game, "card", "en").fill(answers).design.entry
    assert entry["target"] == "another_player"
    assert entry["do"] == [{"give": "poisoned", "to": "target"}, {"draw": 2}]
    assert "Choose another player. They gain 1 Poisoned" in text_of(toy_game, "card", answers)


def test_a_rule_can_be_picked_with_its_trigger_and_steps(toy_game):
    answers = {"name": "Bo", "edges.war": "3", "rules.1": "before give", "rules.1.do.1": "cancel"}
    assert Form(toy_game, "hero", "en").fill(answers).design.entry["rules"] == [
        {"before": "give", "to": "you", "do": ["cancel"]}
    ]
    assert text_of(toy_game, "hero", answers, "zh").startswith("你将获得")


def test_only_what_such_cards_use_is_offered(toy_game):
    def keys(kind):
        return {each.key for each in Form(toy_game, kind, "en").fill({}).questions}

    assert "do.1" in keys("card") and "rules.1" not in keys("card")
    assert {"rules.1", "edges.war"} <= keys("hero") and "do.1" not in keys("hero")


def test_faults_are_by_question_and_in_the_forms_language(toy_game):
    answers = {"name": "甲", "edges.wit": "多", "color": "reddish", "edge.war": "1"}
    filled = Form(toy_game, "hero", "zh").fill(answers)
    assert filled.faults["edges.wit"] == "“多”不是整数"
    assert set(filled.faults) == {"edges.wit", "color"}
    assert filled.unasked == ("edge.war",)


def test_a_card_takes_the_look_that_its_fellows_each_name(write_game):
    listed = "cards: [{name: A, layout: mini, back: back, deck: small}]"
    game = game_to_change(str(write_game({"cards.yaml": listed})))
    entry = Form(game, "card", "en").fill({"name": "B"}).design.entry
    assert entry == {"name": "B", "deck": "small", "layout": "mini", "back": "back"}


def test_copies_never_lose_the_fields_of_inherited_variants(write_game):
    written = """
    fields: {suit: {type: choice, choices: [red, blue]}}
    types: [{id: plain, variants: [{suit: red}, {suit: blue}]}]
    cards: [{name: A, type: plain}]
    """
    game = game_to_change(str(write_game({"cards.yaml": written})))

    def suits(**answers):
        design = Form(game, "card", "en").fill({"name": "B", **answers}).design
        return [
            (v.fields["suit"], v.copies) for v in make_draft(game, [design]).designs[0].variants
        ]

    assert suits() == [("red", 1), ("blue", 1)]
    assert suits(copies="2") == [("red", 2), ("blue", 2)]
    assert suits(suit="blue") == [("blue", 1)]


@pytest.mark.parametrize("folder", sorted(SHIPPED_GAMES.glob("[!.]*")), ids=lambda f: f.name)
def test_whatever_is_picked_in_a_shipped_game_compiles(folder):
    game, chance, designs = game_to_change(str(folder)), random.Random(1), []

    def ask(question):
        if question.key == "name":
            return f"Card {len(designs)}"
        is_more = question.key.endswith((".2", ".3", ".if", ".cost.1"))
        if question.extra or not (question.required or chance.random() < (0.1 if is_more else 0.8)):
            return question.read("")
        if question.type == "choice":
            return question.read(chance.choice([o for o in question.options if o != "yaml"]))
        return question.read("2" if question.required or question.type == "whole" else "")

    survey = Survey(game, game.languages[0])
    for kind in kinds_in_use(game):
        form = Form(game, kind.id, survey.language, survey)
        for _ in range(1 if kind.component else 16):
            designs.append(form.interview(ask))
    assert sum("rules" in each.entry or "do" in each.entry for each in designs) > 15
    draft = make_draft(game, designs)
    errors = {fault.code for fault in draft.diagnostics if fault.severity == "error"}
    assert draft.kits and errors <= {"text-overflow"}


def test_a_reference_offers_the_types_that_its_fellows_name(toy_game):
    (toy_game.folder / "cat.yaml").write_text("cards: [{name: Cat}]")
    questions = Form(game_to_change(str(toy_game.folder)), "hero", "en").fill({}).questions
    assert list(next(q for q in questions if q.key == "pet").options) == ["fox", "owl", "elk"]


def test_costs_may_and_either_can_be_picked(toy_game):
    answers = {"name": "Wasp", "do.1": "may", "do.1.cost.1": "pay", "do.1.may.1": "draw"}
    answers |= {"do.2": "either", "do.2.either.1.1": "draw", "do.2.either.2.1": "discard"}
    assert Form(toy_game, "card", "en").fill(answers).design.entry["do"] == [
        {"may": [{"draw": 1}], "cost": [{"pay": 1}]},
        {"either": [{"do": [{"draw": 1}]}, {"do": [{"discard": 1}]}]},
    ]
    assert "may pay a coin" in text_of(toy_game, "card", answers)


@pytest.mark.parametrize(
    ("kind", "answers", "key"),
    [
        ("hero", {}, "edges.wit"),
        ("card", {"do.1": "draw", "do.1.count": "-3"}, "do.1.count"),
        ("card", {"do.1": "either", "do.1.either.1.1": "draw"}, "do.1.either.2.1"),
        ("card", {"do.1": "yaml", "do.1.yaml": "{draw"}, "do.1.yaml"),
        ("card", {"do.1": "draw", "text": "Sting."}, "words_as"),
        ("card", {"text": "x" * 10_001}, "text"),
    ],
)
def test_what_is_missing_or_senseless_is_marked(toy_game, kind, answers, key):
    assert key in Form(toy_game, kind, "en").fill({"name": "A", **answers}).faults


def test_own_words_and_later_effects_are_never_dropped(toy_game):
    answers = {"name": "A", "do.2": "draw", "text": "Sting.", "words_as": "flavor"}
    entry = Form(toy_game, "card", "en").fill(answers).design.entry
    assert (entry["do"], entry["flavor"]) == ([{"draw": 1}], "Sting.")


def test_a_field_that_the_layout_does_not_print_is_not_asked_for(write_game):
    written = (
        "layouts: {own: {elements: [{text: '{name} {flavor}'}]}}\ncards: [{name: A, layout: own}]"
    )
    form = Form(game_to_change(str(write_game({"cards.yaml": written}))), "card", "en")
    assert {q.key for q in form.fill({}).questions} & {"cost", "subtitle", "flavor"} == {"flavor"}
    assert list(form.fill({"name": "B", "cost": "2"}).faults) == ["cost"]


def test_a_card_that_must_be_named_by_another_can_be_saved_first():
    game = game_to_change(str(SHIPPED_GAMES / "mira"))
    filled = Form(game, "venue", "en").fill({"name": "Inn", "rules.1": "forbid draw"})
    draft = make_draft(game, [filled.design])
    assert draft.compiled and "once another card names it" in draft.diagnostics[0].message


@pytest.mark.parametrize("folder", sorted(TEMPLATES.glob("starters/*/")), ids=lambda f: f.name)
def test_every_step_that_a_starter_offers_compiles(folder):
    form = Form(game := game_to_change(str(folder)), "card", "en")
    given = {"type": next((d.type for d in game.designs.values() if "do" in d.entry), "") or ""}
    steps = (step for q in form.fill(given).questions if q.key == "do.1" for step in q.options)
    filled = [form.fill({**given, "name": step, "do.1": step}) for step in steps]
    designs = [each.design for each in filled if not any(k.startswith("do.") for k in each.faults)]
    designs += [form.fill({"name": "Plain", "text": "Rest."}).design]
    faults = make_draft(game, designs).diagnostics
    assert [each for each in faults if each.severity == "error"] == []
