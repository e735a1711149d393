import io

import pytest
from PIL import Image

from tests.pdfs import Pdf
from toolchain.diagnostics import ContentError, Report
from toolchain.source.loader import load_game
from toolchain.studio.live.parse_cache import ParseCache
from toolchain.studio.routes.drafter import Answers, Drafter

HEN = {"name": "Hen", "text": "Lay an egg."}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def png():
    stream = io.BytesIO()
    Image.new("RGB", (40, 40), "red").save(stream, "PNG")
    return stream.getvalue()


def test_nothing_is_written_until_save_and_saving_twice_makes_one_card(studio, folder):
    before = files(folder)
    assert studio.post("form/preview?kind=card", {}).json["faces"]
    assert "Layanegg." in Pdf(studio.post("form/pdf?kind=card", HEN).body).text()
    assert files(folder) == before
    saved = [studio.post("form/save?kind=card", HEN).json for _ in range(2)]
    assert [each["file"] for each in saved] == ["custom/card-hen.yaml"] * 2
    assert list(load_game(folder, Report()).designs) == ["fox", "owl", "hen"]


def test_an_edit_to_a_saved_card_outlasts_saving_it_again(studio, folder):
    file = folder / studio.post("form/save?kind=card", HEN).json["file"]
    file.write_text(edited := file.read_text().replace("an egg", "two eggs") + "# Mine.\n")
    studio.post("form/save?kind=card", HEN)
    assert edited in file.read_text()


def test_a_file_written_while_a_card_is_checked_is_not_replaced(write_game):
    game, drafter = load_game(write_game({}), Report()), Drafter(ParseCache())
    draft = drafter.draft(game, drafter.fill(game, Answers("card", "en", HEN)))
    file = game.folder / "custom" / "card-hen.yaml"
    file.parent.mkdir()
    file.write_text("# Mine.\n")
    with pytest.raises(ContentError, match="changed meanwhile"):
        draft.save()
    assert file.read_text() == "# Mine.\n"


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        ({}, "needs an answer"),
        ({**HEN, "copies": "many"}, "not a whole number"),
        ({**HEN, "copies": "5000"}, "copies"),
        ({**HEN, "text": "Much too long. " * 400}, "fit"),
        ({**HEN, "id": "fox"}, "taken"),
        ({**HEN, "id": "../../hen"}, "id"),
        ({**HEN, "do": "[{"}, ""),
    ],
)
def test_a_faulty_card_is_not_saved(studio, folder, answers, said):
    before = files(folder.parent)
    answer = studio.post("form/save?kind=card", answers)
    assert answer.status == 422
    assert said in answer.json[0]["message"]
    assert files(folder.parent) == before


def test_a_card_is_not_saved_into_a_game_that_has_just_been_broken(studio, folder):
    (folder / "cards.yaml").write_text("cards: [\n")
    assert studio.post("form/save?kind=card", HEN).json[0]["file"] == "cards.yaml"
    assert not (folder / "custom").exists()


def test_no_picture_is_read_from_outside_the_game(studio, folder, tmp_path):
    (private := tmp_path / "private.png").write_bytes(png())
    (folder / "link.png").symlink_to(private)
    for art in (str(private), "link.png", "../private.png", "~/private.png"):
        answers = {**HEN, "art": art}
        form = studio.post("form/questions?kind=card", answers).json
        assert (list(form["faults"]), form["art"]) == (["art"], [])
        assert studio.post("form/save?kind=card", answers).status == 422
    plain = studio.post("form/preview?kind=card", HEN).json["faces"]
    assert (
        studio.post("form/preview?kind=card", {**HEN, "art": str(private)}).json["faces"] == plain
    )


def test_nothing_is_written_through_a_link_out_of_the_game(studio, folder, tmp_path):
    (folder / "custom").symlink_to(tmp_path)
    assert studio.post("form/save?kind=card", HEN).json[0]["code"] == "outside-game"
    assert studio.post("form/picture?name=a.png", png()).json[0]["code"] == "outside-game"
    assert list(tmp_path.iterdir()) == []


def test_an_added_picture_goes_under_custom_whatever_its_name(studio, folder):
    path = studio.post("form/picture?name=../../My Hen.PNG", png()).json["path"]
    assert (folder / path).parent == folder / "custom" / "art"
    assert (folder / path).read_bytes() == png()
    assert studio.post("form/questions?kind=card", {}).json["art"] == [path]
    assert studio.post("form/picture?name=game.yaml", b"cards: []").status == 422


@pytest.mark.parametrize(
    "body",
    [b"", b"\xff", b"[1]", b"null", b'{"name": 1}', b'{"name": ["a"]}', b'{"name": "\\ud800"}'],
)
def test_answers_that_are_no_texts_are_refused(studio, body):
    assert studio.post("form/preview?kind=card", body).status == 400
