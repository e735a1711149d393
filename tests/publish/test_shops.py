import csv
import io
import json
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from pytest import approx

from tests.pdfs import MM, Pdf

RED, BLUE = (255, 0, 0), (0, 0, 255)
CRAFTER = ("--preset", "gamecrafter")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "build/orchard/en"


@pytest.fixture
def build(write_game, cards):
    def run(source, *options, files=None, name="orchard"):
        return cards("build", write_game({"cards.yaml": source, **(files or {})}, name), *options)

    return run


def picture(width, height):
    Image.new("RGB", (width, height), RED).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


@pytest.mark.parametrize(
    ("shop", "sizes"),
    [
        (
            "gamecrafter",
            {
                "size: tarot": (900, 1500),
                "size: mini": (600, 825),
                "size: bridge, landscape: true": (750, 1125),
                "size: square": (825, 825),
                "shape: hexagon, size: 95": (1200, 1050),
                "shape: circle, size: 89": (1125, 1125),
            },
        ),
        (
            "makeplayingcards",
            {
                "size: poker": (816, 1110),
                "size: [2.5in, 3.5in]": (822, 1122),
                "size: tarot": (897, 1497),
            },
        ),
    ],
)
def test_each_size_has_the_shops_pixels_and_a_full_bleed(build, out, shop, sizes):
    designs = ", ".join(f"{{name: c{n}, layout: l{n}}}" for n in range(len(sizes)))
    layouts = ", ".join(f"l{n}: {{{size}, background: '#f00'}}" for n, size in enumerate(sizes))
    result = build(f"cards: [{designs}]\nlayouts: {{{layouts}}}", "--png", "--preset", shop)
    assert (result.exit_code, result.stderr) == (0, "")
    for n, (width, height) in enumerate(sizes.values()):
        image = Image.open(out / f"png/c{n}.png")
        assert image.size == (width, height)
        assert {image.getpixel(at) for at in ((0, height // 2), (width // 2, height - 1))} == {RED}


@pytest.mark.parametrize("output", ["--png", "--shop-pdf"])
def test_the_safe_zone_of_a_circle_is_round(build, output):
    layout = "{shape: circle, size: 89, elements: [{text: '{name}', at: [13, 13], size: [20, 9]}]}"
    result = build(f"cards: [{{name: Fox, layout: o}}]\nlayouts: {{o: {layout}}}", output, *CRAFTER)
    assert 'the front of "Fox" has text that the shop may cut off' in result.stderr


def test_each_distinct_back_is_written_once_and_listed(build, out):
    source = """
        cards:
          - {name: Owl, color: "#00f", back: tint, copies: 3}
          - {name: Fox, color: "#f00", back: tint}
          - {name: Hen, color: "#00f", back: tint, copies: 2}
        layouts: {tint: {background: "{color}"}}
    """
    build(source, "--png", *CRAFTER)
    rows = list(csv.DictReader(io.StringIO((out / "order.csv").read_text("utf-8-sig"))))
    assert [(row["front"], row["back"], row["quantity"], row["size"]) for row in rows] == [
        ("owl.png", "hen-back.png", "3", "poker"),
        ("fox.png", "fox-back.png", "1", "poker"),
        ("hen.png", "hen-back.png", "2", "poker"),
    ]
    assert Image.open(out / "png/hen-back.png").getpixel((9, 9)) == BLUE
    build(source, "--png", "--id", "owl", *CRAFTER)
    assert {file.name for file in out.glob("png/*back*")} == {"fox-back.png", "hen-back.png"}


@pytest.mark.parametrize(
    ("pixels", "element", "options", "said"),
    [
        ((825, 1125), "inset: 0, bleed: true", (), ""),
        ((300, 420), "inset: 0, bleed: true", (), 'the front of "Fox" prints a.png at'),
        ((300, 420), "inset: 0, bleed: true", ("--min-dpi", 90), ""),
        ((900, 1260), "inset: 0", (), 'on the front of "Fox", a.png reaches 0.0 mm past the cut'),
        ((900, 1260), "inset: 5", (), ""),
    ],
)
@pytest.mark.parametrize("output", ["--png", "--shop-pdf"])
def test_art_must_be_fine_and_fill_the_bleed(build, output, pixels, element, options, said):
    source = f"""
        cards: [{{name: Fox, art: a.png, layout: own}}]
        layouts: {{own: {{elements: [{{art: "{{art}}", fit: cover, {element}}}]}}}}
    """
    result = build(source, output, *CRAFTER, *options, files={"a.png": picture(*pixels)})
    assert result.exit_code == bool(said) and said in result.stderr, result.stderr


@pytest.mark.parametrize(
    ("options", "trim", "bleed"),
    [((), (63, 88), 3.175), (("--bleed", 2), (63, 88), 2), (CRAFTER, (63.5, 88.9), 3.175)],
)
def test_one_card_a_page_with_trim_and_bleed_boxes(build, out, options, trim, bleed):
    source = """
        cards: [{name: Fox, layout: red, back: blue, copies: 2}, {name: Hen, layout: red}]
        layouts: {red: {background: "#f00"}, blue: {background: "#00f"}}
    """
    build(source, "--shop-pdf", *options)
    pdf, whole = Pdf(out / "shop/cards.pdf"), [side + 2 * bleed for side in trim]
    corners = [pdf.color(0.1, 0.1, page) for page in range(len(pdf))]
    assert corners == [RED, BLUE, RED, BLUE, RED, (255, 255, 255)]
    for page in PdfReader(out / "shop/cards.pdf").pages:
        cut = [bleed, bleed, bleed + trim[0], bleed + trim[1]]
        assert [side / MM for side in page["/TrimBox"]] == approx(cut, abs=0.01)
        assert [side / MM for side in page["/BleedBox"]] == approx([0, 0, *whole], abs=0.01)


def test_the_two_sides_of_a_landscape_card_have_their_tops_together(build, out):
    top = "{shape: rect, at: [0, 0], size: [100%, 9], fill: '#f00'}"
    layouts = f"layouts: {{wide: {{size: poker, landscape: true, elements: [{top}]}}}}"
    build(f"cards: [{{name: Fox, layout: wide, back: wide}}]\n{layouts}", "--shop-pdf", *CRAFTER)
    pdf = Pdf(out / "shop/cards.pdf")
    assert pdf.extent(RED, 0)[0] == approx(pdf.size()[0] - pdf.extent(RED, 1)[2], abs=0.5)


def table(folder):
    return json.loads(next(folder.glob("tts/*.json")).read_bytes())["ObjectStates"]


def test_only_a_picture_that_changes_gets_a_new_address(build, out):
    addresses = []
    for name in ("Fox", "Hen"):
        build(f"cards: [{{name: {name}}}]", "--tts")
        addresses += table(out)[0]["CustomDeck"].values()
    assert addresses[0]["FaceURL"] != addresses[1]["FaceURL"]
    assert addresses[0]["BackURL"] == addresses[1]["BackURL"]
    assert len(list(out.glob("tts/*.png"))) == 2


def test_a_local_path_is_written_as_it_is(build, tmp_path):
    build("cards: [{name: Fox}]", "--tts", name="果 园")
    [sheet] = table(tmp_path / "build/果 园/en")[0]["CustomDeck"].values()
    assert Path(sheet["FaceURL"].removeprefix("file:///")).is_file()


def test_a_landscape_deck_is_sideways(build, out):
    layouts = "layouts: {wide: {size: poker, landscape: true}}"
    build(f"cards: [{{name: Fox, layout: wide, copies: 2}}]\n{layouts}", "--tts")
    [deck] = table(out)
    assert [each["SidewaysCard"] for each in (deck, *deck["ContainedObjects"])] == [True] * 3


def test_two_sided_chits_are_tiles_in_a_bag_for_each_design(build, out):
    source = """
        kinds: {chit: {component: true, defaults: {layout: red, back: blue}}}
        chits: [{name: Coin, copies: 5}, {name: Flag, copies: 2}, {name: First}]
        layouts: {red: {size: 20, background: "#f00"}, blue: {background: "#00f"}}
    """
    build(source, "--tts")
    found = [(o["Name"], o["Nickname"], len(o.get("ContainedObjects", ()))) for o in table(out)]
    assert found == [("Bag", "Coin", 5), ("Bag", "Flag", 2), ("Custom_Tile", "First", 0)]
    image = table(out)[0]["ContainedObjects"][0]["CustomImage"]
    sides = [out / "tts" / Path(image[key]).name for key in ("ImageURL", "ImageSecondaryURL")]
    assert [Image.open(side).getpixel((9, 9)) for side in sides] == [RED, BLUE]


def test_the_mini_cards_of_a_shipped_game_are_fit_for_the_shop(cards):
    result = cards("build", "mira", "--deck", "statuses", "--shop-pdf", *CRAFTER)
    assert (result.exit_code, result.stderr) == (0, "")


PAIR = "cards: [{name: Fox, back: back}, {name: Owl, back: back}]"


@pytest.mark.parametrize(
    ("ordered", "later"),
    [
        ((), ("--id", "fox")),
        ((), ("--id", "fox", "--preset", "makeplayingcards")),
        (("--id", "owl"), ("--id", "fox")),  # They share a back.
        (("--id", "owl"), ()),
    ],
)
def test_no_build_spoils_an_order(build, out, ordered, later):
    build(PAIR, "--png", *CRAFTER, *ordered)
    result = build(PAIR, "--png", *later)
    assert result.exit_code == 1 and "--preset gamecrafter to update" in result.stderr
    assert {Image.open(file).size for file in out.glob("png/*")} == {(825, 1125)}
    next(out.glob("*order.csv")).unlink()
    assert build(PAIR, "--png", *later).exit_code == 0


def test_a_whole_build_replaces_an_order_unless_it_was_edited(build, out):
    build(PAIR, "--png", *CRAFTER)
    result = build(PAIR, "--png")
    assert result.exit_code == 0 and "replaced-order" in result.stderr
    order = out / "order.csv"
    assert not order.exists()
    build(PAIR, "--png", *CRAFTER)
    order.write_bytes(order.read_bytes().replace(b",", b";"))
    assert "spoils-order" in build(PAIR, "--png").stderr


def test_without_a_preset_a_landscape_deck_stays_so_and_may_have_no_bleed(build, out):
    source = """
        cards: [{name: Fox, layout: wide, back: back}, {name: Hen, layout: wide}, {name: Owl}]
        layouts: {wide: {size: poker, landscape: true, background: "#f00"}}
    """
    assert build(source, "--shop-pdf", "--bleed", 0).exit_code == 0
    pdf = Pdf(out / "shop/cards.pdf")
    assert [pdf.size(page) for page in range(len(pdf))] == [approx((88, 63), abs=0.01)] * 6
    assert pdf.extent(RED) == approx((0, 0, 88, 63), abs=0.3)


def test_an_address_for_the_pictures_needs_its_scheme(build):
    result = build(PAIR, "--tts", "--tts-url", "example.invalid/x")
    assert result.exit_code == 2 and "give a whole address" in result.stderr
