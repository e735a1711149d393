"""Rewrites expressions before they are translated, so that a game's small terms cost no call.

It adds two operators: `[call, term, argument…]` for a term that stays a function, and
`[modified, term, value, argument…]` for a value that `modify` rules may change.
"""

from collections.abc import Sequence
from itertools import count

from toolchain.engine.link.operators import BINARY, UNARY
from toolchain.engine.link.values.properties import size
from toolchain.engine.schema import Code, RulesTable

_LEAVES = (int, str)
_STATELESS = ("var", "constant", "design", "list", "and", "or", "if", "for")
_LARGEST_INLINED = 80
"""Copies of a larger term would cost more to compile than their calls cost to make."""


def is_variable(code: object) -> bool:
    return isinstance(code, list) and code[0] == "var"


def variables(count: int) -> list[Code]:
    return [["var", slot] for slot in range(count)]


def slots_read(code: object) -> list[int]:
    """The slot of each reading of a variable that the expression does not set itself."""
    match code:
        case ["var", int(slot)]:
            return [slot]
        case ["for", _, own, source, *parts]:
            inner = [slot for part in parts for slot in slots_read(part) if slot != own]
            return slots_read(source) + inner
        case [_, *parts]:
            return [slot for part in parts for slot in slots_read(part)]
    return []


def reads_no_state(code: Code) -> bool:
    """Whether a simplified expression depends on its variables and printed values alone."""
    if not isinstance(code, list):
        return True
    is_pure = code[0] in BINARY or code[0] in UNARY or code[0] in _STATELESS
    return is_pure and all(map(reads_no_state, code[1:]))


class Simplifier:
    def __init__(self, table: RulesTable) -> None:
        self._table = table
        self._bodies: dict[tuple[str, int], Code | None] = {}
        self._unused_slots = count(-1, -1)

    def simplified(self, code: object) -> Code:
        if isinstance(code, _LEAVES):
            return code
        if not isinstance(code, list):
            raise TypeError(f"{code!r} is not an expression")
        if code[0] == "var":
            return code
        parts = [part if isinstance(part, _LEAVES) else self.simplified(part) for part in code]
        match parts:
            case ["allowed", verb, *_] if f"forbid {verb}" not in self._table["hooks"]:
                return True
            case ["term", str(name), *arguments]:
                return self._term(name, arguments)
            case ["and" | "or" as operator, *operands]:
                return _logic(str(operator), operands)
            case ["not", int(value)]:
                return not value
            case ["if", int(test), then, otherwise]:
                return then if test else otherwise
        return parts

    def body(self, name: str, arity: int) -> Code:
        """What a term of `arity` arguments is, with its modifiers."""
        body = self._table["terms"][name]["is"]
        modifiable = f"modify {name}" in self._table["hooks"]
        return ["modified", name, body, *variables(arity)] if modifiable else body

    def body_of(self, code: Code) -> Code:
        """An expression, simplified so that it can be `substituted` into any other."""
        return self.simplified(self._renumbered(code, {}))

    def _term(self, name: str, arguments: Sequence[Code]) -> Code:
        key = (name, len(arguments))
        if key not in self._bodies:
            whole = self.body_of(self.body(*key))
            self._bodies[key] = whole if size(whole) <= _LARGEST_INLINED else None
        if (body := self._bodies[key]) is not None and all(
            isinstance(each, int) or is_variable(each) or _readings(body, slot) <= 1
            for slot, each in enumerate(arguments)
        ):
            return self.simplified(substituted(body, arguments))
        return ["call", name, *arguments]

    def _renumbered(self, code: Code, slots: dict[int, int]) -> Code:
        """Gives each loop's variable a negative slot of its own, which no caller can be using."""
        match code:
            case ["var", int(slot)]:
                return ["var", slots.get(slot, slot)]
            case ["for", mode, int(slot), source, *parts]:
                inner = slots | {slot: next(self._unused_slots)}
                each = [self._renumbered(part, inner) for part in parts]
                return ["for", mode, inner[slot], self._renumbered(source, slots), *each]
            case list():
                return [self._renumbered(part, slots) for part in code]
        return code


def _readings(code: Code, slot: int) -> int:
    """How often a variable is read. Within a loop, once counts as twice."""
    match code:
        case ["var", other]:
            return int(other == slot)
        case ["for", _, _, source, *parts]:
            return _readings(source, slot) + 2 * _readings(parts, slot)
        case list():
            return sum(_readings(part, slot) for part in code)
    return 0


def _logic(operator: str, operands: Sequence[Code]) -> Code:
    neutral = operator == "and"
    flat: list[Code] = []
    for operand in operands:
        flat += operand[1:] if isinstance(operand, list) and operand[0] == operator else [operand]
    kept = [operand for operand in flat if operand is not neutral]
    return [operator, *kept] if len(kept) > 1 else kept[0] if kept else neutral


def substituted(code: Code, arguments: Sequence[Code]) -> Code:
    """The code with these in place of its first variables."""
    match code:
        case ["var", int(slot)] if slot >= 0:
            return arguments[slot]
        case list():
            return [substituted(part, arguments) for part in code]
    return code
