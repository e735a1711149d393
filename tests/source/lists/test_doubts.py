"""Lists whose language, columns, keywords or icons could be taken the wrong way."""

import pytest

LIST = "Name,Text,Power\nFox,Draw a card.,2\nOwl,Look at a hand.,1\n"
GAME = "format: 1\nname: Deck\nlanguages: [en]\n"
SWIFT = "keywords: {fast: {name: Swift, reminder: Acts first.}}\n"


@pytest.mark.parametrize(
    ("table", "language"),
    [
        (LIST.replace("Owl", "Lantern 灯笼"), "en"),
        ("Name,Text\nFox,抽一张牌。\n", "zh"),
        ("Name,Text\n狐狸の家,抽一张牌，然后弃一张牌。\n", "zh"),
        ("Name,Text\n狐,カードを一枚引く。\n", "ja"),
    ],
)
def test_a_new_game_is_in_the_language_of_most_of_its_words(run_import, table, language):
    outcome = run_import(table)
    assert list(outcome.game.languages) == [language]
    assert (f"language: {language}" in outcome.out) == (language != "en")


def test_a_renamed_column_is_asked_about_and_keeps_its_field(run_import):
    run_import(LIST)
    renamed = LIST.replace("Power", "Attack").replace(",2", ",9")
    outcome = run_import(renamed)
    assert outcome.status == 1 and '--field "power=Attack"' in outcome.err
    assert run_import(renamed, "--field", "attack=Attack", "--dry-run").status == 0
    assert run_import(renamed, "--field", "power=Attack").err == ""
    game = run_import(renamed).game
    assert game.designs["fox"].fields == {"power": 9}
    assert game.kinds["card"].fields["power"].name == {"en": "Attack"}


def test_a_column_of_declared_keywords_gives_tags(run_import, write_game):
    write_game({"game.yaml": GAME + SWIFT}, "deck")
    fox = run_import("Name,Text,Keywords\nFox,Run.,Swift\n").game.designs["fox"]
    assert (fox.tags, fox.fields) == (("fast",), {})


def test_keywords_that_are_declared_later_are_pointed_out(run_import, tmp_path):
    table = "Name,Text,Keywords\nFox,Run.,Swift\n"
    run_import(table)
    (tmp_path / "deck/words.yaml").write_text(SWIFT)
    assert '--field "tags=Keywords"' in run_import(table).err
    game = run_import(table, "--field", "tags=Keywords").game
    assert (game.designs["fox"].tags, game.designs["fox"].fields) == (("fast",), {})
    assert "keywords" not in game.kinds["card"].fields


def test_an_icon_that_is_added_later_makes_the_list_due(run_import, cards, tmp_path):
    table = "Name,Text\nFox,Gain :ember: and :Ember:.\n"
    assert ":ember:" in run_import(table).err
    (tmp_path / "deck/icons").mkdir()
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    (tmp_path / "deck/icons/ember.svg").write_text(svg)
    assert "newer-source" in cards("build", "deck", "--pdf").stderr
    assert run_import(table).rows == [("Fox", "Gain :ember: and :ember:.", 1)]


@pytest.mark.parametrize(("german", "is_stale"), [("Ziehe 1.", True), ("Ziehe drei.", False)])
def test_a_translation_with_another_number_is_pointed_out(cards, write_game, german, is_stale):
    card = f"cards: [{{name: Fox, text: {{en: Draw 3., de: {german}}}}}]\n"
    write_game({"game.yaml": GAME.replace("[en]", "[en, de]") + card}, "deck")
    assert ("stale-translation" in cards("build", "deck", "--pdf").stderr) == is_stale
