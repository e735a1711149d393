"""`cards simulate`."""

import json
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event

import click

from toolchain.cli import tables
from toolchain.cli.commands.playing.keeping import is_replaceable, keep
from toolchain.cli.commands.playing.simulation_text import summary_text
from toolchain.cli.outputs import check_output, out_option
from toolchain.cli.tables import Playable
from toolchain.cli.terminal.display import say, shown_path
from toolchain.cli.terminal.locales import printable
from toolchain.cli.terminal.quoting import quoted
from toolchain.cli.terminal.usage import BadParameter, Command
from toolchain.diagnostics import ContentError, Diagnostic
from toolchain.engine import SavedGame
from toolchain.messages import Message
from toolchain.playtest.notes import Notes
from toolchain.playtest.report.findings import Findings
from toolchain.playtest.report.page import report_page
from toolchain.playtest.simulate.match import Setup
from toolchain.playtest.simulate.simulation import MAX_GAMES, Simulation, Version
from toolchain.playtest.simulate.summary import summarise
from toolchain.render.text.fonts import Fonts
from toolchain.render.text.subset import font_rules
from toolchain.source.files.paths import settings_file
from toolchain.source.files.saving import File, own_path, save
from toolchain.source.files.writing import make_folder

_FAULTS_SAVED = 10
_NEWEST = "latest.html"
_WORKER_KILLED = Message(
    "a worker process was killed, so only the games that finished are reported; "
    "if memory ran out, use fewer --workers"
)


@click.command(context_settings={"show_default": True}, cls=Command)
@click.argument("game")
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=100, help="How many to play.")
@tables.players_option
@click.option("--seed", type=int, default=1, help="The same seed gives the same games.")
@click.option(
    "--bot", default="random", help="random or search, or one for each seat: search,random."
)
@tables.budget_option
@tables.option_option
@tables.no_custom_option
@click.option(
    "--compare",
    metavar="[GAME]",
    is_flag=False,
    flag_value="",
    help="Play this version too, on the same seeds. For an expansion, by default its base.",
)
@click.option(
    "--compare-option",
    "other_options",
    multiple=True,
    metavar="NAME=VALUE",
    help="Play with this option too, on the same seeds.",
)
@click.option("--check", is_flag=True, help="Test the game's invariants at every choice.")
@click.option("--workers", type=click.IntRange(1, 256), help="By default, one for each core.")
@click.option("--json", "as_json", is_flag=True, help="Print every figure as JSON.")
@tables.language_option
@out_option("Where to write the report, and any game that faults.")
def simulate(
    game: str,
    games: int,
    players: int | None,
    seed: int,
    bot: str,
    budget: int,
    options: tuple[str, ...],
    no_custom: bool,
    compare: str | None,
    other_options: tuple[str, ...],
    check: bool,
    workers: int | None,
    as_json: bool,
    language: str | None,
    out: Path,
) -> None:
    """Let bots play GAME many times, print a summary and write an HTML report.

    GAME may also be a rules.json. Ctrl-C reports the games that have finished.
    """
    playables = [tables.load_playable(game, no_custom)]
    base = playables[0].game and playables[0].game.base
    if compare == "" and base is None:
        raise BadParameter(Message("give the GAME to compare with"), param_hint="--compare")
    sources = [game]
    if compare is not None or other_options:
        other = str(base.folder) if base and compare == "" else compare
        playables.append(tables.load_playable(other, no_custom) if other else playables[0])
        sources.append(base.id if base and compare == "" else compare or game)
    bots = _bots(bot, players, playables)
    versions = []
    for playable, own in zip(playables, ((), other_options), strict=False):
        language = tables.table_language(playable.rules, language)
        settled = tables.parse_options(playable.rules, (*options, *own))
        versions.append(Version(playable.rules, Setup(bots, settled, check, budget)))
    folder = _output_folder(playables, out)
    if base and (compared := playables[-1].game) and compared.folder == base.folder:
        # A change is told from the first version to the second, and the base came first.
        sources, playables, versions = sources[::-1], playables[::-1], versions[::-1]

    simulation = Simulation(versions, games, seed)
    # Either version may be the one that was edited; the first that came as a file is named.
    with tables.engine_errors(next((each.file for each in playables if each.file), None)):
        ctrl_c = _run(simulation, workers or os.cpu_count() or 1)
        summary = summarise(simulation)
        findings = Findings(summary, [each.rules.table for each in versions], language or "")
        click.echo(json.dumps(summary, ensure_ascii=False) if as_json else summary_text(findings))
        if any(version.tally.games for version in versions):
            _write_report(findings, sources, playables, folder)
        faults = list(_saved_faults(playables, versions, folder))
    if faults:
        raise ContentError(*faults)
    if summary["interrupted"]:
        raise KeyboardInterrupt if ctrl_c else click.ClickException(printable(_WORKER_KILLED))


