"""PyYAML's stream of parsing events, which is the same with and without libyaml."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

import yaml
from yaml.scanner import ScannerError

_Found = TypeVar("_Found")
_Scanning = Literal["gap", "text", "block header"]


class PythonLoader(yaml.BaseLoader):
    """PyYAML's own parser, made to read as libyaml does.

    Alone, it refuses a `?` in unquoted text inside brackets, and a tab between words. Its scanner
    decides by `peek` and copies text by `prefix`, so what `peek` disguises is still read as typed.
    """

    _scanning: _Scanning | None = None

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        match self._scanning, character:
            case "text", "?":
                return "x"
            case "text", ":" if self.flow_level and super().peek(index + 1) in ",?[]{}":
                raise ScannerError(None, None, "found unexpected ':'", self.get_mark())
            case "text", "\t" if self.column + index > self.indent:
                return " "
            case "gap", "\t" if self.flow_level or not self.allow_simple_key:
                return " "
            case "block header", "\t":
                return " "
        return character

    def scan_to_next_token(self) -> None:
        self._scan("gap", super().scan_to_next_token)

    def scan_plain(self) -> yaml.ScalarToken:
        return self._scan("text", super().scan_plain)

    def scan_block_scalar_indicators(self, start_mark: yaml.Mark) -> tuple[bool | None, int | None]:
        return self._scan("block header", super().scan_block_scalar_indicators, start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: yaml.Mark) -> None:
        self._scan("block header", super().scan_block_scalar_ignored_line, start_mark)

    def _scan(self, what: _Scanning, scan: Callable[..., _Found], *marks: yaml.Mark) -> _Found:
        self._scanning = what
        token = scan(*marks)
        self._scanning = None
        return token


Loader = yaml.CBaseLoader if yaml.__with_libyaml__ else PythonLoader


def events(text: str) -> Callable[[], Any]:
    """A function that gives the next event. Callers tell its class by `type`, which is quick."""
    next_event: Callable[[], Any] = Loader(text).get_event
    return next_event
