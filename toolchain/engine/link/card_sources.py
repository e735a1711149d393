"""Reads from a table's code how its steps single out cards, and which zones they can touch."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from toolchain.engine.link.simplify import slots_read
from toolchain.engine.run.code import Procedure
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


class Reach:
    """The zones that one `secretly` step could take cards from, add cards to or shuffle."""

    def __init__(
        self, table: RulesTable, procedures: Mapping[str, Procedure], owner: Procedure, start: int
    ) -> None:
        self._table, self._procedures = table, procedures
        self.zones: set[str | None] = set()
        """None stands for `aside`."""
        self._traced: set[tuple[str, int]] = set()
        self._steps = [(owner, step) for step in _block(owner.spec["code"], start)]
        reached: set[str] = set()
        for _, step in self._steps:  # The list grows meanwhile.
            for name in set(self._led_to(step)) - reached:
                reached.add(name)
                self._steps += [(procedures[name], each) for each in procedures[name].spec["code"]]
        self._wanted: list[tuple[Procedure, object]] = []
        for procedure, step in self._steps:
            match step:
                case ["put", cards, str() | None as zone, *_]:
                    self.zones.add(zone)
                    self._wanted.append((procedure, cards))
                case ["shuffle", str(zone), _] | ["create", _, _, str(zone), _]:
                    self.zones.add(zone)
        while self._wanted:
            self._trace(*self._wanted.pop())

    def _led_to(self, step: Sequence[object]) -> Iterable[str]:
        hooks, procedures = self._table["hooks"], self._procedures
        match step:
            case ["call", str(name), *_]:
                return [name]
            case ["fire", str(hook), _]:
                return hooks[hook]["rules"].keys() & procedures.keys()
            case ["offer", menu, *_] if f"action {menu}" in hooks:
                return hooks[f"action {menu}"]["rules"].keys() & procedures.keys()
            case ["resolve", part, *_]:
                return [name for name in procedures if name.endswith(f".{part}")]
            case ["run", *_]:
                return procedures
        return ()

    def _trace(self, procedure: Procedure, code: object) -> None:
        """Adds the zones in which an expression can find its cards."""
        parts = list(parts_of(self._table, code))
        zones = {str(part[1]) for part in parts if part[0] == "zone"}
        slots = set(slots_read(code)).intersection(procedure.spec["cards"])
        types = [self._table["attributes"][str(p[1])]["type"] for p in parts if p[0] == "get"]
        if (code != 0 and not zones and not slots) or any("card" in each for each in types):
            self.zones.update(self._table["zones"])
        self.zones |= zones
        for slot in slots:
            if (procedure.name, slot) not in self._traced:
                self._traced.add((procedure.name, slot))
                self._wanted += self._origins(procedure, slot)

    def _origins(self, procedure: Procedure, slot: int) -> Iterator[tuple[Procedure, object]]:
        """The expressions that fill a variable. None stands for one that could give any card."""
        for step in procedure.spec["code"]:
            match step:
                case ["let" | "change", filled, code] if filled == slot:
                    yield procedure, code
                case ["next", remaining, filled, _] if filled == slot:
                    yield procedure, ["var", remaining]
                case ["choose" | "pick", {"slot": filled, "from": code}] if filled == slot:
                    yield procedure, code
        offered = procedure.rule.spec.get("with", []) if procedure.rule else []
        if sources := [each["from"] for each in offered if each["slot"] == slot]:
            yield procedure, sources[0]
        elif slot < procedure.spec["arguments"]:
            called = ["call", procedure.name]
            calls = [(caller, step[2 + slot]) for caller, step in self._steps if step[:2] == called]
            yield from calls or [(procedure, None)]


def _block(code: Sequence[Sequence[object]], start: int) -> Sequence[Sequence[object]]:
    """The instructions of the `secretly` step that begins at `start`."""
    depth, furthest = 0, start
    for index in range(start, len(code)):
        match code[index]:
            case ["secretly", int(change)]:
                # A `stop` ends the secrecy on its way out, and other paths lead past it.
                is_exit = change < 0 and furthest > index and code[index + 1][0] == "jump"
                depth += 0 if is_exit else change
                if not depth:
                    return code[start:index]
            case step if step[0] != "jump":
                furthest = max([furthest, *jumps_of(step)])
    return code[start:]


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
