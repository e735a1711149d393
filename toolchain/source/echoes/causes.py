"""Decides which faults may only follow from another.

Every stage goes on past a fault, with whatever did load. So later checks trip over the gap that an
error leaves, in files that are right. This keeps only the faults that no gap can explain.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Stage
from toolchain.messages import Message
from toolchain.records import record
from toolchain.resources import TEMPLATES
from toolchain.source.echoes.gaps import (
    FIELD_SECTIONS,
    HARMLESS_CODES,
    MISSHAPEN_CODES,
    SHAPE_SECTIONS,
    FileGaps,
    Gap,
)
from toolchain.source.echoes.near_misses import UnusedDefinitions, is_unknown_name
from toolchain.source.echoes.outline import Block, EmptyKey, Outline
from toolchain.source.echoes.subjects import names_in, names_meant, value_in
from toolchain.source.files.folders import Folders
from toolchain.source.files.paths import YAML_SUFFIXES, is_inside
from toolchain.source.yaml.parser import decode, read_bytes
from toolchain.source.yaml.schema import load_schema

# The rules rely on every section but these.
_LOOKS = frozenset({"layouts", "icons", "palette", "fonts"})
_EXAMPLES = frozenset({"scenarios", "fixtures"})
_BOOK = frozenset({"rulebook"})

_SELF_EVIDENT = frozenset(
    "yaml-syntax needs-quotes wrong-character encoding unreadable-file repeated-key "  # noqa: SIM905
    "limit outside-game missing-file missing-translation "
    "unsupported-svg bad-art art-too-large picture-too-large bad-font".split()
)
"""These faults are true of a file's own text, whatever else has loaded."""
_OF_THE_WHOLE = frozenset(
    "empty-table empty-figure no-rules unprinted-part page-overflow "  # noqa: SIM905
    "scenario-failed rule-fault".split()
)
"""These judge the game as a whole, as the later stages' warnings do, so any gap can cause them."""
_OF_A_NAME = frozenset(
    {"print-only", "unworded", "wrong-arguments", "bad-directive", "bad-expression"}
)
"""These, and the codes that start with `unknown-`, can be about a name defined elsewhere."""


@record
class _Placed:
    """A fault with the entry that it stands in, and the gap that it leaves if it is an error."""

    fault: Diagnostic
    file: Path | None
    entry: Block
    is_on_header: bool
    gap: Gap | None
    empty_key: EmptyKey | None = None
    """The key above that it would be under, if that key were indented less."""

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
        is_misshapen = self.fault.code in MISSHAPEN_CODES
        if is_misshapen and not SHAPE_SECTIONS.isdisjoint([self.entry.section, *sections]):
            return self.step, 1
        if sections:
            return self.step, 2
        if self.fault.code == "unknown-field":
            return self.step, 3
        return self.step, 4 if is_misshapen else 5


