"""Finds the struck-out, bold and italic words of an XLSX workbook, which calamine does not tell."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from toolchain.source.lists.read.runs import Run

_HAS_RUNS = re.compile(rb"[<:]rPr\b")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_STRINGS = "xl/sharedStrings.xml"


class StyledWords:
    """A workbook that has no such words, as most have not, is only searched and never parsed."""

    def __init__(self, archive: ZipFile, styles: Element | None) -> None:
        self._fonts: dict[str, Run] = {}
        """The style of each cell format, by its number."""
        if styles is not None:
            fonts = dict(enumerate(_run("", font) for font in styles.iterfind("{*}fonts/{*}font")))
            for number, each in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
                self._fonts[str(number)] = fonts.get(int(each.get("fontId", 0)), Run(""))
        strings = archive.read(_STRINGS) if _STRINGS in archive.namelist() else b""
        items = fromstring(strings).iterfind("{*}si") if _HAS_RUNS.search(strings) else iter(())
        self._shared = {str(n): s for n, s in enumerate(items) if s.find("{*}r") is not None}

    def may_be_in(self, sheet: bytes) -> bool:
        is_struck = any(font.struck for font in self._fonts.values())
        return is_struck or bool(self._shared or _HAS_RUNS.search(sheet))

    def runs(self, cell: Element) -> list[Run]:
        """Empty for a cell in one style that is not struck out."""
        font, value = self._fonts.get(cell.get("s", "0"), Run("")), cell.findtext("{*}v", "")
        item = self._shared.get(value) if cell.get("t") == "s" else cell.find("{*}is")
        runs = [] if item is None or item.find("{*}r") is None else list(_runs(item, font))
        return runs or [font] * font.struck


def _runs(item: Element, font: Run) -> Iterator[Run]:
    """A run without properties of its own has the cell's font."""
    if lead := item.findtext("{*}t"):
        yield font._replace(text=lead)
    for part in item.iterfind("{*}r"):
        text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), part.findtext("{*}t", ""))
        own = part.find("{*}rPr")
        yield font._replace(text=text) if own is None else _run(text, own)


def _run(text: str, font: Element) -> Run:
    on = {each.tag.rpartition("}")[2] for each in font if each.get("val") not in ("0", "false")}
    return Run(text, "strike" in on, "b" in on, "i" in on)
