"""The one kind of fault that every stage reports. Only the CLI and the studio show them."""

import re
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple


class Span(NamedTuple):
    """A stretch of one line. Lines and columns count characters from 1; line 0 is a whole file."""

    file: Path
    line: int = 0
    column: int = 1
    length: int = 1


_NEIGHBOURS = 500
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


def split_lines(text: str) -> list[str]:
    """Lines as YAML, and so a `Span`, counts them."""
    return LINE_BREAK.split(text)


@dataclass(frozen=True)
class Diagnostic:
    code: str
    """Stable, in kebab case, such as `unknown-status`."""
    message: str
    """Makes sense without the source line."""
    span: Span | None = None
    help: str = ""
    """The fix."""
    label: str = ""
    """Stands beside the carets, such as `in card Fox`."""
    severity: Literal["error", "warning"] = "error"


class ContentError(Exception):
    """Stops a stage that cannot go on. A stage that can go on adds to a `Report` instead."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "; ".join(diagnostic.message for diagnostic in self.diagnostics)


@dataclass
class Report:
    """Gathers the faults of one run, each once, so that a designer sees them all together."""

    _seen: dict[Diagnostic, None] = field(default_factory=dict)
    half_read: set[Path] = field(default_factory=set)
    """The folders of games that have a file which could not be parsed."""

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self._seen if not self._is_echo(diagnostic)]

    def _is_echo(self, diagnostic: Diagnostic) -> bool:
        """An unknown name may well be defined in the broken file, whose fault it would bury."""
        span = diagnostic.span
        return any(
            span and diagnostic.code.startswith("unknown-") and span.file.is_relative_to(folder)
            for folder in self.half_read
            if diagnostic.code != "unknown-field"
        )

    @property
    def errors(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self._seen if diagnostic.severity == "error"]

    def add(self, *diagnostics: Diagnostic) -> None:
        self._seen.update(dict.fromkeys(diagnostics))

    def error(
        self, code: str, message: str, span: Span | None, help: str = "", label: str = ""
    ) -> None:
        self.add(Diagnostic(code, message, span, help, label))

    def warn(
        self, code: str, message: str, span: Span | None, help: str = "", label: str = ""
    ) -> None:
        self.add(Diagnostic(code, message, span, help, label, "warning"))

    def raise_errors(self) -> None:
        if self.errors:
            raise ContentError(*self.diagnostics)


def neighbours(word: str, ordered: Sequence[str]) -> Sequence[str]:
    """Of very many sorted names, those that are worth comparing with `word`."""
    middle = bisect(ordered, word.lower())
    return ordered[max(middle - _NEIGHBOURS, 0) : middle + _NEIGHBOURS]


def closest(word: str, known: Iterable[str]) -> str | None:
    names = {name.lower(): name for name in known}
    matches = get_close_matches(word.lower()[:200], neighbours(word, sorted(names)), n=1)
    return names[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A `help` line for an unknown name: the nearest known one, else a short list of them."""
    names = sorted(set(known))
    if match := closest(word, names):
        return f'did you mean "{match}"?'
    if not names:
        return "none is defined yet"
    return f"use one of: {', '.join(names[:12])}{', …' if len(names) > 12 else ''}"
