"""Turns a workbook's formatted numbers into the text that the designer sees.

A spreadsheet stores `51%` as 0.51, and `007` or `+1` as a bare number with a format. The workbook
reader gives only the number, so such cells are rewritten as text before it reads them.
"""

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
)


def number_formats(styles: bytes) -> dict[int, re.Match[str]]:
    """For each XLSX style that shows more than the bare number, the parts of its format."""
    text = styles.decode(errors="replace")
    codes = dict(_BUILT_IN)
    for tag in _CUSTOM.findall(text):
        codes[_attribute(tag, "numFmtId")] = _attribute(tag, "formatCode").partition(";")[0]
    section = _STYLES.search(text)
    used = [_attribute(tag, "numFmtId") for tag in _STYLE.findall(section[0] if section else "")]
    parts = {index: _CODE.fullmatch(codes.get(key, "")) for index, key in enumerate(used)}
    return {index: match for index, match in parts.items() if match and match[0] != "0"}


def _attribute(tag: str, name: str) -> str:
    match = re.search(f'{name}="([^"]*)"', tag)
    return unescape(match[1]) if match else ""


def xlsx_as_shown(sheet: bytes, formats: dict[int, re.Match[str]]) -> bytes:
    def rewrite(cell: re.Match[bytes]) -> bytes:
        if int(cell[2]) not in formats or not float(cell[3]):  # Zero may have a format of its own.
            return cell[0]
        before, zeros, decimals, percent, after = formats[int(cell[2])].groups("")
        value = float(cell[3]) * (100 if percent else 1)
        whole, point, rest = f"{value:.{len(decimals)}f}".partition(".")
        shown = re.sub(
            r'["\\]', "", f"{before}{whole.zfill(len(zeros))}{point}{rest}{percent}{after}"
        )
        return b'<c r="%b" t="inlineStr"><is><t>%b</t></is></c>' % (cell[1], escape(shown).encode())

    return _NUMBER_CELL.sub(rewrite, sheet) if formats else sheet


def ods_as_shown(content: bytes) -> bytes:
    """ODS keeps the shown text beside the number."""
    return _ODS_SHOWN.sub(b'office:value-type="string"', content)
