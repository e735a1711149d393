import pytest

from tests.pdfs import Pdf

LONG = "Far too many words. " * 200


@pytest.fixture
def game(write_game):
    return write_game({"cards.yaml": f"cards: [{{name: Fox}}, {{name: Bore, text: {LONG}}}]"})


@pytest.mark.parametrize("command", ["build", "check"])
def test_overflow_is_a_fault_whose_help_has_the_way_out(cards, game, tmp_path, command):
    result = cards(command, game)
    assert result.exit_code == 1 and '"Bore"' in result.stderr
    assert "--skip-overflow" in result.stderr and not (tmp_path / "build").exists()


def test_the_rest_prints_now_and_the_mended_card_later(cards, game, tmp_path):
    out = tmp_path / "build/orchard/en"
    result = cards("build", game, "--skip-overflow")
    assert result.exit_code == 0 and 'not printed: card "Bore"' in result.stderr
    assert "Fox" in (text := Pdf(out / "cards.pdf").text()) and "Bore" not in text
    (game / "cards.yaml").write_text("cards: [{name: Fox}, {name: Bore, text: Brief.}]")
    cards("build", game, "--changed")
    assert "Bore" in (text := Pdf(out / "changed.pdf").text()) and "Fox" not in text


def test_no_other_fault_of_a_skipped_card_is_passed_over(cards, write_game):
    game = write_game({"cards.yaml": f"cards: [{{name: \ue000, text: {LONG}}}]"})
    result = cards("build", game, "--skip-overflow")
    assert result.exit_code == 1 and "missing-glyph" in result.stderr
