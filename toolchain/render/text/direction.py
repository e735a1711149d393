"""Which way text runs. Unicode's bidirectional algorithm is python-bidi's, loaded when needed."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_RTL_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_LEVEL = re.compile(r"Level\(\s*(\d+)")


def has_rtl(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def is_rtl_language(lang: str) -> bool:
    language, *more = lang.lower().replace("_", "-").split("-")
    return language in _RTL_LANGUAGES or "arab" in more or "hebr" in more


def is_rtl(paragraph: str, lang: str) -> bool:
    """A paragraph follows its first letter, unless it is in a right-to-left edition's script."""
    if not has_rtl(paragraph):
        return False
    kinds = (kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL"))
    return is_rtl_language(lang) or next(kinds, "L") != "L"


def levels_of(text: str, rtl: bool) -> list[int]:
    """The embedding level of each character. Those at an odd level run from right to left."""
    from bidi import get_display

    # `debug` is the library's one way to give levels. It lists one for each byte of UTF-8.
    report = str(get_display(text, base_dir="R" if rtl else "L", debug=True))
    by_byte = _LEVEL.findall(report, report.rindex("levels: ["))
    starts = accumulate([len(character.encode()) for character in text[:-1]], initial=0)
    return [int(by_byte[start]) for start in starts]


def visual_order(levels: Sequence[int], first: int, last: int) -> list[int]:
    """The indexes of a line's parts, from left to right."""
    order = list(range(first, last))
    for level in range(max(levels[first:last], default=0), 0, -1):
        groups = groupby(order, lambda index: levels[index] >= level)  # noqa: B023
        order = [index for turns, group in groups for index in list(group)[:: -1 if turns else 1]]
    return order
