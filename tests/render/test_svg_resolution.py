"""A picture inside an SVG is as coarse, for a shop, as one in a file of its own."""

import base64
import io
import re

import pytest
from PIL import Image, ImageDraw, ImageFilter
from pytest import approx

from toolchain.render.renderer import Renderer


def link(image):
    image.save(saved := io.BytesIO(), "PNG")
    return f'href="data:image/png;base64,{base64.b64encode(saved.getvalue()).decode()}"'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def cut_out(blur):
    alpha = Image.new("L", (40, 40))
    ImageDraw.Draw(alpha).ellipse((10, 10, 30, 30), 255)
    image = Image.new("RGBA", alpha.size)
    image.putalpha(alpha.filter(ImageFilter.GaussianBlur(blur)))
    return image


ART = link(Image.new("RGB", (40, 40), "teal"))
FULL = 'width="100" height="100"'
IMAGE = f"<image {FULL} {ART}/>"
FILLED = '<path d="M0 0H50V50H0z" fill="url(#p)"/>'
DRAWN_AS_PIXELS = 2400
CASES = {
    "whole": (IMAGE, 40),
    "own size": (f"<image {ART}/>", 100),
    "scaled": (f'<g transform="rotate(9) scale(.1)">{IMAGE}</g>', 400),
    "by CSS": (f"<style>image{{transform:scale(50%)}}</style>{IMAGE}", 80),
    "contained": (f'<image width="100" height="10" {ART}/>', 400),
    "sliced": (f'<image width="100" height="10" preserveAspectRatio="xMinYMin slice" {ART}/>', 40),
    "symbol": (
        f'<symbol id="s" viewBox="0 0 100 100">{IMAGE}</symbol><use href="#s" width="20"/>',
        200,
    ),
    "Figma's fill": (
        f'{FILLED}<defs><pattern id="p" patternContentUnits="objectBoundingBox" width="1" '
        f'height="1"><use href="#i" transform="scale(.025)"/></pattern>'
        f'<image id="i" {ART}/></defs>',
        80,
    ),
    "Inkscape's fill": (
        f'<pattern id="q" patternUnits="userSpaceOnUse" {FULL}>{IMAGE}</pattern>'
        f'<pattern id="p" href="#q" patternTransform="scale(.5)"/>{FILLED}',
        80,
    ),
    "nested": ('<image width="50" height="50" href="inner.svg"/>', 80),
    "with a drop shadow": (f'<g filter="drop-shadow(1 1 9)">{IMAGE}</g>', 40),
    "cut out": (f"<image {FULL} {link(cut_out(0))}/>", 40),
    "shadow": (f"<image {FULL} {link(cut_out(4))}/>", None),
    "soft mask": (
        f'<mask id="m"><image {FULL} {link(cut_out(4).getchannel("A"))}/></mask>'
        f'<rect {FULL} mask="url(#m)"/>',
        None,
    ),
    "strip": (f"<image {FULL} {link(Image.new('RGB', (1, 9)))}/>", None),
    "texture": (
        '<pattern id="p" patternUnits="userSpaceOnUse" width="20" height="20">'
        f'<image width="20" height="20" {ART}/></pattern>{FILLED}',
        DRAWN_AS_PIXELS,
    ),
    "blurred": (f'<g filter="blur(3)">{IMAGE}</g>', DRAWN_AS_PIXELS),
    "hidden": (f'<g style="display:none">{IMAGE}</g><defs>{IMAGE}</defs>', None),
    "beside the page": (f'<image x="200" {FULL} {ART}/>', None),
}


@pytest.mark.parametrize("name", CASES)
def test_an_svg_is_as_coarse_as_the_coarsest_picture_that_shows(load, name):
    body, dpi = CASES[name]
    source = "cards: [{name: A, layout: own}]\n"
    source += "layouts: {own: {size: 25.4, elements: [{art: a.svg}]}}"
    game, report = load({"cards.yaml": source, "a.svg": svg(body), "inner.svg": svg(IMAGE)})
    [design] = game.designs.values()
    [found] = Renderer(game, report).pictures(design, design.variants[0])
    assert found.dpi == approx(dpi)


@pytest.mark.parametrize("preset", ["gamecrafter", "makeplayingcards"])
def test_a_shop_refuses_coarse_art_inside_an_svg(write_game, cards, preset):
    source = "cards: [{name: A, layout: full_art, art: a.svg}]"
    game = write_game({"cards.yaml": source, "a.svg": svg(IMAGE)})
    refused = cards("build", game, "--png", "--preset", preset)
    assert refused.exit_code == 1
    assert re.search(r"coarse-art.*prints a picture inside a.svg at 1\d dpi", refused.output)
    assert cards("build", game, "--png", "--preset", preset, "--min-dpi", 9).exit_code == 0
