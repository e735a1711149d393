"""A whole rules table, ready to run. Each function is compiled when play first reaches it."""

import ast
from collections import Counter
from typing import LiteralString

from toolchain.engine.choice.alike_copies import AlikeCopies
from toolchain.engine.choice.naming import Naming
from toolchain.engine.choice.traits import Traits
from toolchain.engine.link.calls import Calls
from toolchain.engine.link.expressions import Expressions
from toolchain.engine.link.extras import Extras
from toolchain.engine.link.procedures import Parts
from toolchain.engine.link.simplify import reads_no_state
from toolchain.engine.link.steps.actions import offer_function
from toolchain.engine.link.steps.functions import beginner, framed_function, plain_function
from toolchain.engine.link.syntax import (
    Block,
    Generated,
    Names,
    expression,
    function,
    statements,
)
from toolchain.engine.link.values.scope import Scope
from toolchain.engine.run.code import Binding, Procedure, Rule
from toolchain.engine.run.effects import Effects
from toolchain.engine.run.memory import WORK, Memory, MemoryMap, Value
from toolchain.engine.run.placement import Placement
from toolchain.engine.schema import Code, RulesTable
from toolchain.engine.secrecy.knowledge import mask_of
from toolchain.engine.secrecy.visibility import Visibility
from toolchain.engine.secrecy.witness import Witness

_TEST: LiteralString = "def generated(m, event, tail): return VALUE"
_ADJUSTMENTS: dict[str, LiteralString] = {
    "set": "def generated(m, event, tail, old): return VALUE",
    "add": "def generated(m, event, tail, old): return old + VALUE",
    "subtract": "def generated(m, event, tail, old): return old - VALUE",
}


class Program:
    def __init__(self, table: RulesTable) -> None:
        self.table = table
        self.layout = layout = MemoryMap(table)
        self.naming = Naming(table)
        self.expressions = Expressions(layout)
        self.visibility = Visibility(layout, self.expressions)
        self.expressions.sight = self.visibility
        self.witness = Witness(layout, self.visibility)
        self.traits = Traits(layout, self.visibility, self.expressions)
        self.procedures = {
            name: Procedure(name, spec, table["differences"]["variables"].get(name, []))
            for name, spec in table["procedures"].items()
        }
        self.expressions.procedures = self.procedures
        cards = table["types"]["card"]
        card_designs = {card["design"] for card in cards}
        self.rules = {
            name: Rule(
                name, spec, layout.hooks[hook], entry["arguments"], spec["design"] in card_designs
            )
            for hook, entry in table["hooks"].items()
            for name, spec in entry["rules"].items()
        }
        self.placement = Placement(layout, self.rules)
        self.card_kinds: list[str] = ["", *(card["kind"] for card in cards)]
        self.kind_masks = dict.fromkeys(self.card_kinds[1:], 0)
        for number, card in enumerate(cards, 1):
            self.kind_masks[card["kind"]] |= 1 << number
        starts = Counter((card["kind"], zone) for card in cards if (zone := card["zone"]))
        self.decks = {
            kind: layout.zones[zone].base for (kind, zone), _ in starts.most_common()[::-1]
        }
        """The slot of the zone in which most cards of each kind start."""
        self._admitted: dict[str, int] = {}
        self.standing: list[Binding] = []
        """The rules that are always in force."""
        self.extras = Extras()
        parts = Parts(
            layout,
            self.expressions,
            self.placement,
            Effects(layout, self.placement, self.visibility, self.witness),
            self.naming,
            AlikeCopies(layout, self.traits),
            self.procedures,
            self.rules,
            Calls(table, self.procedures),
            self.standing,
            self.extras,
        )
        for name, procedure in self.procedures.items():
            procedure.begin = beginner(parts, procedure)
            procedure.run = framed_function(parts, procedure)
            parts.plain[name] = plain_function(parts, procedure)
        for rule in self.rules.values():
            self._link_rule(rule, parts)
        for name in table["standing_rules"]:
            self.standing.append((self.rules[name], (0, 0, *self.rules[name].tail)))

    def _link_rule(self, rule: Rule, parts: Parts) -> None:
        spec = rule.spec
        rule.test = self._rule_function(rule, _TEST, spec["if"])
        if "with" in spec:
            rule.offer = offer_function(parts, rule)
        if "about_self" in spec:
            rule.about_self = self._rule_function(rule, _TEST, spec["about_self"])
        if "selected" in spec:
            tests = (self._rule_function(rule, _TEST, each) for each in spec["selected"])
            rule.selects, rule.test_selected = tests
        if "adjust" in spec:
            how, amount = spec["adjust"]
            rule.adjust = self._rule_function(rule, _ADJUSTMENTS[str(how)], amount)
        if procedure := self.procedures.get(rule.name):
            procedure.rule = rule
            procedure.own_card = rule.arguments if rule.of_card else None
            procedure.is_action, procedure.key = "key" in spec, spec.get("key", "")
            procedure.player = 0 if procedure.is_action else None
            rule.tail = tuple(procedure.tail)

    def _rule_function(self, rule: Rule, template: LiteralString, code: Code) -> Generated:
        """Reads the two halves of the rule's frame where they are, which saves joining them."""

        def variable(slot: int) -> ast.expr:
            if slot < rule.arguments:
                return expression("event[N]", N=slot)
            return expression("tail[N]", N=slot - rule.arguments)

        def define(names: Names) -> Block:
            scope = Scope(self.expressions, names, variable)
            value = scope.test(code) if template is _TEST else scope.value(code)
            return statements(template, VALUE=value)

        return function(define)

    def admitted(self, slot: int, memory: Memory) -> int:
        """The cards that a slot's zone `holds`, as a bit mask."""
        if not slot or not (term := self.layout.places[slot][0].spec["holds"]):
            return -1
        if term in self._admitted:
            return self._admitted[term]
        cards = self.layout.entities(memory, "card")
        passing = mask_of(card for card in cards if self.evaluate(term, memory, card))
        if reads_no_state(self.expressions.simplifier.simplified(["term", term, 0])):
            self._admitted[term] = passing
        return passing

    def evaluate(self, term: str, memory: Memory, *arguments: Value) -> Value:
        memory[WORK][0] = 0
        value: Value = self.expressions.term(term, len(arguments))(memory, *arguments)
        return value
