"""Finds the cards whose text cannot fit, so that the rest of a long list can be printed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from toolchain.diagnostics import Diagnostic, Report
from toolchain.messages import Message
from toolchain.publish.options import Options
from toolchain.source.model import Design, Game

if TYPE_CHECKING:
    from toolchain.render.renderer import Renderer

_WAY_OUT = Message("to print the other cards meanwhile: cards build --skip-overflow")
_AFTERWARDS = Message("once it fits, cards build --changed prints just this card")


def without_overflow(
    game: Game, report: Report, languages: Iterable[str], options: Options
) -> Options:
    """Options that choose no design which overflows in any of the languages. Each is a warning."""
    from toolchain.publish.kit import draw_cards
    from toolchain.render.renderer import Renderer

    left_out, assets = set(), None
    for language in languages:
        renderer = Renderer(game, Report(), language, options.low_ink, assets)
        assets = renderer.assets
        for design in options.selection.among(game):
            renderer.report = Report()
            draw_cards(renderer, [design])
            if any(map(is_a_cards_overflow, faults := renderer.report.errors)):
                left_out.add(design.id)
                report.add(*(_left_out(f) if is_a_cards_overflow(f) else f for f in faults))
    return replace(options, selection=replace(options.selection, without=frozenset(left_out)))


def with_overflow_hint(report: Report) -> Report:
    """The same faults, with the help of each overflowing card saying how to print without it."""
    advised = Report()
    for fault in report.diagnostics:
        is_skippable = is_a_cards_overflow(fault) and fault.severity == "error"
        advised.add(
            replace(fault, help=Message.joined([fault.help, _WAY_OUT], "\n"))
            if is_skippable
            else fault
        )
    return advised


def is_a_cards_overflow(fault: Diagnostic) -> bool:
    """Whether a card's own text overflows. Only a fault that names a card has a gist."""
    return fault.code == "text-overflow" and bool(fault.gist)


def blamed_on_text(
    fault: Diagnostic, renderer: "Renderer", designs: Iterable[Design]
) -> Diagnostic:
    """Moves an overflow from a layout to the card's text without which it does not happen.

    The renderer blames the layout when the text reaches its box through a variable.
    """
    from toolchain.publish.kit import draw_cards

    if fault.code != "text-overflow" or is_a_cards_overflow(fault):
        return fault
    for design in designs:
        for key, shorter in _shortened(design):
            with renderer.quiet():
                draw_cards(renderer, [shorter])
                if fault not in renderer.report.diagnostics:
                    return replace(fault, span=design.entry.span_of(key), gist=fault.message)
    return fault


def _shortened(design: Design) -> Iterator[tuple[str, Design]]:
    """The design with each of its own texts in turn cut to one letter."""
    texts = {"name": design.name, "text": design.text, **design.fields}
    for key, text in texts.items():
        if key in design.entry and isinstance(text, dict) and {*map(type, text.values())} == {str}:
            short = dict.fromkeys(text, "x")
            variants = (replace(v, fields={**v.fields, key: short}) for v in design.variants)
            if key == "name":
                yield key, replace(design, name=short)
            elif key == "text":
                yield key, replace(design, text=short)
            else:
                yield key, replace(design, variants=tuple(variants))


def _left_out(fault: Diagnostic) -> Diagnostic:
    message, help = (
        Message("not printed: {fault}", fault=fault.message),
        Message.joined([fault.help, _AFTERWARDS], "\n"),
    )
    # Without a gist, every card that is left out is named, however many there are.
    return replace(fault, message=message, help=help, severity="warning", gist="")
