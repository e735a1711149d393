"""`cards table`."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlencode

import click
import segno

from toolchain.cli import tables
from toolchain.cli.commands.playing.keeping import SaveFile, save_file
from toolchain.cli.games import settle
from toolchain.cli.serving import listeners, open_browser, page_options
from toolchain.cli.terminal.display import say, shown_path
from toolchain.cli.terminal.quoting import quoted
from toolchain.cli.terminal.usage import BadParameter, Command, UsageError
from toolchain.diagnostics import Report, suggest
from toolchain.engine import Rules, SavedGame
from toolchain.engine.schema import RulesTable
from toolchain.messages import Message
from toolchain.records import record
from toolchain.rules.compiler import compile_game
from toolchain.source.files.locate import AmbiguousGameError, GameNotFoundError, locate_games
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.table.hints import Hints, read_hints
from toolchain.table.room.dealer import Habits
from toolchain.table.room.record import Record
from toolchain.table.room.room import Room, Setting
from toolchain.table.room.seating import Refusal, Seating, digest, new_key
from toolchain.table.serving.faces import Faces
from toolchain.table.serving.server import Table, lan_addresses, url_of

_KEPT_HOST_KEYS = 8


@record
class _Source:
    """The game's folder as it is now, which has the pictures and the rulebook."""

    game: Game
    table: RulesTable


class _Saves:
    """Saves each game of a table in a file of its own, and says how to go on with it."""

    def __init__(self, first: SaveFile, lan: bool) -> None:
        self._first, self._lan = first, lan
        self._files: dict[int, SaveFile] = {}
        self._told = ""

    def store(self, number: int, saved: SavedGame) -> None:
        file = self._files.setdefault(number, SaveFile(None) if self._files else self._first)
        file.store(saved)
        if self._told != (command := file.command("table") + " --lan" * self._lan):
            self._told = command
            note = Message("the game is saved as it goes; go on with: {command}", command=command)
            say(note, err=True)


@click.command(cls=Command)
@click.argument("game")
@click.option("--lan", is_flag=True, help="Let phones on the same network join.")
@page_options
@tables.players_option
@tables.option_option
@click.option("--try", "trial", metavar="ID", help="Play against bots, starting with this card.")
@click.option(
    "--pace",
    type=click.FloatRange(0, 10),
    default=0.7,
    show_default=True,
    metavar="SECONDS",
    help="How long bots wait for people to read the news.",
)
@tables.budget_option
@tables.new_seed_option
@tables.no_custom_option
@tables.save_option
def table(
    game: str,
    lan: bool,
    port: int | None,
    lang: str | None,
    opens: bool,
    players: int | None,
    options: tuple[str, ...],
    trial: str | None,
    pace: float,
    budget: int,
    seed: int | None,
    no_custom: bool,
    file: Path | None,
) -> None:
    """Play GAME in browsers, each person on their own screen. It is saved after every choice.

    GAME may also be a rules.json, or a saved game to go on with.
    """
    saved = tables.load_saved(Path(game)) if tables.is_saved_game(game) else None
    if saved and (players or options or no_custom or trial or seed is not None):
        raise UsageError(Message("a saved game keeps its players, seed, options and cards"))
    saves = _Saves(save_file(game if saved else None, file), lan)
    playable = tables.Playable(saved.rules) if saved else tables.load_playable(game, no_custom)
    rules, read_from = playable.rules, Path(game) if saved else playable.file
    with tables.engine_errors(read_from, playable.game):
        count = tables.player_count(rules, players)
        record = Record.of(saved) if saved else Record(Seating(count))
        source = _Source(playable.game, rules.table) if playable.game else _find(rules, record)
        hints = _hints(source, rules)
        chosen = saved.options if saved else tables.parse_options(rules, options)
        if saved and record.lobby and record.lobby.is_seeded:
            seed = saved.seed
        room = Room(Setting.of(rules, hints, seed), record.seating, chosen)
        if saved and not record.lobby:
            saved.resume()  # It says at which choice an edited game stops.
            room.play(saved, record.plans)
    if trial:
        _try_card(room, trial)
    faces = (
        Faces(source.game, source.table, rules.table, room.setting.usual.designs)
        if source
        else None
    )
    folder = source.game.folder if source else None
    room.seating.hosts = [*room.seating.hosts[-_KEPT_HOST_KEYS:], digest(host_key := new_key())]
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        sockets = listeners(port, _lan_addresses() if lan else (), record.port)
        own, *others = map(stack.enter_context, sockets)
        query = f"?{urlencode({'lang': lang})}" if lang else ""
        url = f"{url_of(own)}{query}#{urlencode({'host': host_key})}" + "&go" * bool(trial)
        click.echo(url)
        say(Message("that address is the host's; press Ctrl-C to close the table"), err=True)
        _invite([url_of(each) for each in others])
        if not saved and not trial:
            _mention_earlier(rules)
        if opens:
            open_browser(url)
        # A trial is over in minutes, and is saved only if a file is named.
        store = saves.store if file or not trial else lambda number, saved: None
        habits = Habits(pace, budget, store, own.getsockname()[1], _portable(folder))
        Table(room, habits, hints, faces, folder, sockets).run()


