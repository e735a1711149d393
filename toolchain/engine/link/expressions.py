"""The functions of one table's expressions."""

import ast
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Protocol

from toolchain.engine.link.simplify import Simplifier
from toolchain.engine.link.syntax import Block, Generated, Names, definition, function, statements
from toolchain.engine.link.values.folding import Folder
from toolchain.engine.link.values.scope import FRAME, Scope, frame_variable
from toolchain.engine.link.values.sites import distances_from
from toolchain.engine.run.code import Procedure
from toolchain.engine.run.memory import Frame, Memory, MemoryMap, Value
from toolchain.engine.schema import Code, MessageSpec


class Sight(Protocol):
    def sees(
        self, memory: Memory, viewer: int, aspect: str, place: str, owner: int, key: int
    ) -> bool: ...

    def sees_card(self, memory: Memory, viewer: int, card: int) -> bool: ...


class Expressions:
    """Each function is made once, when first needed."""

    def __init__(self, layout: MemoryMap) -> None:
        self.layout, self.table = layout, layout.table
        self.simplifier = Simplifier(self.table)
        self._folder = Folder(layout, self.simplifier)
        self.known = self._folder.known
        self.distances = cache(partial(distances_from, self.table))
        self.holders = {slot: owner for slot, (_, owner) in layout.places.items()} | {0: 0}
        self.term = cache(self._term)
        self.conditions = cache(self._conditions)
        self._linked_parts: dict[int, tuple[Generated, object]] = {}
        """By a part's id. The part is kept too, so that no other can come to have its id."""
        self._tests: dict[int, tuple[Code, object]] = {}
        self.sight: Sight
        self.procedures: Mapping[str, Procedure]

    def folded(self, code: object) -> Code:
        """An expression of the table, ready to be translated."""
        return self._folder.value(self.simplifier.simplified(code))

    def folded_test(self, code: object) -> Code:
        """Like `folded`, where only truth matters."""
        if id(code) not in self._tests:  # A verb's guard comes up at each of its calls.
            self._tests[id(code)] = (self._folder.test(self.simplifier.simplified(code)), code)
        return self._tests[id(code)][0]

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

    def _conditions(self, part: str, type_name: str) -> list[Generated | None]:
        """The test of `self` and `you` for `none` and for each card or status that has one."""
        names = [f"{value['design']}.{part}" for value in self.table["types"][type_name]]
        made = {name: self._condition(name) for name in self.table["terms"].keys() & names}
        return [None, *map(made.get, names)]

    def _condition(self, name: str) -> Generated:
        def define(names: Names) -> Block:
            own: list[ast.expr] = [names.local(), names.local()]
            body = statements(
                """
                if not TEST or m[SWITCHED_OFF] == NAME: return False
                if m[TRACE] is not None: m[TRACE].append((USED, NAME, YOU))
                return True
                """,
                TEST=Scope(self, names, own.__getitem__).value(self.simplifier.body(name, 2)),
                NAME=names.of(name),
                USED=names.of("used"),
                YOU=own[1],
            )
            return definition(own, body)

        return function(define)


def values_in(message: MessageSpec) -> Code:
    return ["list", *(code for _, _, code in message["args"])]
