"""Works out ahead of play whatever the table alone decides.

It takes a simplified expression, and adds the operators of `known.py` and `[at, list, index]`. All
that is computed from the printed values of one card or site becomes a single `row`.
"""

from collections.abc import Sequence
from functools import reduce

from toolchain.engine.link.simplify import Simplifier, reads_no_state, slots_read, substituted
from toolchain.engine.link.values.known import KnownValues
from toolchain.engine.link.values.properties import has_loop, is_atom, is_harmless, size
from toolchain.engine.link.values.subsets import bits, subsets, total
from toolchain.engine.run.memory import MemoryMap
from toolchain.engine.schema import Code

_LONGEST_RANGE = 1000
_MOST_UNROLLED = 4
_LARGEST_UNROLLED = 100
"""A loop is written out for each of its items only if that takes at most so many operations."""
_NONE: Code = 0
_OF_NO_ITEMS: dict[str, Code] = {
    "list": ["list"],
    "joined": ["list"],
    "len": 0,
    "sum": 0,
    "first": 0,
    "any": False,
    "all": True,
}
_TOTALS = ("len", "sum", "any", "all")
_YES_OR_NO = ("==", "!=", "<", "<=", ">", ">=", "contains", "not", "bool")


def _frozen(value: Code) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


class Folder:
    def __init__(self, layout: MemoryMap, simplifier: Simplifier) -> None:
        self._layout, self._simplifier = layout, simplifier
        self.known = KnownValues(layout.seats)
        fewest, most = layout.table["players"]
        self._players = most if fewest == most else None

    def value(self, code: Code) -> Code:
        match code:
            case int() | str() | ["var" | "known", _]:
                return code
            case ["not" | "bool" as operator, operand]:
                return self._operation([operator, self.test(operand)])
            case ["if", test, then, otherwise]:
                return self._operation(["if", self.test(test), *map(self.value, (then, otherwise))])
            case ["and" | "or" as operator, *operands]:
                return self.known.logic(str(operator), [*map(self.value, operands)])
            case [str(mode), ["for", "list", int(slot), *parts]] if mode in _TOTALS:
                return self._loop(mode, slot, *parts)
            case ["for", str(mode), int(slot), *parts]:
                return self._loop(mode, slot, *parts)
        return self._operation([*map(self.value, code)])

    def test(self, code: Code) -> Code:
        """Like `value`, where only truth matters."""
        match code:
            case ["bool", operand]:
                return self.test(operand)
            case ["and" | "or" as operator, *operands]:
                return self.known.logic(str(operator), [*map(self.test, operands)])
            case ["for", "list", int(slot), source, test, _]:
                return self._loop("any", slot, source, test, True)
        return _truth(self.value(code))

    def _operation(self, code: list[Code]) -> Code:
        """Its operands are folded already."""
        layout, players = self._layout, self._players
        match code:
            case ["constant", str(name), *indices]:
                rows = self.known.code(
                    ("of", name), lambda: _frozen(layout.table["constants"][name])
                )
                return reduce(lambda a, b: self._operation(["at", a, b]), indices, rows)
            case ["design", card] if not layout.has_copies:
                return card
            case ["design", card]:
                return self._operation(
                    ["at", self.known.code("designs", lambda: layout.designs), card]
                )
            case ["is_design", card] if not layout.has_copies and is_harmless(card):
                return False
            case ["every", "player"] if players:
                return self.known.code("players", lambda: layout.from_each_seat(players)[0])
            case ["every", str(name)] if name != "player" and name not in layout.pieces:
                return self.known.code(("every", name), lambda: layout.entities([], name))
            case ["from_seat", player] if players:
                orders = self.known.code("from each seat", lambda: layout.from_each_seat(players))
                return self._operation(["at", orders, player])
            case ["sees", "content", str(place), *operands] if all(map(is_atom, operands)):
                return self.value(self._sight(place, operands))
            case ["+", left, ["-", 0, right]]:
                return ["-", left, right]
            case ["row", int(number), index]:
                return self._operation(["at", ["known", number], index])
            case ["if", test, then, otherwise] if (known := self.known.value_of(test)) is not None:
                return then if known else otherwise
            case ["bool", [str(operator), *_] as test] if operator in _YES_OR_NO:
                return test
            case ["between", int(low), int(high)] if high - low > _LONGEST_RANGE:
                return code
            case [str(operator), *operands]:
                if (folded := self.known.applied(operator, operands)) is not None:
                    return folded
        match code:
            case ["at", ["known", which], index]:
                return ["row", which, index]
        return code

    def _sight(self, place: str, operands: Sequence[Code]) -> Code:
        """For a viewer, owner and key. In secrecy, what counts is what was seen before it began."""
        found = self._layout.attributes.get(place) or self._layout.zones[place]
        rule = self._simplifier.body_of(found.spec["seen_by"]["is"])
        now: Code = ["bool", substituted(rule, operands)]
        slowly = ["sees_in_secrecy", place, *operands]
        return now if reads_no_state(rule) else ["if", ["in_secrecy"], slowly, now]

    def _loop(self, mode: str, slot: int, source: Code, test: Code, item: Code) -> Code:
        source, test, item = self.value(source), self.test(test), self.value(item)
        match test:
            case ["and", fixed, *others] if mode in _OF_NO_ITEMS and _is_fixed(fixed, slot, source):
                rest = self._folded_loop(mode, slot, source, self.known.logic("and", others), item)
                return ["if", fixed, rest, self.value(_OF_NO_ITEMS[mode])]
        return self._folded_loop(mode, slot, source, test, item)

    def _folded_loop(self, mode: str, slot: int, source: Code, test: Code, item: Code) -> Code:
        if mode != "sorted":
            source, test = self.known.narrowed(source, slot, test)
        if mode == "list" and test is True and item == ["var", slot]:
            return source
        items = self.known.items(source)
        if (
            items
            and len(items) <= _MOST_UNROLLED
            and len(items) * (size(test) + size(item)) <= _LARGEST_UNROLLED
            and all(type(each) is int for each in items)
        ):
            tests = [self.test(given(test, slot, each)) for each in items]
            values = [self.value(given(item, slot, each)) for each in items]
            if (unrolled := self._unrolled(mode, tests, values)) is not None:
                return self.value(unrolled)
        return ["for", mode, slot, source, test, item]

    def _unrolled(self, mode: str, tests: Sequence[Code], items: Sequence[Code]) -> Code | None:
        pairs = [*zip(tests, items, strict=True)]
        match mode:
            case "len":
                return total([["if", test, 1, 0] for test in tests])
            case "sum":
                return total([["if", test, item, 0] for test, item in pairs])
            case "first":
                return reduce(lambda rest, pair: ["if", *pair, rest], pairs[::-1], _NONE)
            case "any":
                return ["bool", ["or", *(["and", *pair] for pair in pairs)]]
            case "all":
                return ["bool", ["and", *(["or", ["not", test], item] for test, item in pairs)]]
            case "list" if all(test is True for test in tests):
                return ["list", *items]
            case "list" if all(isinstance(item, int) for item in items):
                return [
                    "row",
                    self.known.number(f"of {items}", lambda: subsets(items)),
                    bits(tests),
                ]
        return None


def _is_fixed(test: Code, slot: int, source: Code) -> bool:
    """Whether a loop's test can be made once, to decide if the loop need run at all."""
    is_apart = slot not in slots_read(test) and not has_loop(test)
    return is_apart and is_harmless(test) and is_harmless(source)


def _truth(code: Code) -> Code:
    """A quicker folded expression that is true just when this one is."""
    match code:
        case ["bool", test] | [">" | "!=", ["len", test], 0]:
            return _truth(test)
        case [">", ["for", "len", slot, source, test, _], 0] if is_harmless(test):
            return ["for", "any", slot, source, test, True]
        case ["==", ["len", items], 0]:
            return ["not", items]
        case ["if", test, then, otherwise]:
            return ["if", test, _truth(then), _truth(otherwise)]
    return code


def given(code: Code, slot: int, value: Code) -> Code:
    """The expression with a value in place of a variable."""
    match code:
        case ["var", other] if other == slot:
            return value
        case ["for", mode, own, source, *parts] if own == slot:
            return ["for", mode, own, given(source, slot, value), *parts]
        case list():
            return [given(part, slot, value) for part in code]
    return code
