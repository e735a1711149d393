"""How fine the pictures on a face are, and how far they reach into its bleed."""

from collections.abc import Iterable
from typing import NamedTuple

from toolchain.render.geometry import Box, Matrix
from toolchain.render.pdf.assets import PlacedArt

_TOUCHING = 0.05


class FacePicture(NamedTuple):
    name: str
    """The name of its file."""
    dpi: float | None
    """At the size that it is printed. None for vectors."""
    bleed: float | None
    """The least that it reaches past an edge of the card that it touches, in millimetres.

    None if it touches no edge, and so needs no bleed.
    """
    is_inner: bool
    """Whether `dpi` is that of a picture inside an SVG."""


def face_pictures(placed: Iterable[tuple[PlacedArt, Matrix]], card: Box) -> list[FacePicture]:
    """One for each file. `placed` is in drawing order, each with its transform to the card."""
    dpis: dict[str, float | None] = {}
    reaches: dict[str, list[float]] = {}
    inner: dict[str, bool] = {}
    for (name, own, dpi, is_inner), matrix in placed:
        inner[name] = is_inner
        box = matrix.around(own)
        reach = [card.x - box.x, card.y - box.y, box.right - card.right, box.bottom - card.bottom]
        # A copy that covers the whole card hides any larger one that only fills the bleed.
        earlier = None if min(reach) > -_TOUCHING else dpis.get(name)
        dpis[name] = min(dpi, earlier) if dpi and earlier else dpi
        reaches[name] = list(map(max, reach, reaches.get(name, reach)))
    return [
        FacePicture(
            name,
            dpis[name],
            min((max(r, 0) for r in reach if r > -_TOUCHING), default=None),
            inner[name],
        )
        for name, reach in reaches.items()
    ]
