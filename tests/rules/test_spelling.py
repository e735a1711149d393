"""Among very many names, a misspelt one is compared with few, and still gets its suggestion."""

import random

from tests import toy
from toolchain import diagnostics

CHANCE = random.Random(1)
NAMES = ["".join(CHANCE.choices("abcdefghijklmnop", k=9)) for _ in range(1000)]


def test_a_slip_anywhere_in_a_name_is_mended():
    for number, name in enumerate(NAMES[:90]):
        slip = name[: number % 9] + "z" + name[number % 9 + 1 :]
        assert diagnostics.closest(slip, NAMES) == name


def test_few_names_are_compared():
    assert len(diagnostics._Names(frozenset(NAMES)).near("hhhh")) < 30


def test_each_misspelt_status_of_a_large_game_gets_its_own_name(write_game):
    names = NAMES[:250]
    statuses = ", ".join(f"{{id: {name}, name: {name}}}" for name in names)
    steps = ", ".join(f"{{give: {name[1:]}}}" for name in names)
    game = f"statuses: [{statuses}]\ncards: [{{name: It, type: trick, do: [{steps}]}}]"
    errors = toy.compiled(write_game(toy.files(game)))[1].errors
    assert [each.help for each in errors] == [f'did you mean "{name}"?' for name in names]