@dataclass
class Sifter:
    """Its fields are those of `Echoes`, which the loader may still add to."""

    folders: Sequence[Path]
    files: Sequence[Path]
    unread: Set[Path]
    lists: Set[str]
    drafts: Mapping[Path, str]
    _files: dict[Path, FileGaps | None] = field(default_factory=dict)

    @cached_property
    def _sections(self) -> frozenset[str]:
        return frozenset(
            key for name in ("file", "game") for key in load_schema(name)["properties"]
        )

    def sift(self, faults: Sequence[Diagnostic]) -> list[Diagnostic]:
        return [
            self._definitions.pointed_to(fault)
            if fault.span and is_unknown_name(fault) and self._is_own(fault.span.file)
            else fault
            for fault in self._without_echoes(faults)
        ]

    @cached_property
    def _definitions(self) -> UnusedDefinitions:
        folders = Folders(tuple(self.folders))
        read = ((file, self._gaps_of(file)) for file in self.files)
        return UnusedDefinitions(
            {folders.name_of(file): gaps.outline for file, gaps in read if gaps}
        )

    def _without_echoes(self, faults: Sequence[Diagnostic]) -> list[Diagnostic]:
        own = [fault for fault in faults if fault.span and self._is_own(fault.span.file)]
        if len(own) < 2 or all(fault.severity == "warning" for fault in own):
            return list(faults)
        causes = _Causes()
        echoes: set[Diagnostic] = set()
        marked: dict[Diagnostic, Diagnostic] = {}
        for placed in sorted(map(self._place, own), key=lambda placed: placed.rank):
            if cause := next((c for c in causes.near(placed) if self._explains(c, placed)), None):
                echoes.add(placed.fault)
                marked.setdefault(cause.fault, replace(cause.fault, has_echoes=True))
                if empty_key := _share_an_empty_key(cause, placed):
                    marked[cause.fault] = _with_indent_fix(cause.fault, empty_key)
            else:
                causes.add(placed)
        return [marked.get(fault, fault) for fault in faults if fault not in echoes]

    def _is_own(self, file: Path) -> bool:
        return any(map(file.is_relative_to, (*self.folders, TEMPLATES / "layouts")))

    def _gaps_of(self, file: Path) -> FileGaps | None:
        """None for what is not YAML, or cannot be read."""
        if file not in self._files:
            text = self.drafts.get(file)
            is_yaml = file.suffix.lower() in YAML_SUFFIXES
            if text is None and is_yaml and any(is_inside(each, file) for each in self.folders):
                with suppress(OSError, ContentError):
                    text = decode(read_bytes(file), file)
            known, is_unread = self._sections | self.lists, file in self.unread
            self._files[file] = None if text is None else FileGaps(Outline(text), known, is_unread)
        return self._files[file]

    def _place(self, fault: Diagnostic) -> _Placed:
        assert fault.span
        file, line, is_error = fault.span.file, fault.span.line, fault.severity == "error"
        if gaps := self._gaps_of(file):
            is_on_header = gaps.outline.section_at(line).start == line
            gap = gaps.left_by(fault, line) if is_error else None
            empty_key = gaps.outline.empty_keys.get(line) if fault.code in MISSHAPEN_CODES else None
            return _Placed(fault, file, gaps.outline.entry_at(line), is_on_header, gap, empty_key)
        section = "rulebook" if file.suffix.lower() == ".md" else "layouts"
        gap = Gap(None, self._sections) if is_error and fault.stage is Stage.SOURCE else None
        return _Placed(fault, file, Block(section, line, line), False, gap)

    def _explains(self, cause: _Placed, effect: _Placed) -> bool:
        """Whether `effect` might go away once `cause` is mended."""
        first, fault, gap = cause.fault, effect.fault, cause.gap
        assert gap
        is_same_entry = (cause.file, cause.entry) == (effect.file, effect.entry)
        if is_same_entry and fault.code == first.code == "repeated-key":
            return not effect.is_on_header  # Without its dash, an entry repeats every key.
        is_repeat = (fault.code, fault.message) == (first.code, first.message)
        if is_repeat or fault.code in _SELF_EVIDENT:
            return False
        if _share_an_empty_key(cause, effect):
            return True
        is_later = effect.step > cause.step
        if is_later and _is_of_the_whole(effect):
            return first.code not in HARMLESS_CODES
        if is_same_entry and not gap.sections:
            if not is_later:
                return _misses_the_key_meant(first, fault)
            # A list in brackets has many entries on the first line of its section.
            is_apart = effect.is_on_header and first.label != fault.label
            return not is_apart and first.code not in HARMLESS_CODES
        if self._is_about_names(cause, effect):
            names = names_in(fault)
            if gap.names is None or names & gap.names:
                return True
            if is_later and first.code.startswith("unknown-") and names & names_in(first):
                return True
        if (
            cause.entry.section in SHAPE_SECTIONS
            and first.code in MISSHAPEN_CODES
            and not gap.sections
        ):
            # What a kind or a type would have handed down is missing from each of its designs.
            is_of_design = effect.entry.section in self.lists and fault.code == "missing-field"
            return is_of_design or (is_later and self._relies_on(effect, SHAPE_SECTIONS))
        return cause.rank < effect.rank and self._relies_on(effect, gap.sections)

    @staticmethod
    def _is_about_names(cause: _Placed, effect: _Placed) -> bool:
        fault = effect.fault
        if fault.stage is Stage.SOURCE and fault.code in ("unknown-field", "unknown-section"):
            assert cause.gap
            return not FIELD_SECTIONS.isdisjoint([cause.entry.section, *cause.gap.sections])
        return fault.code.startswith("unknown-") or fault.code in _OF_A_NAME

    def _relies_on(self, effect: _Placed, lost: frozenset[str]) -> bool:
        """Whether the check that found `effect` reads any of the `lost` sections."""
        fault, section = effect.fault, effect.entry.section
        if fault.stage is Stage.SOURCE:
            if fault.code == "unknown-section":
                return "kinds" in lost
            is_design = section in self.lists or section in SHAPE_SECTIONS
            needed = SHAPE_SECTIONS if fault.code == "missing-field" else FIELD_SECTIONS
            return is_design and fault.code in MISSHAPEN_CODES and bool(lost & needed)
        if fault.stage is Stage.RULES:
            unused = _LOOKS | _BOOK if section in _EXAMPLES else _LOOKS | _BOOK | _EXAMPLES
            return bool(lost - unused)
        if section in _LOOKS:
            return bool(lost & (_LOOKS | SHAPE_SECTIONS | {"map"}))
        return bool(lost if section in _BOOK else lost - _BOOK - _EXAMPLES)


