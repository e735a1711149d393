"""Refuses a comment that may be part of a printed text, as in `text: Destroy a #beast card`.

The parser notes each such comment on the file's root. Whether the value before it is printed
depends on its key, and so on the fields that the game declares.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from toolchain.diagnostics import Diagnostic
from toolchain.source.model import Kind
from toolchain.source.yaml.tree import Cut, YamlList, YamlMap

_TEXT_KEY = re.compile(r"(name|says)(_\w+)?|text|label|caption|prompt|tell|reminder|back_text")
_COVER = ("minutes", "age", "tagline", "credits")
_TEXT_MAPS = ("decks", "choices", "words", "outcomes", "totals")
"""Each value under one of these keys is a text."""
_LAYOUT_TEXTS = ("text", "label")
_LAYOUT_VARIABLES = ("vars", "with")


def cut_texts(root: object) -> list[Diagnostic]:
    """For a list of cards from elsewhere, in which any value but a number may be printed."""
    cuts = root.cuts if isinstance(root, YamlMap | YamlList) else ()
    return [cut.fault for cut in cuts if isinstance(cut.value, str)]


def cut_printed_texts(
    files: Sequence[YamlMap], kinds: Mapping[str, Kind], languages: Sequence[str]
) -> Iterator[Diagnostic]:
    for cut in (cut for root in files for cut in root.cuts):
        keys = [key for key in cut.path if isinstance(key, str)]
        if keys[:1] == ["layouts"]:
            is_printed = _is_layout_text(keys[2:], cut, files)
        else:
            if keys[1:] and cut.path[-1] in languages and isinstance(cut.path[-2], str):
                keys.pop()
            is_printed = _is_field_text(keys, cut, kinds) or _is_text(keys, cut)
        if is_printed:
            yield cut.fault


def _is_text(keys: Sequence[str], cut: Cut) -> bool:
    """Whether the value is under one of the built-in keys that hold printed text."""
    if not keys or isinstance(cut.path[-1], int):
        return False
    if keys[0] in ("wording", "enums") or (len(keys) == 1 and keys[0] in _COVER):
        return len(keys) > 1 or keys[0] in _COVER
    if keys[1:] and keys[-2] in _TEXT_MAPS:
        return True
    # These declare something that happens to be called `name` or `text`, or place a site's name.
    is_other = keys[-2:-1] in (["fields"], ["args"]) or (keys[0], keys[-1]) == ("map", "label")
    return not is_other and bool(_TEXT_KEY.fullmatch(keys[-1]))


def _is_field_text(keys: Sequence[str], cut: Cut, kinds: Mapping[str, Kind]) -> bool:
    """Whether the value is a text field of a design, a variant, a type or a kind's defaults."""
    match keys:
        case ["kinds", kind, "defaults", *rest]:
            owners = [each for each in kinds.values() if each.id == kind]
        case [section, *rest]:
            owners = [each for each in kinds.values() if section in (each.list_key, "types")]
        case _:
            return False
    match rest:
        case [key] | ["variants", key] if key != "icon":
            types = ("text", "number") if isinstance(cut.value, str) else ("text",)
            return any(key in kind.fields and kind.fields[key].type in types for kind in owners)
    return False


def _is_layout_text(keys: Sequence[str], cut: Cut, files: Sequence[YamlMap]) -> bool:
    if not keys or keys[-1] == "by":
        return False
    is_paragraph = keys[-1] == "paragraphs" and isinstance(cut.path[-1], int)
    if is_paragraph or any(key in _LAYOUT_TEXTS for key in keys):
        return True
    names = {name for key, name in pairwise(keys) if key in _LAYOUT_VARIABLES}
    if "repeat" in keys:
        return "over" in keys and isinstance(cut.value, str)
    # A variable may as well hold a colour or a length, so it counts only if some text shows it.
    texts = (text for root in files for text in _templates_in(root.get("layouts"), False))
    return bool(names) and any(names.intersection(re.findall(r"\w+", text)) for text in texts)


def _templates_in(node: object, is_text: bool) -> Iterator[str]:
    """The strings with a `{name}` that a layout prints, or keeps in a variable."""
    if isinstance(node, str):
        yield from [node] if is_text and "{" in node else []
    elif isinstance(node, list):
        for item in node:
            yield from _templates_in(item, is_text)
    elif isinstance(node, dict):
        for key, item in node.items():
            holds_text = key in (*_LAYOUT_TEXTS, *_LAYOUT_VARIABLES, "paragraphs")
            yield from _templates_in(item, is_text or holds_text)
