"""Imports a list into a new or an existing game. Nothing is saved unless the result is valid."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, suggest
from toolchain.resources import TEMPLATES
from toolchain.source.edit import YamlFile
from toolchain.source.files import own_path, save
from toolchain.source.importing.columns import Column, Options, Sheet
from toolchain.source.importing.entries import EntryMaker
from toolchain.source.importing.headers import written_in
from toolchain.source.importing.merge import Merger
from toolchain.source.importing.reading import read_list
from toolchain.source.importing.rows import Card, choose_sheets, read_cards
from toolchain.source.importing.table import unreadable
from toolchain.source.loader import load_game, without_collector
from toolchain.source.locate import absolute
from toolchain.source.model import Game
from toolchain.source.parser import parse_file
from toolchain.source.paths import YAML_SUFFIXES, as_text, settings_file, yaml_files
from toolchain.source.tree import YamlMap

_HANZI = re.compile("[\u4e00-\u9fff]")
_BEYOND_ASCII = re.compile(r"\S{0,8}[^\x00-\x7f]\S{0,8}")


@dataclass(frozen=True)
class Imported:
    """What an import did, for the designer to check."""

    encoding: str
    sample: list[str]
    """Some words as that encoding reads them."""
    sheets: list[Sheet]
    keys: Mapping[Column, str]
    """For each column, the key that it went to."""
    designs: int
    cards: int
    outcomes: Mapping[str, int]
    saved: list[Path]


def import_list(
    file: Path,
    folder: Path,
    options: Options,
    report: Report,
    worded: Callable[[Game], Game] = lambda game: game,
) -> Imported:
    """Raises `ContentError` on any error. `worded` gives a game its generated text, so that a
    list which only repeats that text does not fix it in place."""
    with without_collector():
        return _import(absolute(file), absolute(folder), options, report, worded)


def _import(
    file: Path, folder: Path, options: Options, report: Report, worded: Callable[[Game], Game]
) -> Imported:
    if file.suffix.lower() in YAML_SUFFIXES and file in yaml_files(folder, Report()):
        message = "the list is inside the game's folder, where it would be read as part of the game"
        raise unreadable(file, message, "move it out, or import into another folder")
    read = read_list(file, report, options.encoding, options.separator)
    sheets = choose_sheets(read.tables, options, report) if read.tables else []
    cards = [card for sheet in sheets for card in read_cards(sheet, options, report)]
    if not cards and not report.errors:
        fix = "name the columns with --name and --text"
        report.error("unreadable-list", "the list has no cards", Span(file), fix if sheets else "")
    report.raise_errors()

    settings = YamlFile(own_path(folder, settings_file(folder) or folder / "game.yaml"))
    if settings.original is None:
        languages = _languages(sheets, cards, options)
        settings.update([], {"format": 1, "name": as_text(folder.name), "languages": languages})
    game = worded(_existing(folder, settings, options, sheets, report))
    names = [c.language for sheet in sheets for c in sheet.columns if c.role in ("name", "text")]
    language = options.language or (names[0] if names and all(names) else game.languages[0])
    options = replace(options, language=language)
    maker = EntryMaker(game, file, options, _icons(game), report)
    entries = maker.entries(cards, len(sheets) > 1)
    maker.pictures.warn_of_missing()
    merger = Merger(game, settings, language, report)
    keys = {*maker.keys.values(), *(f"{key}_file" for key in maker.keys.values())}
    merger.merge(
        f"{options.kind} {as_text(file.stem)} {' '.join(options.sheets)}".strip(), entries, keys
    )
    merger.declare(maker.needs)
    _check_drafts(folder, merger, bool(maker.pictures.copies), report)
    files = [*merger.backups.values(), *maker.pictures.copies.values(), *merger.files.values()]
    saved = save(folder, [*files, merger.memory])
    words = (word for card in cards for c in card.row.cells for word in _BEYOND_ASCII.findall(c))
    sample = [word for word, _ in zip(words, range(3), strict=False)]
    total = sum(card.copies for card in cards)
    return Imported(
        read.encoding, sample, sheets, maker.keys, len(entries), total, merger.outcomes, saved
    )


def _languages(sheets: Sequence[Sheet], cards: Sequence[Card], options: Options) -> list[str]:
    """Those of a new game: the columns' own, else that of the text or the headers."""
    columns = [column for sheet in sheets for column in sheet.columns if column.role]
    named = [column.language for column in columns if column.language]
    usual = options.language
    if not usual and any(c.role in ("name", "text") and not c.language for c in columns):
        is_chinese = any(_HANZI.search(c.cell("name") + c.cell("text")) for c in cards[:20])
        votes = Counter(written_in(column.header) for column in columns)
        usual = (
            "zh"
            if is_chinese
            else max(("en", "fr", "de", "es"), key=lambda c: votes[c] * (1 if c == "en" else 9))
        )
    return list(dict.fromkeys([usual, *named] if usual else named))


def _existing(
    folder: Path, settings: YamlFile, options: Options, sheets: Sequence[Sheet], report: Report
) -> Game:
    faults = Report()
    game = load_game(folder, faults, {settings.path: settings.draft()})
    if game is None or faults.errors:
        raise ContentError(*faults.errors)
    span = Span(settings.path)
    if options.kind not in game.kinds:
        message = f'no kind is called "{options.kind}"'
        report.error("unknown-kind", message, span, suggest(options.kind, game.kinds))
    asked = [options.language, *(column.language for sheet in sheets for column in sheet.columns)]
    for language in asked:
        if language and language not in game.languages:
            message = f'the game has no language "{language}"'
            report.error("unknown-language", message, span, 'add it to "languages" first')
    report.raise_errors()
    return game


def _icons(game: Game) -> set[str]:
    shipped = [parse_file(file, Report()) for file in (TEMPLATES / "icons").glob("*.yaml")]
    sections = [root.get("icons") for root in (*shipped, *game.files) if root]
    return {name for section in sections if isinstance(section, dict) for name in section}


def _check_drafts(folder: Path, merger: Merger, has_new_art: bool, report: Report) -> None:
    """Loads the game as it would be, and blames each fault on the list's row."""
    drafts = {path: file.draft() for path, file in merger.files.items()}
    faults = Report()
    load_game(folder, faults, drafts)
    errors = [f for f in faults.errors if not (has_new_art and f.code == "missing-file")]
    if errors:
        report.add(*_at_rows(errors, drafts, merger.rows))
    report.raise_errors()


def _at_rows(
    errors: Sequence[Diagnostic], drafts: Mapping[Path, str], rows: Mapping[str, Span]
) -> list[Diagnostic]:
    places: dict[tuple[Path, int], Span] = {}
    for path, text in drafts.items():
        for section in (parse_file(path, Report(), text) or {}).values():
            for entry in section if isinstance(section, list) else ():
                if isinstance(entry, YamlMap) and (row := rows.get(str(entry.get("id")))):
                    places |= {(path, span.line): row for span in entry.key_spans.values()}
    whole = Span(next(iter(rows.values())).file)
    return [replace(e, span=places.get(e.span[:2], whole) if e.span else whole) for e in errors]
