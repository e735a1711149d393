"""Translates one instruction. Those that steer the procedure, or set rules off, are here."""

import ast

from toolchain.engine.link.flow import Jump, Step, Straight, Unless
from toolchain.engine.link.procedures import Position
from toolchain.engine.link.steps import calling, changes, choices, loops
from toolchain.engine.link.syntax import expression, statements
from toolchain.engine.run import hooks, machine


def step(at: Position, instruction: object) -> Step:
    scope = at.scope
    match instruction:
        case ["jump", int(target)] if target <= at.index:
            return loops.back(at, target)
        case ["jump", int(target)]:
            return Straight([]) if target == at.index + 1 else Jump(target, [])
        case ["let", _, _] if loops.source_of(at, at.index + 1) is not None:
            return Straight([])
        case ["unless", test, int(target)]:
            return Unless(scope.test(test), target)
        case ["next", int(remaining), int(item), int(target)]:
            return loops.each(at, remaining, item, target)
        case ["return"]:
            return Straight(statements("return"))
        case ["call", str(name), *arguments]:
            return calling.call(at, at.parts.procedures[name], arguments, step)
        case ["resolve", str(part), str(type_name), entity, player]:
            if not any(effects := at.parts.calls.effects(part, type_name)):
                return Straight([])
            operands = scope.names.of(effects), scope.value(entity), scope.value(player)
            return at.interruptible(scope.call(hooks.resolve, *operands))
        case ["recall", str(hook), int(queue)]:
            rules = scope.rules_on(hook, _event(at, hook))
            return Straight(statements("QUEUE = RULES", QUEUE=scope.variable(queue), RULES=rules))
        case ["select", str(hook), int(slot)]:
            event = _event(at, hook)
            given = expression("bound"), expression("(*EVENT,)", EVENT=event)
            noted = scope.call(hooks.selected, *given)
            code, bound = "X = (bound := RULES) and NOTED", scope.rules_on(hook, event)
            return Straight(statements(code, X=scope.variable(slot), RULES=bound, NOTED=noted))
        case ["run", *codes]:
            procedures = scope.names.of(at.parts.procedures)
            return at.interruptible(
                scope.call(hooks.run_steps, procedures, *map(scope.value, codes))
            )
        case ["fire", str(hook), int(queue)]:
            return _fire(at, hook, queue)
        case ["cancel"]:
            return Straight(statements("verb = m[STACK][-2]; verb[-1] = verb[-2].exit"))
        case ["change", int(slot), value]:
            code = "OWN = m[STACK][-2][SLOT] = VALUE"
            own = scope.variable(slot)
            return Straight(statements(code, OWN=own, SLOT=slot, VALUE=scope.value(value)))
        case ["end", str(ending), winners]:
            end = scope.call(at.parts.effects.end, scope.names.of(ending), scope.value(winners))
            return Straight(statements("return END", END=end))
    return choices.step(at, instruction) or Straight(changes.step(at, instruction))


def _event(at: Position, hook: str) -> list[ast.expr]:
    count = at.parts.layout.table["hooks"][hook]["arguments"]
    return [at.scope.variable(slot) for slot in range(count)]


def _fire(at: Position, hook: str, queue: int) -> Straight:
    layout, scope = at.parts.layout, at.scope
    spec = layout.table["hooks"][hook]
    noted = [step[2] for step in at.procedure.spec["code"] if step[:2] == ["select", hook]]
    firing = hooks.Firing(
        hook=layout.hooks[hook],
        subject=layout.subjects[hook],
        arguments=spec["arguments"],
        queue=queue,
        active=layout.attributes["game.active"].slot(1),
        mark=machine.HALTED - 1 - at.index,
        following=at.following,
        selected=next((slot for slot in noted if isinstance(slot, int)), None),
    )
    at.procedure.firings[firing.mark] = firing.go_on
    recalls = ["recall", hook, queue] in at.procedure.spec["code"]
    body = statements(
        "if ((bound := RULES) or RECALLED) and (signal := BEGIN(m, f, bound)): return signal",
        RULES=scope.rules_on(hook, _event(at, hook)),
        RECALLED=scope.variable(queue) if recalls else False,
        BEGIN=scope.names.of(firing.begin_recalling if recalls else firing.begin),
    )
    return Straight(body, (at.following,))
