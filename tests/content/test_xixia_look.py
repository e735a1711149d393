"""What the rules of 西夏志 need of its printed pieces."""

import io
import math

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from toolchain.diagnostics import Report
from toolchain.publish.board.drawing import draw_map
from toolchain.render.geometry import turn
from toolchain.render.raster import face_png
from toolchain.render.renderer import Face, Renderer
from toolchain.resources import SHIPPED_GAMES
from toolchain.source.loader import load_game

PER_MM = 8


@pytest.fixture(scope="module")
def game():
    return load_game(SHIPPED_GAMES / "xixia", Report())


def picture(renderer, face):
    return Image.open(io.BytesIO(face_png(renderer, face, 25.4 * PER_MM))).convert("RGB")


def inside_edge(outline, edge, along, depth):
    """The pixel that lies `depth` mm inside an edge. Edge 0 is the bottom one, then clockwise."""
    point = (outline.box.width * along, outline.box.height - depth)
    return tuple(PER_MM * at for at in turn(120 * edge).about(outline.centre).apply(point))


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_board_has_room_for_every_name_and_an_army_on_every_site(game, lang):
    renderer = Renderer(game, Report(), lang)
    drawing, army = draw_map(renderer), renderer.front(game.designs["red_army"])
    assert renderer.report.diagnostics == []
    assert min(site.width for site in drawing.sites.values()) > army.outline.box.width


@pytest.mark.parametrize(("low_ink", "depth"), [(False, 0.7), (True, 6)])
def test_a_heros_edges_are_blue_red_and_gold(game, low_ink, depth):
    renderer = Renderer(game, Report(), low_ink=low_ink)
    face = renderer.front(game.designs["yuanhao"])
    image = picture(renderer, face)
    for edge, name in enumerate(["wen", "wu", "yu"]):
        pixel = image.getpixel(inside_edge(face.outline, edge, 0.25, depth))
        assert math.dist(pixel, [255 * part for part in renderer.color(name)[:3]]) < 6


@pytest.mark.parametrize("low_ink", [False, True])
def test_a_heros_back_does_not_tell_which_edge_is_chosen(game, low_ink):
    renderer = Renderer(game, Report(), low_ink=low_ink)
    back = renderer.back(game.designs["yuanhao"])
    upright, outline = picture(renderer, back), back.outline
    for angle in (120, 240):
        turned = Face(outline, turn(angle).about(outline.centre).wrap(back.ops))
        assert (
            ImageChops.difference(upright, picture(renderer, turned)).convert("L").getextrema()[1]
            < 80
        )
    rim = Image.new("L", upright.size)
    for inset, shade in ((0.5, 255), (5, 0)):
        corners = [(PER_MM * x, PER_MM * y) for x, y in outline.grown(-inset).corners]
        ImageDraw.Draw(rim).polygon(corners, shade)
    assert max(ImageStat.Stat(upright, rim).stddev) == 0


@pytest.mark.parametrize("kind", ["card", "hero"])
def test_a_deck_has_one_back(game, kind):
    renderer = Renderer(game, Report())
    backs = {renderer.back(design) for design in game.designs.values() if design.kind == kind}
    assert len(backs) == 1
    assert None not in backs


def test_six_players_have_three_armies_that_differ_in_more_than_colour(game):
    armies = [design for design in game.designs.values() if design.variants[0].layout == "army"]
    assert [army.copies for army in armies] == [3] * 6
    assert len({army.fields["icon"]["en"] for army in armies}) == 6
    assert len({army.fields["color"] for army in armies}) == 6
