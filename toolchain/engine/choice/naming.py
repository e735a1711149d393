"""Turns the engine's numbers into keys for programs and words for people."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from toolchain.engine.phrases import Name, capitalised, fill, keep_optional
from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.memory import Value
from toolchain.engine.schema import (
    CARD_TYPES,
    DESIGN_TYPE,
    PLAYER_OR_CARD_TYPE,
    EntitySpec,
    MessageSpec,
    RulesTable,
)

Shown: TypeAlias = int | str | Sequence["Shown"] | Mapping[str, "Shown"] | None
"""A value as plain data: a number, a boolean, an id, None, a list, or values by key."""
UNSEEN = -1
"""In a message, a card that its reader may not know."""


def _as_design(card: EntitySpec) -> EntitySpec:
    return {"id": card["design"], "name": card.get("design_name", card["name"])}


class Naming:
    def __init__(self, table: RulesTable) -> None:
        cards, players = table["types"]["card"], table["types"]["player"]
        self.types = table["types"] | {
            DESIGN_TYPE: [*map(_as_design, cards)],
            PLAYER_OR_CARD_TYPE: cards + players,
        }
        self.cards = len(cards)
        self._words = table["words"]
        self.key_text = lru_cache(maxsize=4096)(self._key_text)

    def told_apart(self, type_name: str, value: int) -> tuple[str, int]:
        """A `player or card` as the one that it is. Any other value stays as it is."""
        if type_name != PLAYER_OR_CARD_TYPE:
            return type_name, value
        return ("card", value) if value <= self.cards else ("player", value - self.cards)

    def cards_among(self, type_name: str, value: Value) -> list[int]:
        if type_name.removesuffix(" list") not in CARD_TYPES:
            return []
        return [c for c in (value if isinstance(value, tuple) else (value,)) if 0 < c <= self.cards]

    def key(self, type_name: str, value: Value) -> Shown:
        if isinstance(value, tuple):
            return [self.key(type_name.removesuffix(" list"), item) for item in value]
        if type_name == "number":
            return int(value)
        if type_name == "bool":
            return bool(value)
        return self.id(type_name, value) if value else None

    def _key_text(self, type_name: str, value: int) -> str:
        """A value as part of a choice's key."""
        return str(self.key(type_name, value)).lower()

    def id(self, type_name: str, entity: int) -> str:
        return self.types[type_name][entity - 1]["id"]

    def word(self, key: str, language: str) -> str:
        return str(self._words[language][key])

    def say(self, key: str, language: str, /, **values: str) -> str:
        possessive = self.word("possessive", language)
        names = {name: Name(text, possessive) for name, text in values.items()}
        return fill(self.word(key, language), names)

    def name(self, type_name: str, value: Value, language: str) -> str:
        if isinstance(value, tuple):
            names = [self.name(type_name.removesuffix(" list"), item, language) for item in value]
            return self.word("comma", language).join(names) or self.word("nothing", language)
        if type_name == "number":
            return str(int(value))
        if type_name == "bool":
            return self.word("yes" if value else "no", language)
        if value == UNSEEN:
            return self.word("card", language)
        if not value:
            return self.word("nobody" if type_name == "player" else "nothing", language)
        entry = self.types[type_name][value - 1]
        name = entry.get("design_name") if isinstance(value, AnyCopy) else None
        return str((name or entry["name"])[language])

    def message(self, message: MessageSpec, values: Sequence[Value], language: str) -> str:
        possessive = self.word("possessive", language)
        phrases = {}
        given = set()
        for argument, value in zip(message["args"], values, strict=True):
            name, type_name = str(argument[0]), str(argument[1])
            count = len(value) if isinstance(value, tuple) else 1
            singular = value == 1 if type_name == "number" else count <= 1
            phrases[name] = Name(self.name(type_name, value, language), possessive, singular)
            if value and message.get("defaults", {}).get(name) not in (value, ["design", value]):
                given.add(name)
        return capitalised(fill(keep_optional(message["text"][language], given), phrases))
