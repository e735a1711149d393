"""Records how each source was last read, to tell when the list or its settings have changed."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from toolchain.diagnostics import ContentError
from toolchain.source.files.saving import TextFile, own_path
from toolchain.source.lists.sources.settings import Source, Use
from toolchain.source.yaml.parser import read_bytes

STAMPS_FILE = ".sources.json"


@dataclass(frozen=True)
class Stamp:
    content: str
    """The digest of the list's file."""
    settings: str
    """The digest of its keys in game.yaml."""
    headers: Mapping[str, int]
    """The header's row in each sheet that was read."""
    columns: Mapping[str, Use]
    """With the id of every field spelt out."""


def content_digest(file: Path) -> str:
    return hashlib.sha256(read_bytes(file)).hexdigest()


def settings_digest(source: Source) -> str:
    return hashlib.sha256(json.dumps(source.written(), sort_keys=True).encode()).hexdigest()


def read_stamps(folder: Path) -> dict[str, Stamp]:
    """By source. A damaged file counts as none, which only makes every source seem changed."""
    with suppress(ContentError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {
            id: Stamp(
                each["content"],
                each["settings"],
                dict(each["headers"]),
                {title: Use.read(use) for title, use in each["columns"].items()},
            )
            for id, each in json.loads(_file(folder).text).items()
        }
    return {}


def stamps_file(folder: Path, stamps: Mapping[str, Stamp]) -> TextFile:
    """The file with these stamps in it, ready to be saved."""
    file = _file(folder)
    written = {
        id: {**vars(stamp), "columns": {title: str(use) for title, use in stamp.columns.items()}}
        for id, stamp in stamps.items()
    }
    file.text = json.dumps(written, ensure_ascii=False, indent=1) + "\n"
    return file


def _file(folder: Path) -> TextFile:
    return TextFile(own_path(folder, folder / STAMPS_FILE))
