"""Translates expressions within one function."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from toolchain.engine.link import meters
from toolchain.engine.link.flow import ITEMS
from toolchain.engine.link.operators import BINARY, INLINE, MAX_NUMBER, UNARY
from toolchain.engine.link.simplify import slots_read
from toolchain.engine.link.syntax import (
    Block,
    Names,
    definition,
    expression,
    function,
    number,
    statements,
)
from toolchain.engine.link.values import game, loops, places
from toolchain.engine.link.values.properties import has_loop, is_harmless, operations, size
from toolchain.engine.run import lists
from toolchain.engine.run.designs import AnyCopy, as_set
from toolchain.engine.schema import Code
from toolchain.records import record

if TYPE_CHECKING:
    from toolchain.engine.link.expressions import Expressions

FRAME = expression("f")
_LARGEST_UNDEFERRED = 6


def frame_variable(slot: int) -> ast.expr:
    return expression("f[SLOT]", SLOT=slot)


@record
class Scope:
    """The function's variable in a slot is `variable(slot)`."""

    expressions: "Expressions"
    names: Names
    variable: Callable[[int], ast.expr]

    def value(self, code: object) -> ast.expr:
        return self.translated(self.expressions.folded(code))

    def test(self, code: object) -> ast.expr:
        """Like `value`, where only truth matters."""
        return self.translated(self.expressions.folded_test(code))

    def call(self, callee: object, *arguments: ast.expr) -> ast.expr:
        """`callee(m, …arguments)`."""
        return expression("F(m, *VALUES)", F=self.names.of(callee), VALUES=list(arguments))

    def deferred(self, code: object) -> ast.expr:
        """Like `value`, for code that seldom runs. Unless it is tiny, it is compiled only then."""
        if size(code) <= _LARGEST_UNDEFERRED and all(
            each[0] != "term" for each in operations(code)
        ):
            return self.value(code)
        slots = sorted(set(slots_read(code)))
        return self.call(self.expressions.of_arguments(code, slots), *map(self.variable, slots))

    def rules_on(self, hook: str, arguments: Sequence[ast.expr]) -> ast.expr:
        """The rules in force on a hook, for an event with these arguments."""
        layout = self.expressions.layout
        subject = layout.subjects[hook]
        player = number(0) if subject is None else arguments[subject]
        return places.at(self.of_seat(layout.hooks[hook], player))

    def of_seat(self, first: int, player: ast.expr) -> ast.expr:
        """The index of a player's slot, in a row that starts with that of `none`."""
        return places.slot(self.names, first, self.expressions.layout.seats + 1, player)

    def members(self, items: Code) -> ast.expr | None:
        """A set that is quicker to search than a folded list, if there is one."""
        if items == ["every", "player"]:
            return expression("m[PLAYER_SET]")
        known = self.expressions.known.items(items)
        found = None if known is None else as_set(self.expressions.layout.designs, known)
        return None if found is None else self.names.of(found)

    def once(self, value: ast.expr) -> tuple[ast.expr, ast.expr]:
        """What works out a value, and what reads it again afterwards."""
        if isinstance(value, ast.Name | ast.Constant):
            return value, value
        kept = self.names.local()
        return expression("(X := VALUE)", X=kept, VALUE=value), kept

    def in_loop(self, slot: int, *codes: Code) -> tuple[Block, list[ast.expr]]:
        """Translates folded code for a loop over a slot, after what can run before the loop."""
        fixed: list[Code] = []
        own: dict[int, ast.expr] = {}
        first = min([0, *slots_read(["list", *codes]), slot]) - 1

        def keep(code: Code) -> Code:
            if code not in fixed:
                own[first - len(fixed)] = self.names.local()
                fixed.append(code)
            return ["var", first - fixed.index(code)]

        inner = replace(self, variable=lambda each: own.get(each) or self.variable(each))
        values = [inner.translated(loops.hoisted(code, slot, keep)) for code in codes]
        before: Block = []
        for kept, code in zip(own.values(), fixed, strict=True):
            before += statements("X = VALUE", X=kept, VALUE=self.translated(code))
        return before, values

    def translated(self, code: Code) -> ast.expr:
        """For an expression that is folded already."""
        layout, of, value = self.expressions.layout, self.names.of, self.translated
        known = self.expressions.known.values
        match code:
            case int():
                return number(code)
            case ["var", int(slot)]:
                return self.variable(slot)
            case ["known", int(which)]:
                return of(known[which])
            case ["row", int(which), index]:
                return expression("ROWS[INDEX]", ROWS=of(known[which]), INDEX=value(index))
            case ["at", rows, index]:
                return expression("ROWS[INDEX]", ROWS=value(rows), INDEX=value(index))
            case ["get", str(name), owner, key]:
                attribute = layout.attributes[name]
                return places.of_attribute(self.names, attribute, value(owner), value(key))
            case ["zone", str(name), owner]:
                return places.at(self.of_seat(layout.zones[name].base, value(owner)))
            case ["and" | "or" as operator, *operands]:
                logic = ast.And() if operator == "and" else ast.Or()
                return ast.BoolOp(logic, [*map(value, operands)], lineno=1, col_offset=0)
            case ["if", test, then, otherwise]:
                return expression(
                    "A if TEST else B", TEST=value(test), A=value(then), B=value(otherwise)
                )
            case ["list", *items]:
                return expression("(*ITEMS,)", ITEMS=[*map(value, items)])
            case ["for", str(mode), int(slot), source, test, item] if mode in loops.MODES:
                return self._loop(mode, slot, source, test, item)
            case ["is_design", card]:
                return expression("type(CARD) is DESIGN", CARD=value(card), DESIGN=of(AnyCopy))
            case [str(name), operand] if name in UNARY:
                return self._pure(name, [operand])
            case [str(name), left, right] if name in BINARY:
                return self._binary(name, left, right)
        return game.operator(self, code)

    def _binary(self, name: str, left: Code, right: Code) -> ast.expr:
        of, value = self.names.of, self.translated
        match name, right:
            case "contains", _ if (members := self.members(left)) is not None:
                return expression("ITEM in ALL", ITEM=value(right), ALL=members)
            case "*", _:
                return expression(
                    "X if -MOST <= (X := A * B) <= MOST else FAULT(X, 1)",
                    X=self.names.local(),
                    A=value(left),
                    B=value(right),
                    MOST=MAX_NUMBER,
                    FAULT=of(BINARY["*"]),
                )
            case "join", _:
                return expression(
                    "X if len(X := A + B) <= MOST else FAULT()",
                    X=self.names.local(),
                    A=value(left),
                    B=value(right),
                    MOST=lists.MAX_LIST,
                    FAULT=of(lists.too_long),
                )
            case "//", int(divisor) if divisor:
                return expression("A // B", A=value(left), B=divisor)
            case "%", int(divisor) if divisor:
                return expression("A % B", A=value(left), B=divisor)
            case "take", int(count):
                return expression("A[:B]", A=value(left), B=max(count, 0))
            case "//" | "%", _ if not is_harmless(left):  # The quicker form may skip it.
                return expression("F(A, B)", F=of(BINARY[name]), A=value(left), B=value(right))
        return self._pure(name, [left, right])

    def _pure(self, name: str, operands: Sequence[Code]) -> ast.expr:
        values = [*map(self.translated, operands)]
        if (template := INLINE.get(name)) is None:
            apply = self.names.of(UNARY.get(name) or BINARY[name])
            return expression("F(*VALUES)", F=apply, VALUES=values)
        a, x = self.once(values[0]) if "X" in template else (values[0], values[0])
        b, y = self.once(values[-1]) if "Y" in template else (values[-1], values[-1])
        return expression(template, A=a, B=b, X=x, Y=y)

    def _loop(self, mode: str, slot: int, source: Code, test: Code, item: Code) -> ast.expr:
        """A call of a function that loops, which takes the variables that it reads."""
        outer = sorted({*slots_read(test), *slots_read(item)} - {slot})

        def define(names: Names) -> Block:
            own = {each: names.local() for each in (*outer, slot)}
            inner = Scope(self.expressions, names, own.__getitem__)
            count = meters.count_items(names, ITEMS)
            if not has_loop(both := ["list", test, item]) and is_harmless(both):
                is_short = self.expressions.known.longest(source) <= meters.FEW
                count = [] if is_short else meters.unless_few(ITEMS, count)
            before, values = inner.in_loop(slot, test, item)
            body = count + before + loops.body(names, mode, own[slot], *values)
            return definition([ITEMS, *(own[each] for each in outer)], body)

        return self.call(function(define), self.translated(source), *map(self.variable, outer))
