"""A server that is killed before its game starts keeps the seats."""

import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlparse

from tests.studios import Served
from tests.table.test_secrets import AMBUSH
from tests.tables import hosting
from toolchain.engine import SavedGame


def room_of(table, key):
    with closing(HTTPConnection(urlparse(table.url).netloc)) as connection:
        headers = {"Origin": table.url.rstrip("/"), "X-Seat-Key": key}
        connection.request("POST", "/feed", "{}", headers)
        with connection.getresponse() as feed:
            return json.loads(feed.readline())["room"]


def test_a_killed_lobby_comes_back_and_its_game_is_saved_in_the_same_file(write_game, tmp_path):
    game = write_game({"game.yaml": AMBUSH.replace("max: 3", "max: 5")})
    with hosting(tmp_path, game, "--seed", 7) as first:

        def do(table, **request):
            return Served(table.url, None).post("do", request, X_Host_Key=first.host_key).json

        do(first, do="set_up", players=5, options={})
        assert not list(tmp_path.glob("*.save.json"))
        key = do(first, do="sit", seat=2, name="Ana")["key"]
        do(first, do="hand_over", seat=3, bot="random")
        do(first, do="set_up", players=4, options={})
    [file] = tmp_path.glob("*.save.json")
    with hosting(tmp_path, file) as again:
        room = room_of(again, key)
        assert (room["playing"], room["you"], bool(room["alone"])) == (False, 2, True)
        assert [each["name"] or each["bot"] for each in room["seats"]] == [
            None,
            "Ana",
            "random",
            None,
        ]
        assert do(again, do="start") == {}
    assert list(tmp_path.glob("*.save.json")) == [file]
    saved = SavedGame.from_bytes(file.read_bytes())
    assert (saved.seed, saved.players, saved.notes["table"].get("lobby")) == (7, 4, None)
