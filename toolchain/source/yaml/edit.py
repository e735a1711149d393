"""Edits a designer's YAML in place, so that comments, order, quotes and line ends are kept.

file = YamlFile(folder / "cards.yaml")
file.append(["cards"], {"name": "Fox"})
file.update(["cards", 0], {"copies": 3, "art": None})
save([file])
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.source.files.saving import TextFile
from toolchain.source.yaml.parser import parse_text
from toolchain.source.yaml.splice import rewritten

Address = Sequence[str | int]
"""The keys and indexes that lead from a file's root to a value."""
_ANCHOR = re.compile(r"&\w")


class YamlFile(TextFile):
    """A YAML file, which need not exist yet, with edits that `files.save` writes."""

    def __init__(self, path: Path, opening: str = "") -> None:
        """A file that is new starts with the comment `opening`."""
        super().__init__(path)
        self.text = opening if self.original is None else self.text
        self._old = self._parse(self.text) or {}
        self._new = _copy(self._old)
        self._draft: str | None = self.text
        self._read_back: object = None

    def append(self, address: Address, entry: object) -> None:
        """Adds to the end of a list, which is made if it is missing."""
        self._reach(address, []).append(_copy(entry))

    def update(self, address: Address, changes: Mapping[str, object]) -> None:
        """Sets keys of a mapping, which is made if it is missing. None deletes a key."""
        target = self._reach(address, {})
        for key, value in changes.items():
            if value is None:
                target.pop(key, None)
            else:
                target[key] = _copy(value)

    def set(self, address: Address, value: object) -> None:
        """Replaces a key's value or a list's item."""
        *parent, last = address
        self._reach(parent, {} if isinstance(last, str) else [])[last] = _copy(value)

    def remove(self, address: Address) -> None:
        """Takes out a list's item."""
        *parent, index = address
        del self._reach(parent, [])[index]

    def has(self, address: Address) -> bool:
        node = self._new
        try:
            for step in address:
                node = node[step]
        except (LookupError, TypeError):
            return False
        return True

    def draft(self) -> str:
        """The edited text. It is read back, and refused unless it says just what was asked."""
        if self._draft is None:
            # An alias may follow its anchor's change. If it must not, it is written out in full.
            ways = (True, False) if _ANCHOR.search(self.text) else (False,)
            drafts = (rewritten(self.text, self._old, self._new, keeps) for keeps in ways)
            self._draft = next(filter(self._is_right, drafts), None)
        if self._draft is None:
            raise self._refusal(Message("the edit would change other values in the file too"))
        return self._draft

    def take_root(self) -> object:
        """The draft as it was read back, or None. It is given once, since loading changes it."""
        root, self._read_back = self._read_back, None
        return root

    def _is_right(self, draft: str) -> bool:
        try:
            root = self._parse(draft)
        except ContentError:
            return False
        if (root or {}) != self._new:
            return False
        self._read_back = root
        return True

    def _reach(self, address: Address, empty: object) -> Any:
        self._draft = self._read_back = None
        node: Any = self._new
        for depth, step in enumerate(address, 1):
            fits = type(node) is (dict if isinstance(step, str) else list)
            if not fits:
                break
            if isinstance(step, str) and node.get(step) is None:
                node[step] = empty if depth == len(address) else {}
            node = node[step]
        else:
            if isinstance(node, type(empty)):
                return node
        key = ".".join(map(str, address))
        raise self._refusal(Message('"{key}" has an unexpected form', key=key))

    def _parse(self, text: str) -> Any:
        report = Report()
        value = parse_text(text, self.path, report)
        report.raise_errors()
        return value

    def _refusal(self, reason: str) -> ContentError:
        fix = Message(
            "write the entry out in full, without anchors (&) and aliases (*), and try again"
        )
        message = Message("nothing was saved: {reason}", reason=reason)
        return ContentError(Diagnostic("cannot-edit", message, Span(self.path), fix))


def _copy(value: object) -> Any:
    if type(value) in (str, int):  # Asking whether it is a mapping is slow.
        return value
    if isinstance(value, Mapping):
        return {key: _copy(item) for key, item in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list | tuple) else value
