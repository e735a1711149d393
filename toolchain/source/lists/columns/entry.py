"""What a list says about one design."""

from collections.abc import Mapping
from dataclasses import field
from typing import NamedTuple

from toolchain.diagnostics import Span
from toolchain.records import record

Value = str | int | float | bool | list[str]


class Slot(NamedTuple):
    """The place in a design that one column fills."""

    key: str
    part: str = ""
    """The language of a text, or the choice of a `numbers` field. Empty for any other value."""


@record
class Entry:
    kind: str
    given_id: str
    """Empty unless the list has a column of ids."""
    cells: Mapping[Slot, Value | None]
    """A value for each column, as the YAML would hold it, or None where the cell is empty.

    A slot that the list has no column for is absent. So are `id`, `kind` and `copies`.
    """
    copies: int
    """The sum of the quantities of its rows. Without a quantity column, the number of its rows."""
    has_quantity: bool
    span: Span
    written: Mapping[str, str] = field(default_factory=dict)
    """The row's cells by their headers, if `cards list --csv` wrote the list."""
