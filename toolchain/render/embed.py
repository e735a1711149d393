"""Puts drawings on a reportlab canvas. The one module that touches reportlab's internals."""

import re
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from toolchain.render.assets import Assets, Form, PdfValue, Stream
from toolchain.render.subset import font_object

_FORMS = re.compile(r"/FormXob\.(\w+) Do")
_SHOWN = re.compile(r"/(T\d+) 1 Tf\[([^\]]*)\]")
_BETWEEN_STRINGS = re.compile(r">[^<]*<")


class _Later(pdfdoc.PDFObject):
    """A font's place in the file, filled when all its characters are known."""

    value: Any = None

    def format(self, document: Any) -> bytes:
        return bytes(pdfdoc.format(self.value, document))


class Embedder:
    def __init__(self, canvas: Canvas, assets: Assets) -> None:
        self.canvas: Any = canvas
        self.document = self.canvas._doc
        self.assets = assets
        self._codes: dict[str, set[str]] = {}
        self._fonts: dict[str, _Later] = {}
        self._streams: dict[Stream, Any] = {}
        self.document.delayedFonts.append(self)

    def draw(self, ops: str) -> None:
        self.canvas._formsinuse += self._gather(ops)
        self.canvas.addLiteral(ops)

    def end_page(self) -> None:
        """Compresses the page now. reportlab would keep its text until the end."""
        self.canvas.showPage()
        page = self.document.Pages.pages[-1]
        page.Contents = self._stream(Stream.packed(page.stream.encode("latin-1")))
        page.stream = None

    def finish(self) -> bytes:
        if self.canvas._code or not self.document.Pages.pages:
            self.end_page()
        return bytes(self.canvas.getpdfdata())

    def addObjects(self, document: Any) -> None:
        """reportlab calls this as it saves."""
        for name, codes in self._codes.items():
            numbers = sorted(map(ord, codes))
            self._fonts[name].value = self._convert(
                font_object(self.assets.fonts.by_name[name], numbers)
            )

    def _gather(self, ops: str) -> list[str]:
        """Registers what `ops` name, and gives the names of their forms."""
        shown: dict[str, list[str]] = {}
        for name, strings in _SHOWN.findall(ops):
            shown.setdefault(name, []).append(strings)
        for name, parts in shown.items():
            if name not in self._fonts:
                self._fonts[name], self._codes[name] = _Later(), set()
                fonts = self.document.idToObject[pdfdoc.BasicFonts].dict
                fonts[name] = self.document.Reference(self._fonts[name])
            digits = _BETWEEN_STRINGS.sub("", f">{''.join(parts)}<")
            self._codes[name].update(_units(bytes.fromhex(digits)))
        forms = list(dict.fromkeys(_FORMS.findall(ops)))
        for name in forms:
            if pdfdoc.xObjectName(name) not in self.document.idToObject:
                self._register(name)
        return forms

    def _register(self, name: str) -> None:
        content = self.assets.objects[name]
        if isinstance(content, Form):
            named = {"XObject": self.document.xobjDict(self._gather(content.ops))}
            if " Tf[" in content.ops:
                named["Font"] = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
            content = content.stream(named)
        self.document.Reference(self._stream(content), pdfdoc.xObjectName(name))

    def _stream(self, stream: Stream) -> Any:
        return pdfdoc.PDFStream(self._convert(stream.entries), stream.data, filters=[])

    def _convert(self, value: PdfValue) -> Any:
        if isinstance(value, Stream):
            if value not in self._streams:
                self._streams[value] = self.document.Reference(self._stream(value))
            return self._streams[value]
        if isinstance(value, dict):
            return pdfdoc.PDFDictionary({key: self._convert(item) for key, item in value.items()})
        if isinstance(value, list):
            return pdfdoc.PDFArray([self._convert(item) for item in value])
        return value


def _units(codes: bytes) -> str:
    """Each two-byte code as one character. UTF-16 would pair up the spare codes."""
    wide = bytearray(len(codes) * 2)
    wide[2::4], wide[3::4] = codes[0::2], codes[1::2]
    return wide.decode("utf-32-be", "surrogatepass")
