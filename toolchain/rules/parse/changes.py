"""Reads the steps that are one instruction each and hold no other steps."""

from collections.abc import Collection, Sequence

from toolchain.diagnostics import suggest
from toolchain.engine.schema import Code, Operand
from toolchain.messages import Message
from toolchain.rules.expressions.compiler import Reader, expression, typed
from toolchain.rules.expressions.functions import part_of
from toolchain.rules.expressions.values import coerce, operands
from toolchain.rules.faults import Written, at, fault, variable_name, word
from toolchain.rules.parse.messages import message, written_message
from toolchain.rules.scope import Scope, read
from toolchain.rules.tree import Adjustment, Cancel, Change, Expr, Plain, Rule, Step, Stop
from toolchain.rules.types import CARD, NONE, NUMBER, PLAYER, UNKNOWN, Type
from toolchain.source.game.nouns import noun
from toolchain.source.yaml.tree import YamlMap

ADJUSTMENTS = ("add", "subtract", "set")


def chooser(scope: Scope, node: YamlMap) -> Expr:
    if "by" in node:
        return typed(scope, at(node, "by"), PLAYER)
    return scope.require_you(node.span, "by")


def read_let(scope: Scope, node: YamlMap) -> Step:
    name = variable_name(at(node, "let"))
    outer = scope.inner()
    scope.declare(name, UNKNOWN, "let")
    if "if" in node:
        message = Message('"{name}" would have no value when the condition fails', name=name)
        raise fault(
            "misplaced-step", message, node.key_span("if"), Message("write be: a if … else b")
        )
    if "type" in node:
        value = typed(outer, at(node, "be"), scope.catalogue.entities.type_named(*at(node, "type")))
    else:
        value = expression(outer, at(node, "be"))
    if value.type.base == NONE.base:
        message = Message('the type of "{name}" cannot be told', name=name)
        raise fault("wrong-type", message, value.span, Message('add "type: …"'))
    variable = scope.declare(name, value.type, "let", value)
    return Plain(node.span, "let", ["let", variable.slot, value.code], True, variable)


def _place(scope: Scope, node: YamlMap, key: str) -> Expr:
    place = expression(scope, at(node, key))
    is_variable = place.variable and place.variable.role != "self"
    if not is_variable and not (place.shape == "attribute" and operands(place.code)[0] == "get"):
        help = Message("name a variable, or an attribute from `state`")
        help = Message("move cards with put") if place.type == CARD.list else help
        raise fault("not-a-place", Message("this cannot be changed"), place.span, help)
    if place.variable and place.variable.slot < scope.copied:
        message = Message("steps that are an argument cannot change a variable from outside them")
        raise fault("not-a-place", message, place.span, Message("keep the value in an attribute"))
    return place


def _amount_type(place: Expr) -> Type:
    if place.type != NUMBER and not place.type.many:
        message = Message("this is no number or list, but of the type {type}", type=place.type)
        raise fault("wrong-type", message, place.span, Message("change it with set"))
    return place.type


def _write(scope: Scope, node: YamlMap, name: str, place: Expr, value: Code, raises: bool) -> Step:
    if place.variable:
        return Plain(node.span, name, ["let", place.variable.slot, value])
    if raises and len(place.parts) == 2:
        scope.gathered.writes.append(
            (scope, scope.catalogue.attributes[str(operands(place.code)[1])], place.parts[1])
        )
    return Plain(node.span, name, ["set", *operands(place.code)[1:], value])


def read_set(scope: Scope, node: YamlMap) -> Step:
    place = _place(scope, node, "set")
    value = typed(scope, at(node, "to"), place.type)
    raises = value.code != 0 and not (value.shape == "arithmetic" and value.operator == "-")
    return _write(scope, node, "set", place, value.code, raises)


def read_add(scope: Scope, node: YamlMap) -> Step:
    place = _place(scope, node, "to")
    value = typed(scope, at(node, "add"), _amount_type(place))
    code = ["join" if place.type.many else "+", place.code, value.code]
    return _write(scope, node, "add", place, code, not str(node["add"]).startswith("-"))


def read_remove(scope: Scope, node: YamlMap) -> Step:
    place = _place(scope, node, "from")
    value = typed(scope, at(node, "remove"), _amount_type(place).item)
    code = ["without" if place.type.many else "-", place.code, value.code]
    return _write(scope, node, "remove", place, code, False)


def zone_at(scope: Scope, node: YamlMap, key: str) -> list[Code]:
    zone = expression(scope, at(node, key))
    if not isinstance(zone.code, list) or zone.code[0] != "zone":
        message = Message("this is not a zone")
        help = suggest(str(node[key]), scope.catalogue.zones)
        raise fault("not-a-place", message, zone.span, help)
    return zone.code[1:]


def read_put(scope: Scope, node: YamlMap) -> Step:
    cards = expression(scope, at(node, "put"), CARD)
    code = coerce(cards, CARD.list).code if cards.type.many else ["list", coerce(cards, CARD).code]
    if node.get("at", "top") not in ("top", "bottom"):
        message = Message('"at" must be top or bottom')
        raise fault("wrong-type", message, node.span_of("at"), Message("write at: bottom"))
    zone: Sequence[Operand] = [None, 0] if node.get("in") == "aside" else zone_at(scope, node, "in")
    return Plain(node.span, "put", ["put", code, *zone, node.get("at") == "bottom"])


