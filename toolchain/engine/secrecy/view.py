"""One player's view of a state, as plain data with nothing secret in it."""

from typing import NotRequired, TypedDict

from toolchain.engine.choice.naming import Shown as Shown
from toolchain.engine.link.program import Program
from toolchain.engine.run.code import Lasting
from toolchain.engine.run.memory import Attribute, Memory
from toolchain.engine.secrecy.visibility import known_lasting

Attributes = dict[str, Shown]


class ZoneView(TypedDict):
    """Either key is None if the viewer does not see it."""

    size: int | None
    cards: list[Attributes] | None
    """Each card's id, under `card`, with those of its attributes that are set."""


class LastingView(TypedDict):
    design: str | None
    owner: str | None
    until: str
    """A verb, `game`, or `next` and a verb."""
    of: NotRequired[str]
    """The player whose verb it must be."""


class ItemView(TypedDict):
    key: str
    label: str


class SeveralView(TypedDict):
    least: int
    most: int
    optional: bool
    items: list[ItemView]


class ChoiceView(TypedDict):
    prompt: str
    choices: dict[str, str]
    """The label of each key."""
    several: NotRequired[SeveralView]


class View(TypedDict):
    you: str | None
    options: dict[str, int]
    game: Attributes
    state: dict[str, dict[str, Attributes]]
    """By type, then by id."""
    zones: dict[str, dict[str, ZoneView]]
    """By owner (`shared` or a player's id), then by zone."""
    lasting: list[LastingView]
    choice: ChoiceView | None


class _Viewer:
    def __init__(self, program: Program, memory: Memory, seat: int) -> None:
        self._program, self._memory, self._seat = program, memory, seat
        self.slots = program.visibility.zone_slots(memory)
        self.by_owner: dict[str, list[Attribute]] = {}
        for attribute in program.layout.attributes.values():
            self.by_owner.setdefault(attribute.owner, []).append(attribute)

    def attributes(self, owner_type: str, entity: int) -> Attributes:
        seen = {
            attribute.id: _values(self._program, self._memory, self._seat, attribute, entity)
            for attribute in self.by_owner.get(owner_type, ())
        }
        return {name: values[0] for name, values in seen.items() if values}

    def zones(self, owner: int) -> dict[str, ZoneView]:
        """Of a player, or with 0 the shared ones."""
        places = self._program.layout.places
        return {places[at][0].id: self._zone(at) for at in self.slots if places[at][1] == owner}

    def _zone(self, slot: int) -> ZoneView:
        content, size = self._program.visibility.zone(self._memory, self._seat, slot)
        shown = self._program.layout.places[slot][0].shown
        return {
            "size": None if size is None else len(size[slot]),
            "cards": None if content is None else [*map(self._card, shown(content[slot]))],
        }

    def _card(self, entity: int) -> Attributes:
        marks = {name: value for name, value in self.attributes("card", entity).items() if value}
        return {"card": self._program.naming.key("card", entity), **marks}


def own_part_of(
    program: Program, memory: Memory, seat: int
) -> tuple[Attributes, dict[str, ZoneView]]:
    seen = _Viewer(program, memory, seat)
    return seen.attributes("player", seat), seen.zones(seat)


def view_of(program: Program, memory: Memory, viewer: int) -> View:
    layout, naming, seen = program.layout, program.naming, _Viewer(program, memory, viewer)

    def player(seat: int) -> str | None:
        return naming.id("player", seat) if seat else None

    def lasting(entry: Lasting) -> LastingView:
        (rule, tail), until = entry.binding, entry.period
        shown = LastingView(design=rule.spec["design"], owner=player(tail[1]), until=until)
        if entry.whose:
            shown["of"] = naming.id("player", entry.whose)
        return shown

    state = {
        owner_type: {
            naming.id(owner_type, entity): seen.attributes(owner_type, entity)
            for entity in layout.entities(memory, owner_type)
        }
        for owner_type in dict.fromkeys(["player", *seen.by_owner])
        if owner_type not in ("game", "card")
    }
    zones = {owner: seen.zones(n) for n, owner in enumerate(("shared", *state["player"]))}
    return {
        "you": player(viewer),
        "options": {name: memory[slot] for name, slot in layout.options.items()},
        "game": seen.attributes("game", 1),
        "state": state,
        "zones": zones,
        "lasting": [*map(lasting, known_lasting(memory, viewer))],
        "choice": None,
    }


def _values(
    program: Program, memory: Memory, viewer: int, attribute: Attribute, owner: int
) -> list[Shown]:
    """The attribute's value in a list, which is empty if the viewer sees none of it."""
    spec, naming = attribute.spec, program.naming
    seen = {
        key: naming.key(spec["type"], source[attribute.slot(owner, key)])
        for key in program.visibility.keys_of(memory, attribute)
        if (source := program.visibility.attribute_source(memory, viewer, attribute, owner, key))
    }
    if not spec["per"] or not seen:
        return list(seen.values())
    return [{naming.id(spec["per"], key): value for key, value in seen.items() if value}]
