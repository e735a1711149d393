"""What each column and row of a list is taken for."""

import io

import openpyxl
import pytest
from openpyxl.drawing.image import Image as PlacedImage
from PIL import Image

from tests.pdfs import Pdf


def png(color):
    Image.new("RGB", (300, 300), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def book(rows, change):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    change(workbook.active)
    workbook.save(data := io.BytesIO())
    return data.getvalue()


@pytest.fixture
def printed(cards, tmp_path):
    """The words on the sheets of the game `deck`."""

    def words():
        result = cards("build", "deck", "--pdf")
        assert result.exit_code == 0, result.stderr
        (file,) = (tmp_path / "build").rglob("cards*.pdf")
        return Pdf(file.read_bytes()).text()

    return words


@pytest.mark.parametrize(
    ("language", "header"),
    [
        ("it", "Quantità,Nome,Descrizione"),
        ("pt", "Qtd,Nome,Efeito"),
        ("nl", "Aantal,Naam,Tekst"),
        ("pl", "Ilość,Nazwa,Opis"),
        ("ru", "Кол-во,Название,Текст"),
        ("ja", "枚数,カード名,効果"),
        ("ko", "수량,카드 이름,효과"),
        ("de", "Anzahl,Name,Text"),
        ("en", "Duplication,Title,Description"),
    ],
)
def test_the_usual_headers(run_import, language, header):
    outcome = run_import(f"{header}\n3,Hare,Hop.\n")
    assert (outcome.rows, outcome.game.languages) == ([("Hare", "Hop.", 3)], (language,))


def test_links_notes_and_side_tables_are_not_printed(run_import, printed):
    rows = [
        ["Name", "Text", "Speed", "Wiki", "Playtest notes", "History", None, None],
        ["Hare", "Hop.", 71, "https://example.org/hare", "weak", "Long ago. " * 30, None, "Sums"],
        [None, None, None, None, None, None, None, "Others"],
    ]
    outcome = run_import({"S": rows})
    assert outcome.rows == [("Hare", "Hop.", 1)]
    assert set(outcome.game.designs["hare"].fields) == {
        "speed",
        "wiki",
        "playtest_notes",
        "history",
    }
    words = printed()
    assert "71" in words
    assert not any(word in words for word in ("example", "weak", "Longago", "Sums"))


def test_a_second_long_text_is_printed(run_import):
    game = run_import(f"Name,Effect,Night effect\nHare,Hop.,{'Sleep. ' * 15}\n").game
    assert game.kinds["card"].fields["night_effect"].printed


def test_what_is_hidden_is_reported_and_left_out(run_import):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True
        sheet.column_dimensions["B"].hidden = sheet.column_dimensions["C"].hidden = True

    rows = [["Name", "Secret", "Qty"], ["Hare", "a spy", 2], ["Cut", "", 1]]
    outcome = run_import(book(rows, hide), name="list.xlsx")
    assert (outcome.rows, outcome.game.designs["hare"].fields) == ([("Hare", None, 2)], {})
    assert '"Secret"' in outcome.err and '"Cut | 1" is not imported: hidden' in outcome.err


def test_pictures_for_fronts_and_backs(run_import, tmp_path):
    (tmp_path / "a.png").write_bytes(png("red"))
    (tmp_path / "b.png").write_bytes(png("blue"))
    fields = run_import("Name,Portrait,Back\nHare,a.png,b.png\n").game.designs["hare"].fields
    assert {key: path.name for key, path in fields.items()} == {"art": "a.png", "back_art": "b.png"}


@pytest.mark.parametrize("cell", ["B3", "A3", "D3"])
def test_a_placed_picture_is_its_rows_art(run_import, cell):
    def place(sheet):
        sheet.add_image(PlacedImage(io.BytesIO(png("red"))), cell)

    rows = [["Name", "Image", "Text"], ["Hare", None, "Hop."], ["Mole", None, "Dig."]]
    hare, mole = run_import(book(rows, place), name="list.xlsx").game.designs.values()
    assert (hare.fields, Image.open(mole.fields["art"]).getpixel((0, 0))) == ({}, (255, 0, 0))


def test_a_picture_that_is_missing_is_not_printed_as_its_path(run_import, printed):
    assert "missing-file" in run_import("Name,Image\nHare,pics/hare.png\n").err
    assert "pics" not in printed()


def test_an_answer_goes_on_the_back(run_import):
    (card,) = run_import("Question,Answer\nHow many ears has a hare?,Two\n").game.designs.values()
    assert (card.text["en"], card.fields) == (
        "How many ears has a hare?",
        {"back_text": {"en": "Two"}},
    )


def test_a_card_needs_no_name(run_import):
    designs = run_import("Rank,Colour,Qty\n1,#a00,2\n2,#00a,3\n").game.designs.values()
    assert [(d.name, d.fields["rank"], d.copies) for d in designs] == [(None, 1, 2), (None, 2, 3)]


def test_a_header_that_cannot_be_told_is_asked_for(run_import):
    text = "Állat,Hang\nKutya,Vau\nMacska,Miau\n"
    refused = run_import(text)
    assert (refused.game, "--header ROW" in refused.err) == (None, True)
    assert [name for name, *_ in run_import(text, "--header", "1").rows] == ["Kutya", "Macska"]


def test_sheets_add_up_whatever_their_headers(run_import):
    sheets = {
        "Land": [["Name", "Text"], ["Hare", "Hop."]],
        "Vesi": [["Otsikko"], ["Eläin", "Voima", "Kyky"], ["Hauki", 3, "Ui pois."]],
    }
    assert run_import(sheets).rows == [("Hare", "Hop.", 1), ("Hauki", "Ui pois.", 1)]
    assert "(2 unchanged)" in run_import(sheets).out


def test_a_header_of_two_rows(run_import):
    def merge(sheet):
        for cells in ("A1:A2", "B1:C1", "D1:D2"):
            sheet.merge_cells(cells)

    rows = [["Name", "Moves", None, "Qty"], [None, "Walk", "Swim", None], ["Hare", 4, 1, 2]]
    for _ in range(2):
        outcome = run_import(book(rows, merge), name="list.xlsx")
        assert (outcome.rows, outcome.err) == ([("Hare", None, 2)], "")
        assert outcome.game.designs["hare"].fields == {"walk": 4, "swim": 1}


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (None, [("Hare", "Hop.\nHide.", 2)]),
        (3, [("Hare", "Hop.", 2), ("Hare", "Hide.", 3)]),
    ],
)
def test_rows_under_a_merged_name(run_import, second, expected):
    rows = [["Name", "Text", "Qty"], ["Hare", "Hop.", 2], [None, "Hide.", second]]
    data = book(rows, lambda sheet: sheet.merge_cells("A2:A3"))
    assert run_import(data, name="list.xlsx").rows == expected


