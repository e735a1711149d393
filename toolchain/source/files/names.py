"""File names that mean the same file on Linux, macOS and Windows."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from toolchain.diagnostics import Diagnostic, Span
from toolchain.messages import Message

_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def is_device(name: str) -> bool:
    """Whether Windows takes the name for a device, as it does `con` and `Aux.png`."""
    return _DEVICE.fullmatch(name) is not None


def safe_stem(stem: str) -> str:
    """`stem`, with `_` after its first part if Windows reserves that."""
    return re.sub(r"(?=\.|$)", "_", stem, count=1) if is_device(stem) else stem


def folded(name: str) -> str:
    """What two names share if Windows or macOS takes them for one: they ignore case."""
    return unicodedata.normalize("NFD", name.upper().casefold())


def unportable_names(folder: Path, names: Iterable[str]) -> Iterator[Diagnostic]:
    """A warning for each of a folder's files that would be lost on another system."""
    seen: dict[str, str] = {}
    for name in names:
        other = seen.setdefault(folded(name), name)
        if is_device(name):
            message = Message(
                'Windows reserves the name "{name}", and cannot open this game whole', name=name
            )
        elif other != name:
            message = Message(
                'Windows and macOS take "{name}" and "{other}" for one file', name=name, other=other
            )
        else:
            continue
        yield Diagnostic(
            "file-name", message, Span(folder / name), Message("rename it"), severity="warning"
        )
