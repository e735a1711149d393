"""Translates the table's expressions to Python's. In generated code, `m` is the memory."""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from toolchain.engine.link import cards, loops
from toolchain.engine.link.operators import BINARY, INLINE, MAX_NUMBER, UNARY
from toolchain.engine.link.simplify import Simplifier, slots_read
from toolchain.engine.link.syntax import (
    Block,
    Generated,
    Names,
    definition,
    expression,
    function,
    number,
    statements,
)
from toolchain.engine.run import hooks
from toolchain.engine.run.code import Procedure
from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.memory import Frame, Memory, MemoryMap, Value
from toolchain.engine.run.sites import distances_from
from toolchain.engine.run.trial import is_payable
from toolchain.engine.schema import Code, MessageSpec

Sees = Callable[[Memory, int, str, str, int, int], bool]
"""Whether a viewer sees an aspect of a zone or attribute, given its owner and key."""
_LONGEST_FOLDED = 1000
FRAME = expression("f")


def frame_variable(slot: int) -> ast.expr:
    return expression("f[SLOT]", SLOT=slot)


def _frozen(value: Code) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


class Expressions:
    """Makes the functions of one table's expressions. Each is made once, when first needed."""

    def __init__(self, layout: MemoryMap) -> None:
        self.layout, self.table = layout, layout.table
        self.simplifier = Simplifier(self.table)
        self.constant = cache(lambda name: _frozen(self.table["constants"][name]))
        self.distances = cache(partial(distances_from, self.table))
        self.holders = {slot: owner for slot, (_, owner) in layout.places.items()} | {0: 0}
        self.term = cache(self._term)
        self.conditions = cache(self._conditions)
        self._of_frame: dict[int, Generated] = {}
        self.sees: Sees
        self.procedures: Mapping[str, Procedure]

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

    def _linked(self, part: object, code: Callable[[], Code]) -> Generated:
        def define(names: Names) -> Block:
            value = Scope(self, names, frame_variable).value(code())
            return definition([FRAME], statements("return VALUE", VALUE=value))

        if id(part) not in self._of_frame:
            self._of_frame[id(part)] = function(define)
        return self._of_frame[id(part)]

    def _term(self, name: str, count: int) -> Generated:
        return self.of_arguments(self.simplifier.body(name, count), range(count))

    def _conditions(self, part: str, type_name: str) -> list[hooks.Condition | None]:
        names = [f"{value['design']}.{part}" for value in self.table["types"][type_name]]
        terms = self.table["terms"]
        return [None, *((name, self.term(name, 2)) if name in terms else None for name in names)]


def values_in(message: MessageSpec) -> Code:
    return ["list", *(code for _, _, code in message["args"])]


