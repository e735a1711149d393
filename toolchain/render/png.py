"""Writes a PNG. Pillow's writer takes 14 ms for a card; this takes 2, for a file no larger."""

import struct
import zlib

from PIL import Image

from toolchain.render.pdf.deflate import deflate

_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_INCHES_IN_A_METRE = 1000 / 25.4


def encode_png(image: Image.Image, dpi: float) -> bytes:
    """`image` is RGB or RGBA."""
    padded = image.tobytes("raw", image.mode, image.width * len(image.mode) + 1)
    return png_of_rows(b"\0" + memoryview(padded)[:-1], image.size, image.mode, dpi)


def png_of_rows(rows: bytes | memoryview, size: tuple[int, int], mode: str, dpi: float) -> bytes:
    """Each row of pixels has a 0 before it, for "no filter"."""
    density = round(dpi * _INCHES_IN_A_METRE)
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", *size, 8, _COLOR_TYPES[mode]),
        b"pHYs" + struct.pack(">IIB", density, density, 1),
        b"IDAT" + deflate(rows),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
