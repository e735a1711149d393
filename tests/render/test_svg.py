"""Compares SVG art, pixel by pixel, with what Chromium draws."""

import base64
import io
import subprocess
import sys

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageFilter

from tests.studios import browser_path, chromium
from toolchain.render.art.svg.cairo import is_plain
from toolchain.render.art.svg.document import read_svg
from toolchain.render.text.fonts import Chain, Fonts

SIDE = 240
PEAK = 'd="M10 90L50 10L90 90Z"'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity=".3"/>'
PLAIN = {
    "shapes": '<rect x="5" width="40" height="30" fill="#a31"/><circle cx="70" cy="30" r="20"/>'
    '<polyline points="5,90 30,50 60,90" fill="none" stroke="#05a" stroke-width="7"/>',
    "curves": '<g transform="translate(5 5) scale(.9)" style="fill:#2a6;stroke:#000">'
    '<path d="M10 80C20 0 60 0 60 50s30 40 30-20L95 95zm20-5h20v-20z" fill-rule="evenodd"/></g>',
    "open curve": '<path d="M10 10L10 60S50 90 90 60" fill="none" stroke="#000" stroke-width="6"/>',
    "arcs": '<path d="M10 50a30 30 0 0160 0q20 0 20 20t-40 10A9 9 0 1010 50z"/>',
    "packed numbers": '<path d="M10.5.5l80-.5.5 90-4e1-20z"/>',
}
OTHERS = {
    "order": f'<path {PEAK} fill="gold" stroke="#000" stroke-width="20" paint-order="stroke"/>',
    "mask": '<mask id="m"><circle cx="50" cy="50" r="40" fill="#aaa"/></mask>'
    '<rect width="100" height="100" fill="navy" mask="url(#m)"/>',
    "blur": '<filter id="f"><feGaussianBlur stdDeviation=".03"/></filter><g transform="scale(100)">'
    '<circle cx=".5" cy=".5" r=".3" filter="url(#f)"/></g>',
    "colours": '<rect width="50" height="50" fill="hsl(120deg 60% 40% / .5)"/>'
    '<rect x="50" width="50" height="50" fill="rebeccapurple"/>'
    '<rect y="50" width="90" height="50" style="fill:#0000ff80;stroke:rgb(200 0 0)"/>',
    "switch": '<switch><foreignObject requiredExtensions="urn:other" width="1" height="1"/>'
    f'<g><path {PEAK} fill="teal"/></g></switch>',
    "style sheet": f'<style>.a{{fill:hsl(0,80%,40%)}}</style><path class="a" {PEAK}/>',
    "gradient": f'<linearGradient id="g">{STOPS}</linearGradient><path {PEAK} fill="url(#g)"/>',
    "repeating gradient": f'<linearGradient id="g" x2=".3" spreadMethod="reflect">{STOPS}'
    f'</linearGradient><path {PEAK} fill="url(#g)"/>',
    "blend": f'<path {PEAK} fill="#0ff"/>'
    '<circle cx="50" cy="50" r="35" fill="#ff0" style="mix-blend-mode:multiply"/>',
    "filtered text": '<filter id="f"><feOffset dx="9"/></filter>'
    '<text y="70" font-size="70" font-family="Own" filter="url(#f)">W</text>',
    "usual size": '<text y="15" transform="scale(5)" font-family="Own">W</text>',
    "text": '<text x="50" y="45" font-size="40" text-anchor="middle" font-family="Own">AV5</text>'
    '<text x="5" y="90" font-size="40" font-weight="bold" font-family="Own">Bold</text>',
}
BAR = '<rect x="20" y="20" width="50" height="30" fill="teal" style="{}"/>'
WORDS = '<text x="2" y="60" font-size="36" font-family="Own" font-weight="900" style="{}">{}</text>'
STRIPES = (
    '<pattern id="p" width="7.3" height="7.3" patternUnits="userSpaceOnUse" patternTransform="{}">'
    '<rect width="5" height="7.3" fill="teal"/></pattern>'
    '<rect width="99" height="99" fill="url(#p)"/>'
)
OWN_CENTRE = "transform-origin:center;transform-box:fill-box"
CSS = {
    "turn": BAR.format(f"transform:rotate(45deg);{OWN_CENTRE}"),
    "turn in the view": BAR.format("transform:rotate(.1turn);transform-origin:top"),
    "turned curve": '<path d="M10 10C40 0 60 60 30 50z" style="transform-box:fill-box;transform-'
    'origin:right bottom;transform:translate(50%,10px) rotate(.6rad) skewX(10deg)"/>',
    "separate moves": BAR.format("rotate:20deg;scale:1.2 .8;translate:5px 9px"),
    "turned copies": f'<defs><g id="a">{BAR.format(f"transform:rotate(20deg);{OWN_CENTRE}")}</g>'
    '</defs><use href="#a"/><use href="#a" style="transform:scaleY(1.9)"/>',
    "transform without units": BAR.format("transform:translate(10,10)"),
    "not": "<style>rect{fill:teal}@media (prefers-color-scheme:dark){rect{fill:red}}circle:not(.x)"
    '{fill:gold}</style><rect width="99" height="99"/><circle cx="50" cy="50" r="20"/>',
    "cascade": "<style>#z{fill:teal}rect:is(.a){fill:blue!important}rect~circle{fill:gold}"
    "@media print{*{opacity:.2}}@media screen{[r]{stroke:red;stroke-width:9}}</style>"
    '<rect id="z" class="a" width="30" height="30" style="fill:lime"/><circle cx="60" r="25"/>',
    "capitals": WORDS.format("text-transform:uppercase", "fire"),
    "initials": WORDS.format("text-transform:capitalize", 'a<tspan fill="red">n o</tspan>x'),
    "kept spaces": WORDS.format("white-space:pre", "A   BC"),
    "geometry": BAR.format("width:20px;rx:8px"),
    "spelling": BAR.format("COLOR:red;/* ; */fill:currentcolor"),
    "mask-image": '<mask id="m"><circle cx="50" cy="50" r="25" fill="#fff"/></mask>'
    + BAR.format("mask-image:url(#m)"),
    "pattern": STRIPES.format("scale(1)"),
    "focal radius": f'<radialGradient id="g" fr=".3">{STOPS}</radialGradient>'
    + BAR.format("fill:url(#g)"),
}
OTHERS |= CSS
STROKE = "stroke:#000;vector-effect:non-scaling-stroke"
HTML = '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml" style="{}"/></foreignObject>'
REFUSED = {
    "non-scaling-stroke": f'<g transform="scale(2 1)">{BAR.format(STROKE)}</g>',
    "vector-effect": f'<g id="a">{BAR.format(STROKE)}</g><use href="#a" transform="scale(2)"/>',
    "clip-path: circle(40%)": "<style>rect{clip-path:circle(40%)}</style>" + BAR.format(""),
    "fill-box": f'<g style="transform:rotate(9deg);{OWN_CENTRE}">{BAR.format("")}</g>',
    "rotateY": BAR.format("transform:rotateY(40deg)"),
    "mask-image": BAR.format("mask-image:linear-gradient(#000,transparent)"),
    "calc(": BAR.format("stroke:red;stroke-width:calc(1px + 2%)"),
    "color-mix": BAR.format("fill:color-mix(in srgb,red,blue)"),
    "pathLength": f'<path {PEAK} stroke="red" pathLength="1" stroke-dasharray=".5"/>',
    "small-caps": f'<g style="font-variant:small-caps">{WORDS.format("", "a")}</g>',
    "text-shadow": WORDS.format("text-shadow:1px 1px red", "a"),
    "direction": WORDS.format("direction:rtl", "a"),
    "min-width": "<style>@media (min-width:9px){rect{fill:red}}</style>" + BAR.format(""),
    "angular gradient": HTML.format("background:conic-gradient(red,blue)"),
}
INKSCAPE = (
    "font-variant:normal;font-variant-caps:normal;font-feature-settings:normal;direction:ltr;"
    "font-variation-settings:normal;text-transform:none;text-decoration-line:none;clip-path:none;"
    "vector-effect:none;white-space:normal;shape-padding:0;inline-size:0;-inkscape-stroke:none"
)
HARMLESS = {
    "defaults": BAR.format(INKSCAPE) + WORDS.format(INKSCAPE, "a"),
    "no stroke": f'<g transform="scale(2)">{BAR.format("vector-effect:non-scaling-stroke")}</g>',
    "no scaling": f'<g transform="rotate(9)">{BAR.format(STROKE)}</g>',
    "no text": BAR.format("font-variant:small-caps;text-shadow:1px 1px;direction:rtl"),
    "no turn": f'<g style="transform:translate(1px);{OWN_CENTRE}">{BAR.format("")}</g>',
    "resets": '<g style="transform:unset;rotate:initial"/>',
    "an id like a length": '<linearGradient id="g-2ch"/>' + BAR.format("fill:url(#g-2ch)"),
    "hidden": f'<g display="none">{BAR.format("clip-path:circle()")}</g>',
    "unused": f"<defs>{BAR.format('clip-path:circle()')}</defs>",
    "unmatched": "<style>.a{clip-path:circle()}@media (min-width:9px){.a{fill:red}}</style>",
}


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


