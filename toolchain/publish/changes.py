"""Which cards differ from those of the last print, or of a git revision.

Cards are compared as they are drawn, so a change of wording, layout, palette or art counts, and a
change that prints the same does not.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from os.path import normpath
from pathlib import Path
from typing import Literal, NamedTuple

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.publish.folder import OWN_FOLDER
from toolchain.publish.kit import Card, Files, Kit, draw_cards, make_kit
from toolchain.publish.sheets import sheets_pdf
from toolchain.render.renderer import Renderer

_ABOVE_FFFF = re.compile("[\U00010000-\U0010ffff]")


class Printed(NamedTuple):
    """A design as it is on paper."""

    name: str
    text: str
    faces: Mapping[str, int]
    """The copies of each look, by its digest."""

    @property
    def copies(self) -> int:
        return sum(self.faces.values())


Printing = Mapping[str, Printed]
"""By the design's id."""


@dataclass(frozen=True)
class Change:
    id: str
    what: Literal["added", "changed", "more", "fewer", "removed"]
    before: Printed | None
    after: Printed | None
    to_print: int


def _digest(card: Card, has_rare: bool) -> str:
    """A drawing names its fonts and pictures by what they are, so its text says all."""
    drawn = f"{card.front.clipped()} {card.back and card.back.clipped()}"
    for text in (card.design.name, card.design.text) if has_rare else ():
        # Characters above U+FFFF are numbered in order of use.
        drawn += "".join(_ABOVE_FFFF.findall("".join(text.values()))) if text else ""
    return sha256(drawn.encode()).hexdigest()[:20]


def _digests(kit: Kit) -> list[str]:
    """Of each card. One in low ink is the same card as in full."""
    cards, renderer = kit.cards, kit.renderer
    if kit.options.low_ink:
        designs = {card.design.id: card.design for card in cards}.values()
        cards = draw_cards(Renderer(kit.game, Report(), kit.lang, False, renderer.assets), designs)
    has_rare = any(typeface.spare for typeface in renderer.assets.fonts.by_name.values())
    return [_digest(card, has_rare) for card in cards]


def printing_of(kit: Kit, digests: Sequence[str] | None = None) -> Printing:
    found: dict[str, Printed] = {}
    faces: dict[str, int] = {}
    lang = kit.lang
    for card, digest in zip(kit.cards, digests or _digests(kit), strict=True):
        design = card.design
        if design.id not in found:  # A design's cards come together.
            name, text, faces = design.name, design.text, {}
            found[design.id] = Printed(
                name[lang] if name else "", text[lang] if text else "", faces
            )
        faces[digest] = faces.get(digest, 0) + card.variant.copies
    return found


def _record(language: str) -> str:
    """From a language's output folder."""
    return f"../{OWN_FOLDER}/printed-{language}.json"


def last_printing(folder: Path) -> Printing | None:
    """`folder` is a language's output folder. None if nothing has been printed there."""
    file = Path(normpath(folder / _record(folder.name)))
    try:
        return {
            id: Printed(str(name), str(text), {digest: int(n) for digest, n in faces.items()})
            for id, (name, text, faces) in json.loads(file.read_bytes()).items()
        }
    except FileNotFoundError:
        return None
    except (ValueError, TypeError, AttributeError):
        message = "the record of the last print is damaged"
        fix = "build all the PDFs again, or compare with a git revision by --since"
        raise ContentError(Diagnostic("bad-file", message, Span(file), fix)) from None


def printing_at(kit: Kit, revision: str) -> Printing:
    from toolchain.publish.revisions import game_at

    with game_at(kit.game.folder, revision) as game:
        if game is None or kit.lang not in game.languages:
            return {}
        return printing_of(make_kit(game, Report(), kit.lang, progress=kit.progress))


def _stock(printing: Printing) -> Counter[str]:
    stock: Counter[str] = Counter()
    for printed in printing.values():
        stock.update(printed.faces)
    return stock


def _shortfalls(before: Printing, wanted: Sequence[tuple[str, str, int]]) -> list[int]:
    """For each (id, digest, copies), how many are not on paper, under this id or a former one."""
    own = {id: Counter(printed.faces) for id, printed in before.items()}
    ids = {id for id, _, _ in wanted}
    spare = _stock({id: printed for id, printed in before.items() if id not in ids})
    missing = []
    for id, digest, copies in wanted:
        for stock in (own.get(id, Counter()), spare):
            taken = min(copies, stock[digest])
            stock[digest] -= taken
            copies -= taken
        missing.append(copies)
    return missing


def changes_between(before: Printing, after: Printing) -> list[Change]:
    wanted = [(id, digest, n) for id, each in after.items() for digest, n in each.faces.items()]
    to_print: Counter[str] = Counter()
    for (id, _, _), missing in zip(wanted, _shortfalls(before, wanted), strict=True):
        to_print[id] += missing
    renamed = _stock({id: printed for id, printed in after.items() if id not in before})
    changes = []
    for id, now in after.items():
        old, count = before.get(id), to_print[id]
        if old is None:
            changes += [Change(id, "added", None, now, count)] * bool(count)
        elif count and not now.faces.keys() <= old.faces.keys():
            changes.append(Change(id, "changed", old, now, count))
        elif count or now.copies < old.copies:
            changes.append(Change(id, "more" if count else "fewer", old, now, count))
    return changes + [
        Change(id, "removed", old, None, 0)
        for id, old in before.items()
        if id not in after and any(n > renamed[digest] for digest, n in old.faces.items())
    ]


def changes_files(kit: Kit) -> Files:
    """The record of this print, and if it is asked for, changed.pdf."""
    options, digests = kit.options, _digests(kit)
    if not kit.cards:
        return
    is_needed = options.selection.is_partial or (options.changed and not options.since)
    last = (last_printing(kit.folder) if is_needed else None) or {}
    if options.changed:
        before = printing_at(kit, options.since) if options.since else last
        if cards := list(_missing_cards(kit.cards, digests, before)):
            yield "changed.pdf", sheets_pdf(kit, cards)
    record = {**(last if options.selection.is_partial else {}), **printing_of(kit, digests)}
    yield _record(kit.lang), json.dumps(record, ensure_ascii=False).encode()


def _missing_cards(
    cards: Sequence[Card], digests: Sequence[str], before: Printing
) -> Iterable[Card]:
    wanted = [(c.design.id, d, c.variant.copies) for c, d in zip(cards, digests, strict=True)]
    for card, missing in zip(cards, _shortfalls(before, wanted), strict=True):
        if missing:
            yield card._replace(variant=replace(card.variant, copies=missing))
