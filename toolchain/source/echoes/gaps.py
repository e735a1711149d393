"""Works out what an error kept from loading, from the place where it stands.

That gap is the error's entry, its section or its whole file.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from toolchain.diagnostics import Diagnostic, closest
from toolchain.source.echoes.outline import Block, Outline
from toolchain.source.echoes.subjects import names_meant, value_in
from toolchain.source.game.ids import slug

FIELD_SECTIONS = frozenset({"kinds", "fields"})
SHAPE_SECTIONS = FIELD_SECTIONS | {"types"}
"""They say which keys a design has, and hand down their values."""
_COVER = frozenset({"format", "name", "minutes", "age", "tagline", "credits"})
"""Settings that no other check reads, so that a fault in one explains no other."""

HARMLESS_CODES = frozenset(
    "missing-file missing-translation unknown-color off-the-map stale-number "  # noqa: SIM905
    "missing-glyph text-overflow".split()
)
"""What has such a fault is loaded all the same."""
MISSHAPEN_CODES = frozenset(
    "unknown-field unknown-section wrong-type wrong-value missing-field wrong-kind "  # noqa: SIM905
    "repeated-key wrong-character needs-quotes".split()
)
"""With such a fault a key is dropped, and all that stands under it."""

_WORD = re.compile(r"\w+")
_KEY = re.compile(r"\b(\w+):")
_HEADER = re.compile(r"^[^\w#\n]{0,3}(\w+)", re.MULTILINE)
"""A section's name, even with a slip before it."""
_LIST = re.compile(r"\w+:\s*[-\[]")
_NAMING = re.compile(r"\b(?:id|name|en|list): *([^,{}\n]+)")


@dataclass(frozen=True, eq=False)
class Gap:
    names: frozenset[str] | None
    """What may be defined in it. None stands for any name."""
    sections: frozenset[str] = frozenset()
    """The sections of which so much is missing that nothing can rely on them."""


class FileGaps:
    """The gaps of one YAML file. `known` has the names of all the sections that it could have."""

    def __init__(self, outline: Outline, known: frozenset[str], is_unread: bool) -> None:
        self.outline, self._known, self._is_unread = outline, known, is_unread
        self._found: dict[tuple[Block, str], Gap] = {}

    def left_by(self, fault: Diagnostic, line: int) -> Gap:
        if self._is_unread or fault.code == "yaml-syntax":
            return self._of_file
        section = self.outline.section_at(line)
        if fault.code in HARMLESS_CODES or section.section in _COVER:
            return Gap(frozenset())
        is_of_section = fault.code in MISSHAPEN_CODES and (
            not section.section
            or (line == section.start and not fault.label)
            or value_in(fault, "section") == section.section
        )
        block = section if is_of_section else self.outline.entry_at(line)
        if (key := (block, f"{fault.code} {is_of_section}")) not in self._found:
            self._found[key] = (
                self._of_section(fault, block)
                if is_of_section
                else self._of_entry(fault, block, line)
            )
        return self._found[key]

    @cached_property
    def _of_file(self) -> Gap:
        text = "\n".join(self.outline.lines)
        sections = self._known.intersection(_HEADER.findall(text)) or self._known
        return Gap(_names(text, _WORD.findall(text)), sections - _COVER)

    def _of_section(self, fault: Diagnostic, block: Block) -> Gap:
        lost = self._known & {block.section}
        text = self.outline.text_of(block)
        if fault.code == "unknown-section":
            # It may also be an entry of the section above that has lost its indent.
            above = self._known & {self.outline.section_at(block.start - 1).section}
            if (meant := closest(block.section, self._known)) and meant in names_meant(fault):
                lost = above | {meant}
            elif above & FIELD_SECTIONS and not _LIST.match(text):
                lost = self._known
        if "extends" in lost and block.section not in self._known:
            return Gap(None, self._known)
        lost = lost or self._known - SHAPE_SECTIONS
        return Gap(_names(text, _WORD.findall(text)), lost - _COVER)

    def _of_entry(self, fault: Diagnostic, block: Block, line: int) -> Gap:
        text = self.outline.text_of(block)
        words = _WORD.findall(text[:200])[:1]
        if fault.code in MISSHAPEN_CODES:
            # The entry's own id may be what is misspelt, or another may have slid into it.
            words += _WORD.findall("".join(self.outline.lines[line - 1 : line]))
            words += [] if text.lstrip().startswith("-") else _KEY.findall(text)
            words += [empty.name] if (empty := self.outline.empty_keys.get(line)) else []
        return Gap(_names(text, words))


def _names(text: str, words: Iterable[str]) -> frozenset[str]:
    """`words`, the ids that `text` gives or makes, and the lists of kinds that are so called."""
    names = {*words, *map(slug, _NAMING.findall(text))}
    return frozenset(names | {f"{name}s" for name in names})
