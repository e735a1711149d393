"""What a build can be asked for. Light, so that `cards build --help` stays quick."""

from dataclasses import dataclass

from toolchain.source.model import Design, Game

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
BACKS = ("long", "short", "fold", "none")
"""Duplex turned on the long or the short edge, folded over, or left out."""
PRESETS = ("gamecrafter",)
MARK_GROUP = "changes"
"""The output under which an output folder lists its print marks."""


@dataclass(frozen=True)
class Selection:
    """Chooses the designs that match any of its names, or all if it has none."""

    decks: frozenset[str] = frozenset()
    ids: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    without: frozenset[str] = frozenset()
    """The ids of designs that are never chosen."""

    @property
    def is_named(self) -> bool:
        """Whether it asks for certain cards, and not for the whole game."""
        return bool(self.decks or self.ids or self.tags)

    @property
    def is_partial(self) -> bool:
        return self.is_named or bool(self.without)

    def among(self, game: Game) -> list[Design]:
        """An expansion prints its own designs, and those of its base that are named by id."""
        return [
            design
            for design in game.designs.values()
            if self._takes(design)
            and (game.prints_base or not design.inherited or design.id in self.ids)
        ]

    def _takes(self, design: Design) -> bool:
        return design.id not in self.without and (
            not self.is_named
            or design.deck in self.decks
            or design.id in self.ids
            or not self.tags.isdisjoint(design.tags)
        )


@dataclass(frozen=True)
class Options:
    paper: str = "a4"
    bleed: float = 0
    backs: str = "long"
    offset: tuple[float, float] = (0, 0)
    """Moves duplex backs right and down, as their page is read."""
    low_ink: bool = False
    selection: Selection = Selection()
    dpi: int = 300
    preset: str | None = None
    tts_url: str = ""
    """Where the Tabletop Simulator pictures will be found. By default, where they are built."""
    changed: bool = False
    """The only PDF is of the cards that differ from the last print, or from `since`."""
    since: str = ""
    """A git revision."""

    @property
    def page(self) -> tuple[float, float]:
        return PAPERS[self.paper]
