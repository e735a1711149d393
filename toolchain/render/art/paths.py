"""Reads SVG path data into PDF path operators."""

from functools import lru_cache
from itertools import chain

from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.geometry import CURVE, IDENTITY, Matrix, Point
from toolchain.render.units import number

MAX_PATH = 200_000
_OPERATORS = {
    "moveTo": "%.3f %.3f m ",
    "lineTo": "%.3f %.3f l ",
    "curveTo": CURVE,
    "qCurveTo": CURVE,
    "closePath": "h ",
}


@lru_cache(maxsize=4096)
def _read(data: str) -> tuple[str, list[Point]]:
    """The operators, with a `%` in place of each number, and the points."""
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
    ops, points = [], list[Point]()
    here = start = (0.0, 0.0)
    for command, given in pen.value:
        if command == "qCurveTo":
            (x, y), end = given
            given = [*(((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (here, end)), end]
        ops.append(_OPERATORS.get(command, ""))
        points += given
        here = given[-1] if given else start
        start = here if command == "moveTo" else start
    number(max(chain(*points), key=abs, default=0))
    return "".join(ops), points


@lru_cache(maxsize=1024)  # An icon is drawn in many colours, and a frame in each language.
def path_ops(data: str, matrix: Matrix = IDENTITY) -> str:
    ops, points = _read(data)
    return ops % tuple(chain(*map(matrix.apply, points)))
