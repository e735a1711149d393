"""Puts the library's texts into a game's languages.

The library is written in English and Chinese. A game gives its texts in any other language under
`wording`, by keys such as `library/verbs/draw/says`, as a translation sheet does.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from toolchain.diagnostics import Report, suggest
from toolchain.messages import Message
from toolchain.phrases import ENGLISH, nearest_language
from toolchain.source.model import LibraryText
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.tree import YamlMap

PREFIX = "library"


@dataclass
class _Text:
    key: str
    node: YamlMap
    files: dict[str, Path] = field(default_factory=dict)
    """Where the game has translated it, by language."""


class LibraryTexts:
    def __init__(self) -> None:
        self._texts: list[_Text] = []

    def find_in(self, root: YamlMap) -> None:
        self._texts += [_Text(key, node) for key, node in _texts_in(root, PREFIX)]

    def read_translations(self, files: Sequence[YamlMap], report: Report) -> None:
        """Moves the game's translations out of its `wording`, into the texts."""
        by_key = {text.key: text for text in self._texts}
        sections = (root["wording"] for root in files if isinstance(root.get("wording"), YamlMap))
        for language, phrases in (each for section in sections for each in section.items()):
            keys = list(phrases) if isinstance(phrases, YamlMap) else []
            for key in (key for key in keys if key.startswith(f"{PREFIX}/")):
                span, words = phrases.key_span(key), phrases.pop(key)
                if key not in by_key:
                    message = Message('the library has no text "{key}"', key=key)
                    report.error("unknown-field", message, span, suggest(key, by_key))
                elif words is not None:
                    by_key[key].node[language] = as_typed(words)
                    by_key[key].files[language] = span.file

    def put_into_languages(
        self, taken: Sequence[YamlMap], settings: YamlMap, report: Report
    ) -> tuple[LibraryText, ...]:
        """Gives each text the game's languages. Returns those that are still in `taken`."""
        languages: list[str] = settings["languages"]
        fallback: Mapping[str, str] = settings.get("fallback") or {}
        in_use = {id(node) for root in taken for _, node in _texts_in(root, "")}
        found = []
        for text in self._texts:
            written = dict(text.node)
            for language in languages:
                if language not in written and (nearest := nearest_language(language)):
                    written[language] = written[nearest]
            if id(text.node) in in_use:
                found.append(LibraryText(text.key, written, text.files))
            text.node.clear()
            for language in languages:
                stand_in = written.get(fallback.get(language, ""), written[ENGLISH])
                text.node[language] = written.get(language, stand_in)
        for language in (language for language in languages if language not in fallback):
            if count := sum(language not in text.words for text in found):
                _warn_of_english(language, count, settings, report)
        return tuple(found)


def _texts_in(node: object, key: str) -> Iterator[tuple[str, YamlMap]]:
    if isinstance(node, YamlMap) and isinstance(node.get(ENGLISH), str):
        yield key, node
    elif isinstance(node, dict):
        for name, value in node.items():
            yield from _texts_in(value, f"{key}/{name}")
    elif isinstance(node, list):
        for number, item in enumerate(node, 1):
            name = item.get("id", number) if isinstance(item, dict) else number
            yield from _texts_in(item, f"{key}/{name}")


def _warn_of_english(language: str, count: int, settings: YamlMap, report: Report) -> None:
    message = Message(
        "the library's texts that have no {language} are shown in English: {count}",
        language=language,
        count=count,
    )
    fix = Message(
        'translate the sheet from "cards list --csv --translate {language}", and import it',
        language=language,
    )
    report.warn("missing-translation", message, settings.span_of("library"), fix)
