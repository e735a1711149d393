"""`cards play` and `cards replay`."""

import json
import re

import pytest

from tests import toy
from toolchain.engine import SavedGame

ONES = "1\n" * 200
TELLING = """
  - each: players
    as: who
    do: [{let: code, be: 7000 + who.seat}, {tell: "Your code is {code}.", to: who}]
  - {each: players, as: who, do: [{choose: "between(1, 2)", prompt: Pick}]}
  - {each: players, as: who, do: [{choose: "between(1, 2)", prompt: Pick again}]}
  - {end: riches, winners: first(players)}
"""


@pytest.fixture
def game(write_game):
    return lambda extra="", flow=None: write_game(toy.files(extra, flow))


def saved(tmp_path, name="orchard-1.save.json"):
    return SavedGame.from_bytes((tmp_path / name).read_bytes())


def test_a_game_against_a_bot_runs_to_its_end(cards, game):
    result = cards("play", game(), "--bot", 2, "--seed", 1, input=ONES)
    assert result.exit_code == 0
    assert re.search(r"■ P1 \(you\)  hand: (Fox|Owl|Elk)", result.stdout)
    assert "The game is over: Riches." in result.stdout
    assert "Give the keyboard" not in result.stdout


@pytest.mark.parametrize("name", ["xixia", "mira"])
@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_shipped_games_can_be_played_in_each_language(cards, tmp_path, name, language):
    typed = "c\nm\nt\nl\n1\n2\n3\n" * 15
    options = ("--players", 6, "--bot", "3-6=random", "--option", "round_limit=1", "--seed", 1)
    result = cards("play", name, *options, "--lang", language, input=typed)
    assert result.exit_code == 0
    assert len(saved(tmp_path, f"{name}-1.save.json").choices) > 6
    assert not re.search(r"[{}]|\w_\w", result.stdout)
    assert bool(re.search("[一-鿿]", result.stdout)) == (language == "zh")


def test_a_resumed_game_is_the_game_played_in_one_sitting(cards, game, tmp_path):
    folder = game()
    cards("play", folder, "--seed", 4, "--save", "whole.json", input=ONES)
    first = cards("play", folder, "--seed", 4, "--lang", "zh", input="1\n" * 5)
    assert "cards play orchard-1.save.json" in first.stdout
    assert 0 < len(saved(tmp_path).choices) < len(saved(tmp_path, "whole.json").choices)
    (folder / "filler.yaml").unlink()
    assert "对局结束" in cards("play", "orchard-1.save.json", input=ONES).stdout
    assert saved(tmp_path).choices == saved(tmp_path, "whole.json").choices


def test_ctrl_c_loses_nothing(cards, game, tmp_path, monkeypatch):
    answers = ["1", "1"]

    def interrupted(prompt):
        if not answers:
            raise KeyboardInterrupt
        return answers.pop()

    monkeypatch.setattr("builtins.input", interrupted)
    assert cards("play", game(flow=TELLING), "--players", 2).exit_code == 130
    assert saved(tmp_path).choices == ["1"]


def test_no_saved_game_is_overwritten(cards, game, tmp_path, monkeypatch):
    cards("play", game(), "--seed", 1)
    cards("play", game(), "--seed", 2)
    assert cards("play", game(), "--save", "orchard-1.save.json").exit_code == 2
    assert [saved(tmp_path, f"orchard-{n}.save.json").seed for n in (1, 2)] == [1, 2]

    def meddling(prompt):
        (tmp_path / "orchard-1.save.json").write_text("another program's")
        return "1"

    monkeypatch.setattr("builtins.input", meddling)
    assert "orchard-3.save.json" in cards("play", "orchard-1.save.json").stdout
    assert saved(tmp_path, "orchard-3.save.json").resume().outcome


