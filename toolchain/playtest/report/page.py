"""A simulation's report: one HTML file that loads nothing and runs nothing."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from toolchain.pages import render_page
from toolchain.playtest.report import charts, comparison
from toolchain.playtest.report.findings import VERSION_NAMES, Findings, with_interval
from toolchain.playtest.simulate.figures import CardTopic, Figure
from toolchain.source.model import GameMap


@dataclass(frozen=True)
class _CardTable:
    family: str
    designs: list[str]
    columns: dict[CardTopic, list[list[Figure | None]]]
    """For each topic, design and version."""


def report_page(
    findings: Findings,
    sources: Sequence[str],
    maps: Sequence[GameMap | None],
    fonts_for: Callable[[str], str],
) -> str:
    """Each version has a source, and perhaps a map. `fonts_for` embeds a text's glyphs as CSS."""
    words, versions = findings.words, findings.versions
    arrivals = [{site: f["value"] for site, f in each["traffic"].items()} for each in versions]
    traffic = ChainMap(*arrivals)
    render = partial(
        render_page,
        "report/page.html",
        findings=findings,
        words=words,
        versions=versions,
        version_names=VERSION_NAMES,
        sources=sources,
        charts=charts,
        comparison=comparison,
        with_interval=with_interval,
        card_tables=list(_card_tables(findings)),
        sites=sorted(traffic, key=lambda site: -traffic[site]),
        maps=[
            charts.traffic_map(game_map, own, words.language) if game_map and own else None
            for game_map, own in zip(maps, arrivals, strict=True)
        ],
    )
    return render(fonts=Markup(fonts_for(render(fonts=""))))


def _card_tables(findings: Findings) -> Iterator[_CardTable]:
    cards = [version["cards"] for version in findings.versions]
    families: dict[str, list[str]] = {}
    for design in dict.fromkeys(design for each in cards for design in each):
        families.setdefault(findings.family(design), []).append(design)
    topics: tuple[CardTopic, ...] = ("draws", "played", "win_drawn", "win_played")
    for family, designs in families.items():
        columns = {
            topic: [[each[id][topic] if id in each else None for each in cards] for id in designs]
            for topic in topics
        }
        # Some types, such as events, are never drawn by a seat or played by one.
        if not any(map(any, columns["win_drawn"])):
            del columns["draws"], columns["win_drawn"]
        if not any(map(any, columns["win_played"])):
            del columns["win_played"]
        yield _CardTable(family, designs, columns)
