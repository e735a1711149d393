"""`choose` with `count`, `at_least`, `up_to` and `where`."""

from itertools import combinations
from random import Random

import pytest

from tests import toy
from toolchain.engine import IllegalChoice, SavedGame, several_key
from toolchain.playtest.bots.players import make_bot
from toolchain.playtest.hotseat.replay import replay_lines
from toolchain.playtest.hotseat.session import HotSeat
from toolchain.playtest.notes import Notes
from toolchain.playtest.scenarios import run_scenario

HAND = "{put: 'take(copies(fox), 2) + take(copies(owl), 1) + take(copies(elk), 1)', in: a.hand}"
NUMBERS = "{each: chosen, do: [{note: it}]}"


def discard(keys):
    return f"{HAND}, {{choose: a.hand, by: a, {keys}, do: [{{put: chosen, in: pile}}]}}"


def pile(state):
    return sorted(card["card"] for card in state.view(0)["zones"]["shared"]["pile"]["cards"])


def outcomes(state):
    """The notes of every way to answer one item at a time."""
    if state.chooser is None:
        return {tuple(sorted(toy.notes(state)))}
    found = set()
    for index in range(state.choice_count):
        other = state.copy()
        other.apply(index)
        found |= outcomes(other)
    return found


def test_a_person_answers_with_the_whole_set(start):
    state = start(discard("count: 3"))
    several = state.several("en")
    assert (several.least, several.most) == (3, 3)
    assert [item.key for item in several.items] == ["fox", "fox", "owl", "elk"]
    assert [o.subjects[0].place for o in state.several_options()] == [0, 1, 2, 3]
    assert state.view(1)["choice"]["several"]["most"] == 3
    for wrong in ("[fox, owl]", "[owl, owl, fox]", "[fox, fox, bat]", "[]"):
        assert not state.allows(wrong)
        with pytest.raises(IllegalChoice):
            state.apply(wrong)
    state.apply(several_key(["fox", "elk", "fox"]))
    assert state.chooser is None
    assert pile(state) == ["elk", "fox", "fox"]


@pytest.mark.parametrize(
    ("keys", "is_legal"),
    [
        ("count: 2", lambda s: len(s) == 2),
        ("up_to: 2", lambda s: len(s) <= 2),
        ("count: any", lambda s: True),
        ("at_least: 4", lambda s: len(s) >= 4),
        ("count: 9", lambda s: len(s) == 5),
        ("count: any, where: sum(chosen) == 9", lambda s: sum(s) == 9),
        ("count: 3, where: 4 in chosen", lambda s: len(s) == 3 and 4 in s),
        ("at_least: 1, where: sum(n for n in chosen) <= 4", lambda s: s and sum(s) <= 4),
        (
            "at_least: 1, where: sum(n - 3 for n in chosen) == 0",
            lambda s: s and sum(s) == 3 * len(s),
        ),
        (
            "at_least: 2, where: all(n % 2 for n in chosen)",
            lambda s: len(s) > 1 and {*s} <= {1, 3, 5},
        ),
    ],
)
def test_picking_one_at_a_time_reaches_every_legal_set_and_no_other(start, keys, is_legal):
    state = start(f"{{choose: 'between(1, 5)', by: a, {keys}, do: [{NUMBERS}], else: []}}")
    subsets = [s for size in range(6) for s in combinations(range(1, 6), size)]
    assert outcomes(state) == {s for s in subsets if is_legal(s)}


def test_with_no_legal_set_else_runs(start):
    steps = "{choose: 'between(1, 2)', by: a, count: 3, do: [{note: 1}], else: [{note: 2}]}"
    assert toy.notes(start(steps)) == [2]


def test_a_long_list_is_not_searched_subset_by_subset(start):
    keys = "count: any, where: sum(n for n in chosen) <= 6"
    state = start(f"{{choose: 'between(1, 60)', by: a, {keys}}}")
    assert state.keys() == ["1", "2", "3", "4", "5", "6", "done"]


def test_others_learn_nothing_of_a_half_made_choice(start):
    state = start("{choose: 'between(1, 4)', by: a, count: 2}")
    state.apply("3")
    assert state.resample(1, 5).keys() == ["1", "2", "4"]
    assert state.resample(2, 5).keys() == ["1", "2", "3", "4"]


@pytest.mark.parametrize(
    ("keys", "offered"),
    [
        ("count: 5", False),
        ("count: 2", True),
        ("count: 3, where: len(designs(chosen)) == 1", False),
        ("count: 2, where: len(designs(chosen)) == 1", True),
    ],
)
def test_a_cost_is_offered_only_in_full(start, keys, offered):
    cost = f"[{{choose: a.hand, by: a, {keys}}}]"
    state = start(f"{HAND}, {{may: [{{note: 1}}], by: a, label: Go, cost: {cost}}}")
    assert (state.chooser == 1) == offered


@pytest.fixture
def rules(write_game):
    steps = discard("at_least: 1, where: len(designs(chosen)) == 1")
    return toy.rules_of(write_game(toy.files("", f"[{{let: a, be: first(players)}}, {steps}]")))


@pytest.mark.parametrize("name", ["random", "search"])
def test_bots_finish_with_a_legal_set(rules, name):
    for seed in range(5):
        state, bot = rules.start(2, seed), make_bot(name, rules, 1, seed, 50)
        while state.chooser:
            state.apply(bot.choose(state))
        assert len(set(pile(state))) == 1
    toy.play_out(rules, Random(1))


def test_the_terminal_asks_once_and_the_save_replays(rules):
    class Screen:
        def __init__(self):
            self.lines, self.typed = [], ["1 3", "1 1", "2, 1"]

        def show(self, lines):
            self.lines += lines

        def ask(self, prompt):
            return self.typed.pop(0)

        def clear(self):
            pass

    saved, screen = SavedGame(rules, 2, 1), Screen()
    bots = {2: make_bot("random", rules, 2, 1)}
    HotSeat(saved, Notes.of(saved), bots, screen, lambda: None).play()
    assert "These cannot be chosen together." in screen.lines
    assert saved.choices == ["[fox, fox]"]
    assert pile(SavedGame.from_bytes(saved.to_bytes()).resume()) == ["fox", "fox"]
    assert any("Fox, Fox" in line for line in replay_lines(saved, 1, "en"))


def test_a_scenario_lists_the_items(write_game):
    extra = f"""
    scenarios:
      - name: Two
        when: [{{let: a, be: p1}}, {discard("count: 2")}]
        choices: [{{refused: {{p1: [fox]}}}}, {{p1: [fox, owl]}}]
        then: [owl in pile, len(pile) == 2]
    """
    result, _ = toy.compiled(write_game(toy.files(extra)), with_scenarios=True)
    assert run_scenario(toy.Rules(result.table), result.scenarios[0]).failure is None
