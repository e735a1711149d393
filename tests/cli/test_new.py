import json
import re

import pytest
from pypdf import PdfReader

HANZI = re.compile("[\u4e00-\u9fff]")


@pytest.mark.parametrize("languages", [["en"], ["zh"], ["zh", "en"]], ids="+".join)
def test_the_starter_checks_tests_prints_and_plays(cards, tmp_path, languages):
    assert cards("new", "my game", *(f"--lang={code}" for code in languages)).exit_code == 0
    for command in (["check"], ["test", "--coverage"], ["build"]):
        result = cards(*command, "my game")
        assert result.exit_code == 0
        assert all(line.endswith("(see --margin)") for line in result.stderr.splitlines())
    for code in languages:
        folder = tmp_path / "build/my game" / code
        assert {"cards.pdf", "rulebook.pdf", "rulebook.html"} <= {f.name for f in folder.iterdir()}
        words = PdfReader(folder / "cards.pdf").pages[0].extract_text()
        assert {"en": "The next player draws 2 cards.", "zh": "下家摸2张牌。"}[code] in " ".join(
            words.split()
        )
    played = cards("simulate", "my game", "--games", 10, "--players", 4, "--check", "--json")
    assert json.loads(played.stdout)["endings"]["empty_hand"] == 10


def test_one_language_leaves_no_trace_of_the_other(cards, tmp_path):
    cards("new", "en")
    cards("new", "zh", "--lang", "zh")
    for file in (tmp_path / "en").glob("*.*[ld]"):
        assert not HANZI.search(file.read_text("utf-8"))
    for file in (tmp_path / "zh").glob("*.yaml"):
        lines = file.read_text("utf-8").splitlines()[1:]
        assert all(HANZI.search(line) for line in lines if line.lstrip().startswith("#"))
        assert not any(re.search(r"\ben: ", line) for line in lines)


def test_a_copy_has_the_same_cards(cards):
    assert cards("new", "mine", "--from", "xixia").exit_code == 0
    assert cards("list", "mine", "--json").stdout == cards("list", "xixia", "--json").stdout


@pytest.mark.parametrize("name", ["game.yaml", "notes/other.yml", "rulebook.md"])
def test_nothing_of_the_designers_is_replaced(cards, tmp_path, name):
    file = tmp_path / "here" / name
    file.parent.mkdir(parents=True)
    file.write_text("mine")
    assert cards("new", "here").exit_code == 1
    assert [f for f in tmp_path.rglob("*") if f.is_file()] == [file] and file.read_text() == "mine"


def test_a_folder_with_other_things_in_it_will_do(cards, tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    assert "cards serve" in cards("new", ".").stdout
    assert (tmp_path / ".gitignore").read_text() == "mine"


def test_a_name_that_windows_reserves_is_refused(cards, tmp_path):
    assert "error[file-name]" in cards("new", "con").stderr
    assert not (tmp_path / "con").exists()
