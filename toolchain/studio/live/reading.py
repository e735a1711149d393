"""Reads a game again after a save."""

from pathlib import Path

from toolchain.diagnostics import Report
from toolchain.render.layout.library import SECTIONS
from toolchain.render.renderer import Renderer
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.studio.live.parse_cache import ParseCache
from toolchain.web.snapshot import CountingReport, Snapshot


def read_snapshot(
    folder: Path, parse_cache: ParseCache, last: Snapshot | None, keep_assets: bool
) -> tuple[Snapshot | None, Report]:
    """The snapshot to show and the faults of the files: with an error, the last sound snapshot."""
    report = CountingReport()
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
