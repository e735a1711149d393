"""A game as it stood at one save, and its faces, each drawn when it is first looked at."""

from dataclasses import dataclass, field

from toolchain.diagnostics import Diagnostic, Report
from toolchain.publish.blanks import blank_card
from toolchain.publish.board.drawing import draw_map
from toolchain.render.geometry import Box, Outline
from toolchain.render.pdf.assets import Assets
from toolchain.render.renderer import Face, Renderer
from toolchain.source.model import Game

SIDES = ("front", "back", "blank")
"""A design's blank is its front with nothing filled in."""


@dataclass(frozen=True)
class View:
    """Names a face from one snapshot to the next. Without a design, it is the map."""

    language: str
    design: str = ""
    variant: int = 0
    side: str = "front"


class CountingReport(Report):
    """Notices an error even if another face has met it already."""

    errors_met = 0

    def add(self, *diagnostics: Diagnostic) -> None:
        self.errors_met += sum(diagnostic.severity == "error" for diagnostic in diagnostics)
        super().add(*diagnostics)


@dataclass(eq=False)
class Snapshot:
    """The game at one save. Snapshots share assets, so only one thread may draw from them."""

    game: Game
    report: CountingReport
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
            with renderer.quiet():  # It is only a placeholder, so its faults are not the game's.
                return blank_card(renderer, design, variant).front
        return (renderer.back if view.side == "back" else renderer.front)(design, variant)
