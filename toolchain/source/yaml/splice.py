"""Finds the smallest changes to a YAML text that turn its old value into a new one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

import yaml

from toolchain.diagnostics import LINE_BREAK
from toolchain.source.yaml.emit import block, inline
from toolchain.source.yaml.events import events

_REST_OF_LINE = re.compile(r"[^\r\n]*")
_COMMENT = re.compile(r"[^\r\n#]*?( +#[^\r\n]*)")
_ANCHOR = re.compile(r"&\S+ +")
_COMMA = re.compile(r"\s*,[ ]*")


@dataclass(slots=True)
class _Node:
    """Where a value stands in the text."""

    start: int
    end: int
    column: int
    is_flow: bool = False
    is_alias: bool = False
    keys: dict[str, "_Node"] = field(default_factory=dict)
    children: dict[str | int, "_Node"] = field(default_factory=dict)


def rewritten(
    text: str, old: Mapping[str, object], new: Mapping[str, object], keeps_aliases: bool = False
) -> str:
    """`text`, whose value is the mapping `old`, changed so that its value is `new`.

    With `keeps_aliases`, what an alias or `<<` stands for is changed only at its anchor.
    """
    return text if old == new else _Splicer(text, keeps_aliases).result(old, new)


class _Splicer:
    def __init__(self, text: str, keeps_aliases: bool) -> None:
        self.text, self.keeps_aliases = text, keeps_aliases
        self.newline = "\r\n" if "\r\n" in text else "\n"
        self.line_starts = [0, *(match.end() for match in LINE_BREAK.finditer(text)), len(text)]
        self.next = events(text)
        self.splices: list[tuple[int, int, str]] = []

    def result(self, old: Mapping[str, object], new: Mapping[str, object]) -> str:
        _stream_start, _document_start, first = self.next(), self.next(), self.next()
        if not isinstance(first, yaml.MappingStartEvent):
            gap = self.newline if self.text and not self.text.endswith("\n") else ""
            return self.text + gap + self.newline.join([*block(new, 0), ""])
        self.mapping(self.node(first), old, new)
        pieces, position = [], 0
        for start, end, replacement in sorted(self.splices, key=lambda splice: splice[0]):
            pieces += [self.text[position:start], replacement]
            position = max(position, end)
        return "".join([*pieces, self.text[position:]])

    def extent(self, event: yaml.Event) -> _Node:
        """Where the event alone stands: for a mapping or a list, without its items."""
        start, end, lines = event.start_mark, event.end_mark, self.line_starts
        assert start and end
        return _Node(lines[start.line] + start.column, lines[end.line] + end.column, start.column)

    def node(self, event: yaml.Event) -> _Node:
        node = self.extent(event)
        start, end = node.start, node.end
        if not isinstance(event, yaml.CollectionStartEvent):
            # A `|` block's own end is past the blank lines that follow it.
            node.end = start + len(self.text[start:end].rstrip(" \r\n"))
            node.is_alias = isinstance(event, yaml.AliasEvent)
            if self.keeps_aliases and (anchor := _ANCHOR.match(self.text, start, node.end)):
                node.start = anchor.end()
            return node
        node.is_flow = bool(event.flow_style)
        while not isinstance(inner := self.next(), yaml.CollectionEndEvent):
            key: str | int = len(node.children)
            if isinstance(event, yaml.MappingStartEvent):
                key = inner.value
                node.keys[str(key)], inner = self.node(inner), self.next()
            node.children[key] = child = self.node(inner)
            node.end = child.end
        if node.is_flow:
            node.end = self.extent(inner).end
        return node

    def change(self, node: _Node, old: object, new: object) -> bool:
        """Edits inside a mapping or a list. False if it has to be replaced whole."""
        if node.is_alias and self.keeps_aliases:
            return True
        if isinstance(old, dict) and isinstance(new, dict) and node.keys:
            if any(key in new for key in node.keys):
                self.mapping(node, old, new)
                return True
        elif isinstance(old, list) and isinstance(new, list) and node.children and new:
            self.sequence(node, old, new)
            return True
        return False

    def mapping(self, node: _Node, old: Mapping[str, object], new: Mapping[str, object]) -> None:
        for key in node.keys:
            child = node.children[key]
            if key in old and key not in new:
                self.delete(node, key)
            elif key in old and old[key] != new[key] and not self.change(child, old[key], new[key]):
                self.replace(node, key, new[key])
        added = {
            key: value
            for key, value in new.items()
            if key not in node.keys
            and (key not in old or (old[key] != value and not self.keeps_aliases))
        }
        if added:
            self.extend(node, added, next((key.column for key in node.keys.values()), 0))

    def sequence(self, node: _Node, old: list[object], new: list[object]) -> None:
        gone = 0
        for index, child in enumerate(node.children.values()):
            wanted, surplus = new[index - gone : index - gone + 1], len(old) - len(new) - gone
            is_later = wanted and wanted[0] in old[index + 1 : index + 1 + max(surplus, 0)]
            if wanted == [old[index]]:
                continue
            if is_later or not wanted:
                self.delete_item(node, child)
                gone += 1
            elif not self.change(child, old[index], wanted[0]):
                self.splices.append((child.start, child.end, inline(wanted[0], node.is_flow)))
        if len(new) > len(old):
            dash = self.text.rfind("-", 0, node.children[0].start)
            self.extend(node, new[len(old) :], dash - self.text.rfind("\n", 0, max(dash, 0)) - 1)

    def extend(self, node: _Node, added: Mapping[str, object] | list[object], column: int) -> None:
        if not node.is_flow:
            self.add_lines(node.end, block(added, column))
        elif node.children:
            end = max(child.end for child in node.children.values())
            self.splices.append((end, end, f", {inline(added)[1:-1]}"))
        else:
            self.splices.append((node.end - 1, node.end - 1, inline(added)[1:-1]))

    def add_lines(self, after: int, lines: list[str]) -> None:
        end = self.line_end(after)
        self.splices.append((end, end, self.newline.join(["", *lines])))

    def line_end(self, position: int) -> int:
        rest = _REST_OF_LINE.match(self.text, position)
        return rest.end() if rest else position

    def replace(self, node: _Node, key: str, value: object) -> None:
        name, child = node.keys[key], node.children[key]
        is_empty = self.text[child.start : child.end] in ("", "[]", "{}")
        if is_empty and not node.is_flow and isinstance(value, dict | list) and value:
            self.splices.append((name.end, child.end, ":"))
            self.add_lines(child.end, block(value, name.column + 2))
        elif child.start < child.end and self.line_end(name.end) >= child.end:
            self.splices.append((child.start, child.end, inline(value, node.is_flow)))
        else:
            comment = _COMMENT.match(self.text, name.end, child.end)
            is_comment = comment and self.text[child.start : child.start + 1] not in "\"'"
            kept = comment[1] if comment and is_comment and not node.is_flow else ""
            self.splices.append((name.end, child.end, f": {inline(value, node.is_flow)}{kept}"))

    def delete_item(self, node: _Node, item: _Node) -> None:
        """The comments around it stay, and the blank line before it goes."""
        if node.is_flow:
            self.delete_in_flow(node, item.start, item.end)
            return
        before = self.text[: self.text.rfind("-", 0, item.start)].rstrip()
        self.splices.append((self.line_end(len(before)), self.line_end(item.end), ""))

    def delete_in_flow(self, node: _Node, start: int, end: int) -> None:
        comma = _COMMA.match(self.text, end)
        start = start if comma else self.text.rfind(",", node.start, start)
        self.splices.append((start, comma.end() if comma else end, ""))

    def delete(self, node: _Node, key: str) -> None:
        name, end = node.keys[key], node.children[key].end
        line_start = name.start - name.column
        if node.is_flow:
            self.delete_in_flow(node, name.start, end)
        elif self.text[line_start : name.start].strip():  # It shares its line with a list's dash.
            self.splices.append((name.start - 1, end, ""))
        elif self.text[end : self.line_end(end)].strip():  # Its comment stays.
            self.splices.append((name.start, self.text.index("#", end), ""))
        elif line_start:
            self.splices.append((line_start - len(self.newline), self.line_end(end), ""))
        else:
            self.splices.append((0, self.line_end(end) + len(self.newline), ""))
