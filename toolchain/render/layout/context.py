"""What every element draws with, and where."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from toolchain.render.art.icons import Icons
from toolchain.render.colors import INK, Color, parse_color
from toolchain.render.faults import DrawError
from toolchain.render.geometry import IDENTITY, Box, Matrix, Outline
from toolchain.render.layout.expressions import is_open
from toolchain.render.pdf.assets import Assets
from toolchain.render.typeset import Typesetter
from toolchain.source.files.folders import Folders


class Area(NamedTuple):
    """The space that an element is drawn in."""

    box: Box
    card: Outline
    repeats: int = 1
    """How many times the repeats around it draw it."""
    keep_ink: bool = False


class BlankField(NamedTuple):
    """A place on a blank card to write a value."""

    name: str
    """The field's id, or `edges.wen` for an entry of a `numbers` field."""
    box: Box
    matrix: Matrix
    """From the box's space to the card's."""
    font_size: float
    align: str


class Drawn(NamedTuple):
    """What one element drew, or one repeat of it."""

    element: object
    """Tells which element of the layout it was."""
    kind: str
    ops: str
    area: Area
    matrix: Matrix = IDENTITY
    """From the area's space to the card's."""

    @property
    def is_text(self) -> bool:
        return self.kind in ("text", "paragraphs")


class Trace(NamedTuple):
    """What some elements drew, and the transform that it was all moved by."""

    matrix: Matrix
    parts: Sequence["Drawn | Trace"]

    def flattened(self, outer: Matrix = IDENTITY) -> list[Drawn]:
        matrix, drawn = outer if self.matrix is IDENTITY else self.matrix.then(outer), []
        for part in self.parts:
            if isinstance(part, Trace):
                drawn += part.flattened(matrix)
            else:
                drawn.append(part if matrix is IDENTITY else Drawn(*part[:-1], matrix))
        return drawn


Memory = dict[object, tuple[str, Trace]]
"""What an element drew, by the values of the names that it depends on."""


@dataclass(eq=False)
class Memories:
    """All that one element has drawn, by the area that it drew in."""

    whole: dict[Area, Memory] = field(default_factory=dict)
    repeats: dict[Area, Memory] = field(default_factory=dict)
    """Each single time that a `repeat` drew it."""


@dataclass
class Context:
    folders: Folders
    palette: Mapping[str, str]
    lang: str
    low_ink: bool
    assets: Assets
    icons: Icons
    memories: dict[Hashable, Memories]
    """By where each element is written. The renderers of one game's languages share them."""
    faults: list[tuple[DrawError, frozenset[str]]] = field(default_factory=list)
    """The faults of the face being drawn, each with the names whose values may be to blame."""
    blanks: list[BlankField] = field(default_factory=list)
    trace: list[Drawn | Trace] = field(default_factory=list)
    """What each element of the latest face drew."""

    def __post_init__(self) -> None:
        self.typesetter = Typesetter(
            self.assets, self.lang, self._inline_icon, self._inline_color, self.icons.of_files
        )
        self._colors: dict[str, Color | None] = {}

    def color(self, value: object) -> Color | None:
        written = "" if value is None or is_open(value) else str(value)
        if written not in self._colors:
            self._colors[written] = parse_color(written and value, self.palette)
        return self._colors[written]

    def move(self, matrix: Matrix, traced: int, blanks: int) -> None:
        """Moves what was added to `trace` and `blanks` since they had these lengths."""
        self.trace[traced:] = [Trace(matrix, self.trace[traced:])]
        for index in range(blanks, len(self.blanks)):
            blank = self.blanks[index]
            self.blanks[index] = blank._replace(matrix=blank.matrix.then(matrix))

    def saves_ink(self, area: Area) -> bool:
        return self.low_ink and not area.keep_ink

    def ink(self, color: Color | None, area: Area) -> Color:
        """The colour of text or an icon."""
        return (color or INK).legible() if self.saves_ink(area) else color or INK

    def _inline_color(self, name: str) -> Color:
        """For `<color=NAME>`."""
        color = self.color(name) or INK
        return color.legible() if self.low_ink else color

    def _inline_icon(self, name: str, box: Box, color: Color) -> str:
        own = self.icons.own_color(name)
        return self.icons.draw(
            name, box, (own.legible() if self.low_ink else own) if own else color
        )
