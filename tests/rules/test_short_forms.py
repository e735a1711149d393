"""Arguments with a default in one line, and English verbs that agree by themselves."""

import pytest

from tests import toy
from toolchain.rules.agreement import with_agreement

VERB = """
verbs:
  fish:
    args: {count: number = 2, who: player = you}
    log: true
    do: [{draw: count, who: who}]
    says: {en: "{who} fishes for {count}", zh: "{who}钓{count}张"}
cards:
  - {id: it, name: It, type: trick, do: [fish, {each: another_player, do: [{fish: 1, who: it}]}]}
"""


def test_a_short_default_and_a_plain_verb_serve_the_card_and_the_log(write_game):
    rules = toy.rules_of(write_game(toy.files(VERB, "[{resolve: it, by: first(players)}]")))
    assert (
        rules.table["designs"]["it"]["text"]["en"] == "Fish for 2. Each other player fishes for 1."
    )
    assert rules.start(2, 1).view(1)["zones"]["p1"]["hand"]["size"] == 2


@pytest.mark.parametrize("written", ["number =", "numbr = 1", "number = many", "= 1"])
def test_a_faulty_short_default_is_reported_on_its_line(write_game, written):
    _, report = toy.compiled(write_game(toy.files(VERB.replace("number = 2", written))))
    assert {each.span.line for each in report.errors} == {3}


@pytest.mark.parametrize(
    ("template", "verb"),
    [
        ("{who} draws", "draws|draw"),
        ("after {who} passes", "passes|pass"),
        ("{who} also tries", "tries|try"),
        ("{who} dies", "dies|die"),
        ("{who} chooses", "chooses|choose"),
        ("{who} goes first", "goes|go"),
        ("{who} doesn’t move", "doesn’t|don’t"),
        ("if {card} has wings", "has|have"),
    ],
)
def test_the_verb_after_a_subject_agrees(template, verb):
    assert f"|{verb}}}" in with_agreement(template, {"who"}, {"card"})


@pytest.mark.parametrize(
    "template",
    ["{who} {who|is|are} rich", "{who} pass", "{who} win", "deal {who} cards", "{card} costs"],
)
def test_other_words_stay_as_they_are(template):
    assert with_agreement(template, {"who"}, {"card"}) == template
