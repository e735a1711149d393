"""Rules that can never act are warned of, and no others."""

import pytest

from tests import toy
from toolchain.authoring.draft import make_draft
from toolchain.authoring.forms.form import NewDesign
from toolchain.cli.drafting import game_to_change
from toolchain.diagnostics import ContentError, Report
from toolchain.engine import Rules
from toolchain.resources import SHIPPED_GAMES, TEMPLATES
from toolchain.rules.meaning.questions import meaning_of
from toolchain.source.loader import load_game

DUELS = """
zones:
  omens: {seen_by: none}
  sky: {seen_by: all, activates: true}
  bench: {per_player: true, seen_by: all, says_while: on the bench}
  barracks: {seen_by: all}
state:
  player:
    rival: {type: player, during: duel}
    champion: {type: card, activates: true, during: duel}
terms:
  foe: {args: {who: {type: player, default: you}}, is: who.rival, says: your foe}
  duelling: {args: {who: player}, is: who.rival != none, says: "{who} duel", says_not: "{who} rest"}
  left: {args: {who: player}, is: last(from_seat(who)), says: "the one before {who}"}
  unread: {is: 1, says: luck}
menus:
  secret: {says: in secret}
verbs:
  uncalled: {says_after: later, says_before: sooner, says_forbid: never, do: [indirect]}
  indirect: {says_after: much later}
  only_asked: {says_forbid: no asking}
  dawn: {args: {who: player}, says_after: "at {who.possessive} dawn"}
  clash: {args: {who: player}, says_after: "after {who} clash"}
  lunge: {during: [clash], says: lunge}
  duel:
    args: {who: player}
    says_until: in this duel
    do:
      - {set: who.rival, to: last(players)}
      - {set: who.champion, to: first(who.bench)}
      - {clash: who}
      - {each: "[c for c in who.hand if quick in c.tags]", do: [{resolve: it}]}
      - {set: who.champion, to: none}
      - {set: who.rival, to: none}
  day:
    args: {who: player}
    do:
      - {put: first(barracks), in: who.bench}
      - {put: first(omens), in: sky}
      - {resolve: first(sky), by: none}
      - {dawn: who, if: can(only_asked)}
      - {turn: who}
      - {duel: who}
types:
  - {id: omen, deck: omens}
  - {id: hero, deck: barracks}
  - {id: feint, deck: deck, tags: [quick]}
"""
FLOW = "[{each: players, as: who, do: [{draw: 2}, day]}, {end: riches}]".replace(
    "day", "{day: who}"
)
DRAW = "do: [{draw: 1}]"

