"""Draws a colour font's glyphs as pictures, since a PDF's own fonts have one colour."""

import io
import math

import uharfbuzz as hb
from PIL import Image

from toolchain.render.art.bitmap import image_object
from toolchain.render.colors import Color
from toolchain.render.geometry import Matrix
from toolchain.render.pdf.assets import Assets
from toolchain.render.text.shaping import ColorGlyph
from toolchain.render.text.typeface import Typeface

_PIXELS_AN_EM = 400
"""600 dpi for type of 48 points."""


def color_glyph_ops(picture: ColorGlyph, color: Color, assets: Assets) -> str:
    """In ems from the pen, with y running up. `color` is for parts that take the text's colour."""
    typeface, (id, x, y) = picture
    ops = assets.once((typeface, id, color), lambda: _drawn(typeface, id, color, assets))
    return Matrix(c=typeface.slant, x=x / 1000, y=y / 1000).wrap(ops)


def _drawn(typeface: Typeface, glyph: int, color: Color, assets: Assets) -> str:
    if not (extents := typeface.font.get_glyph_extents(glyph)) or not extents.width:
        return ""
    if png := typeface.font.get_glyph_color_png(glyph).data:
        left, top, width, height = (each / 1000 for each in extents)
        place = Matrix(width, 0, 0, -height, left, top + height)
    else:
        png, place = _painted(typeface, glyph, extents, color)
    return place.wrap(assets.add(image_object(png, typeface.path.name)[0], png))


def _painted(
    typeface: Typeface, glyph: int, extents: hb.GlyphExtents, color: Color
) -> tuple[bytes, Matrix]:
    """A PNG of the glyph's layers and gradients, and the transform that puts it in place."""
    longest = max(abs(extents.width), abs(extents.height))
    scale = _PIXELS_AN_EM / max(1000, math.ceil(longest / 4))
    painter = hb.RasterPaint()
    painter.transform = (scale, 0, 0, scale, 0, 0)
    painter.foreground = hb.Color(*(round(255 * part) for part in color[:3]), 255)
    painter.set_glyph_extents(extents)
    painter.paint_glyph(typeface.font, glyph)
    raster = painter.render()
    left, bottom, width, height, stride = raster.extents
    image = Image.frombytes("RGBA", (width, height), raster.buffer, "raw", "BGRa", stride, -1)
    image.save(png := io.BytesIO(), "PNG", compress_level=1)
    pixel = 1 / (1000 * scale)
    return png.getvalue(), Matrix(width * pixel, 0, 0, height * pixel, left * pixel, bottom * pixel)
