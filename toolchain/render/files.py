"""The only way that a layout reaches a file."""

from pathlib import Path

from toolchain.diagnostics import Report
from toolchain.render.faults import DrawError
from toolchain.source.files.paths import resolve_file


def game_file(folder: Path, written: str) -> Path:
    """A file of the game in `folder`, which neither a path nor a link may lead out of."""
    report = Report()
    if path := resolve_file(folder, written, None, report):
        return path
    fault = report.errors[0]
    raise DrawError(fault.code, fault.message, fault.help)
