"""The values that are worked out ahead of play, and the folded code that stands for them.

`[known, n]` is the n-th such value, and `[row, n, index]` is one of its items.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import repeat

from toolchain.engine.errors import MALFORMED, RuleFault
from toolchain.engine.link.operators import BINARY, UNARY
from toolchain.engine.link.values.properties import is_harmless
from toolchain.engine.run.lists import MAX_LIST
from toolchain.engine.schema import Code

_MOST_ROWS = 1000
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


def _as_list(value: object) -> tuple[int, ...]:
    if not isinstance(value, tuple):
        raise TypeError(f"{value!r} is not a list")
    return value


class KnownValues:
    def __init__(self, seats: int) -> None:
        self._seats = seats
        self.values: dict[int, object] = {}
        self._numbers: dict[Hashable, int] = {}

    def value_of(self, code: Code) -> object | None:
        """None if it is not known."""
        match code:
            case int():
                return code
            case ["known", int(number)]:
                return self.values[number]
        return None

    def number(self, key: Hashable, make: Callable[[], object]) -> int:
        """The number of a value, which is made once for each key."""
        if key not in self._numbers:
            value = make()
            self.values[id(value)] = value
            self._numbers[key] = id(value)
        return self._numbers[key]

    def code(self, key: Hashable, make: Callable[[], object]) -> Code:
        value = self.values[number := self.number(key, make)]
        is_plain = isinstance(value, int) and type(value) in (int, bool)
        return value if is_plain and isinstance(value, int) else ["known", number]

    def items(self, code: Code) -> tuple[int, ...] | None:
        """The items of a folded list, if they are known."""
        found = self.value_of(code)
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
                return self._seats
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
                    test = self.logic("and", [True, *others])
        return source, test

    def _passing(self, which: int, by: int, has_rows: bool) -> int:
        """The number of a list, or of rows of lists, with only the items that pass in `by`."""
        passes, whole = _as_list(self.values[by]), self.values[which]

        def kept(items: object) -> object:
            return tuple(item for item in _as_list(items) if passes[item])

        if has_rows:
            return self.number(("rows", which, by), lambda: tuple(map(kept, _as_list(whole))))
        return self.number(("items", which, by), lambda: kept(whole))

    def applied(self, operator: str, operands: Sequence[Code]) -> Code | None:
        """A pure operator's result, if its operands are known, or are rows with one index."""
        if operator not in _PURE:
            return None
        columns: list[Iterable[object]] = []
        index: Code | None = None
        for operand in operands:
            match operand:
                case ["row", int(number), own] if index in (None, own) and is_harmless(own):
                    index, rows = own, self.values[number]
                    if not isinstance(rows, tuple) or len(rows) > _MOST_ROWS:
                        return None
                    columns.append(rows)
                case _ if (known := self.value_of(operand)) is not None:
                    columns.append(repeat(known))
                case _:
                    return None
        apply = _PURE[operator]
        key = repr([operator, *(o[:2] if isinstance(o, list) else o for o in operands)])
        try:
            if index is None:
                return self.code(key, lambda: apply(*map(self.value_of, operands)))
            if operator not in _GROWING:
                return ["row", self.number(key, lambda: tuple(map(apply, *columns))), index]
        except (*MALFORMED, RuleFault):
            pass  # Play may never come to the row that fails. If it does, it fails then.
        return None

    def logic(self, operator: str, operands: Sequence[Code]) -> Code:
        """An `and` or an `or` of folded operands."""
        kept: list[Code] = []
        for operand in operands:
            if kept and (known := self.value_of(kept[-1])) is not None:
                if bool(known) == (operator == "or"):
                    break
                kept.pop()
            if kept and (both := self.applied(operator, [kept[-1], operand])) is not None:
                kept[-1] = both
            else:
                kept.append(operand)
        return kept[0] if len(kept) == 1 else [operator, *kept]
