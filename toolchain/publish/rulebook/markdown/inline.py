"""Turns a line of Markdown into runs, and checks its references, icons and links."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.token import Token

from toolchain.diagnostics import Span, suggest
from toolchain.messages import Message
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.model import Inline, Run, is_wide
from toolchain.publish.rulebook.references import AlreadyReportedError, styled
from toolchain.render.faults import DrawError

_SCHEMES = ("https://", "http://", "mailto:")
_SOFT_BREAK = Run(" ", anchor="soft break")


class Source(NamedTuple):
    file: Path
    lines: Sequence[str]

    def span(self, token: Token, written: str = "") -> Span:
        """Where `written` first stands in the token's block; by default, its first line."""
        first, end = token.map or (0, 1)
        for number in range(first, end) if written else ():
            if (column := self.lines[number].find(written)) >= 0:
                return Span(self.file, number + 1, column + 1, len(written))
        return Span(self.file, first + 1, 1, max(len(self.lines[first]), 1))


class InlineReader:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.titles: dict[str, Inline] = {}

    def read(
        self, source: Source, token: Token, local: Mapping[str, object] = {}, links: bool = True
    ) -> Inline:
        runs: list[Run] = []
        strong = emphasis = opened_at = 0
        link = ""
        for child in token.children or ():
            strong += child.nesting * (child.tag == "strong")
            emphasis += child.nesting * (child.tag == "em")
            like = Run("", strong > 0, emphasis > 0, link=link)
            try:
                if child.type == "link_open" and links:
                    link, opened_at = self._target(str(child.attrs["href"])), len(runs)
                elif child.type == "link_close":
                    if link and opened_at == len(runs):
                        runs += self._title(link, like)
                    link = ""
                elif not child.nesting:
                    runs += self._runs(child, like, local)
            except DrawError as error:
                span = source.span(token, unquote(str(child.attrs.get("href", ""))) or child.markup)
                self._context.renderer.report.add(error.at(span).diagnostic())
            except AlreadyReportedError:
                pass
        return _spaced(runs)

    def _runs(self, token: Token, like: Run, local: Mapping[str, object]) -> Inline:
        if token.type == "reference":
            return styled(self._context.references.runs(token.content, local), like)
        if token.type == "anchor":
            return (Run("", anchor=token.content),)
        if token.type == "icon":
            self._context.renderer.icons.own_color(token.content)
            return (like._replace(text=token.content, icon=True),)
        if token.type == "softbreak":
            return (_SOFT_BREAK._replace(link=like.link),)
        if token.type == "image":
            raise DrawError(
                "bad-art", Message("a picture cannot stand here"), Message("put it in a paragraph")
            )
        text = "\n" if token.type == "hardbreak" else token.content
        return (like._replace(text=text),) if text else ()

    def _target(self, href: str) -> str:
        if href.lower().startswith(_SCHEMES):
            return href
        file, _, anchor = unquote(href).partition("#")
        if not anchor or not (file == "" or file.lower().endswith(".md")):
            fix = Message("link to a heading, as in (#set-up), or to an https:// address")
            raise DrawError(
                "unknown-anchor",
                Message('the link "{link}" leads nowhere', link=unquote(href)),
                fix,
            )
        if anchor not in self._context.anchors:
            hint = suggest(anchor, self._context.anchors)
            raise DrawError(
                "unknown-anchor",
                Message('no heading or term is called "#{anchor}"', anchor=anchor),
                hint,
            )
        return f"#{anchor}"

    def _title(self, link: str, like: Run) -> Inline:
        """A link without words takes its heading's."""
        title = styled(self.titles.get(link[1:]) or (Run(link.removeprefix("#")),), like)
        return (*title[:-1], title[-1]._replace(paged=link.startswith("#")))


def _spaced(runs: list[Run]) -> Inline:
    """A line's end is a space, except beside Chinese or Japanese."""
    kept = []
    for index, run in enumerate(runs):
        if run.anchor != _SOFT_BREAK.anchor:
            kept.append(run)
        elif 0 < index < len(runs) - 1:
            beside = runs[index - 1].text[-1:] + runs[index + 1].text[:1]
            kept += [] if any(map(is_wide, beside)) else [run._replace(anchor="")]
    return tuple(kept)
