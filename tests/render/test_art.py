import io
import struct
import zlib

import pytest
from PIL import Image, ImageOps
from pytest import approx

from toolchain.render.renderer import Renderer

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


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
        ("a.webp", picture("WEBP", lossless=True)),
        ("a.svg", HALVES),
        ("linked.svg", svg('<image href="b.png" width="20" height="10"/>')),
        ("webp.svg", svg('<image href="b.webp" width="20" height="10"/>')),
        ("nested.svg", svg('<image href="b.svg" width="20" height="10"/>')),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_art_is_upright_and_keeps_its_proportions(draw_art, name, content):
    linked = {"b.png": picture("PNG"), "b.webp": picture("WEBP", lossless=True), "b.svg": HALVES}
    pdf, faults = draw_art(name, content, **linked)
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
        ("a.svg", svg("<text>\U00013000</text>"), "no font"),
        ("a.svg", svg("<text>狐 مرحبا</text>"), "mixes scripts"),
        ("a.svg", svg("<foreignObject><p>Words</p></foreignObject>"), "<foreignObject>"),
        ("a.svg", svg('<filter id="f"><feImage href="../a.png"/></filter>'), "outside"),
        ("a.svg", svg('<image href="a.svg"/>'), "uses itself"),
        ("a.svg", svg('<rect fill="url(other.svg#a)"/>'), "links to"),
        ("a.svg", svg('<style>@import "a.css";</style>'), "links to"),
        ("a.svg", svg('<image href="https://example.invalid/a.png"/>'), "links to"),
        ("a.svg", svg('<image href="../a.png"/>'), "outside"),
        ("a.svg", svg('<use href="other.svg#a"/>'), "link"),
        ("a.svg", '<!DOCTYPE svg [<!ENTITY a "b"><!ENTITY c "&a;">]>' + svg("&c;"), "entities"),
        ("a.svg", '<!DOCTYPE svg [<!ENTITY a SYSTEM "game.yaml">]>' + svg("&a;"), "entities"),
        ("a.svg", f'<!DOCTYPE svg [<!ENTITY a "{"b" * 9000}">]>' + svg("&a;" * 9000), "entities"),
        ("a.svg", svg(f'<g id="g0"/>{DOUBLING}'), "shapes"),
        ("a.svg", svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
        ("a.svg", svg('<rect fill="oklch(60% 0.1 20)"/>'), "colour"),
        ("a.svg", svg("<g>" * 600 + "</g>" * 600), "nests too deeply"),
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


def test_patterns_within_patterns_are_counted(draw_art):
    tile = '<pattern id="p{}" width="5" height="5" patternUnits="userSpaceOnUse">{}</pattern>'
    squares = '<g fill="url(#p{})">' + '<rect width="4" height="4"/>' * 99 + "</g>"
    tiles = "".join(tile.format(n, squares.format(n + 1)) for n in range(6))
    _, [fault] = draw_art("a.svg", svg(tiles + squares.format(0)))
    assert "200,000 shapes" in fault.message


TILE = '<pattern id="p" width="5" height="5" patternUnits="userSpaceOnUse">{}</pattern>'
FILLED = '<rect width="20" height="10" fill="url(#p)"/>'


def test_a_pattern_with_a_copy_in_it_is_drawn(draw_art):
    tile = TILE.format('<use href="#square"/><use href="#nothing"/>')
    body = f'<defs><rect id="square" width="5" height="5" fill="red"/>{tile}</defs>{FILLED}'
    pdf, faults = draw_art("a.svg", svg(body))
    assert (faults, pdf.color(22, 22)) == ([], RED)


def test_patterns_that_a_style_sheet_names_are_counted(draw_art):
    rules = "".join(f".c{n} {{ fill: url(#p{n}) }}" for n in range(8))
    tile = '<pattern id="p{}" width="5" height="5" patternUnits="userSpaceOnUse">{}</pattern>'
    squares = '<g class="c{}">' + '<rect width="4" height="4"/>' * 99 + "</g>"
    tiles = "".join(tile.format(n, squares.format(n + 1)) for n in range(8))
    _, [fault] = draw_art("a.svg", svg(f"<style>{rules}</style>{tiles}{squares.format(0)}"))
    assert "200,000 shapes" in fault.message


@pytest.mark.parametrize(
    ("stage", "body"),
    [
        ("resvg", '<filter id="f"><feTurbulence numOctaves="999"/></filter><g filter="url(#f)">'),
        ("sheets", f"<style>a {'g ' * 20}{{fill: red}}</style>{'<g>' * 90}"),
    ],
    ids=["filter", "selector"],
)
def test_what_takes_too_long_is_stopped(draw_art, monkeypatch, stage, body):
    monkeypatch.setattr(f"toolchain.render.art.svg.{stage}.MAX_SECONDS", 0.3)
    body += '<rect width="20" height="10"/>' + "</g>" * body.count("<g")
    _, [fault] = draw_art("a.svg", svg(body))
    assert "seconds to draw" in fault.message


@pytest.mark.parametrize(
    ("focus", "seen"), [("top", RED), ("[50%, 90%]", BLUE), ("'20% 10%'", RED)]
)
def test_cover_keeps_the_focus_in_view(draw_elements, focus, seen):
    element = f"{{art: a.png, box: [0, 0, 60, 10], fit: cover, focus: {focus}}}"
    pdf, _ = draw_elements(element, files={"a.png": picture("PNG")})
    assert [pdf.color(x, y) for x, y in ((1, 1), (59, 9), (30, 11))] == [seen, seen, WHITE]


def test_low_ink_leaves_art_out_unless_it_is_kept(draw_elements):
    art = "{{art: a.png, box: [0, {}, 60, 30], keep_ink: {}}}"
    elements = art.format(0, "false"), art.format(30, "true")
    pdf, _ = draw_elements(*elements, files={"a.png": picture("PNG")}, low_ink=True)
    assert (pdf.color(30, 5), pdf.color(30, 35)) == (WHITE, RED)


@pytest.mark.parametrize(
    ("elements", "dpi", "bleed"),
    [
        (["{art: a.png, size: 25.4}"], 80, None),
        (["{art: a.png, box: [0, 0, 60, 30]}"], 80 / 60 * 25.4, 0),
        (["{art: a.png, fit: cover, inset: -3}"], 40 / 86 * 25.4, 3),
        (["{art: a.png, fit: cover, bleed: true}", "{art: a.png, fit: cover}"], 12.7, 5),
        (["{art: a.svg, fit: cover, bleed: true}"], None, 5),
    ],
)
def test_a_face_tells_each_pictures_resolution_and_bleed(load, elements, dpi, bleed):
    source = "cards: [{name: A, layout: own}]\n"
    source += f"layouts: {{own: {{size: [60, 80], elements: [{', '.join(elements)}]}}}}"
    game, report = load({"cards.yaml": source, "a.png": picture("PNG"), "a.svg": HALVES})
    renderer, [design] = Renderer(game, report), game.designs.values()
    for _ in range(2):  # The second time, it is remembered and not drawn.
        [found] = renderer.pictures(design, design.variants[0])
        assert (found.dpi, found.bleed) == approx((dpi, bleed))
