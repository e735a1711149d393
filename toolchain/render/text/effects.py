"""Paints text: its colours, and the outline and the shadow that lie under it.

Those two are shapes and not text, so that a reader who searches or copies meets each word once.
"""

import re
from functools import cache, lru_cache, partial
from typing import NamedTuple

import uharfbuzz as hb

from toolchain.render.colors import Color
from toolchain.render.geometry import Matrix, Point, shift
from toolchain.render.pdf.assets import Assets, PdfValue
from toolchain.render.text.letters import Letter, letters_in
from toolchain.render.text.typeface import Typeface

_OUTLINE_EMS, _SHADOW_EMS = 0.06, 0.07
_OPACITY = re.compile(r"/A(\d+) gs")


class Effects(NamedTuple):
    """Lengths are in millimetres. One that is None follows the size of the type."""

    outline: Color | None = None
    outline_width: float | None = None
    shadow: Color | None = None
    shadow_offset: Point | None = None


@lru_cache(maxsize=256)
def color_change(old_alpha: float, color: Color) -> str:
    """The operators that give the following text that colour. See `with_opacities`."""
    if color.alpha == old_alpha:
        return f"{color.ops} rg "
    return f"{color.ops} rg /A{round(1000 * color.alpha)} gs "


def with_opacities(text: str, assets: Assets) -> str:
    """Text that changes its opacity, as a form that defines each opacity that it names."""
    states: dict[str, PdfValue] = {
        f"A{part}": {"ca": f"{int(part) / 1000:.3f}"} for part in _OPACITY.findall(text)
    }
    return assets.form(text, ExtGState=states)


def under_text(text: str, effects: Effects, em: float, assets: Assets) -> str:
    """What to draw before the operators `text`, whose type is `em` millimetres high."""
    letters, ops = list(letters_in(text, assets)), ""
    width = _OUTLINE_EMS * em if effects.outline_width is None else effects.outline_width
    width = width if effects.outline else 0
    if effects.shadow:
        offset = effects.shadow_offset or (_SHADOW_EMS * em, _SHADOW_EMS * em)
        ops += shift(*offset).wrap(_silhouette(letters, effects.shadow, width, assets))
    if effects.outline and width:
        ops += _silhouette(letters, effects.outline, width, assets)
    return ops


def _silhouette(letters: list[Letter], color: Color, grown: float, assets: Assets) -> str:
    """The letters in one colour, `grown` millimetres larger all round. Each shape is one form."""
    ops = []
    for typeface, size, (glyph, x, y) in (
        (letter.typeface, letter.size, placed) for letter in letters for placed in letter.glyphs()
    ):
        if path := assets.once((typeface, glyph), partial(_path, typeface, glyph)):
            stroke = f"{color.ops} RG {2 * grown / size:.3f} w 1 j 1 J {path}S\n" if grown else ""
            shape = assets.form(f"{stroke}{color.ops} rg {path}f\n")
            ops.append(Matrix(size, 0, 0, -size, round(x, 3), round(y, 3)).wrap(shape))
    return assets.faded("".join(ops), color.alpha)


def _path(typeface: Typeface, glyph: int) -> str:
    steps: list[str] = []
    typeface.outlines.draw_glyph(glyph, _path_writer(), steps)
    return "".join(steps)


def _ems(*lengths: float) -> str:
    return " ".join([f"{length / 1000:.3f}" for length in lengths])


@cache
def _path_writer() -> hb.DrawFuncs:
    """Drawing a glyph with these adds its PDF path to a list. HarfBuzz makes all curves cubic."""
    functions = hb.DrawFuncs()
    functions.set_move_to_func(lambda x, y, steps: steps.append(f"{_ems(x, y)} m "))
    functions.set_line_to_func(lambda x, y, steps: steps.append(f"{_ems(x, y)} l "))
    functions.set_cubic_to_func(lambda *each: each[-1].append(f"{_ems(*each[:-1])} c "))
    functions.set_close_path_func(lambda steps: steps.append("h "))
    return functions
