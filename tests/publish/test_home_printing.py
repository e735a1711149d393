import io
import re

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, NameObject, TextStringObject
from pytest import approx

from tests.pdfs import MM, Pdf
from tests.render.test_own_fonts import font
from toolchain.publish.blanks import read_blanks
from toolchain.publish.build import OUTPUTS, Output
from toolchain.publish.printing.tuck_box import net_for
from toolchain.render.geometry import Box

RED, BLUE = (255, 0, 0), (0, 0, 255)
LAYOUTS = """
layouts:
  red: {background: '#f00', elements: [{text: '{name}', inset: 6}]}
  blue: {background: '#00f'}
  mat: {size: [259, 196], background: '#f00'}
  huge: {size: [400, 300], background: '#f00'}
  hero: {shape: triangle, size: 90, background: '#f00'}
"""


@pytest.fixture
def build(write_game, cards, tmp_path):
    def run(designs, *options, files=None):
        game = write_game({"cards.yaml": f"cards: [{designs}]{LAYOUTS}", **(files or {})})
        result = cards("build", game, *options)
        assert result.exit_code == 0, result.stderr
        return tmp_path / "build/orchard/en", result.stderr

    return run


def clear_of_edges(pdf):
    """The least white at the ends and at the sides of any page."""
    ends, sides = [], []
    for page in range(len(pdf)):
        picture, (width, height) = pdf.picture(page, 5), pdf.size(page)
        if box := ImageChops.difference(picture, Image.new("RGB", picture.size, "white")).getbbox():
            sides += [box[0] / 5, width - box[2] / 5]
            ends += [box[1] / 5, height - box[3] / 5]
    return min(ends), min(sides)


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ("", (3.8, 3.8)),
        ("--margin 12.7", (12.7, 12.7)),
        ("--margin 12.7,4", (12.7, 4)),
        ("--margin 15,5 --backs fold --paper letter --bleed 3", (15, 5)),
        ("--offset 3,0", (3.8, 0)),
    ],
)
def test_the_margin_is_kept_and_the_build_says_it_truly(build, options, wanted):
    designs = "{name: A, layout: red, back: blue, copies: 9}, {name: B, layout: hero, copies: 10}"
    out, said = build(f"{designs}, {{name: M, layout: mat}}", "--pdf", *options.split())
    stated = re.search(r" cards.pdf.* ([\d.]+) mm from the top and bottom and ([\d.]+) mm", said)
    measured = clear_of_edges(Pdf(out / "cards.pdf"))
    for least, told, real in zip(wanted, map(float, stated.groups()), measured, strict=True):
        assert least <= told <= real + 0.25 and real < told + 2.5


def test_an_inkjets_margin_still_leaves_nine_cards_on_a4(build):
    out, said = build("{name: A, layout: red, back: blue, copies: 9}", "--margin", "12.7,4")
    assert len(Pdf(out / "cards.pdf")) == 2
    assert "cards.pdf: 9 pieces on 1 sheet of A4; print at 100% on both sides" in said


@pytest.mark.parametrize("margin", ["-1", "99", "1,2,3", "wide", ""])
def test_a_bad_margin_is_refused(cards, margin):
    result = cards("build", "xixia", f"--margin={margin}")
    assert result.exit_code == 2 and "12.7,4" in result.stderr


@pytest.mark.parametrize(
    ("backs", "duplex"),
    [("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge"), ("fold", "/Simplex")],
)
def test_the_file_declares_its_version_and_its_sides(build, backs, duplex):
    out, _ = build("{name: A, back: blue}", "--backs", backs)
    reader = PdfReader(out / "cards.pdf")
    assert (reader.pdf_header, reader.viewer_preferences["/Duplex"]) == ("%PDF-1.7", duplex)


def test_the_tiles_of_a_large_piece_add_up_to_its_true_size(build):
    out, said = build("{name: Mat, layout: huge}")
    pdf = Pdf(out / "cards.pdf")
    rows, columns = map(int, re.search(r"row1of(\d),column1of(\d)", pdf.text(0)).groups())
    assert len(pdf) == rows * columns and "1 too large for one sheet" in said
    # The last tile has no hatching, and each other repeats 8 mm of the next.
    left, top, right, bottom = pdf.extent(RED, len(pdf) - 1)
    across, down = sorted((right - left, bottom - top), reverse=400 / columns > 300 / rows)
    assert (columns * (across - 8) + 8, rows * (down - 8) + 8) == approx((400, 300), abs=2)


def test_tiles_in_a_two_sided_file_have_nothing_behind_them(build):
    out, _ = build("{name: A, back: blue}, {name: Mat, layout: huge, back: blue}")
    pdf = Pdf(out / "cards.pdf")
    assert all(pdf.text(page) == "" for page in range(3, len(pdf), 2))
    assert pdf.extent(RED, 2) and pdf.extent(BLUE, len(pdf) - 2)