# A card's type and rules, then part of the message and part of the fix.
IDLE = [
    ("trick", "do: [{until: duel, rules: [{forbid: draw}]}]", "never runs during one", '"duel"'),
    (
        "omen",
        "if: income(first(players)) > 0, do: [{note: 1}], text: x",
        "nothing tests",
        "playable",
    ),
    ("hero", f"rules: [{{after: uncalled, {DRAW}}}]", 'nothing calls "uncalled"', "flow"),
    ("hero", f"rules: [{{after: indirect, {DRAW}}}]", 'nothing calls "indirect"', "flow"),
    ("hero", "rules: [{before: uncalled, do: [cancel]}]", 'nothing calls "uncalled"', "flow"),
    ("hero", "rules: [{forbid: uncalled}]", 'nothing calls "uncalled"', "flow"),
    ("hero", "rules: [{modify: unread, add: 1}]", 'nothing reads "unread"', "term"),
    ("hero", f"rules: [{{action: secret, {DRAW}}}]", 'offers the menu "secret"', "offer"),
    ("hero", f"rules: [{{after: dawn, {DRAW}}}]", 'only during "duel"', "while: bench"),
    ("hero", "rules: [{modify: income, add: 1}]", 'only during "duel"', "while: bench"),
    ("hero", f"rules: [{{after: dawn, who: foe, while: bench, {DRAW}}}]", '"foe"', "duel"),
    ("hero", "rules: [{after: dawn, while: bench, do: [lunge]}]", '"lunge"', "clash"),
    ("hero", DRAW, 'nothing resolves the "do"', "rules"),
    ("trick", f"rules: [{{after: dawn, {DRAW}}}]", "never comes to a zone", "until"),
    ("trick", f"rules: [{{after: dawn, while: bench, {DRAW}}}]", 'never in "bench"', "while"),
    ("trick", "do: [{discard: 1, who: foe}]", '"foe" has meaning only during "duel"', "another"),
    ("trick", "do: [{let: x, be: foe}, {discard: 1, who: x}]", '"foe"', "duel"),
    ("trick", f"do: [{{if: duelling(you), {DRAW}}}]", '"duelling"', "duel"),
    ("trick", f"if: duelling(you), {DRAW}", '"duelling"', "duel"),
    ("trick", "do: [{may: [{draw: 1}], by: foe}]", '"foe"', "duel"),
    ("omen", "do: [{give: poisoned, to: left(you)}]", '"you" is nobody', "each"),
    ("omen", "do: [{give: poisoned}]", '"you" is nobody', "each"),
    ("omen", "do: [{give: poisoned, to: you}]", '"you" is nobody', "each"),
    ("omen", 'do: [{if: "has(you, wounded)", do: [{note: 1}]}]', '"you" is nobody', "each"),
    ("omen", "rules: [{forbid: draw, who: you}]", '"you" is nobody', "leave that key out"),
    ("omen", f"rules: [{{action: main, {DRAW}}}]", "no owner", "by: anyone"),
    ("omen", "target: another_player, do: [{draw: 1, who: target}]", "nothing aims", "pick"),
    (
        "hero",
        f"rules: [{{after: clash, do: [{{until: duel, rules: [{{after: dawn, {DRAW}}}]}}]}}]",
        'only to the end of "duel"',
        "longer",
    ),
]
ACTIVE = [
    ("hero", "rules: [{after: clash, who: you, do: [lunge, {discard: 1, who: foe}]}]"),
    ("hero", f"rules: [{{after: dawn, while: bench, {DRAW}}}]"),
    ("hero", "rules: [{forbid: only_asked, while: bench}]"),
    ("hero", f"rules: [{{after: clash, do: [{{until: game, rules: [{{after: dawn, {DRAW}}}]}}]}}]"),
    ("feint", "if: duelling(you), do: [{discard: 1, who: foe}]"),
    ("trick", f"do: [{{if: not duelling(you), {DRAW}}}]"),
    ("feint", "do: [{until: duel, rules: [{after: clash, do: [{discard: 1, who: foe}]}]}]"),
    ("trick", "do: [{until: turn, rules: [{forbid: draw}]}]"),
    (
        "trick",
        "do: [{let: x, be: foe}, {repeat: 2, do: [{draw: 1, who: x}, {set: x, to: you}], says: a}]",
    ),
    ("omen", "do: [{each: players, do: [{give: poisoned, to: it}]}]"),
    ("omen", f"rules: [{{forbid: draw}}, {{action: main, by: anyone, {DRAW}}}]"),
]


def warnings_of(write_game, type, rules):
    card = f"cards: [{{id: it, name: It, type: {type}, {rules}}}]"
    _, report = toy.compiled(write_game(toy.files(card, FLOW) | {"duels.yaml": DUELS}))
    assert not report.errors
    return report.diagnostics


@pytest.mark.parametrize(("type", "rules", "message", "fix"), IDLE)
def test_a_rule_that_cannot_act_gets_one_warning_with_its_fix(
    write_game, type, rules, message, fix
):
    (warning,) = warnings_of(write_game, type, rules)
    assert (warning.code, warning.span.file.name) == ("cannot-act", "test.yaml")
    assert message in warning.message and fix in warning.help


@pytest.mark.parametrize(("type", "rules"), ACTIVE)
def test_a_rule_that_can_act_gets_none(write_game, type, rules):
    assert not warnings_of(write_game, type, rules)


