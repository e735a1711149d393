"""Says why a choice is not on offer, as far as the chooser may know."""

from collections.abc import Sequence

from toolchain.engine.choice.questions import ActionQuestion, matches
from toolchain.engine.link.program import Program
from toolchain.engine.run.code import Rule
from toolchain.engine.run.memory import PENDING, TRACE, Frame, Memory
from toolchain.engine.schema import Code
from toolchain.messages import Message

_LISTED = 20
_BANNED = Message("a rule in force forbids it")


def why_not(program: Program, memory: Memory, wanted: str, keys: Sequence[str]) -> str:
    player, question, _ = memory[PENDING]
    reason: str = Message("it is not one of the choices now")
    if isinstance(question, ActionQuestion):
        name, *values = wanted.split() or [""]
        for binding in memory[question.hook + player]:
            rule, tail = binding
            named = rule.spec["key"] == name and len(values) == len(rule.spec["with"])
            if named and program.visibility.knows_of(memory, player, binding):
                reason = _Inquiry(program, memory, [player, *tail]).reason(rule, values)
    listed = ", ".join(keys[:_LISTED]) + (", …" if len(keys) > _LISTED else "")
    return Message(
        '"{choice}" is refused: {reason}. The choices are: {choices}',
        choice=wanted,
        reason=reason,
        choices=listed,
    )


class _Inquiry:
    """Tries one action's tests in turn. Trying names must not be a way to learn a secret."""

    def __init__(self, program: Program, memory: Memory, frame: Frame) -> None:
        self._program, self._memory, self._frame = program, memory[:], frame
        self._player: int = frame[0]

    def reason(self, rule: Rule, values: Sequence[str]) -> str:
        file, line = rule.spec["source"]
        unmet = Message("its cost or condition is not met ({file}:{line})", file=file, line=line)
        if reason := self._failure(rule.spec["if"], unmet):
            return reason
        for parameter, wanted in zip(rule.spec["with"], values, strict=True):
            unfit = Message('"{value}" cannot be its {name}', value=wanted, name=parameter["name"])
            value = self._find(parameter["from"], parameter["type"], wanted)
            if value is None:
                return unfit
            self._frame[parameter["slot"]] = value
            # That a value got this far can be a secret, unless it is a card in plain sight.
            is_card = parameter["type"] == "card"
            if reason := self._failure(parameter["if"], unmet if is_card else unfit):
                return reason
        return unmet

    def _find(self, source: Code, type_name: str, wanted: str) -> int | None:
        program, memory = self._program, self._memory
        values = program.expressions.evaluate(source, memory, self._frame)
        for value in values if isinstance(values, tuple) else ():
            cards = program.naming.cards_among(type_name, value)
            in_sight = all(program.visibility.sees_card(memory, self._player, c) for c in cards)
            if in_sight and matches(program.naming.key_text(type_name, value), wanted):
                return int(value)
        return None

    def _failure(self, test: Code, otherwise: str) -> str:
        """Empty if the test passes."""
        trace = self._memory[TRACE] = []
        if self._program.expressions.evaluate(test, self._memory, self._frame):
            return ""
        return _BANNED if trace and self._is_known_ban(*trace[-1][1:]) else otherwise

    def _is_known_ban(self, name: str, owner: int) -> bool:
        program, memory = self._program, self._memory
        ban = program.rules.get(name)
        if ban is None or "adjust" in ban.spec:
            return False
        return any(
            rule is ban
            and tail[1] == owner
            and program.visibility.knows_of(memory, self._player, (rule, tail))
            for rule, tail in memory[ban.hook + (owner if ban.personal else 0)]
        )
