"""Draws faces, text and icons on a reportlab canvas.

Every position is in millimetres from the top left corner of the page. The canvas stays free for
reportlab's own drawing, links and bookmarks, but a page must be ended with `end_page`.
"""

import io
from collections.abc import Sequence

from toolchain.render.art.paint import Paint
from toolchain.render.colors import INK, Color
from toolchain.render.geometry import Box, Matrix, shift, turn
from toolchain.render.renderer import Face, Renderer
from toolchain.render.typeset import Paragraph, TextFrame, Typeset
from toolchain.render.units import POINT

Size = tuple[float, float]

_PDF_VERSION = (1, 7)
"""Transparency needs 1.4, the scaling preference 1.6 and the duplex preference 1.7."""
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


class Surface:
    """A PDF being drawn. Its bytes depend on nothing but what is drawn."""

    def __init__(self, renderer: Renderer, size: Size, title: str = "") -> None:
        # reportlab is slow to load, and checking a game draws faces without it.
        from toolchain.render.pdf.embed import BareCanvas, Embedder

        self.renderer = renderer
        self.canvas = BareCanvas(
            io.BytesIO(),
            invariant=True,
            pageCompression=False,
            lang=renderer.lang,
            pdfVersion=_PDF_VERSION,
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("cards")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self._embedder = Embedder(self.canvas, renderer.assets)
        self.resize(size)

    def prefer_sides(self, backs: str) -> None:
        """Presets the print dialogue: flipped on the `long` or `short` edge, or else one-sided."""
        self.canvas.setViewerPreference("Duplex", _DUPLEX.get(backs, "Simplex"))

    def resize(self, size: Size) -> None:
        """Sets the size of this page and of those that follow."""
        self.size = size
        self.canvas.setPageSize((size[0] / POINT, size[1] / POINT))
        self.to_points = Matrix(1 / POINT, 0, 0, -1 / POINT, 0, size[1] / POINT)
        """From the page's millimetres to reportlab's points."""

    def draw(self, ops: str) -> None:
        """Draws operators that the renderer, a `Paint` or a typesetter made."""
        self._embedder.draw(self.to_points.wrap(ops))

    def face(
        self, face: Face, x: float, y: float, scale: float = 1, angle: float = 0, bleed: float = 0
    ) -> None:
        """With its top left corner at (x, y), and then turned clockwise about its centre."""
        matrix = turn(angle).about(face.outline.centre).then(Matrix(scale, 0, 0, scale))
        self.draw(matrix.then(shift(x, y)).wrap(face.clipped(bleed)))

    def text(self, text: str | Sequence[Paragraph], frame: TextFrame) -> Typeset:
        """Fits markup into the frame. Raises `DrawError` if it cannot, or lacks a glyph."""
        paragraphs = [Paragraph(text)] if isinstance(text, str) else text
        typeset = self.renderer.typesetter.fit(paragraphs, frame)
        self.draw(typeset.ops)
        return typeset

    def icon(self, name: str, box: Box, color: Color = INK, second: Color | None = None) -> None:
        self.draw(self.renderer.icons.draw(name, box, color, second))

    def path(self, path: str, paint: Paint, box: Box | None = None) -> None:
        """`path` comes from `geometry` or `paths`. A gradient runs across `box`."""
        self.draw(paint.ops(path, box or Box(0, 0, *self.size), self.renderer.assets))

    def link(self, box: Box, target: str) -> None:
        """Makes the box lead to an address, or to `#` and the name of a canvas's bookmark."""
        box = self.to_points.around(box)
        area = box.x, box.y, box.right, box.bottom
        if target.startswith("#"):
            self._embedder.link(area, target[1:])
        else:
            self.canvas.linkURL(target, area)

    def end_page(self, trim: Box | None = None) -> None:
        """With `trim`, the page says where it is cut, and that the rest of it is bleed."""
        if trim:
            trim = self.to_points.around(trim)
        self._embedder.end_page(trim and (trim.x, trim.y, trim.right, trim.bottom))

    def finish(self) -> bytes:
        """The PDF. A page that has been drawn on is ended first."""
        return self._embedder.finish()
