import random
from collections import Counter
from functools import cache

import pytest

from tests.pdfs import Pdf
from toolchain.diagnostics import Report
from toolchain.engine import Rules
from toolchain.publish.kit import Card, Kit
from toolchain.publish.options import Options
from toolchain.publish.players import with_needs
from toolchain.render.renderer import Renderer
from toolchain.resources import SHIPPED_GAMES
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game

SETTINGS = "format: 1\nname: Orchard\nlanguages: [en]\nplayers: {min: 2, max: 4, need: {%s}}"
CARDS = """
    cards:
      - {name: Fox, copies: 3}
      - {name: Mat, copies: 4}
      - {name: Seat, variants: [{cost: 1}, {cost: 2}, {cost: 3}, {cost: 4}]}
"""


@pytest.fixture
def game(write_game):
    needs = "mat: players, seat: cost <= players"
    return write_game({"game.yaml": SETTINGS % needs, "cards.yaml": CARDS})


def counts(file):
    text = Pdf(file).text()
    return [text.count(name) for name in ("Fox", "Mat", "Seat")]


def test_a_groups_print_leaves_the_whole_print_and_its_mark_alone(cards, game, tmp_path):
    out = tmp_path / "build/orchard"
    cards("build", game, "--players", 2)
    assert counts(out / "en/2-players-cards.pdf") == [3, 2, 2]
    assert not (out / "en/cards.pdf").exists() and not (out / ".cards/printed-en.json").exists()
    cards("build", game)
    cards("build", game, "--players", 3)
    assert counts(out / "en/cards.pdf") == [3, 4, 4]
    cards("printed", game, "--players", 3)
    assert "nothing new to print" in cards("build", game, "--changed").stderr


def test_a_group_that_grows_prints_only_what_it_lacks(cards, game, tmp_path):
    cards("printed", game, "--players", 2)
    assert "`cards printed --players 3`" in cards("build", game, "--changed", "--players", 3).stderr
    assert counts(tmp_path / "build/orchard/en/changed.pdf") == [0, 1, 1]


def test_a_number_that_the_game_is_not_for_is_refused(cards, game):
    for players in (0, 5):
        result = cards("build", game, "--players", players)
        assert result.exit_code == 2 and "is for 2 to 4 players" in result.stderr


@pytest.mark.parametrize(
    ("need", "said"),
    [
        ("matt: players", 'did you mean "mat"'),
        ("mat: player", 'did you mean "players"'),
        ("mat: players +", "cannot be read"),
        ("mat: name", "is not a number"),
        ("mat: opening.teams", 'has no "teams"'),
        ("mat: 1 / (players - 3)", "divides by zero"),
    ],
)
def test_a_faulty_need_is_found_by_check(cards, write_game, need, said):
    result = cards("check", write_game({"game.yaml": SETTINGS % need, "cards.yaml": CARDS}))
    assert result.exit_code == 1 and said in result.stderr and "game.yaml:4" in result.stderr
    assert "1 error" in result.stderr


@cache
def shipped(name):
    return compile_game(load_game(SHIPPED_GAMES / name, report := Report()), report)


def printed_for(name, players):
    """Each variant of a shipped game, with the copies that the group gets."""
    compiled, report = shipped(name), Report()
    game = compiled.game
    cards = tuple(Card(d, v, None, None) for d in game.designs.values() for v in d.variants)
    kit = with_needs(compiled, Kit(game, Renderer(game, report), Options(players=players), cards))
    assert not report.errors
    return list(zip(cards, kit.needed, strict=True))


@pytest.mark.parametrize("name", ["mira", "xixia"])
def test_the_largest_group_gets_everything_and_the_smallest_every_dealt_card(name):
    fewest, most = shipped(name).game.players
    assert all(count == card.variant.copies for card, count in printed_for(name, most))
    for card, count in printed_for(name, fewest):
        if not card.variant.component and card.design.kind != "status":
            assert count == card.variant.copies, card.design.id


@pytest.mark.parametrize("players", range(2, 7))
def test_xixia_has_a_whole_colour_for_each_player(players):
    have = {card.design.id: count for card, count in printed_for("xixia", players)}
    colours = [id.removesuffix("_mat") for id, count in have.items() if "_mat" in id and count]
    assert len(colours) == have["player_aid"] == players
    assert all((have[f"{c}_army"], have[f"{c}_flag"]) == (3, 9) for c in colours)


@pytest.mark.parametrize("players", [6, 9])
def test_a_simulated_game_of_mira_never_wants_a_card_that_was_left_out(players):
    have, whole = Counter(), Counter()
    for card, count in printed_for("mira", players):
        key = card.design.id, card.variant.fields.get("rank")
        have[key] += count
        whole[key] += card.variant.copies
    assert [n for n in range(1, 13) if have[f"seat_{n}", None]] == [*range(1, players + 1)]
    state, chance, seen = Rules(shipped("mira").table).start(players, 1), random.Random(1), set()
    for step in range(600):
        if not state.chooser:
            break
        for key, count in (in_use(state, players) if step % 10 == 0 else {}).items():
            assert have[key] >= min(count, whole[key]) and whole[key], key
            seen.add(key[1] or key[0])
        state.apply(chance.randrange(state.choice_count))
    assert {"leader_card", "sectless_card", "leader", "member"} < seen


def in_use(state, players):
    used = Counter()
    for seat in range(1, players + 1):
        view = state.view(seat)
        own = view["state"]["player"][view["you"]]
        if own["sect"]:
            used[own["sect"], "leader" if own["leads"] else "member"] += 1
        else:
            used["leader_card" if own["leads"] else "sectless_card", None] += 1
        used.update({(status, None): count for status, count in own["stacks"].items()})
    return +used
