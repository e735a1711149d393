"""Reads a game again after a save."""

import os
from collections.abc import Collection
from pathlib import Path

from toolchain.diagnostics import Report
from toolchain.render.layout.library import SECTIONS
from toolchain.render.renderer import Renderer
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game
from toolchain.source.model import Design, Game
from toolchain.studio.live.parse_cache import ParseCache
from toolchain.web.snapshot import CountingReport, Snapshot


def read_snapshot(
    folder: Path, parse_cache: ParseCache, last: Snapshot | None, art: Collection[Path]
) -> tuple[Snapshot | None, Report]:
    """The snapshot to show and the faults of the files: with an error, the last sound snapshot.

    `art` has the files other than YAML that have been saved since `last` was made.
    """
    report = CountingReport()
    fallback = last if last and last.is_sound else None
    loaded = load_game(folder, report, parse=parse_cache)
    if loaded is None or (report.errors and fallback):
        return last, report
    game = compile_game(loaded, report, text_only=True).game
    has_same_fonts = last and last.game.settings.get("fonts") == game.settings.get("fonts")
    assets = fallback.assets if fallback and not art and has_same_fonts else None
    renderer = Renderer(game, report, assets=assets)
    if not (fallback and _look(fallback.game) == _look(game)):
        renderer.check_library()
    if report.errors and fallback:
        return fallback, report
    old = last.game.designs if last else game.designs
    files = {Path(os.path.realpath(path)) for path in art}
    icons = {name for name, (icon, _) in renderer.library.icons.items() if _is_among(icon, files)}
    changed = tuple(
        id
        for id, design in game.designs.items()
        if old.get(id) != design or (files and _shows(design, files, icons))
    )
    renderers = {renderer.lang: renderer}
    return Snapshot(game, report, renderer.assets, not report.errors, changed, renderers), report


def _is_among(value: object, files: Collection[Path]) -> bool:
    return isinstance(value, Path) and bool(files) and Path(os.path.realpath(value)) in files


def _shows(design: Design, files: Collection[Path], icons: Collection[str]) -> bool:
    """Whether the design itself names one of these pictures or icons."""
    values = [design.text, *(v for variant in design.variants for v in variant.fields.values())]
    texts = [text for value in values if isinstance(value, dict) for text in value.values()]
    return any(_is_among(value, files) for value in values) or any(
        text == icon or f":{icon}:" in str(text) for icon in icons for text in texts
    )


def _look(game: Game) -> list[object]:
    return [game.palette, *(root[key] for key in SECTIONS for root in game.sections(key))]
