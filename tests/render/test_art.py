import io
import struct
import zlib
from ctypes.util import find_library

import pytest
from PIL import Image, ImageOps
from pytest import approx

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
needs_cairo = pytest.mark.skipif(not find_library("cairo"), reason="libcairo is not installed")


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{body}</svg>'


def picture(format, mode="RGB", **options):
    """Twice as wide as tall: red above, blue below."""
    image = Image.new("RGB", (80, 40), BLUE)
    image.paste(RED, (0, 0, 80, 20))
    saved = io.BytesIO()
    image.convert(mode).save(saved, format, **options)
    return saved.getvalue()


@pytest.fixture
def draw_art(draw_elements):
    def draw_file(name, content, fit="contain", **more):
        element = f"{{art: '{{art}}', box: [0, 0, 60, 60], fit: {fit}}}"
        return draw_elements(element, card=f"name: Fox, art: {name}", files={name: content, **more})

    return draw_file


HALVES = svg(
    '<rect width="20" height="5" fill="red"/><rect y="5" width="20" height="5" fill="blue"/>'
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.png", picture("PNG")),
        ("palette.png", picture("PNG", "P")),
        ("a.jpg", picture("JPEG")),
        ("cmyk.jpg", picture("JPEG", "CMYK")),
        pytest.param("a.svg", HALVES, marks=needs_cairo),
        pytest.param(
            "linked.svg", svg('<image href="b.png" width="20" height="10"/>'), marks=needs_cairo
        ),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_art_is_upright_and_keeps_its_proportions(draw_art, name, content):
    pdf, faults = draw_art(name, content, **{"b.png": picture("PNG")})
    assert not faults
    found = [pdf.color(30, y) for y in (13, 17, 43, 47)]
    for color, wanted in zip(found, (WHITE, RED, BLUE, WHITE), strict=True):
        assert color == approx(wanted, abs=40 if "cmyk" in name else 6)


def test_cover_fills_the_box_and_no_more(draw_art):
    pdf, _ = draw_art("a.png", picture("PNG"), "cover")
    assert [pdf.color(30, y) for y in (1, 59, 61)] == [RED, BLUE, WHITE]


def test_transparency_shows_the_card(draw_art):
    saved = io.BytesIO()
    Image.new("RGBA", (8, 8), (0, 0, 0, 128)).save(saved, "PNG")
    assert draw_art("a.png", saved.getvalue())[0].color(30, 30) == approx((127,) * 3, abs=2)


@needs_cairo
def test_an_svgs_gradient_and_opacity_survive(draw_art):
    stops = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
    body = f'<linearGradient id="g">{stops}</linearGradient>'
    body += '<g opacity=".5"><rect width="20" height="10" fill="url(#g)"/></g>'
    assert draw_art("a.svg", svg(body))[0].color(30, 30) == approx((191, 128, 191), abs=4)


@pytest.mark.parametrize("orientation", [1, 3])
def test_a_photograph_is_turned_as_its_camera_says_and_loses_its_metadata(draw_art, orientation):
    exif = Image.Exif()
    exif.update({0x0112: orientation, 0x013B: "A private name"})
    pdf, _ = draw_art("a.jpg", picture("JPEG", exif=exif))
    assert pdf.color(30, 18) == approx(RED if orientation == 1 else BLUE, abs=6)
    saved = io.BytesIO()
    pdf.document.save(saved)
    assert b"A private name" not in saved.getvalue()


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_exif_orientation_stands_as_pillow_would_turn_it(draw_art, orientation, format):
    image, exif, saved = Image.new("RGB", (80, 40), BLUE), Image.Exif(), io.BytesIO()
    image.paste(RED, (0, 0, 40, 20))
    exif[0x0112] = orientation
    image.save(saved, format, exif=exif)
    wanted = ImageOps.exif_transpose(Image.open(saved))
    pdf, _ = draw_art(f"a.{format.lower()}", saved.getvalue())
    for x, y in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        at = (wanted.width * (2 + x) // 4, wanted.height * (2 + y) // 4)
        assert pdf.color(30 + 10 * x, 30 + 10 * y) == approx(wanted.getpixel(at), abs=12)
    assert pdf.color(*((30, 5) if wanted.width > wanted.height else (5, 30))) == WHITE


def huge_png():
    header = b"IHDR" + struct.pack(">IIBB3x", 9000, 9000, 8, 2)
    data = picture("PNG")
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


DOUBLING = "".join(
    f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(40)
)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.svg", svg("<text>字</text>"), "<text>"),
        ("a.svg", svg('<rect mask="url(#m)"/>'), "mask"),
        ("a.svg", svg("<style>rect { filter: blur(2px) }</style>"), "filter"),
        ("a.svg", svg('<image href="https://example.invalid/a.png"/>'), "links to"),
        ("a.svg", svg('<image href="../a.png"/>'), "outside"),
        ("a.svg", svg('<use href="other.svg#a"/>'), "link"),
        ("a.svg", '<!DOCTYPE svg [<!ENTITY a "b">]>' + svg("&a;"), "entities"),
        ("a.svg", svg(f'<g id="g0"/>{DOUBLING}'), "shapes"),
        ("a.svg", svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
        ("a.svg", svg('<rect fill="hsl(120, 100%, 50%)"/>'), "colour"),
        ("a.svg", svg('<rect style="stroke: #00ff0080"/>'), "colour"),
        ("a.svg", "<svg", "not an SVG"),
        ("a.png", b"hello", "not a PNG"),
        ("a.png", picture("PNG")[:90], "damaged"),
        ("a.jpg", picture("JPEG")[:-30], "damaged"),
        ("a.png", huge_png(), "million pixels"),
    ],
    ids=lambda value: value if len(value) < 15 else "",
)
def test_art_that_cannot_be_drawn_right_is_refused_with_its_cause(draw_art, name, content, cause):
    _, [fault] = draw_art(name, content)
    assert cause in fault.message
    assert "Fox" in fault.message
    assert fault.span.line == 2


@needs_cairo
def test_patterns_within_patterns_are_counted_as_they_are_drawn(draw_art):
    tile = '<pattern id="p{}" width="5" height="5" patternUnits="userSpaceOnUse">{}</pattern>'
    squares = '<g fill="url(#p{})">' + '<rect width="4" height="4"/>' * 99 + "</g>"
    tiles = "".join(tile.format(n, squares.format(n + 1)) for n in range(6))
    _, [fault] = draw_art("a.svg", svg(tiles + squares.format(0)))
    assert "past the limit" in fault.message


TILE = '<pattern id="p" width="5" height="5" patternUnits="userSpaceOnUse">{}</pattern>'
FILLED = '<rect width="20" height="10" fill="url(#p)"/>'


@needs_cairo
def test_a_pattern_with_a_copy_in_it_is_drawn(draw_art):
    tile = TILE.format('<use href="#square"/><use href="#nothing"/>')
    body = f'<defs><rect id="square" width="5" height="5" fill="red"/>{tile}</defs>{FILLED}'
    pdf, faults = draw_art("a.svg", svg(body))
    assert (faults, pdf.color(22, 22)) == ([], RED)


@needs_cairo
def test_copies_that_a_style_sheet_hides_in_a_pattern_are_counted(draw_art, monkeypatch):
    monkeypatch.setattr("toolchain.render.art.svg._MOST_UNFORESEEN", 100)
    rules = "".join(f".c{n} {{ href: #g{n} }}" for n in range(40))
    twice = '<g id="g{1}"><use class="c{0}"/><use class="c{0}"/></g>'
    groups = f"<style>{rules}</style>" + "".join(twice.format(n, n + 1) for n in range(40))
    tile = TILE.format('<use href="#g40"/>')
    _, [fault] = draw_art("a.svg", svg(f'<defs><g id="g0"/>{groups}{tile}</defs>{FILLED}'))
    assert "past the limit" in fault.message
