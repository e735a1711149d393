"""`cards printed`."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from toolchain.authoring.overflow import without_overflow
from toolchain.cli.commands.diff import count_of_changes, show_changes
from toolchain.cli.games import check_output, compile_games, count_of_cards, settle
from toolchain.cli.selecting import check_names, languages_of, selection_options
from toolchain.cli.terminal.display import say
from toolchain.cli.terminal.progress import progress
from toolchain.cli.terminal.usage import Command
from toolchain.diagnostics import ContentError, Report
from toolchain.messages import Message
from toolchain.publish.folder import OutputFolder
from toolchain.publish.kit import Kit, make_kit
from toolchain.publish.options import Options, Selection
from toolchain.publish.reprints.changes import changes_between
from toolchain.publish.reprints.last_print import move_mark, printing_of, read_mark


@click.command(cls=Command)
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    help="Where the print was built. Default: build.",
)
@selection_options
def printed(
    games: tuple[str, ...],
    out: Path,
    languages: frozenset[str],
    decks: frozenset[str],
    ids: frozenset[str],
    tags: frozenset[str],
    with_base: bool,
    no_custom: bool,
    skip_overflow: bool,
) -> None:
    """Record that the cards, as they are now, are on paper.

    This moves the mark that `cards diff` and `cards build --changed` compare with. If you printed
    only some cards, choose them as you did for `cards build`.
    """
    report, selection = Report(), Selection(decks, ids, tags)
    found = [replace(each.game, prints_base=with_base) for each in compile_games(games, report)]
    report.raise_errors()
    check_names(found, languages, selection)
    kits = []
    for game in found:
        check_output(game.folder, out)
        own = languages_of(game, languages)
        left_out = frozenset(id for id, each in game.designs.items() if no_custom and each.custom)
        if skip_overflow:
            left_out |= without_overflow(
                game, report, own, Options(selection=selection)
            ).selection.without
        options = Options(selection=replace(selection, without=left_out))
        kits += [make_kit(game, report, lang, options, progress=progress) for lang in own]
    settle(report)
    for kit in kits:
        if kit.cards or not selection.is_named:
            _record(kit, OutputFolder(out / kit.game.id))


def _record(kit: Kit, folder: OutputFolder) -> None:
    """Records the kit's cards as printed. Other cards stay in the record as they were."""
    selection, name = kit.options.selection, f"{kit.game.id} ({kit.lang})"
    with folder.building(partial(say, Message("waiting for a build to finish"), err=True)):
        try:
            mark = read_mark(folder.root, kit.lang)
        except ContentError:
            if selection.is_named:
                raise
            mark = None  # A damaged record is what a whole new one mends.
        before = mark.printing if mark else {}
        kept = {
            id: old for id, old in before.items() if selection.is_named or id in kit.game.designs
        }
        after = {**kept, **printing_of(kit)}
        move_mark(folder, kit.lang, after)
        folder.commit(lambda _: False)
    cards = count_of_cards(sum(card.variant.copies for card in kit.cards))
    changes = changes_between(before, after) if mark else []
    if mark:
        say(
            Message(
                "{game}: {cards} marked as printed, with {changes} since {since}",
                game=name,
                cards=cards,
                changes=count_of_changes(changes),
                since=mark,
            )
        )
    else:
        say(Message("{game}: {cards} marked as printed", game=name, cards=cards))
    show_changes(changes, with_counts=False)
