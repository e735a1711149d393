"""Shows diagnostics on standard error, each with its source line."""

import json
from collections.abc import Iterable
from pathlib import Path

import click

from toolchain.cli.terminal.locales import localised, printable, width
from toolchain.diagnostics import Diagnostic, Span, notes_on, split_lines, summarised
from toolchain.messages import Message

_CONTEXT = 100
"""How many characters of a long line are shown on each side of a span's start."""
_LARGEST_SOURCE = 64 * 2**20
_COLORS = {"error": "red", "warning": "yellow"}


def say(text: str, err: bool = False) -> None:
    """Prints one line in the designer's language."""
    click.echo(printable(text), err=err)


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def shown_path(path: Path) -> str:
    """From the current folder if it is inside it."""
    here = Path.cwd()
    return printable(str(path.relative_to(here) if path.is_relative_to(here) else path))


def show(diagnostics: Iterable[Diagnostic]) -> None:
    """Causes first and repeats as one message, followed by their count."""
    ordered = summarised(diagnostics)
    sources: dict[Path, list[str]] = {}
    for diagnostic in ordered:
        span, line = diagnostic.span, None
        if span and span.line:
            if span.file not in sources:
                sources[span.file] = _source_lines(span.file)
            line = next(iter(sources[span.file][span.line - 1 : span.line]), None)
        click.echo(render(diagnostic, line) + "\n", err=True)
    errors = sum(diagnostic.severity == "error" for diagnostic in ordered)
    warnings = len(ordered) - errors
    counts = {
        Message.counted(errors, "{count:,} error", "{count:,} errors"): errors,
        Message.counted(warnings, "{count:,} warning", "{count:,} warnings"): warnings,
    }
    if ordered:
        say(
            Message.joined((text for text, count in counts.items() if count), Message(", ")),
            err=True,
        )


def render(diagnostic: Diagnostic, line: str | None) -> str:
    span, color = diagnostic.span, _COLORS[diagnostic.severity]
    gutter = " " * len(str(span.line if span else 0))
    severity = localised(Message("error") if diagnostic.severity == "error" else Message("warning"))
    heading = click.style(f"{severity}[{diagnostic.code}]", fg=color, bold=True)
    rows = [f"{heading}: {printable(diagnostic.message)}"]
    label = printable(diagnostic.label)
    if span:
        position = f":{span.line}:{span.column}" if span.line else ""
        rows.append(f"{gutter}--> {shown_path(span.file)}{position}")
    if span and line is not None:
        before, marked, after = map(printable, _excerpt(line, span))
        carets = click.style(f"{'^' * max(width(marked), 1)} {label}".rstrip(), fg=color)
        rows.append(f"{gutter} |")
        rows.append(f"{span.line} | {before}{marked}{after}".rstrip())
        rows.append(f"{gutter} | {' ' * width(before)}{carets}")
    elif label:
        rows.append(f"{gutter} = {label}")
    if diagnostic.help:
        lead = f"{gutter} = " + localised(Message("help: "))
        lines = map(printable, localised(diagnostic.help).split("\n"))
        rows.append(lead + f"\n{' ' * width(lead)}".join(lines))
    for note in notes_on(diagnostic, shown_path):
        rows.append(f"{gutter} = " + localised(Message("note: {note}", note=note)))
    return "\n".join(rows)


def _excerpt(line: str, span: Span) -> tuple[str, str, str]:
    start = span.column - 1
    left, right = max(start - _CONTEXT, 0), start + _CONTEXT
    end = min(start + span.length, right)
    before = ("…" if left else "") + line[left:start]
    return before, line[start:end], line[end:right] + ("…" if len(line) > right else "")


def _source_lines(file: Path) -> list[str]:
    """Only YAML has lines to show: a span in a spreadsheet counts rows."""
    try:
        if file.suffix.lower() not in (".yaml", ".yml", ".json", ".md", ".svg"):
            return []
        if file.stat().st_size > _LARGEST_SOURCE:
            return []
        data = file.read_bytes()
    except OSError:
        return []
    return split_lines(data.decode(json.detect_encoding(data), "replace"))
