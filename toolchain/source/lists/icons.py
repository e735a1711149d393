"""The icons that a list's cells may name."""

from collections.abc import Mapping

from toolchain.diagnostics import Report
from toolchain.resources import TEMPLATES
from toolchain.source.files.icons import icon_files
from toolchain.source.model import Game
from toolchain.source.yaml.parser import parse_file


def icon_names(game: Game) -> set[str]:
    shipped = [parse_file(file, Report()) for file in (TEMPLATES / "icons").glob("*.yaml")]
    sections = [root.get("icons") for root in (*shipped, *game.files) if root]
    sections += map(icon_files, game.folders.paths)
    return {name for section in sections if isinstance(section, dict) for name in section}


def icon_values(game: Game) -> set[str]:
    """What the designs have under `icon`, which may be a picture's path."""
    icons: list[Mapping[str, str]] = [d.fields.get("icon", {}) for d in game.designs.values()]
    return {icon for languages in icons for icon in languages.values()}
