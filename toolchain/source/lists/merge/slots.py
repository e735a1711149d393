"""Reads and changes one language or one number of a design's value, leaving the others."""

from collections.abc import Collection, Mapping
from pathlib import Path

from toolchain.source.game.designs import RULE_KEYS, RULE_TYPES
from toolchain.source.lists.columns.entry import Slot, Value
from toolchain.source.model import Design, Game
from toolchain.source.text.languages import as_typed
from toolchain.source.translation.fallback import complete_languages, fallback_of
from toolchain.source.yaml.tree import YamlMap

Written = Value | Mapping[str, Value] | None
"""A key's value in the YAML."""


def has_rules(design: Design, game: Game) -> bool:
    fields = game.kinds[design.kind].fields.values()
    keys = (*RULE_KEYS, *(field.id for field in fields if field.type in RULE_TYPES))
    return any(layer.get(key) for layer in design.layers for key in keys)


def written(design: Design, key: str) -> Written:
    """The design's own or inherited value, without the languages that a fallback filled in."""
    layer = design.layer_with(key)
    value: Written = layer[key] if layer else None
    if isinstance(value, YamlMap):
        return {part: each for part, each in value.items() if part in value.marks}
    return value


def as_cell(value: object) -> str:
    return ", ".join(map(as_typed, value)) if isinstance(value, list | tuple) else as_typed(value)


def typed(design: Design, slot: Slot, language: str) -> str:
    """What the YAML says in a slot. `language` is for a slot that names none."""
    value = written(design, slot.key)
    return as_cell(
        value.get(slot.part or language) if isinstance(value, Mapping) else value
    ).strip()


def printed(design: Design, slot: Slot, language: str) -> str:
    """What the card has in a slot once its text is generated, and its placeholders are filled."""
    own = {"name": design.name, "text": design.text, "tags": design.tags, "deck": design.deck}
    value = own[slot.key] if slot.key in own else design.fields.get(slot.key)
    if value is None or isinstance(value, Path):
        return typed(design, slot, language)
    return as_cell(
        value.get(slot.part or language) if isinstance(value, Mapping) else value
    ).strip()


def holds(design: Design, slot: Slot, value: Value | None, language: str) -> bool:
    return as_cell(value) in (typed(design, slot, language), printed(design, slot, language))


def with_numbers(old: Written, changes: Mapping[str, Value | None]) -> Written:
    merged = {**(old if isinstance(old, Mapping) else {}), **changes}
    return {choice: number for choice, number in merged.items() if number is not None} or None


def with_words(
    old: Written, changes: Mapping[str, Value | None], followers: Collection[str], game: Game
) -> Written:
    """`old` with new words in some languages, and with None for those that are emptied.

    A language among `followers` that only has a copy of the old words gets the new ones too.
    """
    optional = fallback_of(game)
    before: dict[str, Value] = dict(old) if isinstance(old, Mapping) else {}
    for language in complete_languages(game):
        before.setdefault(language, "" if old is None or isinstance(old, Mapping) else old)
    # In a new text the copies come last, which is how `check` tells them from their original.
    after = {**{code: "" for code in changes if old is None and changes[code]}, **before}
    for language, words in reversed(list(changes.items())):
        copies = [each for each in followers if each in before and each not in changes]
        for each in copies:
            if before[each] == before.get(language, "") and (words is not None or before[each]):
                after[each] = "" if words is None else words
        after[language] = "" if words is None else words
        if words is None and language in optional:
            del after[language]
    if all(words == "" for words in after.values()):
        return None
    first = after[game.languages[0]] if game.languages[0] in changes else None
    is_plain = not isinstance(old, Mapping) and all(words == first for words in after.values())
    return first if is_plain else after
