"""Lists what an expression reads, through any number of terms."""

from toolchain.engine.schema import Code
from toolchain.rules.scope import Gathered

_NAMES = {
    "term": "modify",
    "allowed": "forbid",
    "get": "attribute",
    "zone": "zone",
    "constant": "constant",
    "meets": "meets",
}
_NOTHING = frozenset[str]()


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
            return _NOTHING
        if (known := self._known.get(id(code))) is None:
            self._find(code, found := set[str]())
            # The code is kept, so that its id is not given to another.
            known = self._known[id(code)] = code, frozenset(found)
        return known[1]

    def _find(self, code: list[Code], found: set[str]) -> None:
        operator = code[0] if code else ""
        if isinstance(operator, str) and operator in _NAMES:
            found.add(f"{_NAMES[operator]} {code[1]}")
            if operator == "term":
                found |= self.of(self._terms[str(code[1])]["is"])
            elif operator == "meets":
                found |= self._of_conditions(str(code[1]))
        for part in code:
            if type(part) is list:
                self._find(part, found)

    def _of_conditions(self, part: str) -> frozenset[str]:
        """Of one condition field, or of the `if`, of every design."""
        if part not in self._met:
            self._met[part] = frozenset().union(*map(self.of, self._conditions.get(part, ())))
        return self._met[part]
