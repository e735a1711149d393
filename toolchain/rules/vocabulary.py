"""The words that a card's author can use in a game, each with the text that it prints."""

from collections.abc import Iterator

from toolchain.diagnostics import Report
from toolchain.engine.phrases import OPTIONAL
from toolchain.placeholders import Mention, substitute_mentions
from toolchain.records import record
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.tree import Word
from toolchain.source.model import Game
from toolchain.source.text.languages import as_typed

# The wording that each use on a card needs.
_USES = {
    "step": ("verb", ("says",)),
    "after": ("verb", ("says_after",)),
    "before": ("verb", ("says_before",)),
    "forbid": ("verb", ("says_forbid",)),
    "period": ("verb", ("says_until", "says_once")),
    "term": ("term", ("says",)),
    "modify": ("term", ("says_add", "says_subtract", "says_set")),
    "selector": ("selector", ("says", "says_each", "says_all")),
    "action": ("menu", ("says",)),
}


@record
class Argument:
    name: str
    type: str
    default: str | None


@record
class Entry:
    use: str
    """How a card uses it: a key of `_USES`."""
    name: str
    arguments: tuple[Argument, ...]
    wording: str
    """Its template, with each argument shown as `‹name›` and optional parts in brackets."""


def vocabulary(game: Game, language: str) -> list[Entry]:
    """For a game that compiles."""
    catalogue = Catalogue(game, Report(), with_fixtures=False)
    words = [*catalogue.verbs.values(), *catalogue.terms.values(), *catalogue.menus.values()]
    return [entry for use in _USES for entry in _entries(use, words, language)]


def _entries(use: str, words: list[Word], language: str) -> Iterator[Entry]:
    sort, keys = _USES[use]
    for word in sorted(words, key=lambda each: each.name):
        templates = [word.words[key][language] for key in keys if key in word.words]
        if word.sort == sort and any(templates):
            arguments = tuple(
                Argument(
                    p.name,
                    p.type.kind or str(p.type),
                    as_typed(p.entry["default"]) if p.entry else None,
                )
                for p in word.parameters.values()
            )
            shown = templates[:1] if use == "selector" else templates
            yield Entry(use, word.name, arguments, " / ".join(map(_readable, shown)))


def _readable(template: str) -> str:
    def show(mention: Mention) -> str:
        name, form, singular, plural = mention
        if singular is None or plural is None:
            return f"‹{name}›" if form != "possessive" or " " not in template else f"‹{name}›’s"
        return plural.replace("#", f"‹{name}›") if "#" in plural else singular

    return substitute_mentions(OPTIONAL.sub(r"[\1]", template), show)
