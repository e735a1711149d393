"""Finds the cards of a base game whose words an expansion changes without naming them.

A changed number, verb or type rewords every card that uses it. Those cards must be printed again,
or the table would show one rule while the engine plays another.
"""

from collections.abc import Mapping
from dataclasses import replace

from toolchain.source.model import Design, Game

_LOOKS = ("color", "art")


def with_reworded(game: Game, base: Game) -> Game:
    """`game`, in which such cards count as its own. Both games have their generated text."""
    designs = {
        id: replace(design, inherited=False)
        for id, design in game.designs.items()
        if design.inherited
        and _says(design, game, game.languages) != _says(base.designs[id], base, game.languages)
    }
    return replace(game, base=base, designs={**game.designs, **designs})


def _says(design: Design, game: Game, languages: tuple[str, ...]) -> list[object]:
    """All that a card tells a player, and how many of it there are."""

    def words(value: object) -> object:
        if isinstance(value, Mapping) and all(language in value for language in languages):
            return [value[language] for language in languages]
        return value

    fields, type = game.kinds[design.kind].fields, game.types.get(design.type or "")
    values = [
        {
            key: words(value)
            for key, value in variant.fields.items()
            if fields[key].type not in _LOOKS
        }
        for variant in design.variants
    ]
    texts = [design.name, design.text, type and type.name, type and type.reminder]
    return [*map(words, texts), values, design.copies]
