"""The guides' examples build, and print and draw what the guides show."""

import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tests.guides import DOCS, draw, follow, quotes
from tests.pdfs import Pdf


def start_in(folder, monkeypatch):
    folder.mkdir()
    monkeypatch.chdir(folder)


def look_alike(one, other):
    """Compares squares of 2 mm, so that a difference in smoothing does not count."""
    with Image.open(one) as first, Image.open(other) as second:
        coarse = [picture.convert("RGB").reduce(8) for picture in (first, second)]
    return max(most for _, most in ImageChops.difference(*coarse).getextrema()) < 40


def test_the_rules_guide_prints_what_it_quotes(tmp_path, monkeypatch):
    start_in(tmp_path / "pantry", monkeypatch)
    assert list(follow("rules-guide.md")) == []
    assert "Nobodycanstealfromyou." in Pdf(Path("build/pantry/en/cards.pdf")).text()


def test_the_recipes_pass_their_scenarios(tmp_path, monkeypatch):
    start_in(tmp_path / "recipes", monkeypatch)
    for game in ("melds", "auction"):
        Path(game).mkdir()
    assert list(follow("recipes.md")) == []


def test_the_layout_guide_draws_what_it_shows(tmp_path, monkeypatch):
    start_in(tmp_path / "harbour", monkeypatch)
    shown = []
    for picture in follow("layout-guide.md"):
        assert look_alike(draw(picture), picture), f"run tests/guides.py to redraw {picture.name}"
        assert not any(look_alike(picture, earlier) for earlier in shown)
        shown.append(picture)
    assert set(shown) == set(DOCS.glob("images/layout-*.png"))
    for path in re.findall("`(build/.*?)`", (DOCS / "layout-guide.md").read_text("utf-8")):
        assert Path(path).is_file()


@pytest.mark.parametrize(
    ("quotation", "found"), [("a  b…\nd", True), ("a c", False), ("d…a", False), ("e", False)]
)
def test_a_quotation_needs_its_words_in_order(quotation, found):
    assert quotes(quotation, "a b c\nd") == found
