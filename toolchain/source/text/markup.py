"""Splits card text into runs: `**bold**`, `*italic*`, `:icon:` and the HTML that `html_tags` reads.

A backslash keeps a mark as it is.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from toolchain.source.text.html_tags import (
    BOLD,
    COLOR,
    END_BOLD,
    END_COLOR,
    END_ITALIC,
    END_NAME,
    ITALIC,
    MAY_BREAK,
    without_html,
)

ICON_ID = "[a-z][a-z0-9_]*"
OF_FILE = "\ufdd8"
"""Follows an icon's name that need be no id, because `FileIcons` knows its file."""
# Chinese, Japanese and Korean put no space before a word or its ending, so a star inside their
# text may be a mark. Inside a word or a sum of another script it is text.
_SPACED = "A-Za-zÀ-ÖØ-öø-\u052f\u1e00-\u1fff"
"""Latin, Greek and Cyrillic letters."""
_LETTER_OR_DIGIT = f"[0-9{_SPACED}]"
_LETTER = f"[{_SPACED}]"
_AFTER_TERM = rf"(?:(?<={_LETTER_OR_DIGIT})|(?<=[)\]}}%]))"
_NO_START = r"\s*/,;)，。、；）"
"""After a star these show a footnote's mark, or a value as in `*/*`."""
_IN_TEXT = (
    r"(?:(?<=[^\s*:：，。、；！？,;.!?(（\[【「『“‘\"'—\ufdd0-\ufdd3-])"
    rf"|(?<=[a-z0-9{OF_FILE}]:))"
)
"""Behind a word, a symbol or an icon, where a star may multiply it."""
_FACTOR = r"(?:\d|[XYZN](?![A-Za-z]))"
_OPENS_ITALIC = (
    rf"(?=\*[^{_NO_START}])(?<![0-9])(?!{_AFTER_TERM}\*[!-~{_SPACED}])"
    r"(?!(?<=/)\*[+-])"
    # The next star multiplies, as in `攻击*等级*2` and `:coin:*2 and :heart:*3`.
    rf"(?!{_IN_TEXT}\*[^*]*+\*{_FACTOR})"
    # This one does, and the next is in another clause, as in `金币*2，获得*两*张`.
    rf"(?!{_IN_TEXT}\*{_FACTOR}[^*，。；]*+[，。；][^*])"
)
_CLOSES_ITALIC = rf"(?<![\s/(])(?!{_AFTER_TERM}\*(?:{_LETTER_OR_DIGIT}|[(\[{{]))"
_OPENS_BOLD = rf"(?=\*\*\*?[^{_NO_START}])(?!(?<={_LETTER})\*++{_LETTER_OR_DIGIT})(?!(?<=\d)\*++\d)"
# These three take milliseconds to compile, which `re` does only for a text that has a mark.
_MARKS = (
    r"(?=[\\*:])(?:\\(?P<kept>[*:\\<&])"
    rf"|{_OPENS_BOLD}\*\*\*(?P<both>[^\s*](?:[^*]*[^\s*])?)\*\*\*"
    rf"|(?<!\*){_OPENS_BOLD}"
    r"\*\*(?P<bold>(?:\\.|[^*\\]|\*(?!\*)|\*(?=\*\*(?!\*)))+?)\*\*(?!\*(?!\*))"
    rf"|(?<!\*){_OPENS_ITALIC}\*(?P<italic>(?:\*\*[^*]+\*\*|\\.|[^*\\]"
    rf"|{_AFTER_TERM}\*(?={_LETTER_OR_DIGIT}))+?){_CLOSES_ITALIC}\*(?!\*)"
    rf"|(?<![A-Za-z]):(?P<icon>{ICON_ID}|[^:{OF_FILE}]++(?={OF_FILE})){OF_FILE}?:)"
)
_MAY_OPEN = f"{_OPENS_ITALIC}|{_OPENS_BOLD}"
_MAY_CLOSE = rf"\*\*|{_CLOSES_ITALIC}"
_STYLES = re.compile(
    f"([{BOLD}{END_BOLD}{ITALIC}{END_ITALIC}{END_COLOR}]|{COLOR}[^{END_NAME}]*{END_NAME})"
)
_SIGNS = re.compile(r"[*:\\<&]")


