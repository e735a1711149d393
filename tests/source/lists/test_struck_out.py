"""Struck-out, bold and italic words in a workbook's cells."""

import io
import zipfile

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from toolchain.source.lists.read.runs import Run, as_markup

EXPECTED = [("Fox", "Gain 1 <b>gold</b> now.", 2), ("Ox", None, 1)]
ODS = """<o:document-content xmlns:o="{0}office:1.0" xmlns:t="{0}table:1.0" xmlns:x="{0}text:1.0"
xmlns:s="{0}style:1.0" xmlns:f="{0}xsl-fo-compatible:1.0"><o:automatic-styles>
<s:style s:name="cut"><s:text-properties s:text-line-through-style="solid"/></s:style>
<s:style s:name="bold"><s:text-properties f:font-weight="bold"/></s:style>
</o:automatic-styles><o:body><o:spreadsheet><t:table t:name="Cards">{1}</t:table></o:spreadsheet>
</o:body></o:document-content>"""


def xlsx(struck):
    book = openpyxl.Workbook()
    cut, bold = TextBlock(InlineFont(strike=True), "3"), TextBlock(InlineFont(b=True), "gold ")
    text = CellRichText("Gain ", cut, " 1 ", bold, "now.")
    for row in ("Name", "Text", "Qty"), ("Fox", text, 2), ("Owl", "Look.", 1), ("Ox", "Moo.", 1):
        book.active.append(row)
    for place in struck:
        book.active[place].font = Font(strike=True)
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_struck_out_words_cells_and_rows_are_left_out_of_an_xlsx(run_import):
    outcome = run_import(xlsx(["A3", "B3", "C3", "B4"]), name="list.xlsx")
    assert outcome.rows == EXPECTED
    assert "in B2, B4" in outcome.err and "is not imported: struck out" in outcome.err


def test_they_are_left_out_of_an_ods(run_import):
    def row(*cells):
        styles = [' t:style-name="cut"' * cell.startswith("~") for cell in cells]
        each = (
            f"<t:table-cell{style}><x:p>{cell.lstrip('~')}</x:p></t:table-cell>"
            for style, cell in zip(styles, cells, strict=True)
        )
        return f"<t:table-row>{''.join(each)}</t:table-row>"

    text = 'Gain <x:span x:style-name="cut">3</x:span>1 <x:span x:style-name="bold">gold</x:span>'
    rows = row("Name", "Text", "Qty") + row("Fox", f"{text} now.", "2")
    rows += row("~Owl", "~Look.", "~1") + row("Ox", "~Moo.", "1")
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", ODS.format("urn:oasis:names:tc:opendocument:xmlns:", rows))
    assert run_import(data.getvalue(), name="list.ods").rows == EXPECTED


def test_a_style_that_a_whole_cell_has_is_not_kept():
    runs = [Run("Big ", bold=True), Run("fox", bold=True, italic=True)]
    assert as_markup(runs) == "Big <i>fox</i>"


def test_a_struck_out_name_alone_stops_the_import(run_import):
    outcome = run_import(xlsx(["A3"]), name="list.xlsx")
    assert outcome.status == 1 and "cell A3 is struck out" in outcome.err
