"""`cards play`."""

import os
import secrets
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from toolchain.cli import tables
from toolchain.cli.commands.playing.keeping import SaveFile, save_file
from toolchain.cli.terminal.display import say
from toolchain.cli.terminal.usage import BadParameter, Command, UsageError
from toolchain.engine import SavedGame
from toolchain.messages import Message
from toolchain.playtest.bots.players import make_bot
from toolchain.playtest.hotseat.session import HotSeat
from toolchain.playtest.notes import Notes
from toolchain.playtest.words import Words

_CLEAR_SCROLLBACK = "\033[3J"


class _Terminal:
    def show(self, lines: Iterable[str]) -> None:
        for line in lines:
            say(line)

    def ask(self, prompt: str) -> str:
        return tables.half_width(input(prompt))

    def clear(self) -> None:
        if not sys.stdout.isatty():
            click.echo("\f")
        elif os.name == "nt":
            os.system("cls")  # An old console would print the codes below, and keep the secrets.
        else:
            click.clear()
            click.echo(_CLEAR_SCROLLBACK, nl=False)


class _Keeper:
    """Saves the game and its notes whenever either has moved on."""

    def __init__(self, saved: SavedGame, notes: Notes, file: SaveFile) -> None:
        self._saved, self._notes, self.file = saved, notes, file
        self._stored = self._progress() if file.is_own else None

    def _progress(self) -> tuple[int, str]:
        return len(self._saved.choices), repr(self._notes.secret)

    def store(self) -> None:
        if self._stored != (progress := self._progress()):
            self._notes.write_to(self._saved)
            self.file.store(self._saved)
            self._stored = progress


@click.command(cls=Command)
@click.argument("game")
@tables.players_option
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="SEATS[=BOT]",
    help="Give seats to the search bot, as in 2 or 2-6, or to another, as in 3,4=random.",
)
@tables.budget_option
@tables.new_seed_option
@tables.option_option
@tables.no_custom_option
@tables.language_option
@tables.save_option
def play(
    game: str,
    players: int | None,
    bots: tuple[str, ...],
    budget: int,
    seed: int | None,
    options: tuple[str, ...],
    no_custom: bool,
    language: str | None,
    file: Path | None,
) -> None:
    """Play GAME at one keyboard. It is saved after every choice.

    GAME may also be a rules.json, or a saved game to go on with.
    """
    resumed = tables.is_saved_game(game)
    saving = save_file(game if resumed else None, file)
    seats, source = _bot_seats(bots), None
    if resumed:
        if players or options or no_custom or seed is not None:
            raise UsageError(Message("a saved game keeps its players, seed, options and cards"))
        read_from: Path | None = Path(game)
        saved = tables.load_saved(Path(game))
        notes = tables.notes_of(saved, Path(game))
    else:
        playable = tables.load_playable(game, no_custom)
        rules, source, read_from, notes = playable.rules, playable.game, playable.file, Notes()
        fewest = max([rules.table["players"][0], *seats])
        saved = SavedGame(
            rules,
            tables.player_count(rules, fewest if players is None else players),
            secrets.randbits(48) if seed is None else seed,
            tables.parse_options(rules, options),
        )
    if max(seats, default=0) > saved.players:
        message = Message("the game has {count} seats", count=saved.players)
        raise BadParameter(message, param_hint="--bot")
    notes.bots = seats or notes.bots
    notes.language = tables.table_language(saved.rules, language or notes.language)
    kept = _Keeper(saved, notes, saving)
    with tables.engine_errors(read_from, source):
        machines = {
            seat: make_bot(bot, saved.rules, seat, saved.seed + len(saved.choices), budget)
            for seat, bot in notes.bots.items()
        }
        terminal, words = _Terminal(), Words("play", saved.rules.table, notes.language)
        session = HotSeat(saved, notes, machines, terminal, kept.store)
        terminal.show(_opening(words, saved.players))
        _run(session, terminal, kept, words, is_shared=saved.players - len(machines) > 1)


def _run(
    session: HotSeat, terminal: _Terminal, kept: _Keeper, words: Words, is_shared: bool
) -> None:
    phrase, command = "see_again", "replay"
    kept.store()  # A place that cannot be written to is found before anyone has played.
    try:
        session.play()
    except (EOFError, KeyboardInterrupt) as stop:
        phrase, command = "saved", "play"
        if is_shared:
            terminal.clear()
        if isinstance(stop, KeyboardInterrupt):
            raise
    finally:
        kept.store()
        terminal.show(["", words(phrase, command=kept.file.command(command))])


def _opening(words: Words, players: int) -> list[str]:
    table = words.table
    custom = [words.design(id) for id, design in table["designs"].items() if design["custom"]]
    lines = [words("opening", game=words.text(table["name"]), players=players), *words.left_out()]
    return lines + ([words("custom", cards=words.listed(custom))] if custom else [])


def _bot_seats(written: Sequence[str]) -> dict[int, str]:
    seats: dict[int, str] = {}
    for entry in written:
        stretches, _, name = tables.half_width(entry).partition("=")
        for stretch in stretches.split(","):
            ends = [end.strip() for end in stretch.split("-")]
            numbers = [int(end) for end in ends if end.isdecimal() and len(end) < 4]
            if len(numbers) != len(ends) or len(ends) > 2 or not 0 < numbers[0] <= numbers[-1]:
                message = Message(
                    '"{written}" names no seats; write them as in 2, 2-6 or 3,4=random',
                    written=entry,
                )
                raise BadParameter(message, param_hint="--bot")
            bot = tables.bot_name(name or "search")
            seats |= dict.fromkeys(range(numbers[0], numbers[-1] + 1), bot)
    return seats
