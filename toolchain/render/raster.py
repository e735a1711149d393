"""Pictures of faces. They are rasterised from the PDF drawing, so they cannot differ from it."""

import ctypes
import math
import threading
from collections.abc import Iterable
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image, ImageDraw

from toolchain.render.geometry import Box, Matrix, Outline
from toolchain.render.png import encode_png, png_of_rows
from toolchain.render.renderer import Face, Renderer
from toolchain.render.surface import Size, Surface
from toolchain.render.units import POINT

_PDFIUM = threading.Lock()
"""PDFium may not be entered by two threads at once."""
_SMOOTHING = 4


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
        self._memory = threading.local()
        with _PDFIUM:
            self.document = pdfium.PdfDocument(pdf)

    def __enter__(self) -> "Pictures":
        return self

    def __exit__(self, *_: object) -> None:
        with _PDFIUM:
            self.document.close()

    def page(self, index: int, pixels: tuple[int, int]) -> Image.Image:
        """The whole page, on white, stretched to exactly that many pixels."""
        rows = self._rows(index, pixels)
        return Image.frombytes(
            "RGB", pixels, rows[1:].tobytes() + b"\0", "raw", "RGB", 3 * pixels[0] + 1
        )

    def png(self, index: int, frame: Frame, dpi: float) -> bytes:
        if frame.cut:
            return encode_png(self.face(index, frame), dpi)
        return png_of_rows(self._rows(index, frame.pixels), frame.pixels, "RGB", dpi)

    def _rows(self, index: int, pixels: tuple[int, int]) -> memoryview:
        """The pixels as a PNG's rows, in memory that this thread's next page reuses."""
        width, height = pixels
        stride, raw = 3 * width + 1, pdfium.raw
        if len(getattr(self._memory, "rows", b"")) != stride * height + 1:
            self._memory.rows = bytearray(stride * height + 1)
        rows = self._memory.rows
        first = (ctypes.c_ubyte * (stride * height)).from_buffer(rows, 1)
        with _PDFIUM:
            page = self.document[index]
            bitmap = raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_BGR, first, stride)
            ctypes.memset(first, 255, len(first))
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, raw.FPDF_REVERSE_BYTE_ORDER)
            raw.FPDFBitmap_Destroy(bitmap)
            page.close()
        rows[::stride] = bytes(height + 1)
        return memoryview(rows)[:-1]

    def characters(self, index: int) -> list[tuple[str, Box]]:
        """Each visible character of a page, and its box in points from the page's top left."""
        found = []
        with _PDFIUM:
            page = self.document[index]
            text, height = page.get_textpage(), page.get_height()
            for at in range(text.count_chars()):
                character = chr(pdfium.raw.FPDFText_GetUnicode(text, at))
                left, bottom, right, top = text.get_charbox(at)
                if not character.isspace():
                    found.append((character, Box(left, height - top, right - left, top - bottom)))
            page.close()
        return found

    def face(self, index: int, frame: Frame) -> Image.Image:
        image = self.page(index, frame.pixels)
        if frame.cut:
            image.putalpha(_mask(frame, frame.cut))
        return image


def _mask(frame: Frame, cut: Outline) -> Image.Image:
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
