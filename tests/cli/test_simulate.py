import json
import multiprocessing
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests import toy
from toolchain.playtest.simulate import simulation, workers
from toolchain.playtest.simulate.match import play_match
from toolchain.resources import SHIPPED_GAMES

MEASURED = """
measures:
  purse: {name: Purse, is: you.coins}
  first_card: {name: First card, is: first(you.hand), at: start}
  rich: {name: Rich, is: you.coins > 2}
cards:
  - {id: idle, name: "<script>Idle</script>", do: [{draw: 1}]}
  - {id: story, name: Story, text: Tell a story.}
"""


@pytest.fixture
def simulate(cards, write_game):
    def run(*arguments, extra=MEASURED, flow=None):
        return cards("simulate", write_game(toy.files(extra, flow)), *arguments)

    return run


def figures(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_the_json_counts_the_games(simulate):
    found = figures(simulate("--games", 30, "--players", 3, "--json"))
    assert (found["games"], found["timeouts"], found["endings"]) == (30, 0, {"riches": 30})
    assert len(found["wins_by_seat"]) == 3
    assert 30 <= sum(found["wins_by_seat"]) == found["winners"]["rich"]["of"]
    assert 30 * 3 < found["decisions"] <= 30 * 3 * 3 * 2
    assert (found["never_played"], found["print_only"]) == (["idle"], ["story"])
    assert set(found["groups"]["first_card"]) == {"fox", "owl", "elk"}
    assert sum(group["of"] for group in found["groups"]["first_card"].values()) == 90
    assert sum(found["lengths"]["purse"]["histogram"].values()) == 30
    played = found["cards"]["fox"]["played"]
    assert 0 < played["low"] < played["value"] <= played["high"]


def test_the_result_depends_on_the_seed_and_not_on_the_workers(simulate):
    def output(seed, workers):
        options = ("--games", 12, "--bot", "search,random", "--budget", 40, "--json")
        return figures(simulate(*options, "--seed", seed, "--workers", workers)) | {"seed": 0}

    assert output(5, 1) == output(5, 3) != output(6, 1)


def test_a_seat_that_always_wins_is_flagged(simulate):
    flow = "[{end: riches, winners: first(players)}]"
    seats = figures(simulate("--games", 30, "--json", extra="", flow=flow))["seats"]
    assert [seat["outlier"] for seat in seats.values()] == ["high", "low"]
    assert seats["1"]["times_average"]["value"] == 2


def test_a_comparison_finds_a_change_and_only_where_there_is_one(simulate, write_game):
    def real_changes(*arguments):
        changes = figures(simulate("--games", 30, "--json", *arguments))["changes"]
        return {(c["topic"], c["subject"]): c["change"] for c in changes if c["beyond_chance"]}

    assert real_changes("--compare-option", "rounds=9")["length", "decisions"]["low"] > 0
    assert not real_changes("--compare", write_game(toy.files(MEASURED), "same"))
    other = write_game(toy.files("", "[{end: riches, winners: last(players)}]"), "other")
    assert real_changes("--compare", other)["seat", "1"]["high"] < 0


def test_a_comparison_names_the_cards_that_one_version_alone_has(simulate, write_game, tmp_path):
    yak = "cards: [{id: yak, name: Yak, type: trick, copies: 8, do: [{draw: 2}]}]"
    result = simulate("--games", 20, "--compare", write_game(toy.files(yak), "other"))
    page = (tmp_path / "build/orchard/simulations/2p-random-compared.html").read_text()
    assert re.search(r"Yak +only in B, copies: 8", result.stdout)
    assert re.search(r"Yak · wins when drawn +– +\d+\.\d% \(", result.stdout)
    assert "Yak · wins when drawn" in page
    assert re.search(r"<script>Idle</script> +only in A", result.stdout)
    assert "A: Rules that never took effect (1)" in result.stdout


def test_a_comparison_with_a_rules_table_draws_the_other_versions_map(cards, tmp_path):
    cards("build", "xixia", "--rules", "--out", "before")
    options = ("--games", 2, "--option", "round_limit=2")
    cards("simulate", "before/xixia/rules.json", "--compare", "xixia", *options)
    page = (tmp_path / "build/xixia/simulations/2p-random-compared.html").read_text()
    assert page.count('class="road"') == 1


def test_neither_a_task_nor_a_status_makes_a_design_look_strong(cards, tmp_path):
    # Without their joint actions, the sects have a task and no other rule.
    file = shutil.copytree(SHIPPED_GAMES / "mira", tmp_path / "plain") / "cards/sects.yaml"
    text = re.sub(r"    rules:\n(      .*\n)+", "", file.read_text(encoding="utf-8"))
    file.write_text(text, encoding="utf-8")
    found = figures(cards("simulate", "plain", "--games", 20, "--json"))["cards"]
    sects = [found[id] for id in ("abyssal_choir", "heirs_of_the_sages", "lantern_pilgrims")]
    assert sum(sect["played"]["count"] for sect in sects) > 0
    assert [sect["win_played"] for sect in sects] == [None] * 3
    assert "outlier" not in found["poisoned"]["win_played"]
    assert "outlier" in found["brawl"]["win_played"]


def test_a_median_of_too_few_games_has_no_interval(simulate):
    def median(games):
        return figures(simulate("--games", games, "--json"))["lengths"]["decisions"]["median"]

    assert (set(median(5)), set(median(6))) == ({"value"}, {"value", "low", "high"})


def test_a_folder_that_cannot_be_written_is_refused_before_any_game(simulate, monkeypatch):
    Path("build/orchard/simulations").mkdir(parents=True)
    access = os.access
    monkeypatch.setattr(
        os, "access", lambda p, mode: "simulations" not in str(p) and access(p, mode)
    )
    result = simulate("--games", 5)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "simulations: the folder is read-only" in result.stderr


def test_the_report_is_one_file_in_which_a_games_text_stays_text(simulate, tmp_path):
    result = simulate("--games", 40)
    page = (tmp_path / "build/orchard/simulations/2p-random.html").read_text()
    for words in ("Wins by seat", "First card", "Bots do not talk", "no rules: Story"):
        assert words in page
        assert words in result.stdout
    assert "<svg" in page
    assert "&lt;script&gt;Idle" in page
    assert not re.search(r"<script|src=|href=(?!.#)|url\((?!data:)", page)


@pytest.mark.parametrize("games", [1, 2])
def test_the_report_of_a_game_with_a_map_draws_its_traffic(cards, tmp_path, games):
    found = figures(cards("simulate", "xixia", "--games", games, "--json"))
    page = (tmp_path / "build/xixia/simulations/2p-random.html").read_text()
    assert page.count('<circle class="site"') == len(found["traffic"])
    assert f"U+{ord('夏'):X}" in page  # Its glyphs are embedded.
    assert bool(found["traffic"]) == (games > 1)  # One game gives no interval.


def test_a_game_that_faults_is_located_and_saved_for_replay(simulate, cards):
    loop = "rules: [{action: main, id: spin, label: Spin, do: [{while: true, do: [{note: 0}, {set: game.notes, to: []}]}]}]"  # noqa: E501
    result = simulate("--games", 2, "--json", extra=loop)
    assert result.exit_code == 1
    assert json.loads(result.stdout)["faults"][0]["code"] == "rule-fault"
    assert re.search(r"--> .*\.yaml:\d+", result.stderr)
    replay = cards("replay", re.search(r"cards replay (\S+)", result.stderr)[1])
    assert replay.exit_code == 1
    assert replay.stdout.endswith("→ Spin\n")
    assert "without a choice" in replay.stderr


def test_check_tests_the_invariants_and_changes_no_result(simulate):
    broken = "invariants: ['all([p.coins < 2 for p in players])']"
    assert simulate("--games", 5, extra=broken).exit_code == 0
    result = simulate("--games", 5, "--check", extra=broken)
    assert result.exit_code == 1
    assert "p.coins < 2" in result.stderr
    assert "--> orchard/test.yaml:1" in result.stderr
    assert (
        simulate("--games", 5, "--check", "--json").stdout
        == simulate("--games", 5, "--json").stdout
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--players", 9], "for 2 to 4 players"),
        (["--bot", "serch"], 'did you mean "search"'),
        (["--bot", "search,random", "--players", 3], "one for each of the 3 seats"),
        (["--bot", "search,random,random,random,random"], "--bot: the game is for 2 to 4"),
        (["--option", "round=3"], 'no option "round"'),
        (["--option", "rounds"], "NAME=VALUE"),
        (["--option", "rounds=true"], "whole number"),
        (["--lang", "fr"], 'no language "fr"'),
    ],
)
def test_wrong_usage_is_explained(simulate, arguments, message):
    result = simulate(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_deck_without_rules_cannot_be_simulated(cards, write_game):
    result = cards("simulate", write_game({"cards.yaml": "cards: [{name: Fox}]"}))
    assert result.exit_code == 1
    assert "no rules to play" in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="makes a link")
