"""What a table tells of a workbook: values as shown, and what is hidden, merged or pictured."""

import datetime
import io
import zipfile

import pytest
import xlsxwriter
import xlwt
from PIL import Image

from toolchain.diagnostics import ContentError, Report
from toolchain.source.lists.read.table import Merged
from toolchain.source.lists.read.workbook import read_workbook

FORMATS = [
    (0.125, "0%", "13%"),
    (-0.25, "0%", "-25%"),
    (0, "0%", "0%"),
    (0.25, "0.0", "0.3"),
    (2.5, "+0;-0", "+3"),
    (-1, "+0;-0", "-1"),
    (0, "000", "000"),
    (1500, '"$"#,##0.00', "$1,500.00"),
    (3, '[$-804]0"费"', "3费"),
    (0.5, "# ?/?", "1/2"),
    (123456789012, "General", "123456789012"),
    (1e300, "0.00", "1e+300"),
    (0.0625, "h:mm", "1:30"),
    (1.25, "[h]:mm", "30:00"),
    (datetime.date(2026, 3, 3), "d-mmm", "2026-03-03"),
    (1234.5, '#,##0.00\\ "€"', "1,234.50 €"),
    (0.5, "0.##%", "50%"),
    (0.125, "0.##%", "12.5%"),
    (True, "General", "true"),
]


@pytest.fixture
def read(tmp_path):
    def run(data, report=None):
        return read_workbook(data, tmp_path / "list", report or Report())

    return run


def xlsx(fill):
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        fill(book, book.add_worksheet("Deck"))
    return data.getvalue()


def xls(fill):
    book = xlwt.Workbook()
    fill(book.add_sheet("Deck"))
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods(inside, files={}):  # noqa: B006
    spaces = {"office": "office", "table": "table", "text": "text", "draw": "drawing"}
    declared = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for prefix, name in spaces.items()
    )
    content = (
        f'<office:document-content {declared} xmlns:xlink="http://www.w3.org/1999/xlink">'
        f'<office:body><office:spreadsheet><table:table table:name="Deck">{inside}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, part in {"content.xml": content, **files}.items():
            archive.writestr(name, part)
    return data.getvalue()


def cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def row(cells, attributes=""):
    return f"<table:table-row {attributes}>{cells}</table:table-row>"


def picture(color, format="PNG"):
    Image.new("RGB", (40, 40), color).save(data := io.BytesIO(), format)
    return data.getvalue()


def formatted_xlsx(book, sheet):
    for index, (value, code, _) in enumerate(FORMATS):
        sheet.write(index, 0, value, book.add_format({"num_format": code}))


def formatted_xls(sheet):
    for index, (value, code, _) in enumerate(FORMATS):
        sheet.write(index, 0, value, xlwt.easyxf(num_format_str=code))


@pytest.mark.parametrize("data", [xlsx(formatted_xlsx), xls(formatted_xls)], ids=["xlsx", "xls"])
def test_values_come_as_the_sheet_shows_them(read, data):
    (table,) = read(data)
    assert [row.cells[0] for row in table.rows] == [shown for *_, shown in FORMATS]
    assert table.numbers[8, 0] == 1500


def test_an_ods_cell_comes_as_it_is_shown(read):
    cells = cell("-25%", 'office:value-type="percentage" office:value="-0.25"')
    cells += cell('a<text:s text:c="2"/><text:span>b</text:span>c<text:line-break/>d')
    cells += cell("3 Mar", 'office:date-value="2026-03-03" table:number-columns-repeated="2"')
    (table,) = read(ods(row(cells)))
    assert table.rows[0].cells == ["-25%", "a  bc\nd", "2026-03-03", "2026-03-03"]
    assert table.numbers == {(1, 0): -0.25}


def shaped_xlsx(_, sheet):
    sheet.merge_range("A1:A2", "Fox")
    sheet.write_row("B1", ["a", "b"])
    sheet.write_row("A2", ["covered", "c"])
    sheet.write("A3", "Owl")
    sheet.set_row(2, None, None, {"hidden": True})
    sheet.set_column("B:XFD", None, None, {"hidden": True})


def shaped_xls(sheet):
    sheet.write_merge(0, 1, 0, 0, "Fox")
    for top, left, text in [(0, 1, "a"), (0, 2, "b"), (1, 1, "c"), (2, 0, "Owl")]:
        sheet.write(top, left, text)
    sheet.row(2).hidden = sheet.col(1).hidden = sheet.col(2).hidden = True


SHAPED_ODS = ods(
    '<table:table-column/><table:table-column table:visibility="collapse"'
    ' table:number-columns-repeated="16383"/>'
    + row(cell("Fox", 'table:number-rows-spanned="2"') + cell("a") + cell("b"))
    + row(
        "<table:covered-table-cell><text:p>covered</text:p></table:covered-table-cell>" + cell("c")
    )
    + row(cell("Owl"), 'table:visibility="filter"')
    + row("<table:table-cell/>", 'table:number-rows-repeated="1048573"')
)


@pytest.mark.parametrize(
    "data", [xlsx(shaped_xlsx), xls(shaped_xls), SHAPED_ODS], ids=["xlsx", "xls", "ods"]
)
def test_hidden_and_merged_cells_are_told(read, data):
    (table,) = read(data)
    assert table.rows == [(1, ["Fox", "a", "b"]), (2, ["", "c", ""]), (3, ["Owl", "", ""])]
    assert (table.hidden_rows, table.hidden_columns) == ({3}, {1, 2})
    assert table.merged == (Merged(range(1, 3), range(1)),)


def test_pictures_over_and_in_cells_belong_to_their_rows(read):
    red, blue, green = picture("red"), picture("blue", "JPEG"), picture("green")

    def fill(_, sheet):
        sheet.write_column("A1", ["Name", "Fox", "Owl", "Elk"])
        sheet.insert_image("B2", "a.png", {"image_data": io.BytesIO(red)})
        sheet.insert_image("B2", "b.jpg", {"image_data": io.BytesIO(blue), "y_offset": 18})
        sheet.embed_image("B4", "c.png", {"image_data": io.BytesIO(green)})
        sheet.embed_image("B5", "a.png", {"image_data": io.BytesIO(red)})

    (table,) = read(xlsx(fill), report := Report())
    assert table.pictures == {
        (2, 1): (red, ".png"),
        (3, 1): (blue, ".jpeg"),
        (4, 1): (green, ".png"),
        (5, 1): (red, ".png"),
    }
    assert (table.rows[-2:], report.diagnostics) == ([(4, ["Elk", ""]), (5, ["", ""])], [])


def changed(data, edit, added=()):
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(result := io.BytesIO(), "w") as new,
    ):
        for name, part in [*((name, old.read(name)) for name in old.namelist()), *added]:
            new.writestr(name, part.replace(*edit))
    return result.getvalue()


