"""Small operations on compiled expressions: fitting a type, testing, and joining conditions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import reduce

from toolchain.diagnostics import Span
from toolchain.engine.link.operators import BINARY
from toolchain.engine.link.simplify import is_variable, slots_read
from toolchain.engine.schema import Code
from toolchain.messages import Message
from toolchain.rules.faults import fault
from toolchain.rules.scope import Scope
from toolchain.rules.tree import Expr
from toolchain.rules.types import BOOL, CARD, NONE, NUMBER, PLAYER_OR_CARD, Type


def operands(code: Code) -> list[Code]:
    """An operation's name and operands. A constant has none."""
    return code if isinstance(code, list) else []


def code_of(operand: object) -> Code:
    """An operand of an instruction that is known to be an expression."""
    assert isinstance(operand, int | str | list)
    return operand


def fits(found: Type, wanted: Type) -> bool:
    if found == wanted:
        return True
    if found.base == NONE.base:
        return wanted.many or (wanted.is_entity and not found.many)
    if wanted.item == PLAYER_OR_CARD and found.base in ("player", "card"):
        return wanted.many or not found.many
    return (found, wanted) == (BOOL, NUMBER) or found.list == wanted


def coerce(expr: Expr, wanted: Type) -> Expr:
    if expr.type == wanted and (expr.type.design or not wanted.design):
        return expr
    if wanted == BOOL and expr.type != BOOL and expr.shape != "constant":
        return replace(expr, code=["bool", truth(expr)], type=BOOL)
    if not fits(expr.type, wanted):
        expected = wanted.kind or wanted.base
        needed = _described(replace(wanted, base=expected))
        message = Message(
            "this is {found}, where {needed} is needed", found=_described(expr.type), needed=needed
        )
        help = (
            Message("take one item with first(…), choose or each")
            if expr.type == wanted.list
            else ""
        )
        help = help or Message("write an expression of the type {wanted}", wanted=wanted)
        raise fault("wrong-type", message, expr.span, help)
    expr = _converted(expr, wanted)
    if wanted.many and not expr.type.many:
        if expr.type == NONE:
            return replace(expr, code=["list"], type=wanted)
        one: Code = ["list", expr.code]
        may_be_none = wanted.item.is_entity and expr.shape != "constant"
        code = ["if", expr.code, one, ["list"]] if may_be_none else one
        return replace(expr, code=code, type=wanted)
    return expr if expr.type == wanted else replace(expr, type=wanted)


def _converted(expr: Expr, wanted: Type) -> Expr:
    """A player as a `player or card`, or a card as its design."""
    found, code = expr.type, expr.code
    if wanted.item == PLAYER_OR_CARD and found.base == "player":
        return replace(expr, code=["as_targets" if found.many else "as_target", code])
    if wanted.design and found.base == "card" and not found.design:
        if expr.shape != "constant":
            code = ["designs", code] if found.many else ["first", ["designs", ["list", code]]]
        return replace(expr, code=code, type=replace(found, design=True))
    return expr


def common_type(first: Type, second: Type) -> Type:
    """The type of an item of a list that holds both."""
    bases = {first.base, second.base}
    is_mixed = len(bases) > 1 and bases <= {"player", "card", PLAYER_OR_CARD.base}
    return PLAYER_OR_CARD if is_mixed else first.item


def _described(value_type: Type) -> str:
    if value_type == NONE:
        return "none"
    if value_type.base[0] in "aeiou":
        return Message("an {type}", type=value_type)
    return Message("a {type}", type=value_type)


def as_list(expr: Expr) -> Expr:
    if not expr.type.many or expr.type.base == NONE.base:
        message = Message("this is {found}, where a list is needed", found=_described(expr.type))
        raise fault("wrong-type", message, expr.span, Message("name a selector, a zone or a list"))
    return expr


def arithmetic(operator: str, left: Expr, right: Expr, span: Span) -> Expr:
    if left.number is not None and right.number is not None and operator != "*":
        return Expr(BINARY[operator](left.number, right.number), NUMBER, span, "constant")
    code = [operator, left.code, right.code]
    return Expr(code, NUMBER, span, "arithmetic", (left, right), operator)


def list_of(items: list[Expr], span: Span) -> Expr:
    if inner := next((item for item in items if item.type.many), None):
        message = Message("a list cannot hold lists")
        raise fault("wrong-type", message, inner.span, Message("join lists with +"))
    types = [item.type for item in items if item.type != NONE]
    item_type = NUMBER if NUMBER in types else reduce(common_type, types or [NONE])
    codes = [coerce(item, item_type).code if types else item.code for item in items]
    return Expr(["list", *codes], item_type.list, span, "list", tuple(items))


