"""Works out which of a game's sources a list is, and how each of its sheets is to be read."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from toolchain.diagnostics import Report
from toolchain.records import record
from toolchain.source.game.ids import slug
from toolchain.source.lists.columns.choose_sheets import SheetChooser
from toolchain.source.lists.columns.headers import meanings, split_language
from toolchain.source.lists.columns.sheet import HEADER_WITHIN, Column, Sheet
from toolchain.source.lists.options import Options
from toolchain.source.lists.questions import Ask
from toolchain.source.lists.read.table import Table
from toolchain.source.lists.sources.last_read import LastRead, last_reads
from toolchain.source.lists.sources.settings import IGNORE, Source, Use, sources_of
from toolchain.source.model import Game

_SCRIPTS = {"ja": "[\u3040-\u30ff]", "ko": "[\uac00-\ud7a3]", "zh": "[\u4e00-\u9fff]"}
_LETTERS_TO_A_CHARACTER = 3


@record
class Plan:
    source: Source
    """As it is to be remembered."""
    sheets: Sequence[Sheet]
    last: LastRead | None

    @property
    def columns(self) -> list[Column]:
        return [column for sheet in self.sheets for column in sheet.columns]


def plan_list(
    tables: Sequence[Table],
    game: Game,
    known: Sequence[Source],
    fresh: Source,
    options: Options,
    icons: set[str],
    ask: Ask,
    report: Report,
) -> Plan:
    """`known` are the sources that the list may be, and `fresh` is what it is if none of them.

    Options that leave none of a source's columns in use are about another list in the same sheet.
    """
    reads = last_reads(game.folder)
    if known:
        fresh = replace(fresh, sheets=known[0].sheets, headers=known[0].headers)
    for source in [*known, _like_another(fresh, game, tables)]:
        last, faults = reads.get(source.id) if source in known else None, Report()
        source = replace(
            source,
            kind=options.kind or source.kind,
            language=options.language or source.language,
            encoding=options.encoding or source.encoding,
            separator=options.separator or source.separator,
        )
        chooser = SheetChooser(game, source, last, options, icons, ask, faults)
        sheets = chooser.choose(tables)
        before = {title for title, use in source.columns.items() if use != IGNORE}
        now = {c.title for sheet in sheets for c in sheet.columns if c.use != IGNORE}
        if not (options.columns and before and before.isdisjoint(now) and now <= {*source.columns}):
            break
    report.add(*faults.diagnostics)
    sheets = [chooser.confirmed(sheet) for sheet in sheets]
    return Plan(_updated(source, sheets), sheets, last)


def _like_another(fresh: Source, game: Game, tables: Sequence[Table]) -> Source:
    """A new file with the very headers of a source, such as a later download, is read like it."""
    tops = [{*row.cells} - {""} for table in tables for row in table.rows[:HEADER_WITHIN]]
    for source in sources_of(game):
        if source.file != fresh.file and source.kind == fresh.kind and {*source.columns} in tops:
            return replace(fresh, columns=source.columns, types=source.types)
    return fresh


def _updated(source: Source, sheets: Sequence[Sheet]) -> Source:
    """The source as these sheets were read. An empty new column is judged once it has cells."""
    columns: dict[str, Use] = {}
    for column in (column for sheet in sheets for column in sheet.columns):
        use, was = column.use, source.columns.get(column.title)
        short = replace(use, key="") if use.how in ("field", "note") else use
        is_obvious = was != use and use.key == slug(column.header)
        if column.cells or was or use.key in ("name", "text"):
            columns.setdefault(column.title, short if is_obvious or was == short else use)
    listed = [sheet for sheet in sheets if not sheet.table.has_keys]
    return replace(
        source,
        sheets=tuple(sheet.table.sheet for sheet in sheets if sheet.table.sheet),
        headers={s.table.sheet: s.header.number if s.header else 0 for s in listed},
        columns=columns,
    )


def languages_of(plan: Plan) -> list[str]:
    """A new game's languages: that of the list's texts or headers, then any that columns name."""
    named = [column.use.language for column in plan.columns if column.use.language]
    plain = [c for c in plan.columns if c.use in (Use("key", "name"), Use("key", "text"))]
    usual = plan.source.language
    if not usual and (plain or not named):
        words = "".join(cell for column in plain for cell in column.cells[:20])
        votes = Counter({"en": 0})
        for column in (column for column in plan.columns if column.use.how == "key"):
            votes.update(dict.fromkeys((m.language for m in meanings(_stem(column))), 1))
        scripts = _scripts_of(words, votes)
        usual = max(scripts or votes, key=votes.__getitem__)
        usual = "ja" if scripts and votes["ja"] > votes["zh"] else usual
    return list(dict.fromkeys([usual, *named] if usual else named))


def _scripts_of(words: str, headers: Counter[str]) -> list[str]:
    """The East Asian languages that a list may be in. A few borrowed words do not count.

    `headers` has how many of the list's headers are known in each language.
    """
    counts = {code: len(re.findall(letters, words)) for code, letters in _SCRIPTS.items()}
    asian = sum(counts.values())
    others = sum(map(str.isalpha, words)) - asian
    if _LETTERS_TO_A_CHARACTER * asian < others and not any(headers[code] for code in counts):
        return []
    return [code for code, count in counts.items() if 10 * count > asian]


def _stem(column: Column) -> str:
    return split_language(column.header)[0]
