"""What the rulebook takes from the rules: examples, set-up and diagrams."""

import pytest

GAME = """
format: 1
name: Duel
languages: [en]
players: {min: 2, max: 3}
kinds:
  hero:
    fields: {edges: {type: numbers, enum: edge, choices: {wit: Wit, war: War, rule: Rule}}}
  status:
    fields: {at_three: {type: effect, name: At three}}
"""
RULES = """
state:
  game: {pot: number}
  player: {coins: number, held: {type: number, per: status, activates: true}}
layouts:
  hero:
    extends: triangle
    background: white
    elements:
      - {shape: band, edge: 0, depth: 6, fill: "#0000ff"}
      - {shape: band, edge: 1, depth: 6, fill: "#ff0000"}
      - {shape: band, edge: 2, depth: 6, fill: "#00ff00"}
heroes:
  - {name: Ada, layout: hero, edges: {wit: 9, war: 1, rule: 2}}
  - {name: Bo, layout: hero, edges: {wit: 3, war: 8, rule: 4}}
statuses:
  - {name: Weary, at_three: [{become: hurt}]}
  - {name: Hurt, at_three: [die]}
  - {name: Merry}
flow: [{set: game.pot, to: len(players) * 10}, {become: weary}, {become: merry}, turn]
verbs:
  become:
    args: {status: status}
    do:
      - {add: 1, to: "first(players).held[status]"}
      - if: first(players).held[status] >= 3
        do: [{resolve: status.at_three, by: first(players)}]
    says: "become {status}"
  die: {says: die}
  earn:
    args: {count: number, who: player}
    do: [{add: count, to: who.coins}]
    log: true
    says: "{who} earns {count}"
  duel:
    do:
      - each: players
        as: who
        do:
          - {choose: every(hero), prompt: Who}
          - {choose: every(edge), as: side, prompt: Which}
          - {tell: "You show {side}.", to: who}
  turn:
    do: [{earn: 2, who: first(players)}, duel]
scenarios:
  - id: first
    name: A first turn
    given: [{earn: 7, who: p2}]
    when: [turn]
    choices: [{p1: ada}, {p1: war}, {p2: bo}, {p2: rule}]
    then: [p1.coins == 2]
"""
FIGURES = """
rulebook:
  figures:
    turn:
      steps: turn
      labels: {duel: {name: Fight}, earn: {name: Earn, text: "{hand_size} coins"}}
    chain: {chains: kind.status, verbs: [become], outcomes: {die: Death}}
    bouts: {face_off: first, label: "Bout {n}"}
    fox: {card: fox, labels: [{part: text, text: Its effect}, {at: [50, 10], text: Its top}]}
"""


def duel(old="", new=""):
    files = {"game.yaml": GAME, "rules.yaml": RULES, "figures.yaml": FIGURES}
    assert old in "".join(files.values())
    return {name: text.replace(old, new) for name, text in files.items()}


def test_an_example_is_what_the_engine_did_after_the_scene_was_set(book):
    text = book("::: example first", duel()).web.text
    assert "At the start P1 Coins: 0P2 Coins: 7 P1 earns 2.→ P1: Coins 2To P1 only: You" in text
    assert "To P2 only: You show Rule. At the end P1 Coins: 2" in text
    assert "earns 7" not in text


def test_an_example_follows_a_changed_number(write_book, cards, read_book):
    result = cards("build", write_book("::: example first", duel("earn: 2", "earn: 3")))
    assert "warning[changed-example]" in result.stderr
    assert "P1 earns 3." in read_book().web.text


def test_an_example_that_cannot_be_played_stops_the_build(write_book, cards, tmp_path):
    result = cards("build", write_book("::: example first", duel("p2: bo", "p1: bo")))
    assert result.exit_code == 1
    assert "error[scenario-failed]: A first turn" in result.stderr
    assert not (tmp_path / "build").exists()


def test_set_up_is_run_for_each_number_of_players(book):
    assert "|2|20 |3|30" in book("|a|b|\n|-|-|\n|{players}|{opening.pot}|", duel()).web.text


def test_the_turns_steps_come_in_the_order_of_the_rules(book):
    made = book("::: figure turn", duel())
    assert "1. Earn: 5 coins 2. Fight" in made.web.values("alt")
    assert "1Earn5coins2Fight" in made.pdf.text(1)


def test_chains_are_read_from_the_rules(book):
    said = "Weary → Hurt (At three); Hurt → Death (At three)"
    assert said in book("::: figure chain", duel()).web.values("alt")
    made = book("::: figure chain", duel("[die]", "[{become: merry}, {become: weary}]"))
    assert any("Hurt → Merry" in alt and "Hurt → Weary" in alt for alt in made.web.values("alt"))
    assert "Death" not in made.pdf.text()


def test_the_chosen_edges_meet(book):
    made = book("::: figure bouts", duel())
    assert "Bout 1War 1 against Rule 4" in made.web.text
    left, top, right, bottom = made.pdf.extent((0, 0, 255), page=1)
    x, y = (left + right) / 2, (top + bottom) / 2
    assert made.pdf.color(x, y - 2, page=1) == (255, 0, 0)
    assert made.pdf.color(x, y + 2, page=1) == (0, 255, 0)


def test_a_label_is_level_with_its_part(book):
    made = book("::: figure fox", duel())
    letters = made.pdf.letters(1)
    text = "".join(letter[0] for letter in letters)
    part, badge = letters[text.index("Drawtwo")], letters[text.index("1", text.index("Drawtwo"))]
    assert badge[2] == pytest.approx(part[2], abs=1)
    assert "Its effectIts top" in made.web.text


def test_anatomy_labels_what_the_card_prints(book):
    source = book("::: anatomy fox").web.source
    assert all(f"<li>{part}</li>" in source for part in ("Name", "Cost", "Type", "Text"))
    assert "Flavor" not in source


@pytest.mark.parametrize(
    ("figure", "old", "new", "message"),
    [
        ("turn", "duel]", "duel, die]", '"turn" has a step "die" that the diagram lacks'),
        ("turn", "duel: {name", "dule: {name", 'did you mean "duel"?'),
        ("turn", "steps: turn", "steps: trun", 'did you mean "turn"?'),
        ("turn", "{hand_size}", "{hand}", 'did you mean "hand_size"?'),
        ("chain", "verbs: [become]", "verbs: [becmoe]", 'did you mean "become"?'),
        ("bouts", "face_off: first", "face_off: frist", 'did you mean "first"?'),
        ("fox", "part: text", "part: deck.id + 1", "error["),
        ("fox", "part: text", "part: origin", 'does not print "origin"'),
    ],
)
def test_a_figure_that_has_left_the_data_behind_is_a_fault(faults, figure, old, new, message):
    said = faults(f"::: figure {figure}", duel(old, new))
    assert message in said
    assert "figures.yaml:" in said


def test_a_fault_in_the_rules_is_not_echoed(faults):
    said = faults("::: example first\n\n::: figure turn", duel("duel]", "dule]"))
    assert said.count("error[") == 1