class Run(NamedTuple):
    text: str
    """The icon's name, if it is one."""
    bold: bool = False
    italic: bool = False
    icon: bool = False
    color: str = ""
    """As `<color=NAME>` names it."""


def may_be_marked(text: str) -> bool:
    """False if the text surely prints as it stands, which is quicker to ask than to parse it."""
    return _SIGNS.search(text) is not None


def parse_markup(text: str, bold: bool = False, italic: bool = False) -> list[Run]:
    """A mark that is never closed, as in `2 * 3`, prints as typed."""
    if may_be_marked(text):
        runs = _runs(text := without_html(text), bold, italic)
    else:
        runs = [Run(text, bold, italic)] if text else []
    return _with_tags(runs) if _STYLES.search(text) else runs


def _runs(text: str, bold: bool, italic: bool) -> list[Run]:
    runs, start = [], 0
    for match in re.finditer(_MARKS, text):
        mark = match.lastgroup or ""
        runs.append(Run(text[start : match.start()], bold, italic))
        if mark in ("kept", "icon"):
            runs.append(Run(match[mark], bold, italic, mark == "icon"))
        else:
            runs += _runs(match[mark], bold or mark != "italic", italic or mark != "bold")
        start = match.end()
    runs.append(Run(text[start:], bold, italic))
    return [run for run in runs if run.text]


def _with_tags(runs: list[Run]) -> list[Run]:
    styled, bold, italic, colors = [], 0, 0, [""]
    for run in runs:
        for part in filter(None, _STYLES.split(run.text)):
            bold += (part == BOLD) - (part == END_BOLD)
            italic += (part == ITALIC) - (part == END_ITALIC)
            if not _STYLES.match(part):
                is_bold, is_italic = run.bold or bold > 0, run.italic or italic > 0
                styled.append(Run(part, is_bold, is_italic, run.icon, colors[-1]))
            elif part[0] == COLOR:
                colors.append(part[1:-1])
            elif part == END_COLOR:
                colors = colors[:-1] or [""]
    return styled


def markup_lines(text: str) -> list[str]:
    """The lines that `text` prints as, each as markup that is whole by itself."""
    if not (may_be_marked(text) and re.search(MAY_BREAK, text)):
        return text.strip("\n").splitlines()
    lines = [""]
    for run in parse_markup(text):
        for index, part in enumerate(run.text.split("\n")):
            lines += [""] * (index > 0)
            lines[-1] += _written(run._replace(text=part)) if part else ""
    return "\n".join(lines).strip("\n").splitlines()


def _written(run: Run) -> str:
    # An empty pair of tags parts an icon from a letter before it.
    markup = f"<i></i>:{run.text}{OF_FILE}:" if run.icon else escape_markup(run.text)
    markup = f"<i>{markup}</i>" if run.italic else markup
    markup = f'<color="{run.color}">{markup}</color>' if run.color else markup
    return f"<b>{markup}</b>" if run.bold else markup


def stars_may_open(text: str, start: int) -> bool:
    """Whether the stars from `start` on can begin bold or italic, and are no sum or footnote."""
    return re.compile(_MAY_OPEN).match(text, start) is not None


def stars_may_close(text: str, start: int) -> bool:
    return re.compile(_MAY_CLOSE).match(text, start) is not None


def escape_markup(text: str) -> str:
    """Markup that prints `text` exactly."""
    return _SIGNS.sub(r"\\\g<0>", text)


@lru_cache(maxsize=256)
def plain_text(markup: str) -> str:
    """The words alone, with each icon as its name."""
    return "".join(run.text for run in parse_markup(markup))
