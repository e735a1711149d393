"""One player's view of a state, as plain data with nothing secret in it."""

from typing import TypedDict

from toolchain.engine.choice.naming import Shown as Shown
from toolchain.engine.link.program import Program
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


class ChoiceView(TypedDict):
    prompt: str
    choices: dict[str, str]
    """The label of each key."""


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


def view_of(program: Program, memory: Memory, viewer: int) -> View:
    layout, naming, slots = program.layout, program.naming, program.visibility.zone_slots(memory)
    by_owner: dict[str, list[Attribute]] = {}
    for attribute in layout.attributes.values():
        by_owner.setdefault(attribute.owner, []).append(attribute)

    def attributes(owner_type: str, entity: int) -> Attributes:
        seen = {
            attribute.id: _values(program, memory, viewer, attribute, entity)
            for attribute in by_owner.get(owner_type, ())
        }
        return {name: values[0] for name, values in seen.items() if values}

    def player(seat: int) -> str | None:
        return naming.id("player", seat) if seat else None

    def card(entity: int) -> Attributes:
        marks = {name: value for name, value in attributes("card", entity).items() if value}
        return {"card": naming.key("card", entity), **marks}

    state = {
        owner_type: {
            naming.id(owner_type, entity): attributes(owner_type, entity)
            for entity in layout.entities(memory, owner_type)
        }
        for owner_type in dict.fromkeys(["player", *by_owner])
        if owner_type not in ("game", "card")
    }
    zones: dict[str, dict[str, ZoneView]] = {owner: {} for owner in ("shared", *state["player"])}
    for slot in slots:
        zone, owner = layout.places[slot]
        content, size = program.visibility.zone(memory, viewer, slot)
        zones[naming.id("player", owner) if owner else "shared"][zone.id] = {
            "size": None if size is None else len(size[slot]),
            "cards": None if content is None else [card(entity) for entity in content[slot]],
        }
    return {
        "you": player(viewer),
        "options": {name: memory[slot] for name, slot in layout.options.items()},
        "game": attributes("game", 1),
        "state": state,
        "zones": zones,
        "lasting": [
            {"design": rule.spec["design"], "owner": player(tail[1]), "until": until}
            for (rule, tail), until, _ in known_lasting(memory, viewer)
        ],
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