def test_blanks_fill_the_last_sheet_and_have_the_decks_back(build):
    out, said = build("{name: Fox, layout: red, back: blue, copies: 11}", "--fill-blanks")
    pdf = Pdf(out / "cards.pdf")
    assert " cards.pdf: 18 pieces on 2 sheets" in said and pdf.text(2).count("Fox") == 2
    assert pdf.extent(BLUE, 3) == pdf.extent(BLUE, 1)


def test_only_the_custom_cards_with_all_their_copies(build):
    custom = {"custom/mine.yaml": "cards: [{name: Yak, copies: 4}]"}
    out, _ = build("{name: Fox}", "--pdf", "--custom", files=custom)
    text = Pdf(out / "selection.pdf").text()
    assert (text.count("Yak"), text.count("Fox"), (out / "cards.pdf").exists()) == (4, 0, False)


def test_the_tuck_box_is_printed_at_the_size_of_its_deck(build):
    designs = "{name: A, back: blue, copies: 50}"
    out, _ = build(designs, "--tuck-box", "--card-thickness", "0.4")
    pdf = Pdf(out / "box-cards.pdf")
    left, top, right, bottom = pdf.extent(BLUE)
    width, height, depth = 63 + 1.5, 88 + 1.5, 50 * 0.4 + 1.5
    around, over = 2 * (width + depth), height + 2 * depth + 2 * 15
    assert sorted((right - left, bottom - top)) == approx(sorted((around, over)), abs=0.6)
    assert len(pdf) == 1 and pdf.text().count("Orchard") == 4


def test_a_tuck_box_has_the_title_font_and_no_folds_on_its_outside(build):
    settings = "format: 1\nname: AA\nlanguages: [en]\nfonts: {title: a.ttf}"
    files = {"game.yaml": settings, "a.ttf": font("A")}
    out, _ = build("{name: B, back: blue, copies: 50}", "--tuck-box", files=files)
    pdf = Pdf(out / "box-cards.pdf")
    left, top, _, _ = pdf.extent(BLUE)
    net = net_for(Box(0, 0, 63, 88), 50, 0.32)
    fold, picture = left + net.walls[1].right, pdf.picture(per_mm=10)

    def colors(y, height):
        sides = (fold - 1, top + y, fold + 1, top + y + height)
        return {color for _, color in picture.crop([10 * side for side in sides]).getcolors()}

    assert colors(net.walls[1].y + 1, 80) == {BLUE}
    assert len(colors(-2.5, 1.5)) > 1  # The fold's mark.
    # The font's letters are blocks of one em.
    blocks = [right - x for letter, x, _, right, _ in pdf.letters() if letter == "A"]
    assert approx(13.5 / MM, abs=0.05) in blocks


@pytest.mark.parametrize("count", [1, 54, 300])
def test_a_net_closes_around_its_deck(count):
    net = net_for(Box(0, 0, 63, 88), count, 0.32)
    left, back, right, front = net.walls
    assert left[2:] == right[2:] and back[2:] == front[2:]
    assert back.width > 63 and back.height > 88 and left.width > count * 0.32
    assert (net.lid.x, net.lid.width, net.lid.bottom) == approx((back.x, back.width, back.y))
    assert net.lid.height == left.width > net.glue


@pytest.mark.parametrize("keeps_form", [True, False])
def test_blanks_are_read_from_the_widgets_that_preview_leaves(build, keeps_form):
    out, _ = build("{name: Fox}")
    writer = PdfWriter(clone_from=out / "blanks.pdf")
    widgets = (each.get_object() for each in writer.pages[0].annotations)
    next(w for w in widgets if w["/T"].endswith(":name"))[NameObject("/V")] = TextStringObject("狐")
    writer.root_object["/AcroForm"][NameObject("/Fields")] = ArrayObject()
    if not keeps_form:
        del writer.root_object["/AcroForm"]
    writer.write(saved := io.BytesIO())
    (out / "typed.pdf").write_bytes(saved.getvalue())
    assert [blank.values for blank in read_blanks(out / "typed.pdf")] == [{"name": "狐"}]


def test_a_game_with_a_name_that_windows_reserves_has_another_folder(write_game, cards, tmp_path):
    game = write_game({"cards.yaml": "cards: [{name: Fox}]"}, "con")
    assert [cards(command, game).exit_code for command in ("build", "printed", "diff")] == [0] * 3
    assert [folder.name for folder in (tmp_path / "build").iterdir()] == ["con_"]


def test_a_selection_leaves_a_new_outputs_file_alone(build, monkeypatch):
    def names(kit):
        yield "names.txt", " ".join(card.design.title for card in kit.cards).encode()

    monkeypatch.setitem(OUTPUTS, "calibration", Output("calibration", names))
    build("{name: Fox}, {name: Hen}", "--calibration")
    out, said = build("{name: Fox}, {name: Hen}", "--calibration", "--id", "fox")
    assert (out / "names.txt").read_text() == "Fox Hen" and "not made for a selection" in said
