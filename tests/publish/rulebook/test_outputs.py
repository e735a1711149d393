"""The typeset pages and the web page, read back."""

import base64
import io
import os
import random
import re
import subprocess
import sys

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

CHINESE = {"game.yaml": "format: 1\nname: 果园\nlanguages: [zh]\n"}
PAGE_BOTTOM = 297 - 19


def long_book(seed, sections=60):
    chance = random.Random(seed)
    parts = []
    for number in range(sections):
        words = " ".join(["lorem ipsum"] * chance.randint(3, 70))
        marks = "#" * chance.choice([1, 2, 2, 3])
        parts.append(f"{marks} Title{number}X\n\nFirst{number}X {words} Last{number}X")
    return "\n\n".join(parts)


def places(pdf):
    """Each marked word's page, and its left and top."""
    found = {}
    for page in range(1, len(pdf)):
        letters = pdf.letters(page)
        for match in re.finditer(r"[A-Z][a-z]+\d+X", "".join(each[0] for each in letters)):
            found[match[0]] = (page, *letters[match.start()][1:3])
    return found


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_and_no_heading_is_stranded(book, seed):
    pdf = book(long_book(seed)).pdf
    at = places(pdf)
    assert len(at) >= 180
    for number in range(60):
        (page, x, y), (next_page, next_x, next_y) = at[f"Title{number}X"], at[f"First{number}X"]
        assert (page, round(x - next_x)) == (next_page, 0)
        assert 0 < next_y - y < 15
        assert at[f"Last{number}X"][2] < PAGE_BOTTOM


def test_contents_bookmarks_and_links_lead_to_the_right_pages(book):
    made = book(f"See [](#title39x).\n\n{long_book(1, 40)}")
    at, reader = places(made.pdf), PdfReader(made.folder / "rulebook.pdf")
    listed = re.findall(r"(Title\d+X)(\d+)", made.pdf.text(0))
    assert len(listed) > 20
    assert all(int(page) == at[title][0] + 1 for title, page in listed)
    assert f"SeeTitle39X(p.{at['Title39X'][0] + 1})." in made.pdf.text(1)

    def bookmarks(outline):
        for entry in outline:
            yield from bookmarks(entry) if isinstance(entry, list) else [entry]

    marked = {e.title: reader.get_destination_page_number(e) for e in bookmarks(reader.outline)}
    assert all(marked[f"Title{number}X"] == at[f"Title{number}X"][0] for number in range(40))
    [link] = reader.pages[1]["/Annots"]
    target = link.get_object()["/Dest"][0].get_object()
    assert reader.get_page_number(target) == at["Title39X"][0]


@pytest.mark.parametrize("cell", ["short", "a long cell " * 12], ids=["in columns", "across"])
def test_a_table_repeats_its_header_wherever_it_goes_on(book, cell):
    rows = "".join(f"|Row{number}X|{cell}|\n" for number in range(200))
    pdf = book(f"|Header|b|\n|-|-|\n{rows}").pdf
    at = places(pdf)
    columns = {(page, round(x)) for page, x, _ in at.values()}
    assert len(at) == 200
    assert pdf.text().count("Header") == len(columns) > 2


def test_a_row_taller_than_a_page_and_a_word_wider_than_a_column_are_kept(book):
    pdf = book(f"|a|b|\n|-|-|\n|x|{'word ' * 3000}|\n\n{'z' * 300}").pdf
    assert (pdf.text().count("word"), pdf.text().count("z")) == (3000, 300)
    letters = [letter for page in range(len(pdf)) for letter in pdf.letters(page)]
    assert max(right for *_, right, _ in letters) < 210 - 15
    assert max(bottom for text, *_, bottom in letters if text in "wz") < PAGE_BOTTOM


def test_chinese_lines_break_by_its_rules(book):
    chance = random.Random(1)
    phrases = ["摸牌，", "获得「物资」。", "（至多三张）", "回合", "Tabletop", "、", "弃"]
    text = "\n\n".join("先" + "".join(chance.choices(phrases, k=60)) for _ in range(12))
    lines = book(text, CHINESE, lang="zh").pdf.raw_text(1).split()
    assert len(lines) > 60
    assert not [line for line in lines if line[0] in "，。、」）" or line[-1] in "「（"]
    assert set(re.findall("T[a-z]*", " ".join(lines))) == {"Tabletop"}