def test_two_lists_side_by_side(run_import, cards):
    text = "Things,Prompts\nA kite,I lost _____.\nA pear,We ate _____.\nA drum,\n"
    refused = run_import(text, "--header", "1")
    assert (refused.game, "side by side" in refused.err) == (None, True)
    assert len(run_import(text, "--text", "Things").rows) == 3
    both = run_import(text, "--text", "B")
    assert [(name, copies) for name, _, copies in both.rows] == [(None, 1)] * 5
    assert not any(design.fields for design in both.game.designs.values())
    again = run_import(text + "A hat,\n")
    assert [copies for *_, copies in again.rows] == [1] * 6


def test_numbered_rows_without_a_card_are_one_notice(run_import):
    outcome = run_import("No.,Name,Qty\n1,Hare,\n" + "".join(f"{n},,\n" for n in range(2, 40)))
    assert (len(outcome.rows), outcome.err.count("warning["), "38 rows" in outcome.err) == (
        1,
        1,
        True,
    )


def test_a_lone_column_of_phrases_is_the_text_and_no_name(run_import):
    outcome = run_import("5,每当到你的回合总分加一\n3,从牌堆顶抽取两张资源卡\n")
    assert [(name, bool(text)) for name, text, _ in outcome.rows] == [(None, True)] * 2


def test_without_any_header_numbers_are_printed_bare_and_words_are_notes(run_import, printed):
    run_import("Hare,71,wild,Hop twice.\nMole,82,wild,Dig down.\n")
    words = printed()
    assert ("71" in words, "wild" in words, "column" in words.lower()) == (True, False, False)


def test_pictures_get_names_that_every_system_tells_apart(run_import, tmp_path):
    names = {"a/Fox.svg": "red", "b/fox.svg": "blue", "a/aux.svg": "green"}
    for name, color in names.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shape = f'<rect width="9" height="9" fill="{color}"/>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shape}</svg>'
        (tmp_path / name).write_text(svg)
    game = run_import("Name,Art\n" + "".join(f"{c},{n}\n" for n, c in names.items())).game
    copies = [design.fields["art"].name for design in game.designs.values()]
    assert copies == ["Fox.svg", "fox_2.svg", "aux_.svg"]
