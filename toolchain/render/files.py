"""The only way that a layout reaches a file."""

from pathlib import Path

from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.source.files.paths import resolve_file


def game_file(folder: Path, written: str) -> Path:
    """A file of the game in `folder`, which neither a path nor a link may lead out of."""
    report = Report()
    if path := resolve_file(folder, written, None, report):
        return path
    fault = report.errors[0]
    raise DrawError(fault.code, fault.message, fault.help)


def too_large(name: str, most_bytes: int, help: str = "") -> DrawError:
    message = Message("{name} is over {megabytes} MB", name=name, megabytes=most_bytes // 10**6)
    return DrawError("art-too-large", message, help)
