"""Quotes a path for a command that the user is told to type."""

import re
import shlex
import sys


def quoted(word: str) -> str:
    """`word` as one argument. Windows' shell needs double quotes, where others take single."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
