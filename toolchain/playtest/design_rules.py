"""Tells the rules that a designer wrote on a design from the rest of a rules table."""

from collections.abc import Iterator

from toolchain.engine.schema import DECOY, ProcedureSpec, RuleSpec, RulesTable, Source, TermSpec

GENERATED_PARTS = (".playable", ".still_aimed", ".aim", DECOY)
"""How the names end of the terms and procedures that the compiler adds to a design."""


def rules_of_designs(table: RulesTable) -> Iterator[tuple[str, str, Source]]:
    """Yields the name, design and source of each rule, effect and condition."""
    parts: dict[str, TermSpec | ProcedureSpec | RuleSpec] = {
        **table["terms"],
        **table["procedures"],
    }
    for hook in table["hooks"].values():
        parts |= hook["rules"]
    for name, spec in parts.items():
        # Steps that are a verb's argument count with the effect that has them, as any block does.
        if spec["design"] and not name.endswith(GENERATED_PARTS) and ".steps." not in name:
            yield name, spec["design"], spec["source"]
