"""Says how a new design's entry gives the quantity of its row."""

from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.source.lists.columns.entry import Entry, Slot
from toolchain.source.model import Game

_TYPE = Slot("type")


def count_keys(entry: Entry, game: Game, report: Report) -> dict[str, object]:
    """`copies`, `variants` or neither. `copies` would drop the variants that its type gives it."""
    kind, card_type = game.kinds[entry.kind], game.types.get(str(entry.cells.get(_TYPE)))
    for layer in (card_type.entry if card_type else None, kind.defaults):
        if layer and ("copies" in layer or "variants" in layer):
            break
    else:
        return {} if entry.copies == 1 else {"copies": entry.copies}
    variants = layer.get("variants") or []
    varied = [key for key in kind.fields if any(key in variant for variant in variants)]
    counts = [variant.get("copies", 1) for variant in variants]
    total = sum(counts)
    is_one_variant = any(slot.key in varied for slot, v in entry.cells.items() if v is not None)
    if is_one_variant or not total or not entry.copies:
        return {"copies": entry.copies}
    if entry.copies == total or (entry.copies == 1 and not entry.has_quantity):
        return {}
    if any(count * entry.copies % total for count in counts):
        message = Message(
            "a quantity of {count} cannot be shared among the variants of this card, which come "
            "as {shares}",
            count=entry.copies,
            shares=" + ".join(map(str, counts)),
        )
        fix = Message(
            "give it {total} or a multiple; or add a column that says which variant it is: {keys}",
            total=total,
            keys=", ".join(varied) or "-",
        )
        report.error("ambiguous-row", message, entry.span, fix)
    shared = zip(variants, counts, strict=True)
    return {"variants": [{**each, "copies": n * entry.copies // total} for each, n in shared]}