@pytest.fixture(scope="module")
def in_chromium():
    if browser_path() is None:
        pytest.skip("neither Chromium nor Chrome is on PATH")
    font = Chain(Fonts({}), "body", 400, False, "en").typeface_for("A").path.read_bytes()
    face = f"src:url(data:font/ttf;base64,{base64.b64encode(font).decode()});font-weight:100 900"
    with chromium() as browser:
        page = browser.new_page(viewport={"width": SIDE, "height": SIDE})
        page.set_content(f"<style>@font-face{{font-family:Own;{face}}}body{{margin:0}}</style>")
        page.evaluate("document.fonts.load('9px Own')")

        def draw(source):
            page.evaluate("source => document.body.innerHTML = source", source)
            return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

        yield draw


@pytest.fixture
def printed(draw_elements, monkeypatch):
    monkeypatch.setattr("toolchain.render.art.pictures._ART_PIXELS", 2 * SIDE)  # For speed.

    def draw(source):
        pdf, faults = draw_elements("{art: a.svg}", layout="size: 60", files={"a.svg": source})
        assert not faults
        return pdf.picture().crop((0, 0, SIDE, SIDE))

    return draw


def share_that_differs(first, second):
    """Edges, which each program smooths in its own way, are too thin to count."""
    red, green, blue = ImageChops.difference(first, second).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    far = worst.point(lambda value: 255 * (value > 20)).filter(ImageFilter.MinFilter(3))
    return far.histogram()[255] / SIDE**2


