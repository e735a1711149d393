"""`cards build`."""

import gc
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from toolchain.authoring.editors import refresh_schema
from toolchain.authoring.home import is_installed
from toolchain.authoring.overflow import with_way_out, without_overflow
from toolchain.cli.display import counted, printable
from toolchain.cli.games import check_output, compile_games, settle
from toolchain.cli.progress import progress, working
from toolchain.diagnostics import Report, suggest
from toolchain.publish.build import DEFAULT_FLAGS, prepare
from toolchain.publish.folder import OWN_FOLDER
from toolchain.publish.options import BACKS, PAPERS, PRESETS, Options, Selection
from toolchain.render.faults import DrawError
from toolchain.render.geometry import MAX_BLEED
from toolchain.render.units import length, number
from toolchain.source.loader import without_collector
from toolchain.source.model import Game

# An option that asks for some outputs alone, and its help.
FLAGS = {
    "pdf": "Build the PDFs.",
    "html": "Build the rulebook as a web page.",
    "rules": "Build the rules table.",
    "png": "Build a picture of each face.",
    "tts": "Build a saved object for Tabletop Simulator.",
    "calibration": "Build two pages that measure the printer's drift, for --offset.",
}
_MAX_OFFSET = 10


def _bleed(_: click.Context, __: click.Parameter, written: str) -> float:
    try:
        return number(length(written), 0, MAX_BLEED)
    except DrawError:
        raise click.BadParameter(
            f"give a length up to {MAX_BLEED:g} mm, as in 3 or 0.125in"
        ) from None


def _offset(_: click.Context, __: click.Parameter, written: str) -> tuple[float, float]:
    try:
        parts = written.replace("，", ",").split(",")
        right, down = (number(length(part), -_MAX_OFFSET, _MAX_OFFSET) for part in parts)
    except (DrawError, ValueError):
        raise click.BadParameter(
            f"give two lengths up to {_MAX_OFFSET} mm, as in 1.5,-0.5"
        ) from None
    return right, down


def _output_flags(command: Any) -> Any:
    for name, help in reversed(FLAGS.items()):
        command = click.option(f"--{name}", is_flag=True, help=help)(command)
    return command


