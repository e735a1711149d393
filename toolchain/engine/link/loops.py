"""The code of the loops in expressions, and of the meters that stop runaway rules."""

import ast
from typing import LiteralString

from toolchain.engine.link.operators import join
from toolchain.engine.link.syntax import Block, Names, expression, statements
from toolchain.engine.run import machine

ITEMS = expression("items")
_LOOPS: dict[str, tuple[LiteralString, LiteralString, LiteralString]] = {
    "list": ("found = []", "found.append(ITEM)", "return tuple(found)"),
    "joined": ("found = ()", "found = JOIN(found, ITEM)", "return found"),
    "sorted": ("found = []", "found.append(ITEM)", "return BY_KEYS(items, found)"),
    "len": ("found = 0", "found += 1", "return found"),
    "sum": ("found = 0", "found += ITEM", "return found"),
    "first": ("pass", "return ITEM", "return 0"),
    "any": ("pass", "if ITEM: return True", "return False"),
    "all": ("pass", "if not ITEM: return False", "return True"),
}
"""For each result: what comes before the loop, what each passing item does, and what follows."""


def _by_keys(items: tuple[int, ...], keys: list[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(items[place] for place in sorted(range(len(items)), key=keys.__getitem__))


def body(names: Names, mode: str, variable: ast.expr, test: ast.expr, item: ast.expr) -> Block:
    """The body of a function that sets `variable` to each of `items`."""
    before, each, after = _LOOPS[mode]
    return statements(
        """
        COUNT
        BEFORE
        for VARIABLE in items:
            if TEST:
                EACH
        AFTER
        """,
        COUNT=count_items(names, ITEMS),
        BEFORE=statements(before),
        VARIABLE=variable,
        TEST=test,
        EACH=statements(each, ITEM=item, JOIN=names.of(join)),
        AFTER=statements(after, BY_KEYS=names.of(_by_keys)),
    )


def count_items(names: Names, items: ast.expr) -> Block:
    return statements(
        """
        work = m[WORK]
        work[0] = done = work[0] + len(ITEMS)
        if done > LIMIT: FAULT()
        """,
        ITEMS=items,
        LIMIT=machine.MAX_ITEMS,
        FAULT=names.of(machine.too_many_items),
    )


def count_step(names: Names, steps: ast.expr | int = 1) -> Block:
    return statements(
        """
        work = m[WORK]
        work[1] = done = work[1] + STEPS
        if done > LIMIT: FAULT()
        """,
        STEPS=steps,
        LIMIT=machine.MAX_STEPS,
        FAULT=names.of(machine.too_many_steps),
    )
