"""Reads the options of `cards build` that are lengths. Each function is a click callback."""

import click

from toolchain.cli.terminal.usage import BadParameter
from toolchain.messages import Message
from toolchain.publish.options import Margins
from toolchain.render.faults import DrawError
from toolchain.render.geometry import MAX_BLEED
from toolchain.render.units import length, number

_MAX_OFFSET = 10
_MAX_MARGIN = 25


def bleed(_: click.Context, __: click.Parameter, written: str | None) -> float | None:
    try:
        return None if written is None else number(length(written), 0, MAX_BLEED)
    except DrawError:
        message = Message("give a length up to {most:g} mm, as in 3 or 0.125in", most=MAX_BLEED)
        raise BadParameter(message) from None


def offset(_: click.Context, __: click.Parameter, written: str) -> tuple[float, float]:
    try:
        parts = written.replace("，", ",").split(",")
        right, down = (number(length(part), -_MAX_OFFSET, _MAX_OFFSET) for part in parts)
    except (DrawError, ValueError):
        message = Message("give two lengths up to {most} mm, as in 1.5,-0.5", most=_MAX_OFFSET)
        raise BadParameter(message) from None
    return right, down


def margins(_: click.Context, __: click.Parameter, written: str | None) -> Margins | None:
    if written is None:
        return None
    try:
        parts = [number(length(p), 0, _MAX_MARGIN) for p in written.replace("，", ",").split(",")]
        ends, sides = parts * 2 if len(parts) == 1 else parts
    except (DrawError, ValueError):
        message = Message(
            "give a length up to {most} mm, or one for the top and bottom and one for the "
            "sides, as in 12.7,4",
            most=_MAX_MARGIN,
        )
        raise BadParameter(message) from None
    return Margins(ends, sides)


def thickness(_: click.Context, __: click.Parameter, written: str | None) -> float | None:
    try:
        return None if written is None else number(length(written), 0.05, 3)
    except DrawError:
        raise BadParameter(Message("give a length from 0.05 to 3 mm, as in 0.32")) from None
