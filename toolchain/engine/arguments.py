"""Checks what a program passes to the engine, so that its slip is never blamed on the table."""

from collections.abc import Sequence
from numbers import Integral

from toolchain.engine.errors import SetupError
from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import Code, Memory, Table

Value = int | tuple[int, ...]


def whole_number(value: object, name: str) -> int:
    if type(value) is int:
        return value
    if not isinstance(value, Integral) or isinstance(value, bool):
        raise SetupError(f"{name} must be a whole number, and is {value!r}")
    return int(value)


def check_seat(seat: object, players: int, lowest: int) -> int:
    """`lowest` is 0 where an onlooker will do."""
    if not lowest <= (number := whole_number(seat, "a seat")) <= players:
        raise SetupError(f"there is no seat {seat} in a game of {players}; seats count from 1")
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
    if len(given) != len(wanted):
        takes = f"{len(wanted)} argument(s) ({', '.join(wanted)})" if wanted else "no arguments"
        raise SetupError(f'the term "{term}" takes {takes}, not {len(given)}')
    return [_value(program, memory, *each) for each in zip(wanted, given, strict=True)]


def _is_seat(terms: Table, code: Code, variable: Code) -> bool:
    match code:
        case ["zone", _, owner] | ["from_seat", owner] if owner == variable:
            return True
        case ["get" | "constant", name, owner, *_] if owner == variable:
            return bool(name.startswith("player."))
        case ["term", name, *arguments] if variable in arguments:
            return _is_seat(terms, terms[name]["is"], ["var", arguments.index(variable)])
    return isinstance(code, list) and any(_is_seat(terms, part, variable) for part in code)


def _value(program: Program, memory: Memory, type_name: str, given: object) -> Value:
    if not type_name.endswith(" list"):
        return _single(program, memory, type_name, given)
    if not isinstance(given, list | tuple):
        raise SetupError(f"a {type_name} must be a list, and is {given!r}")
    return tuple(_single(program, memory, type_name.removesuffix(" list"), each) for each in given)


def _single(program: Program, memory: Memory, type_name: str, given: object) -> int:
    if type_name == "bool":
        if given not in (True, False):
            raise SetupError(f"a bool must be True or False, and is {given!r}")
        return bool(given)
    if type_name == "number":
        return whole_number(given, "a number")
    if given is None:
        return 0
    numbers, entries = program.layout.entities(memory, type_name), program.table["types"][type_name]
    if not isinstance(given, str):
        if type_name == "player":
            return check_seat(given, len(numbers), 1)
        if (number := whole_number(given, f"a {type_name}")) == 0 or number in numbers:
            return number
    for number in numbers:
        entry = entries[number - 1]
        if type_name == "card" and given == entry["design"]:
            return program.layout.designs[number]
        if given == entry["id"]:
            return number
    raise SetupError(f"this game has no {type_name} {given!r}")