def test_a_picture_that_wps_embeds_belongs_to_its_cell(read):
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    index = f'<all xmlns:r="{office}"><pic><cNvPr name="ID_1"/><blip r:embed="a"/></pic></all>'
    link = f'<Relationship Id="a" Type="{office}/image" Target="media/a.png"/>'
    added = {
        "xl/cellimages.xml": index.encode(),
        "xl/_rels/cellimages.xml.rels": f"<Relationships>{link}</Relationships>".encode(),
        "xl/media/a.png": picture("red"),
    }
    data = xlsx(lambda _, sheet: sheet.write_row("A1", ["Fox", '=SHOW("ID_1",1)']))
    (table,) = read(changed(data, (b"SHOW", b"_xlfn.DISPIMG"), added.items()))
    assert (table.rows, table.pictures) == ([(1, ["Fox", ""])], {(1, 1): (picture("red"), ".png")})


def test_a_range_merged_over_the_whole_sheet_is_cut_to_its_values(read):
    data = xlsx(lambda _, sheet: sheet.merge_range("A1:B2", "Fox"))
    (table,) = read(changed(data, (b"A1:B2", b"A1:XFD1048576")))
    assert (table.rows, table.merged) == ([(1, ["Fox"])], (Merged(range(1, 2), range(1)),))


def test_an_ods_picture_belongs_to_its_cell_and_a_loose_one_is_reported(read):
    frame = '<draw:frame><draw:image xlink:href="Pictures/{}.png"/></draw:frame>'
    loose = f"<table:shapes>{frame.format('b')}</table:shapes>"
    cells = f"{cell('Fox')}<table:table-cell>{frame.format('a')}</table:table-cell>"
    files = {"Pictures/a.png": picture("red"), "Pictures/b.png": picture("blue")}
    (table,) = read(ods(loose + row(cells), files), report := Report())
    assert table.pictures == {(1, 1): (picture("red"), ".png")}
    assert [fault.code for fault in report.diagnostics] == ["skipped-picture"]


def wide_and_tall(_, sheet):
    sheet.write("XFD1", "x")
    sheet.write_column("A2", ["x"] * 400)


@pytest.mark.parametrize(
    "data",
    [
        ods(
            row(
                cell("x", 'table:number-columns-repeated="90"'),
                'table:number-rows-repeated="60000"',
            )
        ),
        ods(row(cell("x", 'table:number-columns-repeated="99999999999"'))),
        xlsx(wide_and_tall),
    ],
    ids=["repeated rows", "repeated cells", "far column"],
)
def test_a_small_file_of_very_many_cells_is_refused(read, data):
    with pytest.raises(ContentError) as caught:
        read(data)
    assert caught.value.diagnostics[0].code == "limit"
