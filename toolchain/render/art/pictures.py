"""Places a designer's picture: SVG as vectors, and PNG, JPEG and WebP as pixels."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from toolchain.diagnostics import Span
from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.files import game_file, too_large
from toolchain.render.geometry import Box, Matrix, Outline, Point, fitted
from toolchain.render.pdf.assets import Assets, PlacedArt
from toolchain.source.files.folders import Folders

if TYPE_CHECKING:
    from toolchain.render.art.svg.document import Svg

T = TypeVar("T")
MAX_BYTES = 100_000_000
CENTRE = (0.5, 0.5)
_ART_PIXELS = 2400
"""The longer side of an SVG that must be drawn as pixels: 500 dpi on a tarot card."""


class Picture(NamedTuple):
    name: str
    ops: str
    """Draws it in the unit square, with y running up."""
    width: float
    height: float
    pixels: float | None
    """Across its width. None for vectors."""
    is_inner: bool = False
    """Whether `pixels` are those of a picture inside an SVG, as if that were as wide."""


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def load_art(folders: Folders, name: str | Path, span: Span | None, assets: Assets) -> Picture:
    """`name` is a field's checked `Path`, or a path as it is written in a layout at `span`."""
    path = name if isinstance(name, Path) else game_file(folders.start_of(name, span), name)

    def load(data: bytes) -> Picture:
        if is_svg(path):
            from toolchain.render.art.svg.document import read_svg

            return svg_picture(read_svg(data, path, folders.holding(path)), assets, _ART_PIXELS)
        from toolchain.render.art.bitmap import image_object

        stream, upright, width, height = image_object(data, path.name)
        return Picture(path.name, upright.wrap(assets.add(stream, data)), width, height, width)

    return read_once(path, "art", load, assets)


def svg_picture(svg: "Svg", assets: Assets, longest_side: int) -> Picture:
    from toolchain.render.art.svg.convert import convert_svg

    ops, pixels = convert_svg(svg, assets, longest_side)
    if svg.root.find(".//image") is not None:
        from toolchain.render.art.svg.resolution import largest_pixel

        if (side := largest_pixel(svg)) and (not pixels or svg.width / side < pixels):
            return Picture(svg.name, ops, svg.width, svg.height, svg.width / side, True)
    return Picture(svg.name, ops, svg.width, svg.height, pixels)


def read_once(path: Path, purpose: str, make: Callable[[bytes], T], assets: Assets) -> T:
    """What `make` gives for the file. A fault is kept too, and not met anew for every card."""

    def attempt() -> T | DrawError:
        try:
            return make(path.read_bytes())
        except DrawError as error:
            return error

    try:
        status = path.stat()
        if status.st_size > MAX_BYTES:
            raise too_large(path.name, MAX_BYTES)
        made = assets.once((path, purpose, status.st_mtime_ns, status.st_size), attempt)
    except OSError as error:
        message = Message("{name} cannot be read: {reason}", name=path.name, reason=error.strerror)
        raise DrawError("bad-art", message) from None
    if isinstance(made, DrawError):
        raise made.with_traceback(None)
    return made


def draw_art(picture: Picture, box: Box, fit: str, assets: Assets, focus: Point = CENTRE) -> str:
    """A picture that covers the box has its `focus` as near the box's centre as it can."""
    at = fitted(picture.width, picture.height, box, fit)
    if fit == "cover" and focus != CENTRE:
        x, y = box.centre
        at = at._replace(
            x=min(box.x, max(box.right - at.width, x - focus[0] * at.width)),
            y=min(box.y, max(box.bottom - at.height, y - focus[1] * at.height)),
        )
    ops = Matrix(at.width, 0, 0, -at.height, at.x, at.bottom).wrap(picture.ops)
    if fit == "cover":
        ops = f"q {Outline('rectangle', box).path()}W n\n{ops}Q\n"
    widest = max(at.width, at.height * picture.width / picture.height)
    dpi = picture.pixels and picture.pixels / widest * 25.4
    seen = box if fit == "cover" else at
    assets.placed[ops] = PlacedArt(picture.name, seen, dpi, picture.is_inner)
    return ops
