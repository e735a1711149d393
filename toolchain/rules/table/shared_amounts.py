"""Finds the amounts that are the same for every item of a card's `each`."""

from collections.abc import Iterator, Sequence

from toolchain.rules import tree
from toolchain.rules.expressions.values import free_slots, slots_in
from toolchain.rules.table.copies import inner_steps
from toolchain.rules.types import NUMBER


def shared_amounts(loop: tree.Each) -> list[list[tree.Expr]]:
    """The places of each X in "each player gains X, where X is your gold".

    The text gives X one value, so it is read once, when it is first needed.
    """
    steps, item = list(_within(loop.body.steps)), loop.variable.slot
    varying = {item, *(slot for step in steps for slot in _slots_set(step))}
    found: dict[str, list[tree.Expr]] = {}
    for step in () if loop.times else steps:
        values = step.use.arguments.values() if isinstance(step, tree.Call) else ()
        if any(item in slots_in(value.code) for value in values):
            for value in values:
                is_read = value.type == NUMBER and value.shape not in ("constant", "variable")
                if is_read and varying.isdisjoint(free_slots(value.code)):
                    found.setdefault(repr(value.code), []).append(value)
    return list(found.values())


def _within(steps: Sequence[tree.Step]) -> Iterator[tree.Step]:
    for step in steps:
        yield step
        for inner in inner_steps(step):
            yield from _within(inner)


def _slots_set(step: tree.Step) -> list[int]:
    match step:
        case tree.Each() | tree.Choose() | tree.Change():
            return [step.variable.slot]
        case tree.Plain(instruction=["let" | "create", int(slot), *_]):
            return [slot]
    return []
