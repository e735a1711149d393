"""Says where an import may not have read a list as the designer meant."""

from collections.abc import Collection, Sequence

from toolchain.diagnostics import Report, Span
from toolchain.messages import Message
from toolchain.source.game.ids import slug
from toolchain.source.lists.columns import keywords
from toolchain.source.lists.columns.headers import roles
from toolchain.source.lists.columns.uses import HIDDEN, NO_HEADER
from toolchain.source.lists.options import Options
from toolchain.source.lists.read.table import letter
from toolchain.source.lists.sources.plan import Plan
from toolchain.source.lists.sources.settings import Source
from toolchain.source.model import Game

_NAMED = 8


def warn_of_icons(missing: Collection[str], span: Span, report: Report) -> None:
    if missing:
        names = ", ".join(f":{name}:" for name in sorted(missing)[:_NAMED])
        message = Message(
            "these are no icons of the game, and print as typed: {names}", names=names
        )
        fix = Message("to make one an icon, put its picture in icons/ and import again")
        report.warn("missing-icon", message, span, fix)


def warn_of_keywords(plan: Plan, game: Game, span: Span, report: Report) -> None:
    for column in plan.columns:
        if (
            column.use.how == "field"
            and slug(column.header) in keywords.HEADERS
            and keywords.keyword_ids(game).keys() & keywords.tags_in(set(column.cells))
        ):
            message = Message(
                '"{title}" is printed as plain words, without the reminders and rules of the '
                "game's keywords",
                title=column.title,
            )
            fix = Message(
                'declare each of its words under "keywords", and give --field "tags={title}"',
                title=column.title,
            )
            report.warn("unsure-column", message, span, fix)


def warn_of_columns(
    plan: Plan, sources: Sequence[Source], options: Options, span: Span, report: Report
) -> None:
    titles = {column.title for column in plan.columns}
    filled = {column.use.key for column in plan.columns}
    last_uses = plan.last.columns if plan.last else {}
    titles |= {
        title
        for title, use in last_uses.items()
        if use.key and use.key in filled and not use.language
    }
    for source in (source for source in sources if source.id == plan.source.id):
        for title in (title for title in source.columns if title not in titles):
            message = Message('the list no longer has the column "{title}"', title=title)
            report.warn(
                "unknown-column", message, span, Message("the cards keep the values that it gave")
            )
    for sheet in plan.sheets:
        label = sheet.table.label
        if hidden := [f'"{c.title}"' for c in sheet.columns if c.reason == HIDDEN and c.cells]:
            message = Message("hidden columns are not imported: {names}", names=", ".join(hidden))
            fix = Message('to import one, give it a use under "sources" in game.yaml')
            report.warn("skipped-column", message, span, fix, label)
        if bare := [letter(c.index) for c in sheet.columns if c.reason == NO_HEADER]:
            message = Message(
                "columns with no header are not printed: {names}", names=", ".join(bare)
            )
            first = bare[0]
            fix = Message(
                "to print one, name it, as in --field cost={first} or --field year={first}",
                first=first,
            )
            report.warn("skipped-column", message, span, fix, label)
        is_settled = sheet.has("copies") or "copies" in options.keys or plan.last
        for column in () if is_settled else sheet.columns:
            if column.use.how == "field" and {"number", "total"} & roles(column.header):
                message = Message(
                    '"{header}" is kept as a field, and each row counts as one card',
                    header=column.header,
                )
                fix = Message(
                    'if it is the quantity, give --copies "{header}"', header=column.header
                )
                report.warn("unsure-column", message, span, fix, label)