def test_each_screen_holds_the_secrets_of_one_seat_alone(cards, game):
    screens = cards("play", game(flow=TELLING), "--players", 3, input=ONES).stdout.split("\f")
    assert {code for screen in screens for code in re.findall(r"700(\d)", screen)} == {*"123"}
    for before, screen in zip(["", *screens], screens, strict=False):
        seats = set(re.findall(r"700(\d)", screen) + re.findall(r"P(\d) \(you\)", screen))
        assert seats <= set(re.findall(r"Give the keyboard to P(\d)", before))


def test_the_keyboard_goes_round_alike_whoever_is_woken_in_secret(cards, game):
    def hand_overs(seat):
        flow = f"""
  - secretly: [{{choose: "between(1, 2)", by: "first([p for p in players if p.seat == {seat}])"}}]
  - {{choose: "between(1, 2)", by: first(players)}}
  - {{end: riches}}
"""
        output = cards("play", game(flow=flow), "--players", 3, "--seed", 1, input=ONES).stdout
        return re.findall(r"Give the keyboard to (P\d)", output), output.count("> ")

    assert hand_overs(1) == hand_overs(2) == hand_overs(3)
    assert hand_overs(2)[0][:3] == ["P1", "P2", "P3"]


def test_card_texts_come_on_request_and_typing_is_forgiving(cards, game, tmp_path):
    result = cards("play", game(), "--bot", 2, input="c OWL\nc yak\n99\n　１ \nq\n")
    assert "Choose another player. They gain 1 Poisoned." in result.stdout
    assert "No card is called “yak”." in result.stdout
    assert "Choose from 1 to" in result.stdout
    assert saved(tmp_path).choices


def test_it_names_the_cards_left_out_and_can_leave_out_custom_ones(cards, write_game, tmp_path):
    files = toy.files("cards: [{name: Story, text: Tell a story.}]")
    files["custom/mine.yaml"] = "cards: [{id: yak, name: Yak, type: trick, do: [{draw: 3}]}]"
    output = cards("play", write_game(files)).stdout
    assert "no rules: Story." in output
    assert "Custom cards in this game: Yak." in output
    cards("play", write_game(files), "--no-custom", "--save", "plain.json")
    assert "yak" not in saved(tmp_path, "plain.json").rules.table["designs"]


def test_a_rules_table_alone_can_be_played(cards, game, tmp_path):
    (tmp_path / "rules.json").write_text(json.dumps(toy.rules_of(game()).table))
    assert "The game is over" in cards("play", "rules.json", "--bot", "1-2").stdout


@pytest.mark.parametrize("command", ["play", "replay", "simulate"])
def test_a_damaged_file_is_named(cards, game, tmp_path, command):
    cards("play", game())
    file = tmp_path / "orchard-1.save.json"
    file.write_bytes(file.read_bytes()[:-40])
    result = cards(command, file.name)
    assert result.exit_code == 1
    assert "--> orchard-1.save.json" in result.stderr


@pytest.mark.parametrize("bots", ["search", "0", "3-2", "2=clever", "5"])
def test_wrong_seats_for_bots_are_refused(cards, game, tmp_path, bots):
    assert cards("play", game(), "--players", 4, "--bot", bots).exit_code == 2
    assert not list(tmp_path.glob("*.json"))


def test_a_replay_keeps_secrets_until_the_game_is_over(cards, game):
    def codes(*options):
        return re.findall(r"700\d", cards("replay", "orchard-1.save.json", *options).stdout)

    cards("play", game(flow=TELLING), input="\n2\n")
    assert (codes(), codes("--seat", 2), codes("--all")) == ([], ["7002"], ["7001", "7002"])
    assert "P1 · Pick → 2" not in cards("replay", "orchard-1.save.json", "--seat", 2).stdout
    cards("play", "orchard-1.save.json", input=ONES)
    whole = cards("replay", "orchard-1.save.json").stdout
    assert "(to P2) Your code is 7002.\n  P1 · Pick → 2\n" in whole
    assert whole.endswith("Won by P1.\n")
