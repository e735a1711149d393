"""The things that rules can name, numbered for the engine, with their unchanging attributes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from toolchain.diagnostics import Span, suggest
from toolchain.engine.schema import Code
from toolchain.messages import Message
from toolchain.records import record
from toolchain.rules.faults import fault
from toolchain.rules.phrasebook import Phrasebook, plain
from toolchain.rules.tree import Entity
from toolchain.rules.types import (
    BOOL,
    CARD,
    DESIGN,
    NUMBER,
    PLAYER_OR_CARD,
    STATUS,
    STEPS_TO_RUN,
    Type,
)
from toolchain.source.game.designs import RULE_TYPES
from toolchain.source.model import Design, Field, Game, Text, Variant

RULE_KEYS = ("do", "rules", "target")
BUILT_IN_TYPES = frozenset(
    "number bool none game player card status type kind tag site site_kind".split()  # noqa: SIM905
)
_OTHER_TYPES = {
    "design": DESIGN,
    "player or card": PLAYER_OR_CARD,
    "card or player": PLAYER_OR_CARD,
}
"""A game's own type of the same name comes first."""


def _has_rules(game: Game, design: Design) -> bool:
    parts = [field.id for field in rule_fields(game, design)]
    return any(key in layer for layer in design.layers for key in (*RULE_KEYS, *parts))


def rule_fields(game: Game, design: Design) -> list[Field]:
    fields = game.kinds[design.kind].fields.values()
    return [field for field in fields if field.type in RULE_TYPES]


def is_in_engine(game: Game, design: Design) -> bool:
    print_only = "text" in design.entry and not _has_rules(game, design)
    return not print_only and not game.kinds[design.kind].component


def _played_variants(design: Design) -> list[Variant]:
    return [variant for variant in design.variants if not variant.component]


def _varying_choices(game: Game, design: Design) -> list[str]:
    if len(variants := _played_variants(design)) < 2:
        return []
    fields = game.kinds[design.kind].fields.values()
    choices = [field.id for field in fields if field.type == "choice"]
    return [key for key in choices if len({each.fields.get(key) for each in variants}) > 1]


@record
class Constant:
    type: Type
    per: str | None
    name: Text | None


class Candidates(NamedTuple):
    by_id: dict[str, Entity]
    ids: frozenset[str]
    id_by_title: dict[str, str]


