"""Fills and strokes a path."""

import math
from itertools import pairwise
from typing import NamedTuple

from toolchain.render.colors import Color
from toolchain.render.geometry import Box
from toolchain.render.pdf.assets import Assets, Form, PdfValue

CAPS = ("butt", "round", "square")
JOINS = ("miter", "round", "bevel")


class Gradient(NamedTuple):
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
        coords = [round(value, 3) for value in ends]
        # A clear stop has no colour of its own, or the fade to it would pass through grey.
        steps = [(a if a.alpha else b, b if b.alpha else a) for a, b in pairwise(self.colors)]
        colors = self._shading(coords, "/DeviceRGB", [(a.ops, b.ops) for a, b in steps])
        if all(color.alpha == 1 for color in self.colors):
            return assets.form("/S sh", Shading={"S": colors})
        alphas = pairwise(f"{color.alpha:.3f}" for color in self.colors)
        fade: dict[str, PdfValue] = {"S": self._shading(coords, "/DeviceGray", list(alphas))}
        mask = Form("/S sh", {"Shading": fade}).stream({})
        mask.entries["Group"] = {"S": "/Transparency", "CS": "/DeviceGray"}
        state: PdfValue = {"SMask": {"S": "/Luminosity", "G": mask}}
        return assets.form("/M gs /S sh", Shading={"S": colors}, ExtGState={"M": state})

    def _shading(self, coords: list[float], space: str, steps: list[tuple[str, str]]) -> PdfValue:
        functions: list[PdfValue] = [
            {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": f"[{a}]", "C1": f"[{b}]"}
            for a, b in steps
        ]
        return {
            "ShadingType": 3 if self.radial else 2,
            "ColorSpace": space,
            "Coords": coords,
            "Extend": "[true true]",
            "Function": {
                "FunctionType": 3,
                "Domain": [0, 1],
                "Functions": functions,
                "Bounds": [index / len(steps) for index in range(1, len(steps))],
                "Encode": [0, 1] * len(steps),
            },
        }


class Paint(NamedTuple):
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
            ops = assets.faded(f"{self.fill.ops} rg {path}f{rule}\n", self.fill.alpha)
        if self.stroke and self.line_width > 0:
            dash = " ".join(f"{part:.3f}" for part in self.dash) if any(self.dash) else ""
            ends = f"{CAPS.index(self.cap)} J {JOINS.index(self.join)} j"
            line = f"q {self.stroke.ops} RG {self.line_width:.3f} w [{dash}] 0 d {ends} {path}S Q\n"
            ops += assets.faded(line, self.stroke.alpha)
        return ops
