"""Starts a game in which a chosen card comes into play at once, as a game that can be saved."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from toolchain.engine import Rules, SavedGame
from toolchain.engine.schema import Code, Differences, Instruction, ProcedureSpec, RulesTable
from toolchain.engine.table import digest_of

_DEALS = 1500
_Usual = Mapping[str, Counter[str]]
"""For each zone, how often each design was in it during a rehearsal."""


def can_be_tried(table: RulesTable, usual: _Usual, design: str) -> bool:
    return _arrival(table, usual, design, 1) is not None


def with_card(saved: SavedGame, usual: _Usual, design: str, seat: int) -> SavedGame:
    """A card that players are dealt is dealt again until the seat gets it. Any other is placed."""
    table = saved.rules.table
    if (arrival := _arrival(table, usual, design, seat)) is None:
        return saved
    if arrival[0] == "put" and (zone := _holding_zone(table, usual, design)):
        if (seed := _seed_that_deals(saved, design, zone, seat)) is not None:
            return replace(saved, seed=seed)
        return replace(saved, rules=Rules(_opening_with(table, arrival, after_set_up=False)))
    return replace(saved, rules=Rules(_opening_with(table, arrival, after_set_up=True)))


def _seed_that_deals(saved: SavedGame, design: str, zone: str, seat: int) -> int | None:
    """If the seat is also dealt a zone where the card's rules are in force, it must come there."""
    table = saved.rules.table
    copies = {card["id"] for card in table["types"]["card"] if card["design"] == design}
    in_force = [name for name, each in table["zones"].items() if design in each["carries"]]
    for seed in range(saved.seed, saved.seed + _DEALS):
        state = saved.rules.start(saved.players, seed, saved.options, log=False)
        own = state.view(seat)["zones"][f"p{seat}"]
        dealt = (own[name]["cards"] for name in (*in_force, zone) if name in own)
        if not (held := next(filter(None, dealt), None)):
            return None
        if any(card["card"] in copies for card in held):
            return seed
    return None


def _arrival(table: RulesTable, usual: _Usual, design: str, seat: int) -> list[Code] | None:
    """The instruction that brings the design into play, or None if there is no telling how.

    It calls the game's verb `try_KIND`, else gives the seat the card, else tops the card's deck.
    """
    kind = table["designs"][design]["kind"] if design in table["designs"] else ""
    entities = table["types"]["status" if kind == "status" else "card"]
    found = ((n, each) for n, each in enumerate(entities, 1) if each.get("design") == design)
    number, entity = next(found, (0, None))
    if entity is None:
        return None
    if (verb := table["procedures"].get(f"try_{kind}")) and verb["arguments"] == 2:
        return ["call", f"try_{kind}", number, seat]
    if zone := _holding_zone(table, usual, design):
        return ["put", ["list", number], zone, seat, False]
    deck = entity.get("zone")
    return ["put", ["list", number], deck, 0, False] if deck else None


def _holding_zone(table: RulesTable, usual: _Usual, design: str) -> str | None:
    """The zone in which players keep such cards: a hidden one, if there is one."""
    copy = next((card for card in table["types"]["card"] if card["design"] == design), None)
    if copy is None:
        return None
    alike = {card["design"] for card in table["types"]["card"] if card["kind"] == copy["kind"]}
    ranked = [
        (zone["seen_by"]["is"] is not True, count, name)
        for name, zone in table["zones"].items()
        if zone["per_player"] and (count := sum(usual.get(name, Counter())[d] for d in alike))
    ]
    return max(ranked)[2] if ranked else None


def _opening_with(table: RulesTable, arrival: list[Code], after_set_up: bool) -> RulesTable:
    """The table with `arrival` in its flow. The set-up is the verb that the flow begins with."""
    flow, variables = table["procedures"]["flow"], dict(table["differences"]["variables"])

    def procedure(*code: Instruction) -> ProcedureSpec:
        return {**flow, "variables": 0, "cards": [], "code": [*code, ["return"]]}

    first, *rest = flow["code"]
    added: dict[str, ProcedureSpec]
    if after_set_up and first[0] == "call":
        added = {
            "flow": {**flow, "code": [["call", "set-up of trial"], *rest]},
            "set-up of trial": procedure(first, arrival),
        }
    else:
        added = {"flow": procedure(arrival, ["call", "flow after trial"]), "flow after trial": flow}
        if "flow" in variables:
            variables["flow after trial"] = variables.pop("flow")
    differences: Differences = {**table["differences"], "variables": variables}
    procedures = {**table["procedures"], **added}
    changed: RulesTable = {**table, "procedures": procedures, "differences": differences}
    return {**changed, "digest": digest_of(changed)}
