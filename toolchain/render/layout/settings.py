"""Any value in a layout may depend on the card: by `{placeholder}`, by `by`, or by language."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from toolchain.diagnostics import Span, suggest
from toolchain.messages import Message
from toolchain.placeholders import Placeholder, split
from toolchain.records import record
from toolchain.render.faults import DrawError
from toolchain.render.layout.expressions import Expression, Names, is_open, parse_expression, plain
from toolchain.render.units import MAX_TEXT
from toolchain.source.text.languages import as_typed

_LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*")
T = TypeVar("T")
D = TypeVar("D")


class Record(dict[str, object]):
    """A resolved mapping, such as a gradient. Nothing changes one, so it can be a key."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.items()))


def as_record(value: object) -> Record:
    """For a key whose schema allows only a mapping."""
    assert isinstance(value, Record)
    return value


def constant(value: object) -> Expression:
    return Expression(lambda _: value, frozenset())


def names_in(values: Iterable[Expression]) -> frozenset[str]:
    return frozenset().union(*[value.names for value in values])


def condition(written: object) -> Expression:
    if not isinstance(written, str):
        return constant(bool(written))
    return parse_expression(written.removeprefix("{").removesuffix("}"))


def compile_value(
    written: object, lang: str, prose: bool = False, names_keys: bool = False
) -> Expression:
    """Turns a layout's YAML value into an expression that gives it for any card.

    With `prose`, a string whose placeholders are all empty is empty, words and all.
    With `names_keys`, a mapping's keys are names, even those that look like languages.
    """
    if isinstance(written, str):
        return _template(written, prose)
    if isinstance(written, list):
        if all(isinstance(item, int | float) for item in written):
            return constant(tuple(written))
        items = [compile_value(item, lang) for item in written]
        evaluators = [item.evaluate for item in items]
        return Expression(
            lambda scope: tuple([each(scope) for each in evaluators]), names_in(items)
        )
    if not isinstance(written, dict):
        return constant(written)
    if "by" in written and not names_keys:
        return _switch(written, lang, prose)
    if not names_keys and _is_by_language(written):
        if key := language_key(written, lang):
            chosen = compile_value(written[key], lang, prose)
            return Expression(chosen.evaluate, chosen.names | {"lang"})
        raise DrawError(
            "missing-translation",
            Message("this has no {lang} text", lang=lang),
            Message('add "{lang}: …"', lang=lang),
        )
    parts = {key: compile_value(item, lang) for key, item in written.items()}
    return Expression(
        lambda scope: Record({key: part.evaluate(scope) for key, part in parts.items()}),
        names_in(parts.values()),
    )


def _is_by_language(written: Mapping[str, object]) -> bool:
    return bool(written) and "by" not in written and all(map(_LANGUAGE.fullmatch, written))


def language_key(written: Mapping[str, object], lang: str) -> str | None:
    """The key that `lang` reads in a value such as `{zh: 9, any: 8}`. None for any other value."""
    keys = (lang, re.split("[-_]", lang)[0], "any") if _is_by_language(written) else ()
    return next((key for key in keys if key in written), None)


def _switch(written: Mapping[str, object], lang: str, prose: bool) -> Expression:
    """For `{by: type, fire: red, else: grey}`."""
    subject = condition(written["by"])
    cases = {key: compile_value(item, lang, prose) for key, item in written.items() if key != "by"}
    otherwise = cases.get("else", constant(None))

    def choose(scope: Names) -> object:
        return cases.get(as_typed(plain(subject.evaluate(scope))), otherwise).evaluate(scope)

    return Expression(choose, names_in([subject, *cases.values()]))


@lru_cache(maxsize=4096)
def _template(written: str, prose: bool) -> Expression:
    pieces = split(written)
    holes = [parse_expression(piece.source) for piece in pieces if isinstance(piece, Placeholder)]
    pattern = "".join(
        piece.replace("%", "%%") if isinstance(piece, str) else "%s" for piece in pieces
    )
    if not holes:
        return constant(pattern % ())
    if len(pieces) == 1:
        return holes[0]

    def fill(scope: Names) -> str:
        shown = tuple([as_typed(hole.evaluate(scope)) for hole in holes])
        if sum(map(len, shown)) > MAX_TEXT:
            raise DrawError(
                "text-too-long",
                Message("this text is over {most:,} characters long", most=MAX_TEXT),
            )
        return "" if prose and not any(shown) else pattern % shown

    return Expression(fill, names_in(holes))


@record
class Settings:
    """An element's keys, each compiled once, with the place to blame for a bad value."""

    values: Mapping[str, Expression]
    spans: Mapping[str, Span]

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def get(self, key: str, scope: Names, convert: Callable[[object], T], default: D) -> T | D:
        """The key's value for this card, converted, or `default` if it is missing or empty."""
        if (expression := self.values.get(key)) is None:
            return default
        try:
            value = expression.evaluate(scope)
            return default if value is None else convert(value)
        except DrawError as error:
            raise error.at(self.spans[key]) from None

    def flag(self, key: str, scope: Names, default: bool = False) -> bool:
        return self.get(key, scope, bool, default)

    def word(self, key: str, scope: Names, *allowed: str) -> str:
        """One of `allowed`, of which the first is the default."""
        if key not in self.values:
            return allowed[0]

        def check(value: object) -> str:
            word = allowed[0] if is_open(value) else str(plain(value))
            if word not in allowed:
                raise DrawError(
                    "bad-value",
                    Message('{key} cannot be "{word}"', key=key, word=word),
                    suggest(word, allowed),
                )
            return word

        return self.get(key, scope, check, allowed[0])


NO_KEYS = Settings({}, {})


class Scope(dict[str, object]):
    """The names that one part of a face can use. Each is worked out when it is first needed."""

    __slots__ = ("begun", "lazy", "outer")

    def __init__(self, outer: Callable[[str], object], lazy: Settings = NO_KEYS) -> None:
        self.outer, self.lazy = outer, lazy
        self.begun: tuple[str, ...] = ()

    def __missing__(self, name: str) -> object:
        # A variable that names itself sees the outer value, and so cannot loop.
        if name not in self.lazy.values or name in self.begun:
            value = self[name] = self.outer(name)
            return value
        self.begun += (name,)
        try:
            value = self[name] = self.lazy.values[name].evaluate(self)
        except DrawError as error:
            raise error.at(self.lazy.spans[name]) from None
        return value

    def child(self, known: Mapping[str, object], lazy: Settings = NO_KEYS) -> "Scope":
        scope = Scope(self.__getitem__, lazy)
        scope.update(known)
        return scope
