"""Runs the frame stack until a player must choose or the game is over.

A procedure that can be interrupted is a function of the memory and its frame. It returns nothing
when it has finished. Otherwise it leaves its frame on the stack, and returns `WAIT` or `RESUME`.
"""

from traceback import walk_tb
from typing import Final, NoReturn

from toolchain.engine.errors import RuleFault
from toolchain.engine.run.code import Procedure
from toolchain.engine.run.memory import OUTCOME, PENDING, STACK, WORK, Frame, Memory
from toolchain.messages import Message

MAX_STEPS = 200_000
"""Calls and loop turns between two choices."""
MAX_ITEMS = 5_000_000
"""List items read between two choices."""
MAX_DEPTH = 200
WAIT: Final = 1
"""A player must choose."""
RESUME: Final = 2
"""The stack has changed, and the machine goes on with the frame that is now on top."""
HALTED: Final = -1
"""In place of a frame's next instruction: the game stops on coming back to this frame."""
Signal = int | None
_CHAIN_SHOWN = 12


def run(memory: Memory) -> None:
    stack, work = memory[STACK], memory[WORK]
    work[0] = work[1] = 0
    try:
        while True:
            frame = stack[-1]
            if (at := frame[-1]) >= 0:
                signal = frame[-2].run(memory, frame)
                if not signal:
                    stack.pop()
                elif signal == WAIT:
                    return
                elif (steps := work[1] + 1) > MAX_STEPS:
                    too_many_steps()
                else:
                    work[1] = steps
            elif at == HALTED:
                memory[PENDING] = None
                memory[OUTCOME] = memory[OUTCOME] or ("", ())
                return
            elif frame[-2].firings[at](memory, frame) == WAIT:
                return
    except RuleFault as fault:
        raise RuleFault(fault.message, _chain(stack, fault)) from None


def enter(memory: Memory, frame: Frame) -> Signal:
    """Calls a procedure that may lead back to itself, without overflowing Python's own stack."""
    stack, work = memory[STACK], memory[WORK]
    stack.append(frame)
    work[1] += 1
    if work[1] > MAX_STEPS:
        too_many_steps()
    signal: Signal = RESUME if len(stack) > MAX_DEPTH else frame[-2].run(memory, frame)
    if not signal:
        stack.pop()
    return signal


def copy_of(memory: Memory) -> Memory:
    other = memory.copy()
    other[STACK] = [*map(list.copy, memory[STACK])]
    return other


def new_stack(frame: Frame) -> list[Frame]:
    return [[None, HALTED], frame]


def too_many_steps() -> NoReturn:
    raise RuleFault(Message("the rules ran for {limit:,} steps without a choice", limit=MAX_STEPS))


def too_many_items() -> NoReturn:
    raise RuleFault(
        Message("the rules read past the limit of {limit:,} list items at once", limit=MAX_ITEMS)
    )


def _chain(stack: list[Frame], fault: RuleFault) -> tuple[tuple[str, str, int], ...]:
    """The procedures that were running. Plain functions have no frame, but are in the traceback."""
    calls = (call for call, _ in walk_tb(fault.__traceback__) if call.f_code.co_name == "generated")
    running = [frame[-2] for frame in stack[-_CHAIN_SHOWN:]]
    running += [call.f_globals["owner"] for call in calls]
    procedures = [each for each in running if isinstance(each, Procedure)][-_CHAIN_SHOWN:]
    sources = [(procedure.name, *procedure.spec["source"]) for procedure in procedures]
    return tuple((str(name), str(file), int(line)) for name, file, line in sources)
