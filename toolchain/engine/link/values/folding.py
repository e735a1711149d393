"""Works out ahead of play whatever the table alone decides.

It takes a simplified expression, and adds three operators. `[known, n]` is the n-th of the values
that it has worked out, `[row, n, index]` is an item of that value, and `[at, list, index]` an item
of any list. All that is computed from the printed values of one card becomes a single `row`.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from functools import reduce
from itertools import repeat

from toolchain.engine.errors import MALFORMED, RuleFault
from toolchain.engine.link.operators import BINARY, UNARY
from toolchain.engine.link.simplify import Simplifier, reads_no_state, substituted
from toolchain.engine.link.values.properties import is_atom, is_harmless, size
from toolchain.engine.link.values.subsets import bits, subsets, total
from toolchain.engine.run.lists import MAX_LIST
from toolchain.engine.run.memory import MemoryMap
from toolchain.engine.schema import Code

_MOST_ROWS = 1000
_MOST_UNROLLED = 4
_LARGEST_UNROLLED = 100
"""A loop is written out for each of its items only if that takes at most so many operations."""
_PURE: dict[str, Callable[..., object]] = {
    **UNARY,
    **BINARY,
    "at": lambda items, index: items[index],
    "and": lambda left, right: left and right,
    "or": lambda left, right: left or right,
    "if": lambda test, then, otherwise: then if test else otherwise,
    "list": lambda *items: items,
}
_GROWING = ("between", "join", "list")
_TOTALS = ("len", "sum", "any", "all")
_YES_OR_NO = ("==", "!=", "<", "<=", ">", ">=", "contains", "not", "bool")


def _frozen(value: Code) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _as_list(value: object) -> tuple[int, ...]:
    if not isinstance(value, tuple):
        raise TypeError(f"{value!r} is not a list")
    return value


class Folder:
    def __init__(self, layout: MemoryMap, simplifier: Simplifier) -> None:
        self._layout, self._simplifier = layout, simplifier
        self.values: dict[int, object] = {}
        self._numbers: dict[Hashable, int] = {}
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
                return self._logic(str(operator), [*map(self.value, operands)])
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
                return self._logic(str(operator), [*map(self.test, operands)])
            case ["for", "list", int(slot), source, test, _]:
                return self._loop("any", slot, source, test, True)
        return _truth(self.value(code))

    def items(self, code: Code) -> tuple[int, ...] | None:
        """The items of a folded list, if they are known."""
        found = self._known(code)
        return found if isinstance(found, tuple) else None

    def longest(self, code: Code) -> int:
        """The most items that a folded list can have."""
        match code:
            case ["known", _] if (items := self.items(code)) is not None:
                return len(items)
            case ["row", int(number), _] if rows := self.items(["known", number]):
                return max(len(row) if isinstance(row, tuple) else MAX_LIST for row in rows)
            case ["list", *parts]:
                return len(parts)
            case ["for", "list", _, source, *_] | ["take", source, _]:
                return self.longest(source)
            case ["every", "player"] | ["from_seat", _]:
                return self._layout.seats
        return MAX_LIST

    def narrowed(self, source: Code, slot: int, test: Code) -> tuple[Code, Code]:
        """A folded loop's list and test, without the items that fail on printed values alone."""
        first, *others = test[1:] if isinstance(test, list) and test[0] == "and" else [test]
        match source, first:
            case ["known" | "row" as form, int(which), *index], ["row", int(by), ["var", read]] if (
                read == slot
            ):
                with suppress(*MALFORMED):
                    source = [form, self._passing(which, by, form == "row"), *index]
                    test = self._logic("and", [True, *others])
        return source, test

    def _passing(self, which: int, by: int, has_rows: bool) -> int:
        """The number of a list, or of rows of lists, with only the items that pass in `by`."""
        passes, whole = _as_list(self.values[by]), self.values[which]

        def kept(items: object) -> object:
            return tuple(item for item in _as_list(items) if passes[item])

        if has_rows:
            return self._number(("rows", which, by), lambda: tuple(map(kept, _as_list(whole))))
        return self._number(("items", which, by), lambda: kept(whole))

    def _known(self, code: Code) -> object | None:
        match code:
            case int():
                return code
            case ["known", int(number)]:
                return self.values[number]
        return None

    def _number(self, key: Hashable, make: Callable[[], object]) -> int:
        if key not in self._numbers:
            value = make()
            self.values[id(value)] = value
            self._numbers[key] = id(value)
        return self._numbers[key]

    def _code(self, key: Hashable, make: Callable[[], object]) -> Code:
        value = self.values[number := self._number(key, make)]
        is_plain = isinstance(value, int) and type(value) in (int, bool)
        return value if is_plain and isinstance(value, int) else ["known", number]

    def _operation(self, code: list[Code]) -> Code:
        """Its operands are folded already."""
        layout, players = self._layout, self._players
        match code:
            case ["constant", str(name), *indices]:
                rows = self._code(("of", name), lambda: _frozen(layout.table["constants"][name]))
                return reduce(lambda a, b: self._operation(["at", a, b]), indices, rows)
            case ["design", card] if not layout.has_copies:
                return card
            case ["design", card]:
                return self._operation(["at", self._code("designs", lambda: layout.designs), card])
            case ["is_design", card] if not layout.has_copies and is_harmless(card):
                return False
            case ["every", "player"] if players:
                return self._code("players", lambda: layout.from_each_seat(players)[0])
            case ["every", str(name)] if name != "player" and name not in layout.pieces:
                return self._code(("every", name), lambda: layout.entities([], name))
            case ["from_seat", player] if players:
                orders = self._code("from each seat", lambda: layout.from_each_seat(players))
                return self._operation(["at", orders, player])
            case ["sees", "content", str(place), *operands] if all(map(is_atom, operands)):
                return self.value(self._sight(place, operands))
            case ["+", left, ["-", 0, right]]:
                return ["-", left, right]
            case ["row", int(number), index]:
                return self._operation(["at", ["known", number], index])
            case ["if", test, then, otherwise] if (known := self._known(test)) is not None:
                return then if known else otherwise
            case ["bool", [str(operator), *_] as test] if operator in _YES_OR_NO:
                return test
            case ["between", int(low), int(high)] if high - low > _MOST_ROWS:
                return code
            case [str(operator), *operands] if operator in _PURE:
                if (folded := self._applied(operator, operands)) is not None:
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

    def _applied(self, operator: str, operands: Sequence[Code]) -> Code | None:
        """A pure operator's result, if its operands are known, or are rows with one index."""
        columns: list[Iterable[object]] = []
        index: Code | None = None
        for operand in operands:
            match operand:
                case ["row", int(number), own] if index in (None, own) and is_harmless(own):
                    index, rows = own, self.values[number]
                    if not isinstance(rows, tuple) or len(rows) > _MOST_ROWS:
                        return None
                    columns.append(rows)
                case _ if (known := self._known(operand)) is not None:
                    columns.append(repeat(known))
                case _:
                    return None
        apply = _PURE[operator]
        key = repr([operator, *(o[:2] if isinstance(o, list) else o for o in operands)])
        try:
            if index is None:
                return self._code(key, lambda: apply(*map(self._known, operands)))
            if operator not in _GROWING:
                return ["row", self._number(key, lambda: tuple(map(apply, *columns))), index]
        except (*MALFORMED, RuleFault):
            pass  # Play may never come to the row that fails. If it does, it fails then.
        return None

    def _logic(self, operator: str, operands: Sequence[Code]) -> Code:
        kept: list[Code] = []
        for operand in operands:
            if kept and (known := self._known(kept[-1])) is not None:
                if bool(known) == (operator == "or"):
                    break
                kept.pop()
            if kept and (both := self._applied(operator, [kept[-1], operand])) is not None:
                kept[-1] = both
            else:
                kept.append(operand)
        return kept[0] if len(kept) == 1 else [operator, *kept]

    def _loop(self, mode: str, slot: int, source: Code, test: Code, item: Code) -> Code:
        source, test, item = self.value(source), self.test(test), self.value(item)
        if mode != "sorted":
            source, test = self.narrowed(source, slot, test)
        if mode == "list" and test is True and item == ["var", slot]:
            return source
        items = self.items(source)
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
                return ["row", self._number(f"of {items}", lambda: subsets(items)), bits(tests)]
        return None


_NONE: Code = 0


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
