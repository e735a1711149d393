"""A whole rules table, linked."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from toolchain.engine.choice.alike_copies import Likeness
from toolchain.engine.choice.naming import Naming
from toolchain.engine.choice.traits import Traits
from toolchain.engine.link import choice_steps as asking
from toolchain.engine.link import control, effects
from toolchain.engine.link.expressions import Expressions
from toolchain.engine.link.procedures import Parts, link_procedure
from toolchain.engine.link.simplify import variables
from toolchain.engine.run import moving
from toolchain.engine.run.code import Procedure, Rule
from toolchain.engine.run.memory import WORK, Evaluate, Frame, Memory, MemoryMap, Table
from toolchain.engine.run.placement import Holdings
from toolchain.engine.secrecy.visibility import Sight

_BUILDERS = control.BUILDERS | effects.BUILDERS | moving.BUILDERS | asking.BUILDERS


class Program:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.layout = layout = MemoryMap(table)
        self.naming = Naming(table)
        self.expressions = Expressions(layout)
        self.sight = Sight(layout, self.expressions)
        self.expressions.sees = self.sight.sees
        self.traits = Traits(layout, self.sight, self.expressions)
        self.procedures = {
            name: Procedure(name, spec, table["differences"]["variables"].get(name, []))
            for name, spec in table["procedures"].items()
        }
        cards = table["types"]["card"]
        card_designs = {card["design"] for card in cards}
        self.rules = {
            name: Rule(
                name, spec, layout.hooks[hook], entry["arguments"], spec["design"] in card_designs
            )
            for hook, entry in table["hooks"].items()
            for name, spec in entry["rules"].items()
        }
        self.holdings = Holdings(layout, self.rules)
        self.card_kinds: list[str] = ["", *(card["kind"] for card in cards)]
        starts = Counter((card["kind"], card["zone"]) for card in cards if card["zone"])
        self.homes = {
            kind: layout.zones[zone].base for (kind, zone), _ in starts.most_common()[::-1]
        }
        """The slot of the zone in which most cards of each kind start."""
        self._terms: dict[str, Evaluate] = {}
        parts = Parts(
            layout,
            self.expressions,
            self.holdings,
            self.naming,
            self.sight,
            Likeness(layout, self.traits),
            self.procedures,
            self.rules,
        )
        for procedure in self.procedures.values():
            link_procedure(procedure, parts, _BUILDERS)
        for rule in self.rules.values():
            self._link_rule(rule, parts)

    def _link_rule(self, rule: Rule, parts: Parts) -> None:
        spec, expressions = rule.spec, self.expressions
        condition = expressions.simplified(spec["if"])
        rule.test = None if condition is True else expressions.closure(condition)
        rule.expand = asking.link_expansion(parts, spec.get("with", []))
        rule.tail = (0,) * spec["spare"]
        if "serial" in spec:
            rule.serial = spec["serial"] - rule.arguments
        if "about_self" in spec:
            rule.about_self = expressions.link(spec["about_self"])
        if "adjust" in spec:
            rule.adjust = _adjustment(spec["adjust"][0], expressions.link(spec["adjust"][1]))
        if procedure := self.procedures.get(rule.name):
            procedure.rule = rule
            procedure.own_card = rule.arguments if rule.of_card else None
            procedure.player = 0 if "key" in spec else None
            rule.tail = tuple(procedure.tail)

    def evaluate(self, name: str, memory: Memory, *arguments: int | tuple[int, ...]) -> Any:
        term = self.table["terms"][name]
        memory[WORK][0] = 0
        if name not in self._terms:
            self._terms[name] = self.expressions.link(["term", name, *variables(len(arguments))])
        return self._terms[name](memory, [*arguments, *[0] * term["variables"]])


def _adjustment(how: str, amount: Evaluate) -> Callable[[Memory, Frame, Any], Any]:
    if how == "set":
        return lambda m, f, value: amount(m, f)
    sign = -1 if how == "subtract" else 1
    return lambda m, f, value: value + sign * amount(m, f)
