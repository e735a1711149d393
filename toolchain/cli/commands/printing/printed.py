"""`cards printed`."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from toolchain.authoring.overflow import without_overflow
from toolchain.cli.commands.printing.diff import count_of_changes, show_changes
from toolchain.cli.commands.printing.selecting import (
    check_custom,
    check_names,
    check_players,
    languages_of,
    selection_options,
)
from toolchain.cli.games import compile_games, count_of_cards, settle
from toolchain.cli.outputs import check_output, out_option
from toolchain.cli.terminal.display import say
from toolchain.cli.terminal.progress import progress
from toolchain.cli.terminal.usage import Command
from toolchain.diagnostics import ContentError, Report
from toolchain.messages import Message
from toolchain.publish.folder import OutputFolder, output_folder
from toolchain.publish.kit import Kit, make_kit
from toolchain.publish.options import Options, Selection
from toolchain.publish.players import with_needs
from toolchain.publish.reprints.changes import changes_between, with_base_cards
from toolchain.publish.reprints.last_print import Printed, move_mark, printing_of, read_mark


@click.command(cls=Command)
@click.argument("games", nargs=-1, metavar="[GAME]...")
@out_option("Where the print was built. Default: build.")
@selection_options
def printed(
    games: tuple[str, ...],
    out: Path,
    languages: frozenset[str],
    decks: frozenset[str],
    ids: frozenset[str],
    tags: frozenset[str],
    with_base: bool,
    players: int | None,
    custom: bool,
    no_custom: bool,
    skip_overflow: bool,
) -> None:
    """Record that the cards, as they are now, are on paper.

    This moves the mark that `cards diff` and `cards build --changed` compare with. If you printed
    only some cards, choose them as you did for `cards build`.
    """
    check_custom(custom, no_custom)
    report, selection = Report(), Selection(decks, ids, tags, custom=custom)
    compiled = compile_games(games, report)
    found = [replace(each.game, prints_base=with_base) for each in compiled]
    report.raise_errors()
    check_names(found, languages, selection)
    check_players(found, players)
    kits = []
    for source, game in zip(compiled, found, strict=True):
        check_output(game.folder, out)
        own = languages_of(game, languages)
        left_out = frozenset(id for id, each in game.designs.items() if no_custom and each.custom)
        if skip_overflow:
            left_out |= without_overflow(
                game, report, own, Options(selection=selection)
            ).selection.without
        options = Options(selection=replace(selection, without=left_out), players=players)
        for lang in own:
            kit = make_kit(game, report, lang, options, progress=progress)
            kits.append(with_needs(source, kit).for_group())
    settle(report)
    for kit in kits:
        if kit.cards or not selection.is_named:
            _record(kit, OutputFolder(output_folder(out, kit.game.id)))


def _with_spares(now: Printed, before: Printed | None) -> Printed:
    """A print for a small group takes none of the copies away that were already on paper."""
    had = before.faces if before else {}
    return now._replace(faces={look: max(n, had.get(look, 0)) for look, n in now.faces.items()})


def _record(kit: Kit, folder: OutputFolder) -> None:
    """Records the kit's cards as printed. Other cards stay in the record as they were."""
    selection, name = kit.options.selection, f"{kit.game.id} ({kit.lang})"
    with folder.building(partial(say, Message("waiting for a build to finish"), err=True)):
        try:
            mark = read_mark(folder.root, kit.lang)
        except ContentError:
            if not kit.options.is_whole_game:
                raise
            mark = None  # A damaged record is what a whole new one mends.
        kit, before = with_base_cards(kit, mark.printing if mark else {})
        kept = {
            id: old for id, old in before.items() if selection.is_named or id in kit.game.designs
        }
        now = dict(printing_of(kit))
        if kit.options.players:
            now = {id: _with_spares(printed, kept.get(id)) for id, printed in now.items()}
        after = {**kept, **now}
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
