"""The compiler's entry point."""

from dataclasses import dataclass
from typing import Any

from toolchain.diagnostics import Report
from toolchain.source.model import Game


@dataclass(frozen=True)
class Compiled:
    game: Game
    """The game with its generated text, and with `executable` set."""
    table: dict[str, Any] | None
    """The rules table, or None if the game has no `flow` or the rules have a fault."""


def compile_game(game: Game, report: Report) -> Compiled:
    return Compiled(game, None)
