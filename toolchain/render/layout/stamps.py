"""The version and the collector's number, which a card prints but which are no change to it."""

from collections.abc import Callable
from functools import cache

from toolchain.source.model import Design, Game, Variant
from toolchain.source.text.languages import as_typed


def stamp_values(game: Game) -> dict[str, Callable[[Design, Variant], object]]:
    """What gives each stamp's value for a card, by the name that a layout uses."""

    @cache
    def places() -> dict[str, tuple[int, int]]:
        """Each design's place in its deck, and the deck's size. An expansion starts again at 1."""
        decks: dict[tuple[str, bool], list[str]] = {}
        for design in game.designs.values():
            if not design.custom:
                decks.setdefault((design.deck, design.inherited), []).append(design.id)
        return {id: (n, len(ids)) for ids in decks.values() for n, id in enumerate(ids, 1)}

    return {
        "version": lambda *_: as_typed(game.settings.get("version")) or None,
        "card_number": lambda design, _: places().get(design.id, (None, None))[0],
        "card_count": lambda design, _: places().get(design.id, (None, None))[1],
    }
