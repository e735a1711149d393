"""Parses a written expression with Python's `ast`, and finds each node's place in its file."""

import ast
import keyword
import re
import warnings
from functools import lru_cache

from toolchain.diagnostics import Span
from toolchain.rules.faults import Written, fault

MAX_LENGTH = 2000

_SUBSET = {"and", "or", "not", "in", "if", "else", "for", "is", "True", "False", "None"}
_OTHER_KEYWORDS = re.compile(rf"\b({'|'.join(sorted(set(keyword.kwlist) - _SUBSET))})\b")


class Syntax:
    def __init__(self, written: Written) -> None:
        self._written = written
        self._text = str(written.value).replace("\n", " ").strip()

    def root(self) -> ast.expr:
        span = self._written.span
        if not isinstance(self._written.value, str | int):
            help = "write a whole number, a name or a condition"
            if isinstance(self._written.value, list):
                help = 'write one condition, and join its parts with "and" or "or"'
            raise fault("wrong-type", "an expression is needed here", span, help)
        if len(self._text) > MAX_LENGTH:
            message = f"an expression may have {MAX_LENGTH} characters"
            raise fault("over-limit", message, span, "split it into terms")
        try:
            return _parse(self._text)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = f"this is not an expression: {getattr(error, 'msg', error)}"
            raise fault("bad-expression", message, span, _syntax_help(self._text)) from None

    def span(self, node: ast.AST) -> Span:
        whole, encoded = self._written.span, self._text.encode()
        quotes = whole.length - len(self._text)
        if quotes not in (0, 2) or not isinstance(node, ast.expr):
            return whole
        start, end = (
            len(encoded[:offset].decode()) for offset in (node.col_offset, node.end_col_offset)
        )
        return Span(whole.file, whole.line, whole.column + start + quotes // 2, end - start)


@lru_cache(maxsize=4096)
def _parse(text: str) -> ast.expr:
    # Names are read in lower case, so capitals let a game use words such as `from` and `pass`.
    source = _OTHER_KEYWORDS.sub(lambda match: match[0].upper(), text)
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source, mode="eval").body


def _syntax_help(text: str) -> str:
    if wide := re.search(r"[，（）：【】]", text):
        return f'replace the full-width "{wide[0]}" with its ASCII form'
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        return "close the bracket; in {…} or […] YAML splits at commas, so quote the expression"
    return (
        "compare with =="
        if re.search(r"[^=!<>]=[^=]", text)
        else "write it as in Python, such as has(you, wounded)"
    )
