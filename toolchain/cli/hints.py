"""Commands that the user is told to type."""

import re
import shlex
import sys


def quoted(word: str) -> str:
    """As one argument of a command. Windows' own shell takes single quotes to be part of a name."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
