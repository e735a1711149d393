"""Finds a translation that still has the numbers of an earlier text."""

from collections.abc import Sequence

from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.source.model import Text
from toolchain.source.translation.words import other_numbers
from toolchain.source.yaml.tree import YamlMap


def warn_of_other_numbers(
    text: Text, languages: Sequence[str], entry: YamlMap, report: Report, label: str
) -> None:
    """Compares the `text` of an entry in the game's first language with that in each other."""
    first, *others = languages
    original = text.get(first, "")
    for code in (code for code in others if text.get(code, original) != original):
        if numbers := other_numbers(original, text[code]):
            message = Message(
                "the text has {numbers} in {first}, and {others} in {language}",
                numbers=numbers[0],
                first=first,
                others=numbers[1],
                language=code,
            )
            fix = Message("change the one that is out of date")
            report.warn("stale-translation", message, entry.span_of("text"), fix, label)
