import io
from collections import Counter

import pytest
from pypdf import PdfReader

from tests.pdfs import Pdf
from toolchain.diagnostics import Report
from toolchain.publish.kit import make_kit
from toolchain.publish.options import Options
from toolchain.publish.sheets import sheets_pdf
from toolchain.render.raster import frame_for, picture_pdf
from toolchain.resources import SHIPPED_GAMES
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game
from toolchain.source.text.markup import parse_markup

FOLDERS = sorted(file.parent for file in SHIPPED_GAMES.glob("*/game.yaml"))


def letters(markup):
    words = "".join(run.text for run in parse_markup(markup) if not run.icon)
    return "".join(words.split()).casefold()


@pytest.fixture(scope="module", params=FOLDERS, ids=lambda folder: folder.name)
def game(request):
    report = Report()
    return compile_game(load_game(request.param, report), report).game


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_every_copy_of_every_card_is_printed_in_embedded_searchable_text(game, lang):
    report = Report()
    kit = make_kit(game, report, lang, Options(backs="none"))
    assert not report.errors
    content = sheets_pdf(kit, kit.cards)
    frames = [(card.front, frame_for(card.front.outline, 72)) for card in kit.cards]
    faces, wanted = Pdf(picture_pdf(kit.renderer, frames)), Counter()
    for page, (design, variant, *_) in enumerate(kit.cards):
        if design.text and not variant.component:
            assert letters(design.text[lang]) in faces.text(page).casefold()
            wanted.update(letters(design.text[lang]) * variant.copies)
    assert wanted
    assert wanted <= Counter(Pdf(content).text().casefold())
    fonts = PdfReader(io.BytesIO(content)).pages[0]["/Resources"]["/Font"]
    own = [fonts[name]["/DescendantFonts"][0] for name in fonts]
    assert own and all("/FontFile2" in font["/FontDescriptor"] for font in own)
