"""The compiler's modules import one way, so that each can be read without its callers."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[2]


def imported_by(file):
    """Imports inside functions and for type checking count too."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{each.name}" for each in node.names)


def test_no_modules_import_each_other():
    imports = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts): set(imported_by(file))
        for file in (ROOT / "toolchain/rules").rglob("*.py")
    }
    assert "toolchain.rules.passes" in imports["toolchain.rules.compiler"]
    TopologicalSorter(imports).prepare()  # Its error shows the circle.
