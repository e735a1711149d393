"""Draws the icons that are files in a game's `icons` folder."""

from dataclasses import replace
from pathlib import Path

from toolchain.render.art.pictures import Picture, is_svg, load_art, read_once, svg_picture
from toolchain.render.art.svg.document import Svg, read_svg
from toolchain.render.art.svg.styles import only_color, recolored
from toolchain.render.colors import BLACK, WHITE, Color, parse_color
from toolchain.render.pdf.assets import Assets
from toolchain.source.files.folders import Folders

_PIXELS = 900
"""The longer side of an SVG icon that must be drawn as pixels."""


def _read(path: Path, folders: Folders, assets: Assets) -> tuple[Svg, Color | None]:
    """The picture, and its colour if it has only one."""

    def read(data: bytes) -> tuple[Svg, Color | None]:
        svg = read_svg(data, path, folders.holding(path))
        return svg, parse_color(only_color(svg.root), {})

    return read_once(path, "icon", read, assets)


def file_color(path: Path, folders: Folders, assets: Assets) -> Color | None:
    """The colour of a one-colour SVG, unless it is black or white and so takes the text's."""
    color = _read(path, folders, assets)[1] if is_svg(path) else None
    return None if color in (BLACK, WHITE) else color


def file_picture(path: Path, color: Color, folders: Folders, assets: Assets) -> Picture:
    """In `color` if it is an SVG of one colour, and otherwise as it is."""
    if not is_svg(path):
        return load_art(folders, path, None, assets)
    svg, own = _read(path, folders, assets)
    if own:
        svg = replace(svg, root=recolored(svg.root, color.hex))
    purpose = f"icon in {own and color.hex}"
    return read_once(path, purpose, lambda _: svg_picture(svg, assets, _PIXELS), assets)
