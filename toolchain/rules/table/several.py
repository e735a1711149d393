"""Compiles what choosing several adds to a `choose`."""

from collections.abc import Iterator

from toolchain.engine.link.simplify import slots_read
from toolchain.engine.schema import BranchSpec, Code, SeveralSpec
from toolchain.rules import tree
from toolchain.rules.expressions.values import all_of, truth


def several_spec(
    step: tree.Choose, several: tree.Several, done: BranchSpec, is_cost: bool
) -> SeveralSpec:
    where = truth(several.where) if several.where else True
    return {
        "least": several.least.code if several.least else 0,
        "most": several.most.code if several.most else ["len", step.source.code],
        "strict": bool(is_cost or step.optional or step.otherwise.steps or several.where),
        "where": where,
        "within": all_of(_limits(where, step.variable.slot, step.source.code)),
        "done": done,
    }


def _limits(test: Code, slot: int, source: Code) -> Iterator[Code]:
    """Tests that every part of a legal set passes, which spare the engine most of its search."""
    chosen = ["var", slot]
    if isinstance(test, list) and test[0] in ("and", "bool"):
        for part in test[1:]:
            yield from _limits(part, slot, source)
    elif slots_read(test).count(slot) == 1:
        match test:
            case ["not", ["for", "first", _, items, *_]] if items == chosen:
                yield test
            case [
                "<" | "<=" | "==",
                ["len", ["distinct", ["for", "list", _, items, *_]]] as size,
                most,
            ]:
                yield from [["<=", size, most]] if items == chosen else []
            case ["<" | "<=" | "==", ["sum", ["for", "list", own, items, *rest]] as total, most]:
                has_negative: Code = ["<", ["min", ["for", "list", own, source, *rest]], 0]
                yield from [["or", ["<=", total, most], has_negative]] if items == chosen else []
