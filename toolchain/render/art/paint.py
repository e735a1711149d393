"""Fills and strokes a path."""

import math
from dataclasses import dataclass
from itertools import pairwise

from toolchain.render.colors import Color
from toolchain.render.geometry import Box
from toolchain.render.pdf.assets import Assets, PdfValue

CAPS = ("butt", "round", "square")
JOINS = ("miter", "round", "bevel")


@dataclass(frozen=True)
class Gradient:
    colors: tuple[Color, ...]
    angle: float = 90
    """0 runs to the right, and 90 down."""
    radial: bool = False

    def ops(self, box: Box, assets: Assets) -> str:
        """Paints all of the clip, running across `box`."""
        x, y = box.centre
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        reach = (abs(cos) * box.width + abs(sin) * box.height) / 2
        ends = [x - cos * reach, y - sin * reach, x + cos * reach, y + sin * reach]
        if self.radial:
            ends = [x, y, 0, x, y, max(box.width, box.height) / 2]
        steps: list[PdfValue] = [
            {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": f"[{a.ops}]", "C1": f"[{b.ops}]"}
            for a, b in pairwise(self.colors)
        ]
        shading: PdfValue = {
            "ShadingType": 3 if self.radial else 2,
            "ColorSpace": "/DeviceRGB",
            "Coords": [round(value, 3) for value in ends],
            "Extend": "[true true]",
            "Function": {
                "FunctionType": 3,
                "Domain": [0, 1],
                "Functions": steps,
                "Bounds": [index / len(steps) for index in range(1, len(steps))],
                "Encode": [0, 1] * len(steps),
            },
        }
        return assets.form("/S sh", Shading={"S": shading})


@dataclass(frozen=True)
class Paint:
    fill: Color | Gradient | None = None
    stroke: Color | None = None
    line_width: float = 0.25
    dash: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"
    even_odd: bool = False

    def ops(self, path: str, box: Box, assets: Assets) -> str:
        ops, rule = "", "*" * self.even_odd
        if isinstance(self.fill, Gradient):
            ops = f"q {path}W{rule} n {self.fill.ops(box, assets)}Q\n"
        elif self.fill:
            ops = f"{self.fill.ops} rg {path}f{rule}\n"
        if self.stroke and self.line_width > 0:
            dash = " ".join(f"{part:.3f}" for part in self.dash) if any(self.dash) else ""
            ends = f"{CAPS.index(self.cap)} J {JOINS.index(self.join)} j"
            ops += f"q {self.stroke.ops} RG {self.line_width:.3f} w [{dash}] 0 d {ends} {path}S Q\n"
        return ops
