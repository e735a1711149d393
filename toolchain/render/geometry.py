"""Boxes, transforms and the outlines of cards. Millimetres, with y running down."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

Point = tuple[float, float]

MAX_BLEED = 5.0
"""How far backgrounds reach past the cut."""
HEIGHT_OF_TRIANGLE = math.sqrt(3) / 2
_ARC = 0.5523  # A quarter circle's control points, as a part of its radius.
_CIRCLE_SIDES = 48
CURVE = "%.3f " * 6 + "c "
_CORNERS: dict[str, list[Point]] = {
    "triangle": [(1, 1), (0, 1), (0.5, 0)],
    "hexagon": [(0.75, 1), (0.25, 1), (0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5)],
    "rectangle": [(1, 1), (0, 1), (0, 0), (1, 0)],
}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, top: float, right: float, bottom: float, left: float) -> "Box":
        return Box(
            self.x + left, self.y + top, self.width - left - right, self.height - top - bottom
        )

    def grown(self, by: float) -> "Box":
        """With every side moved out by `by`, or in if it is negative."""
        return self.inset(-by, -by, -by, -by)

    @staticmethod
    def around(points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def centred(centre: Point, width: float, height: float | None = None) -> Box:
    """The box with that centre. Without a height it is a square."""
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


class Matrix(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    x: float = 0
    y: float = 0

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y

    def then(self, outer: "Matrix") -> "Matrix":
        a, b, c, d, x, y = outer
        own_a, own_b, own_c, own_d, own_x, own_y = self
        return Matrix(
            a * own_a + c * own_b,
            b * own_a + d * own_b,
            a * own_c + c * own_d,
            b * own_c + d * own_d,
            a * own_x + c * own_y + x,
            b * own_x + d * own_y + y,
        )

    def around(self, box: Box) -> Box:
        """The upright box that holds `box` once it is transformed."""
        return Box.around(map(self.apply, box_corners(box)))

    def about(self, centre: Point) -> "Matrix":
        return shift(-centre[0], -centre[1]).then(self).then(shift(*centre))

    @property
    def ops(self) -> str:
        return _matrix_ops(self)

    def wrap(self, ops: str) -> str:
        return ops if not ops or self == IDENTITY else f"q {_matrix_ops(self)}\n{ops}Q\n"


IDENTITY = Matrix()


@lru_cache(maxsize=1024)
def _matrix_ops(matrix: Matrix) -> str:
    return f"{' '.join(map(_trimmed, matrix))} cm"


@lru_cache(maxsize=1024)
def _trimmed(value: float) -> str:
    return f"{round(value, 6) + 0:f}".rstrip("0").rstrip(".")


def shift(x: float, y: float) -> Matrix:
    return Matrix(1, 0, 0, 1, x, y)


def turn(degrees: float) -> Matrix:
    """Clockwise, as the page is seen."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Matrix(cos, sin, -sin, cos)


def fitted(width: float, height: float, box: Box, fit: str = "contain") -> Box:
    """Where a picture of that size lands in `box`: contain, cover or stretch."""
    if fit == "stretch":
        return box
    scale = (max if fit == "cover" else min)(box.width / width, box.height / height)
    return centred(box.centre, width * scale, height * scale)


def fitting(width: float, height: float, box: Box) -> Matrix:
    """Makes a drawing of that size as large as fits, in the middle of `box`."""
    place = fitted(width, height, box)
    return Matrix(place.width / width, 0, 0, place.width / width, place.x, place.y)


def line_path(points: Sequence[Point]) -> str:
    return ("%.3f %.3f m " + "%.3f %.3f l " * (len(points) - 1)) % tuple(chain(*points))


