"""Worked examples state their start, their totals and their end from the scenario itself."""

import pytest

GAME = "format: 1\nname: Duel\nlanguages: [en]\nplayers: {min: 2, max: 2}\n"
RULES = """
state:
  player:
    coins: {type: number, name: Coins}
    title: {type: bool, name: Champion}
terms:
  worth: {args: {who: player}, is: who.coins * 10}
endings: {rich: {name: Riches}}
flow: [bout, bout, {end: rich, winners: first(players)}]
verbs:
  bout:
    do:
      - tell: A bout begins.
      - secretly:
          - {choose: "between(1, 2)", as: bet, by: first(players), prompt: Bet}
          - {add: bet, to: first(players).coins}
          - {add: -bet, to: last(players).coins}
          - tell: "P1 takes {bet}."
scenarios:
  - id: fight
    name: A fight
    given: [{set: p2.coins, to: 5}, {set: p2.title, to: true}]
    when: [flow]
    choices: [{p1: 2}, {p1: 1}]
    then: [p1.coins == 3]
"""


def files(settings=""):
    told = f"rulebook: {{examples: {{fight: {{{settings}}}}}}}\n" if settings else ""
    return {"game.yaml": GAME, "rules.yaml": RULES + told}


def test_an_example_needs_no_settings_to_give_its_start_totals_end_and_winner(book):
    made = book("::: example fight", files())
    parts = [
        "At the start P2 Coins: 5 · Champion",
        "P1 chooses in secret: 2",
        "→ P1: Coins 2 · P2: Coins 3",
        "P1 takes 1.→ P1: Coins 3 · P2: Coins 2",
        "At the end P1 Coins: 3P2 Coins: 2 · Champion The game is over: Riches. Won by P1.",
    ]
    places = [made.web.text.index(part) for part in parts]
    assert places == sorted(places)
    assert "Thegameisover:Riches.WonbyP1." in made.pdf.text()


def test_a_group_ends_with_its_own_totals_and_the_numbers_run_on(book):
    web = book(
        "::: example fight", files("group_by: [bout], totals: {worth: Worth}, leave_out: [title]")
    ).web
    assert "P1 takes 2.→ P1: Worth 20 · P2: Worth 30 A bout begins. P1 chooses" in web.text
    assert web.source.count("<strong>A bout begins.</strong>") == 2
    assert web.values("start") == ["1", "3"]
    assert "Champion" not in web.text


@pytest.mark.parametrize(
    ("settings", "hint"),
    [
        ("group_by: [bot]", 'did you mean "bout"'),
        ("totals: {wroth: Worth}", 'did you mean "worth"'),
        ("leave_out: [titel]", 'did you mean "title"'),
    ],
)
def test_a_misspelt_setting_is_reported(faults, settings, hint):
    assert hint in faults("::: example fight", files(settings))


def test_settings_for_a_scenario_that_does_not_exist_are_reported(faults):
    told = {"told.yaml": "rulebook: {examples: {figth: {group_by: [bout]}}}"}
    assert 'did you mean "fight"' in faults("::: example fight", files() | told)
