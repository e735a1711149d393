"""Finds the pictures in a game's `icons` folder, each of which is an icon."""

import os
import re
import unicodedata
from pathlib import Path

from toolchain.source.files.paths import as_text, is_inside

_SUFFIXES = (".jpeg", ".jpg", ".webp", ".png", ".svg")
"""Of two files with one name, the later kind is used."""


def icon_name(written: str) -> str:
    """`fire_ball` for `Fire-Ball`. A sign at either end stays, so that `+1` is not `-1`."""
    composed = unicodedata.normalize("NFC", written)  # macOS may keep accents apart.
    return re.sub(r"(?<=\w)\W+(?=\w)", "_", composed.strip().lower())


def icon_files(folder: Path) -> dict[str, Path]:
    """The icons of the game in `folder`, by name. A link that leaves the game is not one."""
    icons = folder / "icons"
    names = next(os.walk(icons), ("", [], []))[2] if is_inside(folder, icons) else []
    files = [icons / name for name in sorted(names) if not name.startswith(".")]
    return {
        icon_name(as_text(file.stem)): Path(os.path.realpath(file))
        for suffix in _SUFFIXES
        for file in files
        if file.suffix.lower() == suffix and is_inside(folder, file) and file.is_file()
    }
