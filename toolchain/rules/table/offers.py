"""Works out when an action, a `may` or an `either` option is on offer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from toolchain.engine.schema import Code
from toolchain.rules import tree
from toolchain.rules.expressions.values import all_of, slots_in, truth
from toolchain.rules.meaning.readings import Readings
from toolchain.rules.scope import Gathered
from toolchain.rules.table.copies import inner_steps

Trial = Callable[[tree.Block, tree.Procedure | tree.Rule, Code], Code]
"""Makes the test, on a copy of the game, that a cost can be paid and a condition then holds."""


class Offers:
    def __init__(self, gathered: Gathered, trial: Trial) -> None:
        self._gathered, self._trial, self._readings = gathered, trial, Readings(gathered)

    def test(self, option: tree.Option, source: tree.Procedure | tree.Rule) -> list[Code]:
        """Its condition holds, and its cost and first verb can be done."""
        tests = [truth(option.condition)] if option.condition else []
        cost, unset = _with_needed_choice(option, self._gathered), set[int]()
        tests += _payable(cost.steps, unset)
        first = _unworded(option.body.steps[0]) if option.body.steps else None
        possible = first.possible if isinstance(first, tree.Call) else True
        # If the verb takes what is chosen in the cost, some way of paying must make it possible.
        is_tried = not unset.isdisjoint(slots_in(possible))
        tests += [possible] if isinstance(first, tree.Call) and not is_tried else []
        # After a fault, the terms and verbs that a cost names may be missing.
        if not self._gathered.report.errors and (is_tried or self._needs_trial(cost.steps, set())):
            tests.append(self._trial(cost, source, ["bool", possible] if is_tried else 1))
        return tests

    def _needs_trial(self, steps: Sequence[tree.Step], written: set[str]) -> bool:
        """Whether testing each payment beforehand is not enough, as when one uses up the next.

        `written` gathers what the payments so far may have changed.
        """
        for step in steps:
            needed: Code = True
            if isinstance(step, tree.Call):
                needed = step.possible
            elif isinstance(step, tree.Choose):
                needed = step.source.code
                if step.several and step.several.where:
                    return True
            elif isinstance(step, tree.Each | tree.While):
                return True
            reads = {
                name.split()[0] if name.startswith("zone ") else name
                for name in self._readings.of(needed)
            }
            if reads & written or any(self._needs_trial(e, written) for e in inner_steps(step)):
                return True
            written |= self._writes(step)
        return False

    def _writes(self, first: tree.Step) -> set[str]:
        """The attributes that a step may set, and `zone` if it may move a card."""
        found, called, waiting = set[str](), set[str](), [first]
        while waiting:
            match step := waiting.pop():
                case tree.Plain(instruction=["set", name, *_]):
                    found.add(f"attribute {name}")
                case tree.Plain(instruction=["put" | "create", *_]):
                    found.add("zone")
                case tree.Call() if (verb := step.use.word.name) not in called:
                    called.add(verb)
                    waiting += self._gathered.procedures[verb].body.steps
            waiting += (each for steps in inner_steps(step) for each in steps)
        return found


def _with_needed_choice(option: tree.Option, gathered: Gathered) -> tree.Block:
    """The cost, and then the `choose` with a `where` that is all that the option does.

    Only cards in the chooser's view count, or the offer would give a secret away.
    """
    match [_unworded(step) for step in option.body.steps]:
        case [tree.Choose(several=tree.Several(where=tree.Expr()), optional=False) as step]:
            if not step.otherwise.steps and _is_in_view(step, gathered):
                return replace(option.cost, steps=(*option.cost.steps, replace(step, body=None)))
    return option.cost


def _is_in_view(step: tree.Choose, gathered: Gathered) -> bool:
    match step.source.code:
        case ["zone", str(name), owner] if step.asking:
            seen_by = gathered.catalogue.zones[name].entry.get("seen_by")
            is_own = owner == step.asking.by.code and not step.variable.secret
            return seen_by == "all" or (seen_by == "owner" and is_own)
    return False


def _payable(steps: Sequence[tree.Step], unset: set[int]) -> Iterator[Code]:
    """`unset` gathers the cost's own variables, which have no value while it is only on offer."""
    for step in map(_unworded, steps):
        test: Code = True
        if isinstance(step, tree.Call):
            test = step.possible
        elif isinstance(step, tree.If):
            then, otherwise = (
                all_of(_payable(b.steps, unset)) for b in (step.then, step.otherwise)
            )
            test = ["if", truth(step.condition), then, otherwise]
        elif isinstance(step, tree.Choose):
            unset.add(step.variable.slot)
            test = True if step.optional or step.otherwise.steps else _has_enough(step)
        elif isinstance(step, tree.Plain) and "as" in step.values:
            unset |= slots_in(step.values["as"].code)
        elif isinstance(step, tree.Plain) and step.variable:
            unset.add(step.variable.slot)
        if unset.isdisjoint(slots_in(test)):
            yield test


def _has_enough(step: tree.Choose) -> Code:
    if step.several is None:
        return truth(step.source)
    least = step.several.least
    return [">=", ["len", step.source.code], least.code] if least else True


def _unworded(step: tree.Step) -> tree.Step:
    return step.step if isinstance(step, tree.Reworded) else step
