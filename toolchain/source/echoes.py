"""Holds back echoes: the faults that may only follow from another.

Every stage goes on past a fault, with whatever did load. So an error leaves a gap, which is its
entry, its section or its whole file, and later checks trip over that gap in files that are right.
This works out each error's gap from where it stands, and keeps what no gap can explain.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Span, Stage
from toolchain.resources import TEMPLATES
from toolchain.source.ids import slug
from toolchain.source.outline import Block, Outline
from toolchain.source.parser import decode, read_bytes
from toolchain.source.paths import YAML_SUFFIXES, is_inside
from toolchain.source.schema import load_schema


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Sections, by what can go wrong without them. Any that is not named here bears on the rules.
_FIELDS = _words("kinds fields")
_SHAPES = _FIELDS | {"types"}
_LOOKS = _words("layouts icons palette fonts")
_EXAMPLES = _words("scenarios fixtures")
_BOOK = _words("rulebook")
_COVER = _words("format name minutes age tagline credits")

# Codes.
_SELF_EVIDENT = _words(
    "yaml-syntax needs-quotes wrong-character encoding unreadable-file repeated-key limit "
    "outside-game missing-file missing-translation"
)
"""True of the file's own text, whatever else has loaded."""
_HARMLESS = _words(
    "missing-file missing-translation unknown-color off-the-map stale-number missing-glyph "
    "text-overflow"
)
"""What has such a fault is loaded all the same."""
_MISSHAPEN = _words(
    "unknown-field unknown-section wrong-type wrong-value missing-field wrong-kind repeated-key "
    "wrong-character needs-quotes"
)
"""A key was dropped, with all that stood under it."""
_OF_THE_WHOLE = _words(
    "empty-table empty-figure no-rules unprinted-part page-overflow scenario-failed rule-fault"
)
"""These judge the game as a whole, as the later stages' warnings do, so any gap can cause them."""
_OF_A_NAME = _words("print-only unworded wrong-arguments bad-directive bad-expression")
"""These, and the codes that start with `unknown-`, can be about a name defined elsewhere."""

_WORD = re.compile(r"\w+")
_HEADER = re.compile(r"^[^\w#\n]{0,3}(\w+)", re.MULTILINE)
"""A section's name, even with a slip before it."""
_NAMING = re.compile(r"\b(?:id|name|en|list): *([^,{}\n]+)")
_QUOTED = re.compile(r'"([^"]*)"')


@dataclass(frozen=True)
class _Gap:
    """What one error kept from loading."""

    names: frozenset[str] | None
    """What may be defined there. None stands for any name."""
    sections: frozenset[str] = frozenset()
    """The sections of which so much is missing that nothing can rely on them."""


@dataclass(frozen=True)
class _Placed:
    fault: Diagnostic
    file: Path | None
    entry: Block
    is_on_header: bool
    gap: _Gap | None

    @property
    def step(self) -> int:
        """Its stage, with the rulebook after the cards that it shows."""
        return self.fault.stage + (self.fault.stage is Stage.OUTPUT and self.entry.section in _BOOK)

    @property
    def rank(self) -> tuple[int, int]:
        """A fault can follow only from one of an earlier or the same rank."""
        sections = self.gap.sections if self.gap else frozenset()
        if self.fault.code in _SELF_EVIDENT or "kinds" in sections:
            return self.step, 0
        is_misshapen = self.fault.code in _MISSHAPEN
        if is_misshapen and not _SHAPES.isdisjoint([self.entry.section, *sections]):
            return self.step, 1
        if sections:
            return self.step, 2
        if self.fault.code == "unknown-field":
            return self.step, 3
        return self.step, 4 if is_misshapen else 5


