"""Builds a game's outputs into its output folder."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from posixpath import normpath
from typing import TYPE_CHECKING, NamedTuple

from toolchain.diagnostics import Report
from toolchain.publish.folder import OutputFolder
from toolchain.publish.options import MARK_GROUP, Options
from toolchain.rules.compiler import Compiled

if TYPE_CHECKING:
    from toolchain.publish.kit import Files, Kit, Progress


class Output(NamedTuple):
    flag: str
    """The option of `cards build` that asks for it."""
    function: str
    """`module:function` in this package. It takes a `Kit`, and gives `Files`."""
    when: Callable[[Options], bool] = lambda _: True
    """Whether a build with these options makes it. If not, its earlier files stay."""
    replaces: Callable[[Options], bool] = lambda _: True
    """Whether its earlier files that were not made again are then removed."""
    needs: Callable[["Kit"], object] = bool
    """What a kit must have for there to be anything to build."""
    shown_as: str = ""
    """The name of its progress bar, if it has no steps of its own to count."""

    def files(self, kit: "Kit") -> "Files":
        if not self.needs(kit):
            return ()
        module, _, function = self.function.partition(":")
        make: Callable[[Kit], Files] = getattr(
            import_module(f"toolchain.publish.{module}"), function
        )
        return (
            kit.run_with_progress(self.shown_as, lambda: list(make(kit)))
            if self.shown_as
            else make(kit)
        )


def _of_selection(options: Options) -> bool:
    return options.selection.is_named


def _of_game(options: Options) -> bool:
    return not options.selection.is_named


def _of_every_card(options: Options) -> bool:
    return not options.selection.is_partial


def _full_print(options: Options) -> bool:
    return _of_game(options) and not options.changed


_RULEBOOK = attrgetter("rulebook")
# What is built for each language. A module is imported only if its output is asked for.
# Output folders list their files under these keys, so a key is never renamed.
OUTPUTS = {
    "cards": Output("pdf", "sheets:cards_pdf", _full_print),
    "selection": Output("pdf", "sheets:cards_pdf", lambda o: _of_selection(o) and not o.changed),
    "changed": Output(
        "pdf",
        "reprints.changes:changed_pdf",
        lambda o: o.changed or _of_game(o),  # A full build removes it, as it may be out of date.
        needs=attrgetter("options.changed"),
    ),
    MARK_GROUP: Output(
        "pdf", "reprints.last_print:first_mark", _full_print, replaces=lambda _: False
    ),
    "blanks": Output("pdf", "blanks:blanks_pdf", _full_print),
    "board": Output(
        "pdf",
        "board.pages:board_pdf",
        _full_print,
        needs=attrgetter("game.prints_map"),
        shown_as="board",
    ),
    "rulebook": Output(
        "pdf", "rulebook.outputs:rulebook_pdf", _full_print, _of_every_card, _RULEBOOK, "rulebook"
    ),
    "web": Output(
        "html", "rulebook.outputs:rulebook_html", _of_game, _of_every_card, _RULEBOOK, "web page"
    ),
    "calibration": Output("calibration", "printing.calibration:calibration_pdf"),
    "png": Output("png", "exports.images:png_files", replaces=_of_every_card),
    "tts": Output("tts", "exports.tabletop:tts_files", _of_game),
    "tts-selection": Output("tts", "exports.tabletop:tts_files", _of_selection),
}
RULES = "rules"
DEFAULT_FLAGS = frozenset({RULES, "pdf", "html"})


@dataclass(frozen=True)
class Build:
    """A game that has been drawn and checked, and not yet written."""

    compiled: Compiled
    flags: Collection[str]
    kits: Sequence["Kit"]
    report: Report

    def write(self, out: Path, on_wait: Callable[[], None] = lambda: None) -> list[Path]:
        """Raises `ContentError` or `OSError` with the earlier output as it was."""
        game, table = self.compiled.game, self.compiled.table
        folder = OutputFolder(out / game.id)
        replaced = {RULES} & set(self.flags)
        with folder.building(on_wait):
            if RULES in self.flags and table is not None:
                text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
                folder.add("rules.json", text.encode(), RULES)
            for kit in self.kits:
                replaced |= self._add(
                    replace(kit, table=table, folder=folder.root / kit.lang), folder
                )
            self.report.raise_errors()
            languages = {*game.languages, RULES}

            def is_replaced(group: str) -> bool:
                """So is all of a language that the game has dropped, but for its print mark."""
                language, _, output = group.partition("/")
                return group in replaced or (language not in languages and output != MARK_GROUP)

            return folder.commit(is_replaced)

    def _add(self, kit: "Kit", folder: OutputFolder) -> set[str]:
        """The groups whose files these take the place of."""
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
    from toolchain.publish.check import checked_kits, checked_rulebooks
    from toolchain.publish.kit import quietly
    from toolchain.publish.sheets import oversized

    game, options = compiled.game, options or Options()
    chosen = game.languages if languages is None else languages
    kits = checked_kits(game, report, chosen, options, progress or quietly)
    if "pdf" in flags and kits:
        report.add(*oversized(kits[0].cards, options))
    if {"pdf", "html"} & set(flags) and not options.selection.is_partial:
        kits = checked_rulebooks(compiled, kits)
    return Build(compiled, flags, kits, report)
