"""Reads the page of another PDF as a form, which any drawing can then place."""

import io

from pypdf import PdfReader
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, PdfObject, StreamObject

from toolchain.render.pdf.assets import Indirect, PdfValue, Stream, unit_form


def page_as_form(pdf: bytes, may_blend: bool = True) -> Stream:
    """A form that fills the unit square with the first page.

    The page must have one content stream, as those of Cairo and svg2pdf do.
    """
    page, copier = PdfReader(io.BytesIO(pdf)).pages[0], _Copier()
    width, height = float(page.mediabox.width), float(page.mediabox.height)
    contents = copier.copy(page["/Contents"])
    assert isinstance(contents, Stream)
    entries: dict[str, PdfValue] = {
        **contents.entries,
        **unit_form(width, height),
        "Resources": copier.copy(page["/Resources"]),
    }
    if may_blend:  # Keeps the page's blend modes from reaching what is under it.
        entries["Group"] = {"S": "/Transparency", "I": "true"}
    return Stream(entries, contents.data)


class _Copier:
    """Turns pypdf's objects into our own. One that is referred to twice is copied once."""

    def __init__(self) -> None:
        self._copied: dict[int, PdfValue] = {}

    def copy(self, value: PdfObject | None) -> PdfValue:
        match value:
            case None:
                return "null"
            case IndirectObject():
                if value.idnum not in self._copied:
                    own = self.copy(value.get_object())
                    self._copied[value.idnum] = own if isinstance(own, Stream) else Indirect(own)
                return self._copied[value.idnum]
            case StreamObject():  # Its data stays compressed.
                data = _written(value).partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
                return Stream(self._entries(value), data)
            case DictionaryObject():
                return self._entries(value)
            case ArrayObject():
                return [self.copy(item) for item in value]
        return _written(value)

    def _entries(self, value: DictionaryObject) -> dict[str, PdfValue]:
        """Sorted, because svg2pdf lists resources in a different order each time."""
        return {key[1:]: self.copy(value.raw_get(key)) for key in sorted(value)}


def _written(value: PdfObject) -> bytes:
    output = io.BytesIO()
    value.write_to_stream(output)
    return output.getvalue()
