"""Goes through the steps of one procedure or rule, with the values that it might be given."""

from collections.abc import Sequence
from functools import partial
from itertools import repeat
from typing import assert_never

from toolchain.engine.schema import Code, Operand
from toolchain.rules import tree
from toolchain.rules.expressions.values import code_of, slots_in
from toolchain.rules.meaning.estimate import TESTS_OF_CARDS
from toolchain.rules.meaning.possible import ANY, EMPTY, NOTHING, Possible, Variables
from toolchain.rules.meaning.reach import Node, Reach


class Walk:
    """Tells `reach` what the steps can do. The steps of designs and rules also get verdicts."""

    def __init__(self, reach: Reach, node: Node, name: str) -> None:
        self._reach, self._estimator = reach, reach.estimator
        self._changed, self._change = reach.changed[name, node], partial(reach.change, name, node)
        """The slots that a step sets anew, which might be anything wherever they are read."""
        self._mentioned: set[str] = set()
        self._judge = reach.verdicts.unrecorded
        self._rule: tree.Rule | None = None

    def procedure(self, procedure: tree.Procedure, arguments: Variables) -> None:
        variables = self._unchanged(arguments)
        if procedure.design:
            self._judge = self._reach.verdicts.judge(procedure.design)
            requirement = self._reach.behaviours[procedure.design].requirement
            if requirement and procedure.name.endswith(".do"):
                self._judge.condition(requirement, variables)
        if procedure.verb:
            passing = self._split(procedure.possible, variables)[0]
            if passing is None:
                return self._reach.read(self._mentioned)
            variables = passing
            self._reach.hear(f"before {procedure.name}", dict(variables))
            self._reach.hear(f"after {procedure.name}", dict(variables))
        self._steps((*procedure.opening, *procedure.body.steps), variables)
        return self._reach.read(self._mentioned)

    def rule(self, rule: tree.Rule, given: Variables, owner: Possible) -> None:
        self._rule, judge = rule, self._reach.verdicts.judge(rule.design)
        variables: Variables | None = self._unchanged(given)
        self._mentioned.update(*map(self._estimator.readings.of, rule.tests))
        if rule.adjustment:
            self._note(rule.adjustment.amount.code, given)
        if variables is not None and judge.keys(rule, variables, owner):
            self._judge = judge
            variables = self._admitted(rule, variables)
            if variables is not None and rule.option:
                self._judge = self._reach.verdicts.unrecorded
                for block in (*rule.opening, rule.closing):
                    self._steps(block.steps, dict(variables))
                self._judge = judge
                if rule.asking and rule.form != "action":
                    judge.chooser(rule.asking.by, variables)
                self._option(rule.option, variables)
        self._reach.read(self._mentioned)

    def _admitted(self, rule: tree.Rule, variables: Variables) -> Variables | None:
        """The variables with which the rule's `with` values exist and its tests hold."""
        for choice in rule.choices:
            if choice.source and not self._take(choice, choice.source, variables):
                return None
        if rule.condition:
            # The condition has a verdict of its own, so it is no failure to match.
            self._judge.condition(rule.condition, variables)
            if not self._estimator.value(rule.condition.code, variables).can_hold:
                return None
        passing: Variables | None = variables
        for test in rule.tests:
            passing = None if passing is None else self._split(test, passing)[0]
        self._judge.matches(rule, passing is not None)
        return passing

    def _unchanged(self, variables: Variables) -> Variables:
        return {slot: value for slot, value in variables.items() if slot not in self._changed}

    def _bind(self, slot: int, value: Possible, variables: Variables) -> None:
        variables[slot] = ANY if slot in self._changed else value

    def _note(self, code: Code, variables: Variables) -> None:
        """Records what the code reads."""
        if mentioned := self._estimator.readings.of(code):
            self._mentioned |= mentioned
            if not mentioned.isdisjoint(TESTS_OF_CARDS):
                self._reach.tested |= self._estimator.cards_tested(code, variables)

    def _value(self, code: Code, variables: Variables) -> Possible:
        self._note(code, variables)
        return self._estimator.value(code, variables)

    def _entity(self, expr: tree.Expr, variables: Variables) -> Possible:
        """Numbers are not followed from step to step, since they could grow for ever."""
        self._note(expr.code, variables)
        is_entity = expr.type.item.is_entity
        return self._estimator.value(expr.code, variables) if is_entity else ANY

    def _split(self, test: Code, variables: Variables) -> tuple[Variables | None, Variables | None]:
        self._note(test, variables)
        is_worth_reading = self._judge.is_recorded or not isinstance(test, list)
        if not is_worth_reading and not self._estimator.tells_cards_apart(test):
            return dict(variables), dict(variables)
        slots = slots_in(test) - self._changed if self._estimator.tells_cards_apart(test) else ()
        return self._estimator.split(test, variables, sorted(slots))

    def _steps(self, steps: Sequence[tree.Step], variables: Variables) -> bool:
        """Whether the step after them can be reached. Declares their variables in `variables`."""
        self._estimator.spend(1 + len(steps))
        return all(map(self._step, steps, repeat(variables)))

    def _step(self, step: tree.Step, variables: Variables) -> bool:
        match step:
            case tree.Plain():
                self._plain(step, variables)
            case tree.Call():
                self._judge.call(step, variables)
                values = [self._entity(each, variables) for each in step.use.arguments.values()]
                self._reach.call(step.use.word.name, dict(enumerate(values)))
            case tree.Stop():
                return False
            case tree.Reworded():
                return self._step(step.step, variables)
            case tree.Secretly():
                return self._steps(step.body.steps, variables)
            case tree.If():
                return self._if(step, variables)
            case tree.Each():
                if self._take(step.variable, step.source, inner := dict(variables)):
                    self._steps(step.body.steps, inner)
            case tree.While():
                self._judge.condition(step.condition, variables)
                if (holding := self._split(step.condition.code, variables)[0]) is not None:
                    self._steps(step.body.steps, holding)
            case tree.Choose():
                self._choose(step, variables)
            case tree.May():
                self._ask(step.asking, variables)
                self._option(step.option, variables)
                self._steps(step.otherwise.steps, dict(variables))
            case tree.Either():
                self._ask(step.asking, variables)
                for option in step.options:
                    self._option(option, variables)
            case tree.Until():
                self._judge.period(step)
                kept = [self._value(code, variables) for code in step.kept]
                self._reach.enforce(step, dict(enumerate(kept)))
            case tree.Change():
                assert self._rule is not None
                self._note(step.adjustment.amount.code, variables)
                self._change(step.variable.slot)
                arguments = {s: variables.get(s, ANY) for s in range(len(self._rule.arguments))}
                self._reach.call(self._rule.word.name, arguments | {step.variable.slot: ANY})
            case tree.Cancel():
                pass
            case _:
                assert_never(step)
        return True

    def _if(self, step: tree.If, variables: Variables) -> bool:
        if step.then.steps:
            self._judge.condition(step.condition, variables)
        holding, failing = self._split(step.condition.code, variables)
        branches = ((holding, step.then), (failing, step.otherwise))
        ends = [
            each for each, block in branches if each is not None and self._steps(block.steps, each)
        ]
        if len(ends) == 1:
            variables.update(ends[0])
        return bool(ends)

    def _take(self, variable: tree.Variable, source: tree.Expr, variables: Variables) -> bool:
        """Gives the variable an item of the list, if there can be any."""
        self._judge.items(source, variables)
        items = self._entity(source, variables)
        self._bind(variable.slot, items.item, variables)
        return items.can_hold

    def _ask(self, asking: tree.Asking, variables: Variables) -> None:
        self._note(asking.by.code, variables)
        self._judge.chooser(asking.by, variables)

    def _choose(self, step: tree.Choose, variables: Variables) -> None:
        if step.asking:
            self._ask(step.asking, variables)
        self._steps(step.otherwise.steps, dict(variables))
        has_any = self._take(step.variable, step.source, inner := dict(variables))
        if step.several:
            # An empty list may be chosen, so the steps can run even if there is nothing.
            slot, several = step.variable.slot, step.several
            self._bind(slot, inner[slot] | EMPTY, inner)
            for each in filter(None, (several.least, several.most, several.where)):
                self._note(each.code, inner)
            if step.body is None:
                variables[slot] = inner[slot]
            else:
                self._steps(step.body.steps, inner)
        elif step.body is None:
            self._bind(step.variable.slot, inner[step.variable.slot] | NOTHING, variables)
        elif has_any:
            self._steps(step.body.steps, inner)

    def _option(self, option: tree.Option, variables: Variables) -> None:
        if option.condition:
            self._judge.condition(option.condition, variables)
        test = option.condition.code if option.condition else True
        if (holding := self._split(test, variables)[0]) is not None:
            self._steps((*option.cost.steps, *option.body.steps), holding)

    def _plain(self, step: tree.Plain, variables: Variables) -> None:
        def estimate(operand: Operand) -> Possible:
            return self._estimator.value(code_of(operand), variables)

        reach = self._reach
        self._note(code_of(step.instruction), variables)
        match step.instruction:
            case ["let", int(slot), _] if step.name != "let":
                self._change(slot)
            case ["let", int(slot), code]:
                is_followed = step.variable is None or step.variable.type.item.is_entity
                self._bind(slot, estimate(code) if is_followed else ANY, variables)
            case ["set", str(name), _, _, code]:
                if reach.gathered.catalogue.attributes[name].type.base == "card":
                    reach.store(name, estimate(code))
            case ["put", cards, str(zone), *_]:
                reach.put(zone, estimate(cards))
            case ["create", int(slot), design, str(zone), _]:
                made = estimate(["design", code_of(design)])
                reach.put(zone, made)
                self._bind(slot, made | NOTHING, variables)
            case ["run", *_]:
                for name in reach.gathered.steps_arguments:
                    reach.call(name, {})
            case ["resolve", str(part), str(type_name), card, you]:
                reach.resolve(part, type_name, estimate(card), estimate(you))
            case ["offer", menu, chooser, _]:
                reach.hear(f"action {menu}", {0: estimate(chooser)})
            case ["call", str(verb), *arguments]:
                reach.call(verb, {n: estimate(code) for n, code in enumerate(arguments)})
