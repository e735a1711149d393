"""File names that mean the same file on Linux, macOS and Windows."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
"""Windows takes these for devices, whatever the extension."""


def file_stem(name: str) -> str:
    """`name` with `_` in place of each sign, and after a name that Windows reserves."""
    stem = "".join(character if character.isalnum() else "_" for character in name)
    return f"{stem}_" if _DEVICE.fullmatch(stem) else stem


def distinct_stems(ids: Iterable[str]) -> dict[str, str]:
    """A file name for each id: the id itself, unless it is reserved or is like an earlier one.

    Windows and macOS ignore case, and macOS also how an accent is encoded. Such a name gets `~1`,
    `~2` and so on after it, which no id can have.
    """
    stems = {}
    seen: Counter[str] = Counter()
    for id in ids:
        key = unicodedata.normalize("NFD", id.upper().casefold())
        seen[key] += 1
        stems[id] = f"{id}~{seen[key]}" if seen[key] > 1 or _DEVICE.fullmatch(id) else id
    return stems
