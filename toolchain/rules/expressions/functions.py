"""The built-in functions of expressions."""

import ast
from collections.abc import Callable
from functools import partial

from toolchain.engine.schema import Code
from toolchain.messages import Message
from toolchain.rules.expressions.grammar import Grammar
from toolchain.rules.expressions.values import (
    all_of,
    are_equal,
    arithmetic,
    as_list,
    coerce,
    design_of,
    is_comprehension,
    narrowed,
    operands,
    variant_copies,
)
from toolchain.rules.faults import fault
from toolchain.rules.tree import Expr
from toolchain.rules.types import BOOL, CARD, DESIGN, NUMBER, PLAYER, Type

Function = Callable[[Grammar, ast.Call, Type | None], Expr]
SITE = Type("site")


def arguments_of(reader: Grammar, call: ast.Call, count: int) -> list[ast.expr]:
    if len(call.args) != count or call.keywords:
        message = Message(
            "{name} takes {count} argument(s), without names",
            name=ast.unparse(call.func),
            count=count,
        )
        raise fault(
            "wrong-arguments",
            message,
            reader.span(call),
            Message("give it exactly {count}", count=count),
        )
    return call.args


def _simple(name: str, wanted: tuple[Type, ...], result: Type) -> Function:
    def function(reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
        nodes = arguments_of(reader, call, len(wanted))
        parts = tuple(reader.typed(node, each) for node, each in zip(nodes, wanted, strict=True))
        return Expr([name, *(each.code for each in parts)], result, reader.span(call), parts=parts)

    return function


def _of_list(name: str, reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    wanted, span = BOOL.list if name in ("any", "all") else None, reader.span(call)
    items = as_list(reader.value(arguments_of(reader, call, 1)[0], wanted))
    code, loop = items.code, operands(items.code)
    if name == "len":
        return Expr(["len", code], NUMBER, span, "count", (items,))
    if name in ("reversed", "distinct"):
        return Expr([name, code], items.type, span)
    if is_comprehension(code) and name == "first":
        return Expr(["for", "first", *loop[2:]], items.type.item, span)
    if is_comprehension(code) and name in ("any", "all"):
        test = all_of([loop[4], loop[5] if name == "any" else ["not", loop[5]]])
        found: Code = ["for", "first", loop[2], loop[3], test, True]
        return Expr(["bool" if name == "any" else "not", found], BOOL, span)
    return Expr([name, code], BOOL if name in ("any", "all") else items.type.item, span)


def _of_numbers(name: str, reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    span = reader.span(call)
    if call.keywords and name != "sum":
        items = _sorted(reader, call, hint, descending=name == "max")
        return Expr(["first", items.code], items.type.item, span)
    if len(call.args) > 1 and name != "sum":
        numbers = [reader.typed(node, NUMBER) for node in call.args]
        if len(numbers) > 2:
            return Expr([name, ["list", *(each.code for each in numbers)]], NUMBER, span)
        operator = "lower" if name == "min" else "higher"
        return arithmetic(operator, numbers[0], numbers[1], span)
    items = as_list(reader.value(arguments_of(reader, call, 1)[0]))
    summed = items if items.type == BOOL.list else coerce(items, NUMBER.list)
    return Expr([name, summed.code], NUMBER, span)


def _sorted(reader: Grammar, call: ast.Call, hint: Type | None, descending: bool = False) -> Expr:
    """Equal items keep their order, whichever way the list is sorted."""
    span = reader.span(call)
    if len(call.args) != 1 or [each.arg for each in call.keywords] not in ([], ["key"]):
        name = ast.unparse(call.func)
        message = Message("{name} takes one list, and may take a key", name=name)
        help = Message("write {example}", example=f"{name}(cards, key=it.cost)")
        raise fault("wrong-arguments", message, span, help)
    items, outer = as_list(reader.value(call.args[0])), reader.scope
    reader.scope = outer.inner()
    slot = reader.with_item("it", items)
    keys: list[Code] = [["var", slot]]
    if call.keywords:
        key = call.keywords[0].value
        keys = [_key(reader, each) for each in (key.elts if isinstance(key, ast.List) else [key])]
    reader.scope = outer
    keys = [["-", 0, each] for each in keys] if descending else keys
    return Expr(["for", "sorted", slot, items.code, True, ["list", *keys]], items.type, span)


def _key(reader: Grammar, node: ast.expr) -> Code:
    """A minus sign reverses the order of any type."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return ["-", 0, _key(reader, node.operand)]
    if isinstance(node, ast.Lambda):
        message = Message("a key is written with `it`, the item")
        raise fault("bad-expression", message, reader.span(node), Message("write key=it.cost"))
    if (key := reader.value(node)).type.many:
        message = Message("a list cannot be a key")
        raise fault("wrong-type", message, key.span, Message("write key=it.cost"))
    return key.code


def _count(reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    source, wanted = arguments_of(reader, call, 2)
    items = as_list(reader.value(source))
    item = reader.typed(wanted, items.type.item.plain)

    def is_it(each: Code) -> Code:
        return are_equal(reader.scope, Expr(each, item.type, item.span), item)

    return Expr(["len", narrowed(items.code, reader.scope, is_it)], NUMBER, reader.span(call))


def _designs(reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    cards = reader.typed(arguments_of(reader, call, 1)[0], CARD.list)
    return Expr(["designs", cards.code], DESIGN.list, reader.span(call), "designs", (cards,))


def _take(reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    items, count = arguments_of(reader, call, 2)
    source = as_list(reader.value(items))
    return Expr(
        ["take", source.code, reader.typed(count, NUMBER).code], source.type, reader.span(call)
    )


def _distance(reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    if not reader.scope.catalogue.entities.constant(SITE, "links"):
        message = Message("distance needs a map")
        raise fault("unknown-term", message, reader.span(call), Message('add a "map" section'))
    return _simple("distance", (SITE, SITE), NUMBER)(reader, call, hint)


def _every(reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    (node,), span = arguments_of(reader, call, 1), reader.span(call)
    entities = reader.scope.catalogue.entities
    wanted = entities.type_named(ast.unparse(node).lower(), reader.span(node))
    if wanted.design:
        return Expr(["designs", ["every", "card"]], wanted.list, span, "designs")
    if not wanted.is_entity or wanted.base not in entities.values:
        message = Message("there is no list of every {wanted}", wanted=wanted)
        raise fault("wrong-type", message, span, Message("for numbers, use between(1, 6)"))
    reader.scope.gathered.named["every"].add(wanted.kind or wanted.base)
    if not wanted.kind:
        return Expr(["every", wanted.base], wanted.list, span, "every")
    cards = enumerate(entities.values["card"], 1)
    numbers = [number for number, card in cards if card.design and card.design.kind == wanted.kind]
    return Expr(["list", *numbers], wanted.list, span, "every")


def _copies(reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    (node,), scope = arguments_of(reader, call, 1), reader.scope
    card, entities = reader.typed(node, CARD), scope.catalogue.entities
    if card.entity and isinstance(node, ast.Attribute):
        code: Code = variant_copies(card) or ["list", card.code]
    elif card.entity:
        code = ["list", *entities.copies_of(card.entity)]
    else:
        slot = scope.temporary()
        alike: Code = ["==", design_of(scope, ["var", slot]), design_of(scope, card.code)]
        code = ["for", "list", slot, ["every", "card"], alike, ["var", slot]]
    return Expr(code, card.type.list, reader.span(call))


def part_of(reader: Grammar, node: ast.expr, field_type: str) -> tuple[Expr, str] | None:
    """Splits `card.task` into the card and the field, if it names a field of that type."""
    if not isinstance(node, ast.Attribute):
        return None
    owner, name = reader.maybe_keyed(node.value), node.attr.lower()
    field = reader.scope.catalogue.entities.field(owner.type, name)
    is_part = field is not None and field.type == field_type and owner.shape != "keyed"
    return (owner, name) if is_part else None


def _meets(reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    node, player = arguments_of(reader, call, 2)
    if (part := part_of(reader, node, "condition")) is None:
        message = Message("this is not a field of the type condition")
        raise fault(
            "wrong-type", message, reader.span(node), Message("write meets(card.task, who)")
        )
    (card, name), who = part, reader.typed(player, PLAYER)
    code = ["meets", name, card.type.base, card.code, who.code, False]
    return Expr(code, BOOL, reader.span(call))


def _of_play(name: str, reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    card, player = arguments_of(reader, call, 2)
    codes = [reader.typed(card, CARD).code, reader.typed(player, PLAYER).code]
    return Expr(["meets", name, "card", *codes, True], BOOL, reader.span(call))


def _sees(aspect: str, reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    viewer, node = arguments_of(reader, call, 2)
    place = operands(reader.value(node).code)
    readers = ("zone",) if aspect == "size" else ("zone", "get")
    if not place or place[0] not in readers:
        message = Message("this is not a zone or a changing attribute")
        raise fault(
            "wrong-type", message, reader.span(node), Message("write sees(viewer, who.hand)")
        )
    code = ["sees", aspect, place[1], reader.typed(viewer, PLAYER).code, place[2], [*place, 0][3]]
    return Expr(code, BOOL, reader.span(call))


def _ended(reader: Grammar, call: ast.Call, hint: Type | None) -> Expr:
    (node,), endings = arguments_of(reader, call, 1), reader.scope.catalogue.endings
    if (name := ast.unparse(node).lower()) not in endings:
        raise reader.scope.catalogue.unknown("ending", name, reader.span(node), endings)
    return Expr(["ended", name], BOOL, reader.span(call))


FUNCTIONS: dict[str, Function] = {
    **{
        name: partial(_of_list, name)
        for name in ("len", "first", "last", "reversed", "distinct", "any", "all")
    },
    **{name: partial(_of_numbers, name) for name in ("sum", "min", "max")},
    **{name: partial(_of_play, name) for name in ("playable", "still_aimed")},
    "abs": _simple("abs", (NUMBER,), NUMBER),
    "between": _simple("between", (NUMBER, NUMBER), NUMBER.list),
    "from_seat": _simple("from_seat", (PLAYER,), PLAYER.list),
    "take": _take,
    "sorted": _sorted,
    "count": _count,
    "designs": _designs,
    "distance": _distance,
    "every": _every,
    "copies": _copies,
    "meets": _meets,
    "sees": partial(_sees, "content"),
    "sees_size": partial(_sees, "size"),
    "ended": _ended,
}
