import pytest

from toolchain.source.files import locate
from toolchain.source.files.locate import GameNotFoundError, locate_games


@pytest.fixture(autouse=True)
def shipped(write_game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(locate, "SHIPPED_GAMES", tmp_path / "shipped")
    return write_game({}, "shipped/pear")


def test_with_no_name_the_nearest_games_are_taken(write_game, shipped, tmp_path):
    assert locate_games([]) == [shipped]
    own = [write_game({}, "content/a"), write_game({}, "content/b")]
    assert locate_games([]) == own
    write_game({}, ".")
    assert locate_games([]) == [tmp_path]


def test_a_designers_game_wins_over_a_shipped_one(write_game, shipped):
    assert locate_games(["pear"]) == [shipped]
    beside = write_game({}, "pear")
    assert locate_games(["pear", "pear/", "pear/game.yaml"]) == [beside]
    under_content = write_game({}, "content/pear")
    assert locate_games(["pear", "./pear"]) == [under_content, beside]


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(GameNotFoundError, match='did you mean "pear"'):
        locate_games(["paer"])


def test_inside_a_game_its_name_is_not_the_shipped_games(write_game, monkeypatch):
    monkeypatch.chdir(own := write_game({}, "content/pear"))
    assert locate_games(["pear"]) == [own]
