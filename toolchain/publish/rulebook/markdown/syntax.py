"""CommonMark with tables, and the rulebook's own marks: `{…}`, `{#…}`, `:icon:` and `::: …`."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline, emphasis

from toolchain.placeholders import read_at
from toolchain.publish.rulebook.model import is_wide
from toolchain.source.text.file_icons import FileIcons
from toolchain.source.text.markup import stars_may_close, stars_may_open

_LONGEST_REFERENCE = 300
_ANCHOR = re.compile(r"(?=[#.])(?:#(?P<id>[\w-]+))? *(?P<page>\.page)?")
_WIDTH = re.compile(r"""width\s*=\s*["']?([^"']*)["']?""")
_NO_FILES = FileIcons()
_OPENINGS = (":::", "：：：")


@cache
def parser() -> MarkdownIt:
    """HTML is off, so a tag is text. `parse` takes the game's `FileIcons` as its `icons`."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.inline.ruler.before("emphasis", "braces", _braces)
    markdown.inline.ruler.before("emphasis", "icon", _icon)
    markdown.inline.ruler.at("emphasis", _emphasis)
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.before("fence", "directive", _directive, {"alt": interrupts})
    return markdown


def _braces(state: StateInline, silent: bool) -> bool:
    limit = min(state.posMax, state.pos + _LONGEST_REFERENCE + 2)
    if not (found := read_at(state.src, state.pos, limit)):
        return False
    piece, end = found
    if not isinstance(piece, str) and (not piece.source or "\n" in piece.source):
        return False
    written, state.pos = state.src[state.pos : end], end
    if silent:
        return True
    if isinstance(piece, str):
        state.pending += piece
    elif (width := _WIDTH.fullmatch(piece.source)) and _follows_picture(state):
        state.tokens[-1].attrs["width"] = width[1]
    elif anchor := _ANCHOR.fullmatch(piece.source):
        token = state.push("anchor", "", 0)
        token.content, token.info, token.markup = anchor["id"] or "", anchor["page"] or "", written
    else:
        token = state.push("reference", "", 0)
        token.content, token.markup = piece.source, written
    return True


def _follows_picture(state: StateInline) -> bool:
    return not state.pending.strip() and bool(state.tokens) and state.tokens[-1].type == "image"


def _icon(state: StateInline, silent: bool) -> bool:
    icons: FileIcons = state.env.get("icons", _NO_FILES)
    if not (found := icons.at(state.src, start := state.pos, state.posMax)):
        return False
    name, state.pos = found
    if not silent:
        token = state.push("icon", "", 0)
        token.content, token.markup = name, state.src[start : state.pos]
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space after `**注意：**`, which Chinese does not write. And it takes
    the stars of `X*2 or Y*3` for marks, which on a card they are not."""
    start, first = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[max(start - 1, 0) : start], state.src[state.pos : state.pos + 1]
    for delimiter in state.delimiters[first:] if state.src[start] == "*" else ():
        if is_wide(before) or is_wide(after):
            delimiter.open, delimiter.close = bool(after.strip()), bool(before.strip())
        delimiter.open &= stars_may_open(state.src, start)
        delimiter.close &= stars_may_close(state.src, start)
    return True


def _directive(state: StateBlock, line: int, _: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    if state.is_code_block(line) or not state.src.startswith(_OPENINGS, start):
        return False
    if not silent:
        token = state.push("directive", "", 0)
        token.content, token.map = state.src[start + 3 : state.eMarks[line]], [line, line + 1]
        state.line = line + 1
    return True
