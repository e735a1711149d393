"""Files as a release wrote them. They are never edited: a later release must still open them."""

import shutil
from pathlib import Path

import pytest

FORMAT_1 = Path(__file__).parent / "format-1"


def test_a_game_folder_still_passes_its_scenarios_and_builds(cards, tmp_path):
    shutil.copytree(FORMAT_1 / "orchard", tmp_path / "orchard")
    assert "7 of 7 scenarios passed" in cards("test", "orchard").output
    assert cards("build", "orchard").exit_code == 0
    built = {file.name for file in (tmp_path / "build/orchard").rglob("*")}
    assert {"rules.json", "cards.pdf", "rulebook.pdf", "rulebook.html"} <= built


@pytest.mark.parametrize(
    ("game", "ending"), [("mira", "Victory in a sect era"), ("xixia", "Three capitals")]
)
def test_a_saved_game_still_replays_to_its_end(cards, game, ending):
    result = cards("replay", FORMAT_1 / f"{game}.save.json", "--lang", "en")
    assert result.exit_code == 0
    assert result.stdout.endswith(f"The game is over: {ending}.\nWon by P1.\n")
