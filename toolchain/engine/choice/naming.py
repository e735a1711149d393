"""Turns the engine's numbers into keys for programs and words for people."""

from collections.abc import Sequence
from typing import Any

from toolchain.engine.phrases import Name, capitalised, fill, keep_optional
from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.memory import Table

UNSEEN = -1
"""In a message, a card that its reader may not know."""


class Naming:
    def __init__(self, table: Table) -> None:
        self._types: dict[str, list[Table]] = table["types"]
        self._words: Table = table["words"]

    def key(self, type_name: str, value: Any) -> Any:
        """A value as plain data: an id, a number, a boolean, None, or a list of them."""
        if type_name.endswith(" list"):
            return [self.key(type_name.removesuffix(" list"), item) for item in value]
        if type_name == "number":
            return int(value)
        if type_name == "bool":
            return bool(value)
        return self._types[type_name][value - 1]["id"] if value else None

    def word(self, key: str, language: str) -> str:
        return str(self._words[language][key])

    def say(self, key: str, language: str, /, **values: str) -> str:
        possessive = self.word("possessive", language)
        names = {name: Name(text, possessive) for name, text in values.items()}
        return fill(self.word(key, language), names)

    def name(self, type_name: str, value: Any, language: str) -> str:
        if type_name.endswith(" list"):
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
        entry = self._types[type_name][value - 1]
        name = entry.get("design_name") if isinstance(value, AnyCopy) else None
        return str((name or entry["name"])[language])

    def message(self, message: Table, values: Sequence[Any], language: str) -> str:
        possessive = self.word("possessive", language)
        phrases = {}
        given = set()
        for (name, type_name, _), value in zip(message["args"], values, strict=True):
            count = len(value) if type_name.endswith(" list") else 1
            singular = value == 1 if type_name == "number" else count <= 1
            phrases[name] = Name(self.name(type_name, value, language), possessive, singular)
            if value and message.get("defaults", {}).get(name) not in (value, ["design", value]):
                given.add(name)
        return capitalised(fill(keep_optional(message["text"][language], given), phrases))