def test_a_one_page_section_has_its_page_or_a_warning(book, faults):
    pdf = book("# Summary {.page}\n\nShort.\n\n# After\n\nMore.").pdf
    assert [pdf.text(page)[:5] for page in (1, 2, 3)] == ["Overv", "Summa", "After"]
    said = faults("# Summary {.page}\n\n" + "A paragraph.\n\n" * 200)
    assert "warning[page-overflow]" in said
    assert "2.md:1:1" in said


def test_it_follows_the_paper_and_saves_ink(book):
    settings = {"book.yaml": 'rulebook: {color: "#006400"}'}
    assert book("Words.", settings).pdf.color(20, 30) == (0, 100, 0)
    pdf = book("Words.", settings, "--paper", "letter", "--low-ink").pdf
    assert pdf.size() == pytest.approx((215.9, 279.4))
    assert pdf.color(20, 30) == (255, 255, 255)


def test_a_designers_text_stays_text(book):
    hostile = '<script>alert(1)</script><img src="x" onerror="y"> <>0<> $title &lt;'
    files = {
        "game.yaml": f"format: 1\nname: '</title>{hostile[:25]}'\nlanguages: [en]\n"
        f"credits: '{hostile}'",
        "more.yaml": f"cards: [{{id: bad, name: '\"><b>', text: '{hostile}'}}]",
    }
    chapter = f"# {hostile[:25]}\n\n{hostile}\n\n[a](javascript:alert(1))\n\n"
    web = book(chapter + "::: reference bad\n\n::: cards bad", files).web
    assert web.text.count(f"{hostile[:-4]}<") == 3  # The credits, the chapter and the card.
    assert f"{hostile[:-4]}< [a](javascript:alert(1))" in web.text
    assert not {"script", "b"} & {tag for tag, _ in web.tags}
    assert not web.values("onerror")


def test_the_web_page_holds_all_that_it_needs(book):
    web = book("[站](https://example.com/) :star: 果\n\n::: cards fox", CHINESE, lang="zh").web
    assert len(web.values("src")) == 3
    assert all(source.startswith("data:image/") for source in web.values("src"))
    assert [link for link in web.values("href") if link[0] != "#"] == [
        "data:,",
        "https://example.com/",
    ]
    fonts = re.findall(r"url\((.*?)\)", web.source)
    opened = [TTFont(io.BytesIO(base64.b64decode(font.split(",")[1]))) for font in fonts]
    assert set(map(ord, web.text.replace("|", ""))) <= {c for f in opened for c in f.getBestCmap()}


def test_the_same_input_gives_the_same_bytes_without_cairo(write_book, tmp_path):
    folder = write_book("{fox} 果\n\n::: anatomy fox\n\n::: reference")
    program = (
        "import sys; sys.modules['cairosvg'] = None; from toolchain.cli.main import main; main()"
    )
    for seed in "12":
        command = [sys.executable, "-c", program, "build", folder, "--out", tmp_path / seed]
        subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": seed})
    for name in ("rulebook.pdf", "rulebook.html"):
        first, second = (tmp_path / seed / "orchard" / "en" / name for seed in "12")
        assert first.read_bytes() == second.read_bytes()


def test_a_short_term_stays_on_one_line_as_it_does_on_a_card(book):
    lines = "\n\n".join("字" * count + "【神启】之后，继续游戏。" for count in range(20, 30))
    pdf = book(lines).pdf
    assert sum(pdf.raw_text(page).count("【神启】") for page in range(len(pdf))) == 10


def test_the_web_page_alone_sets_no_pages(write_book, cards, tmp_path):
    """Only setting the pages can find that a section overflows one."""
    game = write_book("# Aid {.page}\n\n" + "A line.\n\n" * 200)
    assert "page-overflow" in cards("build", game, "--pdf").stderr
    assert cards("build", game, "--html").stderr == ""
    assert (tmp_path / "build/orchard/en/rulebook.html").read_text("utf-8").count("A line.") == 200
