"""The colours and strokes of a map. Lengths are millimetres of the board at playing size."""

from toolchain.records import record
from toolchain.render.art.paint import Paint
from toolchain.render.colors import WHITE, Color, parse_color
from toolchain.render.geometry import Box
from toolchain.render.renderer import Renderer
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.tree import YamlMap

COLORS = {
    "map_ground": "#E9E4D6",
    "map_land": "#F8F5EC",
    "map_ink": "#2B2B2E",
    "map_road": "#6B5D4D",
    "map_border": "#A3402F",
    "map_frame": "#3D4A5C",
    "map_water": "#6FA0B8",
    "map_hills": "#6E9480",
    "map_sand": "#CDAA66",
}
"""A game's palette may give any of these another value."""


@record
class Style:
    renderer: Renderer

    @property
    def low_ink(self) -> bool:
        return self.renderer.context.low_ink

    def color(self, written: str, entry: YamlMap | None = None) -> Color:
        """The entry's own `color` if it has one, else `written`."""
        palette = {**COLORS, **self.renderer.game.palette}
        own = entry.get("color") if entry else None
        return parse_color(own or written, palette) or WHITE

    def name(self, entry: YamlMap) -> str:
        name = entry.get("name")
        if isinstance(name, dict):
            name = name.get(self.renderer.lang)
        return "" if name is None else as_typed(name)

    def fill(self, path: str, color: Color) -> str:
        """Fills a path. In low ink the fill is white, and only hides what is under it."""
        return self._paint(path, Paint(WHITE if self.low_ink else color))

    def line(self, path: str, color: Color, width: float, dash: tuple[float, ...] = ()) -> str:
        width = min(width, 0.7) if self.low_ink else width
        return self._paint(path, Paint(None, color, width, dash, "round", "round"))

    def wash(self, path: str, color: Color, opacity: float, width: float = 0) -> str:
        """A see-through area, or a line `width` wide. Low ink leaves it out."""
        if self.low_ink:
            return ""
        ops = self.line(path, color, width) if width else self.fill(path, color)
        return self.renderer.assets.faded(ops, opacity)

    def _paint(self, path: str, paint: Paint) -> str:
        return paint.ops(path, Box(0, 0, 1, 1), self.renderer.assets) if path else ""
