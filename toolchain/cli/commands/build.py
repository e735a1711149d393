"""`cards build`."""

import gc
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from toolchain.authoring.editors import refresh_schema
from toolchain.authoring.home import is_installed
from toolchain.authoring.overflow import with_overflow_hint, without_overflow
from toolchain.cli.display import counted, printable
from toolchain.cli.games import check_output, compile_games, settle
from toolchain.cli.progress import progress, working
from toolchain.cli.selecting import check_names, languages_of, selection_options
from toolchain.cli.usage import Command
from toolchain.diagnostics import Report
from toolchain.publish.build import DEFAULT_FLAGS, prepare
from toolchain.publish.folder import OWN_FOLDER
from toolchain.publish.options import BACKS, PAPERS, PRESETS, Options, Selection
from toolchain.render.faults import DrawError
from toolchain.render.geometry import MAX_BLEED
from toolchain.render.units import length, number
from toolchain.source.loader import without_collector

if TYPE_CHECKING:
    from toolchain.publish.kit import Kit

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


@click.command(context_settings={"show_default": True}, cls=Command)
@click.argument("games", nargs=-1, metavar="[GAME]...")
@_output_flags
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    help="Where to write.",
)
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
@selection_options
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
    games: tuple[str, ...], out: Path, languages: frozenset[str], no_custom: bool, **given: Any
) -> None:
    """Build the games' rules tables, PDFs and rulebooks, or only the outputs named.

    With no GAME: the game in this folder, else all under ./content, else the shipped games.
    --lang, --deck, --id and --tag may each be given several times.
    """
    with without_collector():
        _build(games, out, languages, no_custom, given)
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
        check_names([compiled.game for compiled in found], languages, options.selection)
        for compiled in found:
            check_output(compiled.game.folder, out)
    builds = []
    for compiled in found:
        if "sources" in compiled.game.settings:  # Other games do not wait for the importer to load.
            from toolchain.source.lists.sources.access import warn_of_changed_sources

            warn_of_changed_sources(compiled.game, report)
        own = languages_of(compiled.game, languages)
        chosen = options
        if skips_overflow:
            with working("fitting"):
                chosen = without_overflow(compiled.game, report, own, options)
        builds.append(prepare(compiled, report, flags, own, chosen, progress))
    with_overflow_hint(report).raise_errors()
    for prepared in builds:
        name = printable(prepared.compiled.game.id)
        waiting = f"waiting for another build of {name} to finish"
        files = prepared.write(out, partial(click.echo, waiting, err=True))
        files = [file for file in files if file.parent.name != OWN_FOLDER]
        _list(files)
        if not is_installed(prepared.compiled.game.folder):
            refresh_schema(prepared.compiled.game)
        if options.changed:
            for kit in prepared.kits:
                _say_changes(kit, out / kit.game.id, files)
        elif not files:
            click.echo(f"{name}: nothing to build: {_why_nothing(flags, options)}", err=True)
        elif no_custom:
            click.echo(f"{name}: these files leave out any cards under custom/", err=True)
    settle(report)


def _options(flags: Iterable[str], given: dict[str, Any]) -> Options:
    for key, needs in (("dpi", "png"), ("preset", "png"), ("tts_url", "tts")):
        if given[key] and needs not in flags:
            raise click.UsageError(f"--{key.replace('_', '-')} needs --{needs}")
    if given["preset"] and (given["dpi"] or given["bleed"]):
        raise click.UsageError("--preset sets its own dpi and bleed")
    selection = Selection(*(given.pop(key) for key in ("decks", "ids", "tags")))
    return Options(**{**given, "dpi": given["dpi"] or Options.dpi}, selection=selection)


def _why_nothing(flags: Collection[str], options: Options) -> str:
    if set(flags) == {"rules"}:
        return "it has no `flow`, and so no rules table"
    if set(flags) <= {"rules", "html"}:
        is_partial = options.selection.is_partial
        return "a selection has no rulebook" if is_partial else "it has no rulebook"
    return "it has no such cards"


def _say_changes(kit: "Kit", folder: Path, files: Sequence[Path]) -> None:
    """What `--changed` compared with, and what to do next."""
    from toolchain.publish.reprints.last_print import read_mark

    since = kit.options.since or read_mark(folder, kit.lang)
    if folder / kit.lang / "changed.pdf" not in files:
        said = f"no card has changed since {since}" if since else "it has no such cards"
        said += ", so there is nothing new to print"
    else:
        what = f"what changed since {since}" if since else "every card, as no mark is set yet"
        said = f"changed.pdf has {what}; once it is on paper, run `cards printed`"
    click.echo(printable(f"{kit.game.id} ({kit.lang}): {said}"), err=True)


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
