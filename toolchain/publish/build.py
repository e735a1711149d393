"""Builds a game's outputs into its output folder."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from posixpath import normpath
from typing import TYPE_CHECKING, NamedTuple

from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.publish.folder import OutputFolder, output_folder
from toolchain.publish.options import MARK_GROUP, Options
from toolchain.records import record
from toolchain.rules.compiler import Compiled

if TYPE_CHECKING:
    from toolchain.publish.kit import Files, Kit, Progress


def _of_game(options: Options) -> bool:
    return not options.selection.is_named


class Output(NamedTuple):
    """Something that a build can make, such as cards.pdf or the PNG pictures."""

    flag: str
    """The key in `FLAGS` that asks for it."""
    make: Callable[["Kit"], "Files"]
    """Gives the files for one language."""
    when: Callable[[Options], bool] = _of_game
    """Whether a build with these options makes it. If not, its earlier files stay.

    By default a selection does not, so that a few cards never replace the whole game's file.
    """
    replaces: Callable[[Options], bool] = lambda _: True
    """Whether its earlier files that were not made again are then removed."""
    needs: Callable[["Kit"], object] = bool
    """What a kit must have for there to be anything to build."""
    shown_as: str = ""
    """The name of its progress bar, if it has no steps of its own to count."""
    counts_copies: bool = False
    """Whether `--players` leaves copies out of it."""

    def files(self, kit: "Kit") -> "Files":
        if not self.needs(kit):
            return ()
        if self.counts_copies:
            kit = kit.for_group()
        if self.shown_as:
            return kit.run_with_progress(self.shown_as, lambda: list(self.make(kit)))
        return self.make(kit)


def _always(_: Options) -> bool:
    return True


def _of_selection(options: Options) -> bool:
    return options.selection.is_named


def _of_group(options: Options) -> bool:
    return _of_game(options) and options.players is not None


def _of_whole_game(options: Options) -> bool:
    return options.is_whole_game


def _of_every_card(options: Options) -> bool:
    return not options.selection.is_partial


def _full_print(options: Options) -> bool:
    return _of_game(options) and not options.changed


def _every_copy_printed(options: Options) -> bool:
    return options.is_whole_game and not options.changed


# Each of these imports its module when it is called, so a build loads only what it is asked for.


def _cards(kit: "Kit") -> "Files":
    from toolchain.publish.sheets import cards_pdf

    return cards_pdf(kit)


def _changed(kit: "Kit") -> "Files":
    from toolchain.publish.reprints.changes import changed_pdf

    return changed_pdf(kit)


def _mark(kit: "Kit") -> "Files":
    from toolchain.publish.reprints.last_print import first_mark

    return first_mark(kit)


def _blanks(kit: "Kit") -> "Files":
    from toolchain.publish.blanks import blanks_pdf

    return blanks_pdf(kit)


def _board(kit: "Kit") -> "Files":
    from toolchain.publish.board.pages import board_pdf

    return board_pdf(kit)


def _rulebook(kit: "Kit") -> "Files":
    from toolchain.publish.rulebook.outputs import rulebook_pdf

    return rulebook_pdf(kit)


def _web(kit: "Kit") -> "Files":
    from toolchain.publish.rulebook.outputs import rulebook_html

    return rulebook_html(kit)


def _calibration(kit: "Kit") -> "Files":
    from toolchain.publish.printing.calibration import calibration_pdf

    return calibration_pdf(kit)


def _png(kit: "Kit") -> "Files":
    from toolchain.publish.exports.images import png_files

    return png_files(kit)


def _order(kit: "Kit") -> "Files":
    from toolchain.publish.exports.images import order_csv

    return order_csv(kit)


def _card_pages(kit: "Kit") -> "Files":
    from toolchain.publish.exports.card_pages import card_pages

    return card_pages(kit)


def _tuck_boxes(kit: "Kit") -> "Files":
    from toolchain.publish.printing.tuck_box import tuck_boxes

    return tuck_boxes(kit)


def _tts(kit: "Kit") -> "Files":
    from toolchain.publish.exports.tabletop import tts_files

    return tts_files(kit)


def _has_rulebook(kit: "Kit") -> bool:
    return kit.rulebook is not None


def _by_part(name: str, flag: str, make: Callable[["Kit"], "Files"]) -> dict[str, Output]:
    """An output whose files for the game, for a selection and for a group are kept apart."""
    parts = {"": _of_whole_game, "-selection": _of_selection, "-players": _of_group}
    return {name + end: Output(flag, make, when, counts_copies=True) for end, when in parts.items()}


RULES = "rules"
FLAGS = {
    "pdf": Message("Build the PDFs."),
    "html": Message("Build the rulebook as a web page."),
    RULES: Message("Build the rules table."),
    "png": Message("Build a picture of each face."),
    "shop-pdf": Message("Build PDFs for a print shop, with one card on each page."),
    "tuck-box": Message("Build a box for each deck, to cut out and fold."),
    "tts": Message("Build a saved object for Tabletop Simulator."),
    "calibration": Message("Build two pages that measure the printer's drift, for --offset."),
}
"""The options of `cards build` that ask for some outputs alone, and their help."""
DEFAULT_FLAGS = frozenset({RULES, "pdf", "html"})
# What is built for each language.
# Output folders list their files under these keys, so a key is never renamed.
OUTPUTS = {
    "cards": Output("pdf", _cards, _every_copy_printed),
    "players": Output("pdf", _cards, lambda o: _of_group(o) and not o.changed, counts_copies=True),
    "selection": Output(
        "pdf", _cards, lambda o: _of_selection(o) and not o.changed, counts_copies=True
    ),
    "changed": Output(
        "pdf",
        _changed,
        lambda o: o.changed or o.is_whole_game,  # A full build removes it, as it may be stale.
        needs=lambda kit: kit.options.changed,
        counts_copies=True,
    ),
    MARK_GROUP: Output("pdf", _mark, _every_copy_printed, replaces=lambda _: False),
    "blanks": Output("pdf", _blanks, _full_print),
    "board": Output(
        "pdf", _board, _full_print, needs=lambda kit: kit.game.prints_map, shown_as=Message("board")
    ),
    "rulebook": Output(
        "pdf", _rulebook, _full_print, _of_every_card, _has_rulebook, Message("rulebook")
    ),
    "web": Output("html", _web, _of_game, _of_every_card, _has_rulebook, Message("web page")),
    "calibration": Output("calibration", _calibration, _always),
    "png": Output(
        "png", _png, _always, lambda o: _of_every_card(o) and o.is_whole_game, counts_copies=True
    ),
    **_by_part("order", "png", _order),
    **_by_part("shop", "shop-pdf", _card_pages),
    **_by_part("boxes", "tuck-box", _tuck_boxes),
    **_by_part("tts", "tts", _tts),
}


@record
class Build:
    """A game that has been drawn and checked, and not yet written."""

    compiled: Compiled
    flags: Collection[str]
    kits: Sequence["Kit"]
    report: Report

    def write(self, out: Path, on_wait: Callable[[], None] = lambda: None) -> list[Path]:
        """Raises `ContentError` or `OSError` with the earlier output as it was."""
        game, table = self.compiled.game, self.compiled.table
        folder = OutputFolder(output_folder(out, game.id))
        replaced = {RULES} & set(self.flags)
        with folder.building(on_wait):
            if RULES in self.flags and table is not None:
                text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
                folder.add("rules.json", text.encode(), RULES)
            for kit in self.kits:
                replaced |= self._add(replace(kit, folder=folder.root / kit.lang), folder)
            self.report.raise_errors()
            languages = {*game.languages, RULES}

            def is_replaced(group: str) -> bool:
                """Also true for a language that the game has dropped, except for its print mark."""
                language, _, output = group.partition("/")
                return group in replaced or (language not in languages and output != MARK_GROUP)

            return folder.commit(is_replaced)

    def _add(self, kit: "Kit", folder: OutputFolder) -> set[str]:
        """Adds one language's files, and gives the groups whose earlier files they replace."""
        replaced = set()
        for name, output in OUTPUTS.items():
            if output.flag in self.flags and output.when(kit.options):
                group = f"{kit.lang}/{name}"
                for path, content in output.files(kit):
                    folder.add(normpath(f"{kit.lang}/{path}"), content, group)
                all_are_skipped = kit.options.selection.without and not kit.cards
                if output.replaces(kit.options) and not all_are_skipped:
                    replaced.add(group)
        return replaced


