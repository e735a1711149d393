"""Links the table's expressions to closures over the memory and a frame."""

from collections.abc import Callable
from functools import cache
from typing import Any

from toolchain.engine.link import operators, shortcuts
from toolchain.engine.link.simplify import is_constant, is_variable, simplify, term_body
from toolchain.engine.run.memory import (
    OUTCOME,
    PENDING,
    PLAYERS,
    SWITCHED_OFF,
    TRACE,
    Code,
    Evaluate,
    Frame,
    Memory,
    MemoryMap,
    Table,
)

Sees = Callable[[Memory, int, str, str, int, int], bool]
"""Whether a viewer sees an aspect of a zone or attribute, given its owner and key."""


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


class Expressions:
    """An operator `x` of the table is linked by the method `_op_x`."""

    def __init__(self, layout: MemoryMap) -> None:
        self._layout = layout
        self._table = layout.table
        self._constants = {name: _frozen(rows) for name, rows in self._table["constants"].items()}
        self._terms: dict[str, Evaluate] = {}
        self._messages: dict[int, Evaluate] = {}
        self._conditions: dict[str, list[Any]] = {}
        self._distances = cache(self._distances_from)
        self.sees: Sees

    def simplified(self, code: Code) -> Code:
        return simplify(code, self._table)

    def link(self, code: Code) -> Evaluate:
        return self.closure(self.simplified(code))

    def gather(self, items: list[Code], tail: Any = ()) -> Evaluate:
        return operators.gather(self.closure, [self.simplified(item) for item in items], tail)

    def message_values(self, message: Table) -> Evaluate:
        """Gives the values that a message names. Linked on first use: bots never read one."""
        if id(message) not in self._messages:
            self._messages[id(message)] = self.gather([code for _, _, code in message["args"]])
        return self._messages[id(message)]

    def closure(self, code: Code) -> Evaluate:
        """Links an expression that is already simplified."""
        if is_constant(code):
            return lambda m, f: code
        if found := self._answers(code):
            return self._lookup(*found)
        name, *operands = code
        if name in operators.BINARY:
            return self._binary(name, *operands)
        if name in operators.UNARY:
            shortcut = shortcuts.unary(self._layout, name, *operands)
            return shortcut or operators.unary(self.closure, name, *operands)
        if name in ("and", "or", "if") and (
            shortcut := shortcuts.logic(self._layout, self.closure, name, tuple(operands))
        ):
            return shortcut
        linked: Evaluate = getattr(self, f"_op_{name}")(*operands)
        return linked

    def _answers(self, code: Code) -> tuple[tuple[Any, ...], Code] | None:
        """For code that reads only one entity's printed value: each result, and the entity."""
        match code:
            case ["constant", name, entity]:
                return self._constants[name], entity
            case ["not", operand] if found := self._answers(operand):
                return tuple(not value for value in found[0]), found[1]
            case [name, ["constant", constant, entity], right] if is_constant(right):
                if name in operators.BINARY and name not in operators.LIMITED:
                    apply = operators.BINARY[name]
                    return tuple(apply(v, right) for v in self._constants[constant]), entity
        return None

    def _binary(self, name: str, left: Code, right: Code) -> Evaluate:
        shortcut = shortcuts.binary(self._layout, self.closure, name, left, right)
        return shortcut or operators.binary(self.closure, name, left, right)

    def _read(self, code: Code) -> Evaluate:
        base, offset = shortcuts.address(self._layout, code)
        if is_constant(offset):
            return lambda m, f: m[base]
        if is_variable(offset):
            slot = offset[1]
            return lambda m, f: m[base + f[slot]]
        if offset[0] == "scaled" and is_variable(offset[1]) and is_variable(offset[3]):
            owner, width, key = offset[1][1], offset[2], offset[3][1]
            return lambda m, f: m[base + f[owner] * width + f[key]]
        distance = self.closure(offset)
        return lambda m, f: m[base + distance(m, f)]

    def _lookup(self, values: tuple[Any, ...], index: Code) -> Evaluate:
        if is_variable(index):
            slot = index[1]
            return lambda m, f: values[f[slot]]
        if place := shortcuts.direct(self._layout, index):
            base, owner = place
            return lambda m, f: values[m[base + f[owner]]]
        position = self.closure(index)
        return lambda m, f: values[position(m, f)]

    def _op_var(self, slot: int) -> Evaluate:
        return lambda m, f: f[slot]

    def _op_get(self, *operands: Code) -> Evaluate:
        return self._read(["get", *operands])

    def _op_zone(self, *operands: Code) -> Evaluate:
        return self._read(["zone", *operands])

    def _op_scaled(self, owner: Code, width: int, key: Code) -> Evaluate:
        row, column = self.closure(owner), self.closure(key)
        return lambda m, f: row(m, f) * width + column(m, f)

    def _op_constant(self, name: str, entity: Code, key: Code) -> Evaluate:
        row, column = self._lookup(self._constants[name], entity), self.closure(key)
        return lambda m, f: row(m, f)[column(m, f)]

    def _op_design(self, card: Code) -> Evaluate:
        return self._lookup(self._layout.designs, card)

    def _op_option(self, name: str) -> Evaluate:
        slot = self._layout.options[name]
        return lambda m, f: m[slot]

    def _op_every(self, type_name: str) -> Evaluate:
        slot = PLAYERS if type_name == "player" else self._layout.pieces.get(type_name)
        if slot:
            return lambda m, f: m[slot]
        values = self._layout.entities([], type_name)
        return lambda m, f: values

    def _op_from_seat(self, player: Code) -> Evaluate:
        who = self.closure(player)

        def from_seat(m: Memory, f: Frame) -> Any:
            start = max(who(m, f) - 1, 0)
            return m[PLAYERS][start:] + m[PLAYERS][:start]

        return from_seat

    def _op_holder(self, card: Code) -> Evaluate:
        owners = {slot: owner for slot, (_, owner) in self._layout.places.items()} | {0: 0}
        locations, which = self._layout.locations, self.closure(card)
        return lambda m, f: owners[m[locations + which(m, f)]]

    def _op_distance(self, start: Code, end: Code) -> Evaluate:
        origin, goal, distances = self.closure(start), self.closure(end), self._distances
        return lambda m, f: distances(origin(m, f))[goal(m, f)]

    def _distances_from(self, start: int) -> list[int]:
        links = self._constants["site.links"]
        steps, queue = {start: 0}, [start]
        for site in queue:
            for neighbour in links[site]:
                if neighbour not in steps:
                    steps[neighbour] = steps[site] + 1
                    queue.append(neighbour)
        return [steps.get(site, 0) for site in range(len(links))]

    def _op_list(self, *items: Code) -> Evaluate:
        if all(map(is_constant, items)):
            return lambda m, f: items
        values = operators.gather(self.closure, items)
        if len(items) == 1 and is_variable(items[0]):
            slot = items[0][1]
            return lambda m, f: (f[slot],)
        return lambda m, f: tuple(values(m, f))

    def _op_and(self, *operands: Code) -> Evaluate:
        return operators.conjunction([self.closure(operand) for operand in operands])

    def _op_or(self, *operands: Code) -> Evaluate:
        return operators.disjunction([self.closure(operand) for operand in operands])

    def _op_if(self, *operands: Code) -> Evaluate:
        test, then, otherwise = map(self.closure, operands)
        _, if_so, if_not = operands
        if (found := self._answers(operands[0])) and is_variable(found[1]):
            answers, slot = found[0], found[1][1]
            return lambda m, f: then(m, f) if answers[f[slot]] else otherwise(m, f)
        if is_constant(if_so):
            return lambda m, f: if_so if test(m, f) else otherwise(m, f)
        if is_constant(if_not):
            return lambda m, f: then(m, f) if test(m, f) else if_not
        return lambda m, f: then(m, f) if test(m, f) else otherwise(m, f)

    def _op_for(self, mode: str, slot: int, source: Code, test: Code, item: Code) -> Evaluate:
        return operators.comprehension(self.closure, mode, slot, source, test, item)

    def _op_call(self, name: str, *arguments: Code) -> Evaluate:
        term = self._table["terms"][name]
        if name not in self._terms:
            self._terms[name] = self.link(term_body(name, len(arguments), self._table))
        body, spare = self._terms[name], [0] * (term["variables"] - len(arguments))
        frame = operators.gather(self.closure, arguments, spare)
        return lambda m, f: body(m, frame(m, f))

    def _hook(
        self, name: str, arguments: tuple[Code, ...]
    ) -> tuple[int, int | None, Evaluate, Evaluate]:
        """Its base, its subject as a slot (if it is one) and a closure, and all its arguments."""
        subject = self._table["hooks"][name]["subject"]
        player: Code = 0 if subject is None else arguments[subject]
        slot = player[1] if is_variable(player) else None
        values = operators.gather(self.closure, arguments)
        return self._layout.hooks[name], slot, self.closure(player), values

    def _op_allowed(self, verb: str, *arguments: Code) -> Evaluate:
        base, slot, offset, values = self._hook(f"forbid {verb}", arguments)

        def allowed(m: Memory, f: Frame) -> bool:
            if bound := m[base + (offset(m, f) if slot is None else f[slot])]:
                event = values(m, f)
                for rule, tail in bound:
                    if rule.test is None or rule.test(m, [*event, *tail]):
                        if m[TRACE] is not None:
                            m[TRACE].append(("used", rule.name, tail[1]))
                        return False
            return True

        return allowed

    def _op_modified(self, term: str, unmodified: Code, *arguments: Code) -> Evaluate:
        base, slot, offset, values = self._hook(f"modify {term}", arguments)
        plain = self.closure(unmodified)

        def modified(m: Memory, f: Frame) -> Any:
            value = plain(m, f)
            if bound := m[base + (offset(m, f) if slot is None else f[slot])]:
                event = values(m, f)
                for rule, tail in bound:
                    frame = [*event, *tail]
                    if rule.test is None or rule.test(m, frame):
                        value = rule.adjust(m, frame, value)
                        if m[TRACE] is not None:
                            m[TRACE].append(("used", rule.name, tail[1]))
            return value

        return modified

    def _op_meets(
        self, part: str, type_name: str, entity: Code, player: Code, absent: bool
    ) -> Evaluate:
        conditions = self._conditions_of(part, type_name)
        which, who = self.closure(entity), self.closure(player)

        def meets(m: Memory, f: Frame) -> bool:
            card = +which(m, f)
            if conditions[card] is None:
                return absent and card != 0
            name, test, spare = conditions[card]
            you = who(m, f)
            if not test(m, [card, you, *spare]) or name == m[SWITCHED_OFF]:
                return False
            if m[TRACE] is not None:
                m[TRACE].append(("used", name, you))
            return True

        return meets

    def _conditions_of(self, part: str, type_name: str) -> list[Any]:
        key = f"{type_name}.{part}"
        if key not in self._conditions:
            values = self._table["types"][type_name]
            names = [f"{value['design']}.{part}" for value in values]
            linked = {
                name: (name, self.link(term["is"]), [0] * (term["variables"] - 2))
                for name in set(names)
                if (term := self._table["terms"].get(name))
            }
            self._conditions[key] = [None, *map(linked.get, names)]
        return self._conditions[key]

    def _op_unused(
        self, period: str, rule: str, card: Code, player: Code, serial: Code = 0
    ) -> Evaluate:
        slot, whose = self._layout.periods[period], self.gather([card, player, serial])
        return lambda m, f: not m[slot] or (rule, *whose(m, f)) not in m[slot]

    def _op_sees(self, aspect: str, place: str, *operands: Code) -> Evaluate:
        viewer, owner, key = map(self.closure, operands)
        return lambda m, f: self.sees(m, viewer(m, f), aspect, place, owner(m, f), key(m, f))

    def _op_ended(self, ending: str) -> Evaluate:
        return lambda m, f: m[OUTCOME] is not None and m[OUTCOME][0] == ending

    def _op_winners(self) -> Evaluate:
        return lambda m, f: m[OUTCOME][1] if m[OUTCOME] else ()

    def _op_choosing(self) -> Evaluate:
        return lambda m, f: m[PENDING][0] if m[PENDING] else 0
