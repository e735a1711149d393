"""What the designer says about a list on the command line."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace

from toolchain.records import record


@record
class Options:
    """Each one overrides what the game remembers, and is remembered in its place.

    A column is given by its header, its letter or its number.
    """

    keys: Mapping[str, str] = field(default_factory=dict)
    """The column for `name`, `copies`, a field's id and so on, or `none`."""
    notes: Sequence[str] = ()
    ignored: Sequence[str] = ()
    header: int | None = None
    """The header's row, or 0 for none."""
    sheets: Sequence[str] = ()
    types: Mapping[str, str] = field(default_factory=dict)
    """The type that a cell stands for, or `new`."""
    encoding: str = ""
    separator: str = ""
    kind: str = ""
    language: str = ""

    @property
    def columns(self) -> list[str]:
        """Every column that is named."""
        keys = (column for column in self.keys.values() if column.lower() != "none")
        return [*keys, *self.notes, *self.ignored]

    @property
    def describes_a_list(self) -> bool:
        """Whether an option was given that is about one particular list."""
        return replace(self, types={}) != Options()
