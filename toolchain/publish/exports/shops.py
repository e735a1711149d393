"""The cards that print shops sell, and how a face is fitted to one."""

from typing import NamedTuple

from toolchain.render.geometry import HEIGHT_OF_TRIANGLE, Box, Matrix, Outline

PIXEL = 25.4 / 300
"""Shops give their sizes in pixels at 300 dpi."""
_TOLERANCE = 1.5
"""A face may differ from a shop's card by this many millimetres each way."""


class Product(NamedTuple):
    """A size of card, standing upright. Its measures are in pixels."""

    name: str
    cut: tuple[float, float]
    pixels: tuple[int, int]
    """The size of its picture, bleed included."""
    safe: float
    """How far inside the cut text must stay."""
    shape: str = "rectangle"


def _sold(bleed: float, **cuts: tuple[int, int]) -> list[Product]:
    """Rectangles whose safe zone is as far inside the cut as their bleed is outside it."""
    more = round(2 * bleed)
    return [
        Product(name.replace("_", " "), cut, (cut[0] + more, cut[1] + more), bleed)
        for name, cut in cuts.items()
    ]


_AT_BOTH = {
    "poker": (750, 1050),
    "bridge": (675, 1050),
    "tarot": (825, 1425),
    "mini": (525, 750),
    "micro": (375, 525),
    "domino": (525, 1050),
    "business": (600, 1050),
    "square": (1050, 1050),
}
SHOPS = {
    "gamecrafter": [
        *_sold(37.5, **_AT_BOTH),
        *_sold(37.5, small_square=(750, 750), euro_square=(825, 825), jumbo=(1050, 1650)),
        Product("hex", (1125, 1125 * HEIGHT_OF_TRIANGLE), (1200, 1050), 37.5, "hexagon"),
        Product("circle", (1050, 1050), (1125, 1125), 37.5, "circle"),
    ],
    "makeplayingcards": [
        Product("63 x 88 mm", (744, 1038), (816, 1110), 30),
        *_sold(36, **_AT_BOTH),
    ],
}


class Fit(NamedTuple):
    """A face on a page that has bleed around it. Its measures are in millimetres."""

    page: tuple[float, float]
    trim: Outline
    """Where it is cut, on the page."""
    matrix: Matrix
    """From the face to the page."""
    scale: float = 1
    product: Product | None = None

    @property
    def bleed(self) -> float:
        return min(self.trim.box.x, self.trim.box.y)

    @property
    def safe_zone(self) -> Outline | None:
        return self.product and self.trim.grown(-self.product.safe * PIXEL)


def product_for(shop: str, outline: Outline) -> Product | None:
    """The shop's card that is nearest to the outline, if any is near enough."""
    upright = min(outline, outline.turned()).box

    def difference(product: Product) -> float:
        width, height = product.cut
        return max(abs(width * PIXEL - upright.width), abs(height * PIXEL - upright.height))

    alike = (each for each in SHOPS[shop] if each.shape == outline.shape)
    return min((p for p in alike if difference(p) <= _TOLERANCE), key=difference, default=None)


def fit_of(
    outline: Outline, cut: Outline, product: Product | None, bleed: float, is_back: bool = False
) -> Fit:
    """The face turned to stand as `cut`, and scaled to cover the product, or else given `bleed`.

    A back turns the other way from its front, so that the two have their tops together.
    """
    width, height = cut.box[2:]
    if product:
        page = (product.pixels[0] * PIXEL, product.pixels[1] * PIXEL)
        across, down = (side * PIXEL for side in product.cut)
        trim = Box((page[0] - across) / 2, (page[1] - down) / 2, across, down)
    else:
        whole = cut.grown(bleed).box
        page, trim = (whole.width, whole.height), Box(-whole.x, -whole.y, width, height)
    scale = max(trim.width / width, trim.height / height)
    way = 0 if cut == outline else -1 if is_back else 1
    standing = Matrix(0, way * scale, -way * scale, 0) if way else Matrix(scale, 0, 0, scale)
    x, y = outline.box.centre
    matrix = Matrix(x=-x, y=-y).then(standing).then(Matrix(1, 0, 0, 1, *trim.centre))
    return Fit(page, Outline(outline.shape, trim), matrix, scale, product)
