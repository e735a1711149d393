"""Text in any script prints as Chromium sets it, and extracts as it was typed."""

import io
import unicodedata
from html import escape

import pytest
from PIL import Image, ImageChops, ImageFilter
from pytest import approx

from tests.pdfs import Pdf
from tests.studios import browser_path, chromium
from toolchain.render.renderer import Renderer
from toolchain.render.text.direction import is_rtl, levels_of
from toolchain.render.text.fonts import Fonts
from toolchain.render.text.subset import font_rules

ARABIC = "اسحب بطاقتين ثم لا تلعب عَلَيْكُمْ"
HEBREW = "שְׁלוֹם עולם משוך שני קלפים"
THAI = "จั่วการ์ดสองใบผู้เล่นที่มีน้ำมากที่สุด"
HINDI = "क्षत्रिय की शक्ति हिन्दी में श्री कृष्ण"
EMOJI = "⚔ 🎲 ♥ ♥️ → ⚅ ♞ 👨‍👩‍👧 👍🏽 🇫🇷 1️⃣ ❤️‍🔥 𠮷"
LINES = {
    "kerning": "AVATAR WAVY Tower office fjord q̣̇",
    "arabic": ARABIC,
    "persian": "می\u200cخواهم کارت\u200cها ۱۲۳",
    "hebrew": HEBREW,
    "thai": THAI,
    "devanagari": HINDI,
    "emoji": "⚔ 🎲 → ⚅ 👨‍👩‍👧 👍🏽 🇫🇷 ❤\u200d🔥",
    "latin within arabic": "العب (Fire Ball) بقوة 12 نقطة!",
    "hebrew within latin": "Play שלום עולם 2 (twice).",
}
WIDTH, HEIGHT, SIZE, PER_MM = 130, 14, 6, 8
needs_browser = pytest.mark.skipif(not browser_path(), reason="Chromium is not installed")


def settings(lang):
    return {"game.yaml": f"format: 1\nname: O\nlanguages: [{lang}]\n"}


@pytest.fixture
def line(draw_elements):
    def draw_line(text, keys=""):
        box = f"box: [0, 4, {WIDTH}, 8], font_size: {SIZE}mm, color: black"
        element = f"{{text: '{text}', {box}, {keys}}}"
        pdf, faults = draw_elements(element, layout=f"size: [{WIDTH}, {HEIGHT}]")
        assert not faults
        return pdf

    return draw_line


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


def in_chromium(browser, text, css=""):
    """The words in the fonts that a rulebook's web page would carry for them."""
    page = browser.new_page(viewport={"width": WIDTH * PER_MM, "height": HEIGHT * PER_MM})
    style = f"margin: 0; font: {SIZE * PER_MM}px/2 Rulebook; text-rendering: geometricPrecision;"
    fonts = font_rules(Fonts({}), "en", text)
    page.set_content(f"<style>{fonts} body {{{style}{css}}}</style><body dir=auto>{escape(text)}")
    page.evaluate("document.fonts.ready")
    picture = Image.open(io.BytesIO(page.screenshot()))
    page.close()
    return picture


def stray_ink(first, second):
    """The part of the ink that lies over two pixels from any ink of the other picture."""
    inks = [picture.convert("L").point(lambda v: 255 * (v < 140)) for picture in (first, second)]
    inks = [ink.crop((0, top := ink.getbbox()[1], WIDTH * PER_MM, top + 90)) for ink in inks]
    stray = [
        ImageChops.subtract(own, other.filter(ImageFilter.MaxFilter(5))).histogram()[255]
        for own, other in (inks, inks[::-1])
    ]
    return sum(stray) / sum(ink.histogram()[255] for ink in inks)


@needs_browser
@pytest.mark.parametrize("name", LINES)
def test_a_line_looks_as_it_does_in_chromium(line, browser, name):
    ours = line(LINES[name]).picture(per_mm=PER_MM)
    assert stray_ink(ours, in_chromium(browser, LINES[name])) < 0.003


@needs_browser
@pytest.mark.parametrize(
    ("name", "css"),
    [
        ("kerning", "font-kerning: none"),
        ("arabic", "font-feature-settings: 'medi' 0"),
        ("thai", "font-feature-settings: 'mark' 0, 'mkmk' 0, 'ccmp' 0"),
        ("devanagari", "font-feature-settings: 'rphf' 0, 'half' 0"),
        ("latin within arabic", "unicode-bidi: bidi-override"),
    ],
)
def test_the_comparison_tells_badly_set_text(line, browser, name, css):
    ours = line(LINES[name]).picture(per_mm=PER_MM)
    assert stray_ink(ours, in_chromium(browser, LINES[name], css)) > 0.003