def between(start: Point, end: Point, part: float, aside: float = 0) -> Point:
    """`part` of the way along, and `aside` times the distance to the right of the way."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return start[0] + dx * part - dy * aside, start[1] + dy * part + dx * aside


def polygon_path(corners: Sequence[Point], radii: Sequence[float] = (0,)) -> str:
    """A closed path. Each corner's curve starts its radius away from the corner."""
    if not any(radii):
        return line_path(corners) + "h "
    points: list[float] = []
    for index, corner in enumerate(corners):
        radius = radii[index % len(radii)]
        start, end = [
            between(corner, other, min(0.5, radius / (math.dist(corner, other) or 1)))
            for other in (corners[index - 1], corners[(index + 1) % len(corners)])
        ]
        points += start + between(start, corner, _ARC) + between(end, corner, _ARC) + end
    curves = f"%.3f %.3f l {CURVE}" * len(corners)
    return f"{curves.replace('l', 'm', 1)}h " % tuple(points)


def box_corners(box: Box) -> tuple[Point, ...]:
    """Clockwise from the top left."""
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def ring(box: Box, radii: Sequence[float]) -> tuple[Point, ...]:
    """Points at even turns about the box's centre, from the top, at parts of its half size."""
    x, y = box.centre
    step = 2 * math.pi / len(radii)
    return tuple(
        (x + r * box.width / 2 * math.sin(i * step), y - r * box.height / 2 * math.cos(i * step))
        for i, r in enumerate(radii)
    )


class Outline(NamedTuple):
    """A rectangle, circle, triangle (point up) or hexagon (flat top) that fills `box`."""

    shape: str
    box: Box

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise, starting so that the first edge is the bottom one."""
        return _corners(self)

    @property
    def edges(self) -> list[tuple[Point, Point]]:
        corners = self.corners
        return list(zip(corners, corners[1:] + corners[:1], strict=True))

    @property
    def centre(self) -> Point:
        x, y = self.box.centre
        return x, y + (self.box.height / 6 if self.shape == "triangle" else 0)

    def grown(self, by: float) -> "Outline":
        """With every edge moved out by `by`, or in if it is negative."""
        slant = by / HEIGHT_OF_TRIANGLE
        top, side = {"triangle": (2 * by, 1.5 * slant), "hexagon": (by, slant)}.get(
            self.shape, (by, by)
        )
        return Outline(self.shape, self.box.inset(-top, -side, -by, -side))

    def turned(self) -> "Outline":
        """A rectangle with its width and height swapped. Other shapes stand only one way."""
        if self.shape != "rectangle":
            return self
        return Outline(self.shape, self.box._replace(width=self.box.height, height=self.box.width))

    def onto(self, other: "Outline") -> Matrix:
        """Lays this on `other`, which is the same or `turned`. A wide one turns clockwise."""
        if self == other:
            return IDENTITY
        width, height = self.box[2:]
        return Matrix(0, 1, -1, 0, height, 0) if width > height else Matrix(0, -1, 1, 0, 0, width)

    def path(self, radii: Sequence[float] = (0,)) -> str:
        return _path(self, tuple(radii))

    def span(self, top: float, bottom: float) -> tuple[float, float]:
        """The left and right of what is inside the outline all the way from `top` to `bottom`."""
        left, right = -math.inf, math.inf
        for y in (top, bottom):
            crossings = [
                x1 + (x2 - x1) * (y - y1) / (y2 - y1)
                for (x1, y1), (x2, y2) in self.edges
                if y1 != y2 and min(y1, y2) - 1e-6 <= y <= max(y1, y2) + 1e-6
            ]
            if not crossings:
                return 0, 0
            left, right = max(left, min(crossings)), min(right, max(crossings))
        return left, right

    def contains(self, point: Point) -> bool:
        (x, y), box = point, self.box
        if self.shape == "rectangle":
            return 0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height
        left, right = self.span(y, y)
        return left < right and left <= x <= right


@lru_cache(maxsize=4096)
def _path(outline: Outline, radii: tuple[float, ...]) -> str:
    if outline.shape == "circle":
        return polygon_path(box_corners(outline.box), [math.inf])
    corners = box_corners(outline.box) if outline.shape == "rectangle" else outline.corners
    return polygon_path(corners, radii)


@lru_cache(maxsize=1024)
def _corners(outline: Outline) -> tuple[Point, ...]:
    x, y, width, height = outline.box
    if outline.shape == "circle":
        return ring(outline.box, [1] * _CIRCLE_SIDES)
    return tuple(
        (x + width * across, y + height * down) for across, down in _CORNERS[outline.shape]
    )