def read_shuffle(scope: Scope, node: YamlMap) -> Step:
    return Plain(node.span, "shuffle", ["shuffle", *zone_at(scope, node, "shuffle")])


def read_aim(scope: Scope, node: YamlMap) -> Step:
    card = typed(scope, at(node, "aim"), CARD)
    return Plain(node.span, "aim", ["resolve", "aim", "card", card.code, chooser(scope, node).code])


def read_resolve(scope: Scope, node: YamlMap) -> Step:
    reader = Reader(scope, at(node, "resolve"))
    field = part_of(reader, reader.root(), "effect")
    card, part = field or (reader.typed(reader.root(), CARD), "do")
    who = chooser(scope, node)
    return Plain(node.span, "resolve", ["resolve", part, card.type.base, card.code, who.code])


def read_run(scope: Scope, node: YamlMap) -> Step:
    steps = expression(scope, at(node, "run"))
    if not steps.type.is_steps or steps.type.many:
        help = Message("name an argument of the type steps")
        raise fault("wrong-type", Message("these are no steps"), steps.span, help)
    wanted = steps.type.given
    if ("for" in node) != (wanted is not None):
        message = Message("these are {type}", type=steps.type)
        help = Message('add "{key}: …"', key="for") if wanted else Message('leave out "for"')
        raise fault("wrong-arguments", message, node.span, help)
    given = [typed(scope, at(node, "for"), wanted).code] if wanted else []
    return Plain(node.span, "run", ["run", steps.code, *given])


def _declared(scope: Scope, written: Written, what: str, known: Collection[str]) -> str:
    if (name := word(written, Message("the {sort}", sort=noun(what)))) in known:
        return name
    raise scope.catalogue.unknown(what, name, written.span, known)


def read_offer(scope: Scope, node: YamlMap) -> Step:
    menus = scope.catalogue.menus
    name = _declared(scope, at(node, "offer"), "menu", menus)
    prompt = (
        written_message(scope, node, "prompt")
        or written_message(scope, menus[name].entry, "prompt")
        or message(scope, scope.catalogue.book.text("ask_any"), node.span)
    )
    return Plain(node.span, "offer", ["offer", name, chooser(scope, node).code, prompt])


def read_tell(scope: Scope, node: YamlMap) -> Step:
    line = written_message(scope, node, "tell")
    if line is None:
        raise fault(
            "missing-field",
            Message('"tell" has no text'),
            node.span,
            Message("write the line after it"),
        )
    audience = typed(scope, at(node, "to"), PLAYER.list).code if "to" in node else None
    return Plain(node.span, "tell", ["tell", line, audience], True)


def read_end(scope: Scope, node: YamlMap) -> Step:
    name = _declared(scope, at(node, "end"), "ending", scope.catalogue.endings)
    winners = typed(scope, at(node, "winners"), PLAYER.list).code if "winners" in node else ["list"]
    return Plain(node.span, "end", ["end", name, winners])


def _interrupted(scope: Scope, node: YamlMap, name: str) -> Rule:
    """The `before` rule that this `cancel` or `change` stands in."""
    if scope.interrupts is None:
        message = Message('"{name}" works only in a before rule', name=name)
        raise fault(
            "misplaced-step", message, node.span, Message("write {{before: verb, do: […]}}")
        )
    return scope.interrupts


def read_cancel(scope: Scope, node: YamlMap) -> Step:
    return Cancel(node.span, _interrupted(scope, node, "cancel").word)


def adjustment(scope: Scope, node: YamlMap, value_type: Type) -> Adjustment:
    ways = [how for how in ADJUSTMENTS if how in node]
    if len(ways) != 1 or (value_type != NUMBER and ways != ["set"]):
        message, how = Message("this needs set, since it is a {type}", type=value_type), "set"
        if value_type == NUMBER:
            message, how = Message("this needs one of add, subtract and set"), "add"
        raise fault("missing-field", message, node.span, Message("write {how}: …", how=how))
    return Adjustment(ways[0], typed(scope, at(node, ways[0]), value_type))


def read_change(scope: Scope, node: YamlMap) -> Step:
    arguments = _interrupted(scope, node, "change").arguments
    name = word(at(node, "change"), Message("an argument"))
    if name not in arguments:
        message = Message('the verb has no argument "{name}"', name=name)
        raise fault("wrong-arguments", message, node.span_of("change"), suggest(name, arguments))
    return Change(node.span, arguments[name], adjustment(scope, node, arguments[name].type))


def changed_value(change: Change) -> Code:
    how, amount = change.adjustment.how, change.adjustment.amount
    old = read(change.variable, change.span).code
    if how == "set":
        return amount.code
    new: Code = ["+" if how == "add" else "-", old, amount.code]
    if how == "add" and amount.number is not None and amount.number >= 0:
        return new
    # Reducing 1 damage by 2 must not heal.
    return ["if", ["<", old, 0], new, ["higher", new, 0]]


def read_stop(scope: Scope, node: YamlMap) -> Step:
    return Stop(node.span)