def test_a_games_own_link_does_not_take_the_report_elsewhere(cards, write_game, tmp_path):
    folder = write_game(toy.files())
    (tmp_path / "elsewhere").mkdir()
    (folder / "build").symlink_to(tmp_path / "elsewhere")
    assert cards("simulate", folder, "--games", 1, "--out", folder / "build").exit_code == 1
    assert not list((tmp_path / "elsewhere").iterdir())


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_ctrl_c_reports_the_games_that_finished(write_game, tmp_path):
    command = [sys.executable, "-c", "from toolchain.cli.main import main; main()", "simulate"]
    command += [write_game(toy.files()), "--games", "4000", "--json", "--out", tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        assert any(line.startswith("games:") for line in process.stderr)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate()
    found = json.loads(output)
    assert (process.returncode, found["interrupted"]) == (130, True)
    assert 400 <= found["games"] < 4000
    assert "Traceback" not in errors


@pytest.mark.skipif(os.name != "posix", reason="forks, so that the worker has the patch")
def test_a_killed_worker_ends_the_run_with_the_games_that_finished(simulate, monkeypatch):
    def play_or_die(rules, setup, seed):
        if seed % 10 == 2:
            os.kill(os.getpid(), signal.SIGKILL)
        return play_match(rules, setup, seed)

    monkeypatch.setattr(simulation, "play_match", play_or_die)
    monkeypatch.setattr(workers, "Process", multiprocessing.get_context("fork").Process)
    result = simulate("--games", 5, "--workers", 1, "--json")
    assert result.exit_code == 1
    assert "a worker process was killed" in result.stderr
    assert 2 <= json.loads(result.stdout)["games"] < 5
