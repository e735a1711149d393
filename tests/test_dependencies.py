"""pyproject.toml declares what the toolchain imports, and nothing else."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
NEVER_IMPORTED = {
    "brotli",  # fontTools loads it for WOFF2.
    # Only their font files are read.
    "fontpkg-noto-sans",
    "justmytype-intl-cjk",
    "manimgx-fonts",
    "ziafont",
}


def normalised(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imported_modules():
    for file in (ROOT / "toolchain").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (each.name.partition(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_the_declared_packages_are_the_imported_ones():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared, providers = set(map(normalised, project["dependencies"])), packages_distributions()
    used = set()
    for module in set(imported_modules()) - {*sys.stdlib_module_names, "toolchain"}:
        packages = declared & set(map(normalised, providers.get(module, [module])))
        assert packages, f"{module} is imported, and no declared package provides it"
        used |= packages
    assert declared - used <= NEVER_IMPORTED
