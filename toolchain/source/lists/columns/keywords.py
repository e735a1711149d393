"""Reads a column of tags, in which a game's keywords may stand under their names."""

import re
from collections.abc import Iterable, Mapping

from toolchain.source.game.ids import slug
from toolchain.source.model import Game

HEADERS = ("keyword", "keywords", "关键词", "关键字")
_BREAK = re.compile("[,;，、\n]")


def keyword_ids(game: Game) -> dict[str, str]:
    """The id of each declared keyword, by itself and by the slug of its name in any language."""
    sections = (root["keywords"] for root in game.sections("keywords"))
    entries = {id: e for each in sections if isinstance(each, Mapping) for id, e in each.items()}
    found = {}
    for id, entry in entries.items():
        name = entry.get("name", id) if isinstance(entry, Mapping) else id
        for words in name.values() if isinstance(name, Mapping) else [name]:
            found[slug(str(words))] = id
    return found | {id: id for id in entries}


def tags_in(cells: Iterable[str]) -> list[str]:
    return [tag for cell in cells for tag in map(slug, _BREAK.split(cell)) if tag]
