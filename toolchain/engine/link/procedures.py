"""What an instruction is translated with."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import LiteralString, TypeGuard

from toolchain.engine.choice.alike_copies import AlikeCopies
from toolchain.engine.choice.naming import Naming
from toolchain.engine.link.calls import Calls, landing
from toolchain.engine.link.expressions import Expressions
from toolchain.engine.link.extras import Extras
from toolchain.engine.link.flow import Straight
from toolchain.engine.link.syntax import Block, Generated, statements
from toolchain.engine.link.values.scope import Scope, frame_variable
from toolchain.engine.run.code import Binding, Procedure, Rule
from toolchain.engine.run.effects import Effects
from toolchain.engine.run.memory import MemoryMap
from toolchain.engine.run.placement import Placement
from toolchain.engine.schema import MessageSpec
from toolchain.records import record


@record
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
    extras: Extras
    plain: dict[str, Generated] = field(default_factory=dict)
    """Each procedure as a function of the memory and its arguments, for those that `is_plain`."""
    sizes: dict[str, int] = field(default_factory=dict)
    """Of each plain verb, as far as it is known: what writing it into a caller would take."""
    menus: dict[int, Generated] = field(default_factory=dict)
    """By hook, what lists a chooser's actions."""


@record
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
        return landing(self.procedure.spec["code"], target)

    def do(self, action: object, *arguments: ast.expr) -> Block:
        """The statement `action(m, …arguments)`."""
        return statements("F(m, *VALUES)", F=self.scope.names.of(action), VALUES=list(arguments))

    def interruptible(self, call: ast.expr) -> Straight:
        """Makes a call that returns a signal, and passes the signal on."""
        code: LiteralString = "if signal := CALL:\n RESUME = NEXT\n return signal"
        if self.procedure.variables:  # Telling copies apart reads how far this frame has come.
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
