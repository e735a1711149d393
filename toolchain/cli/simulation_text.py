"""A simulation's summary for the terminal."""

from collections.abc import Iterator, Sequence

from toolchain.cli.display import padded, printable, width
from toolchain.playtest.report import comparison
from toolchain.playtest.report.findings import VERSION_NAMES, Findings, with_interval

_NAMES_SHOWN = 20


def summary_text(findings: Findings) -> str:
    words, versions = findings.words, findings.versions
    marks = [f"{name}: " for name in VERSION_NAMES] if len(versions) > 1 else [""]
    marked = list(zip(marks, versions, strict=True))
    lines = [words.text(words.table["name"])]
    lines += [mark + findings.setting(version) for mark, version in marked]
    if all(version["games"] for version in versions):
        lines += _differences(findings) if len(versions) > 1 else _figures(findings)
        for mark, version in marked:
            never = [findings.subject("played", design) for design in version["never_played"]]
            named = words.listed(never[:_NAMES_SHOWN] + ["…"] * (len(never) > _NAMES_SHOWN))
            title = f"{mark}{words('never_played')} ({len(never)})"
            lines += _block(title, [[named or words("all_played")]])
            outliers = findings.outliers(version)
            lines += _block(mark + words("outliers"), [[line] for line in outliers])
    return "\n".join(map(printable, [*lines, "", words("intervals"), *findings.notices()]))


def _differences(findings: Findings) -> Iterator[str]:
    yield from _block(findings.words("changes"), comparison.changes(findings))
    yield from _block(findings.words("unshared"), comparison.unshared_cards(findings))


def _figures(findings: Findings) -> Iterator[str]:
    for section in findings.sections():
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
