"""Reads from a table's code where one `secretly` step could move cards, whatever it really does."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from toolchain.engine.link.card_sources import is_by_place, jumps_of
from toolchain.engine.link.simplify import Simplifier
from toolchain.engine.run.code import Procedure
from toolchain.engine.run.memory import MemoryMap
from toolchain.engine.schema import CARD_TYPES

ASIDE = 0
"""Stands for a slot, where a card is in no zone."""
_Step = Sequence[object]


class Routes(NamedTuple):
    """Zones are bit masks."""

    moves: tuple[tuple[int, int], ...] = ()
    """Cards can go from any of the first zones to any of the second."""
    stirred: int = 0
    """The zones that can be shuffled, or have a card singled out."""


class _Fate(Enum):
    SINGLED_OUT = auto()


class _Trace(NamedTuple):
    """Some cards whose source is still to be found, and the zone that they go to."""

    procedure: Procedure
    code: object
    target: str | _Fate | None
    owner: int | None = None
    """The slot of the variable that names the target's owner, if one does."""


class RouteFinder:
    def __init__(
        self,
        layout: MemoryMap,
        simplifier: Simplifier,
        procedures: Mapping[str, Procedure],
        zone_bits: Mapping[int, int],
    ) -> None:
        self._layout, self._simplifier, self._procedures = layout, simplifier, procedures
        self._bits: dict[str | None, list[int]] = defaultdict(list, {None: [zone_bits[ASIDE]]})
        for slot, (zone, _) in layout.places.items():
            self._bits[zone.id].append(zone_bits[slot])
        self._anywhere = sum(zone_bits.values())
        self._steps: dict[Procedure, list[_Step]] = {}
        self._calls: dict[str, list[tuple[Procedure, _Step]]] = defaultdict(list)

    def routes(self, procedure: Procedure, start: int) -> Routes:
        """For the `secretly` step that begins at instruction `start`."""
        self._gather(procedure, _block(procedure.spec["code"], start))
        traces = [trace for each in self._steps for trace in self._traces_of(each)]
        moves: dict[tuple[int, int], None] = {}
        stirred, seen = 0, set()
        for trace in traces:  # The list grows meanwhile.
            for root in self._roots(self._simplifier.simplified(trace.code), ()):
                match root, trace.target:
                    case ["var", int(slot)], _:
                        if (key := trace._replace(code=slot)) not in seen:
                            seen.add(key)
                            traces += self._origins(trace, slot, trace.procedure is not procedure)
                    case ["zone", str(zone), _], _Fate():
                        stirred |= sum(self._bits[zone])
                    case ["zone", str(zone), ["var", int(owner)]], str(to) if owner == trace.owner:
                        moves |= dict.fromkeys(zip(self._bits[zone], self._bits[to], strict=True))
                    case ["zone", str(zone), _], (str() | None as to):
                        moves[sum(self._bits[zone]), sum(self._bits[to])] = None
                    case _, (str() | None as to):
                        moves[self._anywhere, sum(self._bits[to])] = None
        return Routes(tuple(moves), stirred)

    def _gather(self, first: Procedure, block: Sequence[_Step]) -> None:
        """Collects the steps of the block, and of each procedure that it can lead to."""
        waiting, reached = [(first, block)], set()
        for procedure, steps in waiting:  # The list grows meanwhile.
            self._steps[procedure] = [*steps]
            for step in steps:
                if step[0] == "call":
                    self._calls[str(step[1])].append((procedure, step))
                for name in self._led_to(step):
                    if name in self._procedures and name not in reached:
                        reached.add(name)
                        called = self._procedures[name]
                        waiting.append((called, called.spec["code"]))

    def _led_to(self, step: _Step) -> Iterable[str]:
        hooks = self._layout.table["hooks"]
        match step:
            case ["call", str(name), *_]:
                return [name]
            case ["fire", str(hook), _]:
                return hooks[hook]["rules"]
            case ["offer", menu, *_] if f"action {menu}" in hooks:
                return hooks[f"action {menu}"]["rules"]
            case ["resolve", part, *_]:
                return [name for name in self._procedures if name.endswith(f".{part}")]
            case ["run", *_]:
                return self._procedures
        return ()

    def _traces_of(self, procedure: Procedure) -> Iterator[_Trace]:
        rule, steps = procedure.rule, self._steps[procedure]
        offered = rule.spec.get("with", ()) if rule else ()
        singled: list[object] = [each["from"] for each in offered if each["type"] in CARD_TYPES]
        for step in steps:
            found: Sequence[object] = ()
            match step:
                case ["put", cards, str() | None as zone, owner, _]:
                    yield _Trace(procedure, cards, zone, _steady_slot(owner, steps))
                    found = [cards]
                case ["create", _, _, str(zone), _]:
                    yield _Trace(procedure, ["create"], zone)
                case ["shuffle", zone, owner]:
                    singled.append(["zone", zone, owner])
                case ["choose" | "pick", {"from": code, "type": kind}] if kind in CARD_TYPES:
                    singled.append(code)
                case ["let", slot, code] if slot in procedure.spec["cards"]:
                    found = [code]
                case ["show", code, *_] | ["set", _, _, _, code]:
                    found = [code]
                case ["call", _, *arguments]:
                    found = arguments
            singled += [c for c in found if not is_by_place(self._simplifier.simplified(c))]
        yield from (_Trace(procedure, code, _Fate.SINGLED_OUT) for code in singled)

    def _roots(self, code: object, terms: tuple[str, ...]) -> list[object]:
        """The zones and variables in which an expression finds its cards, or other code."""
        match code:
            case 0:
                return []
            case ["take" | "first" | "last" | "item" | "reversed" | "distinct", cards, *_]:
                return self._roots(cards, terms)
            case ["without" | "copy_among", cards, *_] | ["for", "sorted", _, cards, *_]:
                return self._roots(cards, terms)
            case ["list" | "join", *parts] | ["if", _, *parts]:
                return [root for part in parts for root in self._roots(part, terms)]
            case ["for", "list" | "first" | "joined", slot, source, _, item]:
                roots = self._roots(item, terms)
                others = [root for root in roots if root != ["var", slot]]
                return others if others == roots else others + self._roots(source, terms)
            case ["call", str(name), *arguments] if name not in terms:
                body = self._simplifier.simplified(self._simplifier.body(name, len(arguments)))
                roots = []
                for root in self._roots(body, (*terms, name)):
                    match root:
                        case ["var", int(slot)]:
                            roots += self._roots(arguments[slot], terms)
                        case ["zone", zone, _]:
                            roots.append(["zone", zone, 0])
                        case _:
                            roots.append(root)
                return roots
        return [code]

    def _origins(self, trace: _Trace, slot: int, starts_inside: bool) -> Iterator[_Trace]:
        """What fills a variable. One that was filled before the block could be anywhere by now."""
        procedure, is_declared = trace.procedure, False
        for step in self._steps[procedure]:
            match step:
                case ["change", filled, code] if filled == slot:
                    yield trace._replace(code=code, owner=None)
                    continue
                case ["next", remaining, filled, _] if filled == slot:
                    code = ["var", remaining]
                case ["let", filled, code] | [_, {"slot": filled, "from": code}] if filled == slot:
                    pass
                case _:
                    continue
            is_declared = True
            yield trace._replace(code=code)
        for each in procedure.rule.spec.get("with", ()) if procedure.rule else ():
            if each["slot"] == slot and starts_inside:
                is_declared = True
                yield trace._replace(code=each["from"])
        if slot < procedure.spec["arguments"] and starts_inside:
            for caller, (_, _, *given) in self._calls[procedure.name]:
                is_declared = True
                owner = next((each for at, each in enumerate(given) if at == trace.owner), 0)
                steady = _steady_slot(owner, self._steps[caller])
                yield _Trace(caller, given[slot], trace.target, steady)
        if not is_declared:
            yield trace._replace(code=["anywhere"])


def _steady_slot(code: object, steps: Sequence[_Step]) -> int | None:
    """The slot, if the expression is a variable that none of the steps changes."""
    match code:
        case ["var", int(slot)] if not any(step[:2] == ["change", slot] for step in steps):
            return slot
    return None


def _block(code: Sequence[_Step], start: int) -> Sequence[_Step]:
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
