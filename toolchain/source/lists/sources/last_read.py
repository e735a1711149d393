"""Records how each source was last read, to tell when the list or its settings have changed.

It is apart from `.imported.json`, which holds every cell, as `build` and `serve` read it often.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from toolchain.diagnostics import ContentError
from toolchain.records import record
from toolchain.source.files.saving import TextFile, own_path
from toolchain.source.lists.sources.settings import Source, Use
from toolchain.source.yaml.parser import read_bytes

_FILE = ".sources.json"


@record
class LastRead:
    content: str
    """The digest of the list's file."""
    settings: str
    """The digest of its keys in game.yaml."""
    headers: Mapping[str, int]
    """The header's row in each sheet that was read."""
    columns: Mapping[str, Use]
    """With the id of every field spelt out."""
    missing_icons: Sequence[str]
    """The words between colons that were kept as text, since the game had no such icons."""


def content_digest(file: Path) -> str:
    return hashlib.sha256(read_bytes(file)).hexdigest()


def settings_digest(source: Source) -> str:
    return hashlib.sha256(json.dumps(source.written(), sort_keys=True).encode()).hexdigest()


def last_reads(folder: Path) -> dict[str, LastRead]:
    """By source. A damaged file counts as none, which only makes every source seem changed."""
    with suppress(ContentError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {
            id: LastRead(
                each["content"],
                each["settings"],
                dict(each["headers"]),
                {title: Use.read(use) for title, use in each["columns"].items()},
                [str(name) for name in each.get("missing_icons", ())],
            )
            for id, each in json.loads(_file(folder).text).items()
        }
    return {}


def last_reads_file(folder: Path, reads: Mapping[str, LastRead]) -> TextFile:
    """The file with these in it, ready to be saved."""
    file = _file(folder)
    written = {
        id: {**vars(last), "columns": {title: str(use) for title, use in last.columns.items()}}
        for id, last in reads.items()
    }
    file.text = json.dumps(written, ensure_ascii=False, indent=1) + "\n"
    return file


def _file(folder: Path) -> TextFile:
    return TextFile(own_path(folder, folder / _FILE))
