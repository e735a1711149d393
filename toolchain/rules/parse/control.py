"""Reads the steps that hold other steps: loops and choices."""

from toolchain.engine.run.lists import MAX_LIST
from toolchain.messages import Message
from toolchain.rules.expressions.compiler import condition, expression, typed
from toolchain.rules.expressions.values import as_list
from toolchain.rules.faults import (
    at,
    check_keys,
    fault,
    flag,
    items_of,
    mapping,
    variable_name,
    word,
)
from toolchain.rules.parse.blocks import block, block_at, cost_and_body
from toolchain.rules.parse.changes import chooser
from toolchain.rules.parse.messages import written_message
from toolchain.rules.scope import Scope
from toolchain.rules.tree import (
    Asking,
    Choose,
    Each,
    Either,
    Expr,
    May,
    Option,
    Secretly,
    Several,
    Step,
    While,
)
from toolchain.rules.types import NUMBER, PLAYER, UNKNOWN
from toolchain.source.yaml.tree import YamlMap

SEVERAL_KEYS = ("count", "at_least", "up_to", "where")


def _name_of(node: YamlMap, default: str) -> str:
    return variable_name(at(node, "as")) if "as" in node else default


def read_each(scope: Scope, node: YamlMap) -> Step:
    together = "together" in node
    written = at(node, "together" if together else "each")
    source = as_list(expression(scope, written, PLAYER.list if together else None))
    inner = scope.inner()
    variable = inner.declare(_name_of(node, "it"), source.type.item, "each", source)
    remaining = scope.temporary(source.type)
    return Each(node.span, variable, source, remaining, block(inner, at(node, "do")), together)


def read_repeat(scope: Scope, node: YamlMap) -> Step:
    times, inner = typed(scope, at(node, "repeat"), NUMBER), scope.inner()
    if (times.number or 0) > MAX_LIST:
        message = Message("steps may repeat {limit:,} times", limit=MAX_LIST)
        raise fault("over-limit", message, times.span, Message("write a smaller number"))
    source = Expr(["between", 1, times.code], NUMBER.list, times.span)
    variable = inner.declare(_name_of(node, "repeat number"), NUMBER, "each", source)
    remaining = scope.temporary()
    return Each(node.span, variable, source, remaining, block(inner, at(node, "do")), times=times)


def read_while(scope: Scope, node: YamlMap) -> Step:
    if isinstance(node["while"], list):
        message = Message('"while" takes one condition, not a list')
        help = Message(
            'write {{while: condition, do: […]}}, and join conditions with "and" or "or"'
        )
        raise fault("wrong-type", message, node.span_of("while"), help)
    return While(node.span, condition(scope, at(node, "while")), block(scope, at(node, "do")))


def _is_you(scope: Scope, by: Expr) -> bool:
    you = scope.you(by.span)
    return you is not None and you.code == by.code


def asking(scope: Scope, node: YamlMap, by: Expr) -> Asking:
    # Another player's prompt names nothing by itself: who played a card can be a secret.
    sayable = [v for v in scope.variables.values() if not (v.secret or v.type.is_steps)]
    known = sayable if _is_you(scope, by) else []
    title = scope.design.name if scope.design else None
    event = tuple(scope.interrupts.arguments.values()) if scope.interrupts else ()
    return Asking(by, written_message(scope, node, "prompt"), tuple(known), title, event)


def read_choose(scope: Scope, node: YamlMap) -> Step:
    random, name = "pick" in node, _name_of(node, "chosen")
    outer, inner = scope.inner(), scope.inner() if "do" in node else scope
    inner.declare(name, UNKNOWN, "chosen")
    source = as_list(expression(outer, at(node, "pick" if random else "choose")))
    asked = None if random else asking(outer, node, chooser(outer, node))
    bounds = _bounds(outer, node)
    chosen = source.type if bounds else source.type.item
    variable = inner.declare(name, chosen, "random" if random else "chosen", source)
    testing = inner.inner()
    testing.variables.setdefault("chosen", variable)
    where = condition(testing, at(node, "where")) if "where" in node else None
    several = Several(*bounds, where) if bounds else None
    variable.secret = asked is None or not _is_you(outer, asked.by)
    body = block(inner, at(node, "do")) if "do" in node else None
    optional, otherwise = flag(node, "optional"), block_at(outer, node, "else")
    return Choose(node.span, variable, source, asked, optional, body, otherwise, several)


def _bounds(scope: Scope, node: YamlMap) -> tuple[Expr | None, Expr | None] | None:
    """The fewest and the most that a `choose` takes. None if it takes one item."""
    keys = [key for key in ("count", "at_least", "up_to") if key in node]
    if "count" in keys and len(keys) > 1:
        message = Message('"count" is an exact number, so "{key}" cannot go with it', key=keys[1])
        help = Message('for a range, write "at_least" and "up_to"')
        raise fault("conflicting-fields", message, node.key_span(keys[1]), help)
    if "where" in node and not keys:
        message = Message('"where" is a condition on several items, and this chooses one')
        help = Message('add "count", or narrow the list: [x for x in xs if …]')
        raise fault("missing-field", message, node.key_span("where"), help)
    if not keys:
        return None
    if node.get("count") == "any" and "any" not in scope.variables:
        return None, None
    amounts = {key: typed(scope, at(node, key), NUMBER) for key in keys}
    least, most = (amounts.get("count") or amounts.get(key) for key in ("at_least", "up_to"))
    low, high = (least and least.number) or 0, most.number if most else None
    if low < 0 or (high is not None and high < max(low, 1)):
        message = Message("these numbers leave nothing to choose")
        help = Message('write 1 or more, and keep "at_least" at or below "up_to"')
        raise fault("wrong-value", message, amounts[keys[-1]].span, help)
    return least, most


def option(
    scope: Scope, node: YamlMap, key: str, body_key: str, test: Expr | None = None
) -> Option:
    label = written_message(scope, node, "label")
    if "cost" in node and body_key in node:
        cost, body = cost_and_body(scope, at(node, "cost"), at(node, body_key))
    else:
        cost, body = block_at(scope, node, "cost"), block_at(scope, node, body_key)
    if scope.design and cost.steps:
        scope.gathered.costs.append((scope.design, cost))
    return Option(key, label, test, cost, body, node.span)


def read_may(scope: Scope, node: YamlMap) -> Step:
    asked = asking(scope, node, chooser(scope, node))
    return May(node.span, option(scope, node, "yes", "may"), block_at(scope, node, "else"), asked)


def read_either(scope: Scope, node: YamlMap) -> Step:
    options = []
    for number, item in enumerate(items_of(at(node, "either")), 1):
        entry = mapping(item, Message("an option"), "do: […]")
        check_keys(entry, ("id", "label", "if", "cost", "do"), lambda: Message("an option"))
        test = condition(scope, at(entry, "if")) if "if" in entry else None
        key = word(at(entry, "id"), Message("an id")) if "id" in entry else str(number)
        options.append(option(scope, entry, key, "do", test))
    if not options:
        message = Message('"either" has no options')
        raise fault("missing-field", message, node.span, Message("list them, each with its do"))
    return Either(node.span, tuple(options), asking(scope, node, chooser(scope, node)))


def read_secretly(scope: Scope, node: YamlMap) -> Step:
    return Secretly(node.span, block(scope, at(node, "secretly")))
