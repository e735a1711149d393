"""Rewords the faults of a game that uses the library, whose files its designer cannot edit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from toolchain.diagnostics import Diagnostic
from toolchain.messages import Message
from toolchain.resources import LIBRARY
from toolchain.source.model import Game


def with_library_advice(
    faults: Sequence[Diagnostic], game: Game, faults_of: Callable[[Game], Sequence[Diagnostic]]
) -> Iterator[Diagnostic]:
    """`faults` without warnings about the library, and with fixes that know all of its words."""
    fixes = {}
    if any(fault.code.startswith("unknown-") for fault in faults):
        # A misspelt word was not taken from the library, so it could not be suggested.
        fixes = {(each.code, each.span): each.help for each in faults_of(game.with_whole_library)}
    for fault in faults:
        if not (fault.span and fault.span.file.is_relative_to(LIBRARY)):
            yield replace(fault, help=fixes.get((fault.code, fault.span), fault.help))
        elif fault.severity == "error":
            fix = Message(
                "this word of the library does not fit your game; give the game what the word "
                "needs, or replace the word by declaring it in a file of your own"
            )
            yield replace(fault, help=fix)
