"""Instructions that ask a player, or chance."""

from collections.abc import Callable, Sequence
from typing import Any

from toolchain.engine.choice.questions import (
    ActionQuestion,
    BranchQuestion,
    Question,
    ValueQuestion,
    key_text,
    matches,
)
from toolchain.engine.choice.traits import Unfinished
from toolchain.engine.link.procedures import Builder, Parts, Position
from toolchain.engine.run.chance import below
from toolchain.engine.run.memory import ROLLS, Code, Evaluate, Frame, Memory, Operation, Table

Expand = Callable[[Memory, Frame, list[Frame]], None]


def _asks(at: Position, question: Question, who: Evaluate) -> Operation:
    find, ask, following = question.options, question.ask, at.following

    def operation(m: Memory, f: Frame) -> Any:
        # How far the procedure has come decides which of its variables still matter.
        f[-1], chooser = following, who(m, f)
        options = find(m, f, chooser)
        return ask(m, f, chooser, options) if options else question.take(m, f, None)

    return operation


def _choose(at: Position, spec: Table) -> Operation:
    parts, optional, of_cards = at.parts, spec["optional"], spec["type"] == "card"
    values, distinct = parts.expressions.link(spec["from"]), parts.likeness.distinct

    def find(m: Memory, f: Frame, chooser: int) -> Sequence[Any]:
        options = values(m, f)
        if len(options) > 1:
            options = distinct(m, chooser, options) if of_cards else (*dict.fromkeys(options),)
        return (*options, None) if optional and options else options

    question = ValueQuestion(
        parts.naming,
        parts.expressions,
        spec["prompt"],
        find,
        skipped=at.jump_to(spec["else"]),
        chosen=at.following,
        slot=spec["slot"],
        type_name=spec["type"],
    )
    return _asks(at, question, parts.expressions.link(spec["by"]))


def _pick(at: Position, spec: Table) -> Operation:
    following, skipped, naming = at.following, at.jump_to(spec["else"]), at.parts.naming
    slot, values = spec["slot"], at.parts.expressions.link(spec["from"])

    def pick(m: Memory, f: Frame) -> Operation:
        options = values(m, f)
        f[slot] = options[below(m, len(options))] if options else 0
        if m[ROLLS]:
            for option in options:
                if matches(key_text(naming, spec["type"], option), m[ROLLS][0]):
                    f[slot], m[ROLLS] = option, m[ROLLS][1:]
                    break
        return following if options else skipped

    return pick


def _either(at: Position, spec: Table) -> Operation:
    naming, expressions = at.parts.naming, at.parts.expressions
    branches = [
        (expressions.link(branch["if"]), (branch, at.jump_to(branch["at"])))
        for branch in spec["options"]
    ]

    def find(m: Memory, f: Frame, chooser: int) -> Sequence[Any]:
        return [option for test, option in branches if test(m, f)]

    question = BranchQuestion(naming, expressions, spec["prompt"], find, at.jump_to(spec["else"]))
    return _asks(at, question, expressions.link(spec["by"]))


def _offer(at: Position, menu: str, player: Code, prompt: Table) -> Operation:
    parts, hook = at.parts, at.parts.layout.hooks.get(f"action {menu}")
    if hook is None:
        return at.following
    faces, alike = parts.likeness.faces, parts.likeness.alike

    def is_repeat(m: Memory, frame: Frame, options: list[Frame]) -> bool:
        """Whether another copy of the action's card is on offer already."""
        chooser, card, *rest = frame[: frame[-2].spec["arguments"]]
        return any(
            other[-2] is frame[-2]
            and other[2 : 2 + len(rest)] == rest
            and faces[other[1]] == faces[card]
            and alike(m, chooser, card, other[1])
            for other in options
        )

    def find(m: Memory, f: Frame, chooser: int) -> Sequence[Any]:
        options: list[Frame] = []
        for rule, tail in m[hook + chooser]:
            frame = [chooser, *tail]
            if rule.test is None or rule.test(m, frame):
                if rule.of_card and is_repeat(m, frame, options):
                    continue
                if rule.expand is None:
                    options.append(frame)
                else:
                    rule.expand(m, frame, options)
        return options

    question = ActionQuestion(parts.naming, parts.expressions, prompt, find, at.following, hook)
    return _asks(at, question, parts.expressions.link(player))


def link_expansion(parts: Parts, parameters: list[Table]) -> Expand | None:
    """Adds a frame to the options for each legal set of an action's `with` values."""
    if not parameters:
        return None
    spec, inner = parameters[0], link_expansion(parts, parameters[1:])
    slot, values = spec["slot"], parts.expressions.link(spec["from"])
    condition = parts.expressions.simplified(spec["if"])
    test = None if condition is True else parts.expressions.closure(condition)
    faces, alike = parts.likeness.faces, parts.likeness.alike

    def expand(m: Memory, f: Frame, options: list[Frame]) -> None:
        for f[slot] in values(m, f):
            if test is None or test(m, f):
                if inner is None:
                    options.append(f[:])
                else:
                    inner(m, f, options)

    def is_repeat(m: Memory, f: Frame, twins: list[int]) -> bool:
        action = Unfinished(f, slot) if (watched := f[-2].watched) and watched[0] < slot else None
        for twin in twins:  # noqa: SIM110, as a generator costs more than the comparison.
            if alike(m, f[0], f[slot], twin, action):
                return True
        return False

    def expand_cards(m: Memory, f: Frame, options: list[Frame]) -> None:
        twins: list[int] = []
        for card in sorted(values(m, f)):
            f[slot] = card
            if twins and faces[twins[0]] != faces[card]:
                twins = []
            if twins and is_repeat(m, f, twins):
                continue
            if test is None or test(m, f):
                twins.append(card)
                if inner is None:
                    options.append(f[:])
                else:
                    inner(m, f, options)

    return expand_cards if spec["type"] == "card" else expand


BUILDERS: dict[str, Builder] = {
    "choose": _choose,
    "pick": _pick,
    "either": _either,
    "offer": _offer,
}
