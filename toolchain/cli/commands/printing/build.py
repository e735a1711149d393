"""`cards build`."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack

import click

from toolchain.authoring.editor_support.settings import refresh_schema
from toolchain.authoring.overflow import with_overflow_hint, without_overflow
from toolchain.authoring.own_copy import is_installed
from toolchain.cli.commands.printing import lengths
from toolchain.cli.commands.printing.selecting import (
    check_custom,
    check_names,
    check_players,
    languages_of,
    selection_options,
)
from toolchain.cli.games import compile_games, lasting_objects, settle
from toolchain.cli.outputs import check_output, out_option
from toolchain.cli.terminal.display import say
from toolchain.cli.terminal.locales import printable
from toolchain.cli.terminal.progress import progress, working
from toolchain.cli.terminal.usage import BadParameter, Command, F, UsageError
from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.publish.build import DEFAULT_FLAGS, FLAGS, OUTPUTS, prepare
from toolchain.publish.folder import OWN_FOLDER, output_folder
from toolchain.publish.options import BACKS, PAPERS, PRESETS, Margins, Options, Selection

if TYPE_CHECKING:
    from toolchain.publish.kit import Kit

_SHOP_FLAGS = ("png", "shop-pdf")
_ONLY_WITH = {
    "dpi": ("png",),
    "preset": _SHOP_FLAGS,
    "min-dpi": _SHOP_FLAGS,
    "tts-url": ("tts",),
    "fill-blanks": ("pdf",),
    "card-thickness": ("tuck-box",),
}
"""The options that would do nothing without one of these outputs."""


class _Given(TypedDict):
    """The options of `cards build`, as click passes them. The other `FLAGS` are read by name."""

    pdf: bool
    paper: str
    backs: str
    offset: tuple[float, float]
    bleed: float | None
    margin: Margins | None
    fill_blanks: bool
    card_thickness: float | None
    min_dpi: int | None
    players: int | None
    custom: bool
    low_ink: bool
    languages: frozenset[str]
    decks: frozenset[str]
    ids: frozenset[str]
    tags: frozenset[str]
    with_base: bool
    no_custom: bool
    skip_overflow: bool
    changed: bool
    since: str
    dpi: int | None
    preset: str | None
    tts_url: str


def _address(_: click.Context, __: click.Parameter, written: str) -> str:
    """Tabletop Simulator cannot load a picture from an address that has no scheme."""
    if written and not re.match(r"(?i)https?://[^/\s]|file://.", written):
        raise BadParameter(Message("give a whole address, as in https://example.com/cards"))
    return written


def _output_flags(command: F) -> F:
    for name, help in reversed(FLAGS.items()):
        command = click.option(f"--{name}", is_flag=True, help=help)(command)
    return command


@click.command(context_settings={"show_default": True}, cls=Command)
@click.argument("games", nargs=-1, metavar="[GAME]...")
@_output_flags
@out_option("Where to write.")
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
    callback=lengths.offset,
    help="Move duplex backs right and down, in mm.",
)
@click.option(
    "--bleed",
    metavar="MM",
    callback=lengths.bleed,
    help="Print past the cuts.  [default: 0, or 3.175 for --shop-pdf]",
)
@click.option(
    "--margin",
    metavar="MM[,MM]",
    callback=lengths.margins,
    help="What the printer cannot reach: at every edge, or at the ends and at the sides.",
)
@click.option("--fill-blanks", is_flag=True, help="Fill the last sheet with blank cards.")
@click.option("--low-ink", is_flag=True, help="Leave out art and backgrounds, and wash out fills.")
@selection_options
@click.option("--changed", is_flag=True, help="Only changed.pdf: what differs from the last print.")
@click.option(
    "--since",
    metavar="REVISION",
    default="",
    show_default=False,
    help="--changed, since a git revision.",
)
@click.option("--dpi", type=click.IntRange(30, 1200), help="For --png.  [default: 300]")
@click.option(
    "--preset",
    type=click.Choice(PRESETS),
    help="For --png or --shop-pdf: a print shop's sizes and bleed.",
)
@click.option(
    "--min-dpi",
    type=click.IntRange(1, 1200),
    help="For a shop: the coarsest art to accept.  [default: 270]",
)
@click.option(
    "--card-thickness",
    callback=lengths.thickness,
    metavar="MM",
    help="For --tuck-box: the thickness of one card.  [default: 0.32]",
)
@click.option(
    "--tts-url",
    callback=_address,
    metavar="URL",
    default="",
    show_default=False,
    help="For --tts: where you will put its pictures.",
)
@lasting_objects()
def build(games: tuple[str, ...], out: Path, **given: Unpack[_Given]) -> None:
    """Build the games' rules tables, PDFs and rulebooks, or only the outputs named.

    With no GAME: the game in this folder, else all under ./content, else the shipped games.
    --lang, --deck, --id and --tag may each be given several times.
    """
    languages, no_custom = given["languages"], given["no_custom"]
    given["changed"] = given["changed"] or bool(given["since"])
    given["pdf"] = given["pdf"] or given["changed"]
    flags = {name for name in FLAGS if given.get(name.replace("-", "_"))} or DEFAULT_FLAGS
    options = _options(flags, given)
    report = Report()
    found = compile_games(games, report, custom=not no_custom)
    if given["with_base"]:
        found = [replace(each, game=replace(each.game, prints_base=True)) for each in found]
    if not report.errors:
        check_names([compiled.game for compiled in found], languages, options.selection)
        check_players([compiled.game for compiled in found], options.players)
        for compiled in found:
            check_output(compiled.game.folder, out)
    builds = []
    for compiled in found:
        if "sources" in compiled.game.settings:  # Other games do not wait for the importer to load.
            from toolchain.source.lists.sources.access import warn_of_changed_sources

            warn_of_changed_sources(compiled.game, report)
        own = languages_of(compiled.game, languages)
        chosen = options
        if given["skip_overflow"]:
            with working(Message("fitting")):
                chosen = without_overflow(compiled.game, report, own, options)
        builds.append(prepare(compiled, report, flags, own, chosen, progress))
    with_overflow_hint(report).raise_errors()
    for prepared in builds:
        name = printable(prepared.compiled.game.id)
        waiting = Message("waiting for another build of {game} to finish", game=name)
        files = prepared.write(out, partial(say, waiting, err=True))
        files = [file for file in files if file.parent.name != OWN_FOLDER]
        folder = output_folder(out, prepared.compiled.game.id)
        _list(files, folder)
        for kit in prepared.kits:
            _say_how_to_print(kit)
        if not is_installed(prepared.compiled.game.folder):
            refresh_schema(prepared.compiled.game)
        if options.changed:
            for kit in prepared.kits:
                _say_changes(kit, folder, files)
        elif not files:
            say(
                Message(
                    "{game}: nothing to build: {reason}",
                    game=name,
                    reason=_why_nothing(flags, options),
                ),
                err=True,
            )
        elif no_custom:
            message = Message("{game}: these files leave out any cards under custom/", game=name)
            say(message, err=True)
    settle(report)


def _options(flags: Collection[str], given: _Given) -> Options:
    check_custom(given["custom"], given["no_custom"])
    for option, outputs in _ONLY_WITH.items():
        if given.get(option.replace("-", "_")) and not any(each in flags for each in outputs):
            needed = " / --".join(outputs)
            raise UsageError(Message("--{option} needs --{needed}", option=option, needed=needed))
    if given["preset"] and (given["dpi"] or given["bleed"] is not None):
        raise UsageError(Message("--preset sets its own dpi and bleed"))
    return Options(
        paper=given["paper"],
        backs=given["backs"],
        offset=given["offset"],
        bleed=given["bleed"] or 0,
        shop_bleed=Options.shop_bleed if given["bleed"] is None else given["bleed"],
        low_ink=given["low_ink"],
        changed=given["changed"],
        since=given["since"],
        dpi=given["dpi"] or Options.dpi,
        preset=given["preset"],
        tts_url=given["tts_url"],
        selection=Selection(given["decks"], given["ids"], given["tags"], custom=given["custom"]),
        margins=given["margin"],
        players=given["players"],
        fill_blanks=given["fill_blanks"],
        min_dpi=given["min_dpi"] or Options.min_dpi,
        card_thickness=given["card_thickness"] or Options.card_thickness,
    )


def _why_nothing(flags: Collection[str], options: Options) -> str:
    if set(flags) == {"rules"}:
        return Message("it has no `flow`, and so no rules table")
    if set(flags) <= {"rules", "html"}:
        is_partial = options.selection.is_partial
        return (
            Message("a selection has no rulebook") if is_partial else Message("it has no rulebook")
        )
    if not any(output.flag in flags and output.when(options) for output in OUTPUTS.values()):
        return Message("this output is not made for a selection")
    return Message("it has no such cards")


def _say_about(kit: "Kit", news: str) -> None:
    message = Message("{game} ({language}): {news}", game=kit.game.id, language=kit.lang, news=news)
    say(message, err=True)


def _say_how_to_print(kit: "Kit") -> None:
    """On standard error, because scripts read the list of files from standard output."""
    for printout in kit.printouts:
        _say_about(kit, printout.advice(kit.options.paper))
    if kit.options.players and kit.needed == tuple(card.variant.copies for card in kit.cards):
        news = Message(
            "by players.need in game.yaml, {players} players need every one of these cards",
            players=kit.options.players,
        )
        _say_about(kit, news)


def _say_changes(kit: "Kit", folder: Path, files: Sequence[Path]) -> None:
    """Says what `--changed` compared with, and what to do next."""
    from toolchain.publish.reprints.last_print import read_mark

    since = kit.options.since or read_mark(folder, kit.lang)
    if folder / kit.lang / "changed.pdf" not in files:
        said = (
            Message(
                "no card has changed since {since}, so there is nothing new to print", since=since
            )
            if since
            else Message("it has no such cards, so there is nothing new to print")
        )
    else:
        what = (
            Message("what changed since {since}", since=since)
            if since
            else Message("every card, as no mark is set yet")
        )
        said = Message(
            "changed.pdf has {what}; once it is on paper, run `cards printed{options}`",
            what=what,
            options=f" --players {kit.options.players}" if kit.options.players else "",
        )
    _say_about(kit, said)


def _list(files: Sequence[Path], root: Path) -> None:
    """Prints a line for each file, but one line for a whole folder within a language's."""
    folders: dict[Path, int] = {}
    for file in files:
        if root in file.parents[2:]:
            folders[file.parent] = folders.get(file.parent, 0) + 1
        else:
            say(str(file))
    for folder, count in folders.items():
        say(
            Message.counted(
                count, "{folder} ({count:,} file)", "{folder} ({count:,} files)", folder=folder
            )
        )