def names_copies(expr: Expr) -> bool:
    """Whether this is written as a design, or a list with one, that may mean several cards.

    A design that comes in a variable or an attribute is known only to the engine, which compares
    it in the same way, though more slowly.
    """
    if expr.shape == "list":
        return any(map(names_copies, expr.parts))
    return operands(expr.code)[:1] == ["design"] or variant_copies(expr) is not None


def variant_copies(expr: Expr) -> Code | None:
    """The list of its copies, if this names a variant that has several, as `seven.hearts`."""
    code = operands(expr.code)
    return code[1] if expr.entity and code[:1] == ["first"] else None


def design_of(scope: Scope, card: Code) -> Code:
    """Code for the card's design, which goes by the number of its first copy."""
    match card:
        case ["design", first]:
            return first
    scope.catalogue.entities.constant(CARD, "design")
    return ["constant", "card.design", card]


def is_among(scope: Scope, item: Expr, items: Expr) -> Code:
    """`item in items`, where a design stands for any of its copies."""
    if copies := variant_copies(item):
        alike = narrowed(items.code, scope, lambda it: ["contains", copies, it])
        return truth(replace(items, code=alike))
    if names_copies(item):
        design = design_of(scope, item.code)
        alike = narrowed(items.code, scope, lambda it: ["==", design_of(scope, it), design])
        return truth(replace(items, code=alike))
    if items.shape == "list" and names_copies(items):
        return ["or", *(are_equal(scope, item, part) for part in items.parts)]
    if item.type == CARD and is_comprehension(items.code):
        # A filter must be tried on each copy that the item may mean.
        slot = scope.temporary()
        among = contains(items.code, ["var", slot])
        any_copy: Code = ["for", "first", slot, ["copies_meant", item.code], among, True]
        if not is_variable(item.code):
            return any_copy
        return ["if", ["is_design", item.code], any_copy, contains(items.code, item.code)]
    return contains(items.code, item.code)


def are_equal(scope: Scope, left: Expr, right: Expr) -> Code:
    """`left == right`, where a design stands for any of its copies."""
    for variant, card in ((left, right), (right, left)):
        if copies := variant_copies(variant):
            return ["==", ["bool", ["contains", copies, card.code]], True]
    if not left.type.many and (names_copies(left) or names_copies(right)):
        card, design = (right, left) if names_copies(left) else (left, right)
        return ["==", design_of(scope, card.code), design_of(scope, design.code)]
    return ["==", left.code, right.code]


def is_comprehension(code: Code) -> bool:
    return isinstance(code, list) and code[:2] == ["for", "list"]


def truth(expr: Expr) -> Code:
    """Code that is true when the value is, and that stops at the first item of a list."""
    match expr.code:
        case ["for", "list", slot, items, test, _]:
            return ["for", "first", slot, items, test, True]
        case ["bool", inner]:
            return inner
    return expr.code


def all_of(tests: Iterable[Code]) -> Code:
    kept = [test for test in tests if test is not True]
    return ["and", *kept] if len(kept) > 1 else kept[0] if kept else True


def conjuncts(tests: Iterable[Code]) -> Iterator[Code]:
    """The tests, with each `and` among them split into its parts."""
    for test in tests:
        if isinstance(test, list) and test[0] == "and":
            yield from conjuncts(test[1:])
        else:
            yield test


def narrowed(items: Code, scope: Scope, test: Callable[[Code], Code]) -> Code:
    """The items that pass a further test, in one pass."""
    match items:
        case ["for", "list", own, source, earlier, item] if item == ["var", own]:
            return ["for", "list", own, source, all_of([earlier, test(item)]), item]
    slot = scope.temporary()
    return ["for", "list", slot, items, test(["var", slot]), ["var", slot]]


def contains(items: Code, item: Code) -> Code:
    """Tests one item against a selector without listing the others."""
    match items:
        case ["for", "list", int(slot), source, test, kept] if kept == ["var", slot]:
            if is_variable(item):
                return all_of([contains(source, item), _renamed(test, slot, item)])
    return ["contains", items, item]


def _renamed(code: Code, slot: int, item: Code) -> Code:
    if not isinstance(code, list):
        return code
    return item if code == ["var", slot] else [_renamed(part, slot, item) for part in code]


def free_slots(code: Code) -> set[int]:
    """The variables that the code reads and does not set itself."""
    return set(slots_read(code))


def slots_in(code: Code) -> set[int]:
    if not isinstance(code, list) or not code:
        return set()
    return {code[1]} if code[0] == "var" else {slot for part in code for slot in slots_in(part)}
