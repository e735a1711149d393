"""Asks whether a new column is one that the list had under another header."""

from collections.abc import Collection, Mapping, Sequence

from toolchain.diagnostics import Diagnostic, Span
from toolchain.messages import Message
from toolchain.source.lists.columns.sheet import Column
from toolchain.source.lists.questions import Ask, Question
from toolchain.source.lists.sources.settings import Use


def renamed_columns(
    columns: Sequence[Column],
    last_uses: Mapping[str, Use],
    settled: Collection[str],
    span: Span,
    ask: Ask,
) -> dict[str, str]:
    """For a field whose column is gone, the title of the new column that is to fill it.

    `settled` are the fields about which there is no doubt: those declared, or named in an option.
    """
    filled = {column.use.key for column in columns}
    lost = {
        use.key: title
        for title, use in last_uses.items()
        if use.how == "field" and use.key not in filled and not use.language
    }
    found: dict[str, str] = {}
    for title, key in {c.title: c.use.key for c in columns if _is_field(c)}.items():
        if not lost or title in last_uses or key in settled:
            continue
        old_key, old_title = next(iter(lost.items()))
        message = Message(
            'the column "{title}" may be "{old}" renamed, or a new one',
            title=title,
            old=Message.joined(lost.values(), Message(" or ")),
        )
        fix = Message(
            'if it is "{old}", give --field "{old_key}={title}"; if it is new, give '
            '--field "{key}={title}"',
            old=old_title,
            old_key=old_key,
            title=title,
            key=key,
        )
        choices = {id: Message('it is "{title}"', title=was) for id, was in lost.items()}
        choices[key] = Message("it is a new column")
        answer = ask(Question(Diagnostic("ambiguous-list", message, span, fix), choices))
        if lost.pop(answer, None):
            found[answer] = title
    return found


def _is_field(column: Column) -> bool:
    is_filled = bool(column.header and column.cells)
    return is_filled and column.use.how == "field" and not column.use.language
