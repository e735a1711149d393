"""Looks at the steps to come, to tell whether a value must be noted before they change it."""

from collections.abc import Sequence

from toolchain.rules import tree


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
    return not _reads(later, variable)


def _reads(part: object, variable: tree.Variable) -> bool:
    """Whether a step, or any part of one, names the variable."""
    match part:
        case tree.Expr(variable=tree.Variable() as own):
            named = own.kept_from or own
            return named is variable or (named.role == "let" and _reads(named.source, variable))
        case tree.Expr():
            return _reads((part.parts, part.use), variable)
        case tree.Use():
            return _reads(tuple(part.arguments.values()), variable)
        case tuple() | list():
            return any(_reads(each, variable) for each in part)
        case tree.Located() | tree.Block() | tree.Option() | tree.Rule() | tree.Adjustment():
            return _reads(tuple(vars(part).values()), variable)
    return False


def passes(step: tree.Step, variable: tree.Variable) -> bool:
    arguments = step.use.arguments.values() if isinstance(step, tree.Call) else ()
    return any(each.variable is variable for each in arguments)
