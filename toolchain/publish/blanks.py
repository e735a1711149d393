"""Blank cards with form fields, and reading back what someone has typed into them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import count, cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.publish.kit import Card, Files, Kit
from toolchain.publish.printing.marks import phrase
from toolchain.publish.printing.packing import SheetRules, is_small, per_page
from toolchain.publish.sheets import sheets_pdf
from toolchain.records import record
from toolchain.render.geometry import Matrix, Outline, centred
from toolchain.render.renderer import Face, Renderer
from toolchain.render.surface import Surface
from toolchain.render.units import POINT
from toolchain.source.model import Design, Variant

if TYPE_CHECKING:
    from pypdf import PdfReader

_PARTS = 6
"""A form field is named `number:kind:type:layout:back:field`, with `/` before an entry."""
_MOST_BLANKS = 200


@record
class FilledBlank:
    kind: str
    type: str | None
    layout: str | None
    back: str | None
    lang: str | None
    values: Mapping[str, str | dict[str, str]]
    """Text as typed, by field; for a `numbers` field, a mapping of such text. No text is empty."""


def blank_card(renderer: Renderer, like: Design, variant: Variant | None = None) -> Card:
    """A blank of the kind, type and layout of `like`, with nothing that is its own."""
    variant = variant or like.variants[0]
    shared = {
        key: value
        for key, value in like.fields.items()
        if key not in like.entry and like.layer_with(key) is not None
    }
    tags = tuple(tag for tag in like.tags if tag not in (like.entry.get("tags") or ()))
    own = Variant(1, shared, variant.layout, variant.back)
    design = replace(
        like,
        id="blank",
        name=None,
        text=None,
        fields=shared,
        variants=(own,),
        tags=tags,
        origin=None,
    )
    return Card(design, own, renderer.front(design, own, blank=True), renderer.back(design, own))


def blank_cards(renderer: Renderer) -> list[Card]:
    """One for each kind of card, and for each type and layout that looks different."""
    examples: dict[tuple[str | None, ...], tuple[Design, Variant]] = {}
    for design in renderer.game.printed_designs:
        for variant in design.variants:
            if not variant.component and not design.custom:
                key = (design.kind, design.type, variant.layout, variant.back)
                examples.setdefault(key, (design, variant))
    blanks: dict[tuple[str, Face, Face | None], Card] = {}
    for design, variant in islice(examples.values(), _MOST_BLANKS):
        card = blank_card(renderer, design, variant)
        blanks.setdefault((design.kind, card.front, card.back), card)
    return list(blanks.values())


def blanks_pdf(kit: Kit) -> Files:
    # A form field cannot be split between tiles.
    rules = SheetRules.of(kit.options)
    drawn = kit.blanks or blank_cards(kit.renderer)
    blanks = [card for card in drawn if per_page(card.front.outline, rules)]
    if not blanks:
        return
    numbers = count(1)

    def add_fields(surface: Surface, card: Card, place: Matrix) -> None:
        _add_fields(surface, card, place, next(numbers))

    heading = phrase("blanks", kit.lang)
    cards = _filling_pages(blanks, kit)
    yield "blanks.pdf", sheets_pdf(kit, cards, heading, add_fields, "blanks.pdf")


def _filling_pages(blanks: list[Card], kit: Kit) -> list[Card]:
    """Repeats the blanks of each size, but for tokens, until their last page is full."""
    options = kit.options
    by_outline: dict[Outline, list[Card]] = {}
    for card in blanks:
        by_outline.setdefault(card.front.outline, []).append(card)
    cards: list[Card] = []
    for outline, alike in by_outline.items():
        folds = options.backs == "fold" and alike[0].back is not None
        rules = SheetRules.of(options, folds, upright=True)
        room = 1 if is_small(outline) else per_page(outline, rules) or 1
        copies = Counter(islice(cycle(range(len(alike))), len(alike) + -len(alike) % room))
        cards += [alike[index] for index in copies.elements()]
    return cards


def _add_fields(surface: Surface, card: Card, place: Matrix, number: int) -> None:
    from reportlab.lib.colors import black, transparent

    design, variant = card.design, card.variant
    owner = [str(number), design.kind, design.type, variant.layout, variant.back]
    # A value that is printed twice is typed once, where it has most room.
    by_size = sorted(card.front.blanks, key=lambda field: field.box.width * field.box.height)
    largest = {field.name: field for field in by_size}
    for field in card.front.blanks:
        if largest[field.name] is not field:
            continue
        matrix = field.matrix.then(place).then(surface.to_points)
        box = matrix.around(field.box)
        if abs(matrix.a * matrix.b) > 1e-3:  # A form field cannot slant: it stands upright there.
            box = centred(box.centre, min(field.box[2:]) / POINT)
        size = min(field.font_size, box.height / 1.3)
        form: Any = surface.canvas.acroForm  # Its type stubs take whole points only.
        form.textfield(
            name=":".join([*(part or "" for part in owner), field.name.replace(".", "/")]),
            tooltip=field.name,
            x=box.x,
            y=box.y,
            width=box.width,
            height=box.height,
            fontSize=max(4, round(size)),
            maxlen=0,
            borderWidth=0,
            fillColor=transparent,
            borderColor=transparent,
            textColor=black,
            fieldFlags="multiline" if box.height > 2.6 * size else "",
        )


def read_blanks(file: Path) -> list[FilledBlank]:
    """The cards of a blanks.pdf that have anything typed in them, in page order."""
    from pypdf import PdfReader

    try:
        reader = PdfReader(file)
        fields = _typed_in(reader)
        lang = reader.root_object.get("/Lang")
    except OSError:
        raise
    except Exception as error:  # pypdf raises many kinds on a damaged file.
        raise _not_blanks(
            file, Message("it cannot be read as a PDF ({error})", error=error)
        ) from None
    cards: dict[tuple[str, ...], dict[str, str | dict[str, str]]] = {}
    for name, value in fields.items():
        *owner, path = name.split(":")
        if len(owner) + 1 != _PARTS or not owner[0].isdecimal():
            continue
        values = cards.setdefault(tuple(owner), {})
        if typed := "\n".join(value.splitlines()).strip():
            key, _, entry = path.partition("/")
            earlier = {} if isinstance(known := values.get(key, ""), str) else known
            values[key] = {**earlier, entry: typed} if entry else typed
    if not cards:
        raise _not_blanks(file, Message("it has none of the form fields of a blanks.pdf"))
    return [
        FilledBlank(kind, type or None, layout or None, back or None, lang and str(lang), values)
        for (_, kind, type, layout, back), values in sorted(
            cards.items(), key=lambda c: int(c[0][0])
        )
        if values
    ]


def _typed_in(reader: "PdfReader") -> dict[str, str]:
    """Each field's text, by its name.

    macOS Preview saves what is typed in the pages' widgets, and may leave those out of the
    form's own list of fields. So the widgets are read too, and have the last word.
    """
    from pypdf.generic import DictionaryObject, StreamObject, create_string_object

    def text(value: object) -> str:
        if isinstance(value, StreamObject):
            value = create_string_object(value.get_data())
        return value if isinstance(value, str) else ""

    typed = {name: text(field.value) for name, field in (reader.get_fields() or {}).items()}
    for page in reader.pages:
        for widget in (each.get_object() for each in page.annotations or ()):
            if isinstance(widget, DictionaryObject) and widget.get("/Subtype") == "/Widget":
                name, value = text(widget.get_inherited("/T")), widget.get_inherited("/V")
                typed[name] = typed.get(name, "") if value is None else text(value)
    return typed


def _not_blanks(file: Path, reason: str) -> ContentError:
    fix = Message("type into blanks.pdf and use Save; printing to PDF drops the fields")
    return ContentError(
        Diagnostic(
            "not-a-blanks-pdf",
            Message("{file}: {reason}", file=file.name, reason=reason),
            Span(file),
            fix,
        )
    )
