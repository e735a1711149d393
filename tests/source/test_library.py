"""A game that takes parts of the library, and the tools that work on it."""

import csv
import io
import json

import pytest

from tests.toy import rules_of
from toolchain.authoring.editor_support.schema import editor_schema
from toolchain.authoring.forms.lexicon import Lexicon
from toolchain.diagnostics import Report
from toolchain.resources import LIBRARY
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game

CARDS = "cards: [{name: Fox, copies: 30, do: [{gain_points: 2}, {draw: 1}]}]"


@pytest.fixture
def orchard(write_game):
    def write(rules="", library="basics-1", languages="en", cards=CARDS):
        settings = (
            f"format: 1\nname: Orchard\nlanguages: [{languages}]\n"
            f"players: {{min: 2, max: 3}}\nlibrary: {library}\n"
        )
        return write_game({"game.yaml": settings, "cards.yaml": cards, "rules.yaml": rules})

    return write


def checked(folder):
    report = Report()
    game = load_game(folder, report)
    return game and compile_game(game, report).game, report.diagnostics


def text_of(folder, language="en"):
    game, faults = checked(folder)
    assert faults == []
    return game.designs["fox"].text[language]


def points(folder):
    state = rules_of(folder).start(2, 1)
    while state.chooser:
        state.apply(0)
    return [player["points"] for player in state.view(0)["state"]["player"].values()]


def test_one_line_and_some_cards_are_a_whole_game(orchard):
    folder = orchard(languages="en, zh-TW")
    assert text_of(folder) == "Score 2 points, then draw a card."
    assert "得2分" in text_of(folder, "zh-TW")
    assert points(folder) == [10, 10]


def test_a_game_has_only_the_words_that_it_uses(orchard):
    table = rules_of(orchard("flow: [deal, take_turns]", cards="cards: [{name: Points}]")).table
    assert set(table["zones"]) == {"deck", "hand", "discards"}
    assert set(table["endings"]) == {"out_of_time"}
    assert "player.points" not in table["attributes"]


def test_a_change_keeps_the_keys_that_it_does_not_give(orchard):
    folder = orchard("numbers: {rounds: 2}\nverbs: {gain_points: {says: '{who} picks {count}'}}")
    assert text_of(folder).startswith("Pick 2") and points(folder) == [4, 4]


def test_a_word_with_its_own_arguments_replaces_the_librarys_whole(orchard):
    own = "verbs: {gain_points: {args: {gold: number}, says: 'mint {gold}'}}"
    assert text_of(orchard(own)).startswith("Mint 2") and points(orchard(own)) == [0, 0]


@pytest.mark.parametrize("own", ["options: {rounds: {default: 3}}", "terms: {rounds: {is: 3}}"])
def test_a_word_may_move_to_another_section(orchard, own):
    assert points(orchard(own)) == [6, 6]


def test_an_action_is_changed_by_its_id(orchard):
    assert points(orchard("rules: [{id: play, if: game.round == 1}]")) == [2, 2]


def test_an_unknown_part_is_refused_with_the_nearest(orchard):
    _, (fault,) = checked(orchard(library="[basics-1, basics]"))
    assert (fault.code, fault.help) == ("unknown-part", 'did you mean "basics-1"?')
    assert (fault.span.line, fault.span.column) == (5, 21)


def test_a_misspelt_word_suggests_one_that_the_game_has_not_used_yet(orchard):
    _, (fault,) = checked(orchard(cards="cards: [{name: Fox, do: [revers]}]"))
    assert 'did you mean "reverse"?' in fault.help


def test_a_change_that_breaks_another_word_says_what_to_do(orchard):
    _, faults = checked(orchard("verbs: {to_discards: {args: {count: number}}}"))
    assert faults and all(fault.span.file.parent == LIBRARY for fault in faults)
    assert "a file of your own" in faults[0].help


def test_only_the_games_own_idle_rules_are_warned_of(orchard):
    assert (
        checked(orchard("verbs: {act: {do: [{play: first(who.hand)}]}}\nmenus: {main: {}}"))[1]
        == []
    )
    _, (fault,) = checked(orchard("rules: [{after: reverse, do: [{end: out_of_time}]}]"))
    assert (fault.code, fault.span.file.name) == ("cannot-act", "rules.yaml")


def test_unused_words_are_offered_to_the_designer(orchard, cards):
    game, _ = checked(folder := orchard())
    assert "| `swap_hands` |" in cards("vocabulary", folder).stdout
    assert "swap_hands" in json.dumps(editor_schema(game))
    assert "swap_hands" in Lexicon(game, "en").catalogue.verbs


def test_an_expansion_has_its_bases_parts_and_may_add_more(orchard, write_game):
    orchard("numbers: {rounds: 2}")
    files = {
        "game.yaml": "format: 1\nname: Winter\nextends: orchard\nlibrary: knockout-1",
        "cards.yaml": "cards: [{id: fox, do: [{knock_out: you}]}]\nnumbers: {hand_size: 3}",
    }
    state = rules_of(write_game(files, "winter")).start(2, 1)
    assert (state.outcome.ending, state.outcome.winners) == ("last_player", (2,))


def test_a_third_language_is_translated_by_a_sheet_and_the_library_is_left_alone(
    orchard, cards, tmp_path
):
    before = {file: file.read_bytes() for file in LIBRARY.iterdir()}
    folder = orchard()
    sheet = cards("list", folder, "--csv", "--translate", "fr").stdout.lstrip("\ufeff")
    header, *rows = csv.reader(io.StringIO(sheet))
    rows = [row for row in rows if row[0].startswith(("library/", "kinds/"))]
    assert not any("swap_hands" in row[0] for row in rows)
    for row in rows:
        row[2] = row[1].replace("scores", "marque")
    with (tmp_path / "fr.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    result = cards("import", "fr.csv", "--into", folder)
    assert result.exit_code == 0, result.stderr
    game, faults = checked(folder)
    assert "marque" in game.designs["fox"].text["fr"].lower()
    assert faults == []
    assert before == {file: file.read_bytes() for file in LIBRARY.iterdir()}


def test_a_translation_of_no_text_is_a_fault(orchard):
    _, (fault,) = checked(orchard("wording: {en: {library/verbs/drow/says: x}}"))
    assert fault.help == 'did you mean "library/verbs/draw/says"?'


def test_a_whole_language_that_the_library_lacks_is_warned_of(orchard):
    (warning,) = (each for each in checked(orchard(languages="fr"))[1] if "library" in each.message)
    assert (warning.code, warning.severity) == ("missing-translation", "warning")
