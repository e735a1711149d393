"""Pictures of faces. They are rasterised from the PDF drawing, so they cannot differ from it."""

import ctypes
import io
import math
import threading
from collections.abc import Iterable
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from toolchain.render.geometry import Matrix, Outline
from toolchain.render.png import encode_png, png_of_rows
from toolchain.render.renderer import Face, Renderer
from toolchain.render.surface import Size, Surface
from toolchain.render.units import POINT

_PDFIUM = threading.Lock()
"""PDFium may not be entered by two threads at once."""
_SMOOTHING = 4
_OWN = threading.local()
"""Each thread reuses its memory, which is quicker than getting more from the system."""
_MOST_KEPT = 24 << 20
"""The bytes that a thread holds on to for the next PDF."""


class Frame(NamedTuple):
    """How a face sits in its picture."""

    pixels: tuple[int, int]
    matrix: Matrix
    """From the face's millimetres to pixels."""
    cut: Outline | None = None
    """The picture is transparent outside it."""


def frame_for(outline: Outline, dpi: float, bleed: float = 0) -> Frame:
    """The face fills a whole number of pixels exactly."""
    cut = outline.grown(bleed)
    box = cut.box
    width, height = (max(1, round(side / 25.4 * dpi)) for side in box[2:])
    across, down = width / box.width, height / box.height
    matrix = Matrix(across, 0, 0, down, -box.x * across, -box.y * down)
    return Frame((width, height), matrix, None if outline.shape == "rectangle" else cut)


def picture_pdf(renderer: Renderer, faces: Iterable[tuple[Face, Frame]]) -> bytes:
    """A page for each face, a point to a pixel."""
    surface = Surface(renderer, (1, 1))
    for face, frame in faces:
        size: Size = (frame.pixels[0] * POINT, frame.pixels[1] * POINT)
        surface.resize(size)
        surface.draw(frame.matrix.then(Matrix(POINT, 0, 0, POINT)).wrap(face.ops or "n\n"))
        surface.end_page()
    return surface.finish()


class Pictures:
    """Rasterises the pages of a PDF."""

    def __init__(self, pdf: bytes) -> None:
        with _PDFIUM:
            self.document = pdfium.PdfDocument(pdf)

    def __enter__(self) -> "Pictures":
        return self

    def __exit__(self, *_: object) -> None:
        with _PDFIUM:
            self.document.close()
        if len(getattr(_OWN, "memory", b"")) > _MOST_KEPT:
            del _OWN.memory

    def png(self, index: int, frame: Frame, dpi: float) -> bytes:
        if frame.cut:
            return encode_png(self.face(index, frame), dpi)
        # PDFium draws straight into a PNG's rows, each of which starts with a 0.
        stride, height = 3 * frame.pixels[0] + 1, frame.pixels[1]
        rows = self._memory(stride * height + 1)
        self._draw(index, frame.pixels, rows[1:], pdfium.raw.FPDFBitmap_BGR)
        rows[::stride] = bytes(height + 1)
        return png_of_rows(rows[:-1], frame.pixels, "RGB", dpi)

    def jpeg(self, index: int, frame: Frame) -> bytes:
        """For a web page. WebP would be a quarter smaller, and ten times as slow."""
        self._page(index, frame.pixels).save(encoded := io.BytesIO(), "JPEG", quality=80)
        return encoded.getvalue()

    def face(self, index: int, frame: Frame) -> Image.Image:
        image = self._page(index, frame.pixels).convert("RGB")
        if frame.cut:
            image.putalpha(_mask(frame, frame.cut))
        return image

    def _page(self, index: int, pixels: tuple[int, int]) -> Image.Image:
        """The image lasts until this thread draws another."""
        rows = self._memory(4 * math.prod(pixels))
        self._draw(index, pixels, rows, pdfium.raw.FPDFBitmap_BGRx)
        return Image.frombuffer("RGBX", pixels, _OWN.memory, "raw", "RGBX", 0, 1)

    def _memory(self, size: int) -> memoryview:
        if len(getattr(_OWN, "memory", b"")) < size:
            _OWN.memory = bytearray(size)
        return memoryview(_OWN.memory)[:size]

    def _draw(self, index: int, pixels: tuple[int, int], rows: memoryview, format: int) -> None:
        """Fills `rows` with the whole page, on white, stretched to exactly that many pixels."""
        raw, first = pdfium.raw, (ctypes.c_ubyte * len(rows)).from_buffer(rows)
        ctypes.memset(first, 255, len(rows))
        with _PDFIUM:
            page = self.document[index]
            bitmap = raw.FPDFBitmap_CreateEx(*pixels, format, first, len(rows) // pixels[1])
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, raw.FPDF_REVERSE_BYTE_ORDER)
            raw.FPDFBitmap_Destroy(bitmap)
            page.close()


def _mask(frame: Frame, cut: Outline) -> Image.Image:
    from PIL import ImageDraw  # It loads FreeType, and most decks have only rectangles.

    smoothing = max(1, min(_SMOOTHING, int(8000 / math.sqrt(math.prod(frame.pixels)))))
    mask = Image.new("L", (frame.pixels[0] * smoothing, frame.pixels[1] * smoothing))
    if cut.shape == "circle":
        ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    else:
        matrix = frame.matrix.then(Matrix(smoothing, 0, 0, smoothing, -0.5, -0.5))
        ImageDraw.Draw(mask).polygon([matrix.apply(corner) for corner in cut.corners], 255)
    return mask.reduce(smoothing)


def face_png(renderer: Renderer, face: Face, dpi: float = 150) -> bytes:
    """Transparent outside a triangle, hexagon or circle."""
    frame = frame_for(face.outline, dpi)
    with Pictures(picture_pdf(renderer, [(face, frame)])) as pictures:
        return pictures.png(0, frame, dpi)