@pytest.mark.parametrize("name", [*PLAIN, *OTHERS])
def test_an_svg_is_drawn_as_chromium_draws_it(printed, in_chromium, name):
    source = svg({**PLAIN, **OTHERS}[name])
    wanted = in_chromium(source)
    assert share_that_differs(wanted, Image.new("RGB", wanted.size, "white")) > 0.02
    assert share_that_differs(printed(source), wanted) < 0.001


@pytest.mark.parametrize("name", PLAIN)
def test_a_plain_svg_looks_the_same_without_cairo(printed, monkeypatch, tmp_path, name):
    source = svg(PLAIN[name])
    assert is_plain(read_svg(source.encode(), tmp_path / "a.svg", tmp_path))
    usual = printed(source)
    monkeypatch.setattr("toolchain.render.art.svg.convert.has_cairo", lambda: False)
    assert share_that_differs(printed(source), usual) < 0.001


def test_without_the_vector_converter_it_is_drawn_as_pixels(printed, monkeypatch):
    usual = printed(source := svg(OTHERS["mask"]))
    monkeypatch.setattr("toolchain.render.art.svg.resvg.find_spec", lambda _: None)
    assert share_that_differs(printed(source), usual) < 0.001


@pytest.mark.parametrize("feature", REFUSED)
def test_what_would_be_drawn_wrong_is_refused_with_a_fix(draw_elements, feature):
    _, [fault] = draw_elements("{art: a.svg}", files={"a.svg": svg(REFUSED[feature])})
    assert (fault.code, bool(fault.help)) == ("unsupported-svg", True)
    assert "a.svg" in fault.message
    assert feature in fault.message


@pytest.mark.parametrize("name", HARMLESS)
def test_what_does_not_affect_the_picture_is_not_refused(printed, name):
    assert printed(svg(HARMLESS[name] + BAR.format(""))).getpixel((60, 60)) == (0, 128, 128)


@pytest.mark.parametrize(
    "attribute",
    [
        'transform="matrix(-1, 0, 0, 1, 0, 0)"',
        'transform="rotate(45)"',
        'style="fill:teal;transform: scaleY(-1);msFilter:progid:DX.BasicImage(rotation=2);"',
        'style="transform:rotate(90deg);background:gold"',
    ],
)
def test_a_transform_of_the_whole_picture_turns_it_in_place(printed, in_chromium, attribute):
    source = svg(PLAIN["shapes"] + WORDS.format("", "a")).replace("<svg", f"<svg {attribute}")
    assert share_that_differs(printed(source), in_chromium(source)) < 0.001


