import io
import shutil

import pytest
from PIL import Image

from tests.pdfs import Pdf

FOX, OWL = "designs/fox/0.png", "designs/owl/0.png"


def edit(studio, file, old, new, is_awaited=lambda news: True):
    """Saves as editors do, by renaming, and gives the news of it."""
    before, text = studio.news(), file.read_text()
    assert old in text
    temporary = file.with_name(f".{file.name}.new")
    temporary.write_text(text.replace(old, new))
    temporary.replace(file)
    state = (before["edition"], before["stale"])
    return studio.news(lambda news: (news["edition"], news["stale"]) != state and is_awaited(news))


def test_a_save_redraws_its_card_and_no_other(studio, folder):
    fox, owl = studio.get(FOX).body, studio.get(OWL).body
    news = edit(studio, folder / "cards.yaml", "two", "six")
    assert news["game"]["changed"] == ["fox"]
    assert studio.get(FOX).body != fox
    assert studio.get(OWL).body == owl


@pytest.mark.parametrize(
    ("file", "old", "new", "line"),
    [
        ("cards.yaml", "copies: 3", "copies：3", 7),
        ("cards.yaml", "back: plain", "cots: 2", 4),
        ("cards.yaml", "Draw two cards.", "Much too long. " * 400, 3),
        ("look.yaml", "'#224466'", "'#224466', extends: nothing", 2),
        ("game.yaml", "[en]", "[en", None),
    ],
    ids=["syntax", "field", "overflow", "layout", "settings"],
)
def test_a_fault_has_its_line_and_leaves_the_last_good_picture(
    studio, folder, file, old, new, line
):
    good = [studio.get(FOX).body, studio.get(f"{FOX}?side=back").body]
    fault = edit(studio, folder / file, old, new, lambda news: news["errors"])["faults"][0]
    assert fault["file"] == file
    if line:
        assert fault["line"] == line
        assert new[:12] in "".join(fault["source"])
    assert [studio.get(FOX).body, studio.get(f"{FOX}?side=back").body] == good
    edit(studio, folder / file, new, old, lambda news: not news["errors"] and not news["stale"])


def test_a_card_that_cannot_be_drawn_does_not_hold_up_the_others(studio, folder):
    owl = studio.get(OWL).body
    edit(studio, folder / "cards.yaml", "Draw two cards.", "Much too long. " * 400)
    edit(studio, folder / "cards.yaml", "a hand", "two hands")
    assert studio.get(OWL).body != owl
    assert studio.get("designs/fox.pdf").json[0]["code"] == "text-overflow"


def test_an_unchanged_file_keeps_its_fault(studio, folder):
    edit(studio, folder / "cards.yaml", "back: plain", "cots: 2")
    (folder / "look.yaml").write_text("layouts: [\n")
    news = studio.news(lambda news: any(f["file"] == "look.yaml" for f in news["faults"]))
    assert [fault["file"] for fault in news["faults"]] == ["cards.yaml", "look.yaml"]


def test_repainted_art_is_redrawn(studio, folder):
    def colours():
        picture = Image.open(io.BytesIO(studio.get(FOX).body)).convert("RGB")
        return {colour for _, colour in picture.getcolors(10**6)}

    Image.new("RGB", (40, 40), (255, 0, 0)).save(folder / "fox.png")
    edit(studio, folder / "cards.yaml", "back: plain", "art: fox.png")
    studio.news(lambda _: (255, 0, 0) in colours())
    Image.new("RGB", (40, 40), (0, 255, 0)).save(folder / "fox.png")
    studio.news(lambda _: (0, 255, 0) in colours())


def test_the_rulebook_follows_its_file_and_outlasts_a_fault(studio, folder):
    assert b"most pears" in studio.get("rulebook.html").body
    edit(studio, folder / "rulebook.md", "pears", "plums")
    book = studio.get("rulebook.html")
    assert (b"most plums" in book.body, book.headers["X-Old"]) == (True, "false")
    news = edit(studio, folder / "rulebook.md", "plums", "![x](no.png)", lambda n: n["errors"])
    assert (news["faults"][0]["file"], news["faults"][0]["line"]) == ("rulebook.md", 7)
    book = studio.get("rulebook.html")
    assert (b"most plums" in book.body, book.headers["X-Old"]) == (True, "true")


def test_a_folder_that_is_removed_and_put_back_is_still_watched(studio, folder, tmp_path):
    shutil.copytree(folder, tmp_path / "kept")
    shutil.rmtree(folder)
    studio.news(lambda news: news["errors"])
    shutil.copytree(tmp_path / "kept", folder)
    studio.news(lambda news: not news["errors"] and not news["checking"])
    edit(studio, folder / "cards.yaml", "Owl", "Hen", lambda n: n["game"]["changed"] == ["hen"])


def test_a_blank_has_nothing_of_the_design_it_is_made_from(studio):
    assert studio.get(f"{FOX}?side=blank").body == studio.get(f"{OWL}?side=blank").body
    assert studio.get(f"{FOX}?side=blank").headers["Content-Type"] == "image/png"


def test_a_design_has_a_page_to_print(studio):
    pdf = Pdf(studio.get("designs/owl.pdf?paper=letter").body)
    assert pdf.text().count("Lookatahand.") == 3
    assert pdf.size() == pytest.approx((215.9, 279.4), abs=0.1)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("designs/hen/0.png", 404),
        ("designs/fox/1.png", 404),
        (f"{OWL}?side=back", 404),
        (f"{OWL}?size=9999", 400),
        ("designs/hen.pdf", 404),
        ("designs/owl.pdf?paper=a0", 400),
        ("map.png", 404),
    ],
)
def test_what_is_not_there_is_refused(studio, path, status):
    assert studio.get(path).status == status
