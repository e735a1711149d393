"""Reads from a table's code how its steps single out cards, and where they can jump."""

from collections.abc import Iterator, Sequence

from toolchain.engine.schema import RulesTable


def parts_of(
    table: RulesTable, code: object, seen: set[str] | None = None
) -> Iterator[list[object]]:
    """Every operation in an expression and in the terms that it uses."""
    seen = set() if seen is None else seen
    if isinstance(code, list) and code:
        yield code
        if code[0] in ("term", "call") and code[1] not in seen:
            seen.add(code[1])
            yield from parts_of(table, table["terms"][code[1]]["is"], seen)
        for part in code[1:]:
            yield from parts_of(table, part, seen)


def is_by_place(code: object) -> bool:
    """Whether a simplified expression finds its cards without looking at any card's face."""
    match code:
        case 0 | ["zone" | "var" | "get", *_]:
            return True
        case ["take" | "first" | "last" | "reversed" | "item" | "distinct", cards, *_]:
            return is_by_place(cards)
        case ["without", cards, ["var", _]]:
            return is_by_place(cards)
        case ["list" | "join", *parts] | ["if", _, *parts]:
            return all(map(is_by_place, parts))
        case ["for", "list" | "joined" | "first", _, source, True, item]:
            return is_by_place(item) and (is_by_place(source) or source == ["every", "player"])
    return False


def searched(code: object) -> object | None:
    """The list, found by place, from which a simplified expression takes its cards, if one is."""
    match code:
        case _ if is_by_place(code):
            return code
        case ["take" | "first" | "last" | "reversed" | "item" | "without", cards, *_]:
            return searched(cards)
        case ["list", cards] | ["copy_among", cards, _]:
            return searched(cards)
        case ["for", "list" | "first", slot, source, _, ["var", item]] if item == slot:
            return searched(source)
        case ["for", "sorted", _, source, *_]:
            return searched(source)
    return None


def jumps_of(step: Sequence[object]) -> list[int]:
    """The instructions, other than the next, that can follow this one."""
    match step:
        case ["jump" | "unless" | "next", *_, int(target)]:
            return [target]
        case ["either", {"else": int(target), "options": list(options)}]:
            return [target, *(option["at"] for option in options)]
        case ["choose" | "pick", {"else": int(target)}]:
            return [target]
    return []
