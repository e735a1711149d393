"""The ways in which importing again could lose a designer's work, through the command."""

import pytest

from toolchain.diagnostics import Report
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game

SETTINGS = """
format: 1
name: Deck
languages: [zh, en]
verbs:
  wait: {args: {count: number}, do: [], says: {en: "wait {count}", zh: "等{count}"}}
"""
CARDS = """
cards:
  - {id: fox, name: {zh: 狐狸, en: Fox}, do: [{wait: 1}], cost: 1}
  - {id: owl, name: {zh: 枭, en: Owl}, text: {zh: 看。, en: Look.}, copies: 3}
"""


@pytest.fixture
def deck(write_game):
    return write_game({"game.yaml": SETTINGS, "cards.yaml": CARDS}, "deck")


def designs(deck):
    return compile_game(load_game(deck, Report()), Report()).game.designs


def edit(deck, old, new):
    text = (deck / "cards.yaml").read_text("utf-8")
    assert old in text
    (deck / "cards.yaml").write_text(text.replace(old, new), "utf-8")


def yaml_of(deck):
    return {file.name: file.read_bytes() for file in deck.glob("*.yaml")}


@pytest.fixture
def exported(cards, deck):
    return lambda *options: cards("list", deck, "--csv", *options).stdout_bytes.decode("utf-8-sig")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_an_untouched_export_changes_nothing_after_the_yaml_has(
    run_import, deck, exported, language
):
    table = exported("--lang", language)
    edit(deck, "wait: 1}], cost: 1", "wait: 2}]")
    edit(deck, "id: owl, name: {zh: 枭, en: Owl}", "id: hawk, name: {zh: 鹰, en: Hawk}")
    before = yaml_of(deck)
    assert (run_import(table).status, yaml_of(deck)) == (0, before)


def test_an_edited_export_changes_its_own_language(run_import, deck, exported):
    table = exported("--lang", "en")
    run_import(table.replace("Look.", "Stare."))
    assert designs(deck)["owl"].text == {"zh": "看。", "en": "Stare."}
    run_import(table)
    assert designs(deck)["owl"].text == {"zh": "看。", "en": "Look."}


def test_an_export_saved_without_its_letters_is_refused(run_import, deck, exported):
    before, outcome = yaml_of(deck), run_import(exported().encode("cp1252", "replace"))
    assert (outcome.status, "CSV UTF-8" in outcome.err, yaml_of(deck)) == (1, True, before)


def test_an_export_goes_on_feeding_another_game(cards, deck, exported, tmp_path):
    for words in ("Stare.", "Blink."):
        (tmp_path / "l.csv").write_text(exported("--lang", "en"), "utf-8")
        edit(deck, designs(deck)["owl"].text["en"], words)
        cards("import", "l.csv", "--into", "other")
    assert designs(tmp_path / "other")["owl"].text == {"en": "Stare."}


def test_a_list_in_another_language_than_was_said_overwrites_nothing(run_import, deck):
    before = (deck / "cards.yaml").read_bytes()
    outcome = run_import("Name,Text\nFox,Wait 1.\nOwl,Look.\n")
    assert ("give --lang en" in outcome.err, (deck / "cards.yaml").read_bytes()) == (True, before)


def test_a_list_in_a_second_language_keeps_the_first(run_import, write_game):
    write_game({"game.yaml": "format: 1\nname: X\nlanguages: [en, fr]\n"}, "deck")
    run_import("id,Name,Text\nfox,Fox,Run.\nowl,Owl,Look.\n", name="en.csv")
    for name in ("Fox", "Renard"):
        game = run_import(f"id,Name,Text\nfox,{name},Cours.\n", "--lang", "fr", name="fr.csv").game
    assert game.designs["fox"].name == {"en": "Fox", "fr": "Renard"}
    assert game.designs["fox"].text == {"en": "Run.", "fr": "Cours."}
    assert game.designs["owl"].copies == 1


def test_untranslated_copies_follow_the_list_that_made_them(run_import, deck):
    run_import("Name,Text\nHen,Peck.\n", "--lang", "en")
    assert run_import("Name,Text\nHen,Lay.\n").game.designs["hen"].text == {
        "zh": "Lay.",
        "en": "Lay.",
    }


def test_emptying_a_cell_touches_one_language(run_import, deck):
    run_import("Name,Text\nOwl,Look.\n", "--lang", "en")
    assert run_import("Name,Text\nOwl,\n").game.designs["owl"].text == {"zh": "看。", "en": ""}