class Echoes:
    """The `Sieve` of one game. Its files are read again only if there is an error."""

    def __init__(self, folder: Path, drafts: Mapping[Path, str]) -> None:
        self.unread: set[Path] = set()
        self.lists: set[str] = set()
        """The sections that hold designs, once the kinds are known."""
        self.folders = [folder]
        """The game's own, and those of the games that it extends."""
        self._drafts = drafts
        self._sections = frozenset(
            key for name in ("file", "game") for key in load_schema(name)["properties"]
        )
        self._outlines: dict[Path, Outline | None] = {}

    def sift(self, faults: Sequence[Diagnostic]) -> list[Diagnostic]:
        own = [fault for fault in faults if fault.span and self._is_own(fault.span.file)]
        if len(own) < 2 or all(fault.severity == "warning" for fault in own):
            return list(faults)
        causes = _Causes()
        echoes, marked = set(), set()
        for placed in sorted(map(self._place, own), key=lambda placed: placed.rank):
            if cause := next((c for c in causes.near(placed) if self._explains(c, placed)), None):
                echoes.add(placed.fault)
                marked.add(cause.fault)
            else:
                causes.add(placed)
        return [
            replace(f, has_echoes=True) if f in marked else f for f in faults if f not in echoes
        ]

    def _is_own(self, file: Path) -> bool:
        return any(map(file.is_relative_to, (*self.folders, TEMPLATES / "layouts")))

    def _outline(self, file: Path) -> Outline | None:
        if file not in self._outlines:
            text = self._drafts.get(file)
            try:
                if text is None and any(is_inside(folder, file) for folder in self.folders):
                    text = decode(read_bytes(file), file)
            except (OSError, ContentError):
                text = None
            self._outlines[file] = None if text is None else Outline(text)
        return self._outlines[file]

    def _place(self, fault: Diagnostic) -> _Placed:
        span = fault.span
        assert span
        is_yaml = span.file.suffix.lower() in YAML_SUFFIXES
        outline = self._outline(span.file) if is_yaml else None
        elsewhere = "rulebook" if span.file.suffix.lower() == ".md" else "layouts"
        entry = outline.entry_at(span.line) if outline else Block(elsewhere, span.line, span.line)
        gap = None
        if fault.severity == "error" and outline:
            gap = self._gap(fault, span, outline)
        elif fault.severity == "error" and fault.stage is Stage.SOURCE:
            gap = _Gap(None, self._sections)
        is_on_header = bool(outline and outline.section_at(span.line).start == span.line)
        return _Placed(fault, span.file, entry, is_on_header, gap)

    def _gap(self, fault: Diagnostic, span: Span, outline: Outline) -> _Gap:
        section, entry = outline.section_at(span.line), outline.entry_at(span.line)
        known = self._sections | self.lists
        if span.file in self.unread or fault.code == "yaml-syntax":
            text = "\n".join(outline.lines)
            sections = known.intersection(_HEADER.findall(text))
            return _Gap(_names(text, _WORD.findall(text)), (sections or known) - _COVER)
        if fault.code == "unknown-section":
            meant = known & _quoted(fault.help) if fault.help.startswith("did") else known - _SHAPES
            if meant == {"extends"}:
                return _Gap(None, known)
            # It may also be an entry of the section above that has lost its indent.
            above = known & {outline.section_at(section.start - 1).section}
            text = outline.text_of(section)
            return _Gap(_names(text, _WORD.findall(text)), (meant | above) - _COVER)
        if fault.code in _HARMLESS or section.section in _COVER:
            return _Gap(frozenset())
        if fault.code in _MISSHAPEN and self._is_of_section(fault, span, section):
            text = outline.text_of(section)
            lost = frozenset([section.section]) if section.section in known else known - _SHAPES
            return _Gap(_names(text, _WORD.findall(text)), lost)
        text = outline.text_of(entry)
        words = _WORD.findall(text)[:1]
        if fault.code in _MISSHAPEN:
            words += _WORD.findall("".join(outline.lines[span.line - 1 : span.line]))
            if not text.lstrip().startswith("-"):
                words += re.findall(r"(\w+):", text)
        return _Gap(_names(text, words))

    def _is_of_section(self, fault: Diagnostic, span: Span, section: Block) -> bool:
        """Whether it is about the section as a whole, as in `"verbs" must have keys`."""
        return (
            not section.section
            or (span.line == section.start and not fault.label)
            or fault.message.startswith(f'"{section.section}" must')
        )

    def _explains(self, cause: _Placed, effect: _Placed) -> bool:
        first, fault, gap = cause.fault, effect.fault, cause.gap
        assert gap
        is_same_entry = (cause.file, cause.entry) == (effect.file, effect.entry)
        if is_same_entry and fault.code == first.code == "repeated-key":
            return not effect.is_on_header  # Without its dash, an entry repeats every key.
        if fault.code in _SELF_EVIDENT or (fault.code, fault.message) == (
            first.code,
            first.message,
        ):
            return False
        is_later = effect.step > cause.step
        if is_later and _is_of_the_whole(effect):
            return first.code not in _HARMLESS
        if is_same_entry and not gap.sections:
            if not is_later:
                return _misses_the_key_meant(first, fault)
            # A list in brackets has many entries on the first line of its section.
            is_apart = effect.is_on_header and first.label != fault.label
            return not is_apart and first.code not in _HARMLESS
        if self._is_about_names(cause, effect):
            names = _quoted(fault.message)
            if gap.names is None or names & gap.names:
                return True
            if is_later and first.code.startswith("unknown-") and names & _quoted(first.message):
                return True
        if cause.entry.section in _SHAPES and first.code in _MISSHAPEN and not gap.sections:
            # What a kind or a type would have handed down is missing from each of its designs.
            is_of_design = effect.entry.section in self.lists and fault.code == "missing-field"
            return is_of_design or (is_later and self._relies_on(effect, _SHAPES))
        return cause.rank < effect.rank and self._relies_on(effect, gap.sections)

    @staticmethod
    def _is_about_names(cause: _Placed, effect: _Placed) -> bool:
        fault = effect.fault
        if fault.stage is Stage.SOURCE and fault.code in ("unknown-field", "unknown-section"):
            assert cause.gap
            return not _FIELDS.isdisjoint([cause.entry.section, *cause.gap.sections])
        return fault.code.startswith("unknown-") or fault.code in _OF_A_NAME

    def _relies_on(self, effect: _Placed, lost: frozenset[str]) -> bool:
        """Whether the check that found `effect` reads any of the `lost` sections."""
        fault, section = effect.fault, effect.entry.section
        if fault.stage is Stage.SOURCE:
            if fault.code == "unknown-section":
                return "kinds" in lost
            is_design = section in self.lists or section in _SHAPES
            needed = _SHAPES if fault.code == "missing-field" else _FIELDS
            return is_design and fault.code in _MISSHAPEN and bool(lost & needed)
        if fault.stage is Stage.RULES:
            return bool(
                lost - _LOOKS - _BOOK - (frozenset() if section in _EXAMPLES else _EXAMPLES)
            )
        if section in _LOOKS:
            return bool(lost & (_LOOKS | _SHAPES | {"map"}))
        return bool(lost if section in _BOOK else lost - _BOOK - _EXAMPLES)


