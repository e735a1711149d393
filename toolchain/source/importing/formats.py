"""Turns a workbook's formatted numbers into the text that the designer sees.

A spreadsheet stores `51%` as 0.51, and `007` or `+1` as a bare number with a format. The workbook
reader gives only the number, so such cells are rewritten as text before it reads them.
"""

import io
import re
from html import escape, unescape

_CUSTOM = re.compile(r"<numFmt\b[^>]*>")
_STYLES = re.compile(r"<cellXfs\b.*?</cellXfs>", re.DOTALL)
_STYLE = re.compile(r"<xf\b[^>]*>")
_BUILT_IN = {"2": "0.00", "9": "0%", "10": "0.00%"}
_LITERAL = r'(?:"[^"]*"|\\.|[+$ -])*'
_CODE = re.compile(rf"({_LITERAL})(0{{1,20}})(?:\.(0{{1,20}}))?(%?)({_LITERAL})")
_NUMBER_CELL = re.compile(
    rb'<c r="(\w+)" s="(\d{1,6})"(?: t="n")?>(?:<f[^<]*(?:</f>)?)?'
    rb"<v>(\d[\d.]{0,30}(?:[eE]-\d+)?)</v></c>"
)
_ODS_SHOWN = re.compile(
    rb'office:value-type="(?:percentage|currency)"(?: office:currency="\w+")? office:value="[^"]*"'
    rb'|office:value-type="float" office:value="[^"]*"'
    rb"(?=[^<>]*><text:p>(?:\+|0\d|\d+\.\d?0<|[\d.]+ ?[^\d\s.,'E&<\xc2\xe2]|[A-Za-z\xe4-\xe9]))"
)
Shown = dict[tuple[int, int], str]
"""The text of formatted numbers, by row and column."""


def number_formats(styles: bytes) -> dict[int, re.Match[str]]:
    """For each XLSX style that shows more than the bare number, the parts of its format."""
    text = styles.decode(errors="replace")
    codes = dict(_BUILT_IN)
    for tag in _CUSTOM.findall(text):
        codes[_attribute(tag, "numFmtId")] = _attribute(tag, "formatCode").partition(";")[0]
    section = _STYLES.search(text)
    used = [_attribute(tag, "numFmtId") for tag in _STYLE.findall(section[0] if section else "")]
    return _showing_more([codes.get(key, "") for key in used])


def _showing_more(codes: list[str]) -> dict[int, re.Match[str]]:
    parts = dict(enumerate(map(_CODE.fullmatch, codes)))
    return {index: match for index, match in parts.items() if match and match[0] != "0"}


def _attribute(tag: str, name: str) -> str:
    match = re.search(f'{name}="([^"]*)"', tag)
    return unescape(match[1]) if match else ""


def xlsx_as_shown(sheet: bytes, formats: dict[int, re.Match[str]]) -> bytes:
    def rewrite(cell: re.Match[bytes]) -> bytes:
        if int(cell[2]) not in formats or not float(cell[3]):  # Zero may have a format of its own.
            return cell[0]
        shown = _formatted(float(cell[3]), formats[int(cell[2])])
        return b'<c r="%b" t="inlineStr"><is><t>%b</t></is></c>' % (cell[1], escape(shown).encode())

    return _NUMBER_CELL.sub(rewrite, sheet) if formats else sheet


def _formatted(number: float, code: re.Match[str]) -> str:
    before, zeros, decimals, percent, after = code.groups("")
    whole, point, rest = f"{number * (100 if percent else 1):.{len(decimals)}f}".partition(".")
    return re.sub(r'["\\]', "", f"{before}{whole.zfill(len(zeros))}{point}{rest}{percent}{after}")


def xls_as_shown(data: bytes) -> dict[str, Shown]:
    """By sheet. XLS is binary, so a reader that knows its formats gives these cells apart."""
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
        codes = [book.format_map[style.format_key].format_str or "" for style in book.xf_list]
    except Exception as error:  # xlrd lets every kind of error through on a damaged file.
        raise ValueError(error) from None
    formats = _showing_more([code.partition(";")[0] for code in codes])
    return {
        sheet.name: {
            (top, left): _formatted(cell.value, formats[cell.xf_index])
            for top, cells in enumerate(sheet.get_rows())
            for left, cell in enumerate(cells)
            if cell.ctype == xlrd.XL_CELL_NUMBER and cell.value > 0 and cell.xf_index in formats
        }
        for sheet in book.sheets()
    }


def ods_as_shown(content: bytes) -> bytes:
    """ODS keeps the shown text beside the number."""
    return _ODS_SHOWN.sub(b'office:value-type="string"', content)