@pytest.mark.parametrize("form", ["after: dawn", "after: clash", "after: indirect", "action: main"])
@pytest.mark.parametrize("key", ["", "while: bench,", "if: duelling(you),"])
@pytest.mark.parametrize("type", ["hero", "omen"])
def test_in_play_a_rule_acts_unless_it_is_warned_of(write_game, type, form, key):
    rule = f"{{{form}, {key} do: [{{note: 7}}], says: note it}}"
    card = f"cards: [{{id: it, name: It, type: {type}, rules: [{rule}]}}]"
    compiled, report = toy.compiled(write_game(toy.files(card, FLOW) | {"duels.yaml": DUELS}))
    state = Rules(compiled.table).start(2, 1)
    while state.chooser:
        state.apply("it" if "it" in state.keys() else "pass")  # noqa: SIM118
    assert bool(toy.notes(state)) == (not report.diagnostics)


def test_during_names_a_verb(write_game):
    _, report = toy.compiled(write_game(toy.files("verbs: {rest: {during: tunr}}")))
    assert [(e.code, e.help) for e in report.errors] == [("unknown-verb", 'did you mean "turn"?')]


def test_rules_too_tangled_to_follow_are_said_to_be(write_game):
    names = [f"v{n}" for n in range(24)]
    calls = ", ".join(f"{{{name}: , if: game.notes}}" for name in names)
    verbs = "".join(f"  {name}: {{during: {name}, do: [{calls}]}}\n" for name in names)
    _, report = toy.compiled(write_game(toy.files(f"verbs:\n{verbs}", "[v0, {end: riches}]")))
    assert [(each.code, each.severity) for each in report.diagnostics] == [
        ("over-limit", "warning")
    ]


@pytest.mark.parametrize(
    "folder", [SHIPPED_GAMES / "mira", SHIPPED_GAMES / "xixia", TEMPLATES / "starter"]
)
def test_what_ships_has_no_warning(folder):
    assert not toy.compiled(folder)[1].diagnostics


HERO = {"edges": {"wen": 5, "wu": 5, "yu": 5}}
SKILL = {"after": "start_turn", "who": "you", "do": [{"draw": 1}]}
STRATEGY = {"type": "strategy", "do": [{"seize": 2, "victim": "opponent"}]}


@pytest.mark.parametrize(
    ("game", "kind", "entry", "mended"),
    [
        ("xixia", "card", STRATEGY, {"tags": ["tactic"]}),
        ("xixia", "hero", HERO | {"rules": [SKILL]}, {"rules": [SKILL | {"while": "main_hero"}]}),
        (
            "xixia",
            "hero",
            HERO | {"rules": [SKILL | {"after": "storm"}]},
            {"rules": [SKILL | {"after": "take_the_field"}]},
        ),
        (
            "mira",
            "event",
            {"do": [{"give": "poisoned"}]},
            {"do": [{"each": "any_player", "do": [{"give": "poisoned", "to": "it"}]}]},
        ),
    ],
)
def test_a_new_card_that_cannot_act_is_not_saved(game, kind, entry, mended):
    game, entry = game_to_change(game), {"name": {"zh": "新", "en": "New"}, **entry}
    draft = make_draft(game, [NewDesign(kind, entry)])
    assert [(each.code, each.severity) for each in draft.diagnostics] == [("cannot-act", "error")]
    assert draft.compiled is None
    with pytest.raises(ContentError):
        draft.save()
    assert make_draft(game, [NewDesign(kind, entry | mended)]).compiled


def test_a_form_can_ask_what_has_meaning_on_a_kind_of_card():
    xixia, mira = (
        meaning_of(load_game(SHIPPED_GAMES / name, Report())) for name in ("xixia", "mira")
    )
    words = ["draw", "another_player", "opponent", "attacking", "boost", "battle_at_armoury"]
    strategy, tactic = xixia.moments_of_steps("white_salt"), xixia.moments_of_steps("blood_oath")
    assert [word for word in words if xixia.has_meaning(word, strategy)] == words[:2]
    assert all(xixia.has_meaning(word, tactic) for word in words)
    assert not xixia.moments_of_steps("yuanhao")
    assert not xixia.moments_of_rule("yuanhao", "after", "start_turn")
    assert xixia.moments_of_rule("yuanhao", "after", "start_turn", "main_hero")
    event = mira.moments_of_steps("harvest")
    assert [moment.has_you for moment in event] == [False]
    assert mira.has_meaning("any_player", event) and not mira.has_meaning("your_charmer", event)
