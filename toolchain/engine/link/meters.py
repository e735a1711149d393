"""The code that stops runaway rules, by counting their steps and the list items that they read.

Counting costs more than a short loop does. So a run of at most `FEW` loop turns or calls, with no
other loop inside it, goes uncounted, as it would if it were written out step by step.
"""

import ast

from toolchain.engine.link.syntax import Block, Names, expression, statements
from toolchain.engine.run import machine

FEW = 16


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


def count_turns(names: Names, items: ast.expr) -> Block:
    return count_step(names, expression("len(ITEMS)", ITEMS=items))


def unless_few(items: ast.expr, count: Block) -> Block:
    return statements("if len(ITEMS) > FEW: COUNT", ITEMS=items, FEW=FEW, COUNT=count)
