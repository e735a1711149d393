"""Links one procedure's instructions to operations, each of which returns the next."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from toolchain.engine.choice.alike_copies import Likeness
from toolchain.engine.choice.naming import Naming
from toolchain.engine.link.expressions import Expressions
from toolchain.engine.run.code import Procedure, Rule
from toolchain.engine.run.memory import Code, Frame, Memory, MemoryMap, Operation
from toolchain.engine.run.placement import Holdings
from toolchain.engine.secrecy.visibility import Sight


@dataclass(frozen=True)
class Parts:
    """What operations are built from."""

    layout: MemoryMap
    expressions: Expressions
    holdings: Holdings
    naming: Naming
    sight: Sight
    likeness: Likeness
    procedures: Mapping[str, Procedure]
    rules: Mapping[str, Rule]


@dataclass(frozen=True)
class Position:
    """An instruction's place in its procedure. All that follows it is already linked."""

    parts: Parts
    code: list[Code]
    operations: list[Operation]
    index: int

    @property
    def following(self) -> Operation:
        return self.operations[self.index + 1]

    def jump_to(self, target: int) -> Operation:
        if target > self.index:
            return self.operations[target]
        operations = self.operations

        def loop(m: Memory, f: Frame) -> None:
            # Through the machine, which counts the turns of a loop.
            f[-1] = operations[target]

        return loop


Builder = Callable[..., Operation]
"""Takes a `Position` and the instruction's operands."""


def link_procedure(procedure: Procedure, parts: Parts, builders: Mapping[str, Builder]) -> None:
    code = procedure.spec["code"]
    operations: list[Operation] = [None] * len(code)  # type: ignore[list-item]
    for index in reversed(range(len(code))):
        name, *operands = code[index]
        operations[index] = builders[name](Position(parts, code, operations, index), *operands)
    procedure.tail[-1] = operations[0]
    procedure.exit = operations[-1]
    procedure.places = {operation: index for index, operation in enumerate(operations)}
