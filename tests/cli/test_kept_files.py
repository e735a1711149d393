"""Reports and saved games are never lost, never written through a link, and never trusted."""

import base64
import json
import multiprocessing
import os
import re
import signal
import struct
import zlib
from pathlib import Path

import pytest

from tests import toy
from toolchain.cli.terminal import quoting
from toolchain.engine import SavedGame
from toolchain.engine.table import sealed
from toolchain.playtest.simulate import workers

REPORTS = Path("build/orchard/simulations")
posix = pytest.mark.skipif(os.name != "posix", reason="makes links, or forks")


@pytest.fixture
def game(write_game):
    return write_game(toy.files())


def report_of(result):
    return Path(re.search("report: (.*)", result.stderr)[1])


def test_no_run_replaces_the_report_of_another(cards, game):
    runs = [["--games", 9], ["--games", 1], ["--games", 2, "--json"], ["--games", 9, "--seed", 2]]
    runs += [["--games", 9, "--option", "rounds=1"], ["--games", 9, "--lang", "zh"]]
    runs += [["--games", 3, "--compare-option", f"rounds={rounds}"] for rounds in (1, 2)]
    pages = {}
    for options in runs:
        report = report_of(cards("simulate", game, "--workers", 1, *options))
        pages[report] = report.read_bytes()
        assert (REPORTS / "latest.html").read_bytes() == pages[report]
    assert len(pages) == len(runs)
    assert report_of(cards("simulate", game, *runs[0])) == REPORTS / "2p-random.html"
    (game / "test.yaml").write_text("cards: [{id: yak, name: Yak, type: trick, do: [{draw: 2}]}]")
    assert report_of(cards("simulate", game, *runs[0])) not in pages
    assert {report: report.read_bytes() for report in pages} == pages


def test_a_game_that_faulted_is_kept_when_the_rules_change(cards, game):
    for coins in (1, 2):
        (game / "test.yaml").write_text(f"invariants: ['first(players).coins > {coins}']")
        cards("simulate", game, "--games", 1, "--check")
    assert len(list(REPORTS.glob("fault-*.json"))) == 2


@posix
def test_a_report_is_not_written_through_a_link(cards, game, tmp_path):
    REPORTS.mkdir(parents=True)
    (REPORTS / "2p-random.html").symlink_to(tmp_path / "outside")
    (REPORTS / "latest.html").symlink_to("mine.html")
    (REPORTS / "mine.html").write_text("mine")
    assert report_of(cards("simulate", game, "--games", 1)).name == "2p-random-2.html"
    assert not (tmp_path / "outside").exists()
    assert (REPORTS / "mine.html").read_text() == "mine"


@posix
def test_a_save_is_not_written_through_a_link(cards, game, tmp_path, monkeypatch):
    outside = tmp_path / "outside"
    for name in ("orchard-1.save.json", "orchard-3.save.json", "mine.json"):
        Path(name).symlink_to(outside)
    assert "cards play orchard-2.save.json" in cards("play", game).stdout
    assert cards("play", game, "--save", "mine.json").exit_code == 2

    def linking(prompt):
        Path("orchard-2.save.json").unlink()
        Path("orchard-2.save.json").symlink_to(outside)
        return "1"

    monkeypatch.setattr("builtins.input", linking)
    assert "cards replay orchard-4.save.json" in cards("play", "orchard-2.save.json").stdout
    assert not outside.exists()


def edited(game, change_table=lambda table: None, **notes):
    """Writes a saved game whose digests are right."""
    rules = toy.rules_of(game)
    data, table = json.loads(SavedGame(rules, 2, 1, notes=notes).to_bytes()), rules.table
    change_table(table)
    packed = base64.b64encode(zlib.compress(json.dumps(sealed(table)).encode())).decode()
    Path("edited.json").write_text(json.dumps(sealed(data | {"table": packed})))
    Path("rules.json").write_text(json.dumps(sealed(table)))


@pytest.mark.parametrize(
    "notes",
    [
        {"bots": 0},
        {"bots": [2]},
        {"bots": ["9=search"]},
        {"language": ["en"]},
        {"fault": {}},
        {"secret": {"start": 0, "done": 0, "seat": 1, "answers": [3]}},
    ],
)
def test_an_edited_note_is_named(cards, game, notes):
    edited(game, **notes)
    for command in ("play", "replay"):
        result = cards(command, "edited.json")
        assert result.exit_code == 1
        assert f'its note "{next(iter(notes))}"' in result.stderr
        assert "--> edited.json" in result.stderr


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table["languages"].clear(),
        lambda table: table["endings"].clear(),
        lambda table: table["name"].pop("en"),
        lambda table: table["procedures"].pop("flow"),
    ],
)
@pytest.mark.parametrize("file", ["edited.json", "rules.json"])
def test_an_edited_table_is_blamed(cards, game, change, file):
    edited(game, change)
    for command in (["simulate", "--games", 2], ["play", "--bot", "1-2=random"]):
        result = cards(*command, file)
        assert result.exit_code == 1
        assert f"--> {file}" in result.stderr


@posix
def test_a_worker_that_is_killed_in_the_middle_of_a_result_ends_the_run(monkeypatch):
    def work(prepare, inbox, outbox):
        outbox.send(inbox.recv())
        os.write(outbox.fileno(), struct.pack("!i", 1000) + b"half")
        os.kill(os.getpid(), signal.SIGKILL)

    monkeypatch.setattr(workers, "Process", multiprocessing.get_context("fork").Process)
    monkeypatch.setattr(workers, "_work", work)
    others = multiprocessing.active_children()
    assert list(workers.results(None, range(5), 1, lambda: False)) == [0]
    assert multiprocessing.active_children() == others


def test_a_hint_is_quoted_for_the_users_shell(monkeypatch):
    monkeypatch.setattr(quoting.sys, "platform", "win32")
    assert quoting.quoted(r"build\mira\fault.json") == r"build\mira\fault.json"
    assert quoting.quoted(r"My Games\a.json") == r'"My Games\a.json"'
    monkeypatch.setattr(quoting.sys, "platform", "linux")
    assert quoting.quoted("My Games/a.json") == "'My Games/a.json'"
