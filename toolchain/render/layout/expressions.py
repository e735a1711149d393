"""Gives the expressions of `when` and of `{placeholders}` their meaning on a card."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from toolchain.diagnostics import suggest
from toolchain.expressions import ExpressionSyntaxError, parse
from toolchain.messages import Message
from toolchain.records import record
from toolchain.render.faults import DrawError
from toolchain.render.units import number

Names = Mapping[str, object]
Evaluate = Callable[[Names], object]
MAX_LENGTH = 300
SLOT = "\x00"
"""Stands on both sides of a field's name in the text of a blank card."""
_SPACED_LETTER = r"[^\W_\u2e80-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
"""A letter or digit of a script that puts spaces between its words."""


@record
class NamedValue:
    """A value that prints as one thing and compares as another, such as a choice or a type."""

    value: object
    shown: str
    parts: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return self.shown

    def __bool__(self) -> bool:
        return bool(self.value)

    def __float__(self) -> float:
        return float(self.value) if isinstance(self.value, int | float) else float(str(self.value))

    def part(self, name: str) -> object:
        for key, value in reversed(self.parts):
            if key == name:
                return value
        message = Message('"{value}" has no "{name}"', value=self, name=name)
        raise DrawError("unknown-name", message, suggest(name, dict(self.parts)))

    def upper(self) -> "NamedValue":
        return replace(self, shown=self.shown.upper())


class NamedList(NamedValue):
    """Named things in order, such as the entries of a `numbers` field."""

    @property
    def members(self) -> tuple[object, ...]:
        return tuple(member for _, member in self.parts)


def plain(value: object) -> object:
    """What the value compares as: the id of a choice, say, and not its printed name."""
    return value.value if isinstance(value, NamedValue) else value


def is_open(value: object) -> bool:
    """Whether it is, or quotes, a value that a blank card leaves to be filled in."""
    return SLOT in str(value)


def members(value: object) -> tuple[object, ...]:
    if isinstance(value, NamedList):
        return value.members
    if value is None or isinstance(value, tuple):
        return value or ()
    if is_open(value):
        return ()
    raise DrawError("bad-expression", Message('"{value}" is not a list', value=value))


def _part(value: object, name: str) -> object:
    if value is None:
        return None
    return (value if isinstance(value, NamedValue) else NamedValue(value, str(value))).part(name)


def _item(value: object, key: object) -> object:
    key = plain(key)
    if isinstance(key, str):
        return _part(value, key)
    items, index = members(value), int(number(key))
    return items[index] if -len(items) <= index < len(items) else None


def _operand(value: object) -> float:
    return number(plain(value) or 0)


def _numeric(apply: Callable[..., float]) -> Callable[..., float]:
    """`apply`, for values that must be numbers. A value that the card leaves out counts as 0."""

    def run(*values: object) -> float:
        try:
            result = apply(*map(_operand, values))
        except ZeroDivisionError:
            raise DrawError("bad-expression", Message("this divides by zero")) from None
        if isinstance(result, bool):
            return result
        return int(result) if number(result).is_integer() else round(result, 4)

    return run


def _contains(value: object, within: object) -> bool:
    """Whether a list has the value, or a text has it as whole words, in either case."""
    if isinstance(within, str):
        words = "" if value is None else str(value).strip()
        return bool(words) and bool(_whole_words(words.casefold()).search(within.casefold()))
    return plain(value) in map(plain, members(within))


@lru_cache(maxsize=256)
def _whole_words(words: str) -> re.Pattern[str]:
    start = f"(?<!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, words[0]) else ""
    end = f"(?!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, words[-1]) else ""
    return re.compile(f"{start}{re.escape(words)}{end}")


