"""Tells the expressions that an onlooker could work out from those that read a secret."""

from collections.abc import Iterable

from toolchain.engine.link.operators import BINARY, UNARY
from toolchain.engine.schema import Code, RulesTable
from toolchain.rules.decoys.holders import Holder

_OPEN = frozenset(
    ("var", "constant", "design", "list", "and", "or", "if", "for", "option", "every")
).union(
    ("from_seat", "distance", "designs", "as_target", "as_targets", "target_player", "target_card"),
    BINARY,
    UNARY,
)
"""The operators that tell no more than their operands. Any that is not known here is secret."""


class Public:
    def __init__(self, table: RulesTable, hidden: Iterable[Holder]) -> None:
        self._table = table
        self._known: dict[str, bool] = {}
        places = [*table["zones"].values(), *table["attributes"].values()]
        carried = (rules for place in places for rules in place["carries"].values())
        self._open_rules = {name for rules in carried for name in rules}
        """The rules of which everyone knows whether they are in force."""
        self._open_rules.update(table["standing_rules"])
        admitted = {id(holder.carries): holder.admitted for holder in hidden}
        for place in places:
            if place["seen_by"]["is"] is not True:
                for design in admitted.get(id(place["carries"]), place["carries"]):
                    self._open_rules.difference_update(place["carries"].get(design, ()))

    def is_public(self, code: Code) -> bool:
        """Whether it is public, provided that its variables are."""
        if not isinstance(code, list):
            return True
        match code:
            case ["len" | "bool" | "not", ["zone", str(name), owner]]:
                zone = self._table["zones"][name]
                is_seen = zone["size_seen_by"]["is"] is True or zone["seen_by"]["is"] is True
                return is_seen and self.is_public(owner)
            case ["zone", str(name), _]:
                is_seen = self._table["zones"][name]["seen_by"]["is"] is True
            case ["get", str(name), *_]:
                is_seen = self._table["attributes"][name]["seen_by"]["is"] is True
            case ["term", str(name), *_]:
                is_seen = self._is_open(f"modify {name}", self._table["terms"][name]["is"])
            case ["allowed", str(verb), *_]:
                is_seen = self._is_open(f"forbid {verb}", True)
            case _:
                is_seen = code[0] in _OPEN
        return is_seen and all(map(self.is_public, code[1:]))

    def _is_open(self, hook: str, value: Code) -> bool:
        """Whether a value is public, and so is every rule on the hook that can change it."""
        if hook not in self._known:
            self._known[hook] = False
            hooks = self._table["hooks"]
            rules = hooks[hook]["rules"] if hook in hooks else {}
            self._known[hook] = self.is_public(value) and all(
                name in self._open_rules
                and all(map(self.is_public, (rule["if"], *rule.get("adjust", ()))))
                for name, rule in rules.items()
            )
        return self._known[hook]
