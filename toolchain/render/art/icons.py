"""Draws icons: paths whose colours are given where they are used, and picture files."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from toolchain.diagnostics import Span, suggest
from toolchain.messages import Message
from toolchain.render.art.paint import Paint
from toolchain.render.art.paths import path_ops
from toolchain.render.art.pictures import draw_art
from toolchain.render.colors import INK, Color, parse_color
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box, fitting
from toolchain.render.pdf.assets import Assets
from toolchain.render.units import number, several
from toolchain.source.files.folders import Folders
from toolchain.source.files.icons import icon_name
from toolchain.source.text.file_icons import FileIcons
from toolchain.source.yaml.tree import YamlMap

T = TypeVar("T")
IconEntry = YamlMap | str | Path | None
"""An icon as written: its keys, its one path or its file. None if its fault is reported."""
_VIEW = 24


class Icons:
    def __init__(
        self,
        written: Mapping[str, tuple[IconEntry, Span]],
        palette: Mapping[str, str],
        assets: Assets,
        folders: Folders,
        of_files: FileIcons,
    ) -> None:
        self.of_files = of_files
        self.written, self.palette, self.assets, self.folders = written, palette, assets, folders
        self._forms: dict[tuple[str, Color, Color | None], tuple[str, float, float]] = {}

    def own_color(self, name: str) -> Color | None:
        """The colour that it has in a text, and where a layout gives it none."""
        if file := self._file(name):
            from toolchain.render.art.icon_files import file_color

            return file_color(file, self.folders, self.assets)
        return self._located(name, lambda icon: parse_color(icon.get("color"), self.palette))

    def draw(self, name: str, box: Box, color: Color = INK, second: Color | None = None) -> str:
        key = (name, color, second)
        if key not in self._forms:
            if file := self._file(name):
                form, width, height = self._file_form(file, color)
            else:
                form, width, height = self._located(name, lambda i: self._form(i, color, second))
            self._forms[key] = self.assets.faded(form, color.alpha), width, height
        form, width, height = self._forms[key]
        return fitting(width, height, box).wrap(form)

    def require(self, name: str, in_text: bool = False) -> None:
        """Raises `DrawError` if there is no such icon."""
        if name in self.written or self._file(name):
            return
        help = suggest(name, self.written)
        if in_text:
            help = Message("{hint} (a backslash before a colon keeps it as text)", hint=help)
        raise DrawError("unknown-icon", Message('no icon is called "{name}"', name=name), help)

    def _file(self, name: str) -> Path | None:
        """The icon's file, if it is one. `Fire-Ball` finds the file as `fire_ball` does."""
        found = self.written.get(name) or self.written.get(icon_name(name))
        return found[0] if found and isinstance(found[0], Path) else None

    def _file_form(self, file: Path, color: Color) -> tuple[str, float, float]:
        from toolchain.render.art.icon_files import file_picture

        picture = file_picture(file, color, self.folders, self.assets)
        scale = _VIEW / max(picture.width, picture.height)
        box = Box(0, 0, picture.width * scale, picture.height * scale)
        return draw_art(picture, box, "stretch", self.assets), box.width, box.height

    def _located(self, name: str, read: Callable[[Mapping[str, Any]], T]) -> T:
        """What `read` makes of the named icon. A fault in it is placed where it is written."""
        self.require(name, in_text=True)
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
        palette = {**self.palette, "main": color.hex}
        usual = "main shade 35%" if color.lightness > 0.85 else "main tint 60%"
        second = second or parse_color(icon.get("second", usual), palette)
        palette["second"] = (second or color).hex
        ops, box = "", Box(0, 0, width, height)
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
            ops += paint.ops(path_ops(str(path["d"])), box, self.assets)
        return self.assets.form(ops), width, height
