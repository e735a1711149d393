"""Chooses the converter for an SVG, and gives the result as a picture."""

from toolchain.render.art.svg.cairo import cairo_pdf, has_cairo, is_plain
from toolchain.render.art.svg.document import Svg
from toolchain.render.pdf.assets import Assets
from toolchain.render.pdf.pages import page_as_form


def convert_svg(svg: Svg, assets: Assets, longest_side: int) -> tuple[str, int | None]:
    """Operators that draw it in the unit square, and its width in pixels if it is not vectors.

    It is named by its source, so that a card counts as the same with either converter.
    """
    if is_plain(svg) and has_cairo():
        return assets.add(page_as_form(cairo_pdf(svg), may_blend=False), svg.source()), None
    from toolchain.render.art.svg.features import for_resvg
    from toolchain.render.art.svg.resvg import needs_pixels, resvg_pdf, resvg_png

    source, svg = svg.source(), for_resvg(svg)
    fonts: list[bytes] = []
    if svg.root.find(".//text") is not None:
        from toolchain.render.art.svg.lettering import with_fonts

        svg, fonts = with_fonts(svg, assets.fonts)
    identity = b"".join([source, *fonts])
    if not needs_pixels(svg):
        return assets.add(page_as_form(resvg_pdf(svg, fonts)), identity), None
    from toolchain.render.art.bitmap import image_object

    stream, _, width, _ = image_object(resvg_png(svg, fonts, longest_side), svg.name)
    return assets.add(stream, b"%d %b" % (width, identity)), width
