"""What the table's server refuses, and what `cards table` prints."""

import json
import os
import signal
import socket
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlparse

import pytest

from tests.studios import Served
from tests.table.test_secrets import AMBUSH
from tests.tables import hosting
from toolchain.engine import SavedGame
from toolchain.table.serving import limits
from toolchain.table.serving.server import Table, lan_addresses
from toolchain.web.guard import Guard


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    (folder / "game.yaml").write_text(AMBUSH.replace("\n    ", "\n"))
    with hosting(tmp_path_factory.mktemp("saves"), folder) as hosted:
        server = Served(hosted.url, hosted.process)
        yield SimpleNamespace(
            server=server,
            do=lambda request, **keys: server.post("do", request, **keys),
            host=hosted.host_key,
        )


def test_other_hosts_and_origins_are_refused(table):
    assert table.server.get("game.json").status == 200
    assert table.server.get("game.json", Host="evil.example").status == 403
    for path in ("feed", "do", "here"):
        assert table.server.post(path, {}, Origin="http://evil.example").status == 403
        assert table.server.post(path, {}, Origin=None).status == 403
    assert table.server.get("feed").status in (404, 405)


def test_a_long_or_malformed_request_is_refused(table):
    assert table.do(b" " * (limits.LARGEST_REQUEST + 1)).status == 413
    for body in (b"", b"\xff", b"[" * 4000, [], {"do": "sit"}, {"do": "answer", "ask": 1}):
        assert table.do(body, X_Host_Key=table.host).json == {"refused": "bad_request"}
    for options in ({"none": 1}, {"none": []}):
        request = {"do": "set_up", "players": 3, "options": options}
        assert table.do(request, X_Host_Key=table.host).json == {"refused": "bad_request"}


def test_only_the_host_sets_up_and_a_taken_seat_stays_taken(table):
    key = table.do({"do": "sit", "seat": 1, "name": " A\u202ena\n"}).json["key"]
    assert len(key) >= 32
    for request in ({"do": "start"}, {"do": "hand_over", "seat": 2, "bot": "random"}):
        assert table.do(request, X_Host_Key=key, X_Seat_Key=key).status == 409
    refusals = {
        "seat_taken": {"do": "sit", "seat": 1, "name": "Bo"},
        "name_taken": {"do": "sit", "seat": 2, "name": "ana"},
        "bad_name": {"do": "sit", "seat": 2, "name": "\u200b"},
    }
    for reason, request in refusals.items():
        assert table.do(request, X_Host_Key=table.host).json == {"refused": reason}
    request = {"do": "hand_over", "seat": 1, "bot": None}
    assert table.do(request, X_Host_Key=table.host).json == {"refused": "seat_taken"}


def test_a_flood_is_cut_off_and_other_devices_are_not():
    now = 0.0
    limit = limits.RateLimit(None, lambda: now)
    assert sum(limit.admits("a") for _ in range(5000)) == pytest.approx(limits.BURST, abs=1)
    assert limit.admits("b")
    now = 1.0
    admitted = sum(limit.admits("a") for _ in range(5000))
    assert admitted == pytest.approx(limits.REQUESTS_A_SECOND, abs=1)


def test_only_private_addresses_are_offered_home_networks_first(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "203.0.113.9", ("::1", 0, 0), "192.168.1.20", "169.254.0.3"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in own])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert lan_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_the_guard_lets_a_phone_in_only_by_the_printed_address():
    def is_refused(guard, host, origin):
        headers = [(b"host", host.encode()), (b"origin", f"http://{origin}".encode())]
        scope = {"type": "http", "method": "POST", "path": "/do", "query_string": b""}
        return guard._refusal(scope | {"headers": headers}) is not None

    lan, own = Guard(None, 8765, 10, ["192.168.1.20"]), "192.168.1.20:8765"
    assert not is_refused(lan, own, own)
    assert is_refused(lan, own, "192.168.1.21:8765")
    assert is_refused(lan, "evil.example:8765", "evil.example:8765")
    assert is_refused(Guard(None, 8765, 10), own, own)


@pytest.fixture
def opened(monkeypatch):
    """The addresses that a table would listen on. It is not run."""
    addresses = []
    monkeypatch.setattr(
        Table, "run", lambda self: addresses.extend(s.getsockname() for s in self._listeners)
    )
    return addresses


def test_lan_prints_an_address_and_a_code_without_the_hosts_key(
    cards, write_game, opened, monkeypatch
):
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        pytest.skip("this machine has one loopback address")
    game = write_game({"game.yaml": AMBUSH})
    monkeypatch.setattr("toolchain.cli.commands.playing.table.lan_addresses", lambda: ["127.0.0.2"])
    cards("table", game, "--port", 0, "--no-open")
    assert [address for address, _ in opened] == ["127.0.0.1"]
    _, joining, *code = cards("table", game, "--lan", "--port", 0, "--no-open").stdout.splitlines()
    assert joining == f"players join at http://127.0.0.2:{opened[-1][1]}/"
    assert len(code) > 12
    assert set("".join(code)) == set(" ▀▄█")


def test_a_wrong_hint_or_card_is_named_with_its_fix(cards, write_game, opened):
    game = write_game({"game.yaml": AMBUSH})
    assert 'did you mean "trap"?' in cards("table", game, "--try", "trapp").stderr
    (game / "screen.yaml").write_text("table:\n  hand: [hnad]\n")
    for command in ("table", "check"):
        result = cards(command, game)
        assert result.exit_code == 1
        assert "screen.yaml:2:10" in result.stderr
        assert 'did you mean "hand"?' in result.stderr
    (game / "screen.yaml").write_text("table:\n  component_unless: {coins: leads}\n")
    assert '"component_unless" cannot show "coins"' in cards("table", game).stderr
    assert not opened


def test_a_saved_game_of_the_first_release_opens_and_an_edited_one_is_refused(
    cards, opened, tmp_path
):
    stored = next(Path(__file__).parents[1].glob("stored/**/*.save.json"))
    assert cards("table", stored, "--port", 0, "--no-open").exit_code == 0
    saved = SavedGame.from_bytes(stored.read_bytes())
    for edited in (replace(saved, choices=["nonsense"]), replace(saved, notes={"table": 3})):
        (tmp_path / "edited.json").write_bytes(edited.to_bytes())
        assert "error[bad-file]" in cards("table", "edited.json", "--port", 0).stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_closes_a_table_that_a_page_is_following(write_game, tmp_path):
    with hosting(tmp_path, write_game({"game.yaml": AMBUSH})) as hosted:
        connection = HTTPConnection(urlparse(hosted.url).netloc)
        connection.request("POST", "/feed", "{}", {"Origin": hosted.url.rstrip("/")})
        with connection.getresponse() as feed:
            assert json.loads(feed.readline())["room"]["you"] == 0
            hosted.process.send_signal(signal.SIGINT)
            assert hosted.process.wait(60) == 0


def test_a_rules_table_alone_is_played_with_cards_as_text(cards, write_game, tmp_path):
    assert (
        cards("build", write_game({"game.yaml": AMBUSH}, "away/ambush"), "--rules").exit_code == 0
    )
    [rules] = tmp_path.rglob("rules.json")
    with hosting(tmp_path, rules) as hosted:
        card = json.loads(Served(hosted.url, None).get("game.json").body)["cards"]["trap"]
    assert card["shape"] is None
    assert "stop it" in card["text"][0]
