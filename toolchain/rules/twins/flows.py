"""Follows values through a game's code: from zones and attributes, by variables, to their uses."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Literal, TypeVar

from toolchain.engine.schema import HookSpec, Instruction, RuleSpec, RulesTable
from toolchain.records import record
from toolchain.rules.twins.code import parts_of

Node = tuple[str, str | int]
"""Somewhere that a value can be: (routine, slot), ("zone", id) or ("attribute", id)."""
RESULT = -1
"""In place of a slot, for what a term gives."""
Way = Literal["cards", "order", "whole"]
"""What must arrive: any of the cards; some of a list, in order; or the list, unfiltered."""

_N = TypeVar("_N", bound=Hashable)
_OF_NO_CONCERN = frozenset(("var", "zone", "constant", "list", "and", "or", "not", "==", "jump"))
"""The commonest operations that neither assign a value nor tell copies apart."""
_KEEP_ORDER = ("and", "or", "if", "join", "without", "take", "reversed", "distinct")
_KEEP_CARDS = (*_KEEP_ORDER, "list", "first", "last", "item", "copy_among", "target_card")


@record
class Assignment:
    """Part of the code of `routine` gives a value to `target`."""

    target: Node
    routine: str
    value: object
    takes_item: bool = False
    """The target gets one item of the value at a time."""


def reached(starts: Iterable[_N], following: Callable[[_N], Iterable[_N]]) -> set[_N]:
    found = set(starts)
    waiting = list(found)
    for node in waiting:
        waiting += (new := {each for each in following(node) if each not in found})
        found |= new
    return found


class Flows:
    """A routine is `run NAME`, for a procedure with its rule, or `term NAME`.

    Only what a real game can run counts, so scenarios and bots never change a player's options.
    """

    def __init__(self, table: RulesTable) -> None:
        self._table = table
        self._bodies: dict[str, list[object]] = defaultdict(list)
        self.assignments: list[Assignment] = []
        self.parts: dict[str, list[Instruction]] = {}
        """The instructions and expressions of each routine, without those `_OF_NO_CONCERN`."""
        self._rules: dict[str, HookSpec] = {}
        self._terms: dict[tuple[str, Way], set[Node]] = {}
        starts = ["run flow"]
        routines: list[tuple[str, object, str | None]] = [
            *((f"run {name}", p["code"], p["design"]) for name, p in table["procedures"].items()),
            *((f"term {name}", t["is"], t["design"]) for name, t in table["terms"].items()),
        ]
        for routine, body, design in routines:
            self._bodies[routine].append(body)
            if design:
                starts.append(routine)
                self._take_over(routine, f"part {routine.rpartition('.')[2]}", 1)
        for hook_name, hook in table["hooks"].items():
            for name, rule in hook["rules"].items():
                self._add_rule(f"run {name}", rule, hook_name, hook["arguments"])
                self._rules[name] = hook
                starts.append(f"run {name}")
        for zone, spec in table["zones"].items():
            for name in (name for names in spec["carries"].values() for name in names):
                own = (f"run {name}", self._rules[name]["arguments"])
                self.assignments.append(Assignment(own, "", ["zone", zone, 0], True))
        reached(starts, self._read)
        self._by_target: dict[Node, list[Assignment]] = defaultdict(list)
        for assignment in self.assignments:
            self._by_target[assignment.target].append(assignment)

    def _take_over(self, routine: str, caller: str, count: int) -> None:
        for slot in range(count):
            self.assignments.append(Assignment((routine, slot), caller, ["var", slot]))

    def _add_rule(self, routine: str, rule: RuleSpec, hook: str, arguments: int) -> None:
        self._bodies[routine] += [rule["if"], rule.get("with"), list(rule.get("adjust", ()))[1:]]
        form, _, word = hook.partition(" ")
        if form != "action":
            caller = {"modify": f"term {word}", "forbid": hook}.get(form, f"run {word}")
            self._take_over(routine, caller, arguments)
        if "adjust" in rule:
            self.assignments.append(
                Assignment((f"term {word}", RESULT), routine, rule["adjust"][1])
            )
        for each in rule.get("with", ()):
            self.assignments.append(
                Assignment((routine, each["slot"]), routine, each["from"], True)
            )

    def _read(self, routine: str) -> Iterator[str]:
        """Notes a routine's assignments, and yields the routines that it calls."""

        def give(owner: str, first: int, *values: object, takes_item: bool = False) -> None:
            for slot, value in enumerate(values, first):
                self.assignments.append(Assignment((owner, slot), routine, value, takes_item))

        parts = parts_of(self._bodies[routine])
        self.parts[routine] = [part for part in parts if part[0] not in _OF_NO_CONCERN]
        if routine.startswith("term "):
            give(routine, RESULT, *self._bodies[routine])
        for part in self.parts[routine]:
            match part:
                case ["let" | "change", int(slot), value]:
                    give(routine, slot, value)
                case ["next", items, int(slot), _]:
                    give(routine, slot, ["var", items], takes_item=True)
                case ["for", _, int(slot), items, *_] | [
                    "choose" | "pick",
                    {"slot": int(slot), "from": items},
                ]:
                    give(routine, slot, items, takes_item=True)
                case ["set", str(name), _, _, value]:
                    self.assignments.append(Assignment(("attribute", name), routine, value))
                case ["call" | "term" as how, name, *arguments]:
                    yield (callee := f"{'run' if how == 'call' else 'term'} {name}")
                    give(callee, 0, *arguments)
                case ["steps", name, *copied]:
                    yield f"run {name}"
                    give(f"run {name}", 0, *copied)
                    given = Assignment((f"run {name}", len(copied)), "steps", ["var", 0])
                    self.assignments.append(given)
                case ["run", _, *values]:
                    give("steps", 0, *values)
                case ["allowed", verb, *arguments]:
                    give(f"forbid {verb}", 0, *arguments)
                case ["resolve" | "meets", name, "card", card, *_]:
                    give(f"part {name}", 0, card)
                case ["enforce", str(name), _, *kept] if name in self._rules:
                    give(f"run {name}", self._rules[name]["arguments"], *kept)

    def origins(self, uses: Iterable[tuple[str, object]], way: Way) -> set[Node]:
        """Where the values of some (routine, expression) can come from."""
        starts = (node for routine, code in uses for node in self._carried(routine, code, way))
        return reached(starts, lambda node: self._earlier(node, way))

    def _earlier(self, node: Node, way: Way) -> Iterator[Node]:
        for each in self._by_target.get(node, ()):
            if way == "cards" or not each.takes_item:
                yield from self._carried(each.routine, each.value, way)

    def _carried(self, routine: str, code: object, way: Way) -> Iterator[Node]:
        match code:
            case ["var", int(slot)]:
                yield routine, slot
            case ["zone", str(name), _]:
                yield "zone", name
            case ["get", str(name), *_]:
                yield "attribute", name
            case ["term", name, *arguments]:
                for owner, place in self._term_origins(f"term {name}", len(arguments), way):
                    if isinstance(place, int):
                        yield from self._carried(routine, arguments[place], way)
                    else:
                        yield owner, place
            case ["for", "sorted", _, items, *_]:
                # Position breaks ties only, so it counts as it does in a search.
                yield from () if way == "whole" else self._carried(routine, items, way)
            case ["for", _, _, items, test, item] if way != "whole" or test is True:
                yield from self._carried(routine, item, way)
                yield from () if way == "cards" else self._carried(routine, items, way)
            case [name, *operands] if name in (_KEEP_CARDS if way == "cards" else _KEEP_ORDER):
                for operand in operands[name == "if" :]:
                    yield from self._carried(routine, operand, way)

    def _term_origins(self, term: str, count: int, way: Way) -> set[Node]:
        """The zones, attributes and own arguments from which a term's result comes.

        Each use then follows its own arguments, and is not mixed up with other uses.
        """
        if (term, way) not in self._terms:
            self._terms[term, way] = set()  # A modifier may lead back to its term.
            arguments: set[Node] = {(term, slot) for slot in range(count)}
            result: Node = (term, RESULT)
            found = reached([result], lambda n: () if n in arguments else self._earlier(n, way))
            self._terms[term, way] = {n for n in found if n in arguments or isinstance(n[1], str)}
        return self._terms[term, way]
