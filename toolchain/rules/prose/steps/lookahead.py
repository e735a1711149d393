"""Looks at the steps to come, since they bear on how an earlier one is worded."""

from collections.abc import Sequence

from toolchain.rules import tree
from toolchain.rules.types import NUMBER, PLAYER


def spoken(steps: Sequence[tree.Step]) -> list[tree.Step]:
    return [step for step in steps if not (isinstance(step, tree.Plain) and step.silent)]


def is_one_act(step: tree.Step) -> bool:
    """Whether nothing in the step can change a value before another part of it reads it."""
    if isinstance(step, tree.If):
        blocks = (spoken(step.then.steps), spoken(step.otherwise.steps))
        return all(len(steps) < 2 and all(map(is_one_act, steps)) for steps in blocks)
    return isinstance(step, tree.Call)


def is_read_first(steps: Sequence[tree.Step], variable: tree.Variable) -> bool:
    """Whether the variable is read only by the first step's condition, if at all."""
    first, *rest = steps
    later = (
        (*first.then.steps, *first.otherwise.steps, *rest) if isinstance(first, tree.If) else steps
    )
    return not reads(later, variable)


def reads(part: object, variable: tree.Variable) -> bool:
    """Whether a step, or any part of one, names the variable."""
    match part:
        case tree.Expr(variable=tree.Variable() as own):
            named = own.kept_from or own
            return named is variable or (named.role == "let" and reads(named.source, variable))
        case tree.Expr():
            return reads((part.parts, part.use, part.steps and part.steps.body), variable)
        case tree.Plain():
            return reads(tuple(part.values.values()), variable)
        case tree.Use():
            return reads(tuple(part.arguments.values()), variable)
        case tuple() | list():
            return any(reads(each, variable) for each in part)
        case tree.Located() | tree.Block() | tree.Option() | tree.Rule() | tree.Adjustment():
            return reads(tuple(vars(part).values()), variable)
    return False


def passes(step: tree.Step, variable: tree.Variable) -> bool:
    arguments = step.use.arguments.values() if isinstance(step, tree.Call) else ()
    return any(each.variable is variable for each in arguments)


def is_optional(step: tree.Step) -> bool:
    """Whether the step, or one under its conditions, prints a "may"."""
    if isinstance(step, tree.If):
        return any(map(is_optional, (*step.then.steps, *step.otherwise.steps)))
    return isinstance(step, tree.May) or (isinstance(step, tree.Choose) and step.optional)


def is_result(steps: Sequence[tree.Step]) -> bool:
    """Whether they are one `if`, without an `else`, on how the step before came out."""
    match steps:
        case [tree.If(condition=tree.Expr(use=tree.Use() as use)) as step]:
            return "says_result" in use.word.words and not spoken(step.otherwise.steps)
    return False


def can_be_empty(source: tree.Expr) -> bool:
    """Whether a reader would ask what happens if there is nothing to choose."""
    if source.use and source.use.word.sort == "selector" and source.type.item == PLAYER:
        return str(source.use.word.entry.get("where", "it != you")) != "it != you"
    return source.shape not in ("every", "list") and source.type.item != NUMBER
