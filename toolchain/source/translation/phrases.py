"""The words that the toolchain adds to a game's own, as texts to translate.

They are the library's texts, the phrases that join vocabulary into card text, and the rulebook's
headings and labels.
"""

from collections.abc import Iterator

from toolchain.phrases import ENGLISH, nearest_language, phrases
from toolchain.source.model import Game
from toolchain.source.text.languages import as_typed
from toolchain.source.translation.fallback import complete_languages
from toolchain.source.translation.texts import GameText

WORDING = "wording"
GRAMMAR = {
    "drops_you": 'true if leaving out "you" makes an order, as in "Draw a card"; else false',
    "not_orders": 'the verbs that keep their "you", with spaces between them',
    "contractions": "what to replace in each sentence, as old=new, with spaces between the pairs",
}
"""The phrases that are settings of a language, each with what a translator is to write."""


def built_in_texts(game: Game, target: str, has_rulebook: bool) -> Iterator[GameText]:
    """The built-in phrases that `target` lacks. An expansion has none, as it uses its base's."""
    if game.base is not None:
        return
    file = game.folder / f"words-{target}.yaml"
    if nearest_language(target):
        return
    for text in game.library.texts if game.library else ():
        address = (WORDING, target, text.key)
        yield GameText(text.key, text.words, text.files.get(target, file), [address])
    if game.sections("verbs"):
        sections = [root[WORDING] for root in game.sections(WORDING)]
        for key, english in phrases(WORDING, ENGLISH).items():
            value, home = {}, file
            for code in game.languages:
                if nearest_language(code):
                    value[code] = phrases(WORDING, code)[key]
                for section in (each for each in sections if key in (each.get(code) or ())):
                    value[code] = as_typed(section[code][key])
                    home = section.span.file if code == target else home
            value.setdefault("en", english)
            yield GameText(f"{WORDING}/{key}", value, home, [(WORDING, target, key)])
    if has_rulebook:
        own = {k for root in game.sections("rulebook") for k in root["rulebook"].get("words") or ()}
        complete = complete_languages(game)
        for key in phrases("rulebook", ENGLISH):
            if key not in own and not key.endswith("_titles"):  # Those are never printed.
                value = {code: phrases("rulebook", code)[key] for code in complete}
                yield GameText(f"rulebook/words/{key}", value, file, [("rulebook", "words", key)])
