"""File names that mean the same file on Linux, macOS and Windows."""

from collections import Counter
from collections.abc import Collection, Iterable

from toolchain.render.geometry import Outline
from toolchain.source.files.names import folded, is_device, safe_stem


def file_stem(name: str) -> str:
    """`name` with `_` in place of each sign, and after a name that Windows reserves."""
    return safe_stem("".join(character if character.isalnum() else "_" for character in name))


def distinct_stems(ids: Iterable[str]) -> dict[str, str]:
    """A file name for each id: the id itself, unless it is reserved or is like an earlier one.

    Windows and macOS ignore case, and macOS also how an accent is encoded. Such a name gets `~1`,
    `~2` and so on after it, which no id can have.
    """
    stems = {}
    seen: Counter[str] = Counter()
    for id in ids:
        key = folded(id)
        seen[key] += 1
        stems[id] = f"{id}~{seen[key]}" if seen[key] > 1 or is_device(id) else id
    return stems


def pile_stems(piles: Collection[tuple[str, Outline]]) -> dict[tuple[str, Outline], str]:
    """A file name for each deck and size: the deck's id, and the size if the deck has several."""
    sizes = Counter(deck for deck, _ in piles)
    decks, stems = distinct_stems(sizes), {}
    for deck, outline in piles:
        shape = "" if outline.shape == "rectangle" else f"-{outline.shape}"
        size = f"{shape}-{outline.box.width:g}x{outline.box.height:g}"
        stems[deck, outline] = decks[deck] + size * (sizes[deck] > 1)
    return stems
