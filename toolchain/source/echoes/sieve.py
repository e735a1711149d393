"""What the loader notes of a game, in case its faults have to be sifted."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from toolchain.diagnostics import Diagnostic

if TYPE_CHECKING:
    from toolchain.source.echoes.causes import Sifter


class Echoes:
    """The `Sieve` of one game. Its files are read again only if there is an error."""

    def __init__(self, folder: Path, drafts: Mapping[Path, str]) -> None:
        self.drafts = drafts
        self.unread: set[Path] = set()
        self.lists: set[str] = set()
        """The sections that hold designs, once the kinds are known."""
        self.folders = [folder]
        """The game's own, and those of the games that it extends."""
        self.files: list[Path] = []
        """The YAML files that were parsed."""

    def sift(self, faults: Sequence[Diagnostic]) -> list[Diagnostic]:
        """`faults` without their echoes, and with a pointer to any misspelt definition."""
        return self._sifter.sift(faults) if faults else []

    @cached_property
    def _sifter(self) -> "Sifter":
        from toolchain.source.echoes.causes import Sifter  # A sound game does not wait for it.

        return Sifter(self.folders, self.files, self.unread, self.lists, self.drafts)