@pytest.mark.parametrize("dashes", ["none", "30, 12"])
def test_a_non_scaling_stroke_is_as_wide_as_at_the_own_size(printed, in_chromium, dashes):
    group = f'<g transform="scale(1.3) rotate(5)" stroke-width="12" stroke-dasharray="{dashes}">'
    source = svg(f"{group}{BAR.format(STROKE)}</g>").replace("<svg", f'<svg width="{SIDE}"')
    assert share_that_differs(printed(source), in_chromium(source)) < 0.001


@pytest.mark.parametrize("art", ["a.svg", "outer.svg"])
def test_a_turned_pattern_has_no_seams(draw_elements, art):
    files = {
        "a.svg": svg(STRIPES.format("rotate(30)").replace('width="5"', 'width="7.3"')),
        "outer.svg": svg('<image href="a.svg" width="100" height="100"/>'),
    }
    pdf, _ = draw_elements(f"{{art: {art}}}", layout="size: 60", files=files)
    assert pdf.picture().crop((9, 9, 220, 220)).getchannel("R").getextrema()[1] < 9


def test_a_plain_svg_loads_no_css_library():
    program = (
        "import sys, pathlib; from toolchain.render.art.svg import convert, document;"
        "document.read_svg(sys.argv[1].encode(), pathlib.Path('a.svg'), pathlib.Path());"
        "assert not {'tinycss2', 'cssselect2'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program, svg(PLAIN["curves"])], check=True)


def test_illustrators_entities_are_read(printed):
    declared = '<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:#f00;">'
    body = '<svg xmlns="&ns;" viewBox="0 0 9 9"><circle style="&st0;" cx="4" cy="4" r="4"/></svg>'
    assert printed(f"<!DOCTYPE svg [{declared}]>{body}").getpixel((120, 120)) == (255, 0, 0)


def test_text_is_set_in_an_embedded_font_or_in_the_games_font_of_that_name(draw_elements):
    font = Chain(Fonts({}), "body", 400, True, "en").typeface_for("A").path.read_bytes()
    renamed = TTFont(io.BytesIO(font), lazy=True)
    for name in (1, 16):
        renamed["name"].setName("Slanted", name, 3, 1, 0x409)
    renamed.save(saved := io.BytesIO())
    data = base64.b64encode(saved.getvalue()).decode()
    sheet = f"<style>@font-face{{font-family:'Slanted';src:url(data:;base64,{data})}}</style>"
    text = '<text y="60" font-size="50" font-family="Slanted">Hall</text>'
    settings = "format: 1\nname: A\nlanguages: [en]\nfonts: {title: a.ttf}"
    usual, embedded, own = (
        draw_elements("{art: a.svg}", files=files)[0].picture()
        for files in (
            {"a.svg": svg(text)},
            {"a.svg": svg(sheet + text)},
            {"a.svg": svg(text), "a.ttf": saved.getvalue(), "game.yaml": settings},
        )
    )
    assert usual != embedded == own


@pytest.mark.parametrize("more", ["", '<g filter="blur(0)"/>'], ids=["vectors", "pixels"])
@pytest.mark.parametrize(("word", "beside"), [("مرحبا", ""), ("狐狸", "i"), ("fit", "狐")])
def test_each_script_of_a_text_shows_and_can_be_bold(printed, word, beside, more):
    def ink(words, weight):
        text = f'<text y="60" font-size="30" font-weight="{weight}">{words}</text>{more}'
        return sum(printed(svg(text)).convert("L").histogram()[:128])

    regular, bold = (ink(f"{beside} {word}", w) - ink(beside, w) for w in ("normal", "bold"))
    assert bold > 1.2 * regular > 500


def test_an_svg_gives_the_same_bytes_every_time(write_game, cards, tmp_path):
    faded = "".join(f'<path {PEAK} opacity=".{n}"/>' for n in range(1, 9))
    files = {"cards.yaml": "cards: [{name: A, art: a.svg}]", "a.svg": svg(faded + OTHERS["text"])}
    game, built = write_game(files), set()
    for _ in range(2):
        assert cards("build", game, "--pdf").exit_code == 0
        built.add((tmp_path / "build/orchard/en/cards.pdf").read_bytes())
    assert len(built) == 1


def test_text_uses_no_font_of_the_system(printed):
    text = '<text y="60" font-size="40" font-family="{}">Ag狐</text>'
    first, *others = (printed(svg(text.format(f))) for f in ("None", "DejaVu Serif", "monospace"))
    assert first.convert("L").getextrema()[0] == 0
    assert others == [first, first]
