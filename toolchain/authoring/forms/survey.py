"""What a form must know of a game and is slow to work out, each part found when first needed."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from toolchain.authoring.forms.lexicon import Lexicon, Sentence
from toolchain.diagnostics import Report
from toolchain.render.renderer import DEFAULT_LAYOUT, Renderer
from toolchain.rules.meaning.questions import Meaning, Moment, meaning_of
from toolchain.source.game.designs import RULE_KEYS
from toolchain.source.model import Game


class Survey:
    """For a game that has no errors."""

    def __init__(self, game: Game, language: str) -> None:
        self.game, self.language = game, language
        self._names: dict[str | None, frozenset[str]] = {}
        self._sentences: dict[tuple[str | Moment, ...], list[Sentence]] = {}

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.game, self.language)

    @cached_property
    def meaning(self) -> Meaning | None:
        return meaning_of(self.game)

    @cached_property
    def _renderer(self) -> Renderer:
        return Renderer(self.game, Report(), self.language)

    @cached_property
    def icons(self) -> list[str]:
        """Those that the game's cards bear come first."""
        borne = (each.fields.get("icon") for each in self.game.designs.values())
        used = {icon[self.language] if isinstance(icon, dict) else icon for icon in borne}
        return sorted(self._renderer.library.icons, key=lambda name: (name not in used, name))

    @cached_property
    def targets(self) -> Counter[str]:
        """How many cards are aimed with each selector."""
        aims = (design.entry.get("target") for design in self.game.designs.values())
        return Counter(aim for aim in aims if isinstance(aim, str))

    @cached_property
    def costs(self) -> Counter[str]:
        """How often the game has each verb in a `cost`."""
        return Counter(verb for root in self.game.files for verb in _verbs_in_costs(root))

    @cached_property
    def _words_by_card(self) -> list[set[str]]:
        rules = ([d.entry.get(key) for key in RULE_KEYS] for d in self.game.designs.values())
        return [{*re.findall(r"\w+", str(each))} for each in rules]

    def cards_with(self, *words: str) -> int:
        """How many cards have all these words in their rules."""
        return sum(known.issuperset(words) for known in self._words_by_card)

    def unsaid_keys(self, form: str, hook: Sentence) -> dict[str, str]:
        """The keys that the game's cards set to `you` in such a rule, and its sentence leaves out.

        "Each dawn" may stand for each player's dawn in turn, and then needs `who: you` to act once.
        """
        rules = (r for d in self.game.designs.values() for r in d.entry.get("rules") or ())
        alike = (rule for rule in rules if isinstance(rule, dict) and rule.get(form) == hook.name)
        said = {blank.name for blank in hook.blanks}
        return {k: "you" for rule in alike for k, v in rule.items() if v == "you" and k not in said}

    def sentences(self, use: str, moments: list[Moment] | None) -> list[Sentence]:
        """Those of the vocabulary that have meaning at one of these moments. With None, all."""
        if moments is None or self.meaning is None:
            return self.lexicon.sentences(use)
        key: tuple[str | Moment, ...] = (use, *moments)
        if key not in self._sentences:
            known = self.lexicon.sentences(use)
            self._sentences[key] = [s for s in known if self.meaning.has_meaning(s.name, moments)]
        return self._sentences[key]

    def names_read_by(self, layout: str | None) -> frozenset[str]:
        """The names, such as `cost`, in a layout and in the parts that it uses."""
        if layout not in self._names:
            self._names[layout] = self._renderer.names_read_by(layout or DEFAULT_LAYOUT)
        return self._names[layout]


def _verbs_in_costs(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        if isinstance(cost := node.get("cost"), list):
            yield from (str(next(iter(s), "") if isinstance(s, dict) else s) for s in cost)
        node = list(node.values())
    if isinstance(node, list):
        for item in node:
            yield from _verbs_in_costs(item)
