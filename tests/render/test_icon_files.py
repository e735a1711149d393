import io

import pytest
from PIL import Image
from pytest import approx

from tests.pdfs import Pdf
from toolchain.source.files.icons import icon_files

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
LEFT, RIGHT = 'd="M0 0H5V10H0Z"', 'd="M5 0H10V10H5Z"'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'


def png(color):
    Image.new("RGB", (8, 8), color).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        (f"<path {LEFT}/><path {RIGHT}/>", [BLUE, BLUE]),
        (f'<path {LEFT} fill="red"/><path {RIGHT} style="fill:#F00"/>', [BLUE, BLUE]),
        (f'<g fill="currentColor"><path {LEFT}/><path {RIGHT}/></g>', [BLUE, BLUE]),
        ('<style>.a{fill:red}</style><rect class="a" width="10" height="10"/>', [BLUE, BLUE]),
        (f'<path {LEFT} fill="red"/><path {RIGHT} fill="lime"/>', [RED, GREEN]),
        (f'<path {LEFT} fill="red"/><path {RIGHT}/>', [RED, BLACK]),
        (f'<style>.a{{fill:red}}</style><path class="a" {LEFT}/><path {RIGHT}/>', [RED, BLACK]),
    ],
)
def test_only_an_svg_of_one_colour_is_recoloured(draw_elements, body, wanted):
    element = "{icon: mark, box: [0, 0, 60, 60], color: '#00f'}"
    pdf, faults = draw_elements(element, files={"icons/mark.svg": svg(body)})
    assert (faults, [pdf.color(15, 30), pdf.color(45, 30)]) == ([], wanted)


@pytest.mark.parametrize(
    ("file", "content", "wanted"),
    [
        ("Fire-Ball.png", png(GREEN), GREEN),
        ("fire_ball.svg", svg(f"<path {LEFT}/>"), BLUE),
        ("fire_ball.svg", svg(f'<path {LEFT} fill="red"/>'), RED),
    ],
    ids=["png", "black", "red"],
)
def test_in_a_text_a_black_icon_takes_the_texts_colour(draw_elements, file, content, wanted):
    element = "{text: ':fire_ball:', font_size: 40, color: '#00f'}"
    pdf, faults = draw_elements(element, files={f"icons/{file}": content})
    assert (faults, pdf.color(4, 9)) == ([], wanted)


def test_a_file_replaces_a_shipped_icon_but_not_a_written_one(draw_elements):
    files = {"icons/star.png": png(RED), "icons/own.png": png(RED)}
    files["more.yaml"] = "icons: {own: M0 0H24V24H0Z}"
    elements = "{icon: star, box: [0, 0, 9, 9]}", "{icon: own, box: [9, 0, 9, 9], color: black}"
    pdf, _ = draw_elements(*elements, files=files)
    assert (pdf.color(1, 1), pdf.color(10, 1)) == (RED, BLACK)


def test_a_link_out_of_the_game_is_no_icon(tmp_path):
    (icons := tmp_path / "game/icons").mkdir(parents=True)
    (tmp_path / "private.png").write_bytes(png(RED))
    (icons / "own.png").write_bytes(png(RED))
    (icons / "linked.png").symlink_to(tmp_path / "private.png")
    assert list(icon_files(tmp_path / "game")) == ["own"]


@pytest.mark.parametrize(
    "element",
    [
        "{shape: rect, fill: '#0000ff80'}",
        "{shape: rect, fill: '#00f opacity 50%'}",
        "{line: [[0, 40], [60, 40]], stroke: '#00f8', line_width: 9}",
        "{shape: rect, fill: {gradient: [transparent, '#00f']}}",
        "{icon: square, color: '#00f opacity 50%'}",
    ],
)
def test_a_colour_may_let_through_what_is_under_it(draw_elements, element):
    pdf, _ = draw_elements("{shape: rect, fill: '#f00'}", element)
    assert pdf.color(30, 40) == approx((127, 0, 128), abs=9)


def test_a_list_and_an_expansion_know_a_games_icon_files(write_game, cards, tmp_path):
    game = write_game({"icons/leaf.png": png(GREEN)})
    (tmp_path / "list.csv").write_text("Name,Text\nFox,Take a :leaf: now\n")
    assert cards("import", tmp_path / "list.csv", "--into", game).exit_code == 0
    settings = "format: 1\nname: More\nextends: orchard\ncards: [{name: Owl, icon: leaf}]"
    more = write_game({"game.yaml": settings}, "more")
    for each in (game, more):
        assert cards("build", each, "--pdf").exit_code == 0
        assert Pdf(tmp_path / "build" / each.name / "en/cards.pdf").extent(GREEN)


NAMED = {f"icons/{name}.png": png(GREEN) for name in ("2-mana", "火", "fire-ball", "2", "30", "+1")}


@pytest.mark.parametrize(
    "typed", ["2_mana", "2-mana", "火", "fire-ball", "Fire_Ball", "Fire Ball", "2", "+1"]
)
@pytest.mark.parametrize("around", ["Note: pay {}{}*2", "**Note: pay {}**<br>{}*2"])
def test_a_file_is_an_icon_however_its_name_is_typed(draw, typed, around):
    text = around.format(f":{typed}:", f":{typed}:")
    pdf, faults = draw(f"cards: [{{name: A, text: '{text}'}}]", NAMED)
    assert (faults, pdf.text()) == ([], "ANote:pay*2") and pdf.extent(GREEN)


@pytest.mark.parametrize("text", ["10:30:00", "比例：1:2:3", "效果:抽牌:弃牌", r"\:火:", ":-1:"])
def test_other_words_between_colons_stay_text(draw, text):
    pdf, faults = draw(f"cards: [{{name: A, text: '{text}'}}]", NAMED)
    assert (faults, pdf.text(), pdf.extent(GREEN)) == ([], "A" + text.lstrip("\\"), None)


def test_a_cost_of_such_icons_is_in_the_coin(draw):
    pdf, faults = draw("cards: [{name: A, cost: ':2-mana::火:'}]", NAMED)
    assert (faults, pdf.text()) == ([], "A") and pdf.extent(GREEN)[0] > 50


def test_a_rulebook_and_an_import_know_such_icons(write_game, cards, tmp_path):
    chapter = "# Overview\n\nPay :火: by 10:30:00.\n\n# Goal\n\n{fox.text}\n\n::: cards\n"
    game = write_game(NAMED)
    (tmp_path / "list.csv").write_text("Name,Text\nFox,Take :fire-ball: :火: now\n", "utf-8")
    assert cards("import", tmp_path / "list.csv", "--into", game).exit_code == 0
    (game / "rulebook.md").write_text(chapter, "utf-8")
    result = cards("build", game, "--pdf")
    assert result.exit_code == 0, result.stderr
    text = Pdf(tmp_path / "build/orchard/en/rulebook.pdf").text()
    assert "Payby10:30:00." in text and text.count("Takenow") == text.count("Take") > 1


@pytest.mark.parametrize("width", range(20, 28))
def test_a_number_stays_with_its_icon(draw_elements, width):
    element = f"{{text: 'then you gain 1 :2:', box: [0, 0, {width}, 30]}}"
    pdf, _ = draw_elements(element, files=NAMED)
    _, _, top, _, bottom = pdf.letters()[-1]
    assert pdf.extent(GREEN)[1] < (top + bottom) / 2 < pdf.extent(GREEN)[3]
