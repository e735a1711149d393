"""Finds a game's icon files in a text, however their names are typed: `:Fire-Ball:` or `:火:`.

Markup alone takes only a plain id between colons for an icon, because much else there is text.
"""

import re

from toolchain.records import record
from toolchain.source.files.icons import icon_name
from toolchain.source.text.markup import ICON_ID, OF_FILE

_TYPED = re.compile(r"(?<![A-Za-z]):(?!\s)([^:\n\\*<>]{1,100})(?<!\s):")
_RATIO = re.compile(r"(?<=\d):[\d.]+:|:[\d.]+:\d")
"""The middle of `10:30:00` or `1:2:3`."""
_COLON_OR_ESCAPE = re.compile(r"\\.|:")


@record
class FileIcons:
    names: frozenset[str] = frozenset()
    """As `icon_name` gives them."""

    def at(self, text: str, start: int, end: int) -> tuple[str, int] | None:
        """The name of the icon whose first colon is at `start`, and where it ends."""
        if not (match := _TYPED.match(text, start, end)):
            return None
        if re.fullmatch(ICON_ID, match[1]):
            return match[1], match.end()
        name = icon_name(match[1])
        is_icon = name in self.names and not _RATIO.match(text, start, end)
        return (name, match.end()) if is_icon else None

    def flagged(self, markup: str) -> str:
        """The same markup, in which `parse_markup` finds these icons too."""
        if not self.names or ":" not in markup:
            return markup
        parts, done, place = list[str](), 0, 0
        while sign := _COLON_OR_ESCAPE.search(markup, place):
            place = sign.end()
            if found := self.at(markup, sign.start(), len(markup)):
                parts += markup[done : sign.start()], f":{found[0]}{OF_FILE}:"
                done = place = found[1]
        return "".join([*parts, markup[done:]])
