"""What an instruction is translated with, and which procedures can be plain functions."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeGuard

from toolchain.engine.choice.alike_copies import AlikeCopies
from toolchain.engine.choice.naming import Naming
from toolchain.engine.link.expressions import Expressions, Scope, frame_variable
from toolchain.engine.link.flow import Straight
from toolchain.engine.link.syntax import Block, Generated, statements
from toolchain.engine.run.code import Binding, Procedure, Rule
from toolchain.engine.run.effects import Effects
from toolchain.engine.run.memory import MemoryMap
from toolchain.engine.run.placement import Placement
from toolchain.engine.schema import MessageSpec

NEEDS_FRAME = frozenset(
    ("choose", "either", "offer", "fire", "recall", "resolve", "cancel", "change", "end", "run")
)
"""The instructions that can interrupt their procedure, or that read the frame stack."""
_TALLEST = 30


class Calls:
    """Sorts procedures by what they call, directly or not."""

    def __init__(self, procedures: Mapping[str, Procedure]) -> None:
        self._procedures = procedures
        self._known: dict[str, tuple[int, bool]] = {}
        self._open: set[str] = set()
        self._deep: set[str] = set()

    def is_plain(self, name: str) -> bool:
        """It always runs to its end at once, so it needs no frame."""
        return not self._survey(name)[1]

    def is_deep(self, name: str) -> bool:
        """Calls of it must watch Python's stack. Every circle or long chain has such a link."""
        self._survey(name)
        return name in self._deep

    def _survey(self, name: str) -> tuple[int, bool]:
        """The longest chain of unwatched calls that it starts, and whether it needs a frame."""
        if name not in self._known and name not in self._open and len(self._open) < _TALLEST:
            code = self._procedures[name].spec["code"]
            self._open.add(name)
            below = [self._survey(str(step[1])) for step in code if step[0] == "call"]
            self._open.remove(name)
            height = max((height + 1 for height, _ in below), default=0)
            if height < _TALLEST and name not in self._deep:
                own = any(step[0] in NEEDS_FRAME for step in code)
                self._known[name] = (height, own or any(needs for _, needs in below))
        if name not in self._known:
            self._deep.add(name)
            self._known[name] = (0, True)
        return self._known[name]


@dataclass(frozen=True)
class Parts:
    """What all of a table's generated code is built from."""

    layout: MemoryMap
    expressions: Expressions
    placement: Placement
    effects: Effects
    naming: Naming
    copies: AlikeCopies
    procedures: Mapping[str, Procedure]
    rules: Mapping[str, Rule]
    calls: Calls
    standing: Sequence[Binding]
    plain: dict[str, Generated] = field(default_factory=dict)
    """Each procedure as a function of the memory and its arguments, for those that `is_plain`."""
    menus: dict[int, Generated] = field(default_factory=dict)
    """By hook, what lists a chooser's actions."""


@dataclass(frozen=True)
class Position:
    """An instruction's place in the function that is being made."""

    parts: Parts
    scope: Scope
    procedure: Procedure
    index: int

    @property
    def following(self) -> int:
        return self.landing(self.index + 1)

    @property
    def resume(self) -> ast.expr:
        return resume_slot(self.procedure)

    def landing(self, target: int) -> int:
        """The instruction at which a jump to `target` ends up, past any more jumps ahead."""
        while True:
            match self.procedure.spec["code"][target]:
                case ["jump", int(further)] if further > target:
                    target = further
                case _:
                    return target

    def do(self, action: object, *arguments: ast.expr) -> Block:
        """The statement `action(m, …arguments)`."""
        return statements("F(m, *VALUES)", F=self.scope.names.of(action), VALUES=list(arguments))

    def interruptible(self, call: ast.expr) -> Straight:
        """Makes a call that returns a signal, and passes the signal on."""
        code = "RESUME = NEXT\nif signal := CALL: return signal"
        body = statements(code, RESUME=self.resume, NEXT=self.following, CALL=call)
        return Straight(body, (self.following,))


def resume_slot(procedure: Procedure) -> ast.expr:
    """`f[-1]`, counted from the start, which Python reads faster."""
    return frame_variable(procedure.spec["variables"] + 1)


def as_message(operand: object) -> MessageSpec:
    if not _is_message(operand):
        raise TypeError(f"{operand!r} is not a message")
    return operand


def _is_message(operand: object) -> TypeGuard[MessageSpec]:
    return isinstance(operand, dict) and "text" in operand and "args" in operand
