"""A design as plain text in the rules table, so that a program can show a card from it alone."""

from collections.abc import Mapping

from toolchain.engine.schema import DesignSpec, PartSpec
from toolchain.rules.phrasebook import Phrasebook, plain, plain_text
from toolchain.source.model import Design, Field, Game


def summary(game: Game, book: Phrasebook, design: Design) -> DesignSpec:
    parts: dict[str, PartSpec] = {}
    for field in game.kinds[design.kind].fields.values():
        value = design.fields.get(field.id)
        is_rule = field.type in ("condition", "effect", "numbers")
        is_shown = field.printed and field.type not in ("art", "color")
        if value is not None and (is_rule or field.name) and is_shown:
            text = {each: plain(_worded(game, book, field, value, each)) for each in game.languages}
            parts[field.id] = {"name": plain_text(field.name), "text": text}
    return {
        "kind": design.kind,
        "type": design.type,
        "custom": design.custom,
        "name": plain_text(design.name),
        "text": plain_text(design.text),
        "parts": parts,
    }


def _worded(game: Game, book: Phrasebook, field: Field, value: object, language: str) -> str:
    if field.type == "numbers" and isinstance(value, Mapping):
        numbers = (f"{name[language]} {value.get(key, 0)}" for key, name in field.choices.items())
        return book.say("comma", language).join(numbers)
    if field.type == "boolean":
        return book.say("yes" if value else "no", language)
    if field.type == "choice":
        value = field.choices[str(value)]
    elif field.type == "reference" and isinstance(value, str) and value in game.designs:
        value = game.designs[value].name or value
    return str(value[language] if isinstance(value, dict) else value)
