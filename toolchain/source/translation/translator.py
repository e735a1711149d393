"""Reads a translators' sheet back into the YAML. Only the translated language is ever written."""

from collections import Counter
from collections.abc import Iterator

from toolchain.diagnostics import Report, Span
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source.lists.columns.entry import Slot
from toolchain.source.lists.merge.editor import Editor
from toolchain.source.lists.merge.record import Record, Seen, SeenList
from toolchain.source.lists.read.table import Table, unreadable
from toolchain.source.model import Game
from toolchain.source.text.cells import ERROR_VALUES, SAVE_AS_UNICODE, fingerprint, has_lost_letters
from toolchain.source.translation import sheet
from toolchain.source.translation.fallback import complete_languages, fallback_of
from toolchain.source.translation.phrases import GRAMMAR, WORDING
from toolchain.source.translation.progress import FROM, ORIGINAL, WORDS, record_name
from toolchain.source.translation.sheet import Pair
from toolchain.source.translation.words import flaw
from toolchain.source.yaml.edit import YamlFile

_EXPORTED = Slot("exported")


@record
class _Line:
    key: str
    words: str
    """The translator's cell."""
    source_mark: str
    target_mark: str
    """The fingerprints of the two languages' cells, as they were exported."""
    span: Span

    @property
    def stamp(self) -> str:
        return f"{self.source_mark} to {self.target_mark}"


class Translator:
    def __init__(self, game: Game, table: Table, has_rulebook: bool, report: Report) -> None:
        self._game, self._table, self._report = game, table, report
        self._start = sheet.header_index(table) or 0
        self._header = _as_exported(table.rows[self._start].cells, game)
        self.source, self.target = self._languages()
        self._settings = YamlFile(game.settings.span.file)
        self._editor = Editor(game, self._settings)
        self._record = Record(game, game.languages[0])
        self.files, self.backups = self._editor.files, self._editor.backups
        self.memory = self._record.file
        self._pairs = {
            p.text.key: p for p in sheet.pairs(game, self.source, self.target, has_rulebook)
        }
        self.outcomes = Counter[str]()
        self.changes: list[str] = []
        self.written: list[tuple[Pair, Span]] = []
        """Each text that was changed, with its row."""

    def translate(self) -> None:
        """Makes the edits, or raises `ContentError` with every row that is refused."""
        name = record_name(self.target)
        seen = dict(self._record.lists.get(name, SeenList()).rows)
        done: dict[str, _Line] = {}
        lines = [line for line in self._lines() if line.words]
        moved = self._by_source({line.key for line in lines if self._in_place(line)})
        for line in lines:
            last = seen[line.key].cells if line.key in seen else {}
            # What the cell held when this sheet was last imported, or else when it was written.
            is_same_sheet = last.get(_EXPORTED) == line.stamp
            base = fingerprint(str(last.get(WORDS))) if is_same_sheet else line.target_mark
            if fingerprint(line.words) == base:
                self.outcomes[Message("unchanged")] += 1
            elif pair := self._find(line, moved):
                if (first := done.setdefault(pair.text.key, line)).words != line.words:
                    message = Message(
                        '"{key}" is translated differently in row {line}',
                        key=line.key,
                        line=first.span.line,
                    )
                    self._report.error(
                        "broken-translation", message, line.span, Message("delete one row")
                    )
                elif first is line:
                    self._take(line, pair, base)
                    origin = {FROM: self.source, ORIGINAL: fingerprint(pair.source)}
                    seen[line.key] = Seen({WORDS: line.words, _EXPORTED: line.stamp, **origin})
        self._report.raise_errors()
        if self.written:
            self._add_language()
            self._record.store(name, SeenList(seen, export=self.target))

    def _languages(self) -> tuple[str, str]:
        """The original's and the translation's, whichever order their columns are in."""
        codes = [title for title in self._header if sheet.LANGUAGE.fullmatch(title)]
        codes.sort(key=lambda code: (code not in self._game.languages, -self._originals_in(code)))
        if len(codes) != 2 or codes[0] == codes[1] or codes[0] not in self._game.languages:
            message = Message(
                "a translation sheet needs two columns that are headed by language codes"
            )
            language = self._game.languages[0]
            fix = Message(
                "head the original {language}, and the one after it such as fr", language=language
            )
            raise unreadable(self._table.file, message, fix, self._table.rows[self._start].number)
        return codes[0], codes[1]

    def _originals_in(self, title: str) -> int:
        """How many of a column's cells are the originals that the sheet was written with."""
        rows = (dict(zip(self._header, row.cells, strict=True)) for row in self._table.rows)
        return sum(
            cells.get(sheet.STAMP_HEADER, "").startswith(fingerprint(cells[title]))
            for cells in rows
        )

    def _lines(self) -> Iterator[_Line]:
        for row in self._table.rows[self._start + 1 :]:
            cells = dict(zip(self._header, row.cells, strict=True))
            source, _, target = cells.get(sheet.STAMP_HEADER, "").partition(" to ")
            if not target:
                source, target = fingerprint(cells[self.source]), fingerprint("")
            key, words = cells[sheet.KEY_HEADER], cells[self.target]
            yield _Line(key, words, source, target, self._table.span(row))

    def _in_place(self, line: _Line) -> Pair | None:
        pair = self._pairs.get(line.key)
        return pair if pair and line.source_mark in _marks(pair) else None

    def _by_source(self, taken: set[str]) -> dict[tuple[str, str], list[Pair]]:
        found: dict[tuple[str, str], list[Pair]] = {}
        for key, pair in self._pairs.items():
            if key not in taken:
                mark = fingerprint(pair.cell(pair.source))
                found.setdefault((key.partition("/")[0], mark), []).append(pair)
        return found

    def _find(self, line: _Line, moved: dict[tuple[str, str], list[Pair]]) -> Pair | None:
        """The text that a row translates. If its key has moved, it is found by its original."""
        if pair := self._in_place(line):
            return pair
        if len(found := moved.get((line.key.partition("/")[0], line.source_mark), [])) == 1:
            return found[0]
        if pair := self._pairs.get(line.key):
            message = Message(
                'the {source} of "{key}" has changed, so its row is left out',
                source=self.source,
                key=line.key,
            )
            fix = Message(
                'it now says "{source}"; write a new sheet, and translate that', source=pair.source
            )
        else:
            message = Message('the game has no text "{key}", so its row is left out', key=line.key)
            fix = Message("write a new sheet to see the texts that it has")
        self._report.warn("outdated-row", message, line.span, fix)
        self.outcomes[Message("left out")] += 1
        return None

    def _take(self, line: _Line, pair: Pair, base: str) -> None:
        words = _meant(line.words, pair)
        if words.strip("\n") == (pair.target or "").strip("\n") and pair.target is not None:
            self.outcomes[Message("unchanged")] += 1
            return
        fault, fix = _damage(line.words, pair)
        if not fault:
            fault = self._flaw(words, pair)
            fix = Message(
                'the {source} is "{words}"; keep its placeholders, icons and digits',
                source=self.source,
                words=pair.source,
            )
        if fault:
            message = Message(
                'the {target} of "{key}" {fault}', target=self.target, key=line.key, fault=fault
            )
            self._report.error("broken-translation", message, line.span, fix)
            return
        if pair.target and base not in (
            fingerprint(pair.cell(pair.target)),
            fingerprint(pair.target),
        ):
            copy = self._editor.back_up(pair.text.file)
            self._report.warn(
                "import-conflict",
                Message(
                    'the {target} of "{key}" was changed in both the sheet and the YAML',
                    target=self.target,
                    key=line.key,
                ),
                line.span,
                Message(
                    "the sheet's words are used; the YAML had: {target}\n"
                    "the file as it was is kept in {copy}",
                    target=pair.target,
                    copy=copy,
                ),
            )
        self._write(pair, words)
        self.written.append((pair, line.span))
        self.outcomes[Message("translated") if pair.target is None else Message("updated")] += 1
        self.changes.append(f'{line.key}: "{pair.target or pair.source}" -> "{words}"')

    def _flaw(self, words: str, pair: Pair) -> str:
        section, _, name = pair.text.key.partition("/")
        if section == WORDING and name in GRAMMAR:
            is_wrong = name == "drops_you" and words not in ("true", "false")
            return Message("must be true or false") if is_wrong else ""
        others = (pair.text.words(code) for code in self._game.languages if code != self.target)
        return flaw(words, [pair.source, *filter(None, others)])

    def _write(self, pair: Pair, words: str) -> None:
        text, game = pair.text, self._game
        file = self._editor.file(text.file)
        if text.long_form and not file.has(text.addresses[0]):
            file.set(*text.long_form)
        for address in text.addresses:
            if address[0] == WORDING:
                file.set(address, words)
            elif isinstance(text.value, str):
                complete = complete_languages(game)
                value = {**dict.fromkeys(complete, text.value), self.target: words}
                # A bare string among a layout's paragraphs is short for {text: …}.
                file.set(address, {"text": value} if address[-2:-1] == ("paragraphs",) else value)
            elif file.has(address):
                file.update(address, {self.target: words})
            else:
                file.set(address, {**text.value, self.target: words})

    def _add_language(self) -> None:
        game = self._game
        if self.target not in game.languages:
            self._settings.set(["languages"], [*game.languages, self.target])
            stand_in = fallback_of(game).get(self.source, self.source)
            self._settings.update(["fallback"], {self.target: stand_in})


