"""Checks what a program passes to the engine, so that its slip is never blamed on the table."""

from collections.abc import Sequence
from numbers import Integral

from toolchain.engine.errors import SetupError
from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import Memory, Value
from toolchain.engine.schema import DESIGN_TYPE, PLAYER_OR_CARD_TYPE, Code, TermSpec
from toolchain.messages import Message

_SEAT, _NUMBER = Message("a seat"), Message("a number")


def whole_number(value: object, name: str) -> int:
    if type(value) is int:
        return value
    if not isinstance(value, Integral) or isinstance(value, bool):
        raise SetupError(
            Message("{name} must be a whole number, and is {value}", name=name, value=repr(value))
        )
    return int(value)


def check_seat(seat: object, players: int, lowest: int) -> int:
    """`lowest` is 0 where an onlooker will do."""
    if not lowest <= (number := whole_number(seat, _SEAT)) <= players:
        raise SetupError(
            Message(
                "there is no seat {seat} in a game of {players}; seats count from 1",
                seat=seat,
                players=players,
            )
        )
    return number


def term_arguments(
    program: Program, memory: Memory, term: str, given: Sequence[object]
) -> list[Value]:
    """A term's arguments as the engine holds them."""
    wanted = program.table["terms"][term]["takes"]
    if wanted is None:  # A table of format 1 has no types, but its code shows which are seats.
        terms = program.table["terms"]
        wanted = [
            "player"
            if _is_seat(terms, terms[term]["is"], ["var", slot])
            else "number list"
            if isinstance(each, list | tuple)
            else "bool"
            if isinstance(each, bool)
            else "number"
            for slot, each in enumerate(given)
        ]
    if given and not wanted:
        raise SetupError(
            Message(
                'the term "{term}" takes no arguments, not {given}', term=term, given=len(given)
            )
        )
    if len(given) != len(wanted):
        raise SetupError(
            Message(
                'the term "{term}" takes {count} argument(s) ({types}), not {given}',
                term=term,
                count=len(wanted),
                types=", ".join(wanted),
                given=len(given),
            )
        )
    return [_value(program, memory, *each) for each in zip(wanted, given, strict=True)]


def _is_seat(terms: dict[str, TermSpec], code: Code, variable: Code) -> bool:
    match code:
        case ["zone", _, owner] | ["from_seat", owner] if owner == variable:
            return True
        case ["get" | "constant", str(name), owner, *_] if owner == variable:
            return name.startswith("player.")
        case ["term", str(name), *arguments] if variable in arguments:
            return _is_seat(terms, terms[name]["is"], ["var", arguments.index(variable)])
    return isinstance(code, list) and any(_is_seat(terms, part, variable) for part in code)


def _value(program: Program, memory: Memory, type_name: str, given: object) -> Value:
    if not type_name.endswith(" list"):
        return _single(program, memory, type_name, given)
    if not isinstance(given, list | tuple):
        raise SetupError(
            Message("a {type} must be a list, and is {value}", type=type_name, value=repr(given))
        )
    return tuple(_single(program, memory, type_name.removesuffix(" list"), each) for each in given)


def _single(program: Program, memory: Memory, type_name: str, given: object) -> int:
    if type_name == "bool":
        if given not in (True, False):
            raise SetupError(
                Message("a bool must be True or False, and is {value}", value=repr(given))
            )
        return bool(given)
    if type_name == "number":
        return whole_number(given, _NUMBER)
    if given is None:
        return 0
    if type_name == DESIGN_TYPE:
        return program.layout.designs[_single(program, memory, "card", given)]
    if type_name == PLAYER_OR_CARD_TYPE:
        seats = [each["id"] for each in program.table["types"]["player"]]
        if isinstance(given, str) and given not in seats:
            return _single(program, memory, "card", given)
        return program.naming.cards + _single(program, memory, "player", given)
    numbers, entries = program.layout.entities(memory, type_name), program.table["types"][type_name]
    if not isinstance(given, str):
        if type_name == "player":
            return check_seat(given, len(numbers), 1)
        if (
            number := whole_number(given, Message("a {type}", type=type_name))
        ) == 0 or number in numbers:
            return number
    for number in numbers:
        entry = entries[number - 1]
        if type_name == "card" and given == entry["design"]:
            return program.layout.designs[number]
        if given == entry["id"]:
            return number
    raise SetupError(Message("this game has no {type} {value}", type=type_name, value=repr(given)))
