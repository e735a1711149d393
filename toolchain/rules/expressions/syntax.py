"""Parses a written expression, and finds each node's place in its file."""

import ast
from contextlib import suppress

from toolchain.diagnostics import Span
from toolchain.expressions import ExpressionSyntaxError, one_line, parse
from toolchain.messages import Message
from toolchain.rules.faults import Written, fault

MAX_LENGTH = 2000


class Syntax:
    def __init__(self, written: Written) -> None:
        self._written = written
        self._text = one_line(str(written.value))

    def root(self) -> ast.expr:
        span = self._written.span
        if not isinstance(self._written.value, str | int):
            refuse_unquoted(self._written)
            help: str = Message("write a whole number, a name or a condition")
            if isinstance(self._written.value, list):
                help = Message('write one condition, and join its parts with "and" or "or"')
            raise fault("wrong-type", Message("an expression is needed here"), span, help)
        if len(self._text) > MAX_LENGTH:
            message = Message("an expression may have {limit} characters", limit=MAX_LENGTH)
            raise fault("over-limit", message, span, Message("split it into terms"))
        try:
            return parse(self._text)
        except ExpressionSyntaxError as error:
            message = Message("this is not an expression: {reason}", reason=error.reason)
            help = error.help or Message("write it as in Python, such as len(players) > 2")
            raise fault("bad-expression", message, span, help) from None

    def span(self, node: ast.expr) -> Span:
        whole, text = self._written.span, self._text
        quotes = whole.length - len(text)
        start, end = node.col_offset, node.end_col_offset or 0
        if quotes not in (0, 2) or (end - start == whole.length and text.isascii()):
            return whole
        if not text.isascii():  # The offsets count bytes.
            start, end = (len(text.encode()[:offset].decode()) for offset in (start, end))
        return Span(whole.file, whole.line, whole.column + start + quotes // 2, end - start)


def refuse_unquoted(written: Written) -> None:
    """YAML reads `[x for x in xs]` without quotes as a list of pieces of the expression."""
    if not isinstance(written.value, list) or not all(isinstance(p, str) for p in written.value):
        return
    text = f"[{', '.join(written.value)}]"
    with suppress(ExpressionSyntaxError):
        if " for " in text and len(text) <= MAX_LENGTH and isinstance(parse(text), ast.ListComp):
            message = Message("without quotes, YAML reads this expression as a list of its own")
            help = Message('add quotes: "{expression}"', expression=text)
            raise fault("bad-expression", message, written.span, help)
