"""Where the sites and links of a map lie on the board, in millimetres at playing size."""

import math
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.publish.board.curves import smooth, walk
from toolchain.publish.board.space import Space
from toolchain.records import record
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box, Point, between, centred
from toolchain.source.model import GameMap, Site

RADIUS = 9.0
"""A site holds a token 18 mm across."""
LONGEST = 2500
_SMALLEST = (160, 228)
"""A map of few sites is enlarged to this, which fills one sheet."""
_SPACING = 34.0
"""Between the centres of close sites: room for a name and a link."""
_RIM = RADIUS + 1
_BENDS = (0.03, 0.12, -0.12, 0.2, -0.2, 0.3, -0.3, 0.42, -0.42)


class Spot(NamedTuple):
    site: Site
    at: Point
    radius: float

    def take(self, space: Space) -> None:
        space.take_disc(self.at, self.radius + 0.4)


@record
class Plan:
    scale: float
    """Millimetres for one of the map's units."""
    box: Box
    spots: Mapping[str, Spot]
    links: Sequence[Sequence[Point]]
    sites: Space
    roads: Space

    def points(self, written: Sequence[Sequence[float]]) -> list[Point]:
        """Scenery may run off the board, but is not followed far."""
        reach = max(self.box.width, self.box.height) * 1.5

        def scaled(value: float) -> float:
            return max(-reach, min(reach, value * self.scale + _RIM))

        return [(scaled(x), scaled(y)) for x, y in written]

    def past_frame(self, point: Point) -> Point:
        """A point on the map's edge, moved out across the margin that is kept for sites."""

        def moved(value: float, side: float) -> float:
            return value + 1.3 * _RIM * ((value > side - _RIM - 0.01) - (value < _RIM + 0.01))

        return moved(point[0], self.box.width), moved(point[1], self.box.height)


def plan_map(game_map: GameMap, report: Report) -> Plan:
    """Raises `DrawError` if the board would be too large to print."""
    nearest = _nearest(list(game_map.sites.values()))
    gaps = [gap for gap, _ in nearest.values() if 0 < gap < math.inf]
    # One close pair must not blow the whole board up.
    spacing = max(min(gaps), 0.6 * median(gaps)) if gaps else math.inf
    filling = min(room / side for room, side in zip(_SMALLEST, sorted(game_map.size), strict=True))
    scale = max(_SPACING / spacing, filling)
    width, height = (side * scale + 2 * _RIM for side in game_map.size)
    if not max(width, height) <= LONGEST:
        raise DrawError(
            "board-too-large",
            Message(
                "for tokens to fit on its sites, the board would be {width:.3g} × "
                "{height:.3g} m, and the limit is {limit:g} m a side",
                width=width / 1000,
                height=height / 1000,
                limit=LONGEST / 1000,
            ),
            Message("spread the sites over the whole map, or make its size smaller"),
            game_map.entry.key_span("size"),
        )
    spots, sites, roads = {}, Space(), Space()
    for site in game_map.sites.values():
        gap, other = nearest[site.id]
        radius = min(RADIUS, 0.45 * gap * scale)
        is_reported = other.id in spots and nearest[other.id][1] is site
        if radius < RADIUS and not is_reported:
            _report_crowding(site, other, gap, RADIUS / 0.45 / scale, report)
        at = (site.at[0] * scale + _RIM, site.at[1] * scale + _RIM)
        spots[site.id] = Spot(site, at, radius)
        spots[site.id].take(sites)
    links = [
        _route(spot, spots[other], sites, report)
        for spot in spots.values()
        for other in spot.site.links
        if spot.site.id < other
    ]
    for link in links:
        roads.take_line(link, 1.4)
    return Plan(scale, Box(0, 0, width, height), spots, links, sites, roads)


def _nearest(sites: list[Site]) -> dict[str, tuple[float, Site]]:
    """Each site's nearest other, found by looking both ways along the map's longer side."""
    spread = Box.around([site.at for site in sites] or [(0, 0)])
    axis = int(spread.height > spread.width)
    sites.sort(key=lambda site: site.at[axis])
    found = {}
    for index, site in enumerate(sites):
        best = (math.inf, site)
        for way in (range(index - 1, -1, -1), range(index + 1, len(sites))):
            for other in map(sites.__getitem__, way):
                if abs(other.at[axis] - site.at[axis]) >= best[0]:
                    break
                if (gap := math.dist(site.at, other.at)) < best[0]:
                    best = (gap, other)
        found[site.id] = best
    return found


def _report_crowding(site: Site, other: Site, gap: float, needed: float, report: Report) -> None:
    pair = Message('the sites "{one}" and "{other}"', one=site.id, other=other.id)
    span = site.entry.key_span("at")
    fix = Message("move them at least {distance:.3g} apart", distance=needed * 1.05)
    if gap < needed / 10:
        report.error("crowded-sites", Message("{pair} are in the same place", pair=pair), span, fix)
    else:
        report.warn(
            "crowded-sites",
            Message("{pair} are too close for a token to fit on each", pair=pair),
            span,
            fix,
        )


def _route(start: Spot, end: Spot, sites: Space, report: Report) -> list[Point]:
    """A gentle curve, bent further where it would seem to call at a third site."""

    def is_clear(point: Point) -> bool:
        at_an_end = any(math.dist(point, spot.at) < spot.radius + 3.5 for spot in (start, end))
        return at_an_end or not sites.meets(centred(point, 2))

    def bent(bend: float) -> list[Point]:
        return smooth([start.at, between(start.at, end.at, 0.5, bend), end.at], steps=6)

    for line in map(bent, _BENDS):
        if all(map(is_clear, walk(line, 2))):
            return line
    report.warn(
        "link-through-site",
        Message(
            'the link from "{start}" to "{end}" runs under another site',
            start=start.site.id,
            end=end.site.id,
        ),
        start.site.entry.key_span("at"),
        Message("move one of them, so that the link has a clear way"),
    )
    return bent(0)
