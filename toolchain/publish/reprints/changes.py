"""Which cards differ from those of the last print, or of a git revision.

Cards are compared as they are drawn, so a change of wording, layout, palette or art counts, and a
change that prints the same does not.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from toolchain.diagnostics import Report
from toolchain.publish.kit import Card, Files, Kit, draw_cards, make_kit
from toolchain.publish.reprints.last_print import (
    Printed,
    Printing,
    digests_of,
    printing_of,
    read_mark,
)
from toolchain.publish.sheets import sheets_pdf
from toolchain.records import record


@record
class Change:
    """How one design differs from what is on paper."""

    id: str
    what: Literal["added", "changed", "more", "fewer", "removed"]
    before: Printed | None
    after: Printed | None
    to_print: int

    @property
    def to_take_out(self) -> int:
        """How many of its printed copies no longer belong in the game."""
        was, now = (Counter(side.faces if side else {}) for side in (self.before, self.after))
        return (was - now).total()

    @property
    def fields(self) -> dict[str, tuple[str, str]]:
        """Each value that differs, the name and the text included, as it was and as it is."""
        if not (self.before and self.after):
            return {}
        are_known = self.before.fields is not None and self.after.fields is not None
        old, new = (
            {"name": side.name, "text": side.text, **((are_known and side.fields) or {})}
            for side in (self.before, self.after)
        )
        pairs = {key: (old.get(key, ""), new.get(key, "")) for key in {**old, **new}}
        return {key: (was, now) for key, (was, now) in pairs.items() if was != now}


def printing_at(kit: Kit, revision: str) -> Printing:
    from toolchain.publish.reprints.revisions import game_at

    with game_at(kit.game.folder, revision) as game:
        if game is None or kit.lang not in game.languages:
            return {}
        game = replace(game, prints_base=kit.game.prints_base)
        return printing_of(make_kit(game, Report(), kit.lang, progress=kit.progress))


def with_base_cards(kit: Kit, before: Printing) -> tuple[Kit, Printing]:
    """An expansion's kit and what is on paper, each with the base's cards that bear on the other.

    A base's card that the expansion once printed may differ now, and one that it takes out is on
    paper although the expansion never printed it.
    """
    game, base = kit.game, kit.game.base
    if base is None:
        return kit, before
    drawn = {card.design.id for card in kit.cards}
    chosen = kit.options.selection.among(replace(game, prints_base=True))
    again = [design for design in chosen if design.id in before and design.id not in drawn]
    kit = replace(kit, cards=(*kit.cards, *draw_cards(kit.renderer, again)))
    shelved = [c for c in kit.cards if c.design.id in base.designs and not c.design.copies]
    taken_out = {
        id: printed._replace(faces={id: base.designs[id].copies})
        for id, printed in printing_of(replace(kit, cards=tuple(shelved))).items()
    }
    return kit, {**taken_out, **before}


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
            changes.append(
                Change(id, "fewer" if now.copies < old.copies else "more", old, now, count)
            )
    return changes + [
        Change(id, "removed", old, None, 0)
        for id, old in before.items()
        if id not in after and any(n > renamed[digest] for digest, n in old.faces.items())
    ]


def changed_pdf(kit: Kit) -> Files:
    """The copies that are not on paper. Without a mark or a revision, that is all of them."""
    if kit.options.since:
        before = printing_at(kit, kit.options.since)
    else:
        mark = read_mark(kit.folder.parent, kit.lang)
        before = mark.printing if mark else {}
    kit, before = with_base_cards(kit, before)
    if cards := list(_missing_cards(kit, before)):
        yield "changed.pdf", sheets_pdf(kit, cards, file="changed.pdf")


def _missing_cards(kit: Kit, before: Printing) -> Iterable[Card]:
    cards, digests = kit.cards, digests_of(kit)
    wanted = [(c.design.id, d, c.variant.copies) for c, d in zip(cards, digests, strict=True)]
    for card, missing in zip(cards, _shortfalls(before, wanted), strict=True):
        if missing:
            yield card.with_copies(missing)
