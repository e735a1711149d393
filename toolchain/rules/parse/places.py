"""Compiles zones and attributes for the table: who sees each, and whose rules it puts in force."""

from collections.abc import Sequence

from toolchain.diagnostics import suggest
from toolchain.engine.schema import AttributeSpec, Carries, Code, SightSpec, ZoneSpec
from toolchain.messages import Message
from toolchain.rules.catalogue import Attribute, Zone
from toolchain.rules.expressions.compiler import condition, typed
from toolchain.rules.expressions.values import operands, truth
from toolchain.rules.faults import Written, at, attempt, fault, items_of
from toolchain.rules.parse.designs import Behaviour
from toolchain.rules.scope import Gathered, Scope
from toolchain.rules.types import BOOL, CARD, NUMBER, PLAYER, STATUS, Type
from toolchain.source.game.nouns import inside
from toolchain.source.yaml.tree import YamlMap

_VIEWER: Code = ["var", 0]
_OWNER: Code = ["var", 1]


class Places:
    def __init__(self, gathered: Gathered, behaviours: Sequence[Behaviour]) -> None:
        self._gathered, self._behaviours = gathered, behaviours
        self.zones: dict[str, ZoneSpec] = {}
        self.attributes: dict[str, AttributeSpec] = {}
        for name, zone in gathered.catalogue.zones.items():
            with attempt(gathered.report, inside("zone", name)):
                self.zones[name] = self._zone(zone)
        self.add_attributes()

    def add_attributes(self) -> None:
        """Compiles any new attributes. A rule that names a card's target declares one."""
        attributes = self._gathered.catalogue.attributes
        for name in [name for name in attributes if name not in self.attributes]:
            with attempt(self._gathered.report, inside("attribute", name)):
                self.attributes[name] = self._attribute(attributes[name])

    def _zone(self, zone: Zone) -> ZoneSpec:
        entry, holds = zone.entry, None
        owner = PLAYER if zone.per_player else None
        if "holds" in entry:
            scope = Scope(self._gathered, holds := f"holds {zone.id}", "")
            scope.declare("it", CARD, "argument")
            self._gathered.add_term(
                holds, scope, truth(condition(scope, at(entry, "holds"))), BOOL, entry.span
            )
        written = self._constant(entry, "capacity", NUMBER) if "capacity" in entry else None
        if (capacity := written if isinstance(written, int) else None) is not None:
            self._check_capacity(zone, capacity)
        spec: ZoneSpec = {
            "name": zone.name,
            "per_player": zone.per_player,
            "capacity": capacity,
            "holds": holds,
            "seen_by": self._sight(entry, "seen_by", owner, None),
            "size_seen_by": self._sight(entry, "size_seen_by", owner, None),
            "carries": self._carried(zone.id, entry, False),
        }
        if "sorted_by" in entry:
            spec["order"] = self._order(items_of(at(entry, "sorted_by")))
        return spec

    def _order(self, fields: Sequence[Written]) -> list[int]:
        """Each card's rank. It comes from printed values alone, so it can tell no secret."""
        entities, columns = self._gathered.catalogue.entities, []
        for field in fields:
            name = str(field.value).removeprefix("-")
            constant = entities.constant(CARD, name)
            if constant is None or constant.type.many or constant.per:
                message = Message('cards have no number or choice called "{name}"', name=name)
                help = suggest(name, entities.constant_names(CARD))
                raise fault("unknown-attribute", message, field.span, help)
            sign = 1 if name == field.value else -1
            values = entities.constants[f"card.{name}"]
            columns.append([sign * value for value in values if isinstance(value, int)])
        cards = range(len(entities.values["card"]) + 1)
        ordered = sorted(cards, key=lambda card: [column[card] for column in columns])
        return sorted(cards, key=ordered.__getitem__)

    def _check_capacity(self, zone: Zone, capacity: int) -> None:
        cards = self._gathered.catalogue.entities.values["card"]
        starting = sum(card.design is not None and card.design.deck == zone.id for card in cards)
        if capacity < (least := 0 if zone.per_player else starting):
            message = Message(
                '"{id}" starts with {least} cards, which is over its capacity',
                id=zone.id,
                least=least,
            )
            help = Message("write {least} or more", least=least)
            raise fault("wrong-value", message, zone.entry.span_of("capacity"), help)

    def _attribute(self, attribute: Attribute) -> AttributeSpec:
        (owner, name), entry = attribute.id.split("."), attribute.entry
        spec: AttributeSpec = {
            "name": attribute.name,
            "type": str(attribute.type),
            "per": attribute.per.base if attribute.per else None,
            "built_in": entry is None,
            "start": None,
            "carries": {},
            "seen_by": {"is": True, "variables": 3},
        }
        if entry is None:
            aimer: Code = ["get", "card.aimed_by", _OWNER, 0]
            if owner == "card":
                spec["seen_by"]["is"] = ["and", _VIEWER, ["==", _VIEWER, aimer]]
            return spec
        of_statuses = attribute.per == STATUS
        if self._gathered.catalogue.holders(of_statuses).get(name) is entry:
            spec["carries"] = self._carried(name, entry, of_statuses)
        elif entry.get("activates"):
            help = Message(
                "it must be a player's or the game's, and be a card or a number per status"
            )
            message = Message('"{name}" cannot activate rules', name=name)
            raise fault("wrong-type", message, entry.span_of("activates"), help)
        if "start" in entry:
            spec["start"] = self._constant(entry, "start", attribute.type)
        owner_type = None if owner == "game" else Type(owner)
        spec["seen_by"] = self._sight(entry, "seen_by", owner_type, attribute.per)
        return spec

    def _constant(self, entry: YamlMap, key: str, wanted: Type) -> Code:
        value = typed(Scope(self._gathered, key, ""), at(entry, key), wanted)
        parts = value.parts if value.shape == "list" else (value,)
        if any(part.shape != "constant" for part in parts):
            message = Message('"{key}" must be a constant', key=key)
            help = Message("write a number or an id, or set it in the flow")
            raise fault("wrong-type", message, value.span, help)
        return operands(value.code)[1:] if wanted.many else value.code

    def _sight(self, entry: YamlMap, key: str, owner: Type | None, per: Type | None) -> SightSpec:
        scope, written = Scope(self._gathered, key, ""), entry.get(key, "all")
        scope.declare("viewer", PLAYER, "argument")
        for name, known in (("owner", owner), ("key", per)):
            if known:
                scope.declare(name, known, "argument")
            else:
                scope.temporary()
        if written in ("all", "none"):
            code: Code = written == "all"
        elif written != "owner":
            code = truth(condition(scope, at(entry, key)))
        else:
            code = ["and", _VIEWER, ["==", _VIEWER, self._keeper(owner, entry, key)]]
        return {"is": code, "variables": scope.frame.size}

    def _keeper(self, owner: Type | None, entry: YamlMap, key: str) -> Code:
        entities = self._gathered.catalogue.entities
        if owner and owner.base in entities.pieces:
            entities.constant(owner, "owner")
            return ["constant", f"{owner.base}.owner", _OWNER]
        if owner not in (PLAYER, CARD):
            message = Message("this has no owner")
            raise fault(
                "wrong-type", message, entry.span_of(key), Message("write all, none or a condition")
            )
        return _OWNER if owner == PLAYER else ["holder", _OWNER]

    def _carried(self, holder: str, entry: YamlMap, of_statuses: bool) -> Carries:
        usual = (holder,) if entry.get("activates") else ()
        carried = {
            each.design.id: [rule.name for rule in each.rules if holder in (rule.holders or usual)]
            for each in self._behaviours
            if (each.design.kind == "status") == of_statuses
        }
        return {design: rules for design, rules in carried.items() if rules}
