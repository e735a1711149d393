"""Colours as a layout writes them: `#b03a2e`, `crimson tint 80%`, `gold mix ink 30%`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from toolchain.diagnostics import Meant, closest
from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.units import number


class Color(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1
    """1 hides what is under it. `ops` leaves this out, for `Assets.faded` to apply."""

    @property
    def hex(self) -> str:
        return "#" + bytes(round(part * 255) for part in self[:3]).hex()

    @property
    def lightness(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    @property
    def ops(self) -> str:
        return _ops(self)

    def mixed(self, other: "Color", part: float) -> "Color":
        """It keeps its own opacity."""
        pairs = zip(self[:3], other[:3], strict=True)
        red, green, blue = (own + (new - own) * part for own, new in pairs)
        return Color(red, green, blue, self.alpha)

    def washed(self) -> "Color":
        """What a fill becomes in low ink."""
        return self.mixed(WHITE, 0.92)

    def legible(self) -> "Color":
        """What text and lines become in low ink, where everything under them is pale."""
        if self.lightness > 0.85:
            return INK
        return self.mixed(BLACK, 1 - 0.5 / self.lightness) if self.lightness > 0.5 else self


@lru_cache(maxsize=1024)
def _ops(color: Color) -> str:
    return " ".join(f"{round(part, 3):g}" for part in color[:3])


WHITE, BLACK, INK = Color(1, 1, 1), Color(0, 0, 0), Color(0.11, 0.11, 0.12)
_HEX = re.compile(r"#((?:[0-9a-fA-F]{2}){3,4}|[0-9a-fA-F]{3,4})")
_BUILT_IN = {"white": "#ffffff", "black": "#000000", "transparent": "#0000"}
_STEPS = Message(
    'follow a colour with "tint 30%", "shade 30%", "mix OTHER 30%", "opacity 30%" or "contrast"'
)
_FORMS = Message(
    'write "#rrggbb" or "#rrggbbaa" in quotes, a name from "palette" in game.yaml, or a plain '
    'one such as black or "red opacity 50%"'
)
_STEP_NAMES = ("tint", "shade", "mix", "opacity", "contrast")


def _named(word: str, palette: Mapping[str, str]) -> Color:
    """A colour of the palette, in hex, or by the name that web pages know it by."""
    if color := _from_hex(palette.get(word) or _BUILT_IN.get(word, word)):
        return color
    from PIL.ImageColor import colormap, getrgb  # Few games get this far.

    if word.lower() in colormap:
        return Color(*(part / 255 for part in getrgb(word)[:3]))
    fix: str = _FORMS
    if near := closest(word, palette) or closest(word, [*_BUILT_IN, *colormap]):
        fix = Message('did you mean "{name}"? If not, {forms}', name=Meant(near), forms=_FORMS)
    raise DrawError("unknown-color", Message('no colour is called "{word}"', word=word), fix)


@lru_cache(maxsize=1024)
def _from_hex(written: str) -> Color | None:
    if not (match := _HEX.fullmatch(written)):
        return None
    digits = match[1] if len(match[1]) >= 6 else "".join(digit * 2 for digit in match[1])
    return Color(*(part / 255 for part in bytes.fromhex(digits)))


def parse_color(value: object, palette: Mapping[str, str]) -> Color | None:
    """None for `none`, and for a colour field that the card leaves out."""
    words = [] if value is None else str(value).split()
    if not words or words[0] == "none" or (words[0] in _STEP_NAMES and words[0] not in palette):
        return None
    if isinstance(value, bool) or "(" in words[0]:  # As in `outline: true` and `rgb(0, 0, 0)`.
        message = Message('"{value}" is not a colour', value=str(value).lower())
        raise DrawError("bad-color", message, _FORMS)
    color = _named(words.pop(0), palette)
    while words:
        step = words.pop(0)
        if step == "contrast":
            color = INK if color.lightness > 0.6 else WHITE
            continue
        other = {"tint": WHITE, "shade": BLACK, "opacity": color}.get(step)
        if step == "mix" and words:
            other = _named(words.pop(0), palette)
        if other is None or not words or not words[0].endswith("%"):
            raise DrawError("bad-color", Message('"{value}" is not a colour', value=value), _STEPS)
        part = number(words.pop(0)[:-1], 0, 100) / 100
        if step == "opacity":
            color = color._replace(alpha=color.alpha * part)
        else:
            color = color.mixed(other, part)
    return color
