"""Finds the variables that may hold a secret, which must never decide how copies are offered."""

from collections import defaultdict
from collections.abc import Iterator

from toolchain.engine.schema import Code, Instruction, RulesTable
from toolchain.rules.expressions.values import code_of
from toolchain.rules.twins.code import parts_of, slot_set, within
from toolchain.rules.twins.flows import RESULT, Flows, Node, reached


class Secrets:
    """A value is secret if it is worked out from a hidden attribute or from a secret choice."""

    def __init__(self, table: RulesTable, flows: Flows) -> None:
        self._table, self._flows = table, flows
        self.choosers: dict[Node, Code] = {}
        """Who fills each variable that only a player's choice fills. They know it in any case."""
        self._picks: set[Node] = set()
        self._private: set[Node] = set()
        self._own_secrets: set[tuple[Node, str]] = set()
        simultaneous = self._run_together()
        for name, spec in table["procedures"].items():
            self._read_choices(f"run {name}", spec["code"], name in simultaneous)
        self._edges: dict[Node, set[Node]] = defaultdict(set)
        self._add_edges()
        hidden: set[Node] = {
            ("attribute", name)
            for name, spec in table["attributes"].items()
            if spec["seen_by"]["is"] is not True
        }
        self.hidden = reached(hidden | self._private, self._edges.__getitem__)
        self.random = reached(self._picks, self._edges.__getitem__)

    def _run_together(self) -> set[str]:
        procedures = self._table["procedures"]
        inside = [
            spec["code"][index]
            for spec in procedures.values()
            for index in within(spec["code"], "together")
        ]
        return reached(_called(inside), lambda name: _called(procedures[name]["code"]))

    def _read_choices(self, routine: str, code: list[Instruction], simultaneous: bool) -> None:
        secretly = within(code, "secretly")
        private = secretly | within(code, "together")
        changed = {
            slot_set(each) for each in code if each[0] == "let" and each[2] not in (0, ["list"])
        }
        for index, instruction in enumerate(code):
            match instruction:
                case ["pick", {"slot": int(slot)}] | ["choose", {"slot": int(slot), "by": 0}]:
                    self._picks.add((routine, slot))
                case ["choose", {"slot": int(slot), "by": by}]:
                    # Later, only an expression that cannot have changed still says who chose.
                    steady = all(
                        p[0] not in ("get", "zone", "term", "holder") for p in parts_of(by)
                    )
                    self.choosers[routine, slot] = (
                        code_of(by) if steady and slot not in changed else 0
                    )
                    if simultaneous or index in private:
                        self._private.add((routine, slot))
                case ["enforce", name, _, _, owner, *_] if index in secretly:
                    # Only its owner knows of such a rule, and they know what they chose.
                    self._own_secrets |= {
                        (node, f"run {name}")
                        for node, by in self.choosers.items()
                        if node[0] == routine and by == owner
                    }

    def _add_edges(self) -> None:
        chosen = {
            (f"run {name}", each["slot"])
            for hook in self._table["hooks"].values()
            for name, rule in hook["rules"].items()
            for each in rule.get("with", ())
        }.union(self.choosers)
        for each in self._flows.assignments:
            owner, slot = each.target
            # A term's arguments count where it is used, so that one use cannot spoil all others.
            is_passed_on = owner == "attribute" or (owner.startswith("term ") and slot != RESULT)
            if (
                isinstance(each.value, list)
                and not is_passed_on
                and not (each.takes_item and each.target in chosen)
            ):
                for node in _read(each.routine, each.value):
                    if (node, owner) not in self._own_secrets:
                        self._edges[node].add(each.target)


def _called(instructions: list[Instruction]) -> Iterator[str]:
    return (str(each[1]) for each in parts_of(instructions) if each[0] in ("call", "steps"))


def _read(routine: str, code: object) -> Iterator[Node]:
    for part in parts_of(code):
        match part:
            case ["var", int(slot)]:
                yield routine, slot
            case ["term", name, *_]:
                yield f"term {name}", RESULT
            # A card's target is no secret once the card takes effect.
            case ["get", str(name), *_] if not (routine.endswith(".do") and ".target_" in name):
                yield "attribute", name
