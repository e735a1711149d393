"""The styles of a cell's words that bear on a card: struck out, bold and italic."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple


class Run(NamedTuple):
    """A stretch of a cell's text in one style."""

    text: str
    struck: bool = False
    bold: bool = False
    italic: bool = False


def live_runs(runs: Sequence[Run]) -> list[Run]:
    """Those that are not struck out, without the doubled space that a struck word leaves."""
    live: list[Run] = []
    is_after_gap = False
    for run in runs:
        if not run.struck:
            is_spaced = is_after_gap and live and live[-1].text.endswith(" ")
            live.append(run._replace(text=run.text.lstrip(" ")) if is_spaced else run)
        is_after_gap = run.struck
    return live


def as_markup(runs: Sequence[Run]) -> str:
    """A style that the whole cell has is the sheet's look, and is not kept."""
    worded = [run for run in runs if run.text.strip()]
    all_bold, all_italic = all(r.bold for r in worded), all(r.italic for r in worded)
    markup = ""
    for (bold, italic), group in groupby(runs, lambda run: (run.bold, run.italic)):
        text = "".join(run.text for run in group)
        marked = words = text.strip()
        marked = f"<i>{marked}</i>" if italic and not all_italic else marked
        marked = f"<b>{marked}</b>" if bold and not all_bold else marked
        markup += text.replace(words, marked, 1) if words else text
    return markup
