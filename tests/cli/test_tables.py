import json

import pytest

from tests import toy
from toolchain.engine.table import sealed


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_a_table_of_another_shape_is_refused(write_game, cards, tmp_path, command):
    table = toy.rules_of(write_game(toy.files())).table
    file = tmp_path / "rules.json"
    file.write_text(json.dumps(sealed({**table, "designs": [], "measures": 3})))
    result = cards(command, file)
    assert result.exit_code == 1
    assert "does not fit its schema" in result.stderr
