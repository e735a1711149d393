"""Makes a procedure's functions."""

import ast
from collections import defaultdict

from toolchain.engine.link.extras import Extra
from toolchain.engine.link.flow import Flow, Straight
from toolchain.engine.link.meters import count_step
from toolchain.engine.link.procedures import Parts, Position, resume_slot
from toolchain.engine.link.steps.instructions import step
from toolchain.engine.link.steps.ladder import Ladder
from toolchain.engine.link.steps.variables import read_unset, worth_keeping
from toolchain.engine.link.syntax import (
    Block,
    Generated,
    Names,
    definition,
    function,
    number,
    statements,
)
from toolchain.engine.link.values.scope import FRAME, Scope, frame_variable
from toolchain.engine.link.watching import on_entry, watched
from toolchain.engine.run import machine
from toolchain.engine.run.code import Procedure, Run
from toolchain.engine.run.memory import Frame, Memory


def framed_function(parts: Parts, procedure: Procedure) -> Generated:
    """A function of the memory and a frame, which goes on from where the frame has come to."""

    def define(names: Names) -> Block:
        kept = {slot: names.local() for slot in worth_keeping(parts, procedure)}

        def variable(slot: int) -> ast.expr:
            if not 0 <= slot < procedure.spec["variables"]:
                raise IndexError(f"{procedure.name} has no variable {slot}")
            return kept.get(slot) or frame_variable(slot)

        scope = Scope(parts.expressions, names, variable)
        body = _body(parts, procedure, scope, resume_slot(procedure))
        for slot, local in kept.items():
            body = statements("X = VALUE", X=local, VALUE=frame_variable(slot)) + body
        return definition([FRAME], body)

    return parts.extras.noted(function(define))


def plain_function(parts: Parts, procedure: Procedure, from_frame: bool = False) -> Generated:
    """A function whose variables are Python's. It takes the memory and the procedure's arguments.

    With `from_frame` it takes a new frame for those, which it only reads.
    """

    def define(names: Names) -> Block:
        own: dict[int, ast.expr] = defaultdict(names.local)
        given = range(0 if from_frame else procedure.spec["arguments"])
        arguments = [own[slot] for slot in given]
        scope = Scope(parts.expressions, names, own.__getitem__)
        body = _body(parts, procedure, scope, number(0))
        unset = read_unset(procedure)
        for slot, variable in own.items():
            if slot in unset and slot not in given:
                value = frame_variable(slot) if from_frame else 0
                body = statements("X = VALUE", X=variable, VALUE=value) + body
        return definition([FRAME] if from_frame else arguments, body)

    return parts.extras.noted(function(define, owner=procedure))


def beginner(parts: Parts, procedure: Procedure) -> Run:
    """Makes `procedure.begin`, which finds the quickest way to begin when it is first called."""

    def first_call(memory: Memory, frame: Frame) -> machine.Signal:
        if parts.calls.begins_plainly(procedure.name):
            procedure.begin = plain_function(parts, procedure, from_frame=True)
        else:
            procedure.begin = machine.push if procedure.is_action else machine.enter
        return procedure.begin(memory, frame)

    return first_call


def _body(parts: Parts, procedure: Procedure, scope: Scope, resume: ast.expr) -> Block:
    code = procedure.spec["code"]
    if code[-1] != ["return"]:
        raise ValueError(f"{procedure.name} does not return")
    places = [Position(parts, scope, procedure, index) for index in range(len(code))]
    checked = guard.length if (guard := parts.calls.guard(procedure.name)) else 0
    steps = [step(at, code[at.index]) if at.index >= checked else Straight([]) for at in places]
    first = count_step(scope.names) if parts.calls.survey(procedure.name).counts else []
    if Extra.WATCHING in parts.extras:
        steps, first = [*map(watched, places, code, steps)], on_entry(places[0]) + first
    flow = Flow(steps)
    if (cut := flow.parts()) and first:
        cut[0].steps.insert(0, (0, Straight(first)))
    ladder = Ladder(cut, flow.loop_ends, procedure.exit)
    return ladder.straight() if flow.has_one_entry else ladder.body(resume)
