"""The one scanner for `{…}` in layouts, rulebooks, rules' wording and translations.

It finds the placeholders, and each caller gives their contents a meaning. A brace without its
pair is text. Where `doubling` is on, `{{` and `}}` each stand for one brace; in card text and
wording it is off, so that `{{cost}}` there prints the cost between braces.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

_SINGLE = re.compile(r"\{([^{}]*)\}")
_DOUBLING = re.compile(r"\{\{|\}\}|" + _SINGLE.pattern)
_MENTION = re.compile(r"(\w+)(?:\.(\w+)|\|([^|]*)\|([^|]*))?")


class Placeholder(NamedTuple):
    source: str
    """What is written between the braces."""


class Mention(NamedTuple):
    """A placeholder in wording: `{who}`, `{who.possessive}` or `{who|draws|draw}`."""

    name: str
    form: str | None
    singular: str | None
    plural: str | None


def split(text: str, doubling: bool = True) -> list[str | Placeholder]:
    """The placeholders and the stretches of plain text between them, in order."""
    pieces: list[str | Placeholder] = []
    done = 0
    for match in (_DOUBLING if doubling else _SINGLE).finditer(text):
        pieces += text[done : match.start()], _piece(match)
        done = match.end()
    return [piece for piece in (*pieces, text[done:]) if piece != ""]


def sources(text: str, doubling: bool = True) -> list[str]:
    """What is written in each placeholder."""
    return [piece.source for piece in split(text, doubling) if isinstance(piece, Placeholder)]


def substitute(text: str, replace: Callable[[str], str | None], doubling: bool = True) -> str:
    """Puts `replace(source)` in place of each placeholder. None leaves one as it is written."""

    def replaced(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0][0]
        return match[0] if (new := replace(match[1])) is None else new

    return (_DOUBLING if doubling else _SINGLE).sub(replaced, text)


def read_at(text: str, start: int, end: int) -> tuple[str | Placeholder, int] | None:
    """The placeholder or the doubled brace that starts at `start`, and where it stops."""
    match = _DOUBLING.match(text, start, end)
    return (_piece(match), match.end()) if match else None


def mentions(wording: str) -> list[Mention]:
    """Those of a wording, in order. Any other braces in it are the designer's own text."""
    return [mention for mention in map(_mention, _SINGLE.findall(wording)) if mention]


def opening_mention(wording: str) -> Mention | None:
    """The mention that the wording starts with, if it does."""
    return _mention(match[1]) if (match := _SINGLE.match(wording)) else None


def substitute_mentions(wording: str, replace: Callable[[Mention], str | None]) -> str:
    """Puts `replace(mention)` in place of each mention. None leaves one as it is written."""
    return substitute(
        wording,
        lambda source: replace(mention) if (mention := _mention(source)) else None,
        doubling=False,
    )


@lru_cache(maxsize=1024)
def _mention(source: str) -> Mention | None:
    return Mention(*match.groups()) if (match := _MENTION.fullmatch(source)) else None


def _piece(match: re.Match[str]) -> str | Placeholder:
    return match[0][0] if match[1] is None else Placeholder(match[1])
