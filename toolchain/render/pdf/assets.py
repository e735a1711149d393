"""The forms, pictures and fonts that drawings name.

A drawing is a string of PDF operators. It names what it needs as `/FormXob.<digest> Do` or
`/T<digest> 1 Tf`, so it can be cached, compared with another, and put into any document.
"""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias, TypeVar

from toolchain.records import record
from toolchain.render.geometry import Box
from toolchain.render.pdf.deflate import deflate
from toolchain.render.text.fonts import Fonts
from toolchain.render.text.typeface import spelled_out

T = TypeVar("T")
PdfValue: TypeAlias = (
    "str | bytes | float | Sequence[PdfValue] | Mapping[str, PdfValue] | Indirect | Stream"
)
"""A string, bytes or a number is written as it is. A mapping's keys have no slash."""
FORMS = re.compile(r"/FormXob\.(.{16}) Do")
"""Finds the name of each form or picture that a drawing places."""
_FORM: dict[str, PdfValue] = {
    "Type": "/XObject",
    "Subtype": "/Form",
    "BBox": "[-3000 -3000 3000 3000]",
    "Filter": "/FlateDecode",
}
_FORM_FROM = 400


@dataclass(frozen=True, eq=False)
class Indirect:
    """A value that is written once, as an object of its own, and referred to by number."""

    value: PdfValue


@dataclass(frozen=True, eq=False)
class Stream:
    entries: dict[str, PdfValue]
    data: bytes

    @staticmethod
    def packed(data: bytes, **entries: PdfValue) -> "Stream":
        return Stream({**entries, "Filter": "/FlateDecode"}, deflate(data))


@record
class Form:
    """A drawing that a PDF holds once, however often it is placed."""

    ops: str
    resources: dict[str, PdfValue] = field(default_factory=dict)
    group: bool = False

    @cached_property
    def _packed(self) -> bytes:
        """Kept, because most forms go into several PDFs."""
        return deflate(self.ops.encode("ascii"))

    def stream(self, named: dict[str, PdfValue]) -> Stream:
        entries = {**_FORM, "Resources": {**named, **self.resources}}
        if self.group:
            entries["Group"] = {"S": "/Transparency"}
        return Stream(entries, self._packed)


def unit_form(width: float, height: float) -> dict[str, PdfValue]:
    """The entries of a form that scales a page of this size into the unit square."""
    return {
        "Type": "/XObject",
        "Subtype": "/Form",
        "BBox": [0, 0, width, height],
        "Matrix": f"[{1 / width:.10f} 0 0 {1 / height:.10f} 0 0]",
    }


class PlacedArt(NamedTuple):
    name: str
    box: Box
    """The part of it that shows."""
    dpi: float | None
    is_inner: bool
    """Whether `dpi` is that of a picture inside an SVG."""


class Assets:
    """Renderers of one game may share it, to read each font and picture once."""

    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self.objects: dict[str, Form | Stream] = {}
        self.placed: dict[str, PlacedArt] = {}
        """Each picture that has been drawn, by the operators that draw it."""
        self._made: dict[Hashable, Any] = {}
        self._spelled: dict[str, str] = {}
        self._shared: dict[str, str] = {}

    def add(self, content: Form | Stream, identity: bytes) -> str:
        """Keeps `content` under a digest of `identity`, and gives the operator that draws it."""
        name = sha256(identity).hexdigest()[:16]
        self.objects.setdefault(name, content)
        return f"/FormXob.{name} Do\n"

    def form(self, ops: str, group: bool = False, **resources: PdfValue) -> str:
        """Keeps `ops` as a form, and gives the operator that draws it."""
        name = spelled_out(ops)
        if self._spelled.setdefault(name, ops) != ops:  # Another language's forms of the letters.
            name = f"#{ops}"
        return self.add(Form(ops, resources, group), f"{name}{group}{resources}".encode())

    def shared(self, ops: str) -> str:
        """`ops` as a form, if they are long enough to be worth one."""
        if len(ops) < _FORM_FROM:
            return ops
        if ops not in self._shared:
            self._shared[ops] = self.form(ops)
        return self._shared[ops]

    def faded(self, ops: str, opacity: float) -> str:
        if opacity >= 1 or not ops:
            return ops
        state = {"ca": f"{opacity:.3f}", "CA": f"{opacity:.3f}"}
        return self.form(f"/A gs {self.form(ops, group=True)}", ExtGState={"A": state})

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gave when this key was first asked for."""
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made
