"""Reads the HTML that other card tools take in a text: `<b>`, `<i>`, `<br>`, entities and so on.

Only a known tag with its closing tag counts, so `a < b`, `<name>` and a lone `<B>` stay text.
"""

import re
from collections import defaultdict

# Unicode keeps these for a program's own use. They stand where a style starts and ends.
BOLD, END_BOLD, ITALIC, END_ITALIC = "\ufdd0\ufdd1\ufdd2\ufdd3"
COLOR, END_NAME, END_COLOR = "\ufdd5\ufdd6\ufdd7"
"""A colour's name stands between the first two."""
_EDGE = "\ufdd4"
"""Of a block, which has lines of its own."""
_PAIRS = {
    **dict.fromkeys(("b", "strong"), (BOLD, END_BOLD)),
    **dict.fromkeys(("i", "em"), (ITALIC, END_ITALIC)),
    **dict.fromkeys(("p", "div", "center", "ul", "ol"), (_EDGE, _EDGE)),
    "li": (f"{_EDGE}• ", _EDGE),
    # The layout chooses fonts and sizes, so only the words of these are kept.
    **dict.fromkeys(("u", "span", "font", "small", "big", "color", "size"), ("", "")),
}
_COLOR_TAG = re.compile(r"""<color=["']?([#\w %.-]+?)["']? *>""", re.IGNORECASE)
_NEVER_CLOSED = ("<p>", "<li>")
_VALUE = r"""=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]++)"""
_TAG = (
    rf"<(?P<end>/)?(?P<name>(?i:br|hr|{'|'.join(_PAIRS)}))(?:{_VALUE})?"
    rf"(?: ++[\w-]++{_VALUE})*+ *+(?P<empty>/)?>"
)
_ENTITY = r"&(?P<entity>#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});"
_TOKEN = rf"(\\[*:\\<&]|\\r\\n|\\n|{_TAG}|{_ENTITY})"
_EDGES = re.compile(rf"(?<!\s)\s*+{_EDGE}[\s{_EDGE}]*+")
MAY_BREAK = rf"\\n|&#|{_TAG}"
"""Found in any text whose lines are not simply those between its line breaks."""


def without_html(text: str) -> str:
    """With a line break for each `<br>` and `\\n`, and the marks above for each style."""
    parts: list[str] = []
    opened: defaultdict[str, list[int]] = defaultdict(list)
    start = 0
    for token in re.finditer(_TOKEN, text):
        written, name = token[0], (token["name"] or "").lower()
        before, start = text[start : token.start()], token.end()
        if name in ("br", "hr") or written in ("\\n", "\\r\\n"):
            before, written = before.rstrip(" "), "\n"
            while text.startswith(" ", start):
                start += 1
            start += bool(name) and text.startswith("\n", start)  # Typed to keep the cell readable.
        elif token["entity"]:
            written = _character(written)
        elif name and token["end"] and opened[name]:
            opening = opened[name].pop()
            if color := _COLOR_TAG.fullmatch(parts[opening]):
                parts[opening], written = f"{COLOR}{color[1]}{END_NAME}", END_COLOR
            else:
                parts[opening], written = _PAIRS[name]
        elif name and not token["end"]:
            opened[name].append(len(parts) + 1)
            if written in _NEVER_CLOSED or token["empty"]:
                written = _PAIRS[name][0] if _EDGE in _PAIRS[name] or name == "li" else ""
        parts += before, written
    joined = "".join([*parts, text[start:]])
    return _EDGES.sub("\n", joined).strip("\n") if _EDGE in joined else joined


def _character(entity: str) -> str:
    import html.entities  # Few games have an entity.

    if entity[1] != "#" and entity[1:] not in html.entities.html5:
        return entity
    character = html.unescape(entity)
    return f"\\{character}" if character in ("*", ":", "\\") else character
