"""The web page in Chromium: on a narrow screen without scripts, and printed."""

import pytest

from tests.pdfs import Pdf
from tests.studios import browser_path, chromium

CHAPTER = """
# Parts

::: cards mat

See [](#bouts), and the [fee](#fee).

# Battles

## Bouts

Pay a {#fee}**fee**.
"""
MAT = """
layouts: {mat: {size: [250, 150], elements: [{text: "{name}", font_size: 7}]}}
cards: [{name: Mat, layout: mat}]
"""


@pytest.mark.skipif(browser_path() is None, reason="neither Chromium nor Chrome is on PATH")
def test_pictures_enlarge_nothing_floats_and_printed_links_give_their_section(book, tmp_path):
    folder = book(CHAPTER, {"cards.yaml": MAT}).folder
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 740}, java_script_enabled=False)
        page.goto((folder / "rulebook.html").as_uri())
        picture, below = page.locator("figure img"), page.locator("#bouts")
        picture.scroll_into_view_if_needed()
        small, place = picture.bounding_box(), below.bounding_box()
        picture.click()
        assert small["width"] < 360
        assert picture.bounding_box()["width"] / 250 * 7 * 25.4 / 72 > 12  # Pixels of its type.
        assert below.bounding_box() == pytest.approx(place, abs=1)
        page.mouse.click(330, 20)
        assert picture.bounding_box() == small

        back = page.locator("#bouts + a")
        assert back.bounding_box()["x"] >= place["x"] + place["width"]
        back.click()
        assert page.url.endswith("#the.contents")

        page.pdf(path=tmp_path / "printed.pdf")
    printed = Pdf(tmp_path / "printed.pdf").text()
    assert "SeeBouts(§4.1),andthefee(§4.1)." in printed
    assert printed.count("4.1Bouts") == 2
