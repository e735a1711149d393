"""The Python that a table becomes: it holds none of the table's text, and keeps every limit."""

import json
import re
from random import Random

import pytest

from tests import toy
from tests.toy import notes
from toolchain.engine import RuleFault, Rules, TableError
from toolchain.engine.link import syntax
from toolchain.resources import SHIPPED_GAMES

ENGINE_NAMES = {
    "append",
    "ask",
    "copy",
    "exit",
    "isdisjoint",
    "len",
    "max",
    "min",
    "offer",
    "pop",
    "remove",
    "sorted",
    "tuple",
    "type",
}
OWN_VARIABLES = (
    "m f pc work done items found frame signal bound verb owner card cards source whose "
    "chooser options rule tail event old"
)


@pytest.fixture
def compiled(monkeypatch):
    """Each code object that the engine makes."""
    made, code_of = [], syntax._code_of
    monkeypatch.setattr(syntax, "_code_of", lambda block: made.append(code_of(block)) or made[-1])
    return made


@pytest.fixture
def table(write_game):
    return json.loads(json.dumps(toy.rules_of(write_game(toy.files())).table))


def is_textless(constant):
    if isinstance(constant, tuple):
        return all(map(is_textless, constant))
    return constant is None or isinstance(constant, int | slice)


@pytest.mark.parametrize("name", ["mira", "xixia"])
def test_no_text_of_a_game_becomes_a_name_or_a_constant(compiled, name):
    toy.play_out(toy.rules_of(SHIPPED_GAMES / name), Random(1), choices=400)
    assert len(compiled) > 100
    for code in compiled:
        names = {*code.co_names, *code.co_varnames} - ENGINE_NAMES - set(OWN_VARIABLES.split())
        assert [each for each in names if not re.fullmatch(r"[gv]\d+", each)] == []
        assert is_textless(code.co_consts)


def test_loading_compiles_nothing(table, compiled):
    Rules(table)
    assert compiled == []


def test_python_in_a_name_is_only_a_name(table):
    hostile = "__import__('sys').exit(1)"
    renamed = Rules(json.loads(json.dumps(table).replace('"riches"', f'"{hostile}"')))
    state = renamed.start(2, 1)
    while state.chooser:
        state.apply("pass")
    assert state.outcome.ending == hostile


@pytest.mark.parametrize(
    "instruction",
    [
        ["let", 0, "__import__('sys').exit(1)"],
        ["let", "m", 1],
        ["let", -1, 0],
        ["let", 0, ["var", "m"]],
        ["let", 0, ["__class__", 1]],
        ["let", 0, 1.5],
        ["exec", "1"],
        ["unless", False, 0],
        ["jump", 9],
        ["call", "draw"],
    ],
    ids=repr,
)
def test_code_that_the_compiler_never_writes_is_refused(table, instruction):
    table["procedures"]["flow"] |= {"variables": 1, "code": [instruction, ["return"]]}
    with pytest.raises(TableError):
        Rules(table).start(2, 1)


def test_the_chain_of_a_fault_has_the_verbs_that_ask_nothing(start):
    verbs = "verbs: {outer: {do: [inner]}, inner: {do: [{while: true, do: []}]}}"
    with pytest.raises(RuleFault, match="without a choice") as raised:
        start("outer", verbs)
    assert [link[0] for link in raised.value.chain] == ["flow", "outer", "inner"]


def test_calls_that_multiply_without_a_loop_are_stopped(start):
    verbs = [f"v{n}: {{do: [v{n + 1}, v{n + 1}]}}" for n in range(28)]
    with pytest.raises(RuleFault, match="without a choice"):
        start("v0", f"verbs: {{{', '.join(verbs)}, v28: {{do: [{{set: game.active, to: none}}]}}}}")


def test_a_verb_may_call_itself_deeper_than_python_does(start):
    verbs = """
    verbs:
      dive: {args: {left: number}, do: [{if: left > 0, do: [{dive: left - 1}], else: [{note: 7}]}]}
    """
    assert notes(start("{dive: 3000}, {note: 8}", verbs)) == [7, 8]


@pytest.mark.parametrize("innermost", ["{note: 1}", "{pick: [1], do: [{note: chosen}]}"])
def test_loops_nest_deeper_than_pythons(start, innermost):
    steps = innermost
    for _ in range(22):
        steps = f"{{repeat: 1, do: [{steps}]}}"
    assert notes(start(f"{{repeat: 2, do: [{steps}]}}")) == [1, 1]
