"""`cards import`: dry runs, totals, checks, types and questions."""

import pytest

from tests.test_manual import blocks, page
from toolchain.cli.commands.making import importing
from toolchain.diagnostics import Report
from toolchain.source.loader import load_game

LIST = "Name,Text,Qty\nHare,Hop.,3\nMole,Dig.,1\n"
TYPED = """\
format: 1
name: X
languages: [en, fr]
types:
  - {id: quick, name: Quick action, color: '#aa0000'}
  - {id: slow, name: Slow action}
"""


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_dry_run_says_what_would_change_and_writes_nothing(run_import, tmp_path):
    first = run_import(LIST, "--dry-run")
    assert (first.game, "would import 2 designs, 4 cards" in first.out) == (None, True)
    run_import(LIST)
    before = contents(tmp_path / "deck")
    assert "Leap." in run_import(LIST.replace("Hop.", "Leap."), "--dry-run").out
    assert contents(tmp_path / "deck") == before


def test_the_totals_are_the_games(run_import, write_game):
    write_game({"cards.yaml": "cards: [{name: Hare, copies: 3}, {name: Wren}]"}, "deck")
    out = run_import("Name,Text\nHare,Hop.\n").out
    assert "imported 1 design, 3 cards" in out and "deck now has 2 designs, 4 cards" in out


@pytest.mark.parametrize("row", ["Wren,Sing.,bad.png", "Wren,Sing \U00013000,"])
def test_a_face_that_cannot_be_drawn_stops_the_import_at_its_row(run_import, tmp_path, row):
    (tmp_path / "bad.png").write_bytes(b"no picture")
    outcome = run_import(f"Name,Text,Art\nHare,Hop.,\n{row}\n")
    assert (outcome.status, outcome.game, "list.csv:3" in outcome.err) == (1, None, True), (
        outcome.err
    )


def test_a_fault_of_the_rules_is_shown_where_it_is(run_import, write_game, cards, tmp_path):
    folder = write_game({"cards.yaml": "cards:\n- name: Wren\n  do: [{fly: 1}]\n"}, "deck")
    before, outcome = contents(folder), run_import(LIST)
    assert (outcome.status, "cards.yaml:3" in outcome.err, contents(folder)) == (1, True, before)


def test_overflowing_text_is_imported_with_a_warning(run_import, cards):
    outcome = run_import(LIST + f"Wren,{'Sing. ' * 900},1\n")
    assert len(outcome.rows) == 3
    assert all(
        w in outcome.err for w in ("warning[text-overflow]", "list.csv:4", "--skip-overflow")
    )
    assert cards("build", "deck", "--pdf", "--skip-overflow").exit_code == 0


def test_a_shipped_game_is_copied_and_added_to(cards, tmp_path):
    (tmp_path / "more.csv").write_text("名称,效果,类型\n新牌,抽一张牌。,一般\n")
    refused = cards("import", "more.csv", "--into", "mira")
    assert ("一般行动卡" in refused.stderr, list(tmp_path.glob("*/"))) == (True, [])
    result = cards("import", "more.csv", "--into", "mira", "--type", "一般=一般行动卡")
    assert result.exit_code == 0, result.stderr
    game = load_game(tmp_path / "content/mira", Report())
    assert game.types[game.designs["新牌"].type].name["zh"] == "一般行动卡"
    assert len(game.designs) > 50 and not (tmp_path / "mira").exists()
    assert game.settings["sources"]["more"]["file"] == "../../more.csv"


def test_a_type_that_the_game_lacks_is_asked_about_once(run_import, write_game):
    write_game({"game.yaml": TYPED}, "deck")
    text = "Name,Type\nHare,Action\nMole,Burrow\n"
    refusal = run_import(text).err
    assert '--type "Action=quick"' in refusal and '--type "Burrow=new"' in refusal
    run_import(text, "--type", "Action=quick", "--type", "Burrow=new")
    designs = run_import(text + "Wren,Action\n").game.designs.values()
    assert [design.type for design in designs] == ["quick", "burrow", "quick"]


@pytest.mark.parametrize("columns", ["Name,Type (fr)\nHare,", "Name,Type,Type (fr)\nHare,quick,"])
def test_a_translated_type_never_changes_the_type(run_import, write_game, columns):
    write_game({"game.yaml": TYPED, "cards.yaml": "cards: [{name: Hare, type: quick}]"}, "deck")
    game = run_import(columns + "Rapide\n").game
    assert (game.designs["hare"].type, list(game.types)) == ("quick", ["quick", "slow"])


def test_a_new_type_gets_its_name_in_each_language(run_import):
    game = run_import("Type (fr),Name,Type\nBête,Hare,Beast\n").game
    assert game.types["beast"].name == {"en": "Beast", "fr": "Bête"}


def test_at_a_terminal_it_shows_the_rows_and_asks(cards, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "_is_at_terminal", lambda: True)
    (tmp_path / "list.csv").write_text("Hare,4,Hop twice.\nMole,2,Dig down.\n")
    # Change column B, which is the cost, and accept the rest.
    result = cards("import", "list.csv", "--into", "deck", input="3\n4\n\n")
    assert "1  Hare  4  Hop twice." in result.stderr
    assert load_game(tmp_path / "deck", Report()).designs["hare"].fields == {"cost": 4}
    assert cards("import").stderr == ""


@pytest.mark.parametrize("cells", ["Sing \U00013000,", "Sing.,bad.png", "&#x13000;,"])
def test_one_bad_face_is_found_in_a_long_list(run_import, tmp_path, monkeypatch, cells):
    monkeypatch.setattr("toolchain.source.lists.sample.ALL_DRAWN", 5)
    (tmp_path / "bad.png").write_bytes(b"no picture")
    rows = "".join(f"Wren {n},Sing &#x.,\n" for n in range(30))
    outcome = run_import(f"Name,Text,Art\n{rows}Wren 11,{cells}\n")
    assert (outcome.game, "list.csv:32" in outcome.err) == (None, True), outcome.err


def test_the_manuals_first_import_is_as_it_says(cards, tmp_path):
    text = page("importing.md")
    (tmp_path / "meadow.csv").write_text(blocks(text, "csv")[0])
    assert cards("import", "meadow.csv", "--into", "meadow").stdout == blocks(text, "text")[0]
    assert blocks(text, "yaml")[0] in (tmp_path / "meadow/game.yaml").read_text()


def test_an_answer_about_a_type_overrules_its_name(run_import, write_game):
    write_game({"game.yaml": TYPED}, "deck")
    game = run_import("Name,Type\nHare,Slow\n", "--type", "Slow=quick").game
    assert game.designs["hare"].type == "quick"
