"""Says why a choice is not on offer."""

from collections.abc import Sequence

from toolchain.engine.asking import matches
from toolchain.engine.events import Used, decode
from toolchain.engine.linked import Rule
from toolchain.engine.memory import PENDING, TRACE, Frame, Memory
from toolchain.engine.program import Program
from toolchain.engine.questions import ActionQuestion, key_text

_LISTED = 20


def why_not(program: Program, memory: Memory, wanted: str, keys: Sequence[str]) -> str:
    player, question, options = memory[PENDING]
    reason = "it is not one of the choices now"
    if isinstance(question, ActionQuestion):
        name, *values = wanted.split() or [""]
        for rule, tail in memory[options[0][-2].rule.hook + player]:
            if rule.spec["key"] == name and len(values) == len(rule.spec["with"]):
                reason = _why_not_action(program, memory[:], rule, [player, *tail], values)
    listed = ", ".join(keys[:_LISTED]) + (", …" if len(keys) > _LISTED else "")
    return f'"{wanted}" is refused: {reason}. The choices are: {listed}'


def _why_not_action(
    program: Program, memory: Memory, rule: Rule, frame: Frame, values: Sequence[str]
) -> str:
    link = program.expressions.link
    tests = [rule.spec["if"]]
    for parameter, wanted in zip(rule.spec["with"], values, strict=True):
        for value in link(parameter["from"])(memory, frame):
            if matches(key_text(program.naming, parameter["type"], value), wanted):
                frame[parameter["slot"]] = value
                break
        else:
            return f'"{wanted}" cannot be its {parameter["name"]}'
        tests.append(parameter["if"])
    memory[TRACE] = []
    link(["and", *tests])(memory, frame)
    for record in memory[TRACE][-1:]:
        used = decode(program, record)
        bans = isinstance(used, Used) and used.name in program.rules
        if isinstance(used, Used) and bans and program.rules[used.name].adjust is None:
            # Not named: the card that forbids it may be face down.
            return "a rule in force forbids it"
    file, line = rule.spec["source"]
    return f"its cost or condition is not met ({file}:{line})"
