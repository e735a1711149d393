"""Explains the ways in which YAML reads something other than what a designer meant."""

import re
from functools import cached_property
from pathlib import Path

from yaml import MarkedYAMLError

from toolchain.diagnostics import Diagnostic, Span, split_lines
from toolchain.messages import Message
from toolchain.source import limits

_TYPE_A_COMMA = Message('type ", " instead, or put the text in quotes')
_TYPE_SPACES = Message("type ordinary spaces instead")
_LOOK_ALIKES = {
    "：": (Message("a full-width colon (：)"), Message('type "{sign}" instead', sign=": ")),
    "，": (Message("a full-width comma (，)"), _TYPE_A_COMMA),
    "、": (Message("an enumeration comma (、)"), _TYPE_A_COMMA),
    "\u3000": (Message("a full-width space (U+3000)"), _TYPE_SPACES),
    "\u00a0": (Message("a no-break space (U+00A0)"), _TYPE_SPACES),
    "\t": (Message("a tab"), Message("indent with spaces instead")),
    "｝": (Message("a full-width brace (｝)"), Message('type "{sign}" instead', sign="}")),
    "】": (Message("a full-width bracket (】)"), Message('type "{sign}" instead', sign="]")),
}
_PROBLEMS = {
    str(each): each
    for each in (
        Message("did not find expected key"),
        Message("did not find expected '-' indicator"),
        Message("did not find expected ',' or ']'"),
        Message("did not find expected ',' or '}}'"),
        Message("did not find expected node content"),
        Message("could not find expected ':'"),
        Message("mapping values are not allowed in this context"),
        Message("block sequence entries are not allowed in this context"),
        Message("found character that cannot start any token"),
        Message("found unexpected end of stream"),
        Message("found unknown escape character"),
    )
}
"""The commonest of libyaml's reasons for stopping, listed so that they can be translated."""
# In each pattern, the group that matches is the character at fault.
_IN_LINE = re.compile(
    r"^[ -]*([\t\u3000\u00a0])|^[ -]*\w+ ?(：)|^[ -]*\w+:([\u3000\u00a0])"
    r"|[{,] *[a-z_]+(：)|\{.*(，) *[a-z_]+:|\{[^}]*(｝) *$|\[[^]【]*(】) *$"
)
AS_KEY = re.compile(r"([\u3000\u00a0])|(：)")
AS_ITEM = re.compile(r"^[a-z_]+ ?(：)|^[a-z_]+:([\u3000\u00a0])|^([\u3000\u00a0])")
AS_INLINE_ITEM = re.compile(r"([，、])")
_TWO_SPACES = Message('put two spaces before the "#"')
_OWN_LINE = Message("move it to a line of its own, above the text")
_VALUE = re.compile(r"^[ -]*[\w-]+: +(\S.*?)\s*$")
_NO_SPACE = re.compile(r"^[ -]*\w+(:)[^\s/]")
_HASH_COLOR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}(?=$|[\s,}])")
_CLOSE_COMMENT = re.compile(r" (#.*)")
_COMMENT_FOR_VALUE = re.compile(r" *:( +)(#.*)")
_COMMENT_LINE = re.compile(r" *(#.*)")
_QUOTED = re.compile(r"""(?<!\w)(?:"[^"]*"|'[^']*')""")
_COMMENT_AFTER_TEXT = re.compile(r"""[^\s:,"'\]}](?= #)""")
QUOTE = Message("put the whole text in quotes")


def too_deep(span: Span) -> Diagnostic:
    message = Message(
        "values are nested deeper than the limit of {limit} levels", limit=limits.NESTING
    )
    return Diagnostic("limit", message, span, Message("flatten them"))


def empty_block(indicator: str, span: Span) -> Diagnostic:
    message = Message(
        'YAML reads "{indicator}" as the start of a text below it, and there is none',
        indicator=indicator,
    )
    return Diagnostic(
        "needs-quotes",
        message,
        span,
        Message("put the whole text in quotes, or indent the text below it"),
    )


