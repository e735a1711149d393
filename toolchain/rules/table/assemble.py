"""Puts the compiled rules together as the rules table."""

from collections.abc import Sequence

from toolchain.engine.link.simplify import slots_read, variables
from toolchain.engine.migration import no_differences
from toolchain.engine.schema import Code, EitherSpec, HookSpec, ProcedureSpec, RuleSpec, RulesTable
from toolchain.engine.table import FORMAT
from toolchain.rules.expressions.values import all_of, conjuncts, slots_in
from toolchain.rules.faults import attempt
from toolchain.rules.parse.forms import subject_of
from toolchain.rules.parse.places import Places
from toolchain.rules.phrasebook import plain_text
from toolchain.rules.scope import Gathered
from toolchain.rules.table.about_self import about_self
from toolchain.rules.table.copies import Among, CardUses, found_by
from toolchain.rules.table.emit import Emitter
from toolchain.rules.table.entities import entity_specs
from toolchain.rules.table.labels import Labels
from toolchain.rules.table.offers import Offers
from toolchain.rules.table.summary import summary
from toolchain.rules.tree import Block, Option, Procedure, Rule
from toolchain.rules.twins.code import parts_of
from toolchain.source.model import Game

_ENGINE_WORDS = (
    "yes no skip nobody nothing card comma possessive attribute variant titled "
    "valued numbered position target used_up chosen_earlier in_use same_card"
)