class Entities:
    """`values` has those of each type. The engine knows each by its place there, from 1."""

    def __init__(
        self,
        game: Game,
        book: Phrasebook,
        enums: Mapping[str, Mapping[str, Text]],
        pieces: Mapping[str, int],
        keywords: Mapping[str, Text],
    ) -> None:
        self._game, self._book = game, book
        self.pieces = pieces
        self.seats = game.players[1] if game.players else 1
        self.designs = [design for design in game.designs.values() if is_in_engine(game, design)]
        self._telling = {(d.kind, key) for d in self.designs for key in _varying_choices(game, d)}
        """A field that tells one design's copies apart is in the name of all its kind."""
        self.values: dict[str, list[Entity]] = {
            "player": [
                Entity(f"p{seat}", book.text("seat", seat=str(seat)))
                for seat in range(1, self.seats + 1)
            ],
            "card": [copy for design in self.designs for copy in self._copies(design)],
            "status": [
                Entity(design.id, self.title(design), design, design.variants[0])
                for design in self.designs
                if design.kind == "status"
            ],
            "type": [Entity(each.id, each.name) for each in game.types.values()],
            "kind": [Entity(each.id, each.name) for each in game.kinds.values()],
            "tag": [
                Entity(tag, keywords.get(tag) or dict.fromkeys(game.languages, tag))
                for tag in sorted({*self._tags(), *keywords})
            ],
            "site": [Entity(s.id, s.name) for s in game.map.sites.values()] if game.map else [],
            "site_kind": [Entity(k.id, k.name) for k in game.map.kinds.values()]
            if game.map
            else [],
        }
        for name, members in self._enums(enums).items():
            self.values.setdefault(name, [Entity(key, text) for key, text in members.items()])
        for name, count in pieces.items():
            self.values[name] = self._pieces(name, count)
        self.numbers: dict[str, dict[str, int]] = {name: {} for name in self.values}
        """The number of each id, by type. A design's id is that of its first copy."""
        for name, values in self.values.items():
            for number, value in enumerate(values, 1):
                self.numbers[name].setdefault(value.design.id if value.design else value.id, number)
        self.constants: dict[str, Sequence[Code]] = {}
        """The unchanging attributes that the rules read."""
        self._candidates: dict[tuple[str, str, bool], Candidates] = {}
        self._described: dict[tuple[str, str, str], Constant | None] = {}

    def _tags(self) -> list[str]:
        game = self._game
        tags = [each.tags for each in game.designs.values()]
        if game.map:
            tags += [each.tags for each in game.map.kinds.values()]
            tags += [each.tags for each in game.map.sites.values()]
        of_types = [
            str(tag) for each in game.types.values() for tag in each.entry.get("tags") or ()
        ]
        return sorted(set(of_types).union(*tags))

    def _enums(self, declared: Mapping[str, Mapping[str, Text]]) -> dict[str, dict[str, Text]]:
        enums = {name: dict(members) for name, members in declared.items()}
        for field in self._fields():
            if field.type in ("choice", "numbers"):
                if (name := field.enum or field.id) in BUILT_IN_TYPES or name in self.pieces:
                    message = Message(
                        'the choices of "{id}" cannot be a type called "{name}"',
                        id=field.id,
                        name=name,
                    )
                    span = field.span or self._game.settings.span
                    raise fault(
                        "reserved-name", message, span, Message('give the field another "enum"')
                    )
                members = enums.setdefault(name, {})
                members |= {key: text for key, text in field.choices.items() if key not in members}
        return enums

    def _fields(self, kind: str = "") -> Iterable[Field]:
        kinds = sorted(self._game.kinds.values(), key=lambda each: each.id != kind)
        return (field for each in kinds if not each.component for field in each.fields.values())

    def title(self, design: Design) -> Text:
        name = design.name or design.text or dict.fromkeys(self._game.languages, design.id)
        return {language: plain(text) for language, text in name.items()}

    def _copies(self, design: Design) -> list[Entity]:
        if design.kind == "status":
            return []
        fields = self._game.kinds[design.kind].fields.values()
        telling = [field for field in fields if (design.kind, field.id) in self._telling]
        variants, own = _played_variants(design), _varying_choices(self._game, design)
        copies: list[Entity] = []
        for place, variant in enumerate(variants, 1):
            marks = [(f, variant.fields[f.id]) for f in telling if variant.fields.get(f.id)]
            key = ".".join([design.id, *(value for field, value in marks if field.id in own)])
            if any(copy.id == key for copy in copies):
                key = f"{key}.{place}"
            name = self.title(design)
            for field, value in marks:
                name = self._book.text("variant", it=name, variant=field.choices[value])
            if variant.name:
                name = {language: plain(text) for language, text in variant.name.items()}
            copies += [Entity(key, name, design, variant)] * variant.copies
        return copies

    def _pieces(self, name: str, count: int) -> list[Entity]:
        noun = self._book.piece_name(name)
        return [
            Entity(
                f"{player.id}_{name}{number}",
                self._book.text("piece", who=player.name, piece=noun, number=str(number)),
            )
            for player in self.values["player"]
            for number in range(1, count + 1)
        ]

    def copies_of(self, card: Entity) -> list[int]:
        """The numbers of all the cards of its design."""
        return [n for n, each in enumerate(self.values["card"], 1) if each.design is card.design]

    def nameable(self, type_name: str, in_scenario: bool) -> dict[str, int]:
        """The number of each id that a rule may write. Only a scenario names a seat or a piece."""
        private = type_name == "player" or type_name in self.pieces
        return {} if private and not in_scenario else self.numbers.get(type_name, {})

    def candidates(self, type_name: str, kind: str, in_scenario: bool) -> Candidates:
        """What an unknown id may have meant. An empty type or kind stands for all."""
        if (key := (type_name, kind, in_scenario)) not in self._candidates:
            found = {
                id: self.values[each][number - 1]
                for each in ([type_name] if type_name else self.numbers)
                for id, number in self.nameable(each, in_scenario).items()
            }
            if kind:
                found = {id: e for id, e in found.items() if e.design and e.design.kind == kind}
            titles = {title.lower(): id for id, e in found.items() for title in e.name.values()}
            self._candidates[key] = Candidates(found, frozenset(found), titles)
        return self._candidates[key]

    def type_named(self, written: object, span: Span) -> Type:
        name = str(written).removesuffix(" list")
        many = name != str(written)
        if name in ("number", "bool") or name in self.values:
            return Type(name, many)
        if name in self._game.kinds:
            return Type("card", many, name)
        if other := _OTHER_TYPES.get(name):
            return other.list if many else other
        if name.split()[:1] == ["steps"]:
            message = Message("only a verb's argument can be steps")
            help = Message("write steps, or steps for player, under the args of a verb")
            raise fault("wrong-type", message, span, help)
        known = ["number", "bool", *self.values, *self._game.kinds, *_OTHER_TYPES]
        message = Message('no type is called "{name}"', name=name)
        raise fault("unknown-type", message, span, suggest(name, known))

    def argument_type(self, written: object, span: Span) -> Type:
        """The type of a verb's argument, which may also be `steps` or `steps for player`."""
        if written == "steps" and written not in self.values and written not in self._game.kinds:
            return STEPS_TO_RUN
        if (name := str(written).removeprefix("steps for ")) == str(written):
            return self.type_named(written, span)
        if (given := self.type_named(name, span)).many:
            message = Message("steps are run for one value, not for a list")
            raise fault("wrong-type", message, span, Message("write steps for player"))
        return Type(f"steps for {given.base}")

    def field(self, owner: Type, name: str) -> Field | None:
        kind = "status" if owner == STATUS else owner.kind
        found = (field for field in self._fields(kind) if field.id == name)
        return next(found, None) if owner in (CARD, STATUS) else None

    def constant_names(self, owner: Type) -> list[str]:
        fields = [field.id for field in self._fields()] if owner in (CARD, STATUS) else []
        return [*self._built_in(owner.base), *fields]

    def constant(self, owner: Type, name: str) -> Constant | None:
        """Describes an unchanging attribute, and adds it to the table."""
        if (key := (owner.base, owner.kind, name)) not in self._described:
            self._described[key] = self._constant(owner, name)
        return self._described[key]

    def _constant(self, owner: Type, name: str) -> Constant | None:
        built_in, field = self._built_in(owner.base).get(name), self.field(owner, name)
        if built_in:
            constant, read = Constant(built_in[0], None, None), built_in[1]
        elif field and (constant_or_none := self._field_constant(field)):
            constant = constant_or_none

            def read(number: int, value: Entity) -> Code:
                return self._field_value(constant, value.variant and value.variant.fields.get(name))
        else:
            return None
        if f"{owner.base}.{name}" not in self.constants:
            empty = self._field_value(constant, None) if not constant.type.many else []
            values = [
                read(number, value) for number, value in enumerate(self.values[owner.base], 1)
            ]
            self.constants[f"{owner.base}.{name}"] = [empty, *values]
        return constant

    def _field_constant(self, field: Field) -> Constant | None:
        enum = field.enum or field.id
        reference = STATUS if field.kind == "status" else Type("card", kind=field.kind)
        types = {"number": NUMBER, "numbers": NUMBER, "boolean": BOOL, "reference": reference}
        value_type = Type(enum) if field.type == "choice" else types.get(field.type)
        per = enum if field.type == "numbers" else None
        return Constant(value_type, per, field.name) if value_type else None

    def _field_value(self, constant: Constant, value: object) -> Code:
        if constant.per:
            given = value if isinstance(value, Mapping) else {}
            return [0, *(given.get(member.id, 0) for member in self.values[constant.per])]
        if constant.type.is_entity:
            return self.numbers[constant.type.base].get(value, 0) if isinstance(value, str) else 0
        return int(value) if isinstance(value, int | float) else 0

    def _built_in(self, owner: str) -> dict[str, tuple[Type, Callable[[int, Entity], Code]]]:
        numbers, game_map = self.numbers, self._game.map

        def ids(type_name: str, names: Iterable[str]) -> list[int]:
            return [numbers[type_name][name] for name in names if name in numbers[type_name]]

        def of_design(read: Callable[[Design], Code]) -> Callable[[int, Entity], Code]:
            return lambda _, entity: read(entity.design) if entity.design else 0

        if owner in ("card", "status"):
            return {
                "design": (Type(owner), of_design(lambda d: numbers[owner][d.id])),
                "kind": (Type("kind"), of_design(lambda d: numbers["kind"][d.kind])),
                "type": (Type("type"), of_design(lambda d: numbers["type"].get(d.type or "", 0))),
                "tags": (Type("tag", True), of_design(lambda d: ids("tag", d.tags))),
            }
        if owner == "site" and game_map:
            sites = game_map.sites
            return {
                "kind": (
                    Type("site_kind"),
                    lambda n, v: numbers["site_kind"].get(sites[v.id].kind, 0),
                ),
                "tags": (Type("tag", True), lambda n, v: ids("tag", sites[v.id].tags)),
                "links": (Type("site", True), lambda n, v: ids("site", sites[v.id].links)),
            }
        if owner in self.pieces:
            return {"owner": (Type("player"), lambda n, v: 1 + (n - 1) // self.pieces[owner])}
        return {"seat": (NUMBER, lambda n, v: n)} if owner == "player" else {}

    def pieces_of_players(self, piece: str, name: str) -> None:
        count = self.pieces[piece]
        owned = [
            list(range(seat * count + 1, seat * count + count + 1)) for seat in range(self.seats)
        ]
        self.constants[f"player.{name}"] = [[], *owned]
