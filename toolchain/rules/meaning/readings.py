"""Lists what an expression reads, through any number of terms."""

from collections.abc import Iterator

from toolchain.engine.schema import (
    Code,
)
from toolchain.rules.scope import Gathered

_NAMES = {
    "term": "modify {}",
    "allowed": "forbid {}",
    "get": "attribute {}",
    "zone": "zone {}",
    "constant": "constant {}",
    "meets": "meets {}",
}


class Readings:
    """Names all that some code reads.

    A term is named by the rules that can change it, as `modify fee`, and so is a `can`, as
    `forbid draw`. The rest are `attribute player.foe`, `zone hand`, `constant card.type` and
    `meets playable`.
    """

    def __init__(self, gathered: Gathered) -> None:
        self._terms = gathered.terms
        self._known: dict[int, tuple[Code, frozenset[str]]] = {}
        self._conditions: dict[str, list[Code]] = {}
        for name, term in gathered.terms.items():
            if term["design"]:
                self._conditions.setdefault(name.rpartition(".")[2], []).append(term["is"])
        self._met: dict[str, frozenset[str]] = {}

    def of(self, code: Code) -> frozenset[str]:
        if not isinstance(code, list) or code[0] == "var":
            return frozenset()
        if (known := self._known.get(id(code))) is None:
            # The code is kept, so that its id is not given to another.
            known = self._known[id(code)] = code, frozenset(self._find(code))
        return known[1]

    def _find(self, code: list[Code]) -> Iterator[str]:
        pending = [code]
        while pending:
            part = pending.pop()
            pending += [each for each in part if isinstance(each, list) and each]
            operator = part[0] if isinstance(part[0], str) else ""
            if operator in _NAMES:
                yield _NAMES[operator].format(part[1])
            if operator == "term":
                yield from self.of(self._terms[str(part[1])]["is"])
            elif operator == "meets":
                yield from self._of_conditions(str(part[1]))

    def _of_conditions(self, part: str) -> frozenset[str]:
        """Of one condition field, or of the `if`, of every design."""
        if part not in self._met:
            self._met[part] = frozenset().union(*map(self.of, self._conditions.get(part, ())))
        return self._met[part]
