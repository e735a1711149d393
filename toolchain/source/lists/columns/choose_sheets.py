"""Chooses the sheets that hold a deck, and settles the header and the columns of each."""

import re
from collections.abc import Sequence
from itertools import combinations

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, suggest
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source.lists.columns.named import check_named
from toolchain.source.lists.columns.sheet import HEADER_WITHIN, Sheet, arrange, find_header
from toolchain.source.lists.columns.uses import GUESSED, Planner
from toolchain.source.lists.options import Options
from toolchain.source.lists.questions import Ask, Question
from toolchain.source.lists.read.table import Table, letter
from toolchain.source.lists.sources.last_read import LastRead
from toolchain.source.lists.sources.settings import Source, Use
from toolchain.source.model import Game

_VERSION = re.compile(
    r"(?:^|[\W_])(?:v\.? ?\d|(?:version|old|new|backup|copy|draft|final|alt|ancien)(?![a-z]))"
    r"|\d[.-]\d|\(\d+\)|[旧版]|副本",
    re.IGNORECASE,
)
_POSITION = re.compile("[A-Za-z]{1,2}|[0-9]{1,4}")
_USES = {
    "name": Message("the card's name"),
    "text": Message("its text"),
    "copies": Message("how many copies it has"),
    "cost": Message("its cost"),
    "type": Message("its type"),
    "flavor": Message("its flavour text"),
    "art": Message("its picture"),
    "back_text": Message("the text on its back"),
    "field": Message("another value to print"),
    "note": Message("a note, kept and not printed"),
    "ignore": Message("nothing: ignore it"),
}


