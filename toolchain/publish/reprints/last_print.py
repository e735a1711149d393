"""The print mark: a record of the cards that are on paper, kept in the output folder.

The first full build sets it, and after that only `cards printed` moves it.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.publish.folder import OWN_FOLDER, OutputFolder
from toolchain.publish.kit import Card, Files, Kit, draw_cards
from toolchain.publish.options import MARK_GROUP
from toolchain.records import record
from toolchain.render.renderer import Renderer
from toolchain.render.text.typeface import spelled_out
from toolchain.source.model import Design, Game, Variant
from toolchain.source.text.languages import as_typed


class Printed(NamedTuple):
    """A design as it is on paper."""

    name: str
    text: str
    faces: Mapping[str, int]
    """The copies of each look, by its digest."""
    fields: Mapping[str, str] | None = None
    """Its other values as a person would read them. Version 1 of the record has none."""

    @property
    def copies(self) -> int:
        return sum(self.faces.values())


Printing = Mapping[str, Printed]
"""By the design's id."""


@record
class Mark:
    printing: Printing
    time: datetime
    by_build: bool
    """A build set it, and not `cards printed`."""

    def __str__(self) -> str:
        date, time = f"{self.time.astimezone():%Y-%m-%d %H:%M}".split()
        if self.by_build:
            return Message("the mark that a build set on {date} at {time}", date=date, time=time)
        return Message(
            "the mark that `cards printed` set on {date} at {time}", date=date, time=time
        )


def digests_of(kit: Kit) -> list[str]:
    """A digest of each card's drawing in full ink, and without its version and its number.

    So neither --low-ink, nor a new version, nor one more card in a deck changes the other cards.
    """
    cards, renderer = kit.cards, kit.renderer
    if kit.options.low_ink or renderer.has_stamps:
        designs = {card.design.id: card.design for card in cards}.values()
        plain = Renderer(kit.game, Report(), kit.lang, False, renderer.assets, stamps=False)
        cards = draw_cards(plain, designs)
    return [_digest(card) for card in cards]


def _digest(card: Card) -> str:
    """Covers the fonts and pictures too, because a drawing names each by its own digest."""
    drawn = f"{card.front.clipped()} {card.back and card.back.clipped()}"
    return sha256(spelled_out(drawn).encode()).hexdigest()[:20]


def printing_of(kit: Kit) -> Printing:
    """The record that the kit's cards would leave."""

    @cache
    def picture(path: Path) -> str:
        """Its name and a digest, because a picture can change and keep its name."""
        name = kit.game.folders.name_of(path)
        return f"{name} [{sha256(path.read_bytes()).hexdigest()[:6]}]"

    found: dict[str, Printed] = {}
    faces: dict[str, int] = {}
    game, lang = kit.game, kit.lang
    for (design, variant, *_), digest in zip(kit.cards, digests_of(kit), strict=True):
        if design.id not in found:  # A design's cards come together.
            name = design.name[lang] if design.name else ""
            text = design.text[lang] if design.text else ""
            fields, faces = _values(game, lang, design, design.variants[0], picture), {}
            if len(design.variants) > 1:
                fields = _in_turn(
                    [_values(game, lang, design, v, picture) for v in design.variants]
                )
            found[design.id] = Printed(name, text, faces, {k: v for k, v in fields.items() if v})
        faces[digest] = faces.get(digest, 0) + variant.copies
    return found


def _in_turn(variants: Sequence[dict[str, str]]) -> dict[str, str]:
    """The variants' values together. Where they differ, it lists each one's."""
    keys = dict.fromkeys(key for values in variants for key, value in values.items() if value)
    listed = {key: [values.get(key, "") for values in variants] for key in keys}
    return {key: " / ".join(own) if len(set(own)) > 1 else own[0] for key, own in listed.items()}


def _values(
    game: Game, lang: str, design: Design, variant: Variant, picture: Callable[[Path], str]
) -> dict[str, str]:
    """The variant's values as text."""
    values = {}
    if card_type := game.types.get(design.type or ""):
        values["type"] = card_type.name[lang]
        values["type.reminder"] = card_type.reminder[lang] if card_type.reminder else ""
    values["deck"], values["tags"] = design.deck, ", ".join(design.tags)
    values["layout"], values["back"] = variant.layout or "", variant.back or ""
    if variant.name:
        values["variant.name"] = variant.name[lang]
    values["origin"] = design.origin or ""
    for id, value in variant.fields.items():
        if isinstance(value, Path):
            values[id] = picture(value)
        elif not isinstance(value, dict):
            values[id] = as_typed(value)
        elif game.kinds[design.kind].fields[id].type == "numbers":
            values |= {f"{id}.{entry}": str(number) for entry, number in value.items()}
        else:
            values[id] = as_typed(value[lang])
    return values


def _name(language: str) -> str:
    return f"{OWN_FOLDER}/printed-{language}.json"


def _record(printing: Printing, time: datetime | None = None) -> bytes:
    record = {"version": 2, "printed": time and time.isoformat(), "designs": printing}
    return json.dumps(record, ensure_ascii=False, check_circular=False).encode()


def read_mark(folder: Path, language: str) -> Mark | None:
    """`folder` is a game's output folder. None if no mark has been set there."""
    file = folder / _name(language)
    try:
        record = json.loads(file.read_bytes())
        if not isinstance(record.get("version"), int):  # Version 1 is the designs alone.
            record = {"printed": None, "designs": record}
        printing = {id: _printed(*entry) for id, entry in record["designs"].items()}
        if record["printed"] is None:
            return Mark(printing, datetime.fromtimestamp(file.stat().st_mtime, UTC), True)
        return Mark(printing, datetime.fromisoformat(record["printed"]).astimezone(UTC), False)
    except FileNotFoundError:
        return None
    except (ValueError, TypeError, AttributeError, KeyError, OverflowError):
        message = Message("the record of the last print is damaged")
        fix = Message("compare with a git revision by --since, or set it anew with cards printed")
        raise ContentError(Diagnostic("bad-file", message, Span(file), fix)) from None


def _printed(
    name: str, text: str, faces: Mapping[str, int], fields: Mapping[str, str] | None = None
) -> Printed:
    values = None if fields is None else {key: str(value) for key, value in fields.items()}
    return Printed(str(name), str(text), {digest: int(n) for digest, n in faces.items()}, values)


def first_mark(kit: Kit) -> Files:
    """The mark, unless there is one. It holds no time, so that a build's bytes never vary."""
    if kit.cards and not (kit.folder.parent / _name(kit.lang)).exists():
        yield f"../{_name(kit.lang)}", _record(printing_of(kit))


def move_mark(folder: OutputFolder, language: str, printing: Printing) -> None:
    """Adds to an open `folder` the record that `printing` is on paper as of now."""
    now = datetime.now(UTC).replace(microsecond=0)
    folder.add(_name(language), _record(printing, now), f"{language}/{MARK_GROUP}")
