"""What an import asks when a list can mean more than one thing."""

from collections.abc import Callable, Mapping, Sequence

from toolchain.diagnostics import ContentError, Diagnostic
from toolchain.records import record
from toolchain.source.lists.read.table import Row


@record
class Question:
    fault: Diagnostic
    """Says what is in doubt. Its help names the option that answers it without a terminal."""
    choices: Mapping[str, str]
    """Each answer, with the words that offer it."""
    rows: Sequence[Row] = ()
    """Rows of the list that help to answer it."""
    default: str | None = None
    """The answer if nobody is there to give one. Without it, the import stops."""


Ask = Callable[[Question], str]
"""Gives one of the keys of the question's choices, or raises `ContentError`."""


def refuse(question: Question) -> str:
    """The `Ask` for when nobody is there to answer."""
    if question.default is None:
        raise ContentError(question.fault)
    return question.default
