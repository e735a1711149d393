"""Finds the smallest changes to a YAML text that turn its old value into a new one."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from toolchain.diagnostics import LINE_BREAK
from toolchain.source.yaml.emit import block, inline
from toolchain.source.yaml.parser import events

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
    keys: dict[Any, "_Node"] = field(default_factory=dict)
    children: dict[Any, "_Node"] = field(default_factory=dict)


def rewritten(text: str, old: Any, new: Any, keeps_aliases: bool = False) -> str:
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

    def result(self, old: Any, new: Any) -> str:
        first = [self.next() for _ in range(3)][
            -1
        ]  # It follows the stream's and document's starts.
        if not isinstance(first, yaml.MappingStartEvent):
            gap = self.newline if self.text and not self.text.endswith("\n") else ""
            return self.text + gap + self.newline.join([*block(new, 0), ""])
        self.mapping(self.node(first), old, new)
        pieces, position = [], 0
        for start, end, replacement in sorted(self.splices, key=lambda splice: splice[0]):
            pieces += [self.text[position:start], replacement]
            position = max(position, end)
        return "".join([*pieces, self.text[position:]])

    def offset(self, mark: Any) -> int:
        position: int = self.line_starts[mark.line] + mark.column
        return position

    def node(self, event: Any) -> _Node:
        start, end = self.offset(event.start_mark), self.offset(event.end_mark)
        node = _Node(start, end, event.start_mark.column)
        if not isinstance(event, yaml.CollectionStartEvent):
            # A `|` block's own end is past the blank lines that follow it.
            node.end = start + len(self.text[start:end].rstrip(" \r\n"))
            node.is_alias = isinstance(event, yaml.AliasEvent)
            if self.keeps_aliases and (anchor := _ANCHOR.match(self.text, start, node.end)):
                node.start = anchor.end()
            return node
        node.is_flow = bool(event.flow_style)
        while not isinstance(inner := self.next(), yaml.CollectionEndEvent):
            key = len(node.children)
            if isinstance(event, yaml.MappingStartEvent):
                key = inner.value
                node.keys[key], inner = self.node(inner), self.next()
            node.children[key] = child = self.node(inner)
            node.end = child.end
        if node.is_flow:
            node.end = self.offset(inner.end_mark)
        return node

    def change(self, node: _Node, old: Any, new: Any) -> bool:
        """Edits inside a mapping or a list. False if it has to be replaced whole."""
        if node.is_alias and self.keeps_aliases:
            return True
        if isinstance(old, dict) and isinstance(new, dict) and node.keys:
            if any(key in new for key in node.keys):
                self.mapping(node, old, new)
                return True
        elif isinstance(old, list) and isinstance(new, list) and 0 < len(node.children) <= len(new):
            self.sequence(node, old, new)
            return True
        return False

    def mapping(self, node: _Node, old: dict[str, Any], new: dict[str, Any]) -> None:
        for key, child in node.children.items():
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

    def sequence(self, node: _Node, old: list[Any], new: list[Any]) -> None:
        for index, child in node.children.items():
            if old[index] != new[index] and not self.change(child, old[index], new[index]):
                self.splices.append((child.start, child.end, inline(new[index], node.is_flow)))
        if len(new) > len(old):
            dash = self.text.rfind("-", 0, node.children[0].start)
            self.extend(node, new[len(old) :], dash - self.text.rfind("\n", 0, max(dash, 0)) - 1)

    def extend(self, node: _Node, added: Any, column: int) -> None:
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

    def replace(self, node: _Node, key: str, value: Any) -> None:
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

    def delete(self, node: _Node, key: str) -> None:
        name, end = node.keys[key], node.children[key].end
        line_start = name.start - name.column
        if node.is_flow:
            comma = _COMMA.match(self.text, end)
            start = name.start if comma else self.text.rfind(",", node.start, name.start)
            self.splices.append((start, comma.end() if comma else end, ""))
        elif self.text[line_start : name.start].strip():  # It shares its line with a list's dash.
            self.splices.append((name.start - 1, end, ""))
        elif self.text[end : self.line_end(end)].strip():  # Its comment stays.
            self.splices.append((name.start, self.text.index("#", end), ""))
        elif line_start:
            self.splices.append((line_start - len(self.newline), self.line_end(end), ""))
        else:
            self.splices.append((0, self.line_end(end) + len(self.newline), ""))
