"""The page's measures and inks, which every part of the layout shares."""

from dataclasses import dataclass

from toolchain.publish.rulebook.model import Book
from toolchain.publish.rulebook.paper.lines import Lines, Style
from toolchain.render.art.paint import Paint
from toolchain.render.colors import WHITE, Color
from toolchain.render.geometry import Box, Outline
from toolchain.render.renderer import Renderer

MARGIN = 16.0
GUTTER = 8.0
GREY = Color(0.38, 0.38, 0.4)
RULE = Color(0.78, 0.78, 0.8)
_AIRY = ("zh", "ja", "ko")


@dataclass(frozen=True)
class Paper:
    """What setting any block needs: the page's size and inks, the book, and its line setter."""

    renderer: Renderer
    book: Book
    lines: Lines
    page: tuple[float, float]

    @property
    def area(self) -> Box:
        return Box(0, 0, *self.page).inset(MARGIN, MARGIN, MARGIN + 3, MARGIN)

    @property
    def column(self) -> float:
        return (self.area.width - GUTTER) / 2

    @property
    def low_ink(self) -> bool:
        return self.renderer.context.low_ink

    @property
    def tint(self) -> Color:
        return WHITE if self.low_ink else self.book.color.mixed(WHITE, 0.92)

    def body(self, size: float = 9.2) -> Style:
        return Style(size, 1.55 if self.renderer.lang.startswith(_AIRY) else 1.4)

    def fill(self, box: Box, color: Color, radius: float = 0) -> str:
        return Paint(color).ops(Outline("rectangle", box).path([radius]), box, self.renderer.assets)
