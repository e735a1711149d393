"""A simulation's report: one HTML file that loads nothing and runs nothing."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from string import Template

from toolchain.playtest.report import charts, comparison
from toolchain.playtest.report.findings import VERSION_NAMES, Findings, Section, with_interval
from toolchain.playtest.simulate.summary import Summary
from toolchain.resources import TEMPLATES
from toolchain.source.model import GameMap

Figures = Sequence[Summary | None]


def report_page(
    findings: Findings,
    sources: Sequence[str],
    maps: Sequence[GameMap | None],
    fonts_for: Callable[[str], str],
) -> str:
    """Each version has a source, and perhaps a map. `fonts_for` embeds a text's glyphs as CSS."""
    words = findings.words
    title = escape(words("title", game=words.text(words.table["name"])))
    body = "\n".join(_Page(findings, sources, maps).parts())
    page = Template((TEMPLATES / "report" / "page.html").read_text(encoding="utf-8"))
    return page.substitute(
        language=escape(words.language), title=title, body=body, fonts=fonts_for(title + body)
    )


def _tag(name: str, text: str, css: str = "") -> str:
    opening = f'{name} class="{css}"' if css else name
    return f"<{opening}>{escape(text)}</{name}>" if text else ""


def _table(headings: Iterable[str], rows: Iterable[Sequence[str]], css: str = "") -> str:
    """Headings and cells are HTML. A row's first cell names it."""
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>\n'
        for name, *cells in rows
    )
    table = f'<table class="{css}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    return f'<div class="scroll">{table}</div>'


def _plain_table(rows: comparison.Rows) -> str:
    headings, *body = ([*map(escape, row)] for row in rows)
    return _table(headings, body, "plain")


class _Page:
    def __init__(
        self, findings: Findings, sources: Sequence[str], maps: Sequence[GameMap | None]
    ) -> None:
        self._findings, self._sources, self._maps = findings, sources, maps
        self._words, self._versions = findings.words, findings.versions

    def parts(self) -> Iterator[str]:
        findings, words = self._findings, self._words
        yield self._for_each(
            f"{source} · {findings.setting(version)}"
            for source, version in zip(self._sources, self._versions, strict=True)
        )
        yield from (_tag("p", notice, "notice") for notice in findings.notices())
        if not all(version["games"] for version in self._versions):
            return
        yield _tag("p", words("intervals"), "note")
        if len(self._versions) > 1:
            yield self._heading("changes") + _plain_table(comparison.changes(findings))
            if unshared := comparison.unshared_cards(findings):
                yield self._heading("unshared") + _plain_table(unshared)
        yield self._heading("outliers")
        for number, version in enumerate(self._versions):
            lines = findings.outliers(version)
            yield from (self._of_version(number, escape(line)) for line in lines)
        yield from (self._section(section) for section in findings.sections() if section.rows)
        yield from self._lengths()
        yield from self._cards()
        yield from self._traffic()

    def _heading(self, key: str) -> str:
        return _tag("h2", self._words(key)) + _tag("p", self._words(f"{key}_note"), "note")

    def _of_version(self, number: int, html: str) -> str:
        badge = _tag("b", VERSION_NAMES[number], f"badge v{number}")
        return f"<div>{badge if len(self._versions) > 1 else ''}{html}</div>"

    def _for_each(self, texts: Iterable[str]) -> str:
        return "".join(self._of_version(number, escape(text)) for number, text in enumerate(texts))

    def _figures(self, figures: Figures, is_rate: bool = True) -> str:
        cells = []
        for number, figure in enumerate(figures):
            value, _, interval = with_interval(figure, is_rate).partition(" ")
            times, _, flag = self._findings.against_average(figure).partition(" ")
            parts = (value, _tag("small", interval), _tag("i", times), _tag("mark", flag))
            cells.append(self._of_version(number, " ".join(filter(None, parts))))
        return "".join(cells)

    def _section(self, section: Section) -> str:
        top = charts.scale_for([figure for row in section.rows.values() for figure in row])
        rows = (
            [
                escape(self._findings.subject(section.topic, subject)),
                charts.intervals(figures, top),
                self._figures(figures),
                "<br>".join(f"{f['count']:,} / {f['of']:,}" if f else "–" for f in figures),
            ]
            for subject, figures in section.rows.items()
        )
        headings = ["", charts.axis(top), escape(self._words("rate")), escape(self._words("count"))]
        title = _tag("h2", section.title) + _tag("p", section.note, "note")
        return title + _table(headings, rows, "rates")

    def _lengths(self) -> Iterator[str]:
        yield self._heading("length") + '<div class="pair">'
        for name in self._versions[0]["lengths"]:
            lengths = [each["lengths"][name] for each in self._versions if name in each["lengths"]]
            title = self._findings.subject("length", name)
            figures = self._for_each(map(self._findings.length, lengths))
            chart = charts.histogram([length["histogram"] for length in lengths], title)
            yield f"<div>{_tag('h3', title)}{figures}{chart}</div>"
        yield "</div>"

    def _cards(self) -> Iterator[str]:
        words, subject = self._words, self._findings.subject
        yield self._heading("never_played")
        yield self._for_each(
            words.listed([subject("played", design) for design in version["never_played"]])
            or words("all_played")
            for version in self._versions
        )
        yield self._heading("cards")
        families: dict[str, dict[str, None]] = {}
        for version in self._versions:
            for design in version["cards"]:
                families.setdefault(self._findings.family(design), {})[design] = None
        for family, designs in families.items():
            yield _tag("h3", family) + self._card_table(list(designs))

    def _card_table(self, designs: Sequence[str]) -> str:
        def figures(design: str, topic: str) -> Figures:
            return [version["cards"].get(design, {}).get(topic) for version in self._versions]

        def column(topic: str) -> list[Summary | None]:
            return [figure for design in designs for figure in figures(design, topic)]

        # Some types, such as events, are never drawn by a seat or played by one.
        topics = ["draws", "played", "win_drawn"] if any(column("win_drawn")) else ["played"]
        topics += ["win_played"] if any(column("win_played")) else []
        top = charts.scale_for(column(topics[-1]))
        rows = (
            [
                escape(self._findings.subject("played", design)),
                *(self._figures(figures(design, topic), topic != "draws") for topic in topics),
                charts.intervals(figures(design, topics[-1]), top),
            ]
            for design in designs
        )
        headings = ["", *(escape(self._words(topic)) for topic in topics), charts.axis(top)]
        return _table(headings, rows, "cards")

    def _traffic(self) -> Iterator[str]:
        words, traffics = self._words, [version["traffic"] for version in self._versions]
        arrivals = [{site: figure["value"] for site, figure in each.items()} for each in traffics]
        if not any(arrivals):
            return
        yield self._heading("traffic")
        for number, game_map in enumerate(self._maps):
            if game_map and arrivals[number]:
                chart = charts.traffic_map(
                    game_map, arrivals[number], words.language, words("traffic")
                )
                yield self._of_version(number, f'<div class="scroll map">{chart}</div>')
        yield '<div class="columns">'
        busiest = ChainMap(*arrivals)
        for site in sorted(busiest, key=lambda site: -busiest[site]):
            figures = self._figures([each.get(site) for each in traffics], False)
            name = _tag("span", self._findings.subject("traffic", site))
            yield f"<div>{name}<div>{figures}</div></div>"
        yield "</div>"
