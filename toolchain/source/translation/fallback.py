"""`fallback: {fr: en}` in game.yaml: a language that is partly translated borrows another's words.

They are put in as the game is loaded, so later stages see every text in every language.
"""

from collections.abc import Collection, Mapping, Sequence

from toolchain.diagnostics import Report, suggest
from toolchain.messages import Message
from toolchain.source.model import Game
from toolchain.source.yaml.tree import YamlMap

ANY = "any"
"""In a layout, the key for the languages that are not named."""


def fallback_of(game: Game) -> Mapping[str, str]:
    """For each language that is partly translated, the one that stands in for it."""
    fallback: Mapping[str, str] = game.settings.get("fallback") or {}
    return fallback


def complete_languages(game: Game) -> list[str]:
    """Those that every text must be written in."""
    return [language for language in game.languages if language not in fallback_of(game)]


def fill_in(files: Sequence[YamlMap], settings: YamlMap, report: Report) -> None:
    """Drops the faulty entries of `fallback`, and applies the others to `files`."""
    fallback: YamlMap | None = settings.get("fallback")
    if not fallback:
        return
    languages = settings["languages"]
    complete = [language for language in languages if language not in fallback]
    known = {*languages, *fallback, *fallback.values(), ANY}
    for language, stand_in in list(fallback.items()):
        if language in languages and stand_in in complete:
            continue
        span = fallback.key_span(language)
        if span.file != settings.span.file:
            pass  # An expansion need not have all the languages of its base.
        elif language not in languages:
            message = Message('the game has no language "{language}"', language=language)
            report.error("unknown-language", message, span, Message('add it to "languages"'))
        else:
            message = Message(
                '"{stand_in}" is not a language that the game has in full', stand_in=stand_in
            )
            fix = (
                suggest(str(stand_in), complete)
                if complete
                else Message("delete one of the entries")
            )
            report.error("unknown-language", message, fallback.span_of(language), fix)
        del fallback[language]
    for root in files:
        untouched = {"wording", "fallback", "sources"} if root is settings else {"wording"}
        for key in root.keys() - untouched:
            _fill(root[key], fallback, known)


def _fill(node: object, fallback: Mapping[str, str], languages: Collection[str]) -> None:
    if isinstance(node, list):
        for item in node:
            _fill(item, fallback, languages)
    elif isinstance(node, dict):
        for value in node.values():
            _fill(value, fallback, languages)
        if all(key in languages for key in node) and ANY not in node:
            for language, stand_in in fallback.items():
                if node.get(language) is None and stand_in in node:
                    node[language] = node[stand_in]
