"""The pending question's options as data, for a program that draws its own table."""

from collections.abc import Iterator

from toolchain.engine.choice.labels import keys_of
from toolchain.engine.choice.questions import Branch
from toolchain.engine.link.program import Program
from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.memory import PENDING, Frame, Memory
from toolchain.engine.schema import DESIGN_TYPE
from toolchain.records import record


@record
class Subject:
    """A value that an option concerns. Only a card that the chooser sees in a zone has a place."""

    type: str
    id: str | int | None
    zone: str | None = None
    owner: int = 0
    place: int | None = None
    """Its index among the zone's cards in the chooser's view."""


@record
class Option:
    key: str
    action: str | None
    """The id of a menu's action or an `either`'s option."""
    subjects: tuple[Subject, ...]


def options_of(program: Program, memory: Memory) -> list[Option]:
    chooser, question, options = memory[PENDING]

    def subject(type_name: str, value: int) -> Subject:
        type_name, value = program.naming.told_apart(type_name, value)
        key = program.naming.key(type_name, value)
        known = key if isinstance(key, str | int) else None
        is_copy = type_name == "card" and value and not isinstance(value, AnyCopy)
        if is_copy and (slot := memory[program.layout.locations + value]):
            seen, _ = program.visibility.zone(memory, chooser, slot)
            if seen is not None and value in seen[slot]:
                zone, owner = program.layout.places[slot]
                return Subject(
                    type_name, known, zone.id, owner, zone.shown(seen[slot]).index(value)
                )
        return Subject("design" if type_name == DESIGN_TYPE else type_name, known)

    def of_action(frame: Frame) -> Iterator[Subject]:
        rule = frame[-2].rule
        if rule.of_card and program.visibility.sees_card(memory, chooser, frame[1]):
            yield subject("card", frame[1])
        for each in rule.spec["with"]:
            yield subject(each["type"], frame[each["slot"]])

    def described(key: str, option: int | Branch | Frame | None) -> Option:
        match option:
            case int():
                return Option(key, None, (subject(question.type_name, option),))
            case Branch():
                cards = question.cards_in(memory, option)
                return Option(key, option.key, tuple(subject("card", card) for card in cards))
            case list():
                return Option(key, option[-2].rule.spec["key"], tuple(of_action(option)))
        return Option(key, None, ())

    return list(map(described, keys_of(memory), options))
