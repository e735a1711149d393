"""Finds a game's chapters: `rulebook/<lang>/*.md`, else `rulebook/*.md`, else `rulebook.md`."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from toolchain.diagnostics import LINE_BREAK, ContentError, Report, Span
from toolchain.messages import Message
from toolchain.publish.rulebook.expansion_sheet import sheet_text, warn_of_unexplained_rules
from toolchain.source.files.paths import resolve_file
from toolchain.source.model import Game
from toolchain.source.translation.fallback import fallback_of
from toolchain.source.yaml.parser import decode, read_bytes

MAX_BYTES = 4 * 2**20
"""The size of one language's chapters together, which is some 500 pages."""


class Chapter(NamedTuple):
    file: Path
    text: str


def has_rulebook(game: Game) -> bool:
    return bool(game.base or _has_chapters(game) or game.sections("rulebook"))


def read_chapters(game: Game, lang: str, words: Mapping[str, str], report: Report) -> list[Chapter]:
    """An expansion without chapters gets a generated sheet. With `--all` its base's come first."""
    if game.base is None:
        return _read(game, lang, report)
    chapters = []
    if game.prints_base and has_rulebook(game.base):
        chapters = read_chapters(replace(game.base, prints_base=True), lang, words, report)
    if _has_chapters(game):
        return [*chapters, *_read(game, lang, report)]
    warn_of_unexplained_rules(game, game.base, report)
    return [*chapters, Chapter(game.settings.span.file, sheet_text(game, game.base, lang, words))]


def untranslated_chapters(game: Game, lang: str) -> list[Path]:
    """The chapters that `lang` prints in another language's words, borrowed or copied."""
    ordered = sorted(game.languages, key=fallback_of(game).__contains__)
    earlier = (file for other in ordered[: ordered.index(lang)] for file in _files(game, other))
    originals = {read_bytes(file) for file in earlier}
    return [file for file in _files(game, lang) if originals and read_bytes(file) in originals]


def _has_chapters(game: Game) -> bool:
    return any(_files(game, lang) for lang in game.languages)


def _read(game: Game, lang: str, report: Report) -> list[Chapter]:
    files = _files(game, lang)
    if not files:
        report.error(
            "missing-translation",
            Message("the rulebook has no {lang} chapters", lang=lang),
            game.settings.span_of("languages"),
            Message("write them in rulebook/{lang}/", lang=lang),
        )
    chapters, size = [], 0
    for file in files:
        written = file.relative_to(game.folder).as_posix()
        if not resolve_file(game.folder, written, Span(file), report):
            continue
        size += file.stat().st_size
        if size > MAX_BYTES:
            message = Message(
                "the rulebook is larger than the limit of {limit} MB", limit=MAX_BYTES >> 20
            )
            report.error("limit", message, Span(file), Message("shorten it"))
            return []
        try:
            chapters.append(Chapter(file, LINE_BREAK.sub("\n", decode(read_bytes(file), file))))
        except ContentError as error:
            report.add(*error.diagnostics)
        except OSError as error:
            report.error(
                "unreadable-file",
                Message("cannot read the file: {reason}", reason=error.strerror),
                Span(file),
            )
    return chapters


def _files(game: Game, lang: str) -> list[Path]:
    folder = game.folder / "rulebook"
    single = [file for file in _markdown_in(game.folder) if file.name.lower() == "rulebook.md"]
    own = _markdown_in(folder / lang) or _markdown_in(folder / fallback_of(game).get(lang, lang))
    return own or _markdown_in(folder) or single


def _markdown_in(folder: Path) -> list[Path]:
    names = next(os.walk(folder), ("", [], []))[2]
    chosen = [name for name in names if name.lower().endswith(".md") and name[0] != "."]
    return [folder / name for name in sorted(chosen, key=_numbers_in_order)]


def _numbers_in_order(name: str) -> str:
    """Puts `2-setup.md` before `10-rulings.md`."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name)