@dataclass(frozen=True)
class Scope:
    """Translates expressions within one function, whose variable in a slot is `variable(slot)`."""

    expressions: Expressions
    names: Names
    variable: Callable[[int], ast.expr]

    def value(self, code: object) -> ast.expr:
        return self._value(self.expressions.simplifier.simplified(code))

    def test(self, code: object) -> ast.expr:
        """Like `value`, where only truth matters."""
        return self._test(self.expressions.simplifier.simplified(code))

    def call(self, callee: object, *arguments: ast.expr) -> ast.expr:
        """`callee(m, …arguments)`."""
        return expression("F(m, *VALUES)", F=self.names.of(callee), VALUES=list(arguments))

    def deferred(self, code: object) -> ast.expr:
        """Like `value`, for code that seldom runs: it is compiled only if it does."""
        slots = sorted(set(slots_read(code)))
        return self.call(self.expressions.of_arguments(code, slots), *map(self.variable, slots))

    def rules_on(self, hook: str, arguments: Sequence[ast.expr]) -> ast.expr:
        """The rules in force on a hook, for an event with these arguments."""
        subject = self.expressions.table["hooks"][hook]["subject"]
        player = number(0) if subject is None else arguments[subject]
        return slot_at(self.expressions.layout.hooks[hook], player)

    def attribute(self, name: str, owner: ast.expr, key: ast.expr) -> ast.expr:
        attribute = self.expressions.layout.attributes[name]
        if attribute.width == 1:
            return slot_at(attribute.base, owner)
        row = expression("OWNER * WIDTH", OWNER=owner, WIDTH=attribute.width)
        if isinstance(key, ast.Constant) and isinstance(key.value, int):
            return slot_at(attribute.base + key.value, row)
        return slot_at(attribute.base, expression("ROW + KEY", ROW=row, KEY=key))

    def _values(self, codes: Sequence[Code]) -> list[ast.expr]:
        return [self._value(code) for code in codes]

    def _test(self, code: Code) -> ast.expr:
        match code:
            case ["bool", operand]:
                return self._test(operand)
            case ["and" | "or" as operator, *operands]:
                return _logic(operator == "and", [self._test(each) for each in operands])
            case ["for", "list", int(slot), source, test, _]:
                return self._loop("any", slot, source, test, True)
        return self._value(code)

    def _value(self, code: Code) -> ast.expr:
        layout, of, value = self.expressions.layout, self.names.of, self._value
        match code:
            case int():
                return number(code)
            case ["var", int(slot)]:
                return self.variable(slot)
            case ["get", str(name), owner, key]:
                return self.attribute(name, value(owner), value(key))
            case ["zone", str(name), owner]:
                return slot_at(layout.zones[name].base, value(owner))
            case ["constant", str(name), *indices]:
                found: ast.expr = of(self.expressions.constant(name))
                for index in indices:
                    found = expression("ROWS[INDEX]", ROWS=found, INDEX=value(index))
                return found
            case ["and" | "or" as operator, *operands]:
                return _logic(operator == "and", self._values(operands))
            case ["not", operand]:
                return expression("not A", A=self._test(operand))
            case ["bool", operand]:
                return expression("True if A else False", A=self._test(operand))
            case ["if", test, then, otherwise]:
                return expression(
                    "A if TEST else B", TEST=self._test(test), A=value(then), B=value(otherwise)
                )
            case ["between", int(low), int(high)] if high - low < _LONGEST_FOLDED:
                return of(BINARY["between"](low, high))
            case ["list", *items]:
                return expression("(*ITEMS,)", ITEMS=self._values(items))
            case ["for", "list", int(slot), source, True, ["var", item]] if item == slot:
                return value(source)
            case [
                "for",
                "list" | "joined" | "first" | "sorted" as mode,
                int(slot),
                source,
                test,
                item,
            ]:
                return self._loop(str(mode), slot, source, test, item)
            case ["len" | "sum" | "any" | "all" as mode, ["for", "list", int(slot), *parts]]:
                return self._loop(str(mode), slot, *parts)
            case ["*", left, right]:
                return expression(
                    "X if -MOST <= (X := A * B) <= MOST else FAULT(X, 1)",
                    X=self.names.local(),
                    A=value(left),
                    B=value(right),
                    MOST=MAX_NUMBER,
                    FAULT=of(BINARY["*"]),
                )
            case ["//", left, int(right)] if right:
                return expression("A // B", A=value(left), B=right)
            case ["%", left, int(right)] if right:
                return expression("A % B", A=value(left), B=right)
            case ["is_design", card]:
                return expression("type(CARD) is DESIGN", CARD=value(card), DESIGN=of(AnyCopy))
            case [str(name), operand] if name in UNARY:
                return self._pure(name, UNARY[name], [operand])
            case [str(name), left, right] if name in BINARY:
                return self._pure(name, BINARY[name], [left, right])
        return self._of_game(code)

    def _pure(self, name: str, apply: Generated, operands: Sequence[Code]) -> ast.expr:
        values, local = self._values(operands), self.names.local
        if name in INLINE:
            return expression(INLINE[name], A=values[0], B=values[-1], X=local(), Y=local())
        return expression("F(*VALUES)", F=self.names.of(apply), VALUES=values)

    def _of_game(self, code: Code) -> ast.expr:
        """The operators that read the game's terms, rules, map or progress."""
        shared, of, value = self.expressions, self.names.of, self._value
        layout, spare = shared.layout, self.names.local()
        match code:
            case ["call", str(name), *arguments]:
                return self.call(shared.term(name, len(arguments)), *self._values(arguments))
            case ["allowed", str(verb), *arguments]:
                event = self._values(arguments)
                return expression(
                    "not (X := RULES) or ALLOWED(m, X, (*EVENT,))",
                    X=spare,
                    RULES=self.rules_on(f"forbid {verb}", event),
                    ALLOWED=of(hooks.is_allowed),
                    EVENT=event,
                )
            case ["modified", str(term), plain, *arguments]:
                event = self._values(arguments)
                return expression(
                    "MODIFIED(m, X, (*EVENT,), PLAIN) if (X := RULES) else PLAIN",
                    X=spare,
                    RULES=self.rules_on(f"modify {term}", event),
                    MODIFIED=of(hooks.modified),
                    EVENT=event,
                    PLAIN=value(plain),
                )
            case ["meets", str(part), str(type_name), entity, player, absent]:
                return expression(
                    "MEETS(m, ALL[X], +X, WHO) if ALL[(X := ENTITY)] else ABSENT and X > 0",
                    MEETS=of(hooks.meets),
                    ALL=of(shared.conditions(part, type_name)),
                    X=spare,
                    ENTITY=value(entity),
                    WHO=value(player),
                    ABSENT=value(absent),
                )
            case ["unused", str(period), str(rule), *whose]:
                return expression(
                    "not m[USED] or (RULE, *WHOSE) not in m[USED]",
                    USED=layout.periods[period],
                    RULE=of(rule),
                    WHOSE=self._values([*whose, 0][:3]),
                )
            case ["design", card]:
                return expression("DESIGNS[CARD]", DESIGNS=of(layout.designs), CARD=value(card))
            case [str(name), *operands] if name in cards.OPERATORS:
                return cards.operator(layout, self.names, name, self._values(operands))
            case ["was_selected", str(rule), card]:
                return self.call(hooks.was_selected, of(rule), value(card))
            case ["steps", str(name), *_]:
                return expression("(NAME, len(m[STACK]) - 1)", NAME=of(name))
            case ["payable", str(name), *values]:
                cost, triggers = of(shared.procedures[name]), of(layout.triggers)
                return self.call(is_payable, cost, triggers, *self._values(values))
            case ["holder", card]:
                place = slot_at(layout.locations, value(card))
                return expression("HOLDERS[PLACE]", HOLDERS=of(shared.holders), PLACE=place)
            case ["option", str(name)]:
                return expression("m[SLOT]", SLOT=layout.options[name])
            case ["every", "player"]:
                return expression("m[PLAYERS]")
            case ["every", str(name)] if name in layout.pieces:
                return expression("m[SLOT]", SLOT=layout.pieces[name])
            case ["every", str(name)]:
                return of(layout.entities([], name))
            case ["from_seat", player]:
                return expression(
                    "m[PLAYERS][X - 1 :] + m[PLAYERS][: X - 1] if (X := WHO) > 1 else m[PLAYERS]",
                    X=spare,
                    WHO=value(player),
                )
            case ["distance", start, end]:
                return expression("F(A)[B]", F=of(shared.distances), A=value(start), B=value(end))
            case ["sees", str(aspect), str(place), viewer, owner, key]:
                seen = of(aspect), of(place), value(owner), value(key)
                return self.call(shared.sees, value(viewer), *seen)
            case ["ended", str(ending)]:
                return expression("m[OUTCOME] is not None and m[OUTCOME][0] == ID", ID=of(ending))
            case ["winners"]:
                return expression("m[OUTCOME][1] if m[OUTCOME] else ()")
            case ["choosing"]:
                return expression("m[PENDING][0] if m[PENDING] else 0")
        raise ValueError(f"{code!r} is not an expression")

    def _loop(self, mode: str, slot: int, source: Code, test: Code, item: Code) -> ast.expr:
        """A call of a function that loops, which takes the variables that it reads."""
        outer = sorted({*slots_read(test), *slots_read(item)} - {slot})

        def define(names: Names) -> Block:
            own = {each: names.local() for each in (*outer, slot)}
            inner = replace(self, names=names, variable=own.__getitem__)
            body = loops.body(names, mode, own[slot], inner._test(test), inner._value(item))
            return definition([loops.ITEMS, *(own[each] for each in outer)], body)

        return self.call(function(define), self._value(source), *map(self.variable, outer))


def slot_at(base: int, offset: ast.expr) -> ast.expr:
    # Python adds two constants as it compiles.
    return expression("m[BASE + OFFSET]", BASE=base, OFFSET=offset)


def _logic(is_and: bool, operands: list[ast.expr]) -> ast.expr:
    return ast.BoolOp(ast.And() if is_and else ast.Or(), operands, lineno=1, col_offset=0)
