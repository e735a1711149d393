"""Finds out whether a cost can be paid in full, by paying it in a copy of the game."""

from collections.abc import Sequence

from toolchain.engine.run.chance import seed_memory
from toolchain.engine.run.code import Procedure
from toolchain.engine.run.machine import HALTED, copy_of, run
from toolchain.engine.run.memory import (
    ASK_FORCED,
    LOG,
    PENDING,
    ROLLS,
    STACK,
    TOGETHER_DEPTH,
    TRACE,
    WORK,
    Memory,
    Value,
)

_MOST_TRIES = 200


def is_payable(
    memory: Memory, cost: Procedure, triggers: Sequence[int], *values: tuple[int, Value]
) -> bool:
    """`values` are slots of the cost's frame, and `triggers` those of the rules that fire on verbs.

    No rule fires in the copy and its chance is its own, since an offer must give away no trap or
    roll. A cost with too many ways to try is offered: if it then fails, it earns nothing.
    """
    frame, trial = [*cost.tail], memory.copy()
    *below, caller = memory[STACK]
    for slot, value in values:
        frame[slot] = value
    for slot in triggers:
        trial[slot] = ()
    trial[STACK], trial[WORK], trial[ROLLS] = [*below, [*caller[:-1], HALTED], frame], [0, 0], ()
    trial[LOG] = trial[TRACE] = trial[PENDING] = None
    trial[ASK_FORCED] = trial[TOGETHER_DEPTH] = 0
    seed_memory(trial, 0)
    return _can_finish(trial, len(trial[STACK]) - 1, cost.spec["variables"] - 1)


def _can_finish(start: Memory, depth: int, flag: int) -> bool:
    waiting: list[tuple[Memory, int | None]] = [(start, None)]
    for _ in range(_MOST_TRIES):
        if not waiting:
            return False
        before, index = waiting.pop()
        memory = copy_of(before)
        frame = memory[STACK][depth]
        if index is None:
            run(memory)
        else:
            (_, question, options), memory[PENDING] = before[PENDING], None
            run(memory, question, options[index])
        if frame[flag]:
            return True
        if memory[PENDING]:
            waiting += [(memory, each) for each in range(len(memory[PENDING][2]))]
    return True
