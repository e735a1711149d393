"""A game as it stood at one save, and its faces, each drawn when it is first looked at."""

from dataclasses import dataclass, field
from pathlib import Path

from toolchain.diagnostics import Diagnostic, Report
from toolchain.publish.blanks import blank_card
from toolchain.publish.board.drawing import draw_map
from toolchain.render.geometry import Box, Outline
from toolchain.render.layout.library import SECTIONS
from toolchain.render.pdf.assets import Assets
from toolchain.render.renderer import Face, Renderer
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.studio.live.parse_cache import ParseCache

SIDES = ("front", "back", "blank")
"""A design's blank is its front with nothing filled in."""


@dataclass(frozen=True)
class View:
    """Names a face from one snapshot to the next. Without a design, it is the map."""

    language: str
    design: str = ""
    variant: int = 0
    side: str = "front"


class _CountingReport(Report):
    """Notices an error even if another face has met it already."""

    errors_met = 0

    def add(self, *diagnostics: Diagnostic) -> None:
        self.errors_met += sum(diagnostic.severity == "error" for diagnostic in diagnostics)
        super().add(*diagnostics)


@dataclass(eq=False)
class Snapshot:
    """The game at one save. Snapshots share assets, so only one thread may draw from them."""

    game: Game
    report: _CountingReport
    """It gains the faults of each face that is drawn."""
    assets: Assets
    is_sound: bool
    """Its YAML, rules and layouts have no error, though a face may."""
    changed: tuple[str, ...]
    """The designs that differ from those of the snapshot before."""
    _renderers: dict[str, Renderer]
    _faces: dict[View, tuple[Face | None, bool]] = field(default_factory=dict)

    def renderer(self, language: str) -> Renderer:
        if language not in self._renderers:
            self._renderers[language] = Renderer(
                self.game, self.report, language, assets=self.assets
            )
        return self._renderers[language]

    def face(self, view: View) -> tuple[Face | None, bool]:
        """The face, if there is such a one, and whether it was drawn without an error."""
        if view not in self._faces:
            before = self.report.errors_met
            try:
                face = self._draw(view)
            except OSError:  # Its art has gone since, which the next reading reports.
                return None, False
            self._faces[view] = (face, self.is_sound and self.report.errors_met == before)
        return self._faces[view]

    def _draw(self, view: View) -> Face | None:
        renderer = self.renderer(view.language)
        if not view.design:
            board = draw_map(renderer)
            if board is None:
                return None
            return Face(Outline("rectangle", Box(0, 0, board.width, board.height)), board.ops)
        design = self.game.designs.get(view.design)
        if design is None or not 0 <= view.variant < len(design.variants):
            return None
        variant = design.variants[view.variant]
        if view.side == "blank":
            return blank_card(renderer, design, variant).front
        return (renderer.back if view.side == "back" else renderer.front)(design, variant)


def read_snapshot(
    folder: Path, parse_cache: ParseCache, last: Snapshot | None, keep_assets: bool
) -> tuple[Snapshot | None, Report]:
    """The snapshot to show and the faults of the files: with an error, the last sound snapshot."""
    report = _CountingReport()
    fallback = last if last and last.is_sound else None
    loaded = load_game(folder, report, parse=parse_cache)
    if loaded is None or (report.errors and fallback):
        return last, report
    game = compile_game(loaded, report, text_only=True).game
    has_same_fonts = last and last.game.settings.get("fonts") == game.settings.get("fonts")
    assets = fallback.assets if fallback and keep_assets and has_same_fonts else None
    renderer = Renderer(game, report, assets=assets)
    if not (fallback and _look(fallback.game) == _look(game)):
        renderer.check_library()
    if report.errors and fallback:
        return fallback, report
    old = last.game.designs if last else game.designs
    changed = tuple(id for id, design in game.designs.items() if old.get(id) != design)
    renderers = {renderer.lang: renderer}
    return Snapshot(game, report, renderer.assets, not report.errors, changed, renderers), report


def _look(game: Game) -> list[object]:
    return [game.palette, *(root[key] for key in SECTIONS for root in game.sections(key))]
