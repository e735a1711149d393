"""`format-1/` is never edited. The first release imported its two lists, animals.csv in English
and once with a row for Bee. Then Fox was translated and reworded, and Hen given 7 copies."""

import json
import shutil
from pathlib import Path

import pytest

from toolchain.diagnostics import Report
from toolchain.source.loader import load_game


@pytest.fixture
def again(cards, tmp_path):
    shutil.copytree(Path(__file__).parent / "format-1", tmp_path, dirs_exist_ok=True)

    def run(name, old="", new="", options=("--lang", "en"), to=None):
        file = tmp_path / (to or name)
        file.write_text((tmp_path / name).read_text("utf-8").replace(old, new), "utf-8")
        result = cards("import", file.name, "--into", "deck", *options)
        assert (result.exit_code, "import-conflict" in result.stderr) == (0, False), result.output
        return load_game(tmp_path / "deck", Report()).designs

    return run


def test_unchanged_lists_leave_the_designers_edits_alone(again, tmp_path):
    before = (tmp_path / "deck/cards.yaml").read_bytes()
    for _ in range(2):
        again("animals.csv")
        again("fruit.csv", options=())
    assert (tmp_path / "deck/cards.yaml").read_bytes() == before
    record = json.loads((tmp_path / "deck/.imported.json").read_text("utf-8"))
    assert (record["format"], list(record["lists"])) == (2, ["animals", "fruit"])


def test_a_renamed_card_and_a_deleted_row_are_known(again):
    designs = again("animals.csv", "Fox,Run.,3,1\nOwl,Look.,1,2", "Vixen,Run.,3,1")
    assert designs["fox"].name == {"zh": "狐狸", "en": "Vixen"}
    assert designs["fox"].text == {"zh": "跑。", "en": "Sprint."}
    assert [design.copies for design in designs.values()] == [3, 0, 7, 0, 2, 1]


def test_a_list_is_known_under_a_new_name(again):
    designs = again("animals.csv", "Owl,Look.,1", "Owl,Look.,5", to="animals (1).csv")
    assert [design.copies for design in designs.values()] == [3, 5, 7, 0, 2, 1]


def test_a_row_that_the_release_retired_comes_back(again):
    assert again("animals.csv", "Hen,", "Bee,Buzz.,4,1\nHen,")["bee"].copies == 4


def test_the_other_list_is_migrated_too(again):
    again("animals.csv")
    designs = again("fruit.csv", "李,Plum\n", "梨,Pear\n", options=())
    assert (designs["pear"].copies, designs["plum"].copies) == (3, 0)


@pytest.mark.parametrize(
    "record", ["[1]", '{"a": {"b": 1}}', '{"format": 2}', '{"format": 3}', "{"]
)
def test_a_record_that_cannot_be_read_stops_the_import(again, cards, tmp_path, record):
    (tmp_path / "deck/.imported.json").write_text(record)
    result = cards("import", "animals.csv", "--into", "deck")
    assert (result.exit_code, "the record of earlier imports" in result.stderr) == (1, True)
