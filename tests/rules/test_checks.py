import json
import random
import re

import pytest

from tests import toy
from toolchain.engine import RuleFault, Rules

# What is written, the fault's code, the text under the carets, and part of the fix.
FAULTS = [
    ("do: [{give: posioned}]", "unknown-status", "posioned", '"poisoned"'),
    ("do: [{give: 中毒}]", "unknown-status", "中毒", '"poisoned"'),
    ("do: [{darw: 1}]", "unknown-verb", "darw", '"draw"'),
    ("do: [{draw: 1, whom: you}]", "unknown-field", "whom", '"who"'),
    ("do: [{draw: you}]", "wrong-type", "you", "number"),
    ("do: [{draw: 1, who: target}]", "unknown-name", "target", ""),
    ("do: [{draw: 1, who: another_player}]", "wrong-type", "another_player", "choose"),
    ("do: [give]", "wrong-arguments", "give", "status"),
    ('do: [{if: "hsa(you, wounded)", do: []}]', "unknown-term", "hsa", '"has"'),
    ("do: [{if: has(you, wounded), do: []}]", "needs-quotes", "wounded)", "quotes"),
    (
        'do: [{if: "has(you，wounded)", do: []}]',
        "bad-expression",
        '"has(you，wounded)"',
        "full-width",
    ),
    ("do: [{draw: you.conis}]", "unknown-attribute", "you.conis", '"coins"'),
    ("do: [{draw: 2 ** 3}]", "bad-expression", "2 ** 3", "operators"),
    ("do: [{draw: __import__('os')}]", "unknown-term", "__import__", ""),
    ("do: [cancel]", "misplaced-step", "cancel", "before"),
    ("do: [{set: you.coins, to: 3}]", "unworded", "{", "says"),
    ("do: [{put: self, in: hand}]", "unknown-name", "hand", "you.hand"),
    ("rules: [{after: draw, count: 2, do: [{pay: 1}]}]", "unworded", "{", "{count}"),
    ("rules: [{modify: income, if: income(who) > 1, add: 1}]", "endless-term", "{", "second term"),
    ("rules: [{after: draw, who: you, do: [{draw: 1}]}]", "endless-rule", "{", "once_per"),
    ("rules: [{when: draw}]", "missing-field", "{", "after"),
    ("text: Draw 3., do: [{draw: 2}]", "stale-number", "Draw 3.", "placeholder"),
    ('text: "Draw {darw}.", do: [{draw: 2}]', "unknown-placeholder", '"Draw {darw}."', '"draw"'),
]


@pytest.mark.parametrize(("rules", "code", "marked", "fix"), FAULTS)
def test_a_fault_has_its_place_and_its_fix(write_game, rules, code, marked, fix):
    line = f"cards: [{{id: it, name: It, type: trick, {rules}}}]"
    compiled, report = toy.compiled(write_game(toy.files(line)))
    error = report.errors[0]
    assert (error.code, error.span.file.name, error.span.line) == (code, "test.yaml", 1)
    assert line[error.span.column - 1 :][: error.span.length] == marked
    assert fix in error.help
    assert compiled.table is None


def test_all_faults_come_in_one_run_and_none_follows_from_another(write_game):
    extra = """
    terms:
      broken: {is: nonsense + 1}
    cards:
      - {name: A, type: trick, do: [{let: x, be: nothing}, {draw: x}, {darw: 1}]}
      - {name: B, type: trick, do: [{draw: broken}, {give: posioned}]}
    """
    _, report = toy.compiled(write_game(toy.files(extra)))
    codes = ["unknown-name", "unknown-name", "unknown-verb", "unknown-status"]
    assert [error.code for error in report.errors] == codes


def test_designs_that_can_never_matter_are_warned_of(write_game):
    extra = """
    statuses: [{id: lucky, name: Lucky}]
    cards:
      - {id: stray, name: Stray, do: [{if: "has(you, lucky)", do: [{draw: 1}]}]}
      - {id: absent, name: Absent, type: trick, copies: 0, do: [{draw: 1}]}
    """
    _, report = toy.compiled(write_game(toy.files(extra)))
    assert not report.errors
    assert {(each.code, each.label) for each in report.diagnostics} == {
        ("never-given", "in status Lucky"),
        ("never-played", "in card Stray"),
        ("never-played", "in card Absent"),
    }


def test_the_table_does_not_depend_on_where_the_game_is(write_game):
    first, second = (
        toy.compiled(write_game(toy.files(), name=f"{place}/toy"))[0].table for place in "ab"
    )
    assert json.dumps(first) == json.dumps(second)


WORDS = [
    "you",
    "none",
    "[]",
    "{}",
    "3",
    "-1",
    "deck",
    "players",
    "target",
    "game",
    "true",
    "",
    "x y",
]


@pytest.mark.parametrize("seed", range(8))
def test_mutated_rules_give_a_located_fault_or_a_game_that_runs(write_game, seed):
    chance = random.Random(seed)
    for _ in range(25):
        files = toy.files()
        name = chance.choice(["rules.yaml", "rules.yaml", "filler.yaml", "flow.yaml"])
        words = list(re.finditer(r"\w+", files[name]))
        old = chance.choice(words)
        new = chance.choice([chance.choice(WORDS), chance.choice(words)[0]])
        files[name] = files[name][: old.start()] + new + files[name][old.end() :]
        compiled, report = toy.compiled(write_game(files))
        assert all(error.span and error.span.line for error in report.errors)
        if not report.errors and compiled.table:
            play_out(Rules(compiled.table), chance)


def play_out(rules, chance):
    try:
        state = rules.start(rules.table["players"][0], 1)
        for _ in range(200):
            if state.chooser:
                state.view(state.chooser)
                state = state.resample(state.chooser, 1)
                state.apply(chance.randrange(state.choice_count))
    except RuleFault as fault:
        assert fault.chain


def test_terms_that_double_at_each_level_are_refused(write_game):
    terms = "".join(f"  t{n}: {{is: t{n - 1} + t{n - 1}}}\n" for n in range(1, 29))
    _, report = toy.compiled(write_game(toy.files("terms:\n  t0: {is: income(none)}\n" + terms)))
    assert [error.code for error in report.errors] == ["over-limit"]
