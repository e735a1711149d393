"""Estimates the values of expressions, from the cards that can be in each zone and attribute."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from operator import or_

from toolchain.engine.link.operators import BINARY
from toolchain.engine.schema import Code
from toolchain.rules.expressions.values import operands
from toolchain.rules.meaning.during import During
from toolchain.rules.meaning.possible import (
    ANY,
    EMPTY,
    IMPOSSIBLE,
    NOTHING,
    Possible,
    Running,
    Variables,
    one_of,
    truth_value,
)
from toolchain.rules.meaning.readings import Readings
from toolchain.rules.scope import Gathered
from toolchain.rules.types import Type

BASE_BUDGET = 100_000
BUDGET_PER_RULE = 1_000
_ON_NUMBERS = frozenset(("+", "-", "//", "%", "<", "<=", ">", ">=", "lower", "higher"))
TESTS_OF_CARDS = frozenset(("meets playable", "meets still_aimed"))
_CARD_CONSTANT = "constant card."
_NONE = frozenset[int]()


class OverBudgetError(Exception):
    """The game's rules are too tangled to follow in good time."""


class Estimator:
    """Gives the values that an expression might have while the verbs in `running` run."""

    def __init__(self, gathered: Gathered, during: Mapping[str, During]) -> None:
        self._catalogue, self._terms = gathered.catalogue, gathered.terms
        self._entities, self.during = gathered.catalogue.entities, during
        self._modified = {rule.word.name for rule in gathered.rules if rule.form == "modify"}
        self.occasions = {verb for each in during.values() for verb in each.verbs}
        """The verbs that some word has meaning during."""
        self._constants: dict[tuple[str, frozenset[int]], Possible] = {}
        self._alike: dict[frozenset[str], list[frozenset[int]]] = {}
        self.readings = Readings(gathered)
        self.contents: dict[str, frozenset[int]] = defaultdict(frozenset)
        """The cards that can ever be in each `zone hand` and `attribute player.fighter`."""
        copies = defaultdict(list)
        for type_name in ("card", "status"):
            for number, value in enumerate(self._entities.values[type_name], 1):
                copies[value.design.id if value.design else ""].append(number)
        self.copies = defaultdict(frozenset, {id: frozenset(each) for id, each in copies.items()})
        """The numbers of each design's cards, or of its status."""
        self.consulted: set[str] = set()
        """The keys of `contents` that have been read since this was last emptied."""
        self.running: Running = frozenset()
        self._answers: dict[tuple[object, ...], tuple[Possible, set[str]]] = {}
        """By term, moment and arguments: its value, and the places that it consulted."""
        self._budget = 0
        """How many more operators and steps may be read."""

    def allow(self, rules: int) -> None:
        """Starts a new budget, which grows with the number of rules and verbs to be followed."""
        self._budget = BASE_BUDGET + BUDGET_PER_RULE * rules

    def spend(self, work: int) -> None:
        self._budget -= work
        if self._budget < 0:
            raise OverBudgetError

    def has_meaning(self, name: str, running: Running) -> bool:
        """Whether the word's `during`, if it has one, holds."""
        return name not in self.during or self.during[name].holds(running)

    def cards_in(self, place: str) -> frozenset[int]:
        self.consulted.add(place)
        return self.contents[place]

    def add_cards(self, place: str, cards: frozenset[int]) -> bool:
        """Gives whether any of them is new there."""
        if is_new := not cards <= self.contents[place]:
            self.contents[place] |= cards
            self._answers.clear()
        return is_new

    def every(self, type_name: str) -> frozenset[int]:
        return _up_to(len(self._entities.values[type_name]))

    def value(self, code: Code, variables: Variables) -> Possible:
        if not isinstance(code, list):
            return _exactly(code) if isinstance(code, int) else ANY
        if code[0] == "var":
            return variables.get(code[1], ANY)
        self.spend(1)
        match code[0]:  # A pattern for the whole of each operation would be tried one by one.
            case "term":
                return self.term(code[1], [self.value(each, variables) for each in code[2:]])
            case "get":
                return self._attribute(code[1], self.value(code[2], variables))
            case "constant" if len(code) == 3:
                return self._constant(code[1], self.value(code[2], variables))
            case "bool" | "not":
                value = self.value(code[1], variables)
                both = value.can_hold, value.can_fail
                return truth_value(*(both if code[0] == "bool" else both[::-1]))
            case "and" | "or":
                return self._logic(code[0] == "and", code[1:], variables)
            case "zone":
                return self._zone(code[1], code[2], variables)
            case "design" | "designs" | "copies_meant":
                return self._copies(self.value(code[1], variables), code[0] != "design")
            case "every":
                return Possible(self.every(code[1]), many=True)
            case "for" if code[1] == "sorted":
                return self.value(code[3], variables)
            case "for":
                return self._comprehension(code[1], code[2], code[3], code[4], code[5], variables)
            case "if":
                holds = self.value(code[1], variables)
                taken = [code[2]] * holds.can_hold + [code[3]] * holds.can_fail
                return _any_of([self.value(each, variables) for each in taken])
            case "list" | "join":
                return reduce(or_, [self.value(each, variables) for each in code[1:]], EMPTY)
            case "reversed" | "distinct" | "take" | "without":
                return self.value(code[1], variables)
            case "first" | "last" | "item":
                return self.value(code[1], variables).item | NOTHING
            case "len" | "sum" | "any":
                return ANY if self.value(code[1], variables).can_hold else NOTHING
        match code:
            case ["contains", ["constant", name, owner], item]:
                return self._has(name, self.value(owner, variables), self.value(item, variables))
            case [operator, left, right] if operator in BINARY:
                return _binary(operator, self.value(left, variables), self.value(right, variables))
        return ANY

    def term(self, name: str, arguments: Sequence[Possible]) -> Possible:
        """Many cards read the same terms, so each answer is kept until a place gains cards."""
        if (known := self._answers.get(key := (name, self.running, *arguments))) is None:
            outer, self.consulted = self.consulted, set()
            known = self._answers[key] = self._term(name, arguments), self.consulted
            self.consulted = outer
        self.consulted |= known[1]
        return known[0]

    def _term(self, name: str, arguments: Sequence[Possible]) -> Possible:
        term = self._terms[name]
        if not self.has_meaning(f"modify {name.removeprefix('from ')}", self.running):
            return EMPTY if term["type"].endswith(" list") else NOTHING
        return ANY if name in self._modified else self.value(term["is"], dict(enumerate(arguments)))

    def _zone(self, name: str, owner: Code, variables: Variables) -> Possible:
        if self._catalogue.zones[name].per_player and not self.value(owner, variables).can_hold:
            return EMPTY
        has_meaning = self.has_meaning(f"zone {name}", self.running)
        return Possible(self.cards_in(f"zone {name}"), True) if has_meaning else EMPTY

    def _attribute(self, name: str, owner: Possible) -> Possible:
        value_type: Type = self._catalogue.attributes[name].type
        empty = EMPTY if value_type.many else NOTHING
        if not owner.can_hold or not self.has_meaning(f"attribute {name}", self.running):
            return empty
        if value_type.base != "card":
            return ANY
        cards = Possible(self.cards_in(f"attribute {name}"), value_type.many)
        return cards | empty

    def _constant(self, name: str, owner: Possible) -> Possible:
        if owner.items is None:
            return ANY
        if (key := (name, owner.items)) not in self._constants:
            rows = self._entities.constants[name]
            found, many = [rows[number] for number in owner.items], isinstance(rows[0], list)
            if many:
                found = [item for row in found for item in operands(row)]
            self._constants[key] = Possible(frozenset(n for n in found if isinstance(n, int)), many)
        return self._constants[key]

    def _copies(self, cards: Possible, many: bool) -> Possible:
        """A design stands for any of its copies."""
        if cards.items is None:
            return ANY
        values = self._entities.values["card"]
        designs = {design.id for n in cards.items if n and (design := values[n - 1].design)}
        return Possible(cards.items.union(*(self.copies[id] for id in designs)), many)

    def _has(self, name: str, owner: Possible, item: Possible) -> Possible:
        """A card's tags are known in full, so that it can be sure to have one."""
        if owner.items is None or item.items is None:
            return ANY
        rows = [*map(operands, map(self._entities.constants[name].__getitem__, owner.items))]
        can_hold = not all(map(item.items.isdisjoint, rows))
        return truth_value(can_hold, not all(map(item.items.issubset, rows)))

    def _logic(self, is_and: bool, parts: Sequence[Code], variables: Variables) -> Possible:
        """As in Python, the value is that of the operand which decides."""
        results = []
        for operand in parts[:-1]:
            value = self.value(operand, variables)
            if is_and and value.can_fail:
                results.append(EMPTY if value.many else NOTHING)
            elif not is_and and value.can_hold:
                is_plain = value.items is not None and not value.many
                results.append(one_of(filter(None, value.items or ())) if is_plain else value)
            if not (value.can_hold if is_and else value.can_fail):
                return _any_of(results)
        return _any_of([*results, self.value(parts[-1], variables)])

    def _comprehension(
        self, mode: str, slot: int, source: Code, test: Code, item: Code, variables: Variables
    ) -> Possible:
        items, empty = self.value(source, variables), NOTHING if mode == "first" else EMPTY
        if not items.can_hold:
            return empty
        passing = self.split(test, {**variables, slot: items.item}, [slot])[0]
        return empty if passing is None else self.value(item, passing) | empty

    def split(
        self, test: Code, variables: Variables, slots: Iterable[int]
    ) -> tuple[Variables | None, Variables | None]:
        """The variables when the test holds, and when it fails. None for what cannot happen.

        Of the cards in those slots, each side keeps the ones whose type, tags and fields allow it.
        """
        value = self.value(test, variables)
        holding, failing = dict(variables), dict(variables)
        can_hold, can_fail = value.can_hold, value.can_fail
        groups = self._groups(test) if can_hold and can_fail else []
        for slot in slots if groups else ():
            cards = variables.get(slot, ANY)
            if cards.items is None or cards.many or len(cards.items) == 1:
                continue
            # The slot may hold something else than cards, and then no number may be lost.
            parts = [cards.items & group for group in groups]
            parts.append(cards.items.difference(*groups))
            tried = [(p, self.value(test, {**variables, slot: Possible(p)})) for p in parts if p]
            holding[slot] = Possible(_NONE.union(*(p for p, result in tried if result.can_hold)))
            failing[slot] = Possible(_NONE.union(*(p for p, result in tried if result.can_fail)))
        return (
            holding if can_hold and _is_possible(holding) else None,
            failing if can_fail and _is_possible(failing) else None,
        )

    def cards_tested(self, code: Code, variables: Variables) -> frozenset[int]:
        """The cards whose own `if` the code may read, by `playable` or `still_aimed`."""
        if not isinstance(code, list) or self.readings.of(code).isdisjoint(TESTS_OF_CARDS):
            return frozenset()
        self.spend(1)
        found: frozenset[int] = frozenset()
        match code:
            case ["meets", "playable" | "still_aimed", _, card, *_]:
                cards = self.value(card, variables).items
                found = self.every("card") if cards is None else cards
            case ["term", str(name), *arguments]:
                given = {slot: self.value(each, variables) for slot, each in enumerate(arguments)}
                found = self.cards_tested(self._terms[name]["is"], given)
            case ["for", _, int(slot), source, *_]:
                variables = {**variables, slot: self.value(source, variables).item}
        return found.union(*(self.cards_tested(part, variables) for part in code))

    def tells_cards_apart(self, test: Code) -> bool:
        return bool(self._groups(test))

    def _groups(self, test: Code) -> list[frozenset[int]]:
        """All cards, in groups that agree in every constant that the test reads."""
        mentioned = self.readings.of(test)
        if mentioned not in self._alike:
            constants = frozenset(name for name in mentioned if name.startswith(_CARD_CONSTANT))
            if constants not in self._alike:
                columns = (self._entities.constants[name.split()[1]] for name in constants)
                groups = defaultdict(list)
                for card, row in enumerate(zip(*columns, strict=True)):
                    groups[repr(row)].append(card)
                self._alike[constants] = [*map(frozenset, groups.values())]
            self._alike[mentioned] = self._alike[constants]
        return self._alike[mentioned]


@lru_cache(maxsize=32)
def _up_to(count: int) -> frozenset[int]:
    return frozenset(range(1, count + 1))


@lru_cache(maxsize=1024)
def _exactly(number: int) -> Possible:
    return one_of([number])


def _is_possible(variables: Variables) -> bool:
    return IMPOSSIBLE not in variables.values()


def _any_of(values: Iterable[Possible]) -> Possible:
    return reduce(or_, values, IMPOSSIBLE)


def _binary(operator: str, left: Possible, right: Possible) -> Possible:
    if operator == "contains" and not left.can_hold:
        return NOTHING
    if left.items is None or right.items is None:
        return ANY
    can_meet, are_single = not left.items.isdisjoint(right.items), len(left.items) == 1
    are_single &= len(right.items) == 1
    if operator == "contains":
        return truth_value(can_meet, True)
    if operator in ("==", "!=") and not (left.many or right.many):
        both = can_meet, not (can_meet and are_single)
        return truth_value(*(both if operator == "==" else both[::-1]))
    if operator in _ON_NUMBERS and are_single:
        return one_of([BINARY[operator](*left.items, *right.items)])
    return ANY
