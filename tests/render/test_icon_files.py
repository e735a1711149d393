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
