import json
import random
import subprocess
import sys

import pytest

from tests import toy
from toolchain.engine import IllegalChoice, Rules, SavedGame, SetupError, TableError


@pytest.fixture
def rules(write_game):
    return toy.rules_of(write_game(toy.files()))


def hand(state, seat):
    return [card["card"] for card in state.view(seat)["zones"][f"p{seat}"]["hand"]["cards"]]


def play(rules, seed):
    saved, chance = SavedGame(rules, 3, seed), random.Random(seed)
    state = saved.resume()
    while state.chooser:
        saved.choices.append(chance.choice(state.keys()))
        state.apply(saved.choices[-1])
    return saved, state


@pytest.mark.parametrize(
    ("choice", "player", "reason"),
    [
        ("buy", 1, r"cost or condition is not met \(rules.yaml:\d+\)"),
        ("play wolf", 1, '"wolf" cannot be its card'),
        ("dance", 1, "not one of the choices now.*pass"),
        ("pass", 2, "not p2's choice"),
        (-1, 1, "not among"),
    ],
)
def test_an_illegal_choice_is_refused_with_its_reason(rules, choice, player, reason):
    state = rules.start(2, 1)
    before = state.view(1), state.view(2), state.log(None)
    with pytest.raises(IllegalChoice, match=reason):
        state.apply(choice, player)
    assert (state.view(1), state.view(2), state.log(None)) == before


@pytest.mark.parametrize(("players", "options"), [(5, {}), (2, {"laps": 1}), (2, {"rounds": True})])
def test_a_wrong_set_up_is_refused(rules, players, options):
    with pytest.raises(SetupError):
        rules.start(players, 1, options)


def test_a_resampled_state_does_not_depend_on_the_secrets(write_game):
    deal = (
        "[{put: %s, in: last(players).hand}, {put: elk, in: first(players).hand},"
        "{choose: [1, 2], by: first(players)}]"
    )
    states = [
        toy.rules_of(write_game(toy.files(flow=deal % cards))).start(2, seed)
        for seed, cards in enumerate(["fox", "copies(owl)"])
    ]
    assert states[0].view(1) == states[1].view(1)
    guesses = [[hand(state.resample(1, seed), 2) for seed in range(20)] for state in states]
    assert guesses[0] == guesses[1]
    assert {card for guess in guesses[0] for card in guess} == {"fox", "owl", "elk"}


def test_a_saved_game_replays_after_the_content_is_gone(rules):
    saved, state = play(rules, 3)
    again = SavedGame.from_bytes(saved.to_bytes()).resume()
    assert again.outcome == state.outcome
    assert again.outcome.ending == "riches"
    assert again.log(None) == state.log(None)


def test_a_damaged_table_or_save_is_refused(rules, tmp_path):
    chance, path = random.Random(1), tmp_path / "rules.json"

    def load_table(raw):
        path.write_bytes(raw)
        Rules.load(path)

    table = json.dumps(rules.table, separators=(",", ":")).encode()
    for raw, load in ((table, load_table), (play(rules, 1)[0].to_bytes(), SavedGame.from_bytes)):
        load(raw)
        for _ in range(100):
            place = chance.randrange(len(raw) - 2)
            with pytest.raises(TableError):
                load(chance.choice([raw[:place], raw[:place] + b"7" + raw[place:]]))


def test_a_later_format_is_named(rules, tmp_path):
    (path := tmp_path / "rules.json").write_text(json.dumps({**rules.table, "format": 3}))
    with pytest.raises(TableError, match="format 3"):
        Rules.load(path)


def test_the_engine_loads_nothing_but_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import toolchain.engine;"
        "print(*{m for m in set(sys.modules) - before"
        " if m.split('.')[0] not in sys.stdlib_module_names})"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert {name for name in loaded.stdout.split() if not name.startswith("toolchain.engine")} == {
        "toolchain",
        "toolchain.messages",
        "toolchain.records",
    }


def test_a_preview_stops_when_its_action_has_finished(rules):
    state = rules.start(2, 1)
    assert state.at_rest
    preview = state.preview("pass")
    assert (preview.chooser, preview.outcome.ending, state.chooser) == (None, "", 1)
    assert preview.view(0)["state"]["player"]["p2"]["coins"] == 0


def test_a_state_tells_a_bot_what_kind_of_choice_it_has(write_game):
    game = """
menus: {inner: {}}
rules:
  - {action: main, id: nest, label: Nest, do: [{offer: inner}]}
  - {action: inner, id: dig, label: Dig, do: [{note: 1}]}
  - {action: inner, id: pass, label: Pass, do: [{note: 2}]}
"""
    state = toy.rules_of(write_game(toy.files(game))).start(2, 1)
    keys = state.keys()
    assert [keys[index] for index in state.card_choices()] == [k for k in keys if "play" in k] != []
    assert (state.at_rest, state.in_action) == (True, False)
    state.apply("nest")
    assert (state.at_rest, state.in_action, state.card_choices()) == (False, True, [])
    assert state.keys()[state.usual_choice()] == "pass" != state.keys()[0]
