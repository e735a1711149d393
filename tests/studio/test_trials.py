"""The table that the studio's "Try it" opens."""

import pytest

from tests.studios import Served, serving
from tests.table.test_secrets import AMBUSH


def test_a_card_is_tried_at_a_table_that_closes_with_the_studio(write_game, tmp_path):
    with serving(write_game({"game.yaml": AMBUSH}), tmp_path) as studio:
        refused = studio.post("try/trapp", {})
        assert refused.status == 409
        assert refused.body.decode().endswith('did you mean "trap"?')
        url = studio.post("try/trap?lang=en", {}).json["url"]
        table = Served(url.partition("?")[0], None)
        assert url.endswith("&go")
        assert "trap" in table.get("game.json").json["trials"]
    with pytest.raises(OSError, match="refused"):
        table.get("game.json")
