"""The code of the loops in expressions."""

import ast
from collections.abc import Callable
from typing import LiteralString

from toolchain.engine.link.simplify import slots_read
from toolchain.engine.link.syntax import Block, Names, statements
from toolchain.engine.link.values.properties import has_loop, is_atom, is_harmless, size
from toolchain.engine.run.lists import join
from toolchain.engine.schema import Code

MODES: dict[str, tuple[LiteralString, LiteralString, LiteralString]] = {
    "list": ("found = []", "found.append(ITEM)", "return tuple(found)"),
    "joined": ("found = ()", "found = JOIN(found, ITEM)", "return found"),
    "sorted": ("found = []", "found.append(ITEM)", "return BY_KEYS(items, found)"),
    "len": ("found = 0", "found += 1", "return found"),
    "sum": ("found = 0", "found += ITEM", "return found"),
    "first": ("", "return ITEM", "return 0"),
    "any": ("", "if ITEM: return True", "return False"),
    "all": ("", "if not ITEM: return False", "return True"),
}
"""For each result: what comes before the loop, what each passing item does, and what follows."""
_LARGEST_HOISTED = 8
"""The loop might never have needed it, so only a little is worked out beforehand."""


def _by_keys(items: tuple[int, ...], keys: list[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(items[place] for place in sorted(range(len(items)), key=keys.__getitem__))


def body(names: Names, mode: str, variable: ast.expr, test: ast.expr, item: ast.expr) -> Block:
    """The statements that set `variable` to each of `items`, and return the result."""
    before, each, after = MODES[mode]
    return statements(
        """
        BEFORE
        for VARIABLE in items:
            if TEST:
                EACH
        AFTER
        """,
        BEFORE=statements(before),
        VARIABLE=variable,
        TEST=test,
        EACH=statements(each, ITEM=item, JOIN=names.of(join)),
        AFTER=statements(after, BY_KEYS=names.of(_by_keys)),
    )


def hoisted(code: Code, slot: int, keep: Callable[[Code], Code]) -> Code:
    """Passes each small part that does not read a loop's variable through `keep`."""
    if is_atom(code) or not isinstance(code, list) or code[0] == "for":
        return code
    is_small = size(code) <= _LARGEST_HOISTED and not has_loop(code)
    if is_small and is_harmless(code) and slot not in slots_read(code):
        return keep(code)
    return [hoisted(part, slot, keep) for part in code]
