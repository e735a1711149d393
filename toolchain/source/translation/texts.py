"""Finds every text in a game's YAML, whether it is written as one string or by language."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from toolchain.diagnostics import Report
from toolchain.records import record
from toolchain.source.model import Game
from toolchain.source.text.languages import as_typed
from toolchain.source.translation.fallback import ANY, fallback_of
from toolchain.source.translation.words import has_words, placeholders
from toolchain.source.yaml.parser import parse_file
from toolchain.source.yaml.tree import YamlMap

Steps = tuple[str | int, ...]
_NO_TEXTS = ("fallback", "wording", "sources", "fixtures", "icons", "fonts", "palette", "languages")
_ON_THE_COVER = ("name", "tagline", "credits", "minutes", "age")
_WORDING = re.compile(r"name|text|reminder|caption|label|prompt|tell|says(?:_\w+)?")
_ALL_TEXTS = ("decks", "choices", "outcomes", "words")
"""Mappings whose every value is a text."""
_ALL_NAMES = ("args", "fields", "with", "numbers", "terms", "selectors")
"""Mappings whose keys the designer chooses, and so may be `name` or `label` by chance."""
_PRINTING = ("text", "label", "paragraphs")
_LAYOUT_NAMES = (("with",), ("vars",))
_WORDY = (str, dict, list)


@record
class GameText:
    key: str
    """Such as `cards/fox/name`. It stays the same when the entry moves to another file."""
    value: str | Mapping[str, str]
    file: Path
    addresses: list[Steps]
    """More than one if the file has aliases of it."""
    long_form: tuple[Steps, object] | None = None
    """Where the YAML has a short form with no place for it, and what is to replace that."""

    def words(self, language: str) -> str | None:
        """None if nothing is written for that language."""
        if isinstance(self.value, str):
            return self.value
        return self.value.get(language, self.value.get(ANY))


class _Place(NamedTuple):
    node: object
    address: Steps
    key: Steps
    """The address, with ids in place of indexes."""


def game_texts(game: Game, to_edit: bool = True) -> list[GameText]:
    """The texts of the game's own files, in the order that they are written.

    Loading prunes and merges what it parses, so for exact addresses the files are parsed anew.
    """
    loaded = sorted(game.own_files, key=lambda root: root is not game.settings)
    roots: dict[Path, Mapping[str, object]] = {root.span.file: root for root in loaded}
    if to_edit or game.base or game.library or fallback_of(game):
        roots = {path: parse_file(path, Report()) or {} for path in roots}
    finder = _Finder(game)
    texts: dict[int, GameText] = {}
    counts = Counter[str]()
    for path, root in roots.items():
        for node, address, steps in finder.places(root):
            if id(node) in texts:  # An alias is the very object that its anchor is.
                texts[id(node)].addresses.append(address)
                continue
            key = "/".join(map(str, steps))
            counts[key] += 1
            text = GameText(
                key if counts[key] == 1 else f"{key}~{counts[key]}",
                _by_language(node) if isinstance(node, dict) else str(node),
                path,
                [address],
            )
            texts[id(node)] = text
    return list(texts.values())


def _by_language(node: Mapping[str, object]) -> dict[str, str]:
    return {language: as_typed(words) for language, words in node.items() if words is not None}


class _Finder:
    def __init__(self, game: Game) -> None:
        self._languages = {*game.languages, ANY}
        self._ids = {design.entry.span: design.id for design in game.designs.values()}
        fields = [field for kind in game.kinds.values() for field in kind.fields.values()]
        self._notes = {field.id for field in fields if not field.printed}
        self._text_fields = {f.id for f in fields if f.type == "text" or f.or_text} - {"icon"}
        self._other_fields = {field.id for field in fields} - self._text_fields
        self._lists = {"types", *(kind.list_key for kind in game.kinds.values())}
        verbs = [verb for root in game.sections("verbs") for verb in root["verbs"].values()]
        self._arguments = {
            name for verb in verbs if isinstance(verb, Mapping) for name in verb.get("args") or ()
        }
        self._printed_names: set[str] = set()
        """The layouts' own names, given under `with` or `vars`, that end up in a printed text."""
        layouts = [_Place(root["layouts"], (), ()) for root in game.sections("layouts")]
        while more := self._names_printed(layouts) - self._printed_names:
            self._printed_names |= more

    def places(self, root: Mapping[str, object]) -> Iterator[_Place]:
        for section, node in root.items():
            place = _Place(node, (section,), (section,))
            if section == "layouts":
                yield from filter(self._is_text, self._in_layout(place, False))
            elif section == "scenarios":  # One with an id may be a rulebook's example.
                named = (each for each in self._children(place) if isinstance(each.key[1], str))
                parts = (part for each in named for part in self._children(each))
                yield from (p for p in parts if p.key[-1] == "name" and self._is_text(p))
            elif section not in _NO_TEXTS or section in self._lists:
                yield from filter(self._is_text, self._in_data(place))

    def _children(self, place: _Place) -> list[_Place]:
        """Those that are a text, or could hold one."""
        node, address, key = place
        if isinstance(node, dict):
            items = node.items()
            return [_Place(v, (*address, k), (*key, k)) for k, v in items if isinstance(v, _WORDY)]
        children = []
        for index, item in enumerate(node) if isinstance(node, list) else ():
            if isinstance(item, _WORDY):
                name = ""
                if isinstance(item, YamlMap):
                    name = as_typed(item.get("id")) or self._ids.get(item.span, "")
                children.append(_Place(item, (*address, index), (*key, name or index + 1)))
        return children

    def _is_by_language(self, node: object) -> bool:
        return (
            isinstance(node, dict)
            and self._languages.issuperset(node)
            and any(isinstance(words, str) for words in node.values())
        )

    def _is_text(self, place: _Place) -> bool:
        return self._is_by_language(place.node) or has_words(place.node)

    def _in_data(self, place: _Place) -> Iterator[_Place]:
        if isinstance(place.node, str) or self._is_by_language(place.node):
            if self._holds_text(place.address):
                yield place
        elif isinstance(place.node, dict | list):
            for child in self._children(place):
                yield from self._in_data(child)

    def _holds_text(self, address: Steps) -> bool:
        section, key = address[0], address[-1]
        if len(address) == 1 or not isinstance(key, str):
            return key in _ON_THE_COVER
        parent = address[-2]
        is_entry = (section in self._lists and len(address) == 3) or parent == "defaults"
        if is_entry or address[-3:-2] == ("variants",):
            if key in self._notes or key in self._other_fields:
                return False
            if key in self._text_fields:
                return True
        elif parent in _ALL_TEXTS or (section == "enums" and len(address) == 3):
            return True
        elif parent in _ALL_NAMES or (section == "state" and len(address) == 3):
            return False
        elif section == "map":
            return key in ("name", "text")
        elif key in self._arguments and "do" in address:
            return False
        return bool(_WORDING.fullmatch(key))

    def _in_layout(self, place: _Place, is_printed: bool) -> Iterator[_Place]:
        """The values that are printed as text. Sizes and styles may go by language too."""
        node = place.node
        is_names = place.address[-1:] in _LAYOUT_NAMES
        if isinstance(node, str) or (self._is_by_language(node) and not is_names):
            if is_printed:
                yield place
            return
        is_switch = isinstance(node, dict) and "by" in node and not is_names
        for child in self._children(place):
            key = child.address[-1]
            if is_switch or isinstance(key, int):
                prints = is_printed and key != "by"
            else:
                prints = key in (self._printed_names if is_names else _PRINTING)
            if prints or not isinstance(child.node, str):
                yield from self._in_layout(child, prints)

    def _names_printed(self, layouts: list[_Place]) -> set[str]:
        nodes = (each.node for layout in layouts for each in self._in_layout(layout, False))
        texts = (t for node in nodes for t in (node.values() if isinstance(node, dict) else [node]))
        holes = (hole for text in texts for hole in placeholders(as_typed(text)))
        # Only a name that is printed as it is, or in capitals: others may be compared with ids.
        found = (re.fullmatch(r"\{(?:upper\()?(\w+)\)?\}", hole) for hole in holes)
        return {match[1] for match in found if match}