class _Causes:
    """The errors that are shown, filed so that a fault is compared with few of them."""

    def __init__(self) -> None:
        self._wide: dict[object, _Placed] = {}
        self._by_entry: dict[tuple[Path | None, Block], list[_Placed]] = defaultdict(list)
        self._by_name: dict[str, dict[object, _Placed]] = defaultdict(dict)

    def add(self, placed: _Placed) -> None:
        if placed.gap is None:
            return
        sort = (placed.step, placed.fault.code, placed.entry.section, placed.gap.sections)
        self._wide.setdefault(sort, placed)
        self._by_entry[placed.file, placed.entry].append(placed)
        for name in {*(placed.gap.names or ()), *_quoted(placed.fault.message)}:
            self._by_name[name].setdefault(sort, placed)

    def near(self, effect: _Placed) -> Iterable[_Placed]:
        yield from self._by_entry[effect.file, effect.entry][:20]
        for name in sorted(_quoted(effect.fault.message)):
            yield from self._by_name[name].values()
        yield from self._wide.values()


def _is_of_the_whole(placed: _Placed) -> bool:
    fault = placed.fault
    is_empty = fault.code == "unknown-reference" and " is called " not in fault.message
    return fault.severity == "warning" or fault.code in _OF_THE_WHOLE or is_empty


def _misses_the_key_meant(misspelt: Diagnostic, fault: Diagnostic) -> bool:
    """Whether `fault` is the lack of the key that `misspelt` suggests."""
    if misspelt.code != "unknown-field":
        return False
    if fault.code == "unreachable-site":
        return "links" in _quoted(misspelt.help)
    return fault.code == "missing-field" and bool(_quoted(misspelt.help) & _quoted(fault.message))


def _names(text: str, words: Iterable[str]) -> frozenset[str]:
    """`words`, the ids that `text` gives or makes, and the lists of kinds that are so called."""
    names = {*words, *map(slug, _NAMING.findall(text))}
    return frozenset(names | {f"{name}s" for name in names})


def _quoted(message: str) -> set[str]:
    return {word for part in _QUOTED.findall(message) for word in _WORD.findall(part)}
