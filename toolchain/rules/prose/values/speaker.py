"""Looks up phrases, nouns and templates, and tells which values are the same to a reader."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from toolchain.diagnostics import Span
from toolchain.engine.phrases import Phrase, fill, keep_optional, names_in
from toolchain.messages import Message
from toolchain.phrases import phrases as shipped_phrases
from toolchain.placeholders import sources
from toolchain.rules.agreement import is_plural
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.expressions.values import operands
from toolchain.rules.faults import fault
from toolchain.rules.prose.unworded import how_to_word, unworded
from toolchain.rules.prose.values.mentions import Discourse
from toolchain.rules.tree import Expr, Use, Variable, Word, Words
from toolchain.rules.types import NUMBER, Type

_LETTERS = "XYZWVUTS"
_EXPRESSION = re.compile(r"^[\w.]+[(\[]")
_NOUN_FORMS = {"says": "", "says_again": "_again", "says_each": "_each", "says_all": "_all"}


def is_zone(expr: Expr) -> bool:
    return expr.shape == "attribute" and operands(expr.code)[0] == "zone"


def is_hand(expr: Expr) -> bool:
    """Cards are chosen "from" a hand, and "in" any other zone."""
    return is_zone(expr) and str(operands(expr.code)[1]).rpartition(".")[2] == "hand"


@lru_cache(maxsize=4096)
def _resolved(written: str, given: frozenset[str]) -> tuple[str, Sequence[str], Sequence[str]]:
    """The template for these arguments, the expressions in it, and the arguments that it lacks."""
    template = keep_optional(written, given)
    expressions = [*filter(_EXPRESSION.search, sources(template, doubling=False))]
    return template, expressions, sorted(given.difference(names_in(template)))


@lru_cache(maxsize=4096)
def _placed(*templates: str) -> frozenset[str]:
    return frozenset(name for template in templates for name in names_in(template))


class Speaker:
    """The words at hand for one piece of text in one language, and the names it has given."""

    def __init__(self, catalogue: Catalogue, language: str) -> None:
        self.catalogue, self.language = catalogue, language
        self.discourse = Discourse(catalogue.book, language)
        self.fixed: dict[object, Phrase] = {}
        """Phrases by `identity`, once made or when a label supplies them."""
        self.general: set[Variable] = set()
        """Arguments of standing rules, which are worded in the plural."""
        self.banned: set[Variable] = set()
        """Those of them that come after a "cannot", where "or" and "a" cover them all."""
        self.singly: set[Variable] = set()
        """Those of them that each own a value, as in "each other player's income"."""
        self.apart: set[Variable] = set()
        """Variables with a phrase of their own: a noted number, or a `you` that is anyone."""
        self.viewpoint: object = "you"
        """The subject of the clause that is being worded."""
        self._definitions: list[tuple[str, Expr]] = []
        self._letters: dict[object, str] = {}
        self._lone: dict[Variable, str] = {}
        self._clauses = 0

    def say(self, key: str, /, **values: str | Phrase) -> str:
        template = self.catalogue.book.template(key, self.language)
        if not values:
            return template
        phrases = {
            k: self.discourse.name(v) if isinstance(v, str) else v for k, v in values.items()
        }
        return fill(template, phrases)

    def joined(self, texts: Iterable[str], last: str, between: str = "comma") -> str:
        *others, final = texts
        return self.say(last, a=self.say(between).join(others), b=final) if others else final

    def one(self, name: str) -> str:
        """The name with "a" or "an"."""
        starts_with_vowel = name.lstrip("*")[:1].lower() in self.say("vowels")
        return self.say("an_x" if starts_with_vowel else "a_x", it=name)

    def identity(self, expr: Expr) -> object:
        """Equal for two expressions that mean the same thing to the reader."""
        if expr.use:
            return (expr.use.word, *map(self.identity, expr.use.arguments.values()))
        if expr.variable is None:
            return (
                (expr.shape, expr.operator, repr(expr.name), *map(self.identity, expr.parts))
                if expr.parts and expr.shape != "opaque"
                else (expr.type, repr(expr.code))
            )
        variable = expr.variable
        while variable.kept_from:
            variable = variable.kept_from
        if variable in self.apart:
            return variable
        if variable.role in ("you", "self"):
            return variable.role
        return (
            self.identity(variable.source)
            if variable.source and self._is_alias(variable)
            else variable
        )

    @staticmethod
    def _is_alias(variable: Variable) -> bool:
        return variable.role == "let" or (
            variable.role == "argument"
            and variable.source is not None
            and variable.source.type == variable.type
        )

    def treat_as_one(self, chosen: Variable, span: Span) -> None:
        """A list of at most one is "that card" from here on, and not "those cards"."""
        if chosen.type.base in ("card", "player"):
            self._lone[chosen] = self.noun(chosen.type, "says_again", span)
            self.fixed[chosen] = self.discourse.name(self._lone[chosen])

    def _those(self, chosen: Type) -> str:
        return self.say(f"those_{chosen.base if chosen.base in ('card', 'player') else 'item'}s")

    def noun(self, value_type: Type, key: str, span: Span, own: Words | None = None) -> str:
        book, names = self.catalogue.book, (value_type.kind, value_type.base)
        for words in (own or {}, *(book.nouns.get(name, {}) for name in names)):
            if key in words:
                return words[key][self.language]
        if own and "says" in own:
            says, articles = own["says"][self.language], self.say("indefinites").split("|")
            # "The price" is as good the second time, and a trigger seldom mentions its amount.
            is_definite = not says.startswith(tuple(filter(None, articles)))
            if key != "says_again" or (value_type == NUMBER and is_definite):
                return says
        if book.has(built_in := value_type.base + _NOUN_FORMS[key]):
            return self.say(built_in)
        raise unworded(
            Message("the type {base}", base=value_type.base),
            span,
            Message('give it "{key}" under nouns', key=key),
        )

    def name_of(self, attribute: Expr) -> str:
        """Its name within a sentence. A field without one, such as `cost`, goes by its id."""
        if attribute.name:
            name = attribute.name[self.language]
            is_heading = self.say("lowers_names") == "true" and name[1:].islower()
            return name.lower() if is_heading and is_zone(attribute) else name
        if operands(attribute.code)[0] != "constant" or len(attribute.parts) != 1:
            return ""
        id = str(operands(attribute.code)[1]).rpartition(".")[2]
        if self.say("lowers_names") == "true":
            return id.replace("_", " ")
        return shipped_phrases("rulebook", self.language).get(id, "")

    def has_plural_name(self, expr: Expr) -> bool:
        """Whether it is a number that counts things by an English name, such as "Coins"."""
        is_number = expr.shape == "attribute" and expr.type == NUMBER
        return is_number and self.language.split("-")[0] == "en" and is_plural(self.name_of(expr))

    def give_letter(self, variable: Variable) -> str:
        letter = self._new_letter(variable)
        self.apart.add(variable)
        self.fixed[variable] = self.discourse.name(letter, singular=variable.type != NUMBER)
        return letter

    def _new_letter(self, identity: object) -> str:
        return self._letters.setdefault(identity, _LETTERS[len(self._letters) % len(_LETTERS)])

    def template(
        self, word: Word, key: str, given: Iterable[str], span: Span, complete: bool = True
    ) -> str:
        """A word's template, which must show each argument given. An empty one is silent."""
        if key not in word.words:
            raise unworded(
                Message('this use of "{name}"', name=word.name),
                span,
                how_to_word(self.catalogue.game, word, key),
            )
        template, expressions, hidden = _resolved(word.words[key][self.language], frozenset(given))
        for source in expressions:
            problem = Message(
                "players will see {{{source}}} as it is written: {cause}",
                source=source,
                cause=Message("a card's text can name only the arguments of its words"),
            )
            self.catalogue.report.warn("unworded", problem, word.entry.span_of(key))
        if complete and template and hidden:
            message = Message(
                'the {language} "{key}" of "{name}" would hide "{other}"',
                language=self.language,
                key=key,
                name=word.name,
                other=hidden[0],
            )
            help = Message("add {{{name}}} to it, in [[…]] if it is optional", name=hidden[0])
            raise fault("unworded", message, span, help)
        return template

    def telling(self, use: Use) -> set[str]:
        """The arguments to show. "You" and "this card" go unsaid if no template has a place."""
        placed = _placed(*[text[self.language] for text in use.word.words.values()])
        return {
            name
            for name in use.given
            if name in placed or self.identity(use.arguments[name]) not in ("you", "self")
        }
