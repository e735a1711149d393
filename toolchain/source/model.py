"""A validated game, as every later stage sees it."""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any, Literal

from toolchain.diagnostics import Span
from toolchain.records import record
from toolchain.resources import LIBRARY
from toolchain.source.files.folders import Folders
from toolchain.source.files.paths import game_id
from toolchain.source.yaml.tree import YamlMap

Text = Mapping[str, str]
"""Markup by language. Every language of the game is present."""

_COPIES = attrgetter("copies")

FieldType = Literal[
    "text",
    "number",
    "boolean",
    "color",
    "art",
    "choice",
    "numbers",
    "reference",
    "condition",
    "effect",
]


@record
class Field:
    """A declared field.

    Its value is a `Text` (text), `int` or `float` (number), `bool`, `#rrggbb` (color), `Path`
    (art), an id (choice, reference) or an `int` for each choice (numbers). A condition or an
    effect has no value until the rules compiler words it as a `Text`.
    """

    id: str
    type: FieldType
    name: Text | None = None
    required: bool = False
    choices: Mapping[str, Text] = field(default_factory=dict)
    enum: str = ""
    """What the rules call the type of `choices`."""
    kind: str = ""
    """The kind of design that a reference names."""
    span: Span | None = None
    or_text: bool = False
    """A number that may be a `Text` instead, as the built-in `cost` may."""
    printed: bool = True
    """False for a note, which is kept with the design and left off the default card."""


@record
class Kind:
    id: str
    list_key: str
    """The top-level key that holds its entries, such as `heroes`."""
    name: Text
    fields: Mapping[str, Field]
    component: bool = False
    """Printed for the table, and unknown to the engine: tokens, mats, player aids."""
    defaults: YamlMap | None = None


@record
class CardType:
    id: str
    kind: str
    name: Text
    reminder: Text | None
    """The rule that all cards of the type share, in a line."""
    entry: YamlMap


@record
class Variant:
    """Copies of a design that look alike."""

    copies: int
    fields: Mapping[str, Any]
    """The design's fields with this variant's own on top."""
    layout: str | None = None
    back: str | None = None
    component: bool = False
    name: Text | None = None
    """Its own name, in place of the design's."""


@record
class Design:
    """A card or another thing to print, with all its copies."""

    id: str
    kind: str
    type: str | None
    name: Text | None
    text: Text | None
    fields: Mapping[str, Any]
    variants: tuple[Variant, ...]
    """At least one."""
    deck: str
    layers: tuple[YamlMap, ...]
    """Where its keys come from, strongest first: its entry, its type, its kind's defaults."""
    tags: tuple[str, ...] = ()
    origin: Literal["designer", "edition"] | None = None
    custom: bool = False
    executable: bool = False
    """Set by the rules compiler."""
    inherited: bool = False
    """It comes from an expansion's base game, and reads as it does there."""

    @property
    def copies(self) -> int:
        return sum(map(_COPIES, self.variants))

    @property
    def entry(self) -> YamlMap:
        return self.layers[0]

    @property
    def title(self) -> str:
        """What a message calls it."""
        return next(iter(self.name.values())) if self.name else self.id

    def layer_with(self, key: str) -> YamlMap | None:
        for layer in self.layers:
            if key in layer:
                return layer
        return None


@record
class SiteKind:
    id: str
    name: Text
    text: Text | None
    symbol: str
    """An icon's name."""
    color: str | None
    tags: tuple[str, ...]
    entry: YamlMap


@record
class Site:
    id: str
    name: Text
    kind: str
    at: tuple[float, float]
    """In the map's own units, from its top left corner."""
    links: tuple[str, ...]
    """Every neighbour, whichever end wrote the link."""
    tags: tuple[str, ...]
    """Its own and its kind's."""
    entry: YamlMap


@record
class GameMap:
    size: tuple[float, float]
    kinds: Mapping[str, SiteKind]
    sites: Mapping[str, Site]
    entry: YamlMap
    """Also holds what is only drawn: the border, terrain and labels."""


@record
class LibraryText:
    key: str
    """Such as `library/verbs/draw/says`."""
    words: Mapping[str, str]
    """By language, without those that another stands in for."""
    files: Mapping[str, Path]
    """For each language that the game has translated it into, the file that does so."""


@record
class Library:
    """What a game takes from the library. The words that it uses are among its `files`."""

    parts: tuple[str, ...]
    unused: tuple[YamlMap, ...]
    """Roots with the other words of those parts."""
    texts: tuple[LibraryText, ...]
    """The texts of the words that it uses."""


@record
class Game:
    folder: Path
    name: Text
    languages: tuple[str, ...]
    kinds: Mapping[str, Kind]
    types: Mapping[str, CardType]
    designs: Mapping[str, Design]
    """By id, in file order and then in written order."""
    settings: YamlMap
    """`game.yaml` itself."""
    files: tuple[YamlMap, ...]
    """The root of every file, for the sections that later stages read."""
    players: tuple[int, int] | None = None
    decks: Mapping[str, Text] = field(default_factory=dict)
    """The name of every deck that a design is in, in printing order."""
    palette: Mapping[str, str] = field(default_factory=dict)
    map: GameMap | None = None
    faulty_ids: frozenset[str] = frozenset()
    """Designs left out for a fault already reported. Naming one is no further fault."""
    base: "Game | None" = None
    """The game that this one extends, as it is alone. Its parts are among this game's too."""
    prints_base: bool = False
    """An expansion is to be printed together with its base."""
    library: Library | None = None

    @property
    def id(self) -> str:
        return game_id(self.folder)

    @cached_property
    def folders(self) -> Folders:
        bases = self.base.folders.paths if self.base else ()
        return Folders((self.folder, *bases, *([LIBRARY] if self.library else [])))

    @property
    def with_whole_library(self) -> "Game":
        """The game with the library's unused words too, for whatever offers words to a designer."""
        if self.library is None:
            return self
        files = (*self.library.unused, *self.files)
        return replace(self, files=files, library=replace(self.library, unused=()))

    @property
    def core(self) -> "Game":
        """The game that is no expansion: this one, or the last of its bases."""
        return self.base.core if self.base else self

    @property
    def own_files(self) -> list[YamlMap]:
        """The roots of the files in its own folder, which alone may be edited."""
        return [root for root in self.files if self.is_own(root.span)]

    @property
    def own_designs(self) -> list[Design]:
        """All of a game's designs; of an expansion's, those that it adds or changes."""
        return [design for design in self.designs.values() if not design.inherited]

    @property
    def printed_designs(self) -> list[Design]:
        return list(self.designs.values()) if self.prints_base else self.own_designs

    @property
    def prints_map(self) -> bool:
        return self.map is not None and (self.prints_base or self.is_own(self.map.entry.span))

    def is_own(self, span: Span) -> bool:
        return self.folders.holding(span.file) == self.folder

    def sections(self, key: str) -> list[YamlMap]:
        """The roots of the files that have the top-level `key`, unless it is a list of designs."""
        if any(kind.list_key == key for kind in self.kinds.values()):
            return []
        return [root for root in self.files if root.get(key) is not None]
