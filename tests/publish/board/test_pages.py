import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageStat

from toolchain.publish.board.drawing import draw_map
from toolchain.publish.board.pages import LARGEST_SCALE, board_pdf
from toolchain.publish.options import PAPERS
from toolchain.publish.printing.tiling import OVERLAP, tile

MM = 72 / 25.4


def pdf_of(kit):
    return dict(board_pdf(kit))["board.pdf"]


def picture(page, per_mm=4):
    return page.render(per_mm / MM).to_pil().convert("L")


def test_a_game_without_a_map_has_no_board(cards, write_game, tmp_path):
    folder = write_game({"cards.yaml": "cards: [{name: Fox}]"})
    assert cards("build", folder, "--pdf").exit_code == 0
    assert not (tmp_path / "build/orchard/en/board.pdf").exists()


@pytest.mark.parametrize("paper", PAPERS)
def test_a_small_map_needs_one_page(kit_of, paper):
    sites = "sites: [{id: a, kind: town, at: [9, 9], links: [b]}, {id: b, kind: town, at: [50, 9]}]"
    small = f"map: {{size: [120, 80], kinds: [{{id: town, symbol: ring}}], {sites}}}"
    assert len(pdfium.PdfDocument(pdf_of(kit_of(small, paper=paper)))) == 1


def test_build_writes_the_same_board_every_time(cards, write_game, grid_map, tmp_path):
    hills = "  terrain: [{shape: mountains, points: [[3, 3], [40, 4]]}]"
    folder = write_game({"map.yaml": grid_map(9, 6, hills), "cards.yaml": "cards: [{name: Fox}]"})
    for out in ("one", "two"):
        assert cards("build", folder, "--pdf", "--out", out).exit_code == 0
    one, two = ((tmp_path / out / "orchard/en/board.pdf").read_bytes() for out in ("one", "two"))
    assert one == two
    text = pdfium.PdfDocument(one)[0].get_textpage().get_text_range()
    assert all(words in text for words in ("Orchard", "Town", "Pays one coin.", "53"))


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheets_are_the_papers_size_and_the_key_names_them(kit_of, grid_map, paper):
    document = pdfium.PdfDocument(pdf_of(kit_of(grid_map(10, 7), paper=paper)))
    for page in document:
        assert sorted(side / MM for side in page.get_size()) == pytest.approx(PAPERS[paper], 1e-4)
    key, *sheets = (page.get_textpage().get_text_range() for page in list(document)[1:])
    assert f"next {len(sheets)} pages" in key
    names = [text.split("· sheet ")[1][:2] for text in sheets]
    assert len(set(names)) == len(sheets) > 1
    assert all(name in key for name in names)


@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize("size", [(260, 100), (277, 190), (480, 350), (300, 900), (2500, 2500)])
def test_tiles_cover_the_board_at_no_less_than_playing_size(paper, size):
    tiling = tile(*size, paper, None, LARGEST_SCALE)
    last = tiling.tiles[-1].window
    assert tiling.board.width >= size[0] - 1e-6
    assert (last.right, last.bottom) == pytest.approx(tiling.board[2:])
    assert all(last[2 + n] <= tiling.paper[n] - 20 + 1e-6 for n in (0, 1))


def test_every_site_is_printed_where_the_joined_sheets_put_it(kit_of, grid_map):
    kit = kit_of(grid_map(10, 7).replace("symbol: ring", "symbol: dot, color: black"))
    drawing, document = draw_map(kit.renderer), pdfium.PdfDocument(pdf_of(kit))
    tiling, found = (
        tile(drawing.width, drawing.height, kit.options.page, None, LARGEST_SCALE),
        set(),
    )
    for sheet, page in zip(tiling.tiles, list(document)[2:], strict=True):
        image, window = picture(page), sheet.window
        for name, site in drawing.sites.items():
            x, y = drawing.matrix(tiling.board).apply(site.centre)
            if window.x <= x < window.right - OVERLAP and window.y <= y < window.bottom - OVERLAP:
                x += tiling.paper[0] / 2 - window.centre[0]
                y += tiling.paper[1] / 2 - window.centre[1]
                assert image.getpixel((4 * x + 3, 4 * y + 3)) < 60
                found.add(name)
    assert found == set(drawing.sites)


def test_low_ink_uses_under_half_the_ink(kit_of, grid_map):
    def ink(**options):
        page = pdfium.PdfDocument(pdf_of(kit_of(grid_map(4, 3), **options)))[0]
        return ImageStat.Stat(ImageChops.invert(picture(page, 2))).mean[0]

    assert 0 < ink(low_ink=True) < ink() / 2
