"""The functions of one table's expressions."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from toolchain.engine.link.simplify import Simplifier
from toolchain.engine.link.syntax import Block, Generated, Names, definition, function, statements
from toolchain.engine.link.values.folding import Folder
from toolchain.engine.link.values.scope import FRAME, Scope, frame_variable
from toolchain.engine.run import hooks
from toolchain.engine.run.code import Procedure
from toolchain.engine.run.memory import Frame, Memory, MemoryMap, Value
from toolchain.engine.run.sites import distances_from
from toolchain.engine.schema import Code, MessageSpec

Sees = Callable[[Memory, int, str, str, int, int], bool]
"""Whether a viewer sees an aspect of a zone or attribute, given its owner and key."""


class Expressions:
    """Each function is made once, when first needed."""

    def __init__(self, layout: MemoryMap) -> None:
        self.layout, self.table = layout, layout.table
        self.simplifier = Simplifier(self.table)
        self.folder = Folder(layout)
        self.distances = cache(partial(distances_from, self.table))
        self.holders = {slot: owner for slot, (_, owner) in layout.places.items()} | {0: 0}
        self.term = cache(self._term)
        self.conditions = cache(self._conditions)
        self._linked_parts: dict[int, tuple[Generated, object]] = {}
        """By a part's id. The part is kept too, so that no other can come to have its id."""
        self.sees: Sees
        self.procedures: Mapping[str, Procedure]

    def folded(self, code: object) -> Code:
        """An expression of the table, ready to be translated."""
        return self.folder.value(self.simplifier.simplified(code))

    def folded_test(self, code: object) -> Code:
        """Like `folded`, where only truth matters."""
        return self.folder.test(self.simplifier.simplified(code))

    def of_arguments(self, code: object, slots: Sequence[int]) -> Generated:
        """A function of the memory and of the variables in these slots."""

        def define(names: Names) -> Block:
            own = {slot: names.local() for slot in slots}
            value = Scope(self, names, own.__getitem__).value(code)
            return definition([*own.values()], statements("return VALUE", VALUE=value))

        return function(define)

    def evaluate(self, code: Code, memory: Memory, frame: Frame) -> Value:
        """The value of an expression that is part of the table."""
        value: Value = self._linked(code, lambda: code)(memory, frame)
        return value

    def message_values(self, message: MessageSpec, memory: Memory, frame: Frame) -> Sequence[Value]:
        values: Sequence[Value] = self._linked(message, lambda: values_in(message))(memory, frame)
        return values

    def of_frame(self, code: object) -> Generated:
        """A function of the memory and a frame."""

        def define(names: Names) -> Block:
            value = Scope(self, names, frame_variable).value(code)
            return definition([FRAME], statements("return VALUE", VALUE=value))

        return function(define)

    def _linked(self, part: object, code: Callable[[], Code]) -> Generated:
        if id(part) not in self._linked_parts:
            self._linked_parts[id(part)] = (self.of_frame(code()), part)
        return self._linked_parts[id(part)][0]

    def _term(self, name: str, count: int) -> Generated:
        return self.of_arguments(self.simplifier.body(name, count), range(count))

    def _conditions(self, part: str, type_name: str) -> list[hooks.Condition | None]:
        names = [f"{value['design']}.{part}" for value in self.table["types"][type_name]]
        terms = self.table["terms"]
        return [None, *((name, self.term(name, 2)) if name in terms else None for name in names)]


def values_in(message: MessageSpec) -> Code:
    return ["list", *(code for _, _, code in message["args"])]
