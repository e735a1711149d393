"""A keyword is declared once, and a card takes it as a tag."""

from tests import toy

KEYWORDS = """
numbers: {bonus: 2}
keywords:
  thrifty:
    name: {en: Thrifty, zh: 节俭}
    reminder: {en: "Your income is {bonus} higher.", zh: "你的收入+{bonus}。"}
    rules: [{modify: income, who: you, add: bonus}]
  flying: {name: {en: Flying, zh: 飞行}, reminder: {en: It is out of reach., zh: 无法触及。}}
cards:
  - id: it
    name: It
    type: trick
    tags: [thrifty]
    rules: [{after: draw, who: you, if: flying in self.tags, do: [{pay: 1}]}]
  - {id: bird, name: Bird, tags: [flying], text: Sing.}
"""
FLOW = "[{put: it, in: first(players).table}, {each: players, do: [{note: income(it)}]}]"


def test_a_keyword_prints_in_bold_with_its_reminder_and_its_rule_holds(write_game):
    folder = write_game(toy.files(KEYWORDS, FLOW))
    designs = toy.compiled(folder)[0].game.designs
    assert designs["it"].text == {
        "en": "**Thrifty** *(Your income is 2 higher.)*\n"
        "After you draw, if this card has Flying, pay a coin.",
        "zh": "**节俭**（你的收入+2。）\n你抽牌后，若此牌具有飞行，则你支付1金币。",
    }
    assert designs["bird"].text["en"] == "**Flying** *(It is out of reach.)*\nSing."
    assert toy.notes(toy.rules_of(folder).start(2, 1)) == [3, 1]


def test_a_reminder_with_a_number_that_the_rule_lacks_is_refused(write_game):
    _, report = toy.compiled(write_game(toy.files(KEYWORDS.replace("is {bonus}", "is 3"), FLOW)))
    assert [each.code for each in report.errors] == ["stale-number"]
