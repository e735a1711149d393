"""Each faults/*.yaml has its diagnostics in the .txt beside it. UPDATE_GOLDEN=1 rewrites them."""

import os
import random
from pathlib import Path

import pytest

from toolchain.cli.terminal.display import show
from toolchain.diagnostics import Report
from toolchain.resources import SHIPPED_GAMES
from toolchain.source.loader import load_game

CASES = sorted(Path(__file__).with_name("faults").glob("*.yaml"))
SETTINGS = "format: 1\nname: Orchard\nlanguages: [zh, en]\nplayers: {min: 2, max: 4}\n"
JUNK = ["", "[]", "{}", "[[1]]", "{a: {b: c}}", "-1", "1.5", "true", "x", "'", "*a", "：", "[a, 1]"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_diagnostics_read_as_recorded(case, write_game, capsys, monkeypatch):
    folder = write_game({"game.yaml": SETTINGS, case.name: case.read_bytes(), "art/fox.svg": ""})
    monkeypatch.chdir(folder.parent)
    load_game(folder, report := Report())
    show(report.diagnostics)
    shown, golden = capsys.readouterr().err, case.with_suffix(".txt")
    if os.environ.get("UPDATE_GOLDEN"):
        golden.write_text(shown, encoding="utf-8")
    assert shown == golden.read_text(encoding="utf-8")


def mutated(text, rng):
    lines = text.splitlines()
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(lines))
        line = lines[at]
        colons = [i for i, c in enumerate(line) if c == ":"] or [0]
        start = rng.choice(colons) + 1
        end = min([line.find(c, start) % (len(line) + 1) for c in ",}"])
        cut = rng.randrange(len(line) + 1)
        lines[at] = rng.choice(
            [
                *[f"{line[:start]} {rng.choice(JUNK)}{line[end:]}"] * 5,
                line[:cut] + rng.choice(JUNK) + line[cut + 1 :],
                f"{line}\n{rng.choice(lines)}",
                "",
            ]
        )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_SEEDS", "4"))))
def test_mutated_content_gives_a_game_or_a_located_fault(seed, write_game):
    rng = random.Random(seed)
    for folder in [write_game({"game.yaml": SETTINGS}), *SHIPPED_GAMES.glob("*/")]:
        texts = {file: file.read_text(encoding="utf-8") for file in sorted(folder.rglob("*.yaml"))}
        is_small = len(texts) == 1
        if is_small:
            texts |= {folder / c.name: c.read_text(encoding="utf-8") for c in CASES[:3]}
        for _ in range(40 if is_small else 5):
            file = rng.choice([folder / "game.yaml", *texts])
            drafts = {**texts, file: mutated(texts[file], rng)}
            game = load_game(folder, report := Report(), drafts)
            assert game or report.errors
            for fault in report.diagnostics:
                assert 1 <= fault.span.line <= drafts[fault.span.file].count("\n") + 1, fault
