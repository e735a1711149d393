"""The one kind of fault that every stage reports. Only the CLI and the studio show them."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from toolchain.messages import Message
from toolchain.records import record


class Span(NamedTuple):
    """A stretch of one line. Lines and columns count characters from 1; line 0 is a whole file."""

    file: Path
    line: int = 0
    column: int = 1
    length: int = 1


_ALL_COMPARED, _NEIGHBOURS = 200, 6
"""Among more names than the first, a slip is compared with the second many on each side."""
_PLACES_NAMED = 12
_CARDS_NAMED = 10
"""Up to this many cards with the same fault get a message each."""
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


def split_lines(text: str) -> list[str]:
    """Lines as YAML, and so a `Span`, counts them."""
    return LINE_BREAK.split(text)


class Stage(IntEnum):
    """What found a fault. Each stage works on what the ones before it could load."""

    SOURCE = 1
    RULES = 2
    OUTPUT = 3


@record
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
    gist: str = field(default="", compare=False)
    """The message without its card's name. Many faults with the same gist are shown as one."""
    stage: Stage = field(default=Stage.OUTPUT, compare=False)
    has_echoes: bool = field(default=False, compare=False)
    """Faults that may only follow from this one are being held back."""
    repeats: tuple[Span, ...] = field(default=(), compare=False)
    """The other places with the same fault, once `summarised` has made them one message."""


class ContentError(Exception):
    """Stops a stage that cannot go on. A stage that can go on adds to a `Report` instead."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return Message.joined((each.message for each in self.diagnostics), Message("; "))


class Sieve(Protocol):
    """Holds back the faults of one game that may be mere consequences of another fault."""

    unread: set[Path]
    """The files that could not be parsed."""

    def sift(self, faults: Sequence[Diagnostic]) -> list[Diagnostic]:
        """`faults` without those that may follow from an error which stays among them."""


@dataclass
class Report:
    """Gathers the faults of one run, each once, so that a designer sees them all together."""

    _seen: dict[Diagnostic, None] = field(default_factory=dict)
    sieves: dict[Path, Sieve] = field(default_factory=dict)
    """By folder, for each game that has been loaded with this report."""
    _sifted: tuple[int, Sequence[Diagnostic]] = field(default=(0, ()), compare=False)
    """How many faults there were when they were last sifted, and what was left."""

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The faults that are worth showing: none that may only follow from another."""
        if self._sifted[0] != len(self._seen):
            faults = list(self._seen)
            for sieve in self.sieves.values():
                faults = sieve.sift(faults)
            self._sifted = (len(self._seen), faults)
        return list(self._sifted[1])

    @property
    def errors(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self.diagnostics if diagnostic.severity == "error"]

    def add_from(self, stage: Stage, diagnostics: Iterable[Diagnostic]) -> None:
        self.add(*(replace(diagnostic, stage=stage) for diagnostic in diagnostics))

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


def summarised(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """One message for each fault, however often it is repeated, with causes first."""
    faults = sorted(dict.fromkeys(diagnostics), key=_reading_order)
    gists = Counter(fault.gist for fault in faults)
    groups: dict[object, list[Diagnostic]] = {}
    for fault in faults:
        is_common = fault.gist and gists[fault.gist] > _CARDS_NAMED
        key = sameness(replace(fault, message=fault.gist) if is_common else fault)
        groups.setdefault(key, []).append(fault)
    messages = []
    for first, *rest in groups.values():
        places = dict.fromkeys(each.span for each in rest if each.span and each.span != first.span)
        messages.append(replace(first, repeats=(*first.repeats, *places)))
    return messages


def sameness(fault: Diagnostic) -> object:
    """A key that the repeats of one fault share. Syntax errors never do: each needs its line."""
    place = fault.span if fault.code == "yaml-syntax" else None
    return fault.severity, fault.code, fault.message, fault.help, place


def _reading_order(fault: Diagnostic) -> tuple[bool, tuple[Path, int, int] | tuple[()]]:
    return not fault.has_echoes, fault.span[:3] if fault.span else ()


def notes_on(fault: Diagnostic, name_of: Callable[[Path], str]) -> list[str]:
    """Notes that list a summarised fault's other places, and say if it holds others back."""
    notes: list[str] = []
    if fault.repeats:
        lines: dict[Path, dict[str, None]] = {}
        for span in fault.repeats[:_PLACES_NAMED]:
            lines.setdefault(span.file, {})[str(span.line or "")] = None
        places = [f"{name_of(file)}:{', '.join(each)}".rstrip(":") for file, each in lines.items()]
        more = ", …" if fault.repeats[_PLACES_NAMED:] else ""
        count, others = len(fault.repeats) + 1, "; ".join(places) + more
        notes.append(Message("in {count:,} places; also at {others}", count=count, others=others))
    if fault.has_echoes:
        notes.append(
            Message("mend this first: messages that may only follow from it are held back")
        )
    return notes


_ALIKE = 0.6
"""The least `SequenceMatcher.ratio` of a name that is worth suggesting."""


class _Names:
    """Known names, sorted from each end. A slip leaves a name's start or its end as it was."""

    def __init__(self, names: frozenset[str]) -> None:
        self.ordered = sorted(names)
        self.by_lower = {name.lower(): name for name in self.ordered}
        self._forwards = sorted(self.by_lower)
        self._backwards = sorted(name[::-1] for name in self.by_lower)

    def near(self, word: str) -> Iterable[str]:
        """In lower case, the names that are worth comparing with `word`: all, if they are few."""
        if len(self._forwards) <= _ALL_COMPARED:
            return self._forwards
        by_end = _around(word[::-1], self._backwards)
        return {*_around(word, self._forwards), *(name[::-1] for name in by_end)}


_indexed = lru_cache(maxsize=16)(_Names)


def _around(word: str, ordered: Sequence[str]) -> Sequence[str]:
    middle = bisect(ordered, word)
    return ordered[max(middle - _NEIGHBOURS, 0) : middle + _NEIGHBOURS]


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is most likely a misspelling of, if any is like it."""
    names, word = _indexed(frozenset(known)), word.lower()[:200]
    matcher, bounds, best = SequenceMatcher(b=word), [], (_ALIKE, "")
    for name in names.near(word):
        matcher.set_seq1(name)
        bounds.append((matcher.quick_ratio(), name))
    for bound, name in sorted(bounds, reverse=True):
        if (bound, name) < best:  # The slow, exact ratio is never above its bound.
            break
        matcher.set_seq1(name)
        best = max(best, (matcher.ratio(), name))
    return names.by_lower.get(best[1])


class Meant(str):
    """A known name, as a value of the fix that suggests it."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A `help` line for an unknown name: the nearest known one, else a short list of them."""
    known = frozenset(known)
    if match := closest(word, known):
        return Message('did you mean "{name}"?', name=Meant(match))
    names = _indexed(known).ordered
    if not names:
        return Message("none is defined yet")
    shown = [*names[:12], "…"] if len(names) > 12 else names
    return Message("use one of: {names}", names=Message.joined(shown, Message(", ")))
