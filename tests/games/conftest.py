import os
from functools import cache
from pathlib import Path

import pytest

from tests.toy import rules_of
from toolchain.diagnostics import Report
from toolchain.resources import SHIPPED_GAMES, TEMPLATES
from toolchain.source.loader import load_game

pytest.register_assert_rewrite("tests.games.conformance")

compiled_once = cache(rules_of)


def pytest_generate_tests(metafunc):
    """A test that takes `folder` runs for every game, and with `players` at several sizes."""
    if "players" in metafunc.fixturenames:
        cases = [(folder, count) for folder in _folders() for count in _player_counts(folder)]
        ids = [f"{folder.name}-{count}p" for folder, count in cases]
        metafunc.parametrize(("folder", "players"), cases, ids=ids)
    elif "folder" in metafunc.fixturenames:
        metafunc.parametrize("folder", _folders(), ids=lambda folder: folder.name)


def _folders():
    named = os.environ.get("CONFORMANCE_FOLDERS", "").split(os.pathsep)
    settings = [*sorted(SHIPPED_GAMES.glob("*/game.yaml")), *sorted(TEMPLATES.rglob("game.yaml"))]
    return [Path(name).resolve() for name in named if name] or [file.parent for file in settings]


def _player_counts(folder):
    fewest, most = load_game(folder, Report()).players
    if "CONFORMANCE_GAMES" in os.environ:
        return range(fewest, most + 1)
    return sorted({fewest, (fewest + most) // 2, most})


@pytest.fixture
def rules_in():
    """Gives a folder's rules, compiled once for all the tests."""
    return compiled_once
