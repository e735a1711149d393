"""Finds each name a place on the board where it covers nothing."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from toolchain.messages import Message
from toolchain.publish.board.plan import Plan, Spot
from toolchain.publish.board.space import Space
from toolchain.publish.board.style import Style
from toolchain.render.geometry import Box, Point, centred
from toolchain.render.text.words import Font
from toolchain.render.typeset import Paragraph, TextFrame
from toolchain.render.units import POINT
from toolchain.source.yaml.tree import YamlMap

SITE_SIZE = 14.0
_SHRINKING = (1, 0.88, 0.76)
_SIDES = {"below": 90, "above": 270, "right": 0, "left": 180}
_ANGLES = (*_SIDES.values(), 45, 135, 315, 225, *(a for a in range(0, 360, 15) if a % 45))
_LINE_HEIGHT = 1.1
_PAD = 0.6
# What it costs to lie over each thing. Smaller type costs less than a link, more than scenery.
_SOLID, _ROAD, _SHRUNK, _SCENERY = 100.0, 20.0, 10.0, 1.0
_MISLEADS, _APART = 1.5, 4.5
"""The cost of a name so near another site that it might be that one's."""


class Place(NamedTuple):
    box: Box
    paragraph: Paragraph
    size: float
    cost: float


class Names:
    def __init__(self, style: Style, plan: Plan, scenery: Space) -> None:
        self.style, self.plan, self.scenery = style, plan, scenery
        self.taken = Space()
        self.placed: list[Place] = []

    def name_site(self, spot: Spot) -> None:
        site, style = spot.site, self.style
        text = Paragraph(
            site.name[style.renderer.lang], font=Font(weight=700), color=style.color("map_ink")
        )
        side = _SIDES.get(site.entry.get("label", ""))
        angles = _ANGLES if side is None else (side, side - 15, side + 15)
        own = Space()
        spot.take(own)

        def places(box: Box) -> Iterator[tuple[Box, float]]:
            for rank, angle in enumerate(angles):
                yield _touching(spot, box, angle), rank / 100

        fix = Message('move the site, shorten its name or change its "label"')
        self._settle(self._shapes(text, SITE_SIZE), places, own, site.entry, fix)

    def name_scenery(
        self, entry: YamlMap, text: Paragraph, size: float, anchors: Sequence[Point]
    ) -> None:
        """Places the name at the first anchor that has room, or as near to one as can be."""

        def places(box: Box) -> Iterator[tuple[Box, float]]:
            for reach in (0, 4, 8, 13, 19):
                for rank, (x, y) in enumerate(anchors):
                    for angle in map(math.radians, _ANGLES[: 8 if reach else 1]):
                        at = (x + reach * math.cos(angle), y + reach * math.sin(angle))
                        yield centred(at, box.width, box.height), reach / 25 + rank / 100

        fix = Message("move it to a clearer part of the map, or shorten its name")
        self._settle(self._shapes(text, size), places, None, entry, fix)

    def draw(self) -> str:
        ops = []
        for box, paragraph, size, _ in self.placed:
            frame = TextFrame(box, size, size, "middle", _LINE_HEIGHT, wrap=False)
            ops.append(self.style.renderer.typesetter.fit([paragraph], frame).ops)
        return "".join(ops)

    def _shapes(self, text: Paragraph, full_size: float) -> Iterator[Place]:
        """The name at each size, on one line and on two."""
        name = " ".join(text.markup.split())
        spaces = [index for index, character in enumerate(name) if character == " "]
        forms = [name]
        if spaces and "*" not in name:
            middle = min(spaces, key=lambda index: abs(2 * index - len(name)))
            forms.append(f"{name[:middle]}\n{name[middle + 1 :]}")
        for part in _SHRINKING:
            for breaks, form in enumerate(forms):
                paragraph, size = text._replace(markup=form, align="center"), full_size * part
                width = self.style.renderer.typesetter.width(paragraph, size) + 2 * _PAD
                height = size * POINT * (1 + breaks * _LINE_HEIGHT) + _PAD
                cost = (1 - part) * _SHRUNK + breaks / 4
                yield Place(Box(0, 0, width, height), paragraph, size, cost)

    def _settle(
        self,
        shapes: Iterable[Place],
        places: Callable[[Box], Iterable[tuple[Box, float]]],
        own_site: Space | None,
        entry: YamlMap,
        fix: str,
    ) -> None:
        """`places` gives where a shape may go and the cost of that, cheapest first."""
        best, lowest = None, math.inf
        for shape in shapes:
            for box, cost in places(shape.box):
                if (cost := cost + shape.cost) >= lowest:
                    break
                if (cost := cost + self._cost(box, own_site)) < lowest:
                    best, lowest = shape._replace(box=box), cost
        if best is None:
            return
        if lowest >= _ROAD:
            name = " ".join(best.paragraph.markup.split())
            covered = (
                Message("a link")
                if lowest < _SOLID
                else Message("a site, another name or the frame")
            )
            message = Message(
                'on the board, the name "{name}" has no place clear of {covered}',
                name=name,
                covered=covered,
            )
            self.style.renderer.report.warn("crowded-name", message, entry.span_of("name"), fix)
        self.taken.take(best.box.inset(-0.3, -1, -0.3, -1))
        self.placed.append(best)

    def _cost(self, box: Box, own_site: Space | None) -> float:
        plan = self.plan
        if min(box.x, box.y, plan.box.right - box.right, plan.box.bottom - box.bottom) < 1:
            return 3 * _SOLID
        if solid := plan.sites.meets(box) + self.taken.meets(box):
            return _SOLID * solid
        if plan.roads.meets(box):
            return _ROAD
        hemmed = self.scenery.meets(box) + self.taken.meets(box.grown(2))
        misleads = plan.sites.meets(box.grown(_APART), but=own_site)
        return _SCENERY * hemmed + _MISLEADS * misleads


def _touching(spot: Spot, box: Box, degrees: float) -> Box:
    """`box`, with its nearest point just off the site's rim in that direction."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    reach = spot.radius + 1.3
    x = spot.at[0] + reach * cos + box.width / 2 * max(-1, min(1, 2.5 * cos))
    y = spot.at[1] + reach * sin + box.height / 2 * max(-1, min(1, 2.5 * sin))
    return centred((x, y), box.width, box.height)
