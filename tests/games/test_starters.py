"""The further starters, and the promise that the library makes to the games that take it."""

import hashlib
import json
import re

import pytest
import yaml

from tests.toy import rules_of
from toolchain.authoring.starter import STARTER, STARTERS, starter_files
from toolchain.diagnostics import Report
from toolchain.resources import TEMPLATES
from toolchain.rules.compiler import SECTIONS, compile_game
from toolchain.source.library.parts import part_files
from toolchain.source.loader import load_game

HANZI = re.compile("[\u4e00-\u9fff]")
MANUAL = (TEMPLATES.parent / "docs/library.md").read_text("utf-8")
each_starter = pytest.mark.parametrize("name", STARTERS)

# Never change a line here. To change what a part does, add a part with the next number.
RELEASED = {
    "basics-1": "1b4cb4a5c73d2995",
    "betting-1": "f92c43623067ad37",
    "combat-1": "caed4927c1525e61",
    "decks-1": "4870ac3e9ded290c",
    "draft-1": "933126e9e6e49737",
    "knockout-1": "f010d19f62caa3e9",
    "supply-1": "c086dba3f158eeb5",
    "tricks-1": "a4f289687b134196",
}


def without_texts(node):
    if isinstance(node, dict):
        kept = (
            pair for pair in node.items() if not (isinstance(pair[1], dict) and "en" in pair[1])
        )
        return [[key, without_texts(value)] for key, value in kept]
    return [without_texts(item) for item in node] if isinstance(node, list) else node


def fingerprint(file):
    rules = without_texts(yaml.safe_load(file.read_text("utf-8")))
    return hashlib.sha256(json.dumps(rules).encode()).hexdigest()[:16]


def test_no_part_of_the_library_changes_but_in_its_wording():
    assert {name: fingerprint(file) for name, file in part_files().items()} == RELEASED


def test_the_manual_and_the_help_name_every_part_and_starter(cards):
    assert sorted(STARTERS) == ["deckbuilder", "deduction", "duel", "poker", "tricks"]
    assert all(f"| `{part}` |" in MANUAL for part in part_files())
    assert all(f"--from {name}`" in MANUAL for name in STARTERS)
    assert all(name in cards("new", "--help").stdout for name in STARTERS)


def test_the_manuals_first_game_plays_and_takes_its_changes(write_game):
    game, changes = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    state = rules_of(write_game({"game.yaml": game, "more.yaml": changes})).start(2, 1)
    while state.chooser:
        state.apply(0)
    assert state.outcome.ending == "highest_score"
    assert any("an apple" in line for line in state.log(0, "en"))


@pytest.mark.parametrize("folder_of", [STARTER, *STARTERS.values()], ids=lambda path: path.name)
def test_the_words_that_a_starter_leaves_unused_compile_too(folder_of):
    compile_game(load_game(folder_of, report := Report()).with_whole_library, report)
    assert report.diagnostics == []


@each_starter
def test_a_starter_has_at_most_50_plain_lines_of_rules(name):
    """Blank lines and comments are free. A line is short, and holds three steps at most."""
    lines, section = [], ""
    for path, content in starter_files(["en"], STARTERS[name]).items():
        for line in content.decode().splitlines() if path.suffix == ".yaml" else ():
            section = match[1] if (match := re.match(r"(\w+):", line)) else section
            is_rule = section in SECTIONS - {"scenarios", "fixtures"}
            lines += [line] * (is_rule and line.strip()[:1] not in ("", "#"))
    assert 10 < len(lines) <= 50
    assert [line for line in lines if len(line) > 100 or line.count("{") > 3] == []


@each_starter
def test_every_card_text_of_a_starter_is_generated(name):
    game = load_game(STARTERS[name], Report())
    assert [id for id, design in game.designs.items() if design.text] == []
    assert "says" not in (STARTERS[name] / "cards.yaml").read_text("utf-8")


@each_starter
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_new_starter_has_no_faults_and_tests_every_rule(cards, tmp_path, name, language):
    assert cards("new", "mine", "--from", name, "--lang", language).exit_code == 0
    for command in (["check"], ["test", *["--coverage"] * (language == "en")]):
        result = cards(*command, "mine")
        assert (result.exit_code, result.stderr) == (0, "")
    written = "".join(file.read_text("utf-8") for file in (tmp_path / "mine").glob("*.*[ld]"))
    assert bool(HANZI.search(written)) == (language == "zh")
    assert not re.search(r"\b(en|zh): ", written)


def test_a_game_of_the_designers_own_wins_over_a_starter(cards, write_game, tmp_path):
    write_game({"cards.yaml": "cards: [{name: Fox}]"}, "poker")
    assert cards("new", "mine", "--from", "poker").exit_code == 0
    assert "Fox" in (tmp_path / "mine/cards.yaml").read_text("utf-8")


def test_a_misspelt_starter_is_suggested(cards):
    assert 'did you mean "tricks"?' in cards("new", "mine", "--from", "trick").stderr
