"""Rows whose designs were renamed or deleted in the YAML, or belong to a base game."""

import pytest

LIST = "Name,Text,Qty,Power\nFox,Draw a card.,3,2\nOwl,Look.,1,1\nOx,Gain 2 gold.,2,4\n"
OWL = "  - id: owl\n    name: Owl\n    text: Look.\n    power: 1\n"
BASE = """
format: 1
name: Base
languages: [en]
fields: {shade: text, power: number}
types:
  - {id: curse, name: Curse, variants: [{shade: white, copies: 3}, {shade: black, copies: 1}]}
cards:
  - {id: cup, name: Cup, text: Drink., power: 1, copies: 4}
"""


@pytest.fixture
def edit(tmp_path):
    def replace(old, new):
        file = tmp_path / "deck/cards.yaml"
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))

    return replace


@pytest.fixture
def base(write_game):
    write_game({"game.yaml": "format: 1\nname: Deck\nextends: base\n"}, "deck")
    return write_game({"game.yaml": BASE}, "base")


def test_a_card_renamed_in_the_yaml_keeps_its_row(run_import, edit):
    run_import(LIST)
    edit("id: fox\n    name: Fox", "id: red_fox\n    name: Red Fox")
    assert list(run_import(LIST).game.designs) == ["red_fox", "owl", "ox"]
    assert run_import(LIST.replace(",3,2", ",5,2")).rows[0] == ("Red Fox", "Draw a card.", 5)


def test_a_deleted_card_stays_deleted_until_it_is_asked_for(run_import, edit):
    run_import(LIST)
    edit(OWL, "")
    for _ in range(2):
        outcome = run_import(LIST)
        assert list(outcome.game.designs) == ["fox", "ox"] and "--match owl=3" in outcome.err
    changed = LIST.replace("Look.", "Stare.")
    assert run_import(changed).status == 1
    assert len(run_import(changed, "--match", "owl=none").rows) == 2
    assert run_import(changed, "--match", "owl=3").rows[2] == ("Owl", "Stare.", 1)


def test_a_list_whose_designs_are_all_deleted_is_imported_afresh(run_import, tmp_path):
    rows = run_import(LIST).rows
    (tmp_path / "deck/cards.yaml").unlink()
    assert run_import(LIST).rows == rows


def test_a_namesake_of_a_base_card_changes_it_or_is_new_as_the_designer_says(run_import, base):
    table = "Name,Qty,Power\nCup,1,5\nHat,1,1\n"
    outcome = run_import(table)
    assert outcome.status == 1 and "--match cup=2" in outcome.err
    assert "2 added" in run_import(table, "--match", "cup=none", "--dry-run").out
    cup = run_import(table, "--match", "cup=2").game.designs["cup"]
    assert (cup.text, cup.copies, cup.fields["power"]) == ({"en": "Drink."}, 1, 5)
    assert run_import(table.replace("Cup,1", "Cup,2")).rows[0] == ("Cup", "Drink.", 2)
    outcome = run_import("Name,Qty,Power\nHat,1,1\n")
    assert outcome.rows[0][2] == 2 and "still changes it" in outcome.err
    assert (base / "game.yaml").read_text().strip() == BASE.strip()


def test_a_row_with_the_id_of_a_base_card_changes_it(run_import, base):
    assert run_import("ID,Name,Qty\ncup,Cup,2\n").rows == [("Cup", "Drink.", 2)]


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [
        ("Power", "1", [("white", 3), ("black", 1)]),
        ("Qty", "4", [("white", 3), ("black", 1)]),
        ("Qty", "8", [("white", 6), ("black", 2)]),
        ("Shade", "black", [("black", 1)]),
    ],
)
def test_a_new_card_has_the_variants_of_its_type(run_import, base, header, cell, expected):
    mist = run_import(f"Name,Type,{header}\nMist,Curse,{cell}\n").game.designs["mist"]
    assert [(v.fields["shade"]["en"], v.copies) for v in mist.variants] == expected


def test_a_quantity_that_the_variants_cannot_share_stops_the_import(run_import, base):
    outcome = run_import("Name,Type,Qty\nMist,Curse,3\n")
    assert outcome.status == 1 and "3 + 1" in outcome.err


def test_a_word_in_a_column_of_numbers_says_how_to_allow_it(run_import):
    run_import(LIST)
    outcome = run_import(LIST.replace(",3,2", ",3,X"))
    assert outcome.status == 1 and "type: text" in outcome.err


def test_a_translation_whose_original_changes_is_to_be_done_again(run_import, cards):
    table = "Name,Text,Text (de)\nFox,Draw a card.,Ziehe eine Karte.\n"
    run_import(table)
    assert "cards/fox/text" in run_import(table.replace("Draw", "Discard")).err
    sheet = cards("list", "deck", "--csv", "--translate", "de").stdout
    assert "cards/fox/text,Discard a card.,," in sheet
    run_import(table.replace("Draw", "Discard").replace("Ziehe", "Wirf"))
    sheet = cards("list", "deck", "--csv", "--translate", "de").stdout
    assert "Discard a card.,Wirf eine Karte." in sheet
