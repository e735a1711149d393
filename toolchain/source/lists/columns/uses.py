"""Gives each column of a sheet its use.

The command line comes first, then what the game remembers. Any other column gets a proposal, from
its header if that is a usual one and otherwise from the look of its cells.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.source.game.ids import IdMaker, slug
from toolchain.source.game.kinds import BUILT_IN_FIELDS, reserved_keys
from toolchain.source.lists.columns import keywords
from toolchain.source.lists.columns.headers import meanings, role_of, roles, split_language
from toolchain.source.lists.columns.named import find_column
from toolchain.source.lists.columns.sheet import LINK, NUMBER, PICTURE, SENTENCE, Column, Sheet
from toolchain.source.lists.options import Options
from toolchain.source.lists.questions import Ask, Question
from toolchain.source.lists.read.table import letter
from toolchain.source.lists.sources.settings import IGNORE, KEYS, Use
from toolchain.source.model import Field, Game

GUESSED = Message("guessed")
HIDDEN = Message("it is hidden")
NO_HEADER = Message("it has no header")
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_TRANSLATED = ("name", "text", "subtitle", "flavor", "back_text", "cost", "type", "deck")
_LONGEST_NAME, _LONGEST_LONE_NAME = 45, 28
"""In bytes, on average. A list's only column of words is likelier to be its text."""
_LONG_ON_AVERAGE, _LONG = 80, 240
"""In characters: a column of an unknown header with longer cells holds notes."""


