"""Words values: players, cards, lists and amounts."""

import re
from collections.abc import Iterable, Mapping
from functools import partial

from toolchain.diagnostics import Span
from toolchain.engine.phrases import Phrase, fill, keep_optional, names_in
from toolchain.messages import Message
from toolchain.phrases import phrases as shipped_phrases
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.expressions.values import operands
from toolchain.rules.faults import fault
from toolchain.rules.prose.mentions import Deferred, Discourse, Referent, You
from toolchain.rules.prose.unworded import how_to_word, unworded, unworded_value
from toolchain.rules.tree import NUMBER, PLAYER, Expr, Type, Use, Variable, Word, Words

_ARITHMETIC = {"+": "plus", "-": "minus", "*": "times", "lower": "lower", "higher": "higher"}
_LETTERS = "XYZWVUTS"
_NOUN_FORMS = {"says": "", "says_again": "_again", "says_each": "_each", "says_all": "_all"}


def _has_plural(source: Expr) -> bool:
    """Whether the list can be worded as a whole, as in "other players"."""
    if source.variable and source.variable.source:
        return _has_plural(source.variable.source)
    if source.use:
        return "says_all" in source.use.word.words or "says" not in source.use.word.words
    return source.shape != "list"


def bounds_of(source: Expr) -> tuple[Expr, Expr] | None:
    """The two ends of a `between(…)`."""
    is_range = operands(source.code)[:1] == ["between"] and len(source.parts) == 2
    return (source.parts[0], source.parts[1]) if is_range else None


def is_zone(expr: Expr) -> bool:
    return expr.shape == "attribute" and operands(expr.code)[0] == "zone"


