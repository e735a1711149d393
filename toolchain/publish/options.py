"""What a build can be asked for. Light, so that `cards build --help` stays quick."""

from typing import NamedTuple

from toolchain.records import record
from toolchain.source.model import Design, Game

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
BACKS = ("long", "short", "fold", "none")
"""Duplex turned on the long or the short edge, folded over, or left out."""
PRESETS = ("gamecrafter", "makeplayingcards")
MARK_GROUP = "changes"
"""The output under which an output folder lists its print marks."""


class Margins(NamedTuple):
    """How far from the paper's edges a printer cannot print, in millimetres."""

    ends: float
    """At the top and the bottom."""
    sides: float


USUAL_MARGINS = Margins(3.8, 3.8)


@record
class Selection:
    """Chooses the designs that match any of its names, or all if it has none."""

    decks: frozenset[str] = frozenset()
    ids: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    without: frozenset[str] = frozenset()
    """The ids of designs that are never chosen."""
    custom: bool = False
    """Whether it chooses the cards under `custom/`."""

    @property
    def is_named(self) -> bool:
        """Whether it asks for certain cards, and not for the whole game."""
        return bool(self.decks or self.ids or self.tags or self.custom)

    @property
    def is_partial(self) -> bool:
        return self.is_named or bool(self.without)

    def among(self, game: Game) -> list[Design]:
        """An expansion prints its own designs, and those of its base that are named by id."""
        designs = game.designs.values()
        return [
            design
            for design in (filter(self._takes, designs) if self.is_partial else designs)
            if game.prints_base or not design.inherited or design.id in self.ids
        ]

    def _takes(self, design: Design) -> bool:
        return design.id not in self.without and (
            not self.is_named
            or design.deck in self.decks
            or design.id in self.ids
            or (self.custom and design.custom)
            or not self.tags.isdisjoint(design.tags)
        )


@record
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
    margins: Margins | None = None
    """Without them, a piece that only just fits the paper is printed whole, up to its edges."""
    players: int | None = None
    """Only the copies that this many players need are printed."""
    fill_blanks: bool = False
    """Blank cards take the places that are left on the last sheet of each size."""
    min_dpi: int = 270
    """Art that is coarser than this is a fault in the files for a shop.

    Shops ask for 300, but art of exactly their size has less once it covers our wider bleed.
    """
    shop_bleed: float = 3.175
    """In the files for a shop, on cards that are not fitted to one of its sizes."""
    card_thickness: float = 0.32
    """In millimetres, for tuck boxes."""

    @property
    def is_whole_game(self) -> bool:
        """Whether it asks neither for certain cards nor for the copies of a certain group."""
        return not self.selection.is_named and self.players is None

    @property
    def prefix(self) -> str:
        """Starts a file's name, so that a part of the game leaves the whole game's files alone."""
        if self.selection.is_named:
            return "selection-"
        return f"{self.players}-players-" if self.players else ""

    @property
    def page(self) -> tuple[float, float]:
        return PAPERS[self.paper]
