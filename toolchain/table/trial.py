"""Starts a game with a chosen card in the first player's hand, as a game that can be saved."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from toolchain.engine import Rules, SavedGame
from toolchain.engine.schema import Code, Differences, ProcedureSpec, RulesTable
from toolchain.engine.table import digest_of
from toolchain.table.rehearsal import rehearse

_DEALS = 1500


def holding_zone(table: RulesTable, usual: Mapping[str, Counter[str]], design: str) -> str | None:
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


def triable_designs(table: RulesTable) -> frozenset[str]:
    """The designs that a player can start a trial with."""
    usual = rehearse(Rules(table)).designs
    designs = {card["design"] for card in table["types"]["card"]}
    return frozenset(design for design in designs if holding_zone(table, usual, design))


def with_card(saved: SavedGame, design: str, zone: str, seat: int) -> SavedGame:
    """Deals again until the seat gets the card. If it never does, the card is put there first."""
    copies = {c["id"] for c in saved.rules.table["types"]["card"] if c["design"] == design}
    for seed in range(saved.seed, saved.seed + _DEALS):
        state = saved.rules.start(saved.players, seed, saved.options, log=False)
        held = state.view(seat)["zones"][f"p{seat}"][zone]["cards"]
        if not held:
            break
        if any(card["card"] in copies for card in held):
            return replace(saved, seed=seed)
    return replace(saved, rules=Rules(_given_first(saved.rules.table, design, zone, seat)))


def _given_first(table: RulesTable, design: str, zone: str, seat: int) -> RulesTable:
    number = next(n for n, card in enumerate(table["types"]["card"], 1) if card["design"] == design)
    flow = table["procedures"]["flow"]
    put: list[Code] = ["put", ["list", number], zone, seat, False]
    opening: ProcedureSpec = {
        **flow,
        "variables": 0,
        "cards": [],
        "code": [put, ["call", "flow after trial"], ["return"]],
    }
    procedures = {**table["procedures"], "flow": opening, "flow after trial": flow}
    variables = {
        "flow after trial" if name == "flow" else name: each
        for name, each in table["differences"]["variables"].items()
    }
    differences: Differences = {**table["differences"], "variables": variables}
    changed: RulesTable = {**table, "procedures": procedures, "differences": differences}
    return {**changed, "digest": digest_of(changed)}