@record
class SheetChooser:
    game: Game
    source: Source
    """As the game remembers it. For a new list it has no sheets, headers or columns."""
    last: LastRead | None
    options: Options
    icons: set[str]
    ask: Ask
    report: Report

    def choose(self, tables: Sequence[Table]) -> list[Sheet]:
        filled = [table for table in tables if table.rows]
        chosen = self._named(tables) or self._with_cards(filled)
        sheets = [self._plan(t, self._sure_header(t), self.ask) for t in chosen if t.rows]
        if sheets:
            check_named(self.options, sheets)
        for table in filled:
            is_old_news = self.source.sheets and table.is_hidden
            if not (self.options.sheets or is_old_news or any(table is t for t in chosen)):
                self._skip(table)
        return sheets

    def _named(self, tables: Sequence[Table]) -> list[Table]:
        names = {table.sheet.lower(): table for table in tables if table.sheet}
        if not self.options.sheets and names.keys().isdisjoint(map(str.lower, self.source.sheets)):
            return []  # It is new, or its sheets have all been renamed.
        wanted = self.options.sheets or self.source.sheets
        for name in wanted:
            if name.lower() not in names:
                fix = suggest(name, (table.sheet for table in names.values()))
                if not self.options.sheets:
                    fix = Message.joined(
                        [fix, Message('mend "sheets" in game.yaml, or give --sheet')], "\n"
                    )
                message = Message('no sheet is called "{name}"', name=name)
                raise ContentError(Diagnostic("unknown-sheet", message, Span(tables[0].file), fix))
        return [names[name] for name in dict.fromkeys(map(str.lower, wanted))]

    def _with_cards(self, tables: Sequence[Table]) -> list[Table]:
        """The sheets that together hold one deck. Versions of one list are never added up."""
        shown = [table for table in tables if not table.is_hidden] or list(tables)
        if len(shown) < 2:
            return shown
        # A first look, to compare them. What is doubtful is asked once a sheet has been chosen.
        sheets = [self._plan(t, self._header(t) or 0, lambda q: [*q.choices][-1]) for t in shown]
        lists = [sheet for sheet in sheets if _is_card_list(sheet)]
        lists = lists or [sheet for sheet in sheets if sheet.header and sheet.has("name")]
        if lists and not _are_versions(lists):
            return [sheet.table for sheet in lists]
        offered = {sheet.table.sheet: sheet for sheet in lists or sheets}
        sizes = {
            name: Message('"{name}" ({count} rows)', name=name, count=len(sheet.rows))
            for name, sheet in offered.items()
        }
        names = Message.joined(sizes.values(), Message(", "))
        message = Message("the sheets may not all hold cards: {names}", names=names)
        if lists:
            message = Message("the sheets may be versions of one list: {names}", names=names)
        fix = Message("choose one with --sheet NAME, or repeat the option to add several up")
        fault = Diagnostic("ambiguous-list", message, Span(shown[0].file), fix)
        choices = {name: Message("import only {size}", size=size) for name, size in sizes.items()}
        answer = self.ask(Question(fault, {**choices, "*": Message("add them all up")}))
        return [sheet.table for name, sheet in offered.items() if answer in (name, "*")]

    def _skip(self, table: Table) -> None:
        name, fix = table.sheet, Message("name each sheet to import with --sheet")
        if self.source.sheets:
            message = Message(
                'the sheet "{name}" is not among the source\'s, and is not imported', name=name
            )
            fix = Message('to import it, add it to "sheets" in game.yaml')
        elif table.is_hidden:
            message = Message('the sheet "{name}" is hidden, and is not imported', name=name)
        else:
            message = Message(
                'the sheet "{name}" was not chosen or shows no cards, and is not imported',
                name=name,
            )
        self.report.warn("skipped-sheet", message, Span(table.file), fix)

    def _header(self, table: Table) -> int | None:
        if table.has_keys:
            return 0
        if self.options.header is not None:
            return self.options.header
        row = self.source.header(table.sheet)
        last = self.last.headers if self.last else {}
        if row is not None and last and row not in last.values():
            return row  # The designer has changed it.
        if row is None or (len(self.source.sheets) > 1 and last and table.sheet not in last):
            named = [*self.options.columns, *self.source.columns]
            found = find_header(table, [n for n in named if not _POSITION.fullmatch(n)])
            return row if found is None else found
        return self._followed(table, row) if row and last else row

    def _followed(self, table: Table, row: int) -> int:
        """The header moves when rows are inserted or deleted above it."""
        matches = {
            each.number: len(
                {" ".join(cell.split()) for cell in each.cells} & {*self.source.columns}
            )
            for each in table.rows[:HEADER_WITHIN]
        }
        best = max(matches, key=matches.__getitem__)
        return best if matches[best] > matches.get(row, 0) else row

    def _sure_header(self, table: Table) -> int:
        if (row := self._header(table)) is not None:
            return row
        rows = table.rows[:4]
        message = Message("the header cannot be told from the cards, as no usual header is in it")
        fix = Message(
            "give its row with --header ROW, or --header 0 if there is none; the first rows are:"
        )
        lines = (f"{r.number}: {' | '.join(filter(None, r.cells))[:70]}" for r in rows)
        fix = Message.joined([fix, *lines], "\n")
        fault = Diagnostic("ambiguous-list", message, table.span(rows[0]), fix, table.label)
        choices = {
            str(row.number): Message("row {number} is the header", number=row.number)
            for row in rows
        }
        return int(
            self.ask(Question(fault, {**choices, "0": Message("there is none")}, table.rows))
        )

    def _plan(self, table: Table, header: int, ask: Ask) -> Sheet:
        planner = Planner(arrange(table, header), self.game, self.source.kind, self.icons, ask)
        return planner.plan(self.options, self.source.columns)

    def confirmed(self, sheet: Sheet) -> Sheet:
        """Lets a designer who is there change the uses that rest on the look of the cells."""
        table, span = sheet.table, Span(sheet.table.file)
        if not any(column.reason for column in sheet.columns):
            return sheet
        while True:
            choices: dict[str, str] = {"": Message("yes, import them")}
            for column in sheet.columns:
                offer = Message('change "{title}", now {use}', title=column.title, use=column.use)
                if column.reason:
                    offer = Message(
                        'change "{title}", now {use} ({reason})',
                        title=column.title,
                        use=column.use,
                        reason=column.reason,
                    )
                choices[letter(column.index)] = offer
            fault = Diagnostic(
                "ambiguous-list", Message("are the columns right?"), span, "", table.label
            )
            if not (answer := self.ask(Question(fault, choices, table.rows, default=""))):
                return sheet
            column = next(each for each in sheet.columns if letter(each.index) == answer)
            fault = Diagnostic(
                "ambiguous-list", Message('what does "{title}" hold?', title=column.title), span
            )
            use = Use.read(self.ask(Question(fault, _USES)))
            kept = {c.title: c.use for c in sheet.columns if c.use != use or not use.key}
            planner = Planner(sheet, self.game, self.source.kind, self.icons, self.ask)
            sheet = planner.plan(Options(), {**kept, column.title: use})


def _is_card_list(sheet: Sheet) -> bool:
    """Whether its header names a name or a text, or it has both under any header."""
    found = [column for column in sheet.columns if column.use.key in ("name", "text")]
    return bool(sheet.header) and (len(found) > 1 or any(c.reason != GUESSED for c in found))


def _are_versions(sheets: Sequence[Sheet]) -> bool:
    if len(sheets) > 1 and any(_VERSION.search(sheet.table.sheet) for sheet in sheets):
        return True
    names = [
        {sheet.cell(row, "name") or sheet.cell(row, "text") for row in sheet.rows} - {""}
        for sheet in sheets
    ]
    return any(a and b and len(a & b) >= min(len(a), len(b)) / 2 for a, b in combinations(names, 2))
