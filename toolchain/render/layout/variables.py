"""Remembers a layout's `vars`, most of which come out the same for many cards."""

from collections.abc import Callable, Iterable
from operator import itemgetter

from toolchain.render.faults import DrawError
from toolchain.render.layout.settings import Scope, Settings

PER_CARD = frozenset({"name", "text", "id", "subtitle", "flavor", "extras", "card_number"})
"""Names whose values few cards share."""
REMEMBERED = 512
"""The most results that one element, or one layout's variables, keep."""


def key_of(names: Iterable[str]) -> Callable[[Scope], object]:
    """A function that gives the values of `names` as one key."""
    return itemgetter(*(sorted(names) or ["blank"]))


def names_behind(names: frozenset[str], variables: Settings) -> frozenset[str]:
    """These names, and all that the variables among them are worked out from."""
    own = variables.values
    found = names.union(*(own[name].names for name in names if name in own))
    return names if found == names else names_behind(found, variables)


class SharedVariables:
    """The variables that name nothing of a card's own, such as a height that `has_title` sets.

    They are worked out once for each set of the values that they do name.
    """

    def __init__(self, variables: Settings) -> None:
        own = variables.values
        self._names = [name for name in own if own[name].names.isdisjoint({*PER_CARD, name})]
        self._key = key_of(
            {read for name in self._names for read in own[name].names} - {*self._names}
        )
        self._known: dict[object, dict[str, object]] = {}

    def fill(self, scope: Scope) -> bool:
        """Puts them in the scope. False if one has a fault, and the scope must not be used."""
        if not self._names:
            return True
        try:
            key = self._key(scope)
            if (values := self._known.get(key)) is not None:
                scope.update(values)
            elif len(self._known) < REMEMBERED:
                self._known[key] = {name: scope[name] for name in self._names}
        except (DrawError, RecursionError):
            return False
        return True
