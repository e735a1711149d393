"""The page's measures and inks, which every part of the layout shares."""

from functools import cached_property

from toolchain.publish.options import Margins
from toolchain.publish.rulebook.model import Book
from toolchain.publish.rulebook.paper.lines import Lines, Style
from toolchain.publish.rulebook.paper.slices import Ink
from toolchain.records import record
from toolchain.render.art.paint import Paint
from toolchain.render.colors import WHITE, Color
from toolchain.render.geometry import Box, Outline
from toolchain.render.renderer import Renderer

MARGIN = 16.0
_FOOTER = 9.0
"""The page number reaches this far below the text."""
GUTTER = 8.0
GREY = Color(0.38, 0.38, 0.4)
RULE = Color(0.78, 0.78, 0.8)
_AIRY = ("zh", "ja", "ko")


@record
class Paper:
    """What setting any block needs: the page's size and inks, the book, and its line setter."""

    renderer: Renderer
    book: Book
    lines: Lines
    page: tuple[float, float]
    margins: Margins

    @cached_property
    def area(self) -> Box:
        ends, sides = self.margins
        top, side = max(MARGIN, ends + 1), max(MARGIN, sides + 1)
        return Box(0, 0, *self.page).inset(top, side, max(MARGIN + 3, ends + _FOOTER), side)

    @cached_property
    def clear_of_edges(self) -> Margins:
        area = self.area
        return Margins(self.page[1] - area.bottom - _FOOTER, area.x - 1)

    @cached_property
    def column(self) -> float:
        return (self.area.width - GUTTER) / 2

    @cached_property
    def low_ink(self) -> bool:
        return self.renderer.context.low_ink

    @cached_property
    def tint(self) -> Color:
        return WHITE if self.low_ink else self.book.color.washed()

    def body(self, size: float = 9.2) -> Style:
        return Style(size, 1.55 if self.renderer.lang.startswith(_AIRY) else 1.4)

    def fill(self, box: Box, color: Color, radius: float = 0) -> Ink:
        assets = self.renderer.assets
        return lambda: (Paint(color).ops(Outline("rectangle", box).path([radius]), box, assets), ())
