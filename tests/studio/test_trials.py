"""The table that the studio's "Try it" opens."""

import pytest

from tests.studios import Served, serving
from tests.table.test_secrets import AMBUSH


def test_a_card_is_tried_at_a_table_that_closes_with_the_studio(write_game, tmp_path):
    with serving(write_game({"game.yaml": AMBUSH}), tmp_path) as studio:
        refused = studio.post("try/trapp", {})
        assert refused.status == 409
        assert refused.body.decode().endswith('did you mean "trap"?')
        triable = studio.get("triable").json
        url = studio.post("try/trap?lang=en", {}).json["url"]
        table = Served(url.partition("?")[0], None)
        assert url.endswith("&go")
        assert "trap" in table.get("game.json").json["trials"]
        assert triable == sorted(table.get("game.json").json["trials"])
    with pytest.raises(OSError, match="refused"):
        table.get("game.json")


def test_only_cards_that_a_player_is_dealt_are_offered(tmp_path):
    with serving("mira", tmp_path) as studio:
        designs = studio.news(lambda news: "game" in news)["game"]["designs"]
        triable = studio.get("triable").json
    kinds = {design["kind"] for design in designs if design["id"] in triable}
    assert {"card", "profession"} <= kinds
    assert kinds.isdisjoint({"status", "marker"})
