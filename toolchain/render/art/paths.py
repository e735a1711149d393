"""Reads SVG path data into PDF path operators."""

from functools import lru_cache

from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.geometry import IDENTITY, Matrix, Point, path_op
from toolchain.render.units import number

MAX_PATH = 200_000
_OPERATORS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "h"}


@lru_cache(maxsize=4096)
def _segments(data: str) -> list[tuple[str, tuple[Point, ...]]]:
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    if len(data) > MAX_PATH:
        raise DrawError(
            "bad-path",
            Message("a path may be {most:,} characters long", most=MAX_PATH),
            Message("make it SVG art"),
        )
    pen = RecordingPen()
    try:
        if data.lstrip()[:1] not in ("M", "m"):
            raise ValueError
        parse_path(data, pen)
    except (ValueError, IndexError, ArithmeticError, TypeError, AttributeError):
        raise DrawError(
            "bad-path",
            Message('"{data}" is not SVG path data', data=data[:40]),
            Message('write commands such as "M2 2 L9 9 Z"'),
        ) from None
    segments: list[tuple[str, tuple[Point, ...]]] = []
    here = start = (0.0, 0.0)
    for command, given in pen.value:
        points = tuple((number(x), number(y)) for x, y in given)
        if command == "qCurveTo":
            (x, y), end = points
            controls = [((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (here, end)]
            segments.append(("c", (*controls, end)))
        elif command in _OPERATORS:
            segments.append((_OPERATORS[command], points))
        here = points[-1] if points else start
        start = here if command == "moveTo" else start
    return segments


@lru_cache(maxsize=1024)  # An icon is drawn in many colours, and a frame in each language.
def path_ops(data: str, matrix: Matrix = IDENTITY) -> str:
    return "".join(path_op(op, *map(matrix.apply, points)) for op, points in _segments(data))