@pytest.mark.parametrize("text", [ARABIC, HEBREW, THAI, HINDI, EMOJI, "office waffle"])
@pytest.mark.parametrize("keys", ["", "bold: true, italic: true"])
def test_text_extracts_as_typed(line, text, keys):
    assert unicodedata.normalize("NFC", line(text, keys).text()) == text.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "align", "side"),
    [
        (HEBREW, "start", "right"),
        (HEBREW, "left", "left"),
        (HEBREW, "end", "left"),
        (f":sword: {ARABIC}", "start", "right"),
        ("&#1513;&#1500;", "start", "right"),
        (f"Play {HEBREW}", "start", "left"),
        (THAI, "start", "left"),
    ],
)
def test_text_aligns_to_its_own_side(line, text, align, side):
    left, _, right, _ = line(text, f"align: {align}").extent((0, 0, 0))
    assert (left if side == "left" else WIDTH - right) < 1.5 and right - left < WIDTH - 10


def test_right_to_left_lines_start_with_the_first_words(draw_elements):
    words = ["אחד", "שתיים", "שלוש", "ארבע", "חמש", "שש", "שבע", "שמונה"]
    pdf, _ = draw_elements(f"{{text: {' '.join(words)}, box: [0, 0, 20, 80]}}")
    assert pdf.raw_text().split() == words and pdf.raw_text().count("\n") > 1
    rows = {}
    for _, _, _, right, bottom in pdf.letters():
        rows.setdefault(bottom // 4.13, []).append(right)
    assert [max(row) for row in rows.values()] == approx([20] * len(rows), abs=0.5)


@pytest.mark.parametrize("width", [12, 15, 18])
def test_thai_breaks_between_its_words(draw_elements, width):
    words = ["ทุก", "คน", "ต้อง", "เลือก", "สอง", "ใบ", "แล้ว", "ทิ้ง", "หนึ่ง", "ใบ"]
    pdf, _ = draw_elements(f"{{text: {''.join(words)}, box: [0, 0, {width}, 80]}}")
    lines, starts = pdf.raw_text().split(), ["".join(words[:n]) for n in range(len(words) + 1)]
    assert len(lines) > 1 and all("".join(lines[:n]) in starts for n in range(len(lines) + 1))


def test_arabic_stays_joined_across_a_change_of_colour_and_under_spacing(line):
    plain = line("بطاقتين").picture(per_mm=PER_MM)
    for same in (line("بطاق<color=black>تين</color>"), line("بطاقتين", "spacing: 0.3")):
        assert stray_ink(plain, same.picture(per_mm=PER_MM)) == 0


def test_a_paragraph_follows_its_first_letter_or_its_edition():
    assert [is_rtl("2 HP שלום", lang) for lang in ("en", "he", "pa-Arab")] == [False, True, True]
    assert is_rtl("2 שלום HP", "en") and not is_rtl("+2 HP", "he")


def test_levels_are_by_character_whatever_the_text_holds():
    assert levels_of("🎲a א(b)1", False) == [0, 0, 0, 1, 0, 0, 0, 0]
    assert levels_of("א levels: [Level(7)", True)[:4] == [1, 1, 2, 2]


def test_a_modifier_with_nothing_to_modify_prints_nothing(line):
    assert line("\U000e0100a \ufe0fb\u200e\u00ad").picture() == line("a b").picture()


def test_only_the_fonts_in_use_are_opened(load):
    game, report = load({"cards.yaml": f"cards: [{{name: Fox, text: {THAI}}}]"})
    renderer = Renderer(game, report)
    renderer.front(game.designs["fox"])
    opened = {
        typeface.path.stem.split("[")[0] for typeface in renderer.assets.fonts.by_name.values()
    }
    assert opened == {"NotoSans", "NotoSansThai"}


BOOK = f"# סקירה\n\n{HEBREW} [קישור](https://example.com)\n\n1. אחד\n\n"
BOOK += f"|ימין|שמאל|\n|-|-|\n|🎲♞|{THAI}|"


def test_a_right_to_left_rulebook_is_mirrored_and_its_words_are_not(write_game, cards, tmp_path):
    for lang in ("he", "en"):
        built = cards("build", write_game({"rulebook.md": BOOK, **settings(lang)}, lang))
        assert built.exit_code == 0
        pdf = Pdf(tmp_path / f"build/{lang}/{lang}/rulebook.pdf")
        text = unicodedata.normalize("NFC", pdf.text(1))
        assert all(part.replace(" ", "") in text for part in (HEBREW, THAI, "🎲"))
        x = {letter[0]: letter[1] for letter in pdf.letters(1)}
        assert x["ס"] > x["ה"]  # In the heading.
        assert (x["1"] > pdf.size()[0] / 2) == (x["♞"] > x["จ"]) == (lang == "he")
        page = (tmp_path / f"build/{lang}/{lang}/rulebook.html").read_text("utf-8")
        assert f'dir="{"rtl" if lang == "he" else "ltr"}">' in page and "U+1F3B2" in page
