"""Puts drawings on a reportlab canvas. The one module that touches reportlab's internals.

reportlab has no public way to take a finished form, image or font subset, so these are added to
its document object directly. pyproject.toml caps reportlab at the versions that this is tested on.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from toolchain.render.pdf.assets import FORMS, Assets, Form, Indirect, PdfValue, Stream
from toolchain.render.pdf.fonts import Subsets


class _Object(pdfdoc.PDFObject):
    """An object of the file, written straight from our own values when the document is saved."""

    def __init__(self, write: Callable[[PdfValue], bytes], value: PdfValue = "null") -> None:
        self.write, self.value = write, value

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        if not isinstance(stream := self.value, Stream):
            return self.write(self.value)
        entries = self.write({**stream.entries, "Length": len(stream.data)})
        return b"%b\nstream\n%b\nendstream\n" % (entries, stream.data)


class BareCanvas(Canvas):
    def _make_preamble(self) -> None:
        """reportlab starts each page in Helvetica, which print shops reject as not embedded."""
        self._preamble = ""


class Embedder:
    """Draws operators on a canvas, and adds the forms and fonts that they name to its file."""

    def __init__(self, canvas: Any, assets: Assets) -> None:
        self.canvas = canvas
        self.document = self.canvas._doc
        self.assets = assets
        self._subsets = Subsets(assets.fonts)
        self._references: dict[Stream | Indirect, bytes] = {}
        self._forms: dict[str, bytes] = {}
        self._on_page: dict[str, bytes] = {}
        self._places: dict[str, bytes] = {}
        self.document.delayedFonts.append(self)

    def draw(self, ops: str) -> None:
        ops = self._subsets.encoded(ops)
        self._on_page |= self._gather(ops)
        self.canvas.addLiteral(ops)

    def link(self, area: tuple[float, float, float, float], bookmark: str) -> None:
        """As the canvas's `linkRect`, which is slow to write."""
        if bookmark not in self._places:
            place = self.document.Reference(self.canvas._bookmarkReference(bookmark))
            self._places[bookmark] = self._reference(place.name)
        written = b"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[%.4f %.4f %.4f %.4f]/Dest %b>>"
        link = _Object(self._write, written % (*area, self._places[bookmark]))
        self.canvas._annotationrefs.append(self.document.Reference(link))

    def end_page(self, trim: tuple[float, float, float, float] | None = None) -> None:
        """Compresses the page now. reportlab would keep its text until the end."""
        forms, self._on_page = self._on_page, {}
        for name in map(pdfdoc.xObjectName, self.canvas._formsinuse):  # Those of reportlab's.
            forms[name] = b"/%b %b" % (name.encode(), self._reference(name))
        self.canvas.showPage()
        page = self.document.Pages.pages[-1]
        page.XObjects = _listed(forms)
        if not (page.ExtGState or page._shadingUsed or page._colorsUsed):  # None of reportlab's.
            fonts = self._reference(pdfdoc.BasicFonts)
            page.Resources = b"<</Font %b/XObject %b>>" % (fonts, page.XObjects)
        page.MediaBox = b"[0 0 %.4f %.4f]" % (page.pagewidth, page.pageheight)
        if trim:
            page.TrimBox, page.BleedBox = b"[%.4f %.4f %.4f %.4f]" % trim, page.MediaBox
        page.Trans, page.Rotate = None, page.Rotate or None
        page.Contents = self._add(Stream.packed(page.stream.encode("latin-1")))
        page.stream = None

    def finish(self) -> bytes:
        if self.canvas._code or not self.document.Pages.pages:
            self.end_page()
        return bytes(self.canvas.getpdfdata())

    def addObjects(self, document: pdfdoc.PDFDocument) -> None:
        """reportlab calls this as it saves."""
        fonts = self.document.idToObject[pdfdoc.BasicFonts].dict
        fonts.update({name: self._add(font) for name, font in self._subsets.fonts()})

    def _gather(self, ops: str) -> dict[str, bytes]:
        """Registers the forms that `ops` name, and gives each one's entry for the resources."""
        known = self._forms
        return {name: known.get(name) or self._register(name) for name in FORMS.findall(ops)}

    def _register(self, name: str) -> bytes:
        content = self.assets.objects[name]
        if isinstance(content, Form):
            named: dict[str, PdfValue] = {"XObject": _listed(self._gather(content.ops))}
            if " Tf[" in content.ops:
                named["Font"] = self._reference(pdfdoc.BasicFonts)
                if (ops := self._subsets.encoded(content.ops)) != content.ops:
                    content = replace(content, ops=ops)
            content = content.stream(named)
        self._forms[name] = b"/FormXob.%b %b" % (name.encode(), self._add(content))
        return self._forms[name]

    def _write(self, value: PdfValue) -> bytes:
        if isinstance(value, bytes):
            return value
        if isinstance(value, str | int):
            return str(value).encode("latin-1")
        if isinstance(value, Stream | Indirect):
            if value not in self._references:
                content = value if isinstance(value, Stream) else value.value
                self._references[value] = self._add(content)
            return self._references[value]
        if isinstance(value, float):
            return bytes(pdfdoc.format(value, self.document))
        if isinstance(value, Mapping):
            entries = [b"/%b %b" % (key.encode(), self._write(item)) for key, item in value.items()]
            return b"<<%b>>" % b"".join(entries)
        return b"[%b]" % b" ".join(map(self._write, value))

    def _add(self, value: PdfValue) -> bytes:
        """Makes it an object of the file, and gives the reference to it."""
        return self._reference(self.document.Reference(_Object(self._write, value)).name)

    def _reference(self, name: str) -> bytes:
        number, version = self.document.idToObjectNumberAndVersion[name]
        return b"%d %d R" % (number, version)


def _listed(forms: Mapping[str, bytes]) -> bytes:
    return b"<<%b>>" % b"".join(forms.values())
