"""Reads from the frame stack how far the rules have come."""

from toolchain.engine.run.memory import PLAYERS, STACK, TOGETHER, TOGETHER_DEPTH, Memory
from toolchain.records import record


@record
class Together:
    """The outermost `together` step that is running."""

    block: int
    """Goes up whenever such a step begins."""
    seat: int
    """Whose part is running."""
    waiting: tuple[int, ...]


def together_of(memory: Memory) -> Together | None:
    if not memory[TOGETHER_DEPTH] or len(memory[STACK]) < memory[TOGETHER][1]:
        return None
    block, depth, remaining, item = memory[TOGETHER]
    if item < 0:
        return Together(block, 0, ())
    frame = memory[STACK][depth - 1]
    seats = (frame[item], *frame[remaining])
    # A table of format 1 does not say whether the items are players.
    if item in frame[-2].spec["cards"] or not set(seats) <= set(memory[PLAYERS]):
        return Together(block, 0, ())
    return Together(block, seats[0], seats[1:])


def outermost_action(memory: Memory) -> int:
    """The depth in the stack of the first action that is under way, or 0."""
    depth = 0
    for frame in memory[STACK]:
        if depth and frame[-2].is_action:
            return depth
        depth += 1  # noqa: SIM113, as `enumerate` is slower, and a bot asks this at every step.
    return 0
