import json
import os
import sys

import pytest

from tests import toy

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
    ("do: [{let: n, be: 1, if: you}]", "misplaced-step", "if", "a if … else b"),
    ("do: [{let: self, be: 1}]", "reserved-name", "self", "another"),
    ("do: [{each: players, as: P, do: []}]", "reserved-name", "P", "lower-case"),
    ("do: [{let: g, be: game}]", "wrong-type", "game", "game.active"),
    ('do: [{draw: "sum([[]])"}]', "wrong-type", "[]", "+"),
    ("do: [{set: game.active.seat, to: 9}]", "not-a-place", "game.active.seat", "attribute"),
    ("do: [{repeat: 99999, do: []}]", "over-limit", "99999", "smaller"),
    (
        "rules: [{after: draw, optional: false, cost: [{pay: 1}], do: []}]",
        "conflicting-fields",
        "false",
        "optional",
    ),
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


def chain(length, shape, order=1):
    """Terms that each read the one before."""
    return "".join(
        f"  t{n}: {{is: {shape.format(f't{n - 1}')}}}\n" for n in range(1, length + 1)[::order]
    )


def test_terms_that_double_at_each_level_are_refused(write_game):
    terms = chain(28, "{0} + {0}")
    _, report = toy.compiled(write_game(toy.files("terms:\n  t0: {is: income(none)}\n" + terms)))
    assert [error.code for error in report.errors] == ["over-limit"]


@pytest.mark.parametrize(
    ("extra", "code"),
    [
        ("zones: {box: {seen_by: 'sees(viewer, box)'}}", "endless-term"),
        ("zones: {box: {seen_by: all, capacity: -1}}", "wrong-value"),
        ("terms: {blank: }\nverbs: {v: {requires: blank}}", "unknown-name"),
        ("pieces: {card: {per_player: 1}}", "reserved-name"),
        ("enums: {number: {one: One}}", "reserved-name"),
        ("fields: {player: {type: choice, choices: [one]}}", "reserved-name"),
        ("state: {game: {active: number list}}", "reserved-name"),
        ("state: {card: {target_player: number}}", "reserved-name"),
        ("terms:\n  t0: {is: 1}\n" + chain(300, "{}"), "over-limit"),
        ("terms:\n" + chain(25, "abs(" * 35 + "{}" + ")" * 35, -1) + "  t0: {is: 1}", "over-limit"),
        (
            "cards: [{id: a, name: A, copies: 1000}, {id: b, name: B, copies: 1000}]\n"
            "state: {card: {ties: {type: bool, per: card}}}",
            "over-limit",
        ),
        (
            "selectors: {rich: {from: players, where: it.coins, says: a rich player}}\n"
            "cards: [{name: Tax, type: trick, do: [{each: rich, do: [{pay: 1, who: it}]}]}]",
            "unworded",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_what_would_break_a_game_or_misword_a_card_is_refused(write_game, extra, code):
    compiled, report = toy.compiled(write_game(toy.files(extra)))
    assert {error.code for error in report.errors} == {code}
    assert all(error.span.line and error.help for error in report.errors)
    assert compiled.table is None


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_unicode_gives_a_table_that_can_be_written(write_game):
    files = toy.files()
    files[os.fsdecode(b"\xc5\xc6.yaml")] = files.pop("filler.yaml")
    table = json.dumps(toy.compiled(write_game(files))[0].table, ensure_ascii=False)
    assert json.loads(table.encode())["procedures"]["fox.do"]["source"][0].endswith(".yaml")