def _as_exported(header: list[str], game: Game) -> list[str]:
    """The header in its own case, if someone has capitalised it."""
    if sheet.KEY_HEADER in header:
        return header
    codes = {code.lower(): code for code in game.languages}
    return [codes.get(title.lower(), title.lower()) for title in header]


def _damage(cell: str, pair: Pair) -> tuple[str, str]:
    """What a spreadsheet program has done to the cell, and the fix. Both are empty if nothing."""
    if cell in ERROR_VALUES:
        return Message("is {cell}", cell=cell), Message(
            "type ' before a text that starts with =, + or -"
        )
    is_all_lost = "??" in cell and "??" not in pair.source and cell.isascii()
    if is_all_lost or has_lost_letters(pair.target or "", cell):
        return Message(
            'is "{cell}", since the file\'s encoding lacks its letters', cell=cell
        ), SAVE_AS_UNICODE
    return "", ""


def _marks(pair: Pair) -> tuple[str, str]:
    """The original's fingerprints with and without quotes, as a sheet may show either."""
    return fingerprint(pair.source), fingerprint(f'"{pair.source}"')


def _meant(cell: str, pair: Pair) -> str:
    """A cell's words, with the spaces at their ends that its quotes or its original have."""
    is_phrase = pair.text.key.startswith((f"{WORDING}/", "rulebook/words/"))
    if (pair.is_quoted or is_phrase) and len(cell) > 1 and cell[0] == cell[-1] == '"':
        return cell[1:-1]
    if pair.text.key == f"{WORDING}/drops_you":
        return cell.lower()  # A spreadsheet writes TRUE.
    before, _, after = pair.source.partition(pair.source.strip(" ") or "\0")
    return f"{before}{cell}{after}" if pair.source.strip(" ") else cell
