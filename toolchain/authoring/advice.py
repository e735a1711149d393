"""Warns of a new design that is valid, but is probably not what its maker wants."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from toolchain.diagnostics import Diagnostic
from toolchain.messages import Message, Name
from toolchain.rules.faults import inside_design
from toolchain.rules.meaning.idle import CANNOT_ACT
from toolchain.source.model import Design, Game


def warnings_about(game: Game, design: Design) -> Iterator[Diagnostic]:
    others = [d for d in game.designs.values() if d.kind == design.kind and d is not design]
    if design.name and (twin := next((d for d in others if d.name == design.name), None)):
        where = game.folders.name_of(twin.entry.span.file)
        message = Message(
            '"{name}" is also the name of a design in {file}', name=_name(design), file=where
        )
        fix = Message("both are kept; delete the other if this one replaces it")
        yield Diagnostic("repeated-name", message, design.entry.span_of("name"), fix, "", "warning")
    for field in game.kinds[design.kind].fields.values():
        named = game.designs.get(design.fields.get(field.id, "")) if field.kind else None
        if named and design.executable and not named.executable:
            message = Message(
                "{card} is playable, and its {field} {other} is print-only",
                card=_name(design),
                field=field.id,
                other=_name(named),
            )
            fix = Message(
                "give {other} rules, or the computer will play as if it had no {field}",
                other=_name(named),
                field=field.id,
            )
            span = design.entry.span_of(field.id)
            yield Diagnostic("print-only-reference", message, span, fix, severity="warning")
        if field.type != "numbers" or field.id not in design.fields:
            continue
        shipped = [each for each in others if not each.custom and field.id in each.fields]
        totals = {_name(each): sum(each.fields[field.id].values()) for each in shipped}
        total = sum(design.fields[field.id].values())
        best = max(totals, key=totals.__getitem__, default="")
        if totals and total > totals[best]:
            yield Diagnostic(
                "above-the-rest",
                Message(
                    "the {field} of {card} total {total}, more than those of any {kind} that "
                    "comes with the game",
                    field=field.id,
                    card=_name(design),
                    total=total,
                    kind=design.kind,
                ),
                design.entry.span_of(field.id),
                Message("the highest total is {total}, of {card}", total=totals[best], card=best),
                severity="warning",
            )


def waiting_warning(game: Game, id: str, fault: Diagnostic) -> Diagnostic | None:
    """What to do instead, if a design has this fault only because no other card brings it in."""
    if fault.code == "never-given":
        return _ungiven_warning(game.designs[id])
    return _unnamed_warning(game, id) if fault.code == CANNOT_ACT else None


def for_players(game: Game, faults: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The faults, with those of a custom card that waits for another put as the form puts them."""
    custom: dict[tuple[Path, str], Design] = {
        (d.entry.span.file, inside_design(d)): d for d in game.designs.values() if d.custom
    }

    def reworded(fault: Diagnostic) -> Diagnostic:
        design = custom.get((fault.span.file, fault.label)) if fault.span else None
        if design and (advice := waiting_warning(game, design.id, fault)):
            return replace(advice, span=design.entry.span)
        return fault

    return list(dict.fromkeys(map(reworded, faults)))


def _unnamed_warning(game: Game, id: str) -> Diagnostic | None:
    """For a design whose kind comes into play only when another card names it, and none does yet.

    It must be saved before one can, so its rules cannot be required to act.
    """
    design = game.designs[id]
    fields = [
        (k, f) for k in game.kinds.values() for f in k.fields.values() if f.kind == design.kind
    ]
    named = {each.fields.get(field.id) for each in game.designs.values() for _, field in fields}
    shipped = [d.id for d in game.designs.values() if d.kind == design.kind and not d.custom]
    if id in named or not fields or not named >= {*shipped} - {id}:
        return None
    message = Message("{card} comes into play only once another card names it", card=_name(design))
    kinds = Message.joined(dict.fromkeys(Name.of(kind.name) for kind, _ in fields), ", ")
    fix = Message(
        "once it is saved, pick it in the form of a card of this kind: {kinds}", kinds=kinds
    )
    return Diagnostic("cannot-act", message, None, fix, severity="warning")


def _ungiven_warning(design: Design) -> Diagnostic:
    """For a status that nothing gives yet. It must be saved before a card can."""
    message = Message("{card} comes into play only once another card gives it", card=_name(design))
    fix = Message("once it is saved, try it if you like, and pick it in that card's effect")
    return Diagnostic("never-given", message, None, fix, severity="warning")


def _name(design: Design) -> str:
    return Name.of(design.name) if design.name else design.id
