"""Runs the frame stack until a player must choose or the game is over.

A procedure that can be interrupted is a function of the memory and its frame. It returns nothing
when it has finished. Otherwise it leaves its frame on the stack, and returns `WAIT` or `RESUME`.
"""

from traceback import walk_tb
from typing import Final, NoReturn, Protocol, TypeVar

from toolchain.engine.errors import RuleFault
from toolchain.engine.run.code import Procedure, Run
from toolchain.engine.run.memory import OUTCOME, PENDING, STACK, WORK, Frame, Memory
from toolchain.messages import Message

MAX_STEPS = 200_000
"""Calls and loop turns between two choices."""
MAX_ITEMS = 5_000_000
"""List items read between two choices."""
MAX_DEPTH = 200
WAIT: Final = True
"""A player must choose, or the game is over."""
RESUME: Final = 2
"""The stack has changed, and the machine goes on with the frame that is now on top."""
HALTED: Final = -1
"""In place of a frame's next instruction: the game stops on coming back to this frame."""
Signal = int | None
_CHAIN_SHOWN = 12
_Option = TypeVar("_Option", contravariant=True)


class Asked(Protocol[_Option]):
    def take(self, memory: Memory, frame: Frame, option: _Option) -> Signal: ...


def run(
    memory: Memory, question: Asked[_Option | None] | None = None, option: _Option | None = None
) -> None:
    """Goes on from the top of the stack, after taking the option if a question is given."""
    stack, work = memory[STACK], memory[WORK]
    work[0] = work[1] = 0
    try:
        if question is not None and question.take(memory, stack[-1], option) is WAIT:
            return
        while True:
            frame = stack[-1]
            if frame[-1] >= 0:
                go_on = frame[-2].run  # Python is slower to call it as if it were a method.
                if (signal := go_on(memory, frame)) is None:
                    stack.pop()
                elif signal is WAIT:
                    return
                elif (steps := work[1] + 1) > MAX_STEPS:
                    too_many_steps()
                else:
                    work[1] = steps
            elif frame[-1] == HALTED:
                memory[PENDING] = None
                memory[OUTCOME] = memory[OUTCOME] or ("", ())
                return
            elif frame[-2].firings[frame[-1]](memory, frame) is WAIT:
                return
    except RuleFault as fault:
        raise RuleFault(fault.message, _chain(stack, fault)) from None


def enter(memory: Memory, frame: Frame) -> Signal:
    """Calls a procedure that may lead back to itself, without overflowing Python's own stack."""
    stack, work = memory[STACK], memory[WORK]
    stack.append(frame)
    work[1] = steps = work[1] + 1
    if steps > MAX_STEPS:
        too_many_steps()
    go_on: Run = frame[-2].run
    if signal := RESUME if len(stack) > MAX_DEPTH else go_on(memory, frame):
        return signal
    stack.pop()
    return None


def push(memory: Memory, frame: Frame) -> Signal:
    """Leaves a copy of a frame for the machine to run next."""
    memory[STACK].append(frame.copy())
    return RESUME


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
