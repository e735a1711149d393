"""Finds the section and the entry around a line. It goes by indentation, so broken YAML will do."""

import re
from bisect import bisect
from functools import cached_property
from typing import NamedTuple

from toolchain.diagnostics import split_lines
from toolchain.records import record

_SECTION = re.compile(r"""["']?(\w[\w-]*)""")
_KEY = re.compile(r"( +)(\w+):( *[^\s#])?")
_CONTENT = re.compile(r"( *)[^\s#]")


@record
class Block:
    """The lines from `start` up to `end`, counted from 1, and the section that they are in."""

    section: str
    start: int
    end: int


class EmptyKey(NamedTuple):
    """A key with no value, above keys that are indented just as far and may be meant as its own."""

    name: str
    line: int


class Outline:
    def __init__(self, text: str) -> None:
        self.lines = split_lines(text)
        self._sections: dict[int, str] = {1: ""}
        self._entry_starts = [1]
        entry_indent = None
        for number, line in enumerate(self.lines, 1):
            if header := _SECTION.match(line):
                self._sections[number], entry_indent = header[1], None
                self._entry_starts.append(number)
            elif content := _CONTENT.match(line):
                indent = len(content[1])
                if entry_indent is None or indent <= entry_indent:
                    self._entry_starts.append(number)
                    entry_indent = indent
        self._section_starts = list(self._sections)

    def section_at(self, line: int) -> Block:
        return self._block(self._section_starts, line)

    def entry_at(self, line: int) -> Block:
        """On the first line of a section, this is that line alone."""
        return self._block(self._entry_starts, line)

    @cached_property
    def empty_keys(self) -> dict[int, EmptyKey]:
        """By line, the empty key that the line may belong under. A list's entries have none."""
        found: dict[int, EmptyKey] = {}
        current, indent = None, 0
        for number, line in enumerate(self.lines, 1):
            if not (content := _CONTENT.match(line)):
                continue
            depth, key = len(content[1]), _KEY.match(line)
            is_first = current and current.line not in found
            if depth < indent or (is_first and not (key and depth == indent)):
                current = None
            if current:
                found[current.line] = found[number] = current
            elif key and not key[3] and not self._is_in_list(number):
                current, indent = EmptyKey(key[2], number), depth
        return found

    def _is_in_list(self, line: int) -> bool:
        return self.lines[self.entry_at(line).start - 1].lstrip().startswith("-")

    def text_of(self, block: Block) -> str:
        return "\n".join(self.lines[block.start - 1 : block.end - 1])

    def _block(self, starts: list[int], line: int) -> Block:
        line = max(line, 1)
        header = self._section_starts[bisect(self._section_starts, line) - 1]
        index = bisect(starts, line)
        end = starts[index] if index < len(starts) else len(self.lines) + 1
        return Block(self._sections[header], starts[index - 1], end)
