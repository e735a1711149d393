"""Suggests names for misspelt ones, in a time that does not grow with the number of names."""

from bisect import bisect
from collections.abc import Iterable

from toolchain.diagnostics import closest, suggest

_ALL_COMPARED = 200
_EACH_SIDE = 6


class Speller:
    """One slip leaves the start of a name or its end whole, so the names are sorted by both."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_start = sorted(set(names))
        self._by_end = sorted(name[::-1] for name in self._by_start)

    def closest(self, word: str, also: Iterable[str] = ()) -> str | None:
        return closest(word, [*self._candidates(word), *also])

    def suggest(self, word: str) -> str:
        """A `help` line: the nearest name, else a short list of names."""
        return suggest(word, self._candidates(word))

    def _candidates(self, word: str) -> list[str]:
        if len(self._by_start) <= _ALL_COMPARED:
            return self._by_start
        same_end = (name[::-1] for name in _around(word[::-1], self._by_end))
        return [*_around(word, self._by_start), *same_end]


def _around(word: str, ordered: list[str]) -> list[str]:
    place = bisect(ordered, word)
    return ordered[max(place - _EACH_SIDE, 0) : place + _EACH_SIDE]