@click.command(context_settings={"show_default": True})
@click.argument("games", nargs=-1, metavar="[GAME]...")
@_output_flags
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    help="Where to write.",
)
@click.option("--lang", "languages", multiple=True, help="Only this language.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
@click.option(
    "--backs",
    type=click.Choice(BACKS),
    default="long",
    help="Duplex flipped on the long or short edge, folded over, or none.",
)
@click.option(
    "--offset",
    metavar="X,Y",
    default="0,0",
    callback=_offset,
    help="Move duplex backs right and down, in mm.",
)
@click.option("--bleed", metavar="MM", default="0", callback=_bleed, help="Print past the cuts.")
@click.option("--low-ink", is_flag=True, help="Leave out backgrounds and wash out fills.")
@click.option("--deck", "decks", multiple=True, help="Only the cards of this deck.")
@click.option("--id", "ids", multiple=True, help="Only this design.")
@click.option("--tag", "tags", multiple=True, help="Only the cards with this tag.")
@click.option("--all", "with_base", is_flag=True, help="Print an expansion's base game with it.")
@click.option("--no-custom", is_flag=True, help="Leave out the cards in the game's custom/ folder.")
@click.option("--skip-overflow", is_flag=True, help="Leave out, and name, cards that overflow.")
@click.option("--changed", is_flag=True, help="Only changed.pdf: what differs from the last print.")
@click.option("--since", metavar="REVISION", default="", help="--changed, since a git revision.")
@click.option("--dpi", type=click.IntRange(30, 1200), help="For --png.  [default: 300]")
@click.option(
    "--preset", type=click.Choice(PRESETS), help="For --png: a print shop's size and bleed."
)
@click.option(
    "--tts-url", metavar="URL", default="", help="For --tts: where you will put its pictures."
)
def build(
    games: tuple[str, ...], out: Path, languages: tuple[str, ...], no_custom: bool, **given: Any
) -> None:
    """Build the games' rules tables, PDFs and rulebooks, or only the outputs named.

    With no GAME: the game in this folder, else all under ./content, else the shipped games.
    --lang, --deck, --id and --tag may each be given several times.
    """
    with without_collector():
        _build(games, out, _listed(languages), no_custom, given)
        gc.freeze()  # Or Python would walk every card once more, as it exits.


def _build(
    games: Sequence[str],
    out: Path,
    languages: frozenset[str],
    no_custom: bool,
    given: dict[str, Any],
) -> None:
    given["changed"] = given["changed"] or bool(given["since"])
    given["pdf"] = given["pdf"] or given["changed"]
    flags = {name for name in FLAGS if given.pop(name)} or DEFAULT_FLAGS
    skips_overflow = given.pop("skip_overflow")
    with_base = given.pop("with_base")
    options = _options(flags, given)
    report = Report()
    found = compile_games(games, report, custom=not no_custom)
    if with_base:
        found = [replace(each, game=replace(each.game, prints_base=True)) for each in found]
    if not report.errors:
        _check_names([compiled.game for compiled in found], languages, options.selection, out)
    builds = []
    for compiled in found:
        own = [lang for lang in compiled.game.languages if lang in languages or not languages]
        chosen = options
        if skips_overflow:
            with working("fitting"):
                chosen = without_overflow(compiled.game, report, own, options)
        builds.append(prepare(compiled, report, flags, own, chosen, progress))
    with_way_out(report).raise_errors()
    for prepared in builds:
        name = printable(prepared.compiled.game.id)
        waiting = f"waiting for another build of {name} to finish"
        files = prepared.write(out, partial(click.echo, waiting, err=True))
        files = [file for file in files if file.parent.name != OWN_FOLDER]
        _list(files)
        if not is_installed(prepared.compiled.game.folder):
            refresh_schema(prepared.compiled.game)
        if options.changed and not any(file.name == "changed.pdf" for file in files):
            click.echo(f"{name}: no card has changed, so there is nothing new to print", err=True)
        elif not files:
            reason = (
                "it has no `flow`, and so no rules table"
                if flags == {"rules"}
                else "it has no such cards"
            )
            click.echo(f"{name}: nothing to build: {reason}", err=True)
    settle(report)


def _listed(values: Iterable[str]) -> frozenset[str]:
    return frozenset(name.strip() for value in values for name in value.split(","))


def _options(flags: Iterable[str], given: dict[str, Any]) -> Options:
    for key, needs in (("dpi", "png"), ("preset", "png"), ("tts_url", "tts")):
        if given[key] and needs not in flags:
            raise click.UsageError(f"--{key.replace('_', '-')} needs --{needs}")
    if given["preset"] and (given["dpi"] or given["bleed"]):
        raise click.UsageError("--preset sets its own dpi and bleed")
    selection = Selection(*(_listed(given.pop(key)) for key in ("decks", "ids", "tags")))
    return Options(**{**given, "dpi": given["dpi"] or Options.dpi}, selection=selection)


def _check_names(
    games: Sequence[Game], languages: frozenset[str], chosen: Selection, out: Path
) -> None:
    """Each name given must be known to at least one of the games."""
    designs = [design for game in games for design in game.designs.values()]
    for option, names, known in (
        ("lang", languages, {lang for game in games for lang in game.languages}),
        ("deck", chosen.decks, {design.deck for design in designs}),
        ("id", chosen.ids, {design.id for design in designs}),
        ("tag", chosen.tags, {tag for design in designs for tag in design.tags}),
    ):
        for name in sorted(names - known):
            message = f'there is no "{name}"; {suggest(name, known)}'
            raise click.BadParameter(printable(message), param_hint=f"--{option}")
    if len({game.id for game in games}) < len({game.folder for game in games}):
        raise click.UsageError(
            "two of the games' folders have one name; build them apart, with --out"
        )
    for game in games:
        check_output(game.folder, out)


def _list(files: Sequence[Path]) -> None:
    """A line for each file, or for each folder of pictures."""
    folders: dict[Path, int] = {}
    for file in files:
        if file.parent.name in ("png", "tts"):
            folders[file.parent] = folders.get(file.parent, 0) + 1
        else:
            click.echo(printable(str(file)))
    for folder, count in folders.items():
        click.echo(f"{printable(str(folder))} ({counted(count, 'file')})")