class Nouns:
    """The noun phrases of one piece of text, in one language."""

    def __init__(self, catalogue: Catalogue, language: str) -> None:
        self.catalogue, self.language = catalogue, language
        self.discourse = Discourse(catalogue.book, language)
        self.fixed: dict[object, Phrase] = {}
        """Phrases by `identity`, once made or when a label supplies them."""
        self.general: set[Variable] = set()
        """Arguments of standing rules, which are worded in the plural."""
        self.banned: set[Variable] = set()
        """Those of them that come after a "cannot", where "or" and "a" cover them all."""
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

    def phrase(self, expr: Expr) -> Phrase:
        identity = self.identity(expr)
        if identity not in self.fixed:
            self.fixed[identity] = self._phrase(expr, identity)
        return self.fixed[identity]

    def _phrase(self, expr: Expr, identity: object) -> Phrase:
        if identity == "you":
            return You(self.discourse)
        if identity == "self":
            return self.discourse.name(self.say("self"))
        if isinstance(identity, Variable):
            return self._variable(identity, expr.span)
        if expr.variable:
            variable = expr.variable
            while variable.kept_from:
                variable = variable.kept_from
            assert variable.source is not None
            return self._phrase(variable.source, identity)
        if expr.shape == "constant":
            return self._constant(expr)
        if expr.type.many:
            every = partial(self.some, expr, "says_all")
            return Referent(self.discourse, every, every, plural=True)
        first, again = partial(self._value, expr, "says"), partial(self._value, expr, "says_again")
        return Referent(self.discourse, first, again, "player" if expr.type == PLAYER else "")

    def _constant(self, expr: Expr) -> Phrase:
        if expr.entity is None:
            if expr.type == NUMBER:
                return self.discourse.name(
                    str(int(expr.number or 0)).replace("-", "−"), expr.code == 1
                )
            words = {"player": "nobody", "bool": "yes" if expr.code else "no"}
            return self.discourse.name(self.say(words.get(expr.type.base, "nothing")))
        name, design = expr.entity.name[self.language], expr.entity.design
        if design:
            title = design.name[self.language] if design.name else name
            name = self.say("status_name" if design.kind == "status" else "design_name", it=title)
        return self.discourse.name(name)

    def _variable(self, variable: Variable, span: Span) -> Phrase:
        if variable.role == "chosen" and variable.type.many:
            return self.discourse.name(self._those(variable.type), singular=False)
        source, plural = variable.source, variable in self.general
        key = "says_all" if plural else "says_each" if variable.role == "each" else "says"
        if variable in self.banned and source and not _has_plural(source):
            key, plural = "says", False

        def first() -> str:
            text = (
                self.some(source, key)
                if source
                else self.noun(variable.type, key, span, variable.words)
            )
            return self.say("at_random", it=text) if variable.role == "random" else text

        def again() -> str:
            if variable.type.design:
                return self.say("named_card")
            if source and source.use and "says_again" in source.use.word.words:
                return self.use(source.use, "says_again", span, complete=False)
            return self.noun(variable.type, "says_again", span, variable.words)

        has_plural = source is None or source.use is None or key in source.use.word.words
        is_chosen = variable.role in ("chosen", "random")
        return Referent(
            self.discourse, first, again, variable.type.base, plural and has_plural, is_chosen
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
        if own and "says" in own and key != "says_again":
            return own["says"][self.language]
        if book.has(built_in := value_type.base + _NOUN_FORMS[key]):
            return self.say(built_in)
        raise unworded(
            Message("the type {base}", base=value_type.base),
            span,
            Message('give it "{key}" under nouns', key=key),
        )

    def some(self, source: Expr, key: str, exact: bool = False) -> str:
        """Words one, each or all of a list, as `key` is `says`, `says_each` or `says_all`."""
        if source.shape == "designs" and key == "says":
            return self.some(source.parts[0], key) if source.parts else self.say("card")
        if source.variable in self._lone:
            return self._lone[source.variable]
        if source.variable and source.variable.role == "chosen":
            those = self._those(source.type)
            part = {"says": "one_of", "says_each": "each_one_of"}.get(key)
            return self.say(part, it=those) if part else those
        if source.use:
            words = source.use.word.words
            # "Each" or a count must not read as "one of", but a ban on one is a ban on all.
            fallbacks = [key, "says_each", "says"] if key == "says_all" and not exact else [key]
            fallbacks += ["says"] if source.use.word.sort == "term" else []
            key = next((each for each in fallbacks if each in words), key)
            return self._from_your_seat(source.use, self.use(source.use, key, source.span))
        if key == "says" and (bounds := bounds_of(source)):
            return self.say(
                "number_between", low=self.phrase(bounds[0]), high=self.phrase(bounds[1])
            )
        if source.shape == "every":
            return self.noun(source.type, key, source.span)
        if source.shape == "list" and source.parts:
            texts = [self.phrase(part).mention("object") for part in source.parts]
            text = self.joined(texts, "list_or" if key == "says" else "list_and")
            return self.say("each_of", it=text) if key == "says_each" else text
        if source.variable and source.variable.source and self._is_alias(source.variable):
            return self.some(source.variable.source, key, exact)
        if source.shape == "attribute" and key == "says_all":
            return self._value(source, key)
        if is_zone(source) and source.name:
            card = self.noun(source.type, key, source.span)
            return self.say("card_in", it=card, zone=self._value(source, key))
        raise unworded(
            Message("this list"), source.span, Message('name it as a selector with "says"')
        )

    def _from_your_seat(self, use: Use, text: str) -> str:
        """In a clause about someone else, "another player" would be read from that one's seat."""
        condition = f"{use.word.entry.get('from')} {use.word.entry.get('where')}"
        is_relative = re.search(r"\byou\b", condition)
        if self.viewpoint == "you" or not is_relative or self.say("you") in text:
            return text
        if use.you is None or self.identity(use.you) != "you":
            return text
        is_anyone_else = "it != you" in condition and condition.count("you") == 1
        for pair in self.say("others").split("|") if is_anyone_else else ():
            other, _, anyone = pair.partition("=")
            if other and other in text:
                return self.say("other_than_you", it=text.replace(other, anyone, 1))
        return self.say("from_your_seat", it=text)

    def _value(self, expr: Expr, key: str) -> str:
        parts = [self.phrase(part) for part in expr.parts if part.type.base != "game"]
        if expr.use:
            known = key if key in expr.use.word.words else "says"
            return self.use(expr.use, known, expr.span, complete=key == "says")
        if expr.shape == "count":
            (items,) = expr.parts
            text = self.some(items, "says_all", exact=True)
            return self.say("count_in" if is_zone(items) else "count", it=text)
        if expr.shape == "holder":
            return self.say("holder", owner=parts[0])
        if expr.shape == "attribute" and (name := self.name_of(expr)):
            return self._attribute(expr, name, parts)
        if expr.shape == "arithmetic":
            return self._arithmetic(expr)
        raise unworded_value(expr.span)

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

    def _attribute(self, expr: Expr, name: str, parts: list[Phrase]) -> str:
        if len(expr.parts) == 2 and operands(expr.code)[0] == "get":
            name = self.say("keyed", key=parts.pop(), name=name)
        if parts:
            return self.say("attribute", owner=parts[0], name=name)
        return self.say("game_attribute", name=name)

    def _arithmetic(self, expr: Expr) -> str:
        operator, (left, right) = expr.operator, expr.parts
        if operator in ("lower", "higher") and left.shape == "constant":
            left, right = right, left
        # Only a run of sums reads rightly from left to right without brackets.
        in_sum = operator in ("+", "-") and left.shape == "arithmetic" and left.operator in "+-*"
        first = self._operand(left, bare=in_sum or operator in ("lower", "higher"))
        if operator == "//" and right.code == 2:
            return self.say("half", a=first)
        if operator not in _ARITHMETIC:
            raise unworded_value(expr.span)
        return self.say(_ARITHMETIC[operator], a=first, b=self._operand(right, bare=False))

    def _operand(self, expr: Expr, bare: bool) -> str:
        text = self.phrase(expr).mention("")
        while expr.variable and self.identity(expr) is not expr.variable and expr.variable.source:
            expr = expr.variable.source
        return text if bare or expr.shape != "arithmetic" else self.say("bracketed", it=text)

    def amount(self, expr: Expr) -> Phrase:
        """A value in a template. A number that is not in digits is a letter, explained later."""
        identity = self.identity(expr)
        if expr.type != NUMBER or not isinstance(self.phrase(expr), Referent):
            return self.phrase(expr)
        # A variable keeps its value, but anything else is read anew in each clause.
        identity = (identity, None if expr.variable else self._clauses)
        if identity not in self._letters:
            letter = self._new_letter(identity)
            self._definitions.append((letter, expr))
        return self.discourse.name(self._letters[identity], singular=False)

    def note(self, variable: Variable, value: Expr) -> str:
        """Gives a value its letter now, since it may have changed by the time it is used."""
        words = self.phrase(value).mention("")
        return self.say("note", letter=self.give_letter(variable), value=words)

    def give_letter(self, variable: Variable) -> str:
        letter = self._new_letter(variable)
        self.apart.add(variable)
        self.fixed[variable] = self.discourse.name(letter, singular=variable.type != NUMBER)
        return letter

    def _new_letter(self, identity: object) -> str:
        return self._letters.setdefault(identity, _LETTERS[len(self._letters) % len(_LETTERS)])

    def explained(self, clause: str) -> str:
        """The clause, with the meaning of each letter that it brought in."""
        definitions = []
        # Worded last, so that a player whom the clause has named is "they" here.
        while self._definitions:
            letter, value = self._definitions.pop(0)
            definitions.append(self.say("definition", letter=letter, value=self.phrase(value)))
        self._clauses += 1
        if not definitions:
            return clause
        return self.say("where", clause=clause, definitions=self.joined(definitions, "list_and"))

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
        template = keep_optional(word.words[key][self.language], set(given))
        if complete and template and (hidden := sorted(set(given) - set(names_in(template)))):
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

    def phrases(self, arguments: Mapping[str, Expr]) -> dict[str, Phrase]:
        return {name: Deferred(partial(self.amount, expr)) for name, expr in arguments.items()}

    def use(self, use: Use, key: str, span: Span, complete: bool = True) -> str:
        arguments = {**({"you": use.you} if use.you else {}), **use.arguments}
        return fill(
            self.template(use.word, key, self.telling(use), span, complete), self.phrases(arguments)
        )

    def telling(self, use: Use) -> set[str]:
        """The arguments to show. "You" and "this card" go unsaid if no template has a place."""
        placed = {
            name for text in use.word.words.values() for name in names_in(text[self.language])
        }
        return {
            name
            for name in use.given
            if name in placed or self.identity(use.arguments[name]) not in ("you", "self")
        }
