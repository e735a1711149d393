"""A simulation's summary for the terminal."""

from collections.abc import Iterator, Sequence

from toolchain.cli.terminal.display import padded
from toolchain.cli.terminal.locales import printable, width
from toolchain.playtest.report.findings import Findings, with_interval
from toolchain.playtest.report.lead import lead

_NAMES_SHOWN = 20


def summary_text(findings: Findings) -> str:
    words, versions, opening = findings.words, findings.versions, lead(findings)
    marked = list(zip(findings.marks, versions, strict=True))
    lines = [words.text(words.table["name"])]
    lines += [mark + findings.setting(version) for mark, version in marked]
    if verdict := [*opening.warnings, *opening.headlines]:
        lines += ["", *verdict]
    for listing in opening.listings:
        headings = [listing.headings] if listing.headings else []
        lines += _block(listing.title, headings + listing.rows)
    if all(version["games"] for version in versions):
        lines += _figures(findings) if len(versions) == 1 else []
        for mark, version in marked:
            idle = findings.idle_designs(version)
            named = words.first_few(idle, _NAMES_SHOWN)
            title = f"{mark}{words('never_played')} ({len(idle)})"
            lines += _block(title, [[named or words("all_played")]])
    return "\n".join(map(printable, [*lines, "", words("intervals"), *findings.notices()]))


def _figures(findings: Findings) -> Iterator[str]:
    is_doubted = findings.summary["doubt"] is not None
    for section in findings.sections():
        if findings.is_basis(section.topic) or (is_doubted and section.topic.startswith("by ")):
            continue  # The report has them.
        rows = [
            [findings.subject(section.topic, name), with_interval(f), findings.against_average(f)]
            for name, (f,) in section.rows.items()
        ]
        yield from _block(section.title, rows)
    lengths = findings.summary["lengths"].items()
    rows = [[findings.subject("length", name), findings.length(each)] for name, each in lengths]
    yield from _block(findings.words("length"), rows)


def _block(title: str, rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    yield from ["", title] if rows else []
    for row in rows:
        cells = map(padded, row, widths)
        yield f"  {'  '.join(cells)}".rstrip()
