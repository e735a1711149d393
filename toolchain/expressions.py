"""The one parser for the expressions of layouts, rulebooks and rules.

They are written as in Python and parsed by `ast`, but never run as Python: each caller walks the
tree and gives a meaning to the nodes that it accepts.
"""

import ast
import keyword
import re
import warnings
from functools import lru_cache

from toolchain.messages import Message

_OPERATORS = {"and", "or", "not", "in", "if", "else", "for", "is", "True", "False", "None"}
_FREE_WORDS = "|".join(sorted(set(keyword.kwlist) - _OPERATORS))
_STRING_OR_FREE_WORD = re.compile(rf"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\b({_FREE_WORDS})\b""")


class ExpressionSyntaxError(Exception):
    def __init__(self, reason: str, help: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.help = help
        """The fix, if the slip is a common one."""


def one_line(written: str) -> str:
    """The text that `parse` reads, and that the offsets of its nodes refer to."""
    return written.replace("\n", " ").strip()


@lru_cache(maxsize=4096)
def parse(written: str) -> ast.expr:
    """The tree, which callers share and must not change. Raises `ExpressionSyntaxError`.

    Python's other keywords, such as `class`, `from` and `pass`, are ordinary names.
    """
    text, disguised = one_line(written), set()

    def disguise(match: re.Match[str]) -> str:
        if match[1]:
            disguised.add(match[1].upper())
        return match[0].upper() if match[1] else match[0]

    try:
        with warnings.catch_warnings(action="ignore"):
            root = ast.parse(_STRING_OR_FREE_WORD.sub(disguise, text), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reason = error.msg if isinstance(error, SyntaxError) else str(error)
        raise ExpressionSyntaxError(reason, _help(text)) from None
    for node in ast.walk(root) if disguised else ():
        match node:
            case ast.Name(id=name) if name in disguised:
                node.id = name.lower()
            case ast.Attribute(attr=name) if name in disguised:
                node.attr = name.lower()
            case ast.keyword(arg=str(name)) if name in disguised:
                node.arg = name.lower()
    return root


def _help(text: str) -> str:
    if wide := re.search(r"[，（）：【】]", text):
        return Message('replace the full-width "{mark}" with its ASCII form', mark=wide[0])
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        return Message(
            "close the bracket; in {{…}} or […] YAML splits at commas, so quote the expression"
        )
    return Message("compare with ==") if re.search(r"[^=!<>]=[^=]", text) else ""