class Traps:
    """Words the faults of one file that can only be explained by looking at its lines."""

    def __init__(self, file: Path, text: str) -> None:
        self.file = file
        self.text = text

    @cached_property
    def lines(self) -> list[str]:
        return split_lines(self.text)

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def look_alike(self, pattern: re.Pattern[str], text: str, start: Span) -> Diagnostic | None:
        """The character in `text`, which stands at `start`, that was typed for YAML's own."""
        match = pattern.search(text[:500])
        if not match or not match.lastindex:
            return None
        name, fix = _LOOK_ALIKES[match[match.lastindex]]
        span = start._replace(column=start.column + match.start(match.lastindex), length=1)
        message = Message("YAML cannot use {name} here", name=name)
        return Diagnostic("wrong-character", message, span, fix)

    def comment_behind(self, line: int, column: int, margin: int) -> Diagnostic | None:
        """A comment that may be the rest of the value which ends before `column`.

        It stands behind one space, or on the next line and further in than `margin`.
        """
        text = self.line(line)
        if match := _CLOSE_COMMENT.match(text, column - 1):
            return self._comment(line, match.start(1), match[1], _TWO_SPACES)
        match = _COMMENT_LINE.match(self.line(line + 1))
        if match and len(text.rstrip()) < column and match.start(1) > margin:
            return self._comment(line + 1, match.start(1), match[1], Message("indent it less"))
        return None

    def comment_for_value(self, line: int, column: int) -> Diagnostic | None:
        """A comment in the place of the value of the key which ends before `column`."""
        match = _COMMENT_FOR_VALUE.match(self.line(line), column - 1)
        if match and (color := _HASH_COLOR.match(match[2])):
            span = Span(self.file, line, match.start(2) + 1, len(color[0]))
            message = Message('YAML reads "{color}" as a comment', color=color[0])
            return Diagnostic(
                "needs-quotes", message, span, Message('write "{color}"', color=color[0])
            )
        if match and match[1] == " ":
            return self._comment(line, match.start(2), match[2], _TWO_SPACES)
        return None

    def is_never_a_comment(self, fault: Diagnostic, value: object) -> bool:
        """A colour for a value, or `#3` behind words, is refused even where it is not printed."""
        assert fault.span
        before, _, rest = self.line(fault.span.line).partition("#")
        if value is None:
            return bool(_HASH_COLOR.match(self.line(fault.span.line), fault.span.column - 1))
        return isinstance(value, str) and bool(before.strip()) and rest[:1].isdecimal()

    def _comment(self, line: int, index: int, comment: str, as_comment: str) -> Diagnostic:
        comment = comment.rstrip()
        shown = comment if len(comment) <= 40 else f"{comment[:40]}…"
        return Diagnostic(
            "needs-quotes",
            Message(
                'YAML reads "{shown}" as a comment, and leaves it out of the text', shown=shown
            ),
            Span(self.file, line, index + 1, len(comment)),
            Message(
                "if it is part of the text, put the whole text in quotes\n"
                "if it is a comment, {as_comment}",
                as_comment=as_comment,
            ),
        )

    def _comment_in_the_way(self, line: int) -> Diagnostic | None:
        """A comment behind unquoted text, which may have taken a bracket or a line's end."""
        text = self.line(line)[:2000]
        bare = _QUOTED.sub(lambda quoted: '"' * len(quoted[0]), text)
        match = _COMMENT_AFTER_TEXT.search(bare)
        if not match or "#" in bare[: match.end()]:
            return None
        return self._comment(line, match.end() + 1, text[match.end() + 1 :], _OWN_LINE)

    def lone_key(self, key: str, span: Span) -> Diagnostic | None:
        """A key with no colon inside `{…}`, which is most often text cut at a comma."""
        end = span.column - 1 + span.length
        if self.line(span.line)[end : end + 80].lstrip().startswith(":"):
            return None
        fix = Message("inside {{…}} a comma ends a value, so put the whole text in quotes")
        if _NO_SPACE.match(key):
            fix = Message("put a space after the colon")
        message = Message('YAML reads "{key}" as a key with no value', key=key)
        return Diagnostic("needs-quotes", message, span, fix)

    def _cut_short(self, number: int, context: str) -> Diagnostic | None:
        """The comment that took the closing bracket of line `number`, or broke off its text."""
        if "flow" in context:
            is_closed_in_it = re.search(r" #.*[]}]", self.line(number)[:2000])
            return self._comment_in_the_way(number) if is_closed_in_it else None
        goes_on = not re.match(r" *(?:- |[\w-]+:)", self.line(number))
        return self._comment_in_the_way(number - 1) if goes_on else None

    def syntax(self, error: MarkedYAMLError) -> list[Diagnostic]:
        """Why the parser stopped, in a designer's terms."""
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        problem, context = error.problem or "", error.context or ""
        if "simple key" in context or "quoted scalar" in context or "flow" in context:
            marks.reverse()
        number = min(marks[0].line + 1, len(self.lines))
        suspects = [number, *(mark.line + 1 for mark in marks[1:] if "flow" in context)]
        if "mapping values" in problem:
            suspects.append(number - 1)
        for suspect in suspects:
            if found := self.look_alike(_IN_LINE, self.line(suspect), Span(self.file, suspect)):
                return [found]
            if match := _NO_SPACE.match(self.line(suspect)):
                span = Span(self.file, suspect, match.end(1))
                return [
                    Diagnostic(
                        "yaml-syntax",
                        Message("the colon has no space after it"),
                        span,
                        Message("add one"),
                    )
                ]
        if found := self._cut_short(number, context):
            return [found]
        span = Span(self.file, number, marks[0].column + 1)
        if "nesting depth" in problem:
            return [too_deep(span)]
        value = _VALUE.match(self.line(number)[:2000])
        if "escape" in problem:
            fix = Message("inside double quotes a backslash starts an escape; use single quotes")
        elif "quoted scalar" in context:
            fix = Message("close the quote that opens here")
        elif "flow" in context:
            fix = Message(
                "close this bracket, and quote any text in it that has one of , : [ ] {{ }} #"
            )
        elif "simple key" in context:
            fix = Message('write "key: value", or indent a line that continues the text above')
        elif value and span.column > value.start(1):
            span = Span(self.file, number, value.start(1) + 1, len(value[1]))
            message = Message("YAML reads some of this text's punctuation as its own")
            return [Diagnostic("needs-quotes", message, span, QUOTE)]
        else:
            fix = Message("line this up with the keys or dashes that it belongs with")
        return [
            Diagnostic(
                "yaml-syntax",
                Message(
                    "this is not valid YAML: {problem}", problem=_PROBLEMS.get(problem, problem)
                ),
                span,
                fix,
            )
        ]
