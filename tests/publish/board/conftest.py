import json

import pytest

from toolchain.diagnostics import Report
from toolchain.publish.kit import make_kit
from toolchain.publish.options import Options
from toolchain.source.loader import load_game


@pytest.fixture
def grid_map():
    """The YAML of a map whose sites stand in rows, each linked to the next and to the one below."""

    def write(columns, rows, more=""):
        lines = [
            "map:",
            f"  size: [{columns * 10 + 10}, {rows * 10 + 10}]",
            "  kinds: [{id: town, name: Town, symbol: ring, text: Pays one coin.}]",
            "  sites:",
        ]
        for index in range(columns * rows):
            row, column = divmod(index, columns)
            links = [index + 1] * (column < columns - 1) + [index + columns] * (row < rows - 1)
            site = {"id": f"s{index}", "name": f"Ford {index}", "kind": "town"}
            site |= {"at": [column * 10 + 10, row * 10 + 10], "links": [f"s{n}" for n in links]}
            lines.append(f"    - {json.dumps(site)}")
        return "\n".join([*lines, more])

    return write


@pytest.fixture
def kit_of(write_game):
    """The kit of a game folder, or of a game with that map."""

    def make(source, lang=None, **options):
        folder = write_game({"map.yaml": source}) if isinstance(source, str) else source
        report = Report()
        return make_kit(load_game(folder, report), report, lang, Options(**options))

    return make
