"""Works out where the marks of the report's charts go. templates/report/charts.html draws them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from toolchain.playtest.simulate.figures import Figure
from toolchain.source.model import GameMap

_MOST_BINS = 30


def scale_for(figures: Iterable[Figure | None]) -> float:
    """The first round rate that holds every interval."""
    highest = max((figure["high"] for figure in figures if figure), default=1)
    return next(top for top in (0.1, 0.2, 0.4, 0.6, 0.8, 1) if top >= highest)


@dataclass(frozen=True)
class Bin:
    first: int
    last: int
    games: list[int]
    """For each version."""


def bins(histograms: Sequence[Mapping[str, int]]) -> list[Bin]:
    """Gathers each version's counts by value into the same few ranges of equal width."""
    values = [int(value) for counts in histograms for value in counts]
    lowest, highest = min(values), max(values)
    step = ceil((highest - lowest + 1) / _MOST_BINS)
    ranges = [
        Bin(first, first + step - 1, [0] * len(histograms))
        for first in range(lowest, highest + 1, step)
    ]
    for version, counts in enumerate(histograms):
        for value, games in counts.items():
            ranges[(int(value) - lowest) // step].games[version] += games
    return ranges


@dataclass(frozen=True)
class Disc:
    """A site, whose area shows its traffic."""

    name: str
    x: int
    y: int
    radius: float
    arrivals: float


@dataclass(frozen=True)
class TrafficMap:
    box: tuple[int, int, int, int]
    """The left, top, width and height of the picture."""
    discs: list[Disc]
    """Busiest first."""
    roads: list[tuple[Disc, Disc]]


def traffic_map(game_map: GameMap, arrivals: Mapping[str, float], language: str) -> TrafficMap:
    busiest, scale = max(arrivals.values()) or 1, 1000 / max(game_map.size)
    discs = {
        id: Disc(
            site.name[language],
            round(site.at[0] * scale),
            round(site.at[1] * scale),
            round(26 * sqrt(arrivals[id] / busiest), 1),
            arrivals[id],
        )
        for id, site in game_map.sites.items()
    }
    roads = [
        (discs[id], discs[other])
        for id, site in game_map.sites.items()
        for other in site.links
        if id < other
    ]
    xs, ys = [disc.x for disc in discs.values()], [disc.y for disc in discs.values()]
    box = (min(xs) - 60, min(ys) - 35, max(xs) - min(xs) + 120, max(ys) - min(ys) + 85)
    return TrafficMap(box, sorted(discs.values(), key=lambda disc: -disc.arrivals), roads)