def prepare(
    compiled: Compiled,
    report: Report,
    flags: Collection[str] = DEFAULT_FLAGS,
    languages: Sequence[str] | None = None,
    options: Options | None = None,
    progress: "Progress | None" = None,
) -> Build:
    """Draws what `flags` ask for. Its faults go to `report`, beside the game's others."""
    if set(flags) <= {RULES}:
        return Build(compiled, flags, (), report)
    from toolchain.publish.check import check_fonts_are_used, checked_kits, checked_rulebooks
    from toolchain.publish.kit import quietly
    from toolchain.publish.players import with_needs
    from toolchain.publish.rulebook.chapters import has_rulebook

    game, options = compiled.game, options or Options()
    chosen = game.languages if languages is None else languages
    kits = checked_kits(game, report, chosen, options, progress or quietly)
    kits = [with_needs(compiled, kit) for kit in kits]
    if {"pdf", "html"} & set(flags) and not options.selection.is_partial:
        kits = checked_rulebooks(compiled, kits, "paper" if "pdf" in flags else "web")
    is_all_drawn = not options.selection.is_partial and len(kits) == len(game.languages)
    if is_all_drawn and ("pdf" in flags or not has_rulebook(game)):
        check_fonts_are_used(kits[0], "tuck-box" in flags)
    return Build(compiled, flags, kits, report)
