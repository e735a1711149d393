"""A simulation's report: one HTML file that loads nothing and runs nothing."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from toolchain.pages import render_page
from toolchain.playtest.report import charts
from toolchain.playtest.report.findings import VERSION_NAMES, Findings, with_interval
from toolchain.playtest.report.lead import lead
from toolchain.playtest.simulate.figures import Figure
from toolchain.source.model import GameMap


@dataclass(frozen=True)
class _DesignRow:
    """Each list has an entry for each version."""

    name: str
    strength: list[Figure | None]
    draws: list[Figure | None]
    played: list[Figure | None]
    has_rules: bool


@dataclass(frozen=True)
class _DesignTable:
    """The designs of one type that are judged on one basis, strongest first."""

    family: str
    basis: str | None
    rows: list[_DesignRow]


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
        lead=lead(findings),
        # The designs' own tables have the figures that they are judged by.
        sections=[s for s in findings.sections() if s.rows and not findings.is_basis(s.topic)],
        with_interval=with_interval,
        design_tables=list(_design_tables(findings)),
        sites=sorted(traffic, key=lambda site: -traffic[site]),
        maps=[
            charts.traffic_map(game_map, own, words.language) if game_map and own else None
            for game_map, own in zip(maps, arrivals, strict=True)
        ],
    )
    return render(fonts=Markup(fonts_for(render(fonts=""))))


def _design_tables(findings: Findings) -> Iterator[_DesignTable]:
    versions = [version["cards"] for version in findings.versions]
    tables: dict[str, dict[str | None, list[_DesignRow]]] = {}
    for design, latest in ChainMap(*reversed(versions)).items():
        cards = [each.get(design) for each in versions]
        basis = latest["basis"]
        row = _DesignRow(
            findings.subject("played", design),
            [card["strength"] if card and card["basis"] == basis else None for card in cards],
            [card["draws"] if card else None for card in cards],
            [card["played"] if card else None for card in cards],
            latest["has_rules"],
        )
        tables.setdefault(findings.family(design), {}).setdefault(basis, []).append(row)
    for family, by_basis in tables.items():
        for basis in sorted(by_basis, key=lambda basis: basis is None):
            yield _DesignTable(family, basis, sorted(by_basis[basis], key=_strongest_first))


def _strongest_first(row: _DesignRow) -> float:
    return -next((figure["value"] for figure in reversed(row.strength) if figure), 0)
