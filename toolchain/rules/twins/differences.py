"""Writes the table's `differences`: all that the engine compares before it merges two copies."""

from collections import Counter
from collections.abc import Iterator, Sequence

from toolchain.engine.migration import no_differences
from toolchain.engine.schema import (
    Differences,
    LastingSpec,
    ProcedureSpec,
    RulesTable,
    VariableSpec,
)
from toolchain.rules.phrasebook import Phrasebook, plain_text
from toolchain.rules.tree import Rule
from toolchain.rules.twins.code import lifetimes, parts_of, slots_compared
from toolchain.rules.twins.flows import Flows, Node
from toolchain.rules.twins.secrets import Secrets


def differences(table: RulesTable, rules: Sequence[Rule], book: Phrasebook) -> Differences:
    """`table` is complete but for this."""
    cards = table["types"]["card"]
    counts = Counter((card["design"], card["id"]) for card in cards)
    with_twins = {design for (design, _), count in counts.items() if count > 1}
    flows = Flows(table)
    secrets = Secrets(table, flows)
    lasting = {r.name: _lasting(table, r, secrets, book) for r in rules if r.kept is not None}
    if not with_twins:
        return {**no_differences(), "lasting": lasting}
    return {
        "ordered": _ordered(table, flows),
        "aimed": _aimed(flows),
        "attributes": _naming_attributes(table, flows),
        "limits": [
            r.name for r in rules if r.once_per and r.design in with_twins and r.kept is None
        ],
        "lasting": lasting,
        "variables": {
            name: variables
            for name, spec in table["procedures"].items()
            if (variables := list(_variables(f"run {name}", spec, secrets)))
        },
    }


def _ordered(table: RulesTable, flows: Flows) -> list[str]:
    """The zones and card lists in which the rules go by position."""
    plain: list[tuple[str, object]] = []
    searched: list[tuple[str, object]] = []
    for routine, parts in flows.parts.items():
        # To shuffle and take the top card is to take one at random.
        shuffled = [["zone", *part[1:]] for part in parts if part[0] == "shuffle"]
        for part in parts:
            match part:
                case ["first" | "last" | "take" | "item", items, *_] if items not in shuffled:
                    plain.append((routine, items))
                case ["for", "first", _, items, _, item] if item is not True:
                    searched.append((routine, items))
    # In a hand, "the first card that…" means any such card. In an open row it means a place.
    rows = {
        ("zone", name) for name, zone in table["zones"].items() if zone["seen_by"]["is"] is True
    }
    found = flows.origins(plain, "whole") | (flows.origins(plain + searched, "order") & rows)
    lists = [name for name, spec in table["attributes"].items() if spec["type"] == "card list"]
    return [name for name in table["zones"] if ("zone", name) in found] + [
        name for name in lists if ("attribute", name) in found
    ]


def _aimed(flows: Flows) -> list[str]:
    """The zones in which a card's target is still to be read, and not just left over."""
    aims: list[tuple[str, object]] = []
    reads: list[tuple[str, object]] = []
    laid_in: set[Node] = set()
    for routine, parts in flows.parts.items():
        for part in parts:
            match part:
                case ["resolve", "aim", "card", card, _]:
                    aims.append((routine, card))
                    laid_in.update(("zone", str(each[2])) for each in parts if each[0] == "put")
                case ["get", str(name), card, _] if name.startswith("card.target_"):
                    reads.append((routine, card))
    # A card is aimed afresh as it is played, unless it lies where playing has put it.
    found = flows.origins(reads, "cards") - (flows.origins(aims, "cards") - laid_in)
    return sorted(str(name) for sort, name in found if sort == "zone")


def _naming_attributes(table: RulesTable, flows: Flows) -> list[str]:
    """Those that hold cards, and those with a value for each copy and not just for each design."""
    by_copy = {
        part[1]
        for parts in flows.parts.values()
        for part in parts
        if part[0] == "set" and not (isinstance(part[3], list) and part[3][0] == "design")
    }
    return [
        name
        for name, spec in table["attributes"].items()
        if spec["type"] in ("card", "card list") or (spec["per"] == "card" and name in by_copy)
    ]


def _variables(routine: str, spec: ProcedureSpec, secrets: Secrets) -> Iterator[VariableSpec]:
    for slot, life in lifetimes(spec["code"], spec["arguments"], spec["cards"]).items():
        node = (routine, slot)
        by, is_open = (
            secrets.choosers.get(node),
            not (node in secrets.hidden or node in secrets.random),
        )
        if is_open or by is not None:
            yield {"slot": slot, "live": [life.first, life.last], "by": by, "open": is_open}


def _lasting(table: RulesTable, rule: Rule, secrets: Secrets, book: Phrasebook) -> LastingSpec:
    """What an `until` rule is called, and the kept values that it reads and that are no secret."""
    code: list[object] = [*rule.tests, rule.adjustment and rule.adjustment.amount.code]
    code += [variable.source and variable.source.code for variable in rule.choices]
    code += table["procedures"][rule.name]["code"] if rule.option else []
    # Its own `once_per` names `self` without concerning that card.
    limits = [part for part in parts_of(code) if part[0] in ("use", "unused")]
    read = slots_compared([part for part in code if part not in limits])

    def is_known(slot: int) -> bool:
        # A random card that a modifier or ban names shows by its effect. One for a trap does not.
        node = (f"run {rule.name}", slot)
        return node not in secrets.hidden and not (rule.option and node in secrets.random)

    values: list[list[int | str]] = [
        [v.slot, str(v.type)] for v in rule.kept or () if v.slot in read and is_known(v.slot)
    ]
    return {"says": _called(table, rule, book), "values": values}


def _called(table: RulesTable, rule: Rule, book: Phrasebook) -> dict[str, str]:
    design = table["designs"].get(rule.design or "")
    if design and design["name"]:
        bracket = "status_name" if design["kind"] == "status" else "design_name"
        return plain_text(book.text("affected_by", it=book.text(bracket, it=design["name"])))
    if rule.adjustment and rule.adjustment.amount.type.base == "number":
        how, amount = rule.adjustment.how, rule.adjustment.amount
        if (number := amount.number) is not None:
            change = f"{-number if how == 'subtract' else number:+}".replace("-", "−")
            value = str(number) if how == "set" else change
            return book.text("valued", name=rule.word.name.replace("_", " "), value=value)
    return book.text("affected")
