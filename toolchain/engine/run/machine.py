"""Runs the frame stack until a player must choose or the game is over."""

from typing import Final

from toolchain.engine.errors import RuleFault
from toolchain.engine.run.memory import OUTCOME, PENDING, STACK, WORK, Frame, Memory

MAX_STEPS = 200_000
"""Calls, returns and loop turns between two choices."""
MAX_DEPTH = 200
LEAVE: Final = ()
"""The operation of `return`. It is the commonest, so `run` does it and saves a call."""
_CHAIN_SHOWN = 12


def run(memory: Memory) -> None:
    stack = memory[STACK]
    memory[WORK][0] = 0
    try:
        for _ in range(MAX_STEPS):
            frame = stack[-1]
            operation = frame[-1]
            while operation:
                operation = operation(memory, frame)
            if operation is LEAVE:
                stack.pop()
            elif operation is not None:
                return
        raise RuleFault(f"the rules ran for {MAX_STEPS:,} steps without a choice")
    except RuleFault as fault:
        raise RuleFault(fault.message, chain_of(stack)) from None


def halt(memory: Memory, frame: Frame) -> bool:
    """The operation at the bottom of every stack. False stops `run`."""
    memory[PENDING] = None
    if memory[OUTCOME] is None:
        memory[OUTCOME] = ("", ())
    return False


def new_stack(frame: Frame) -> list[Frame]:
    return [[None, halt], frame]


def chain_of(stack: list[Frame]) -> tuple[tuple[str, str, int], ...]:
    procedures = [frame[-2] for frame in stack[-_CHAIN_SHOWN:] if frame[-2]]
    sources = [(procedure.name, *procedure.spec["source"]) for procedure in procedures]
    return tuple((name, str(file), int(line)) for name, file, line in sources)
