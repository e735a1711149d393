"""Makes ids for designs that have none."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from toolchain.source import limits

_WORD = re.compile(r"[^\W_]+")
_STEM_OF_TEXT = 24
_ACCENTS = re.compile("[\u0300-\u036f'’]")


def slug(text: str, length: int = limits.ID_LENGTH - 8) -> str:
    """`Poisoned Cup` gives `poisoned_cup`, `Épée` gives `epee` and `毒酒` stays as it is."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text[: 4 * length]))
    words = _WORD.findall(unicodedata.normalize("NFC", bare).lower())
    return "_".join(words)[:length].rstrip("_")


def id_stem(
    name: Mapping[str, str] | str | None, text: Mapping[str, str] | str | None, kind: str
) -> str:
    """From the name, else from the start of the text, in English where there is any."""
    words = name or text or ""
    if not isinstance(words, str):
        words = words.get("en") or next(iter(words.values()))
    return (slug(words) if name else slug(words, _STEM_OF_TEXT)) or kind


class IdMaker:
    """Hands out `fox`, then `fox_2`, and never an id that is taken, whatever its case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {each.casefold() for each in taken}
        self._counts: dict[str, int] = {}

    def make(self, stem: str) -> str:
        made = stem
        while (folded := made.casefold()) in self._taken:
            self._counts[stem] = self._counts.get(stem, 1) + 1
            made = f"{stem}_{self._counts[stem]}"
        self._taken.add(folded)
        return made
