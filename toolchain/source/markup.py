"""Splits card text into runs: `**bold**`, `*italic*` and `:icon:`. A backslash keeps a mark."""

import re
from functools import lru_cache
from typing import NamedTuple

_MARKS = re.compile(
    r"\\(?P<kept>[*:\\])"
    r"|\*\*\*(?P<both>[^\s*](?:[^*]*[^\s*])?)\*\*\*"
    r"|\*\*(?P<bold>(?:\\.|[^*\\]|\*(?!\*)|\*(?=\*\*(?!\*)))+?)\*\*(?!\*(?!\*))"
    r"|(?<![0-9])\*(?P<italic>[^\s*](?:\*\*[^*]+\*\*|\\.|[^*\\])*?)(?<!\s)\*(?!\*)"
    r"|(?<![A-Za-z]):(?P<icon>[a-z][a-z0-9_]*):"
)


class Run(NamedTuple):
    text: str
    """The icon's name, if it is one."""
    bold: bool = False
    italic: bool = False
    icon: bool = False


def parse_markup(text: str, bold: bool = False, italic: bool = False) -> list[Run]:
    """A mark that is never closed, as in `2 * 3`, prints as typed."""
    runs, start = [], 0
    for match in _MARKS.finditer(text):
        mark = match.lastgroup or ""
        runs.append(Run(text[start : match.start()], bold, italic))
        if mark in ("kept", "icon"):
            runs.append(Run(match[mark], bold, italic, mark == "icon"))
        else:
            runs += parse_markup(match[mark], bold or mark != "italic", italic or mark != "bold")
        start = match.end()
    runs.append(Run(text[start:], bold, italic))
    return [run for run in runs if run.text]


def escape_markup(text: str) -> str:
    """Markup that prints `text` exactly."""
    return re.sub(r"[*:\\]", r"\\\g<0>", text)


@lru_cache(maxsize=256)
def plain_text(markup: str) -> str:
    """The words alone, with each icon as its name."""
    return "".join(run.text for run in parse_markup(markup))
