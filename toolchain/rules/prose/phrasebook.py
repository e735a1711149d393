"""The phrases that join a game's own wording into sentences, from templates/wording.yaml."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from toolchain.diagnostics import Report, suggest
from toolchain.engine.phrases import Name, fill
from toolchain.resources import TEMPLATES
from toolchain.rules.tree import Words
from toolchain.source.model import Game, Text
from toolchain.source.text.languages import as_typed
from toolchain.source.text.markup import parse_markup
from toolchain.source.yaml.parser import parse_file


def plain(text: str) -> str:
    """Card text without its emphasis and icons, for a terminal."""
    words, after_icon = [], False
    for run in parse_markup(text):
        if not run.icon:
            words.append(run.text.removeprefix(" ") if after_icon else run.text)
        after_icon = run.icon
    return "".join(words)


def plain_text(text: Text | None) -> Text | None:
    return text and {language: plain(each) for language, each in text.items()}


@cache
def _built_in() -> Mapping[str, Mapping[str, Any]]:
    report = Report()
    phrases: Mapping[str, Mapping[str, Any]] = parse_file(TEMPLATES / "wording.yaml", report)
    report.raise_errors()
    return phrases


class Phrasebook:
    def __init__(self, game: Game, report: Report, nouns: Mapping[str, Words]) -> None:
        self.languages = game.languages
        self.nouns = nouns
        known = _built_in()
        self._phrases = {
            language: {key: as_typed(text) for key, text in self._nearest(language).items()}
            for language in game.languages
        }
        self.lacking = {language for language in game.languages if language[:2] not in known}
        """Languages that borrow English phrases: good enough for a log, and not for a card."""
        for root in game.sections("wording"):
            for language, phrases in root["wording"].items():
                self.lacking.discard(language)
                for key, text in phrases.items():
                    if key not in known["en"]:
                        message = f'no phrase is called "{key}"'
                        help = suggest(key, known["en"])
                        report.error("unknown-field", message, phrases.key_span(key), help)
                    self._phrases.get(language, {})[key] = as_typed(text)
        for language, stand_in in game.settings.get("fallback", {}).items():
            if language[:2] not in known:
                sections = (root["wording"].get(language, {}) for root in game.sections("wording"))
                own = {key: as_typed(text) for each in sections for key, text in each.items()}
                self._phrases[language] = {**self._phrases[stand_in], **own}
                if stand_in not in self.lacking:
                    self.lacking.discard(language)

    @staticmethod
    def _nearest(language: str) -> Mapping[str, Any]:
        return _built_in().get(language[:2], _built_in()["en"])

    def template(self, key: str, language: str) -> str:
        return self._phrases[language][key]

    def has(self, key: str) -> bool:
        return key in _built_in()["en"]

    def say(self, key: str, language: str, /, **values: str) -> str:
        possessive = self.template("possessive", language)
        names = {name: Name(text, possessive) for name, text in values.items()}
        return fill(self.template(key, language), names)

    def text(self, key: str, /, **values: str | Text) -> Text:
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
