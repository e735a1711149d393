"""The `rulebook` section of a game's YAML, and the words that the generator adds."""

from collections.abc import Mapping

from toolchain.diagnostics import Report, suggest
from toolchain.messages import Message
from toolchain.phrases import ENGLISH, nearest_language, phrases
from toolchain.records import record
from toolchain.source.game.values import Values
from toolchain.source.model import Game
from toolchain.source.translation.fallback import fallback_of
from toolchain.source.yaml.schema import validate
from toolchain.source.yaml.tree import YamlMap


@record
class Settings:
    sections: tuple[YamlMap, ...]
    figures: dict[str, YamlMap | None]
    """None for one whose fault has been reported."""
    examples: Mapping[str, YamlMap]
    """How each scenario is told, if not in the usual way."""
    values: Values
    fallback: Mapping[str, str]

    def with_key(self, key: str) -> YamlMap | None:
        return next((section for section in self.sections if section.get(key) is not None), None)

    def words(self, lang: str) -> dict[str, str]:
        """The generator's words, with the game's own in their place.

        A language that the catalogue lacks takes those of its fallback, or else English.
        """
        borrowed = phrases("rulebook", self.fallback.get(lang, ENGLISH))
        words = dict(phrases("rulebook", lang) if nearest_language(lang) else borrowed)
        for own in (section["words"] for section in self.sections if section.get("words")):
            for key in own:
                if key not in words:
                    message = Message(
                        'no {what} is called "{name}"', what=Message("word"), name=key
                    )
                    self.values.report.error(
                        "unknown-word", message, own.key_span(key), suggest(key, words)
                    )
                elif text := self.values.text(own, key):
                    words[key] = text[lang]
        return words


def read_settings(game: Game, report: Report) -> Settings:
    values = Values(game.folders, game.languages, report, dict(game.palette))
    sections = tuple(
        root["rulebook"]
        for root in game.sections("rulebook")
        if validate(root, "rulebook", report, "file")
    )
    figures = {
        name: section[name] if _is_figure(section[name], report) else None
        for name, section in values.merged(sections, "figures", "figure").items()
    }
    told = values.merged(sections, "examples", "example")
    examples = {name: section[name] for name, section in told.items()}
    return Settings(sections, figures, examples, values, fallback_of(game))


FIGURE_KINDS = ("card", "steps", "chains", "face_off")


def _is_figure(entry: YamlMap, report: Report) -> bool:
    if kind := next((kind for kind in FIGURE_KINDS if kind in entry), None):
        return validate(entry, "rulebook", report, kind)
    fix = Message("start it with one of: {keys}", keys=", ".join(FIGURE_KINDS))
    report.error(
        "missing-field", Message("this figure does not say what it shows"), entry.span, fix
    )
    return False
