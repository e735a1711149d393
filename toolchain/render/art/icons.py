"""Draws icons: paths whose colours are given where they are used."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from toolchain.diagnostics import Span, suggest
from toolchain.messages import Message
from toolchain.render.art.paint import Paint
from toolchain.render.art.paths import path_ops
from toolchain.render.colors import INK, Color, parse_color
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box, Matrix, fitted
from toolchain.render.pdf.assets import Assets
from toolchain.render.units import number, several
from toolchain.source.yaml.tree import YamlMap

T = TypeVar("T")
IconEntry = YamlMap | str | None
"""An icon as written: its keys, or its one path. None if it has a fault that is reported."""
_VIEW = 24


def _hex(color: Color) -> str:
    return "#" + bytes(round(part * 255) for part in color).hex()


class Icons:
    def __init__(
        self,
        written: Mapping[str, tuple[IconEntry, Span]],
        palette: Mapping[str, str],
        assets: Assets,
    ) -> None:
        self.written, self.palette, self.assets = written, palette, assets
        self._forms: dict[tuple[str, Color, Color | None], tuple[str, float, float]] = {}

    def own_color(self, name: str) -> Color | None:
        """The colour that it has in a text, and where a layout gives it none."""
        return self._located(name, lambda icon: parse_color(icon.get("color"), self.palette))

    def draw(self, name: str, box: Box, color: Color = INK, second: Color | None = None) -> str:
        key = (name, color, second)
        if key not in self._forms:
            self._forms[key] = self._located(name, lambda icon: self._form(icon, color, second))
        form, width, height = self._forms[key]
        place = fitted(width, height, box)
        scale = place.width / width
        return Matrix(scale, 0, 0, scale, place.x, place.y).wrap(form)

    def _located(self, name: str, read: Callable[[Mapping[str, Any]], T]) -> T:
        """What `read` makes of the named icon. A fault in it is placed where it is written."""
        if name not in self.written:
            help = Message(
                "{hint} (a backslash before a colon keeps it as text)",
                hint=suggest(name, self.written),
            )
            raise DrawError("unknown-icon", Message('no icon is called "{name}"', name=name), help)
        icon, span = self.written[name]
        try:
            return read(
                icon if isinstance(icon, dict) else {"paths": [] if icon is None else [icon]}
            )
        except DrawError as error:
            raise error.at(span) from None

    def _form(
        self, icon: Mapping[str, Any], color: Color, second: Color | None
    ) -> tuple[str, float, float]:
        view = icon.get("view", _VIEW)
        sides = several(tuple(view) if isinstance(view, list) else view, 2)
        width, height = (number(side, 0.001) for side in sides)
        palette = {**self.palette, "main": _hex(color)}
        usual = "main shade 35%" if color.lightness > 0.85 else "main tint 60%"
        second = second or parse_color(icon.get("second", usual), palette)
        palette["second"] = _hex(second or color)
        ops = ""
        for written in icon["paths"]:
            path = written if isinstance(written, dict) else {"d": written}
            paint = Paint(
                parse_color(path.get("fill", "none" if "stroke" in path else "main"), palette),
                parse_color(path.get("stroke"), palette),
                number(path.get("line_width", width / 12), 0),
                cap=path.get("cap", "round"),
                join=path.get("join", "round"),
                even_odd=path.get("even_odd", False),
            )
            ops += paint.ops(path_ops(str(path["d"])), Box(0, 0, width, height), self.assets)
        return self.assets.form(ops), width, height