_OPERATORS: dict[type, Callable[..., object]] = {
    ast.Add: _numeric(operator.add),
    ast.Sub: _numeric(operator.sub),
    ast.Mult: _numeric(operator.mul),
    ast.Div: _numeric(operator.truediv),
    ast.FloorDiv: _numeric(operator.floordiv),
    ast.Mod: _numeric(operator.mod),
    ast.USub: _numeric(operator.neg),
    ast.Lt: _numeric(operator.lt),
    ast.LtE: _numeric(operator.le),
    ast.Gt: _numeric(operator.gt),
    ast.GtE: _numeric(operator.ge),
    ast.Not: operator.not_,
    ast.Eq: lambda left, right: plain(left) == plain(right),
    ast.NotEq: lambda left, right: plain(left) != plain(right),
    ast.In: _contains,
    ast.NotIn: lambda value, within: not _contains(value, within),
}
_FUNCTIONS: dict[tuple[str, int], Callable[..., object]] = {
    ("min", 2): _numeric(min),
    ("max", 2): _numeric(max),
    ("has", 1): lambda value: value is not None and value != "",
    ("len", 1): lambda value: len(value if isinstance(value, str) else members(value)),
    ("upper", 1): lambda value: value.upper() if isinstance(value, str | NamedValue) else value,
}
_WHAT_TO_USE = Message(
    "use names, numbers, 'words', comparisons, and, or, not and in; write a brace as {{{{"
)
_CONSTANTS = {"true": True, "false": False, "none": None}


class Expression(NamedTuple):
    evaluate: Evaluate
    names: frozenset[str]
    """The names that it reads from the scope."""


@lru_cache(maxsize=4096)
def parse_expression(source: str) -> Expression:
    names: set[str] = set()
    try:
        if len(source) > MAX_LENGTH:
            raise ExpressionSyntaxError(
                Message("it is over {most} characters long", most=MAX_LENGTH)
            )
        evaluate = _compile(parse(source), names)
    except (ExpressionSyntaxError, RecursionError) as error:
        message = Message(
            '"{source}" cannot be read: {reason}', source=source[:60], reason=error.args[0]
        )
        raise DrawError("bad-expression", message, _WHAT_TO_USE) from None
    return Expression(evaluate, frozenset(names))


def _compile(node: ast.expr, names: set[str]) -> Evaluate:
    """A function that evaluates the node. The names that it reads are added to `names`."""

    def call(apply: Callable[..., object], *arguments: ast.expr) -> Evaluate:
        parts = [_compile(argument, names) for argument in arguments]
        match parts:  # The first two are only quicker than the third.
            case [only]:
                return lambda scope: apply(only(scope))
            case [first, second]:
                return lambda scope: apply(first(scope), second(scope))
        return lambda scope: apply(*[part(scope) for part in parts])

    match node:
        case ast.Constant(value=str() | int() | float() as value):
            return lambda _: value
        case ast.Name(id=name) if name in _CONSTANTS:
            return lambda _: _CONSTANTS[name]
        case ast.Name(id=name):
            names.add(name)
            return operator.itemgetter(name)
        case ast.Attribute(value=owner, attr=name):
            whole = _compile(owner, names)
            return lambda scope: _part(whole(scope), name)
        case ast.Subscript(value=owner, slice=key):
            return call(_item, owner, key)
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return call(lambda *values: values, *items)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return call(_OPERATORS[type(op)], left, right)
        case ast.Compare(
            left=left, ops=[ast.Eq() | ast.NotEq() as sense], comparators=[ast.Name() as word]
        ):
            # In `kind == venue`, the word is an id even if a field has that name too.
            wanted = isinstance(sense, ast.Eq)
            return call(lambda a, b: (plain(a) in (plain(b), word.id)) is wanted, left, word)
        case ast.Compare(left=left, ops=[test], comparators=[right]) if type(test) in _OPERATORS:
            return call(_OPERATORS[type(test)], left, right)
        case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _OPERATORS:
            return call(_OPERATORS[type(sign)], operand)
        case ast.Call(func=ast.Name(id=name), args=args, keywords=[]):
            if function := _FUNCTIONS.get((name, len(args))):
                return call(function, *args)
        case ast.IfExp():
            when, then, otherwise = (
                _compile(n, names) for n in (node.test, node.body, node.orelse)
            )
            return lambda scope: then(scope) if when(scope) else otherwise(scope)
        case ast.BoolOp():
            parts = [_compile(value, names) for value in node.values]
            return _short_circuit(parts, stop_at=isinstance(node.op, ast.Or))
    raise ExpressionSyntaxError(Message("layouts have no {part}", part=ast.unparse(node)))


def _short_circuit(parts: list[Evaluate], stop_at: bool) -> Evaluate:
    def run(scope: Names) -> object:
        for part in parts:
            if bool(value := part(scope)) is stop_at:
                break
        return value

    return run