class Assembler:
    def __init__(self, gathered: Gathered) -> None:
        self._gathered = gathered
        self._labels = Labels(gathered.catalogue)
        self._card_uses = CardUses(gathered)
        self._offers = Offers(gathered, self._add_trial)
        self.hooks: dict[str, HookSpec] = {}
        self.procedures: dict[str, ProcedureSpec] = {}
        for rule in gathered.rules:
            with attempt(gathered.report):
                self._add_rule(rule)
        for procedure in gathered.procedures.values():
            with attempt(gathered.report):
                self._add_procedure(procedure)

    def _emitter(self, source: Procedure | Rule, found: Sequence[Among] = ()) -> Emitter:
        return Emitter(source, self._labels, self._card_uses, self._offers, found)

    def _add_trial(self, cost: Block, source: Procedure | Rule, then: Code) -> Code:
        """Adds a procedure that pays the cost, and at the end sets its last variable to `then`."""
        emitter = self._emitter(source)
        failures = emitter.pay(cost)
        emitter.body()
        emitter.add("let", source.frame.size, then)
        read = sorted({slot for part in parts_of(emitter.code) for slot in slots_read(part)})
        emitter.land(*failures)
        self._record(source, 0, emitter, name := f"cost {len(self.procedures)}")
        self.procedures[name]["design"] = None
        self.procedures[name]["variables"] += 1
        values: list[Code] = [["list", slot, ["var", slot]] for slot in read]
        return ["payable", name, *values]

    def _record(
        self, source: Procedure | Rule, arguments: int, emitter: Emitter, name: str = ""
    ) -> None:
        emitter.add("return")
        self.procedures[name or source.name] = {
            "design": source.design,
            "source": self._gathered.source(source.span),
            "arguments": arguments,
            "variables": source.frame.size,
            "cards": source.frame.cards,
            "code": emitter.code,
        }

    def _add_procedure(self, procedure: Procedure) -> None:
        # A card's `if` has another frame, which shares only `self` and `you` with this one.
        found = [each for each in found_by(procedure.given) if slots_in([*each]) <= {0, 1}]
        emitter, name = self._emitter(procedure, found), procedure.name
        self._settle_arguments(procedure, emitter)
        guarded = f"forbid {name}" in self.hooks or f"requires {name}" in self._gathered.terms
        refusals = [emitter.add("unless", procedure.possible, None)] if guarded else []
        queue = procedure.frame.size
        procedure.frame.size += procedure.verb is not None
        self._expire(procedure, f"next {name}", emitter)
        if f"before {name}" in self.hooks:
            emitter.add("fire", f"before {name}", queue)
            if guarded and self._can_be_changed(name):
                refusals.append(emitter.add("unless", procedure.possible, None))
        later = hook["rules"].values() if (hook := self.hooks.get(f"after {name}")) else ()
        if procedure.body.steps and any("about_self" in rule for rule in later):
            emitter.add("recall", f"after {name}", queue)
        if procedure.body.steps and any("selected" in rule for rule in later):
            emitter.add("select", f"after {name}", procedure.frame.size)
            procedure.frame.size += 1
        emitter.body(Block(procedure.opening), Block(procedure.body.steps))
        if f"after {name}" in self.hooks:
            emitter.add("fire", f"after {name}", queue)
        self._expire(procedure, name, emitter)
        emitter.land(*refusals)
        self._record(procedure, procedure.arguments, emitter)

    def _expire(self, procedure: Procedure, period: str, emitter: Emitter) -> None:
        if procedure.verb and period in self._gathered.periods:
            emitter.add("expire", period)
        if procedure.verb and period in self._gathered.players_periods:
            emitter.add("expire", period, ["var", subject_of(procedure.verb) or 0])

    def _settle_arguments(self, procedure: Procedure, emitter: Emitter) -> None:
        """A design that the verb acts on becomes one copy, before any rule hears of it."""
        for place in range(procedure.arguments):
            if term := self._card_uses.term(procedure.name, place):
                acts: Code = ["term", term, *variables(procedure.arguments)]
                emitter.add("settle", place, acts, procedure.possible)

    def _can_be_changed(self, verb: str) -> bool:
        rules = self.hooks[f"before {verb}"]["rules"]
        return any(each[0] == "change" for rule in rules for each in self.procedures[rule]["code"])

    def _add_rule(self, rule: Rule) -> None:
        count = 1 if rule.form == "action" else len(rule.arguments)
        new_hook: HookSpec = {"subject": subject_of(rule.word), "arguments": count, "rules": {}}
        hook = self.hooks.setdefault(f"{rule.form} {rule.word.name}", new_hook)
        affordable = self._offers.test(rule.option, rule) if rule.option and rule.asking else []
        tests = [*conjuncts([*rule.tests, *affordable])]
        spec: RuleSpec = {
            "design": rule.design,
            "source": self._gathered.source(rule.span),
            "personal": rule.personal,
            "priority": rule.priority,
            "spare": rule.frame.size - rule.fixed_slots,
            "if": _tests_on(None, rule, tests),
        }
        if rule.form == "after" and rule.selections:
            others = [test for test in rule.tests if test not in rule.selections]
            spec["selected"] = [all_of(rule.selections), all_of([*others, *affordable])]
        if rule.serial is not None:
            spec["serial"] = rule.serial
        if rule.form == "after" and rule.design:
            is_status = self._gathered.catalogue.game.designs[rule.design].kind == "status"
            if test := about_self(rule, "status" if is_status else "card"):
                spec["about_self"] = test
        if rule.adjustment:
            spec["adjust"] = [rule.adjustment.how, rule.adjustment.amount.code]
        if rule.option and rule.form == "action":
            spec["key"], spec["label"] = rule.option.key, self._labels.action(rule)
            spec["with"] = [
                {
                    "name": v.name,
                    "slot": v.slot,
                    "type": str(v.type),
                    "from": v.source.code,
                    "if": _tests_on(v.slot, rule, tests),
                }
                for v in rule.choices
                if v.source
            ]
        if rule.option:
            self._add_effect(rule, rule.option)
            spec["spare"] = rule.frame.size - rule.fixed_slots
        hook["rules"][rule.name] = spec

    def _add_effect(self, rule: Rule, option: Option) -> None:
        emitter = self._emitter(rule, found_by(rule.condition))
        declined = []
        if rule.asking and rule.form != "action":
            yes, no = emitter.branch(option, rule.asking, tested=False), emitter.refusal()
            question: EitherSpec = {
                "by": rule.asking.by.code,
                "prompt": self._labels.use_prompt(rule.asking),
                "options": [yes, no],
                "else": 0,
            }
            emitter.add("either", question)
            no["at"] = question["else"] = len(emitter.code)
            declined.append(emitter.add("jump", None))
            yes["at"] = len(emitter.code)
        for block in rule.opening:
            emitter.block(block)
        failures = emitter.pay(option.cost)
        emitter.body(Block(option.body.steps))
        emitter.land(*failures)
        emitter.body(rule.closing)
        emitter.land(*declined)
        self._record(rule, rule.fixed_slots, emitter)

    def table(
        self, game: Game, places: Places, standing: Sequence[Rule], invariants: dict[str, str]
    ) -> RulesTable:
        """Still without its `differences`, decoys and digest."""
        catalogue = self._gathered.catalogue
        entities, designs = catalogue.entities, game.designs
        words = _ENGINE_WORDS.split()
        return {
            "format": FORMAT,
            "game": game.id,
            "name": plain_text(game.name),
            "languages": list(game.languages),
            "players": list(game.players or (1, 1)),
            "words": {
                language: {key: catalogue.book.template(key, language) for key in words}
                for language in game.languages
            },
            "numbers": catalogue.numbers,
            "options": {
                name: {"default": o.default, "name": o.name}
                for name, o in catalogue.options.items()
            },
            "endings": {
                name: {
                    "name": catalogue.text(entry, "name"),
                    "timeout": entry.get("timeout", False),
                }
                for name, entry in catalogue.endings.items()
            },
            "designs": {
                each.id: summary(game, catalogue.book, designs[each.id])
                for each in entities.designs
            },
            "print_only": {
                each.id: plain_text(each.name or each.text)
                for each in designs.values()
                if not each.executable and not game.kinds[each.kind].component
            },
            "types": entity_specs(catalogue, game),
            "pieces": dict(entities.pieces),
            "constants": dict(entities.constants),
            "zones": places.zones,
            "attributes": dict(places.attributes),
            "periods": sorted(self._gathered.periods),
            "terms": dict(self._gathered.terms),
            "invariants": invariants,
            "measures": {
                name: {
                    "name": catalogue.text(entry, "name"),
                    "at": entry.get("at", "end"),
                    "term": f"measure {name}",
                }
                for name, entry in catalogue.measures.items()
            },
            "hooks": self.hooks,
            "standing_rules": [rule.name for rule in standing],
            "procedures": self.procedures,
            "differences": no_differences(),
            "digest": "",
        }


def _tests_on(slot: int | None, rule: Rule, tests: Sequence[Code]) -> Code:
    """The tests that can run once this `with` value is known, and no sooner."""
    chosen = {variable.slot for variable in rule.choices}
    return all_of(test for test in tests if max(slots_in(test) & chosen, default=None) == slot)
