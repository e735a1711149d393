"""Explains the ways in which YAML reads something other than what a designer meant."""

import re
from functools import cached_property
from pathlib import Path

from yaml import MarkedYAMLError

from toolchain.diagnostics import Diagnostic, Span, split_lines
from toolchain.source import limits

_LOOK_ALIKES = {
    "：": ("a full-width colon (：)", 'type ": " instead'),
    "，": ("a full-width comma (，)", 'type ", " instead, or put the text in quotes'),
    "、": ("an enumeration comma (、)", 'type ", " instead, or put the text in quotes'),
    "\u3000": ("a full-width space (U+3000)", "type ordinary spaces instead"),
    "\u00a0": ("a no-break space (U+00A0)", "type ordinary spaces instead"),
    "\t": ("a tab", "indent with spaces instead"),
    "｝": ("a full-width brace (｝)", 'type "}" instead'),
    "】": ("a full-width bracket (】)", 'type "]" instead'),
}
# In each pattern, the group that matches is the character at fault.
_IN_LINE = re.compile(
    r"^[ -]*([\t\u3000\u00a0])|^[ -]*\w+ ?(：)|^[ -]*\w+:([\u3000\u00a0])"
    r"|[{,] *[a-z_]+(：)|\{.*(，) *[a-z_]+:|\{[^}]*(｝) *$|\[[^]【]*(】) *$"
)
AS_KEY = re.compile(r"([\u3000\u00a0])|(：)")
AS_ITEM = re.compile(r"^[a-z_]+ ?(：)|^[a-z_]+:([\u3000\u00a0])|^([\u3000\u00a0])")
AS_INLINE_ITEM = re.compile(r"([，、])")
_TWO_SPACES = 'put two spaces before the "#"'
_OWN_LINE = "move it to a line of its own, above the text"
_VALUE = re.compile(r"^[ -]*[\w-]+: +(\S.*?)\s*$")
_NO_SPACE = re.compile(r"^[ -]*\w+(:)[^\s/]")
_HASH_COLOR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}(?=$|[\s,}])")
_CLOSE_COMMENT = re.compile(r" (#.*)")
_COMMENT_FOR_VALUE = re.compile(r" *:( +)(#.*)")
_COMMENT_LINE = re.compile(r" *(#.*)")
_QUOTED = re.compile(r"""(?<!\w)(?:"[^"]*"|'[^']*')""")
_COMMENT_AFTER_TEXT = re.compile(r"""[^\s:,"'\]}](?= #)""")
QUOTE = "put the whole text in quotes"


def too_deep(span: Span) -> Diagnostic:
    message = f"values are nested deeper than the limit of {limits.NESTING} levels"
    return Diagnostic("limit", message, span, "flatten them")


def empty_block(indicator: str, span: Span) -> Diagnostic:
    message = f'YAML reads "{indicator}" as the start of a text below it, and there is none'
    return Diagnostic("needs-quotes", message, span, f"{QUOTE}, or indent the text below it")


class Traps:
    """Looks at the source line behind something suspicious."""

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
        return Diagnostic("wrong-character", f"YAML cannot use {name} here", span, fix)

    def comment_behind(self, line: int, column: int, margin: int) -> Diagnostic | None:
        """A comment that may be the rest of the value which ends before `column`.

        It stands behind one space, or on the next line and further in than `margin`.
        """
        text = self.line(line)
        if match := _CLOSE_COMMENT.match(text, column - 1):
            return self._comment(line, match.start(1), match[1], _TWO_SPACES)
        match = _COMMENT_LINE.match(self.line(line + 1))
        if match and len(text.rstrip()) < column and match.start(1) > margin:
            return self._comment(line + 1, match.start(1), match[1], "indent it less")
        return None

    def comment_for_value(self, line: int, column: int) -> Diagnostic | None:
        """A comment in the place of the value of the key which ends before `column`."""
        match = _COMMENT_FOR_VALUE.match(self.line(line), column - 1)
        if match and (color := _HASH_COLOR.match(match[2])):
            span = Span(self.file, line, match.start(2) + 1, len(color[0]))
            message = f'YAML reads "{color[0]}" as a comment'
            return Diagnostic("needs-quotes", message, span, f'write "{color[0]}"')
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
            f'YAML reads "{shown}" as a comment, and leaves it out of the text',
            Span(self.file, line, index + 1, len(comment)),
            f"if it is part of the text, {QUOTE}\nif it is a comment, {as_comment}",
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
        fix = f"inside {{…}} a comma ends a value, so {QUOTE}"
        if _NO_SPACE.match(key):
            fix = "put a space after the colon"
        return Diagnostic("needs-quotes", f'YAML reads "{key}" as a key with no value', span, fix)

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
                    Diagnostic("yaml-syntax", "the colon has no space after it", span, "add one")
                ]
        if found := self._cut_short(number, context):
            return [found]
        span = Span(self.file, number, marks[0].column + 1)
        if "nesting depth" in problem:
            return [too_deep(span)]
        value = _VALUE.match(self.line(number)[:2000])
        if "escape" in problem:
            fix = "inside double quotes a backslash starts an escape; use single quotes"
        elif "quoted scalar" in context:
            fix = "close the quote that opens here"
        elif "flow" in context:
            fix = "close this bracket, and quote any text in it that has one of , : [ ] { } #"
        elif "simple key" in context:
            fix = 'write "key: value", or indent a line that continues the text above'
        elif value and span.column > value.start(1):
            span = Span(self.file, number, value.start(1) + 1, len(value[1]))
            message = "YAML reads some of this text's punctuation as its own"
            return [Diagnostic("needs-quotes", message, span, QUOTE)]
        else:
            fix = "line this up with the keys or dashes that it belongs with"
        return [Diagnostic("yaml-syntax", f"this is not valid YAML: {problem}", span, fix)]
