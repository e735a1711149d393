"""The marks that diagrams are made of."""

import math
from collections.abc import Sequence

from toolchain.publish.rulebook.model import Inline, Picture
from toolchain.render.art.paint import Paint
from toolchain.render.colors import INK, WHITE, Color
from toolchain.render.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    Point,
    centred,
    line_path,
    polygon_path,
    shift,
)
from toolchain.render.renderer import Face, Renderer
from toolchain.render.text.words import Font
from toolchain.render.typeset import Paragraph, TextFrame

COLUMN = 85.0
"""A diagram is no wider than a column, so that its text is legible on a phone too."""
GREY = Color(0.42, 0.42, 0.44)
BOLD = Font(weight=700)
_HEAD = 1.9


class Drawing:
    """Millimetres from any origin: the picture is cut to what has been drawn."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._ops: list[str] = []
        self._points: list[Point] = []

    def cover(self, box: Box) -> None:
        self._points += [(box.x, box.y), (box.right, box.bottom)]

    def add(self, ops: str, box: Box) -> None:
        self._ops.append(ops)
        self.cover(box)

    def paint(self, path: str, paint: Paint, box: Box) -> None:
        self.add(paint.ops(path, box, self._renderer.assets), box)

    def panel(self, box: Box, color: Color) -> None:
        paint = Paint(color.mixed(WHITE, 0.9), color.mixed(WHITE, 0.3))
        self.paint(Outline("rectangle", box).path([1.5]), paint, box)

    def text(self, paragraphs: Sequence[Paragraph], box: Box, size: float) -> None:
        frame = TextFrame(box, size, 4, "middle", 1.15)
        self.add(self._renderer.typesetter.fit(paragraphs, frame).ops, box)

    def line(self, points: Sequence[Point], color: Color = GREY, width: float = 0.35) -> None:
        paint = Paint(stroke=color, line_width=width, join="round")
        self.paint(line_path(points), paint, Box.around(points))

    def arrow(self, points: Sequence[Point], color: Color = GREY) -> None:
        (x1, y1), (x, y) = points[-2:]
        length = math.dist((x1, y1), (x, y)) or 1
        dx, dy = (x - x1) / length * _HEAD, (y - y1) / length * _HEAD
        self.line([*points[:-1], (x - dx / 2, y - dy / 2)], color)
        head = [(x, y), (x - dx - dy / 2, y - dy + dx / 2), (x - dx + dy / 2, y - dy - dx / 2)]
        self.paint(polygon_path(head), Paint(color), Box.around(head))

    def badge(self, number: int, centre: Point, color: Color, radius: float = 2.4) -> None:
        box = centred(centre, 2 * radius)
        self.paint(Outline("circle", box).path(), Paint(color), box)
        self.text([Paragraph(str(number), BOLD, WHITE, "center")], box, radius * 3.4)

    def card(self, face: Face, matrix: Matrix = IDENTITY) -> None:
        """With a hairline, so that a white card shows on white paper."""
        outline = face.outline
        path = outline.path([2.5 if outline.shape == "rectangle" else 0])
        edge = Paint(stroke=INK.mixed(WHITE, 0.4), line_width=0.2, join="round")
        assets = self._renderer.assets
        ground = Paint(WHITE).ops(path, outline.box, assets)
        ops = f"{ground}q {path}W n\n{face.ops}Q\n{edge.ops(path, outline.box, assets)}"
        self.add(matrix.wrap(ops), Box.around(map(matrix.apply, outline.corners)))

    def picture(self, description: str, scale: float = 1, caption: Inline = ()) -> Picture:
        box = Box.around(self._points).grown(0.4)
        ops = shift(-box.x, -box.y).wrap("".join(self._ops))
        face = Face(Outline("rectangle", Box(0, 0, box.width, box.height)), ops)
        return Picture(face, box.width * scale, description, caption)
