"""The part of a seat's view that its screen shows."""

from collections.abc import Iterable
from typing import TypedDict

from toolchain.engine import State
from toolchain.engine.schema import RulesTable
from toolchain.engine.secrecy.view import Attributes, ZoneView


class Sight(TypedDict):
    """A view without the rules' book-keeping. docs/engine.md describes the keys."""

    game: Attributes
    state: dict[str, dict[str, Attributes]]
    zones: dict[str, dict[str, ZoneView]]
    lasting: list[str]
    """The designs whose `until` rules are in force."""


class Sights:
    """Keeps the attributes that have a name, the places of pieces, and the `also` ones."""

    def __init__(self, table: RulesTable, also: Iterable[str] = ()) -> None:
        self._shown = {*also} | {
            key
            for key, spec in table["attributes"].items()
            if spec["name"] or (spec["type"] == "site" and key.split(".")[0] in table["pieces"])
        }

    def of(self, state: State, seat: int) -> Sight:
        view = state.view(seat)
        return {
            "game": self._kept("game", view["game"]),
            "state": {
                owner: {key: self._kept(owner, values) for key, values in entities.items()}
                for owner, entities in view["state"].items()
            },
            "zones": {owner: self._zones(zones) for owner, zones in view["zones"].items()},
            "lasting": [rule["design"] for rule in view["lasting"] if rule["design"]],
        }

    def own(self, state: State, seat: int) -> tuple[Attributes, dict[str, ZoneView]]:
        """The seat's own attributes and zones."""
        attributes, zones = state.own_part(seat)
        return self._kept("player", attributes), self._zones(zones)

    def lay_over(self, sight: Sight, state: State, seat: int) -> None:
        """Replaces one seat's part of `sight` with what that seat sees of it in `state`."""
        sight["state"]["player"][f"p{seat}"], sight["zones"][f"p{seat}"] = self.own(state, seat)

    def _zones(self, zones: dict[str, ZoneView]) -> dict[str, ZoneView]:
        for zone in zones.values():
            zone["cards"] = zone["cards"] and [
                {"card": card["card"], **self._kept("card", card)} for card in zone["cards"]
            ]
        return zones

    def _kept(self, owner: str, values: Attributes) -> Attributes:
        return {key: value for key, value in values.items() if f"{owner}.{key}" in self._shown}
