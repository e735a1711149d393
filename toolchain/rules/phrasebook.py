"""The phrases that join a game's own wording into sentences, from the catalogue."""

from collections.abc import Mapping
from functools import lru_cache
from typing import overload

from toolchain.diagnostics import Report, suggest
from toolchain.engine.phrases import Name, fill
from toolchain.messages import Message
from toolchain.phrases import ENGLISH, nearest_language, phrases
from toolchain.rules.tree import Words
from toolchain.source.model import Game, Text
from toolchain.source.text.languages import as_typed
from toolchain.source.text.markup import parse_markup


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Card text without its emphasis and icons, for a terminal."""
    words, after_icon = [], False
    for run in parse_markup(text):
        if not run.icon:
            words.append(run.text.removeprefix(" ") if after_icon else run.text)
        after_icon = run.icon
    return "".join(words)


@overload
def plain_text(text: Text) -> dict[str, str]: ...
@overload
def plain_text(text: None) -> None: ...
def plain_text(text: Text | None) -> dict[str, str] | None:
    return None if text is None else {language: plain(each) for language, each in text.items()}


class Phrasebook:
    def __init__(self, game: Game, report: Report, nouns: Mapping[str, Words]) -> None:
        self.languages = game.languages
        self.nouns = nouns
        self._phrases = {each: dict(phrases("wording", each)) for each in game.languages}
        self.lacking = {each for each in game.languages if nearest_language(each) is None}
        """Languages that borrow English phrases: good enough for a log, and not for a card."""
        own: dict[str, dict[str, str]] = {}
        for root in game.sections("wording"):
            for language, written in root["wording"].items():
                self.lacking.discard(language)
                for key, text in written.items():
                    if not self.has(key):
                        message = Message('no phrase is called "{key}"', key=key)
                        help = suggest(key, phrases("wording", ENGLISH))
                        report.error("unknown-field", message, written.key_span(key), help)
                    own.setdefault(language, {})[key] = as_typed(text)
        for language in game.languages:
            self._phrases[language] |= own.get(language, {})
        for language, stand_in in game.settings.get("fallback", {}).items():
            if nearest_language(language) is None:
                self._phrases[language] = self._phrases[stand_in] | own.get(language, {})
                if stand_in not in self.lacking:
                    self.lacking.discard(language)

    def template(self, key: str, language: str) -> str:
        return self._phrases[language][key]

    def has(self, key: str) -> bool:
        return key in phrases("wording", ENGLISH)

    def say(self, key: str, language: str, /, **values: str) -> str:
        possessive = self.template("possessive", language)
        names = {name: Name(text, possessive) for name, text in values.items()}
        return fill(self.template(key, language), names)

    def text(self, key: str, /, **values: str | Text) -> dict[str, str]:
        return {
            language: self.say(
                key,
                language,
                **{k: v if isinstance(v, str) else v[language] for k, v in values.items()},
            )
            for language in self.languages
        }

    def piece_name(self, piece: str) -> Text:
        return self.nouns.get(piece, {}).get("name") or dict.fromkeys(self.languages, piece)
