"""Finds a game's chapters: `rulebook/<lang>/*.md`, else `rulebook/*.md`, else `rulebook.md`."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from toolchain.diagnostics import LINE_BREAK, ContentError, Report, Span
from toolchain.source.model import Game
from toolchain.source.parser import decode, read_bytes
from toolchain.source.paths import resolve_file

MAX_BYTES = 4 * 2**20
"""Of one language's chapters: some 500 pages."""


class Chapter(NamedTuple):
    file: Path
    text: str


def has_rulebook(game: Game) -> bool:
    return any(_files(game, lang) for lang in game.languages) or bool(game.sections("rulebook"))


def read_chapters(game: Game, lang: str, report: Report) -> list[Chapter]:
    files = _files(game, lang)
    if not files:
        report.error(
            "missing-translation",
            f"the rulebook has no {lang} chapters",
            game.settings.span_of("languages"),
            f"write them in rulebook/{lang}/",
        )
    chapters, size = [], 0
    for file in files:
        written = file.relative_to(game.folder).as_posix()
        if not resolve_file(game.folder, written, Span(file), report):
            continue
        size += file.stat().st_size
        if size > MAX_BYTES:
            message = f"the rulebook is larger than the limit of {MAX_BYTES >> 20} MB"
            report.error("limit", message, Span(file), "shorten it")
            return []
        try:
            chapters.append(Chapter(file, LINE_BREAK.sub("\n", decode(read_bytes(file), file))))
        except ContentError as error:
            report.add(*error.diagnostics)
        except OSError as error:
            report.error("unreadable-file", f"cannot read the file: {error.strerror}", Span(file))
    return chapters


def _files(game: Game, lang: str) -> list[Path]:
    folder = game.folder / "rulebook"
    single = [file for file in _markdown_in(game.folder) if file.name.lower() == "rulebook.md"]
    return _markdown_in(folder / lang) or _markdown_in(folder) or single


def _markdown_in(folder: Path) -> list[Path]:
    names = next(os.walk(folder), ("", [], []))[2]
    chosen = [name for name in names if name.lower().endswith(".md") and name[0] != "."]
    return [folder / name for name in sorted(chosen, key=_numbers_in_order)]


def _numbers_in_order(name: str) -> str:
    """Puts `2-setup.md` before `10-rulings.md`."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name)
