"""Applies the rules in force: bans, modifiers, and those that fire before or after a verb."""

from collections.abc import Mapping, Sequence

from toolchain.engine.errors import RuleFault
from toolchain.engine.run.code import Binding, Event, Procedure, Rule, Tail
from toolchain.engine.run.machine import MAX_DEPTH, RESUME, Signal, enter
from toolchain.engine.run.memory import PLAYERS, STACK, SWITCHED_OFF, TRACE, Frame, Memory, Value
from toolchain.messages import Message
from toolchain.records import record


def is_allowed(memory: Memory, bans: Sequence[Binding], event: Event) -> bool:
    for rule, tail in bans:
        if rule.test(memory, event, tail):
            if memory[TRACE] is not None:
                memory[TRACE].append(("used", rule.name, tail[1]))
            return False
    return True


def modified(memory: Memory, modifiers: Sequence[Binding], event: Event, value: Value) -> Value:
    for rule, tail in modifiers:
        if rule.test(memory, event, tail):
            value = rule.adjust(memory, event, tail, value)
            if memory[TRACE] is not None:
                memory[TRACE].append(("used", rule.name, tail[1]))
    return value


def resolve(memory: Memory, effects: Sequence[Procedure | None], entity: int, you: int) -> Signal:
    """Runs an entity's effect, if it has one."""
    effect = effects[entity]
    if effect is None or effect.name == memory[SWITCHED_OFF]:
        return None
    if memory[TRACE] is not None:
        memory[TRACE].append(("used", effect.name, you))
    return effect.begin(memory, [+entity, you, *effect.tail])


def run_steps(
    memory: Memory, procedures: Mapping[str, Procedure], steps: tuple[str, int], *given: int
) -> Signal:
    """Runs steps that were a verb's argument, on a copy of their own frame's variables."""
    name, depth = steps
    procedure = procedures[name]
    if name == memory[SWITCHED_OFF]:
        return None
    copied = memory[STACK][depth][: procedure.spec["arguments"] - len(given)]
    return enter(memory, [*copied, *given, *procedure.tail])


def selected(memory: Memory, bound: Sequence[Binding], event: Event) -> tuple[Binding, ...]:
    """The rules whose selectors take in the event's arguments, before its verb changes anything."""
    found: tuple[Binding, ...] = ()
    for binding in bound:
        if (selects := binding[0].selects) and selects(memory, event, binding[1]):
            found += (binding,)
    return found


def was_selected(memory: Memory, name: str, card: int) -> bool:
    """For a rule that is firing: whether its verb `selected` this other rule of a card."""
    verb = memory[STACK][-2]
    noted = (verb[step[2]] for step in verb[-2].spec["code"] if step[0] == "select")
    return any(rule.name == name and tail[0] == card for rule, tail in next(noted, ()))


@record
class Firing:
    """One `fire` instruction. Its methods take the verb's frame, which starts with the event."""

    hook: int
    subject: int | None
    arguments: int
    queue: int
    """The frame's slot for the rules that wait their turn."""
    active: int
    """The memory's slot for `game.active`."""
    mark: int
    """Where the frame resumes while rules fire."""
    following: int
    selected: int | None = None
    """The frame's slot for the rules that were `selected`, if the verb notes them."""

    def begin(self, memory: Memory, frame: Frame, bound: Sequence[Binding]) -> Signal:
        due: tuple[Binding, ...] = ()
        noted = () if self.selected is None else frame[self.selected]
        for binding in bound:
            rule, tail = binding
            if rule.test(memory, frame, tail) or (
                noted and _was_selected(memory, frame, binding, noted)
            ):
                due += (binding,)
        if not due:
            return None
        if len(due) > 1:
            due = _in_order(due, memory[self.active] or 1, len(memory[PLAYERS]))
        frame[self.queue], frame[-1] = due[1:], self.mark
        return self._fire(memory, frame, *due[0]) or self.go_on(memory, frame)

    def begin_recalling(self, memory: Memory, frame: Frame, now: Sequence[Binding]) -> Signal:
        """Also fires those rules from before the verb that are about their own card."""
        before = frame[self.queue]
        if not before or before is now:
            return self.begin(memory, frame, now)
        old, kept = set(before), set(now)
        made = [binding for binding in now if binding not in old]
        # A card that has only changed hands must not fire for both its owners.
        moved = {(rule, tail[0]) for rule, tail in made if rule.of_card}
        staying = [
            binding
            for binding in before
            if binding in kept
            or (_is_about_self(memory, frame, binding) and (binding[0], binding[1][0]) not in moved)
        ]
        return self.begin(memory, frame, staying + made)

    def go_on(self, memory: Memory, frame: Frame) -> Signal:
        while due := frame[self.queue]:
            binding, frame[self.queue] = due[0], due[1:]
            # An earlier rule may have removed this one, or changed what it asks for.
            bound = memory[self.hook + (0 if self.subject is None else frame[self.subject])]
            noted = () if self.selected is None else frame[self.selected]
            rule, tail = binding
            if (
                (binding in bound or _is_about_self(memory, frame, binding))
                and (rule.test(memory, frame, tail) or _was_selected(memory, frame, binding, noted))
                and (signal := self._fire(memory, frame, rule, tail))
            ):
                return signal
        frame[-1] = self.following
        return None

    def _fire(self, memory: Memory, frame: Frame, rule: Rule, tail: Tail) -> Signal:
        if len(memory[STACK]) > MAX_DEPTH:
            raise RuleFault(
                Message(
                    "rules set one another off past the depth limit of {limit}", limit=MAX_DEPTH
                )
            )
        if memory[TRACE] is not None:
            memory[TRACE].append(("used", rule.name, tail[1]))
        own = frame[: self.arguments]
        own += tail
        signal: Signal = tail[-2].begin(memory, own)
        # A `cancel` has sent the verb to its end.
        return signal or (RESUME if frame[-1] != self.mark else None)


def _in_order(due: Sequence[Binding], start: int, seats: int) -> tuple[Binding, ...]:
    """By highest priority, then the game's own, then by seat from `start`, then oldest first."""
    return tuple(
        sorted(due, key=lambda b: (-b[0].priority, b[1][1] and 1 + (b[1][1] - start) % seats))
    )


def _was_selected(memory: Memory, event: Event, binding: Binding, noted: Sequence[Binding]) -> bool:
    """Whether the rule fires although the verb has taken an argument out of its selector."""
    return binding in noted and binding[0].test_selected(memory, event, binding[1])


def _is_about_self(memory: Memory, event: Event, binding: Binding) -> bool:
    rule, tail = binding
    return rule.about_self is not None and rule.about_self(memory, event, tail)
