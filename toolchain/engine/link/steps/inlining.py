"""Writes a small verb that asks nothing into its caller."""

import ast
from collections import defaultdict
from collections.abc import Callable, Sequence

from toolchain.engine.link.extras import Extra
from toolchain.engine.link.flow import Flow, Step
from toolchain.engine.link.procedures import Parts, Position
from toolchain.engine.link.steps.variables import is_set, read_unset
from toolchain.engine.link.syntax import Block, statements
from toolchain.engine.link.values.properties import has_loop, is_harmless, size
from toolchain.engine.link.values.scope import Scope
from toolchain.engine.run.code import Procedure

Translate = Callable[[Position, object], Step]
_INLINED_STEPS = ("let", "set", "put", "shuffle", "tell", "unless", "jump", "call", "end", "return")
_LARGEST_INLINED = 60
_SIZE_OF_MOVE = 30


def inlined(
    at: Position, callee: Procedure, arguments: Sequence[ast.expr], translate: Translate
) -> Block | None:
    """None if the verb stays a call. With a log or watchers, its copies would be too long."""
    parts, names = at.parts, at.scope.names
    is_lean = Extra.LOG not in parts.extras and Extra.WATCHING not in parts.extras
    if not is_lean or _cost_of_copy(parts, callee) > _LARGEST_INLINED:
        return None
    own: dict[int, ast.expr] = defaultdict(names.local)
    before: Block = []
    for slot, value in enumerate(arguments):
        if isinstance(value, ast.Name | ast.Constant) and not is_set(callee, slot):
            own[slot] = value
        else:
            before += statements("X = VALUE", X=own[slot], VALUE=value)
    for slot in read_unset(callee).difference(range(len(arguments))):
        before += statements("X = 0", X=own[slot])
    scope = Scope(parts.expressions, names, own.__getitem__)
    code = enumerate(callee.spec["code"])
    body = Flow([translate(Position(parts, scope, callee, i), each) for i, each in code]).inlined()
    return None if body is None else before + body


def _cost_of_copy(parts: Parts, verb: Procedure) -> int:
    """The size of a plain verb. One that could fault is never copied: the chain must name it."""
    if verb.name not in parts.sizes:
        total = _LARGEST_INLINED + 1 if parts.calls.survey(verb.name).has_loop else 0
        for step in verb.spec["code"]:
            if total > _LARGEST_INLINED or step[0] not in _INLINED_STEPS:
                total = _LARGEST_INLINED + 1
                break
            if step[0] == "call":
                total += _cost_of_copy(parts, parts.procedures[str(step[1])])
            operands = [] if step[0] == "tell" else [x for x in step if isinstance(x, list)]
            for operand in map(parts.expressions.folded, operands):
                can_fault = has_loop(operand) or not is_harmless(operand)
                total += _LARGEST_INLINED + 1 if can_fault else size(operand)
            total += _SIZE_OF_MOVE if step[0] == "put" else 1
        parts.sizes[verb.name] = total
    return parts.sizes[verb.name]
