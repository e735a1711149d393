"""Resolves an id, or an attribute of a value, to code."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain

from toolchain.diagnostics import ContentError, Meant, Span, closest, suggest
from toolchain.engine.schema import Code
from toolchain.messages import Message
from toolchain.rules.entities import is_in_engine
from toolchain.rules.expressions.values import fits, operands
from toolchain.rules.faults import already_reported, fault
from toolchain.rules.scope import Scope, read
from toolchain.rules.tree import Expr, Shape
from toolchain.rules.types import BOOL, CARD, NONE, NUMBER, PLAYER, PLAYER_OR_CARD, UNKNOWN, Type

GAME = Type("game")
TermReader = Callable[[str, None, Span], Expr]
LITERALS = {"true": (True, BOOL), "false": (False, BOOL), "none": (0, NONE)}
_EVERY = {"players": "player", "sites": "site", "cards": "card", "statuses": "status"}
_LOCAL_NAMES = {
    "self": Message(
        "only a card's own rules and selectors have it; give a verb or term the card in its args"
    ),
    "you": Message(
        "a verb or term has only its args: add who: {{type: player, default: you}}, and write who"
    ),
    "it": Message(
        'it is the item in an "each" step without "as", and in the "where" of a selector'
    ),
    "target": Message('give the card or action a "target", or use a "choose" step'),
    "chosen": Message(
        'it is what a "choose" or "pick" step without "as" gave, in its "do" if it has one'
    ),
}


def resolve(scope: Scope, name: str, hint: Type | None, span: Span, use: TermReader) -> Expr:
    """A bare name: a variable, else something that the game declares, else an id."""
    if variable := scope.variables.get(name):
        if variable.type == UNKNOWN:
            raise already_reported()
        if hint is None or fits(variable.type, hint):
            return read(variable, span)
    if hint and (named := entity(scope, name, hint, span)):
        return named
    if hint and hint.base == PLAYER_OR_CARD.base and (seat := entity(scope, name, PLAYER, span)):
        return seat
    found = read(variable, span) if variable else _declared(scope, name, span, use)
    if not found and not (hint and hint.item.is_entity):
        found = any_entity(scope, name, span)
    if found:
        return found
    catalogue = scope.catalogue
    if zone := catalogue.zones.get(name):
        message = Message('each player has their own "{id}"', id=zone.id)
        raise fault(
            "unknown-name", message, span, Message("write you.{name} or who.{name}", name=name)
        )
    if name == "aside":
        return Expr(["aside"], CARD.list, span)
    if name in _LOCAL_NAMES and name not in catalogue.faulty:
        message = Message('there is no "{name}" here', name=name)
        raise fault("unknown-name", message, span, _local_help(scope, name))
    raise unknown_name(scope, name, hint, span, is_bare=True)


def is_taken(scope: Scope, name: str) -> bool:
    """Whether the name is that of a variable, of something that the game declares, or an id."""
    catalogue = scope.catalogue
    shared_zones = [id for id, zone in catalogue.zones.items() if not zone.per_player]
    declared = chain(catalogue.numbers, catalogue.options, catalogue.terms, shared_zones, _EVERY)
    is_id = any(name in ids for ids in catalogue.entities.numbers.values())
    return is_id or name in scope.variables or name in declared


def _local_help(scope: Scope, name: str) -> str:
    """Points to the `as` name, if a step around this place has given one instead."""
    roles = {"chosen": ("chosen", "random"), "it": ("each",)}.get(name, ())
    for variable in reversed(scope.variables.values()):
        if variable.role in roles and variable.name.isidentifier():
            return Message('write "{name}": {help}', name=variable.name, help=_LOCAL_NAMES[name])
    return _LOCAL_NAMES[name]


def _declared(scope: Scope, name: str, span: Span, use: TermReader) -> Expr | None:
    catalogue = scope.catalogue
    if name in LITERALS:
        return Expr(*LITERALS[name], span, "constant")
    if name in catalogue.numbers:
        return Expr(catalogue.numbers[name], NUMBER, span, "constant")
    if option := catalogue.options.get(name):
        return Expr(["option", name], option.type, span, "attribute", name=option.name)
    if (zone := catalogue.zones.get(name)) and not zone.per_player:
        return Expr(["zone", name, 0], CARD.list, span, "attribute", name=zone.name)
    if name in catalogue.terms:
        return use(name, None, span)
    if name in _EVERY:
        scope.gathered.named["every"].add(_EVERY[name])
        return Expr(["every", _EVERY[name]], Type(_EVERY[name], True), span, "every")
    if scope.in_scenario and name in ("winners", "choosing"):
        return Expr([name], PLAYER.list if name == "winners" else PLAYER, span)
    return Expr(1, GAME, span) if name == "game" else None


def _any_has_copies(scope: Scope, cards: Iterable[Code]) -> bool:
    values = scope.catalogue.entities.values["card"]
    designs = (values[card - 1].design for card in cards if card and isinstance(card, int))
    return any(design and design.copies > 1 for design in designs)


def entity(scope: Scope, name: str, wanted: Type, span: Span) -> Expr | None:
    wanted = CARD if wanted.base == PLAYER_OR_CARD.base else wanted
    number = scope.catalogue.entities.nameable(wanted.base, scope.in_scenario).get(name)
    if number is None:
        return None
    value = scope.catalogue.entities.values[wanted.base][number - 1]
    kind = value.design.kind if value.design else ""
    if wanted.kind not in ("", kind):
        return None
    if not scope.in_scenario:
        scope.gathered.named[wanted.base].add(name)
    has_copies = wanted.base == "card" and value.design is not None and value.design.copies > 1
    return Expr(
        ["design", number] if has_copies else number,
        Type(wanted.base, kind=kind if wanted.base == "card" else ""),
        span,
        "constant",
        entity=value,
    )


def any_entity(scope: Scope, name: str, span: Span) -> Expr | None:
    entities = scope.catalogue.entities
    having = (each for each, ids in entities.numbers.items() if name in ids)
    types = [each for each in having if entities.nameable(each, scope.in_scenario)]
    if len(types) > 1:
        message = Message(
            '"{name}" could be a {types}', name=name, types=Message.joined(types, Message(" or a "))
        )
        help = Message("rename one, or use it where its type is known")
        raise fault("ambiguous-name", message, span, help)
    return entity(scope, name, Type(types[0]), span) if types else None


def unknown_name(
    scope: Scope, name: str, wanted: Type | None, span: Span, is_bare: bool = False
) -> ContentError:
    """A bare name might also have been meant as a variable or something that is declared."""
    catalogue = scope.catalogue
    if name in catalogue.faulty:
        return already_reported()
    if (design := catalogue.game.designs.get(name)) and not is_in_engine(catalogue.game, design):
        message = Message('"{name}" is print-only, so rules cannot name it', name=name)
        return fault("print-only", message, span, Message('give it rules, or "rules: []"'))
    typed = wanted is not None and wanted.item.is_entity
    base, kind = wanted.base if wanted and typed else "", wanted.kind if wanted else ""
    values, ids, by_title = catalogue.entities.candidates(base, kind, scope.in_scenario)
    declared = catalogue.names_of("values")
    near = [closest(name, ids), *([closest(name, declared), *scope.variables] if is_bare else [])]
    match = by_title.get(name) or closest(name, filter(None, near))
    if match is None:
        help = suggest(name, declared if is_bare and not values else ids)
    else:
        title = next(iter(values[match].name.values())) if match in values else ""
        help = Message('did you mean "{name}"?', name=Meant(match))
        if title and title != match:
            help = Message('did you mean "{name}" ({title})?', name=Meant(match), title=title)
    if wanted and typed and values:
        what = wanted.kind or wanted.base
        message = Message('no {sort} is called "{name}"', sort=what, name=name)
        return fault(f"unknown-{what.replace('_', '-')}", message, span, help)
    return fault("unknown-name", Message('nothing here is called "{name}"', name=name), span, help)


def attribute(scope: Scope, owner: Expr, name: str, span: Span) -> Expr:
    """A keyed attribute comes back with the shape `keyed`, and needs `with_key`."""
    catalogue, base = scope.catalogue, owner.type.base
    if owner.type.many or not owner.type.is_entity:
        message = Message('a {type} has no attribute "{name}"', type=owner.type, name=name)
        help = Message("attributes belong to one player, card, site or piece")
        raise fault("wrong-type", message, span, help)
    if owner.type == PLAYER_OR_CARD:
        return _player_or_card(owner, name, span)
    if owner.type == CARD and name == "target_player_or_card":
        scope.gathered.target_attribute(PLAYER_OR_CARD)
    target = name.removeprefix("target_")
    if owner.type == CARD and target != name and target in catalogue.entities.values:
        scope.gathered.target_attribute(Type(target))
    if state := catalogue.attributes.get(f"{base}.{name}"):
        shape: Shape = "keyed" if state.per else "attribute"
        return Expr(
            ["get", state.id, owner.code, 0],
            state.type,
            span,
            shape,
            (owner,),
            name=state.name,
            per=state.per,
        )
    zone = catalogue.zones.get(name)
    if zone and zone.per_player and owner.type == PLAYER:
        return Expr(
            ["zone", name, owner.code], CARD.list, span, "attribute", (owner,), name=zone.name
        )
    if owner.type == PLAYER and (piece := catalogue.piece_lists.get(name)):
        catalogue.entities.pieces_of_players(piece, name)
        return Expr(["constant", f"player.{name}", owner.code], Type(piece, True), span)
    if owner.type == CARD and name == "holder":
        return Expr(["holder", owner.code], PLAYER, span, "holder", (owner,))
    if constant := catalogue.entities.constant(owner.type, name):
        per = Type(constant.per) if constant.per else None
        shape = "keyed" if per else "holder" if name == "owner" else "attribute"
        if base == "player" and name == "seat":
            return Expr(owner.code, NUMBER, span)
        code: Code = ["constant", f"{base}.{name}", owner.code]
        # `.design`, and a field that refers to a card, name a design.
        is_design = constant.type == CARD and _any_has_copies(
            scope, catalogue.entities.constants[f"{base}.{name}"]
        )
        return Expr(
            ["design", code] if is_design else code,
            constant.type,
            span,
            shape,
            (owner,),
            name=constant.name,
            per=per,
        )
    variants = _variants(scope, owner)
    if name in variants:
        return _variant(scope, owner, *variants[name], span)
    if name in catalogue.faulty:
        raise already_reported()
    known = [key.split(".")[1] for key in catalogue.attributes if key.startswith(f"{base}.")]
    known += [*catalogue.entities.constant_names(owner.type), *variants]
    if owner.type == PLAYER:
        known += [zone.id for zone in catalogue.zones.values() if zone.per_player]
    hint = suggest(name, known)
    if field := catalogue.entities.field(owner.type, name):
        uses = {
            "condition": Message("write meets(card.{name}, who)", name=name),
            "effect": Message("write resolve: card.{name}", name=name),
        }
        hint = uses.get(
            field.type, Message("rules cannot read a field of the type {type}", type=field.type)
        )
    message = Message('a {base} has no value called "{name}"', base=base, name=name)
    raise fault("unknown-attribute", message, span, hint)


def _variants(scope: Scope, owner: Expr) -> dict[str, tuple[str, list[int]]]:
    """The choice key and the copies that each further word gives, as `hearts` after `seven`."""
    if owner.type != CARD or owner.entity is None or owner.entity.design is None:
        return {}
    stem = owner.entity.design.id if operands(owner.code)[:1] == ["design"] else owner.entity.id
    found: dict[str, tuple[str, list[int]]] = {}
    for number, copy in enumerate(scope.catalogue.entities.values["card"], 1):
        if copy.id.startswith(f"{stem}."):
            word = copy.id.removeprefix(f"{stem}.").partition(".")[0]
            found.setdefault(word, (f"{stem}.{word}", []))[1].append(number)
    return found


def _variant(scope: Scope, owner: Expr, key: str, copies: list[int], span: Span) -> Expr:
    first = replace(scope.catalogue.entities.values["card"][copies[0] - 1], id=key)
    if len(copies) == 1:
        return Expr(copies[0], owner.type, span, "constant", entity=first)
    if not scope.in_scenario:
        # The engine can match any copy of a design, but not any copy of one of its variants.
        message = Message('"{name}" has several copies, so only a scenario can name it', name=key)
        raise fault("wrong-type", message, span, Message("test the card's design and its fields"))
    return Expr(["first", ["list", *copies]], owner.type, span, "constant", entity=first)


def _player_or_card(owner: Expr, name: str, span: Span) -> Expr:
    if name not in ("player", "card"):
        message = Message('a {type} has no attribute "{name}"', type=owner.type, name=name)
        help = Message("write .player.{name} or .card.{name}", name=name)
        raise fault("unknown-attribute", message, span, help)
    return Expr([f"target_{name}", owner.code], Type(name), span)


def with_key(keyed: Expr, key: Expr, span: Span) -> Expr:
    name, place = keyed.name, operands(keyed.code)[:3]
    if place[0] == "constant":  # A card's number for an edge goes by the edge's name.
        name = key.entity.name if key.entity else None
    return Expr([*place, key.code], keyed.type, span, "attribute", (*keyed.parts, key), name=name)
