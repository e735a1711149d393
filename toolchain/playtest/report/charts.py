"""The report's charts, as inline SVG. Version 0 and version 1 differ by a CSS class."""

from collections.abc import Mapping, Sequence
from html import escape
from math import ceil, sqrt

from toolchain.playtest.simulate.summary import Summary
from toolchain.source.model import GameMap

_BINS = 30
_ROW = 13


def scale_for(figures: Sequence[Summary | None]) -> float:
    """The first round rate that holds every interval."""
    highest = max((figure["high"] for figure in figures if figure), default=1)
    return next(top for top in (0.1, 0.2, 0.4, 0.6, 0.8, 1) if top >= highest)


def axis(top: float) -> str:
    labels = (
        f'<text x="{share:.0%}" y="12" text-anchor="{anchor}">{top * share:.0%}</text>'
        for share, anchor in ((0, "start"), (0.5, "middle"), (1, "end"))
    )
    return f'<svg class="range" height="14" aria-hidden="true">{"".join(labels)}</svg>'


def intervals(figures: Sequence[Summary | None], top: float) -> str:
    """A dot on its interval for each version, and a dashed line at the average."""
    marks = [f'<line class="grid" x1="{x}%" x2="{x}%" y2="100%"/>' for x in (0, 50, 100)]
    for version, figure in enumerate(figures):
        if figure is None:
            continue
        x = {key: f"{figure.get(key, 0) / top:.1%}" for key in ("value", "low", "high", "average")}
        y = _ROW * (version + 1)
        if "average" in figure:
            marks.append(
                f'<line class="average" x1="{x["average"]}" x2="{x["average"]}" '
                f'y1="{y - 9}" y2="{y + 9}"/>'
            )
        marks.append(
            f'<g class="v{version}"><line x1="{x["low"]}" x2="{x["high"]}" y1="{y}" y2="{y}"/>'
            f'<circle cx="{x["value"]}" cy="{y}" r="4"/></g>'
        )
    height = _ROW * (len(figures) + 1)
    return f'<svg class="range" height="{height}" aria-hidden="true">{"".join(marks)}</svg>'


def histogram(versions: Sequence[Mapping[str, int]], label: str) -> str:
    values = [int(value) for counts in versions for value in counts]
    lowest = min(values)
    step = ceil((max(values) - lowest + 1) / _BINS)
    count = (max(values) - lowest) // step + 1
    bins = [[0] * count for _ in versions]
    for own, counts in zip(bins, versions, strict=True):
        for value, games in counts.items():
            own[(int(value) - lowest) // step] += games
    tallest, width = max(map(max, bins)), min(440 / count, 60)
    bar = width * 0.85 / len(versions)
    marks = [
        f'<text x="34" y="14" text-anchor="end">{tallest}</text>',
        '<text x="34" y="150" text-anchor="end">0</text>',
        '<path class="grid" d="M38 10H480M38 150H480"/>',
    ]
    for place in range(count):
        x, start = 40 + place * width, lowest + place * step
        span = f"{start}–{start + step - 1}" if step > 1 else start
        for version, own in enumerate(bins):
            height = 140 * own[place] / tallest
            marks.append(
                f'<rect class="v{version}" x="{x + version * bar:.1f}" y="{150 - height:.1f}" '
                f'width="{bar:.1f}" height="{height:.1f}">'
                f"<title>{span}: {own[place]}</title></rect>"
            )
        if place % ceil(count / 10) == 0:
            middle = x + width * 0.425
            marks.append(f'<text x="{middle:.1f}" y="166" text-anchor="middle">{start}</text>')
    return _picture("0 0 490 172", label, marks)


def traffic_map(game_map: GameMap, arrivals: Mapping[str, float], language: str, label: str) -> str:
    """A disc's area is the site's traffic."""
    sites, busiest = game_map.sites, max(arrivals.values()) or 1
    scale = 1000 / max(game_map.size)
    at = {id: (site.at[0] * scale, site.at[1] * scale) for id, site in sites.items()}
    roads = "".join(
        "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*at[id], *at[other])
        for id, site in sites.items()
        for other in site.links
        if id < other
    )
    marks, names = [f'<path class="road" d="{roads}"/>'], []
    for id, (x, y) in at.items():
        radius, name = 26 * sqrt(arrivals[id] / busiest), escape(sites[id].name[language])
        marks.append(
            f'<circle class="site" cx="{x:.0f}" cy="{y:.0f}" r="{max(radius, 2):.1f}">'
            f"<title>{name}: {arrivals[id]:.2f}</title></circle>"
        )
        names.append(f'<text class="place" x="{x:.0f}" y="{y + radius + 14:.0f}">{name}</text>')
    xs, ys = zip(*at.values(), strict=True)
    box = (min(xs) - 60, min(ys) - 35, max(xs) - min(xs) + 120, max(ys) - min(ys) + 85)
    return _picture(" ".join(f"{each:.0f}" for each in box), label, marks + names)


def _picture(box: str, label: str, marks: Sequence[str]) -> str:
    return f'<svg viewBox="{box}" role="img" aria-label="{escape(label)}">{"".join(marks)}</svg>'