def _output_folder(playables: Sequence[Playable], out: Path) -> Path:
    """Makes the reports' folder now, so that a long run cannot end with nowhere to write."""
    folder = out / tables.file_stem(playables[0].rules) / "simulations"
    folders = [each.game.folder if each.game else Path.cwd() for each in playables]
    for game in filter(settings_file, folders):
        check_output(game, out)
        if out.absolute().is_relative_to(game):
            own_path(game, folder)
    make_folder(folder)
    return folder


def _bots(written: str, players: int | None, playables: Sequence[Playable]) -> tuple[str, ...]:
    names = tuple(tables.bot_name(name) for name in tables.half_width(written).split(","))
    if len(names) > 1 and players not in (None, len(names)):
        message = Message("give one bot, or one for each of the {count} seats", count=players)
        raise BadParameter(message, param_hint="--bot")
    count = len(names) if len(names) > 1 else players
    for playable in playables:
        count = tables.player_count(
            playable.rules, count, "--bot" if len(names) > 1 else "--players"
        )
    return names if len(names) > 1 else names * (count or 1)


def _run(simulation: Simulation, workers: int) -> bool:
    """Plays the games behind a progress bar, and says whether Ctrl-C stopped them."""
    # Ctrl-C only raises a flag, so that it cannot land in the middle of a game being counted.
    stop = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: stop.set())
    tenth, shown = -(-simulation.games // 10), sys.stderr.isatty()
    try:
        with click.progressbar(
            simulation.run(workers, stop.is_set),
            simulation.games,
            printable(Message("games")),
            not shown,
            show_pos=True,
            file=sys.stderr,
        ) as progress:
            for played in progress:
                if not shown and played % tenth == 0 and tenth >= 10:
                    say(
                        Message("games: {played}/{total}", played=played, total=simulation.games),
                        err=True,
                    )
    finally:
        signal.signal(signal.SIGINT, usual)
    return stop.is_set()


def _write_report(
    findings: Findings, sources: list[str], playables: Sequence[Playable], folder: Path
) -> None:
    bots = findings.summary["bots"]
    name = "-".join([f"{len(bots)}p", *dict.fromkeys(bots), *["compared"] * (len(sources) - 1)])
    fonts_for = partial(font_rules, Fonts({}), findings.words.language)
    maps = [playable.game.map if playable.game else None for playable in playables]
    page = report_page(findings, sources, maps, fonts_for).encode()
    report = keep(folder / f"{name}.html", page)
    say(Message("report: {file}", file=shown_path(report)), err=True)
    if is_replaceable(folder / _NEWEST):
        with suppress(ContentError):  # Another run has just put its own report there.
            save(folder, [File(folder / _NEWEST, page)])


def _saved_faults(
    playables: Sequence[Playable], versions: Sequence[Version], folder: Path
) -> Iterator[Diagnostic]:
    for playable, version, letter in zip(playables, versions, ("", "b"), strict=False):
        setup, tally = version.setup, version.tally
        for fault, game in sorted(tally.faults.items(), key=lambda f: f[1].seed)[:_FAULTS_SAVED]:
            saved = SavedGame(
                version.rules, setup.players, game.seed, dict(setup.options), list(game.keys)
            )
            Notes(fault=fault.message).write_to(saved)
            name = f"fault-{setup.players}p-{game.seed}{letter}.json"
            file = keep(folder / name, saved.to_bytes())
            how = f"cards replay {quoted(shown_path(file))}"
            help = Message(
                "{count} of the games stopped so; see one with: {command}",
                count=tally.faulted[fault],
                command=how,
            )
            yield tables.fault_diagnostic(fault, playable.game, help)
