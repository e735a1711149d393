"""The starter game, with one thing in it spoilt, builds or gives a fault with its line."""

import os
import random
import re

import pytest

from toolchain.authoring.editor_support.schema import editor_schema
from toolchain.authoring.starter import starter_files
from toolchain.diagnostics import Report
from toolchain.publish.build import prepare
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game

MAP = """
map:
  size: [200, 150]
  kinds: [{id: city, name: City, symbol: ring, text: A town.}]
  sites:
    - {id: a, name: A, kind: city, at: [70, 120], links: [b], label: above}
    - {id: b, name: B, kind: city, at: [120, 40]}
  border: {name: Edge, points: [[10, 10], [190, 10], [100, 145]]}
  terrain: [{shape: river, name: R, points: [[20, 50], [140, 120]]}]
"""
VALUE = re.compile(r'(?<=: )(\[[^][\n]*\]|"[^"\n]*"|[^,{}\[\]\n]+)|(?<=[\[ ])[\d.]+(?=[,\]])')
ODD_VALUES = ["", "[]", "{a: b}", "-1", "0", "1.5", "9" * 21, "true", "x", '""', "[0, 0]", "100%"]
ODD_VALUES += ['"{x}"', '"{"', '"**"', '":sun:"', '"a\\0"', '"\\n"']
WORD = re.compile(r"^|\w+|[:{}|]+", re.MULTILINE)
ODD_WORDS = ["", "####### ", "::: ", "::: cards", "{", "{x}", "|", "> ", "![](x)", "[a](#b)", "```"]
ODD_WORDS += ["**", "<script>", "\0", "🦊", "x" * 300]


@pytest.mark.parametrize("name", ["cards.yaml", "look.yaml", "map.yaml", "rulebook.md"])
def test_a_mutated_game_builds_or_gives_a_located_fault(write_game, tmp_path, name):
    rng = random.Random(name)
    folder = write_game({**{str(k): v for k, v in starter_files(["en"]).items()}, "map.yaml": MAP})
    place, odd = (WORD, ODD_WORDS) if name.endswith(".md") else (VALUE, ODD_VALUES)
    text = (folder / name).read_text("utf-8")
    for _ in range(3 * int(os.environ.get("FUZZ_SEEDS", "2"))):
        at = rng.choice(list(place.finditer(text)))
        (folder / name).write_text(text[: at.start()] + rng.choice(odd) + text[at.end() :], "utf-8")
        game = load_game(folder, report := Report())
        editor_schema(game)
        build = prepare(compile_game(game, report), report)
        assert all(fault.span and fault.span.line for fault in report.errors), report.errors
        if not report.errors:
            assert len(build.write(tmp_path / "out")) >= 6