class _Causes:
    """The errors that are shown, filed so that a fault is compared with few of them."""

    def __init__(self) -> None:
        self._filed: set[Gap] = set()
        self._wide: dict[object, _Placed] = {}
        self._by_entry: dict[tuple[Path | None, Block], list[_Placed]] = defaultdict(list)
        self._by_empty_key: dict[tuple[Path | None, EmptyKey | None], _Placed] = {}
        self._by_name: dict[str, dict[object, _Placed]] = defaultdict(dict)

    def add(self, placed: _Placed) -> None:
        if placed.gap is None:
            return
        sort = (placed.step, placed.fault.code, placed.entry.section, placed.gap.sections)
        self._wide.setdefault(sort, placed)
        self._by_entry[placed.file, placed.entry].append(placed)
        if placed.empty_key:
            self._by_empty_key.setdefault((placed.file, placed.empty_key), placed)
        names = names_in(placed.fault)
        if placed.gap not in self._filed:
            self._filed.add(placed.gap)
            names.update(placed.gap.names or ())
        for name in names:
            self._by_name[name].setdefault(sort, placed)

    def near(self, effect: _Placed) -> Iterable[_Placed]:
        if first := self._by_empty_key.get((effect.file, effect.empty_key)):
            yield first
        yield from self._by_entry[effect.file, effect.entry][:20]
        for name in sorted(names_in(effect.fault)):
            yield from self._by_name[name].values()
        yield from self._wide.values()


def _share_an_empty_key(cause: _Placed, effect: _Placed) -> EmptyKey | None:
    is_shared = (cause.file, cause.empty_key) == (effect.file, effect.empty_key)
    return cause.empty_key if is_shared else None


def _with_indent_fix(fault: Diagnostic, key: EmptyKey) -> Diagnostic:
    fix = Message(
        '"{key}" on line {line} has no value; if these keys are its own, indent it less than them',
        key=key.name,
        line=key.line,
    )
    fixes = Message.joined(filter(None, [fix, fault.help]), "\n")
    return replace(fault, help=fixes, has_echoes=True)


def _is_of_the_whole(placed: _Placed) -> bool:
    """Whether the fault judges the game as a whole, and so may follow from any gap."""
    fault = placed.fault
    is_empty = fault.code == "unknown-reference" and not names_in(fault)
    return fault.severity == "warning" or fault.code in _OF_THE_WHOLE or is_empty


def _misses_the_key_meant(misspelt: Diagnostic, fault: Diagnostic) -> bool:
    """Whether `fault` is the lack of the key that `misspelt` suggests."""
    if misspelt.code != "unknown-field":
        return False
    if fault.code == "unreachable-site":
        return "links" in names_meant(misspelt)
    # A fault that names no key lacks any one of several.
    meant, key = names_meant(misspelt), value_in(fault, "key")
    return fault.code == "missing-field" and (key in meant if key else bool(meant))
