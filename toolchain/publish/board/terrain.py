"""Draws scenery: rivers, lakes, mountains and deserts."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

from toolchain.publish.board.curves import beside, crossings, smooth, walk
from toolchain.publish.board.plan import Plan
from toolchain.publish.board.space import Space
from toolchain.publish.board.style import Style
from toolchain.render.art.paths import path_ops
from toolchain.render.colors import BLACK, WHITE, Color
from toolchain.render.geometry import Box, Matrix, Point, centred, line_path, polygon_path
from toolchain.render.text.words import Font
from toolchain.render.typeset import Paragraph
from toolchain.source.yaml.tree import YamlMap

_COLORS = {
    "desert": "map_sand",
    "lake": "map_water",
    "river": "map_water",
    "mountains": "map_hills",
    "label": "map_road",
}
"""In the order that they are drawn."""
# A peak stands on y = 0: its outline, its shaded side, and its gullies.
_PEAKS = (
    (
        "M-10 0C-7-2-6-6-4-7.5C-3-8-2.6-11.6-.6-12.4C1.4-12.6 2-9 3.6-7.6C6-6 6.6-2 10 0",
        "M-.6-12.4C1.4-12.6 2-9 3.6-7.6C6-6 6.6-2 10 0H2.5C2-3-.6-4 .4-7C.8-9-.8-10-.6-12.4Z",
        "M-4-7.5C-3.4-5-4.6-3.4-4.4-1.6M3.6-7.6C3.4-5.4 5-3.6 5-1.6",
    ),
    (
        "M-10 0C-8-2-7.4-6-5.6-7C-4.4-7.4-4-6-3-6C-1.6-7-1-11 1.4-11.4C4-11 5-3 10 0",
        "M1.4-11.4C4-11 5-3 10 0H3C3.4-2 1-4 2-6.4C2.4-8 1-9.6 1.4-11.4Z",
        "M-3-6C-2.4-4-1.6-3-1.8-1.2M-5.6-7C-5.2-5-6-3.6-5.6-2",
    ),
)
_DUNE = (
    "M-8 1.4C-4 1-2-2 1.5-2C4-1.8 5 .4 8 1.2C5 1.6 3 1.8 .6 1.6C2 .4 1.6-1 .6-1.5C-2-1-4 1.2-8 1.4Z"
)
_RIPPLE = "M-2.4 0Q-1.2-1.2 0 0Q1.2 1.2 2.4 0"


class Feature:
    """One entry of the map's `terrain`."""

    def __init__(self, entry: YamlMap, style: Style, plan: Plan) -> None:
        self.entry, self.style, self.plan, self.shape = entry, style, plan, entry["shape"]
        self.color = style.color(_COLORS[self.shape], entry)
        self._seed = repr(entry["points"])
        self.points = points = plan.points(entry["points"])
        if self.shape == "river":
            points[0], points[-1] = plan.past_frame(points[0]), plan.past_frame(points[-1])
        self.is_area = self.shape in ("desert", "lake")
        if self.is_area and len(points) < 3:
            x, y, width, height = Box.around(points).inset(-7, -11, -7, -11)
            points = [(x, y + height / 2), (x + width / 2, y), (x + width, y + height / 2)]
            points.append((x + width / 2, y + height))
        self.line = smooth(points, self.is_area)
        if self.shape == "river":
            self.line = _winding(self.line)
        self.peaks = sorted(self._peaks(), key=lambda box: box.bottom)

    def reserve(self, space: Space) -> None:
        """Marks what a name had better not lie over."""
        if self.shape in ("river", "lake"):
            space.take_line(self.line, 3)
        for peak in self.peaks:
            space.take(peak.inset(-0.5, 1, -1, 1))

    def caption(self) -> tuple[Paragraph, float, list[Point]]:
        """Its name, the size of that, and the places for it, best first."""
        name, color = self.style.name(self.entry), self.color
        if self.shape == "label":
            return (
                Paragraph(name, font=Font(weight=600, spacing=0.25), color=color),
                19,
                self.points,
            )
        font = Font(weight=500, italic=name.isascii(), spacing=0.06)
        anchors = [Box.around(self.line).centre] if self.is_area else list(walk(self.line, 12))
        middle = len(anchors) // 2
        order = sorted(range(len(anchors)), key=lambda index: abs(index - middle))[:16]
        text = Paragraph(name, font=font, color=color.mixed(BLACK, 0.38))
        return text, 11.5, [anchors[i] for i in order]

    def draw(self, is_free: Callable[[Box], bool]) -> str:
        """`is_free` tells where a dune, a ripple or a peak may stand."""
        if self.shape == "mountains":
            return "".join(self._peak(n, box) for n, box in enumerate(self.peaks) if is_free(box))
        if self.shape == "river":
            return self._river()
        if not self.is_area:
            return ""
        style, outline = self.style, polygon_path(self.line)
        dark = self.color.mixed(BLACK, 0.15)
        if self.shape == "lake":
            ops = style.fill(outline, self.color.mixed(WHITE, 0.4)) + style.line(outline, dark, 0.4)
            return ops + style.line(self._scatter(_RIPPLE, 6, is_free), dark, 0.3)
        ops = style.wash(outline, self.color, 0.12, 7) + style.wash(outline, self.color, 0.22)
        dunes = self._scatter(_DUNE, 14, is_free)
        return ops + style.fill(dunes, self.color) + style.line(dunes, self.color, 0.15)

    def _river(self) -> str:
        """It widens from its first point to its last."""
        line = self.line
        widest = min(2.0, 0.6 + len(line) / 150)
        halves = [0.25 + widest * math.sqrt(index / len(line)) for index in range(len(line))]
        banks = beside(line, halves) + beside(line, [-half for half in halves])[::-1]
        path = polygon_path(banks)
        water = self.style.fill(path, self.color.mixed(WHITE, 0.3))
        return water + self.style.line(path, self.color.mixed(BLACK, 0.1), 0.3)

    def _peaks(self) -> Iterator[Box]:
        chance = Random(self._seed)
        for x, y in walk(self.line, 7.5) if self.shape == "mountains" else ():
            for down, width in ((-1.0, 19.0), (5.0, 13.0)):
                width *= 0.75 + 0.45 * chance.random()
                at = (x + 6 * chance.random() - 3, y + down + 4 * chance.random() - 2)
                box = centred(at, width, width * 0.63)
                if not self.plan.sites.meets(centred(at, 2)):
                    yield box

    def _peak(self, number: int, box: Box) -> str:
        style, color = self.style, self.color
        outline, shade, gullies = map(path_ops, _PEAKS[number % len(_PEAKS)])
        dark = color.mixed(BLACK, 0.4)
        ops = style.fill(outline, color.mixed(style.color("map_land"), 0.5))
        ops += style.fill(shade, color) + style.line(gullies, dark, 0.25)
        form = style.renderer.assets.form(ops + style.line(outline, dark, 0.45))
        scale = box.width / 20
        return Matrix(scale, 0, 0, scale, box.centre[0], box.bottom).wrap(form)

    def _scatter(self, mark: str, step: float, is_free: Callable[[Box], bool]) -> str:
        chance, bounds, path = Random(self._seed), Box.around(self.line), []
        for row in range(int(bounds.height / step * 2.6)):
            y = bounds.y + (row + 0.7) * step / 2.6
            for left, right in crossings(self.line, y):
                x = left + step * (0.4 + row % 2 / 2)
                while x < right - step * 0.3:
                    at, size = (x, y + chance.random() - 0.5), 0.7 + 0.3 * chance.random()
                    if is_free(centred(at, step * 0.7, 2)):
                        path.append(path_ops(mark, Matrix(size, 0, 0, size, *at)))
                    x += step * (1 + 0.3 * chance.random())
        return "".join(path)


def features(entries: Sequence[YamlMap], style: Style, plan: Plan) -> list[Feature]:
    ordered = sorted(entries, key=lambda entry: list(_COLORS).index(entry["shape"]))
    return [Feature(entry, style, plan) for entry in ordered]


def _winding(line: Sequence[Point]) -> list[Point]:
    even = list(walk(line, 1.5))
    return beside(even, [0.7 * math.sin(n / 2.7) + math.sin(n / 6.1) for n in range(len(even))])


def border_ops(line: Sequence[Point], color: Color, style: Style) -> str:
    path = line_path(line)
    return style.wash(path, color, 0.14, 4.5) + style.line(path, color, 0.8, (4, 2, 0.01, 2))
