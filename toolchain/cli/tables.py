"""What the commands that run a game share: its rules, its set-up, and the engine's errors."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import click

from toolchain.cli.display import printable
from toolchain.cli.games import sound_game
from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.engine import RuleFault, Rules, SetupError, TableError
from toolchain.playtest.match import Fault


@dataclass(frozen=True)
class Playable:
    rules: Rules
    folder: Path | None
    """Where its YAML is, unless it came as a rules table."""


def load_playable(name: str) -> Playable:
    if Path(name).is_file():
        with engine_errors(Path(name)):
            return Playable(Rules.load(name), None)
    compiled = sound_game(name)
    if compiled.table is None:
        message = f"{compiled.game.id} has no rules to play"
        fix = 'give it a "flow"; docs/rules-language.md shows how'
        raise ContentError(Diagnostic("no-flow", message, Span(compiled.game.folder), fix))
    return Playable(Rules(compiled.table), compiled.game.folder)


def parse_options(rules: Rules, written: Sequence[str]) -> dict[str, int]:
    options: dict[str, int] = {}
    for entry in written:
        name, _, value = (part.strip().lower() for part in entry.partition("="))
        try:
            options[name] = value == "true" if value in ("true", "false") else int(value)
        except ValueError:
            message = f'"{entry}" is not NAME=VALUE with true, false or a whole number'
            raise click.BadParameter(printable(message), param_hint="--option") from None
    with engine_errors():
        return rules.settle_options(options)


def player_count(rules: Rules, players: int | None) -> int:
    fewest, most = rules.table["players"]
    if players is not None and not fewest <= players <= most:
        message = f"the game is for {fewest} to {most} players, not {players}"
        raise click.BadParameter(message, param_hint="--players")
    return int(players or fewest)


def fault_diagnostic(fault: Fault, folder: Path | None, help: str = "") -> Diagnostic:
    span = None
    if fault.chain and folder:
        span = Span(folder / fault.chain[-1][1], fault.chain[-1][2])
    return Diagnostic(fault.code, str(RuleFault(fault.message, fault.chain)), span, help)


@contextmanager
def engine_errors(file: Path | None = None) -> Iterator[None]:
    """`file` is the rules table or saved game that is being read."""
    try:
        yield
    except SetupError as error:
        raise click.UsageError(printable(str(error))) from None
    except TableError as error:
        raise ContentError(Diagnostic("bad-file", str(error), file and Span(file))) from None
