"""Small operations on compiled expressions: fitting a type, testing, and joining conditions."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from toolchain.engine.memory import Code
from toolchain.engine.simplify import is_variable
from toolchain.rules.faults import fault
from toolchain.rules.parse.scope import Scope
from toolchain.rules.tree import BOOL, NONE, NUMBER, Expr, Type


def fits(found: Type, wanted: Type) -> bool:
    if found.base == NONE.base:
        return wanted.many or (wanted.is_entity and not found.many)
    return found == wanted or (found, wanted) == (BOOL, NUMBER) or found.list == wanted


def coerce(expr: Expr, wanted: Type) -> Expr:
    if wanted == BOOL and expr.type != BOOL and expr.shape != "constant":
        return replace(expr, code=["bool", truth(expr)], type=BOOL)
    if not fits(expr.type, wanted):
        expected = wanted.kind or wanted.base
        needed = _described(replace(wanted, base=expected))
        message = f"this is {_described(expr.type)}, where {needed} is needed"
        help = "take one item with first(…), choose or each" if expr.type == wanted.list else ""
        raise fault(
            "wrong-type", message, expr.span, help or f"write an expression of the type {wanted}"
        )
    if wanted.many and not expr.type.many:
        one: Code = ["list", expr.code]
        return replace(
            expr,
            code=["if", expr.code, one, ["list"]] if wanted.item.is_entity else one,
            type=wanted,
        )
    return expr if expr.type == wanted else replace(expr, type=wanted)


def _described(value_type: Type) -> str:
    if value_type == NONE:
        return "none"
    return f"{'an' if value_type.base[0] in 'aeiou' else 'a'} {value_type}"


def as_list(expr: Expr) -> Expr:
    if not expr.type.many or expr.type.base == NONE.base:
        raise fault(
            "wrong-type",
            f"this is {_described(expr.type)}, where a list is needed",
            expr.span,
            "name a selector, a zone or a list",
        )
    return expr


def is_comprehension(code: Code) -> bool:
    return isinstance(code, list) and code[:2] == ["for", "list"]


def truth(expr: Expr) -> Code:
    """Code that is true when the value is, and that stops at the first item of a list."""
    code = expr.code
    if is_comprehension(code):
        return ["for", "first", *code[2:5], True]
    return code[1] if isinstance(code, list) and code[0] == "bool" else code


def all_of(tests: Iterable[Code]) -> Code:
    kept = [test for test in tests if test is not True]
    return ["and", *kept] if len(kept) > 1 else kept[0] if kept else True


def narrowed(items: Code, scope: Scope, test: Callable[[Code], Code]) -> Code:
    """The items that pass a further test, in one pass."""
    if is_comprehension(items) and items[5] == ["var", items[2]]:
        return [*items[:4], all_of([items[4], test(items[5])]), items[5]]
    slot = scope.temporary()
    return ["for", "list", slot, items, test(["var", slot]), ["var", slot]]


def contains(items: Code, item: Code) -> Code:
    """Tests one item against a selector without listing the others."""
    if is_comprehension(items) and items[5] == ["var", items[2]] and is_variable(item):
        return all_of([contains(items[3], item), _renamed(items[4], items[2], item)])
    return ["contains", items, item]


def _renamed(code: Code, slot: int, item: Code) -> Code:
    if not isinstance(code, list):
        return code
    return item if code == ["var", slot] else [_renamed(part, slot, item) for part in code]


def slots_in(code: Code) -> set[int]:
    if not isinstance(code, list) or not code:
        return set()
    return {code[1]} if code[0] == "var" else {slot for part in code for slot in slots_in(part)}
