"""Reads the steps that show cards or bring them into the game, and a zone's starting cards."""

from collections import defaultdict

from toolchain.engine.schema import Code, Instruction
from toolchain.messages import Message
from toolchain.rules.expressions import names
from toolchain.rules.expressions.compiler import typed
from toolchain.rules.expressions.values import coerce
from toolchain.rules.faults import at, attempt, fault, variable_name
from toolchain.rules.parse.changes import chooser, zone_at
from toolchain.rules.parse.messages import message_of
from toolchain.rules.scope import Scope, read
from toolchain.rules.tree import Expr, Plain, Step
from toolchain.rules.types import CARD, PLAYER
from toolchain.source.game.nouns import inside
from toolchain.source.yaml.tree import YamlMap


def read_look(scope: Scope, node: YamlMap) -> Step:
    who = chooser(scope, node)
    return _show(scope, node, "look", {"who": who}, coerce(who, PLAYER.list).code)


def read_reveal(scope: Scope, node: YamlMap) -> Step:
    who = chooser(scope, node) if "by" in node else scope.you(node.span)
    values, audience = {"who": who} if who else {}, None
    if "to" in node:
        values["to"] = typed(scope, at(node, "to"), PLAYER.list)
        audience = ["join", values["to"].code, coerce(who, PLAYER.list).code if who else ["list"]]
    return _show(scope, node, "reveal", values, audience)


def _show(
    scope: Scope, node: YamlMap, name: str, values: dict[str, Expr], audience: Code | None
) -> Step:
    values["it"] = cards = typed(scope, at(node, name), CARD.list)
    key = f"log_{name}" if "who" in values else "log_revealed"
    named = {each: value for each, value in values.items() if each != "to"}
    text = scope.catalogue.book.text(key, **{each: f"{{{each}}}" for each in named})
    instruction: Instruction = ["show", cards.code, audience, message_of(text, named)]
    return Plain(node.span, name, instruction, values=values)


def read_create(scope: Scope, node: YamlMap) -> Step:
    design, zone = typed(scope, at(node, "create"), CARD), zone_at(scope, node, "in")
    values = {"it": design, "in": typed(scope, at(node, "in"), CARD.list)}
    if "as" in node and "if" in node:
        name = variable_name(at(node, "as"))
        message = Message('"{name}" would have no value when the condition fails', name=name)
        help = Message("write {{if: …, do: […]}} around it")
        raise fault("misplaced-step", message, node.key_span("if"), help)
    if "as" in node:
        made = scope.declare(variable_name(at(node, "as")), CARD, "argument")
        values["as"], slot = read(made, node.span), made.slot
    else:
        slot = scope.temporary()
    return Plain(node.span, "create", ["create", slot, design.code, *zone], values=values)


def starting_cards(scope: Scope) -> tuple[Step, ...]:
    """The steps that fill each zone that `starts_with` some cards."""
    catalogue, steps = scope.catalogue, list[Step]()
    taken: dict[str, int] = defaultdict(int)
    for zone in catalogue.zones.values():
        counts = zone.entry.get("starts_with") or YamlMap(zone.entry.span)
        seats = range(1, catalogue.entities.seats + 1) if zone.per_player else range(1)
        for name in counts:
            with attempt(scope.gathered.report, inside("zone", zone.id)):
                first, taken[name] = taken[name], taken[name] + counts[name] * len(seats)
                cards = _copies(scope, counts, name, taken[name])[first:]
                for place, seat in enumerate(seats):
                    # Dealing round the table gives each player the same variants.
                    own: Code = ["list", *cards[place :: len(seats)]]
                    owner: Code = ["if", ["contains", ["every", "player"], seat], seat, 0]
                    steps.append(Plain(counts.span, "put", ["put", own, zone.id, owner, True]))
    return tuple(steps)


def _copies(scope: Scope, counts: YamlMap, name: str, needed: int) -> list[int]:
    span = counts.key_span(name)
    card = names.entity(scope, name, CARD, span)
    if card is None or card.entity is None:
        raise names.unknown_name(scope, name, CARD, span)
    copies = scope.catalogue.entities.copies_of(card.entity)
    if len(copies) < needed:
        message = Message(
            'the most players start with {needed} copies of "{name}", and it has {count}',
            needed=needed,
            name=name,
            count=len(copies),
        )
        help = Message("give it copies: {needed}, or more", needed=needed)
        raise fault("wrong-value", message, counts.span_of(name), help)
    return copies[:needed]
