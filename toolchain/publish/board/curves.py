"""Lines as lists of points: smoothing them, walking along them and widening them."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from toolchain.render.geometry import Point, between


def smooth(points: Sequence[Point], closed: bool = False, steps: int = 10) -> list[Point]:
    """A Catmull-Rom curve through every point."""
    if len(points) < 3:
        return list(points)
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]

    def blend(values: Sequence[float], t: float) -> float:
        a, b, c, d = values
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    curve = []
    for index in range(len(padded) - 3):
        xs, ys = zip(*padded[index : index + 4], strict=True)
        curve += [(blend(xs, step / steps), blend(ys, step / steps)) for step in range(steps)]
    return [*curve, padded[-2]]


def walk(line: Sequence[Point], step: float) -> Iterator[Point]:
    """A point every `step` along the line, from its first."""
    yield line[0]
    ahead = step
    for start, end in pairwise(line):
        length = math.dist(start, end)
        while ahead <= length:
            yield between(start, end, ahead / length)
            ahead += step
        ahead -= length


def beside(line: Sequence[Point], distances: Sequence[float]) -> list[Point]:
    """Each point moved to the right of the line by its own distance."""
    moved = []
    for index, ((x, y), distance) in enumerate(zip(line, distances, strict=True)):
        (x1, y1), (x2, y2) = line[max(index - 1, 0)], line[min(index + 1, len(line) - 1)]
        part = distance / (math.hypot(x2 - x1, y2 - y1) or 1)
        moved.append((x - (y2 - y1) * part, y + (x2 - x1) * part))
    return moved


def crossings(outline: Sequence[Point], y: float) -> list[tuple[float, float]]:
    """The stretches of the level line at `y` that are inside a closed outline."""
    xs = sorted(
        x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]])
        if (y1 <= y) != (y2 <= y)
    )
    return list(zip(xs[::2], xs[1::2], strict=True))
