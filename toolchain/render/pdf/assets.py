"""The forms, pictures and fonts that drawings name.

A drawing is a string of PDF operators. It names what it needs as `/FormXob.<digest> Do` or
`/T<digest> 1 Tf`, so it can be cached, compared with another, and put into any document.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from toolchain.render.pdf.deflate import deflate
from toolchain.render.text.fonts import Fonts

PdfValue = Any
"""A dict, a list or a class below, or a string or number that is written as it is."""
_EVERYWHERE = "[-3000 -3000 3000 3000]"
_FORM_FROM = 400


class Spliced(tuple[PdfValue, ...]):
    """PDF that is already written out, in pieces, with the objects that it refers to between."""


@dataclass(frozen=True, eq=False)
class Indirect:
    value: PdfValue


@dataclass(frozen=True, eq=False)
class Stream:
    entries: dict[str, PdfValue]
    data: bytes
    written: Spliced = field(default_factory=Spliced)
    """Further entries."""

    @staticmethod
    def packed(data: bytes, **entries: PdfValue) -> "Stream":
        return Stream({**entries, "Filter": "/FlateDecode"}, deflate(data))


@dataclass(frozen=True)
class Form:
    ops: str
    resources: dict[str, PdfValue] = field(default_factory=dict)
    group: bool = False

    def stream(self, named: dict[str, PdfValue]) -> Stream:
        return Stream.packed(
            self.ops.encode("ascii"),
            Type="/XObject",
            Subtype="/Form",
            BBox=_EVERYWHERE,
            Resources={**named, **self.resources},
            **({"Group": {"S": "/Transparency"}} if self.group else {}),
        )


class Assets:
    """Renderers of one game may share it, to read each font and picture once."""

    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self.objects: dict[str, Form | Stream] = {}
        self._made: dict[Any, Any] = {}
        self._shared: dict[str, str] = {}

    def add(self, content: Form | Stream, identity: bytes) -> str:
        """The operator that draws it."""
        name = sha256(identity).hexdigest()[:16]
        self.objects.setdefault(name, content)
        return f"/FormXob.{name} Do\n"

    def form(self, ops: str, group: bool = False, **resources: PdfValue) -> str:
        return self.add(Form(ops, resources, group), f"{ops}{group}{resources}".encode())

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

    def once(self, key: Any, make: Callable[[], Any]) -> Any:
        if key not in self._made:
            self._made[key] = make()
        return self._made[key]