class Planner:
    """Plans the columns of one sheet."""

    def __init__(self, sheet: Sheet, game: Game, kind: str, icons: set[str], ask: Ask) -> None:
        self._sheet, self._game, self._icons, self._ask = sheet, game, icons, ask
        self._planned: dict[int, Column] = {}
        self._refused: set[str] = set()
        """Keys that the designer wants no column for."""
        kinds = [*game.kinds.values(), game.kinds[kind]]
        own = [f for each in kinds for f in each.fields.values() if f.id not in BUILT_IN_FIELDS]
        self._fields = _by_header([f for f in own if f.type not in ("condition", "effect")])

    def plan(self, options: Options, remembered: Mapping[str, Use]) -> Sheet:
        self._obey(options)
        self._recall(remembered)
        is_new = not any(column.title in remembered for column in self._sheet.columns)
        for column in self._open():
            if column.index in self._sheet.table.hidden_columns:
                is_count = role_of(column.header)[0] in ("copies", "id")
                if not is_count:  # These two print nothing, and the cards depend on them.
                    self._set(column, IGNORE, HIDDEN)
        self._recognise()
        self._keep_apart()
        if is_new or options.keys or not (self._holder("name") or self._holder("text")):
            self._guess()
        for column in self._open():
            self._set(column, *self._other_use(column))
        return replace(self._sheet, columns=[self._planned[i] for i in sorted(self._planned)])

    def _open(self) -> list[Column]:
        return [column for column in self._sheet.columns if column.index not in self._planned]

    def _holder(self, key: str, language: str | None = None) -> Column | None:
        """The column that fills a key, in any language unless one is given."""
        columns = (c for c in self._planned.values() if c.use.key == key)
        return next((c for c in columns if language in (None, c.use.language)), None)

    def _set(self, column: Column, use: Use, reason: str = "") -> None:
        if use.how in ("field", "note") and not use.key:
            use = replace(use, key=self._field_id(column, use.language))
        elif use.how in ("field", "note") and use.key in reserved_keys():
            message = Message(
                '"{title}" cannot be the field "{key}", which is a built-in key',
                title=column.title,
                key=use.key,
            )
            raise ContentError(self._doubt(message, Message("give the field another id")))
        self._planned[column.index] = replace(column, use=use, reason=reason)

    def _field_id(self, column: Column, language: str) -> str:
        header = split_language(column.header, [language])[0] if language else column.header
        stem = slug(header, 40) or f"column_{letter(column.index).lower()}"
        if stem in self._fields:
            stem = self._fields[stem][0]
        elif role_of(header)[0] == "id":
            stem = "serial"
        elif stem[0].isdigit():
            stem = f"column_{stem}"
        elif stem in reserved_keys() or stem in BUILT_IN_FIELDS:
            stem = f"{stem}_text"
        taken = (c.use.key for c in self._planned.values() if c.use.language == language)
        return IdMaker(taken).make(stem)

    def _obey(self, options: Options) -> None:
        for key, wanted in options.keys.items():
            if wanted.lower() == "none":
                self._refused.add(key)
            elif column := find_column(wanted, self._sheet):
                key = _back_key(column) if key == "back" else key
                self._set(column, Use("key" if key in KEYS else "field", key))
        for use, named in ((Use("note"), options.notes), (IGNORE, options.ignored)):
            for column in filter(None, (find_column(wanted, self._sheet) for wanted in named)):
                self._set(column, use)

    def _recall(self, remembered: Mapping[str, Use]) -> None:
        overridden = {c.use.key for c in self._planned.values() if c.use.key} | self._refused
        for column in self._open():
            use = remembered.get(column.title)
            if use is None or (use.key in overridden and not use.language):
                continue
            if use.key and (other := self._holder(use.key, use.language)):
                message = Message(
                    'both "{title}" and "{column}" are to fill "{key}"',
                    title=other.title,
                    column=column.title,
                    key=use.key,
                )
                fix = Message(
                    'under "sources" in game.yaml, give one of them another use, such as note'
                )
                raise ContentError(self._doubt(message, fix))
            self._set(column, use)

    def _recognise(self) -> None:
        """Gives a use to each column whose header is a field of the game, or a usual one."""
        found = []
        for column in self._open():
            stem, language = split_language(column.header, self._game.languages)
            if slug(column.header) in self._fields:
                stem, language = column.header, ""
            if slug(stem) in self._fields:
                key, declared = self._fields[slug(stem)]
                if not self._holder(key, language):
                    self._set(column, Use("field" if declared.printed else "note", key, language))
                continue
            if slug(column.header) in keywords.HEADERS and not self._holder("tags"):
                tags = set(keywords.tags_in(set(column.cells)))
                if tags and tags <= keywords.keyword_ids(self._game).keys():
                    self._set(column, Use("key", "tags"))
                    continue
            for meaning in meanings(stem):
                if key := self._key_for(meaning.role, column):
                    order = (not column.cells, bool(language), meaning.rank)
                    found.append((order, column.index, key, language))
                    break
        columns = {column.index: column for column in self._open()}
        given = {column.use.key for column in self._planned.values()}
        for _, index, key, language in sorted(found):
            is_words = key in _TRANSLATED
            column, first = columns[index], self._holder(key, language if is_words else None)
            if first is None and key not in self._refused:
                self._set(column, Use("key", key, language if is_words else ""))
            elif language and not is_words:
                self._set(column, IGNORE, Message("only words have a language"))
            elif first and key == "copies" and column.cells and key not in given:
                self._choose_quantity(first, column)

    def _key_for(self, role: str, column: Column) -> str:
        """The key that a header's role stands for, if the column's cells can be that."""
        cells, game = column.cells, self._game
        match role:
            case "name":
                suits = not (column.is_mostly(NUMBER) and "copies" in roles(column.header))
            case "id":
                new = (cell for cell in cells if cell not in game.designs)
                are_words = all(cell == slug(cell) and not cell[0].isdigit() for cell in new)
                suits = are_words and len(set(cells)) == len(cells)
            case "kind":
                suits = all(cell in game.kinds for cell in cells)
            case "color":
                suits = all(_HEX.fullmatch(cell) or cell in game.palette for cell in cells)
            case "icon":
                suits = all(cell in self._icons for cell in cells)
            case "type" | "deck":
                suits = all(map(slug, set(cells)))
            case "art":
                suits = not column.is_mostly(LINK)
            case "back":
                return "" if column.is_mostly(LINK) else _back_key(column)
            case _:
                suits = role in KEYS
        is_pictures = role in ("name", "text") and column.is_mostly(PICTURE)
        return role if suits and not is_pictures else ""

    def _choose_quantity(self, first: Column, second: Column) -> None:
        if slug(first.header) == "copies":
            return
        message = Message(
            'both "{title}" and "{second}" could be the quantity',
            title=first.title,
            second=second.title,
        )
        fault = self._doubt(
            message, Message('choose one, as in --copies "{title}"', title=first.title)
        )
        choices = {
            column.title: Message('it is "{title}"', title=column.title)
            for column in (first, second)
        }
        if self._ask(Question(fault, choices, self._sheet.table.rows)) == second.title:
            del self._planned[first.index]
            self._set(second, Use("key", "copies"))

    def _keep_apart(self) -> None:
        """Two columns of words that end at different rows may be two lists side by side."""
        columns = self._sheet.columns
        if len(columns) != 2 or not all(map(_has_words, columns)) or not self._open():
            return
        if any(meanings(column.header) for column in columns):
            return
        used = [c for c in self._planned.values() if c.use.key in ("name", "text")]
        is_ragged = not all(self._sheet.rows[-1].cells[column.index] for column in columns)
        if used and (is_ragged or self._refused & {"name", "text"}):
            self._set(self._open()[0], IGNORE, Message("it is taken for a list of its own"))
        elif is_ragged and not self._planned:
            a, b = (letter(column.index) for column in columns)
            message = Message(
                "columns {a} and {b} may be two lists side by side, or parts of one card", a=a, b=b
            )
            fix = Message(
                "import each list in turn, with --text {a} and then --text {b};\n"
                "or, if each row is one card, give --name {a} --text {b}",
                a=a,
                b=b,
            )
            choices = {
                a: Message("import column {a} now, and leave {b} for --text {b}", a=a, b=b),
                b: Message("import column {b} now, and leave {a} for --text {a}", b=b, a=a),
                "both": Message("each row is one card"),
            }
            answer = self._ask(Question(self._doubt(message, fix), choices, self._sheet.table.rows))
            for column in columns if answer != "both" else ():
                self._set(column, Use("key", "text") if letter(column.index) == answer else IGNORE)

    def _guess(self) -> None:
        """The name is the first column of short words that differ, and the text has most prose."""
        words = [c for c in self._open() if _has_words(c) and not _is_note(c.header)]
        words = [c for c in words if c.header or not self._sheet.header]
        longest = _LONGEST_LONE_NAME if len(words) == 1 else _LONGEST_NAME
        prose = [column for column in words if _is_prose(column, longest)]
        if self._wants("name"):
            designs = len({tuple(row.cells) for row in self._sheet.rows})
            names = (c for c in words if len(set(c.cells)) >= 0.8 * designs and c not in prose)
            if name := next(names, None):
                self._set(name, Use("key", "name"), GUESSED)
                words.remove(name)
        if self._wants("text"):
            texts = prose if self._sheet.header or self._holder("name") else words
            if text := max(texts, key=lambda c: sum(map(len, c.cells)), default=None):
                self._set(text, Use("key", "text"), GUESSED)

    def _wants(self, key: str) -> bool:
        return key not in self._refused and not self._holder(key)

    def _other_use(self, column: Column) -> tuple[Use, str]:
        """For a column that fills no key by its header: its use, and the reason for it."""
        stem, language = split_language(column.header, self._game.languages)
        language = language if column.header[len(stem) :].strip()[:1] in "(（[" else ""
        lengths = [len(cell) for cell in column.cells] or [0]
        if declared := self._fields.get(self._field_id(column, language)):
            return Use("field" if declared[1].printed else "note", "", language), ""
        if column.is_mostly(LINK):
            return Use("note"), Message("it holds links")
        if column.is_mostly(PICTURE):
            return (Use("key", "art"), GUESSED) if self._wants("art") else (Use("field"), "")
        if not self._sheet.header and column.is_mostly(NUMBER):
            return Use("field"), Message("it holds numbers, such as costs")
        if not column.header:
            return IGNORE if self._sheet.header else Use("note"), NO_HEADER
        if _is_note(stem) or "id" in roles(stem):
            return Use("note", "", language), ""
        is_text = any("text" in roles(word) for word in slug(stem).split("_"))
        if not is_text and (fmean(lengths) > _LONG_ON_AVERAGE or max(lengths) > _LONG):
            return Use("note", "", language), Message("its cells are long")
        return Use("field", "", language), ""

    def _doubt(self, message: str, fix: str) -> Diagnostic:
        table = self._sheet.table
        return Diagnostic("ambiguous-list", message, Span(table.file), fix, table.label)