def test_new_words_for_a_card_with_rules_are_asked_about(run_import, deck, exported):
    table, before = exported("--lang", "en").replace("Wait 1.", "Nap."), yaml_of(deck)
    outcome = run_import(table)
    assert (outcome.status, "--words list" in outcome.err, yaml_of(deck)) == (1, True, before)
    assert (run_import(table, "--words", "rules").status, run_import(table).status) == (0, 0)
    assert yaml_of(deck) == before
    run_import(table.replace("Nap.", "Doze."), "--words", "list")
    edit(deck, "wait: 1", "wait: 2")
    assert designs(deck)["fox"].text == {"zh": "等2。", "en": "Doze."}


@pytest.mark.parametrize(
    "mine", ["copies: 5", "variants: [{copies: 2, cost: 1}, {cost: 2}]", "type: pair"]
)
def test_a_restored_row_has_the_copies_that_it_had(run_import, write_game, mine):
    types = "types: [{id: pair, variants: [{cost: 1}, {cost: 2}]}]\n"
    deck = write_game({"cards.yaml": f"{types}cards: [{{name: Fox, {mine}}}]"}, "deck")
    variants = designs(deck)["fox"].variants
    run_import("Name\nFox\nOwl\n")
    assert run_import("Name\nOwl\n").game.designs["fox"].copies == 0
    assert run_import("Name\nFox\nOwl\n").game.designs["fox"].variants == variants


def test_repeated_rows_go_on_counting(run_import):
    run_import("Name,Text\nFox,Run.\nFox,Run.\nFox,Run.\n")
    assert run_import("Name,Text\nFox,Run.\n").rows == [("Fox", "Run.", 1)]


def test_dropping_the_column_that_told_two_rows_apart_changes_nothing(run_import):
    rows = run_import("Name,Text,Power,Qty\nBear,Roar.,1,2\nBear,Roar.,2,3\n").rows
    assert run_import("Name,Text,Qty\nBear,Roar.,2\nBear,Roar.,3\n").rows == rows
    assert run_import("Name,Text\nBear,Roar.\nBear,Roar.\n").rows == rows


@pytest.mark.parametrize("rows", ["Vixen,1\nFox,5\n", "Vixen,2\n"])
def test_a_card_with_rules_that_may_have_been_renamed_is_asked_about(run_import, deck, rows):
    run_import("Name,Cost\nFox,1\n", "--lang", "en")
    before = yaml_of(deck)
    outcome = run_import(f"Name,Cost\n{rows}")
    assert (outcome.status, "--match fox=2" in outcome.err, yaml_of(deck)) == (1, True, before)
    for wrong in ("fox=9", "fax=2"):
        assert run_import(f"Name,Cost\n{rows}", "--match", wrong).status == 1
    assert run_import(f"Name,Cost\n{rows}", "--match", "fox=2").status == 0
    assert designs(deck)["fox"].name == {"zh": "狐狸", "en": "Vixen"}


def test_rows_with_nothing_of_the_designers_are_never_asked_about(run_import):
    run_import("Name,Text\nBear,Roar.\nBear,Sleep.\nFox,Run.\n")
    rows = run_import("Name,Text\nBear,Eat.\nBear,Dig.\nVixen,Run.\nFox,Hide.\n").rows
    assert sorted(rows) == [
        ("Bear", "Dig.", 1),
        ("Bear", "Eat.", 1),
        ("Fox", "Hide.", 1),
        ("Vixen", "Run.", 1),
    ]


def test_a_design_is_followed_when_its_id_changes_in_the_yaml(run_import, tmp_path):
    run_import("Name,Text\nFox,Run.\n")
    edit(tmp_path / "deck", "id: fox", "id: reynard")
    edit(tmp_path / "deck", "Run.", "Sprint.")
    assert run_import("Name,Text\nFox,Run.\n").rows == [("Fox", "Sprint.", 1)]


def test_an_expansion_never_edits_its_base(cards, deck, write_game, tmp_path):
    write_game({"game.yaml": "format: 1\nname: More\nextends: deck\n"}, "more")
    before = yaml_of(deck)
    (tmp_path / "l.csv").write_text("id,Name,Text\nowl,枭,飞。\n", "utf-8")
    assert cards("import", "l.csv", "--into", "more").exit_code == 0
    assert designs(tmp_path / "more")["owl"].text["zh"] == "飞。"
    (tmp_path / "l.csv").write_text("Name,Text\n枭,飞。\n", "utf-8")
    assert cards("import", "l.csv", "--into", "more").exit_code == 0
    assert (yaml_of(deck), len(designs(tmp_path / "more"))) == (before, 2)
