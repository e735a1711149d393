"""What the commands that run a game share: its rules, its set-up, and the engine's errors."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from toolchain.cli.games import language_among, sound_game
from toolchain.cli.terminal.usage import BadParameter, UsageError
from toolchain.diagnostics import ContentError, Diagnostic, Span, suggest
from toolchain.engine import RuleFault, Rules, SavedGame, SetupError, TableError
from toolchain.engine.errors import MALFORMED, malformed
from toolchain.engine.table import MAX_BYTES, unsealed
from toolchain.messages import Message
from toolchain.playtest.bots.players import BOTS
from toolchain.playtest.bots.search import DEFAULT_BUDGET
from toolchain.playtest.notes import Notes
from toolchain.playtest.simulate.match import Fault
from toolchain.records import record
from toolchain.source.model import Game
from toolchain.source.yaml.schema import checker

option_option = click.option(
    "--option", "options", multiple=True, metavar="NAME=VALUE", help="Set an option of the game."
)
players_option = click.option("--players", type=int, help="By default, the game's fewest.")
language_option = click.option("--lang", "language", help="By default, the game's first.")
no_custom_option = click.option(
    "--no-custom", is_flag=True, help="Leave out the cards in the game's custom/ folder."
)
new_seed_option = click.option("--seed", type=int, help="By default, a new one.")
save_option = click.option(
    "--save",
    "file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to save. By default, GAME-1.save.json or the next free number.",
)
budget_option = click.option(
    "--budget",
    type=click.IntRange(1),
    default=DEFAULT_BUDGET,
    show_default=True,
    metavar="STEPS",
    help="How far the search bot looks ahead.",
)


@record
class Playable:
    rules: Rules
    game: Game | None = None
    """None if it came as a rules table."""
    file: Path | None = None
    """The rules table or saved game that it came in."""


def load_playable(name: str, no_custom: bool = False) -> Playable:
    """`name` is a GAME, or the path of a rules table or of a saved game that holds one."""
    if _is_table_file(name):
        if no_custom:
            message = Message("a rules table keeps the cards it was built with; give the game")
            raise UsageError(message)
        if is_saved_game(name):
            return Playable(load_saved(Path(name)).rules, file=Path(name))
        with engine_errors(Path(name)):
            return Playable(_checked(Rules.load(name)), file=Path(name))
    compiled = sound_game(name, custom=not no_custom)
    if compiled.table is None:
        message = Message("{game} has no rules to play", game=compiled.game.id)
        fix = Message('give it a "flow"; docs/rules-language.md shows how')
        raise ContentError(Diagnostic("no-flow", message, Span(compiled.game.folder), fix))
    return Playable(Rules(compiled.table), compiled.game)


def is_saved_game(name: str) -> bool:
    if not _is_table_file(name):
        return False
    with engine_errors(Path(name)):
        return "choices" in unsealed(_bytes_of(Path(name)), "rules table or saved game")


def load_saved(file: Path) -> SavedGame:
    with engine_errors(file):
        saved = SavedGame.from_bytes(_bytes_of(file))
        _checked(saved.rules)
        return saved


def notes_of(saved: SavedGame, file: Path) -> Notes:
    with engine_errors(file):
        return Notes.of(saved)


def _checked(rules: Rules) -> Rules:
    """Checks a table against its schema, as reports read more of it than the engine checks."""
    if not checker("rules-table").accepts(rules.table) or not rules.table["languages"]:
        raise TableError(Message("the rules table does not fit its schema; build it again"))
    return rules


def _is_table_file(name: str) -> bool:
    return os.path.isfile(name) and not name.lower().endswith((".yaml", ".yml"))  # noqa: PTH113


def _bytes_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(MAX_BYTES + 1)


def half_width(text: str) -> str:
    """Turns a Chinese keyboard's full-width digits and signs into ASCII."""
    return unicodedata.normalize("NFKC", text).strip()


def parse_options(rules: Rules, written: Sequence[str]) -> dict[str, int]:
    """The value of every option of the game."""
    options: dict[str, int] = {}
    for entry in written:
        name, _, value = (part.strip().lower() for part in half_width(entry).partition("="))
        try:
            options[name] = value == "true" if value in ("true", "false") else int(value)
        except ValueError:
            message = Message(
                '"{written}" is not NAME=VALUE, with true, false or a whole number as VALUE',
                written=entry,
            )
            raise UsageError(message) from None
    with engine_errors():
        return rules.settle_options(options)


def bot_name(written: str) -> str:
    if (name := written.strip().lower()) not in BOTS:
        message = Message('no bot is called "{name}"; {fix}', name=name, fix=suggest(name, BOTS))
        raise BadParameter(message, param_hint="--bot")
    return name


def file_stem(rules: Rules) -> str:
    """The game's id as the name of a file or folder. A rules table can claim any id."""
    return (
        re.sub(r'[\x00-\x1f\ud800-\udfff/\\:*?"<>|]', "_", rules.table["game"]).strip(".") or "game"
    )


def player_count(rules: Rules, players: int | None, option: str = "--players") -> int:
    fewest, most = rules.table["players"]
    if players is not None and not fewest <= players <= most:
        message = Message(
            "the game is for {fewest} to {most} players, not {count}",
            fewest=fewest,
            most=most,
            count=players,
        )
        raise BadParameter(message, param_hint=option)
    return int(players or fewest)


def table_language(rules: Rules, language: str | None) -> str:
    return language_among(rules.table["languages"], language, Message("the game"))


def fault_diagnostic(fault: Fault, game: Game | None, help: str = "") -> Diagnostic:
    span = None
    if fault.chain and game:
        span = Span(game.folders.file_named(fault.chain[-1][1]), fault.chain[-1][2])
    return Diagnostic(fault.code, str(RuleFault(fault.message, fault.chain)), span, help)


@contextmanager
def engine_errors(file: Path | None = None, game: Game | None = None) -> Iterator[None]:
    """`file` is the rules table or saved game that is being read, and `game` the one being run.

    A file may have been edited, so that one part names what another lacks. Whatever reads it can
    trip on that, and the file is blamed.
    """
    try:
        try:
            yield
        except MALFORMED as error:
            if file is None:
                raise
            raise malformed(error) from error
    except SetupError as error:
        raise UsageError(str(error)) from None
    except TableError as error:
        span = Span(file) if file else None
        raise ContentError(Diagnostic("bad-file", str(error), span)) from None
    except RuleFault as error:
        raise ContentError(fault_diagnostic(Fault.of(error), game)) from None
