"""Turns Markdown chapters into the document's blocks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from urllib.parse import unquote

from markdown_it.token import Token

from toolchain.diagnostics import Span
from toolchain.messages import Message
from toolchain.publish.rulebook.chapters import Chapter
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.figures.gallery import art_picture
from toolchain.publish.rulebook.markdown.directives import run_directive
from toolchain.publish.rulebook.markdown.inline import InlineReader, Source
from toolchain.publish.rulebook.markdown.syntax import parser
from toolchain.publish.rulebook.model import (
    Block,
    Divider,
    Figure,
    Heading,
    Inline,
    Items,
    Panel,
    Prose,
    Run,
    Table,
    words_of,
)
from toolchain.render.faults import DrawError
from toolchain.render.layout.expressions import NamedValue
from toolchain.source.game.ids import IdMaker, slug

_MAX_DEPTH = 6
"""How deep lists and notes may nest: a column has room for no more."""
_MAX_REPEATS = 100


def read_blocks(context: Context, chapters: Sequence[Chapter]) -> tuple[Block, ...]:
    sources = [Source(chapter.file, chapter.text.split("\n")) for chapter in chapters]
    icons = context.renderer.icons.of_files
    parsed = [parser().parse(chapter.text, {"icons": icons}) for chapter in chapters]
    reader = _Reader(context)
    # A link may come before its heading, so every anchor is found first.
    for step in (reader.claim_anchors, reader.read_headings):
        for source, tokens in zip(sources, parsed, strict=True):
            step(source, tokens)
    return tuple(
        block
        for source, tokens in zip(sources, parsed, strict=True)
        for block in reader.blocks(source, iter(tokens))
    )


class _Reader:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._inline = InlineReader(context)
        self._headings: dict[int, Heading] = {}

    @cached_property
    def _ids(self) -> IdMaker:
        return IdMaker(anchor.replace("-", "_") for anchor in self._context.anchors)

    def claim_anchors(self, source: Source, tokens: Sequence[Token]) -> None:
        for token in tokens:
            for child in token.children or ():
                named = child.type == "anchor" and child.content
                if named and not self._context.first_anchor(child.content):
                    self._context.renderer.report.error(
                        "repeated-anchor",
                        Message('two places are called "#{anchor}"', anchor=child.content),
                        source.span(token, child.markup),
                        Message("rename one"),
                    )

    def read_headings(self, source: Source, tokens: Sequence[Token]) -> None:
        for index, opening in enumerate(tokens):
            if opening.type == "heading_open":
                token = tokens[index + 1]
                marks = [child for child in token.children or () if child.type == "anchor"]
                runs = self._inline.read(source, token, links=False)
                text = tuple(run._replace(link="") for run in runs if run.text)
                text = (*text[:-1], *(run._replace(text=run.text.rstrip()) for run in text[-1:]))
                own = next((mark.content for mark in marks if mark.content), "")
                anchor = own or self._ids.make(slug(words_of(text)) or "section").replace("_", "-")
                self._context.anchors.add(anchor)
                self._inline.titles[anchor] = text
                paged = any(mark.info for mark in marks)
                level = int(opening.tag[1])
                self._headings[id(token)] = Heading(source.span(token), level, text, anchor, paged)

    def blocks(self, source: Source, tokens: Iterator[Token], depth: int = 0) -> list[Block]:
        """Reads blocks up to the token that closes their parent."""
        blocks: list[Block] = []
        for token in tokens:
            if token.nesting < 0:
                break
            with self._context.blaming(source.span(token)):
                blocks += self._block(source, token, tokens, depth)
        return blocks

    def _block(
        self, source: Source, token: Token, tokens: Iterator[Token], depth: int
    ) -> list[Block]:
        span = source.span(token)
        if token.type in ("heading_open", "paragraph_open"):
            text, _ = next(tokens), next(tokens)
            heading = self._headings.get(id(text))
            return [heading] if heading else self._paragraph(source, text)
        if token.type == "table_open":
            return [self._table(source, tokens, span)]
        if token.type == "directive":
            return [run_directive(self._context, token.content, span)]
        if token.type == "hr":
            return [Divider(span)]
        if token.type in ("fence", "code_block"):
            return [Panel(span, (Prose(span, (Run(token.content.rstrip("\n")),)),))]
        if token.type == "blockquote_open":
            block: Block = Panel(span, tuple(self.blocks(source, tokens, depth + 1)))
        else:
            items = []
            while next(tokens).nesting > 0:
                items.append(tuple(self.blocks(source, tokens, depth + 1)))
            start = int(token.attrs.get("start", 1)) if token.type == "ordered_list_open" else None
            block = Items(span, tuple(items), start)
        if depth >= _MAX_DEPTH:
            message = Message(
                "lists and notes are nested deeper than the limit of {limit}", limit=_MAX_DEPTH
            )
            raise DrawError("limit", message, Message("flatten them"))
        return [block]

    def _paragraph(self, source: Source, token: Token) -> list[Block]:
        """A picture stands between the words before and after it."""
        blocks: list[Block] = []
        span = source.span(token)
        for are_images, group in groupby(token.children or (), lambda child: child.type == "image"):
            if are_images:
                for image in group:
                    path, title = unquote(str(image.attrs["src"])), image.attrs.get("title", "")
                    with self._context.blaming(source.span(token, path)):
                        width = str(image.attrs.get("width", ""))
                        picture = art_picture(self._context, path, image.content, span, width)
                        blocks.append(Figure(span, (picture,), (Run(str(title)),) if title else ()))
            elif text := self._inline.read(source, token.copy(children=list(group))):
                blocks.append(Prose(span, text))
        return blocks

    def _table(self, source: Source, tokens: Iterator[Token], span: Span) -> Table:
        written: list[list[Token]] = []
        aligns = []
        for token in tokens:
            if token.type == "table_close":
                break
            if token.type == "tr_open":
                written.append([])
            elif token.type == "th_open":
                aligns.append(str(token.attrs.get("style", ":left")).partition(":")[2])
            elif token.type == "inline":
                written[-1].append(token)
        rows: list[tuple[Inline, ...]] = []
        for cells in written:
            with self._context.blaming(source.span(cells[0])):
                for local in self._repeats(cells[0].content) if rows else [{}]:
                    rows.append(tuple(self._inline.read(source, cell, local) for cell in cells))
        return Table(span, rows[0], tuple(rows[1:]), tuple(aligns))

    def _repeats(self, first_cell: str) -> list[Mapping[str, object]]:
        """A row that starts with `{players}` or `{seat}` stands for one row of each."""
        name = first_cell.strip("*")
        if name not in ("{players}", "{seat}"):
            return [{}]
        game = self._context.game
        if game.players is None or game.players[1] > _MAX_REPEATS:
            message = Message(
                "{name} needs a number of players, up to {limit}", name=name, limit=_MAX_REPEATS
            )
            raise DrawError(
                "missing-field", message, Message("add players: {{min: 2, max: 4}} to game.yaml")
            )
        fewest, most = game.players
        if name == "{seat}":
            return [{"seat": seat} for seat in range(1, most + 1)]
        rows: list[Mapping[str, object]] = []
        for count in range(fewest, most + 1):
            state = self._context.examples.opening(count) if game.sections("flow") else {}
            numbers = tuple(item for item in state.items() if isinstance(item[1], int))
            rows.append({"players": count, "opening": NamedValue(None, "opening", numbers)})
        return rows
