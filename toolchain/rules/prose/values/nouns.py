"""Words values: players, cards, lists and amounts."""

import re
from collections.abc import Mapping
from functools import partial

from toolchain.diagnostics import Span
from toolchain.engine.phrases import Phrase, fill
from toolchain.messages import Message
from toolchain.rules.expressions.values import operands
from toolchain.rules.prose.unworded import unworded, unworded_value
from toolchain.rules.prose.values.mentions import Deferred, PluralAmount, Referent, You
from toolchain.rules.prose.values.speaker import Speaker, is_hand, is_zone
from toolchain.rules.tree import Expr, Use, Variable
from toolchain.rules.types import NUMBER, PLAYER

_ARITHMETIC = {
    "+": "plus",
    "-": "minus",
    "*": "times",
    "//": "divided",
    "%": "remainder",
    "lower": "lower",
    "higher": "higher",
}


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


class Nouns(Speaker):
    """The noun phrases of one piece of text, in one language."""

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
        if self.has_plural_name(expr):
            return PluralAmount(self.discourse, first, again)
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
        elif variable in self.singly and variable.type == PLAYER and self._has_short_each(source):
            key, plural = "says_each", False
        is_chosen = variable.role in ("chosen", "random")

        def first() -> str:
            if not source:
                return self.noun(variable.type, key, span, variable.words)
            text = self.some(source, key)
            if variable.role != "random":
                return text
            bare = self.without_article(text)
            return self.say("a_random", it=bare) if bare else self.say("at_random", it=text)

        def again() -> str:
            if variable.type.design:
                return self.say("named_card")
            if source and source.use and "says_again" in source.use.word.words:
                return self.use(source.use, "says_again", span, complete=False)
            return self.noun(variable.type, "says_again", span, variable.words)

        has_plural = source is None or source.use is None or key in source.use.word.words
        return Referent(
            self.discourse, first, again, variable.type.base, plural and has_plural, is_chosen
        )

    def _has_short_each(self, source: Expr | None) -> bool:
        """Whether its "each" can own something, unlike "each of your neighbours"."""
        if source is None:
            return True
        each = source.use.word.words.get("says_each") if source.use else None
        return each is not None and len(each[self.language].split()) <= 3

    def without_article(self, text: str) -> str:
        """Makes "beast" of "a beast". Empty if it has no article to drop."""
        articles = filter(None, self.say("articles").split("|"))
        return next((text.removeprefix(each) for each in articles if text.startswith(each)), "")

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
            place = "card_from" if key == "says" and is_hand(source) else "card_in"
            return self.say(place, it=card, zone=self._value(source, key))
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

    def phrases(self, arguments: Mapping[str, Expr]) -> dict[str, Phrase]:
        return {name: Deferred(partial(self.amount, expr)) for name, expr in arguments.items()}

    def use(self, use: Use, key: str, span: Span, complete: bool = True) -> str:
        arguments = {**({"you": use.you} if use.you else {}), **use.arguments}
        return fill(
            self.template(use.word, key, self.telling(use), span, complete), self.phrases(arguments)
        )
