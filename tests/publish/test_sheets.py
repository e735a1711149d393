import pytest
from PIL import ImageChops, ImageFilter, ImageOps
from pytest import approx

from tests.pdfs import Pdf
from toolchain.publish.kit import make_kit
from toolchain.publish.options import PAPERS, Options
from toolchain.publish.sheets import designs_pdf, sheets_pdf

RED = (255, 0, 0)
SHAPES = {
    "poker": "size: poker",
    "tarot": "size: tarot",
    "triangle": "shape: triangle, size: 90",
    "hexagon": "shape: hexagon, size: 60",
    "circle": "shape: circle, size: 20",
    "mat": "size: [259, 196]",
}


def color(index):
    return (60 * (index % 4), 40 + 60 * (index // 4), 230)


@pytest.fixture
def sheets(load):
    def build(source, files=None, **options):
        game, report = load({"cards.yaml": source, **(files or {})})
        kit = make_kit(game, report, options=Options(**options))
        assert not report.errors
        return Pdf(sheets_pdf(kit, kit.cards))

    return build


def plain(shape, copies=1):
    layouts = f"layouts: {{own: {{{SHAPES[shape]}, background: '#f00'}}}}"
    return f"cards: [{{name: A, layout: own, copies: {copies}}}]\n{layouts}"


def two_sided(shape, count):
    """Each card has its own colour on both sides, and a red dot near its top."""
    cards = [
        f"{{name: C{n}, color: '#{bytes(color(n)).hex()}', layout: own, back: own}}"
        for n in range(count)
    ]
    dot = "{shape: ellipse, at: [50%, 30%], size: 8, fill: '#f00'}"
    layout = f"{{{SHAPES[shape]}, background: '{{color}}', elements: [{dot}]}}"
    return f"cards: [{', '.join(cards)}]\nlayouts: {{own: {layout}}}"


@pytest.mark.parametrize("paper", PAPERS)
def test_the_smallest_game_prints_nine_fronts_to_a_page(sheets, paper):
    pdf = sheets("cards: [{name: Fox, text: Draw **two** cards., copies: 10}]", paper=paper)
    assert pdf.size() == approx(PAPERS[paper], abs=0.01)
    assert [pdf.text(page).count("Drawtwocards.") for page in range(len(pdf))] == [9, 1]
    assert "Orchard" in pdf.text(1)
    assert "sheet2of2" in pdf.text(1)


@pytest.mark.parametrize(
    ("shape", "bleed", "size"),
    [
        ("poker", 0, (63, 88)),
        ("poker", 3, (69, 94)),
        ("tarot", 0, (70, 120)),
        ("mat", 0, (196, 259)),
    ],
)
def test_sizes_are_true_to_a_tenth_of_a_millimetre(sheets, shape, bleed, size):
    left, top, right, bottom = sheets(plain(shape), bleed=bleed).extent(RED, per_mm=20)
    assert (right - left, bottom - top) == approx(size, abs=0.101)


@pytest.mark.parametrize(
    ("shape", "paper", "fit"),
    [("triangle", "a4", 10), ("triangle", "letter", 9), ("circle", "a4", 96), ("mat", "letter", 1)],
)
def test_how_many_fit_a_page(sheets, shape, paper, fit):
    assert [len(sheets(plain(shape, copies), paper=paper)) for copies in (fit, fit + 1)] == [1, 2]


def test_triangles_interlock_without_gap_or_overlap(sheets):
    pdf = sheets(plain("triangle", 10))
    solid = pdf.picture().split()[1].point(lambda green: 255 * (green < 128))
    area = solid.filter(ImageFilter.MedianFilter(5)).histogram()[255] / 16
    assert area == approx(10 * 90 * 90 * 3**0.5 / 4, rel=0.01)
    left, top, right, bottom = pdf.extent(RED, per_mm=10)
    assert (right - left, bottom - top) == approx((2 * 77.94, 270), abs=0.5)


def test_a_triangle_has_each_colour_and_number_at_the_middle_of_its_edge(sheets):
    field = "fields: {edges: {type: numbers, choices: {wit: Wit, war: War, rule: Rule}}}"
    pdf = sheets(
        "cards: [{name: Hawk, layout: triangle, edges: {wit: 7, war: 8, rule: 9}}]",
        {"game.yaml": f"format: 1\nname: O\nlanguages: [en]\n{field}"},
    )
    left, _, right, bottom = pdf.extent((0x23, 0x58, 0x9C), per_mm=10)
    assert right - left == approx(90, abs=0.7)
    assert pdf.extent((0xB5, 0x30, 0x1F))[0] == approx(left, abs=0.7)
    assert pdf.extent((0xC9, 0x98, 0x2A))[2] == approx(right, abs=0.7)
    middle = (left + right) / 2
    centres = {c: ((a + x) / 2 - middle, bottom - (b + y) / 2) for c, a, b, x, y in pdf.letters()}
    assert centres["7"] == approx((0, 4.9), abs=0.5)
    assert centres["8"] == approx((-18.3, 36.5), abs=0.6)
    assert centres["9"] == approx((18.3, 36.5), abs=0.6)


@pytest.mark.parametrize("backs", ["long", "short", "fold"])
@pytest.mark.parametrize(("shape", "count"), [("poker", 4), ("triangle", 5), ("hexagon", 3)])
def test_each_back_is_behind_its_front_and_the_same_way_up(sheets, backs, shape, count):
    count += 0 if backs == "fold" else 5
    pdf = sheets(two_sided(shape, count), backs=backs)
    assert len(pdf) == (1 if backs == "fold" else 2)
    flip = ImageOps.flip if backs == "short" else ImageOps.mirror
    for shade in [RED, *map(color, range(count))]:
        front, back = pdf.mask(shade, 0, 2), flip(pdf.mask(shade, len(pdf) - 1, 2))
        if backs == "fold":
            front, back = (side.crop((0, 0, 210, 594)) for side in (front, back))
        inner = front.filter(ImageFilter.MinFilter(5))
        assert inner.getbbox()
        assert ImageChops.subtract(inner, back).getbbox() is None


def test_the_offset_moves_only_the_backs(sheets):
    still, moved = (sheets(two_sided("poker", 1), offset=offset) for offset in ((0, 0), (2, -1)))
    assert moved.extent(RED, 0) == still.extent(RED, 0)
    shifts = [a - b for a, b in zip(moved.extent(RED, 1), still.extent(RED, 1), strict=True)]
    assert shifts == approx([2, -1, 2, -1], abs=0.26)


def test_backs_can_be_left_out_and_otherwise_every_sheet_has_two_pages(sheets):
    source = "cards: [{name: A, back: back}, {name: B, copies: 10}]"
    assert (len(sheets(source)), len(sheets(source, backs="none"))) == (4, 2)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("shape", "copies"), [("poker", 9), ("triangle", 9), ("tarot", 3)])
def test_nothing_is_printed_over_a_face_or_at_the_papers_edge(sheets, shape, copies, paper):
    picture = sheets(plain(shape, copies), paper=paper).picture(per_mm=5)
    red = picture.split()[0].point(lambda value: 255 * (value < 200))
    faces = (
        picture.split()[1].point(lambda value: 255 * (value < 30)).filter(ImageFilter.MaxFilter(3))
    )
    assert ImageChops.darker(red, faces).getbbox() is None
    left, top, right, bottom = red.getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= 3.7 * 5


def test_cut_marks_line_up_with_the_cuts_and_the_ruler_is_true(sheets):
    grey = sheets(plain("poker", 9)).picture(per_mm=10).convert("L")

    def marks(y, end):
        dark = [x for x in range(end) if grey.getpixel((x, y)) < 200]
        return [x / 10 for x in dark if x - 1 not in dark]

    assert marks(145, 2100) == approx([10.5, 73.5, 136.5, 199.5], abs=0.21)
    assert marks(2908, 640) == approx([12, 22, 32, 42, 52, 62], abs=0.21)


def test_tokens_fill_the_room_that_cards_leave(sheets):
    pdf = sheets("cards: [{name: Gold, layout: token, copies: 24}, {name: Fox, copies: 6}]")
    assert len(pdf) == 1
    assert (pdf.text().count("Gold"), pdf.text().count("Fox")) == (24, 6)


def test_labels_are_in_the_kits_language(sheets):
    pdf = sheets("cards: [{name: 狐}]", {"game.yaml": "format: 1\nname: 果园\nlanguages: [zh]"})
    assert "第1张，共1张" in pdf.text()


def test_a_pdf_of_chosen_designs(load):
    game, _ = load({"cards.yaml": "cards: [{name: Fox, back: back}, {name: Hen}]"})
    pdf = Pdf(designs_pdf(game, ["fox"]))
    assert (len(pdf), "Fox" in pdf.text(), "Hen" in pdf.text()) == (2, True, False)