def _by_header(fields: Sequence[Field]) -> dict[str, tuple[str, Field]]:
    """Each field's key, by its id and its names. A `numbers` field has a key for each choice."""
    single = [field for field in fields if field.type != "numbers"]
    named = {slug(n): (f.id, f) for f in single for n in (f.name or {}).values() if not roles(n)}
    parts = [(f"{f.id}_{c}", f) for f in fields if f.type == "numbers" for c in f.choices]
    by_id = {key: (key, field) for key, field in [*parts, *((f.id, f) for f in single)]}
    return {header: found for header, found in (named | by_id).items() if header}


def _back_key(column: Column) -> str:
    is_art = column.is_mostly(PICTURE) or slug(column.header) == "back_art"
    return "back_art" if is_art else "back_text"


def _is_note(header: str) -> bool:
    """Such as "Notes" or "Designer notes"."""
    return "note" in roles(header) | roles(slug(header).rpartition("_")[2])


def _has_words(column: Column) -> bool:
    return bool(column.cells) and not any(map(column.is_mostly, (NUMBER, PICTURE, LINK)))


def _is_prose(column: Column, longest_name: int) -> bool:
    sentences = sum(bool(SENTENCE.search(cell[-200:])) for cell in column.cells)
    length = fmean(len(cell.encode()) for cell in column.cells)
    return length > longest_name or sentences >= len(column.cells) / 3
