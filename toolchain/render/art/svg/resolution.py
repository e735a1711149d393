"""Finds how coarse the PNGs and JPEGs inside an SVG are."""

import base64
import io
from xml.etree.ElementTree import Element

from PIL import Image, ImageChops

from toolchain.render.art.svg.document import Svg, inner_svg
from toolchain.render.art.svg.measures import box_of, fit, numbers, stretches
from toolchain.render.art.svg.shown import Shown, by_id, is_repeated, linked, shown
from toolchain.render.art.svg.styles import properties
from toolchain.render.geometry import Box, Matrix

_LARGEST_TEXTURE = 64
_GENTLE = 48
"""The most, out of 255, by which two neighbouring pixels of a shadow differ."""


def largest_pixel(svg: Svg) -> float:
    """The side of the largest pixel that shows, in the picture's own pixels. 0 if none does."""
    ids, largest = by_id(svg.root), 0.0
    pictures: dict[Element, _Picture] = {}
    for each in shown(svg):
        if each.element.tag != "image" or not each.matrix or "href" not in each.style:
            continue
        if each.element not in pictures:
            pictures[each.element] = _Picture(each.element, svg.name)
        picture = pictures[each.element]
        try:
            matrix = picture.placement(each).then(each.matrix)
        except (ValueError, ArithmeticError):
            continue
        side = picture.pixel * max(stretches(matrix))
        is_in_view = _is_in_view(each, matrix.around(picture.box), svg)
        if side > largest and is_in_view and _blur(each, ids) < side and picture.has_detail(each):
            largest = side
    return largest


class _Picture:
    """What an `<image>` holds, read once however often it is drawn."""

    def __init__(self, element: Element, name: str) -> None:
        self._image: Image.Image | None = None
        self._is_soft: dict[bool, bool] = {}
        if inner := inner_svg(element, name):
            self.box, self.pixel = Box(0, 0, inner.width, inner.height), largest_pixel(inner)
        else:
            data = base64.b64decode(element.attrib["href"].partition(",")[2])
            self._image = Image.open(io.BytesIO(data))
            self.box, self.pixel = Box(0, 0, *self._image.size), 1

    def placement(self, each: Shown) -> Matrix:
        box, ratio = box_of(each.style, each.view), self.box.width / self.box.height
        width = box.width or box.height * ratio or self.box.width
        return fit(self.box, Box(box.x, box.y, width, box.height or width / ratio), each.style)

    def has_detail(self, each: Shown) -> bool:
        """False for what is meant to be enlarged: a strip, a small tile or a soft shadow."""
        if not self._image:
            return True
        is_tile = any(p.element.tag == "pattern" and _tiles(p) for p in each.and_parents())
        if min(self._image.size) == 1 or (is_tile and max(self._image.size) <= _LARGEST_TEXTURE):
            return False
        is_mask = any(parent.element.tag == "mask" for parent in each.and_parents())
        if is_mask not in self._is_soft:
            self._is_soft[is_mask] = _is_soft(self._image, is_mask)
        return not self._is_soft[is_mask]


def _tiles(pattern: Shown) -> bool:
    """Whether its tile is much smaller than the picture. Inkscape also fills with one large one."""
    if not is_repeated(pattern.style) or not pattern.matrix:
        return False
    content = numbers(pattern.style.get("viewBox", ""))[2:3]
    is_absolute = pattern.style.get("patternUnits") == "userSpaceOnUse"
    width = content or (numbers(pattern.style.get("width", "")) if is_absolute else [])
    *_, root = pattern.and_parents()
    return not width or width[0] * stretches(pattern.matrix)[0] <= root.view[0] / 4


def _is_soft(image: Image.Image, is_mask: bool) -> bool:
    """Whether it only tints what is under it, and has no edge that enlarging could blur."""
    if not (is_mask or image.has_transparency_data):
        return False
    try:
        image = image.convert("RGBA")
    except (OSError, ValueError, SyntaxError):
        return False
    *colors, alpha = image.split()
    if is_mask:
        alpha = ImageChops.multiply(alpha, image.convert("L"))
    else:
        seen = alpha.point(lambda value: 255 * (value > _GENTLE))
        used = ([n for n, count in enumerate(band.histogram(seen)) if count] for band in colors)
        is_opaque = not any(alpha.histogram()[:255])
        if is_opaque or any(values and values[-1] - values[0] > _GENTLE for values in used):
            return False
    width, height = alpha.size
    corner = alpha.crop((0, 0, width - 1, height - 1))
    beside = (alpha.crop((1, 0, width, height - 1)), alpha.crop((0, 1, width - 1, height)))
    return not any(any(ImageChops.difference(corner, b).histogram()[_GENTLE:]) for b in beside)


def _is_in_view(each: Shown, box: Box, svg: Svg) -> bool:
    if any(parent.element.tag in ("pattern", "mask") for parent in each.and_parents()):
        return True
    return box.right > 0 and box.bottom > 0 and box.x < svg.width and box.y < svg.height


def _blur(each: Shown, ids: dict[str, Element]) -> float:
    """How far filters blur it, in the picture's own pixels."""
    most = 0.0
    for parent in each.and_parents():
        written = parent.style.get("filter", "")
        radius = numbers(written)[:1] if written.startswith("blur(") else []
        used = linked(written, ids)
        # A drop shadow blurs too, but ends by drawing the sharp picture on top.
        if used is not None and len(used) and used[-1].tag == "feGaussianBlur":
            radius = numbers(properties(used[-1]).get("stdDeviation", ""))
        if radius and parent.matrix:
            most = max(most, min(radius) * min(stretches(parent.matrix)))
    return most
