"""Instructions that ask a player, or chance."""

from collections.abc import Callable
from typing import Any

from toolchain.engine.chance import below
from toolchain.engine.linker import Builder, Parts, Position
from toolchain.engine.memory import ROLLS, Code, Frame, Memory, Operation, Table
from toolchain.engine.questions import (
    ActionQuestion,
    BranchQuestion,
    ValueQuestion,
    distinct_cards,
    key_text,
)

Expand = Callable[[Memory, Frame, list[Frame]], None]


def _choose(at: Position, spec: Table) -> Operation:
    parts, slot, optional = at.parts, spec["slot"], spec["optional"]
    who, values = parts.expressions.link(spec["by"]), parts.expressions.link(spec["from"])
    question = ValueQuestion(parts.naming, parts.expressions, spec["prompt"])
    question.slot, question.type_name = slot, spec["type"]
    question.chosen, question.skipped = at.following, at.jump_to(spec["else"])
    likeness = parts.likeness if spec["type"] == "card" else None

    def choose(m: Memory, f: Frame) -> Any:
        options = values(m, f)
        if not options:
            f[slot] = 0
            return question.skipped
        options = distinct_cards(m, options, likeness) if likeness else (*dict.fromkeys(options),)
        return question.ask(m, f, who(m, f), (*options, None) if optional else options)

    question.operation = choose
    return choose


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


def matches(key: str, wanted: str) -> bool:
    """Whether `wanted` is the key, but for cards' variants that it leaves out."""
    words, wanted_words = key.split(), wanted.split()
    return len(words) == len(wanted_words) and all(
        f"{word}.".startswith(f"{start}.") for word, start in zip(words, wanted_words, strict=True)
    )


def _either(at: Position, spec: Table) -> Operation:
    expressions = at.parts.expressions
    who, nothing = expressions.link(spec["by"]), at.jump_to(spec["else"])
    question = BranchQuestion(at.parts.naming, expressions, spec["prompt"])
    branches = [
        (expressions.link(branch["if"]), (branch, at.jump_to(branch["at"])))
        for branch in spec["options"]
    ]

    def either(m: Memory, f: Frame) -> Any:
        options = [option for test, option in branches if test(m, f)]
        return question.ask(m, f, who(m, f), options) if options else nothing

    question.operation = either
    return either


def _offer(at: Position, menu: str, player: Code, prompt: Table) -> Operation:
    following, base = at.following, at.parts.layout.hooks.get(f"action {menu}")
    if base is None:
        return following
    who = at.parts.expressions.link(player)
    question = ActionQuestion(at.parts.naming, at.parts.expressions, prompt)
    question.following = following

    def offer(m: Memory, f: Frame) -> Any:
        chooser = who(m, f)
        options: list[Frame] = []
        for rule, tail in m[base + chooser]:
            frame = [chooser, *tail]
            if rule.test is None or rule.test(m, frame):
                if rule.expand is None:
                    options.append(frame)
                else:
                    rule.expand(m, frame, options)
        return question.ask(m, f, chooser, options) if options else following

    question.operation = offer
    return offer


def link_expansion(parts: Parts, parameters: list[Table]) -> Expand | None:
    """Adds a frame to the options for each legal set of an action's `with` values."""
    if not parameters:
        return None
    spec, inner = parameters[0], link_expansion(parts, parameters[1:])
    slot, values = spec["slot"], parts.expressions.link(spec["from"])
    condition = parts.expressions.simplified(spec["if"])
    test = None if condition is True else parts.expressions.closure(condition)
    likeness = parts.likeness

    def expand(m: Memory, f: Frame, options: list[Frame]) -> None:
        for f[slot] in values(m, f):
            if test is None or test(m, f):
                if inner is None:
                    options.append(f[:])
                else:
                    inner(m, f, options)

    def expand_cards(m: Memory, f: Frame, options: list[Frame]) -> None:
        offered = set()
        for card in sorted(values(m, f)):
            f[slot] = card
            if (test is None or test(m, f)) and (look := likeness(m, card)) not in offered:
                offered.add(look)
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
