"""Translates the instructions that make loops, and decides where their turns are counted."""

from toolchain.engine.link import meters
from toolchain.engine.link.calls import jumps_back
from toolchain.engine.link.card_sources import jumps_of
from toolchain.engine.link.flow import ITEMS, Jump, Next
from toolchain.engine.link.procedures import Position


def source_of(at: Position, top: int) -> object | None:
    """The list of the `next` at `top`, if the step before sets it and is the only way in."""
    code = at.procedure.spec["code"]
    match code[top - 1 : top + 1] if top else None:
        case [["let", slot, source], ["next", remaining, _, int(end)]] if slot == remaining:
            ways_in = [index for index, step in enumerate(code) if top in jumps_of(step)]
            return source if ways_in == [end - 1] and code[end - 1][0] == "jump" else None
    return None


def each(at: Position, remaining: int, item: int, end: int) -> Next:
    scope, source = at.scope, source_of(at, at.index)
    variables = scope.variable(remaining), scope.variable(item)
    if source is None:
        return Next(*variables, end, None, [])
    items = scope.expressions.folded(source)
    count = meters.count_turns(scope.names, ITEMS) if _runs_through(at, at.index, end - 1) else []
    if count and _is_innermost(at, at.index, end - 1):
        is_short = scope.expressions.known.longest(items) <= meters.FEW
        count = [] if is_short else meters.unless_few(ITEMS, count)
    return Next(*variables, end, scope.translated(items), count)


def back(at: Position, top: int) -> Jump:
    is_counted = _question_of(at, top, at.index) is not None or (
        source_of(at, top) is not None and _runs_through(at, top, at.index)
    )
    return Jump(top, [] if is_counted else meters.count_step(at.scope.names))


def counts_turn(at: Position) -> bool:
    """Whether this question counts the turn of its loop, when it does not wait for a player."""
    loops = jumps_back(at.procedure.spec["code"]).items()
    return any(_question_of(at, top, last) == at.index for last, top in loops)


def _question_of(at: Position, top: int, last: int) -> int | None:
    """The question that each turn of a `while` loop comes to, if there is one."""
    code, skipped_to = at.procedure.spec["code"], 0
    for index in range(top, last) if code[top][0] != "next" else ():
        step = code[index]
        is_menu = step[0] == "offer" and f"action {step[1]}" in at.parts.layout.hooks
        if index >= skipped_to and (is_menu or step[0] in ("choose", "either")):
            return index
        skipped_to = max([skipped_to, *(target for target in jumps_of(step) if target <= last)])
    return None


def _runs_through(at: Position, top: int, last: int) -> bool:
    """No `stop` leaves the loop early, so all its turns can be counted at once."""
    body = at.procedure.spec["code"][top + 1 : last]
    return all(target <= last for step in body for target in jumps_of(step))


def _is_innermost(at: Position, top: int, last: int) -> bool:
    code = at.procedure.spec["code"]
    callees = (str(step[1]) for step in code[top:last] if step[0] == "call")
    return not any(top < inner < last for inner in jumps_back(code)) and not any(
        at.parts.calls.survey(name).has_loop for name in callees
    )