def _find(rules: Rules, record: Record) -> _Source | None:
    """The folder of a game that came as a file. Without one, its cards are shown as text."""
    for name in filter(None, (record.game, tables.file_stem(rules))):
        with suppress(GameNotFoundError, AmbiguousGameError):
            game = load_game(locate_games([name])[0], report := Report())
            compiled = game and compile_game(game, report)
            if compiled and compiled.table and not report.errors:
                return _Source(compiled.game, Rules(compiled.table).table)
    say(Message("note: the game's folder was not found, so its cards are shown as text"), err=True)
    return None


def _hints(source: _Source | None, rules: Rules) -> Hints:
    """Of a folder that has changed since the game was saved, the hints that still fit."""
    report = Report()
    hints = read_hints(source.game, rules.table, report) if source else Hints()
    if source and source.table is rules.table:
        settle(report)
    return hints


def _try_card(room: Room, design: str) -> None:
    try:
        room.choose_trial(design)
    except Refusal:
        known = room.setting.rules.table["designs"]
        if design in known:
            message = Message(
                '"{id}" has no copies, or is not dealt and the game has no verb "try_{kind}"',
                id=design,
                kind=known[design]["kind"],
            )
        else:
            fix = suggest(design, known)
            message = Message('no card with rules is called "{id}"; {fix}', id=design, fix=fix)
        raise BadParameter(message, param_hint="--try") from None


def _lan_addresses() -> list[str]:
    if not (addresses := lan_addresses()):
        message = Message("this machine is on no private network; join one, such as a Wi-Fi")
        raise UsageError(message)
    return addresses


def _invite(urls: list[str]) -> None:
    if not urls:
        say(Message("only this machine can reach it; add --lan for phones"), err=True)
        return
    for url in urls:
        say(Message("players join at {url}", url=url))
    with suppress(UnicodeEncodeError):  # The lobby shows the code too.
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    click.echo(nl=False)


def _mention_earlier(rules: Rules) -> None:
    """Whoever starts the table again after a crash may not know that the game was saved."""
    files = [
        file
        for file in Path().iterdir()
        if file.name.startswith(f"{tables.file_stem(rules)}-") and file.name.endswith(".save.json")
    ]
    if latest := max(files, key=lambda file: file.lstat().st_mtime, default=None):
        command = f"cards table {quoted(shown_path(latest))}"
        say(Message("this is a new game; for the last one: {command}", command=command), err=True)


def _portable(folder: Path | None) -> str | None:
    """A saved game may be passed on, so it names no folder outside the current one."""
    if folder is None or not folder.resolve().is_relative_to(here := Path.cwd().resolve()):
        return None
    return os.fspath(folder.resolve().relative_to(here))
