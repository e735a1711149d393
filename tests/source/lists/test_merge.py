import io

import pytest
from PIL import Image

FIRST = "Name,Text,Qty,Power\nFox,Run.,3,1\nOwl,Look.,1,2\n"


@pytest.fixture
def edit(run_import, tmp_path):
    """Imports FIRST, and gives a function that edits the cards' file."""
    run_import(FIRST)
    file = tmp_path / "deck/cards.yaml"

    def replace(old="", new=""):
        file.write_text(file.read_text().replace(old, new))
        return file.read_text()

    return replace


def test_importing_again_keeps_rules_layouts_and_comments(run_import, edit):
    before = edit("name: Fox\n", "name: Fox  # mine\n    layout: mini\n    rules: []\n")
    outcome = run_import(FIRST.replace("Run.,3", "Hide.,2") + "Hen,Peck.,1,0\n")
    assert "1 updated, 1 unchanged, 1 added" in outcome.out
    assert edit().startswith(before.replace("Run.", "Hide.").replace("copies: 3", "copies: 2"))


def test_an_edit_in_the_yaml_lasts_until_its_cell_changes(run_import, edit):
    edit("Run.", "Sprint.")
    assert run_import(FIRST).rows[0] == ("Fox", "Sprint.", 3)
    outcome = run_import(FIRST.replace("Run.", "Hide."))
    assert (outcome.rows[0], "the YAML had: Sprint." in outcome.err) == (("Fox", "Hide.", 3), True)


def test_a_renamed_card_keeps_its_id(run_import, edit):
    game = run_import(FIRST.replace("Fox", "Vixen")).game
    assert (list(game.designs), game.designs["fox"].name) == (["fox", "owl"], {"en": "Vixen"})


def test_a_deleted_row_leaves_the_deck_and_can_come_back(run_import, edit):
    outcome = run_import(FIRST.replace("Owl,Look.,1,2\n", ""))
    assert (outcome.rows[1], "Owl is no longer" in outcome.err) == (("Owl", "Look.", 0), True)
    assert run_import(FIRST).rows[1] == ("Owl", "Look.", 1)


def test_an_emptied_cell_clears_its_key_and_a_missing_column_does_not(run_import, edit):
    assert "power" not in run_import(FIRST.replace("3,1", "3,")).game.designs["fox"].fields
    outcome = run_import("Name,Text,Qty\nFox,Run.,3\nOwl,Look.,1\n")
    assert outcome.game.designs["owl"].fields == {"power": 2}


def test_a_list_without_quantities_keeps_the_designers(run_import, write_game):
    write_game({"cards.yaml": "cards: [{name: Fox, copies: 3}]"}, "deck")
    assert run_import("Name,Text\nFox,Run.\n").rows == [("Fox", "Run.", 3)]


def test_another_list_adds_and_a_renamed_list_updates(run_import, edit):
    assert len(run_import("Name,Text\nHen,Run.\n", name="more.csv").rows) == 3
    rows = run_import(FIRST.replace("Run.,3", "Run.,5"), name="list (1).csv").rows
    assert [copies for *_, copies in rows] == [5, 1, 1]


def test_a_value_that_the_game_refuses_is_blamed_on_its_row(run_import, edit):
    before = edit()
    outcome = run_import(FIRST + "Hen,Peck.,1,lots\n")
    assert (outcome.status, "list.csv:4" in outcome.err, edit()) == (1, True, before)


def test_a_translation_is_kept(run_import, write_game):
    settings = "format: 1\nname: X\nlanguages: [zh, en]\n"
    cards = "heroes:\n- name: {zh: 狐狸, en: Fox}\n  text: {zh: 跑。, en: Run.}\n"
    write_game({"game.yaml": settings, "sub/h.yaml": cards}, "deck")
    game = run_import("Name,Text,Age\nFox,Hide.,3\n", "--lang", "en", "--kind", "hero").game
    fox = game.designs["fox"]
    assert (fox.text, fox.fields) == ({"zh": "跑。", "en": "Hide."}, {"age": 3})


def png(color):
    Image.new("RGB", (600, 600), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_pictures_beside_the_list_are_copied_and_no_others(run_import, write_game, tmp_path):
    write_game({"art/fox.png": png("red")}, "deck")
    (tmp_path / "in").mkdir()
    (tmp_path / "in/fox.png").write_bytes(png("blue"))
    (tmp_path / "secret.png").write_bytes(png("green"))
    outcome = run_import("Name,Image\nFox,fox.png\nOwl,../secret.png\n", name="in/list.csv")
    fox, owl = outcome.game.designs.values()
    assert (fox.fields["art"].name, fox.fields["art"].read_bytes()) == ("fox_2.png", png("blue"))
    assert owl.fields == {"art_file": {"en": "../secret.png"}}


def test_a_column_in_one_language_or_for_one_number_keeps_the_others(run_import, write_game):
    settings = "format: 1\nname: X\nlanguages: [zh, en]\n"
    settings += "fields: {edges: {type: numbers, choices: [wit, war]}}\n"
    cards = "cards:\n- {name: {zh: 狐狸, en: Fox}, text: 跑。, edges: {wit: 1, war: 2}}\n"
    write_game({"game.yaml": settings, "cards.yaml": cards}, "deck")
    outcome = run_import("Name (en),Text (en),Edges: war\nFox,Hide.,5\nOwl,Look.,\n")
    fox, owl = outcome.game.designs.values()
    assert (fox.name["zh"], fox.text) == ("狐狸", {"zh": "跑。", "en": "Hide."})
    assert (fox.fields["edges"], owl.name["zh"]) == ({"wit": 1, "war": 5}, "Owl")


def test_a_first_import_reports_and_keeps_what_it_replaces(cards, write_game, tmp_path):
    written = "cards:\n  - {name: Fox, text: My own words., copies: 2}\n"
    folder = write_game({"cards.yaml": written})
    (tmp_path / "list.csv").write_text("name,text,quantity\nFox,Other words.,2\n")
    result = cards("import", "list.csv", "--into", folder)
    assert result.stderr.count("import-conflict") == 1 and "My own words." in result.stderr
    assert "Other words." in (folder / "cards.yaml").read_text()
    assert [file.read_text() for file in (folder / ".cards/before-import").iterdir()] == [written]
    assert cards("check", folder).stdout.endswith("1 design, 2 cards\n")


def test_a_name_under_content_is_that_game(cards, write_game, tmp_path):
    game = write_game({}, "content/deck")
    (tmp_path / "list.csv").write_text("Name\nFox\n")
    cards("import", "list.csv", "--into", "deck")
    assert "Fox" in (game / "cards.yaml").read_text() and not (tmp_path / "deck").exists()
