"""The compiler's modules import one way, so that each can be read without its callers."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def imported_by(file):
    """Imports inside functions and for type checking count too."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{each.name}" for each in node.names)


@pytest.mark.parametrize("depth", [3, 4], ids=["folders", "modules"])
def test_no_parts_import_each_other(depth):
    imports = defaultdict(set)
    for file in (ROOT / "toolchain/rules").rglob("*.py"):
        own = file.relative_to(ROOT).with_suffix("").parts[:depth]
        imports[own] |= {tuple(name.split(".")[:depth]) for name in imported_by(file)} - {own}
    assert ("toolchain", "rules", "passes") in imports["toolchain", "rules", "compiler"]
    TopologicalSorter(imports).prepare()  # Its error shows the circle.
