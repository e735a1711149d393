"""Works out when an action, a `may` or an `either` option is on offer."""

from collections.abc import Iterator, Sequence

from toolchain.engine.schema import (
    Code,
)
from toolchain.rules import tree
from toolchain.rules.expressions.values import all_of, slots_in, truth


def option_test(option: tree.Option) -> list[Code]:
    """Its condition holds, and its cost and first verb can be done."""
    tests = [truth(option.condition)] if option.condition else []
    tests += _payable(option.cost.steps, set())
    first = _unworded(option.body.steps[0]) if option.body.steps else None
    return [*tests, first.possible] if isinstance(first, tree.Call) else tests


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
            test = True if step.optional or step.otherwise.steps else truth(step.source)
        elif isinstance(step, tree.Plain) and step.variable:
            unset.add(step.variable.slot)
        if unset.isdisjoint(slots_in(test)):
            yield test


def _unworded(step: tree.Step) -> tree.Step:
    return step.step if isinstance(step, tree.Reworded) else step
