"""Lengths and numbers as a layout writes them. The renderer works in millimetres."""

import re
from functools import lru_cache
from typing import Any

from toolchain.messages import Message
from toolchain.render.faults import DrawError

POINT = 25.4 / 72
"""One typographic point, in millimetres."""
LARGEST = 100_000
MAX_TEXT = 20_000
"""Characters in one paragraph."""

_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, "pt": POINT}
_NUMBER = r"(\d+(?:\.\d*)?|\.\d+)(mm|cm|in|pt|%|)"
_SUM = re.compile(rf"[+-]?{_NUMBER}(?:[+-]{{1,2}}{_NUMBER})*")
_TERM = re.compile(rf"([+-]*){_NUMBER}")


def number(value: Any, least: float = -LARGEST, most: float = LARGEST) -> float:
    """Whatever `float` accepts, within a range. Raises `DrawError` for anything else."""
    try:
        result = float(value)
    except (TypeError, ValueError, OverflowError):
        message = Message('"{value}" is not a number', value=value)
        fix = Message("write it in digits alone, as in 2 or 0.5")
        raise DrawError("bad-number", message, fix) from None
    if not least <= result <= most:
        raise DrawError(
            "bad-number",
            Message("{value} is out of range", value=value),
            Message("use a number from {least:g} to {most:g}", least=least, most=most),
        )
    return result


def fraction(value: object) -> float:
    """From 0 to 1, for `0.5` or `50%`."""
    if isinstance(value, str) and value.endswith("%"):
        return number(value[:-1], 0, 100) / 100
    return number(value, 0, 1)


def length(value: object, whole: float = 0.0) -> float:
    """Millimetres for `3`, `0.5in` or `100% - 4mm`, where `whole` is 100%."""
    return _written_length(value, whole) if isinstance(value, str) else number(value)


@lru_cache(maxsize=4096)
def _written_length(value: str, whole: float) -> float:
    written = re.sub(r"\s*([+-]|mm|cm|in|pt|%)\s*", r"\1", value.strip())
    if not _SUM.fullmatch(written):
        raise DrawError(
            "bad-length",
            Message('"{value}" is not a length', value=value),
            Message("write millimetres (3), a unit (2cm, 0.5in, 6pt), or a sum (100% - 4mm)"),
        )
    return number(
        sum(
            (-1) ** signs.count("-") * float(digits) * _UNITS.get(unit, whole / 100)
            for signs, digits, unit in _TERM.findall(written)
        )
    )


def points(value: object) -> float:
    """A font size in points, which is what a bare number means there."""
    has_unit = isinstance(value, str) and value[-1:].isalpha()
    return number(length(value) / POINT if has_unit else value, 1, 1000)


def several(value: object, count: int) -> tuple[object, ...]:
    """`count` values from a list of that many, or from one value or a pair that repeats."""
    values = value if isinstance(value, tuple) else (value,)
    if len(values) not in (1, 2, count):
        raise DrawError(
            "bad-value",
            Message("this needs {count} values, not {given}", count=count, given=len(values)),
        )
    return (values * count)[:count]


def pair(value: object, width: float, height: float) -> tuple[float, float]:
    x, y = several(value, 2)
    return length(x, width), length(y, height)
