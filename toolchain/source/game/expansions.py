"""Lays an expansion's YAML over that of its base game, so that the two read as one game.

A game is laid over its parts of the library in the same way. An entry with a new name is added. One
with the name or id of a base's entry changes the keys that it gives, and keeps the rest.
Each key remembers the file that it came from.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.messages import Message
from toolchain.source.game.designs import RULE_KEYS
from toolchain.source.game.values import name_from_id
from toolchain.source.model import Design, Game
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.schema import load_schema
from toolchain.source.yaml.tree import YamlList, YamlMap, mark_of

_INHERITED_SETTINGS = ("languages", "fallback", "players", "minutes", "age", "credits", "fonts")
_NAMES_AT_DEPTH = {"state": 2, "flow": 0, "guess": 0, "score": 0, "payoff": 0, "map": 0}
"""How many levels of names a section has above its entries, where that is not one."""
_LAYERED_LATER = ("layouts",)
"""A layout replaces the base's of its name and may extend it, as it does a built-in one."""
_MERGED_WITHIN = ("fields", "defaults", "figures", "words", "fonts")
"""Keys whose value is a set of named things, to which an expansion adds."""
_COUNTS = ("copies", "variants")
_VALUES = ("numbers", "options", "zones", "terms", "selectors")
"""The sections whose names an expression reads."""


def inherit_settings(settings: YamlMap, base: Game) -> None:
    """Gives an expansion's game.yaml the settings that it leaves out."""
    settings.marks = dict(settings.marks)  # A cache of parsed files may share them.
    for key in (key for key in _INHERITED_SETTINGS if key in base.settings):
        if settings.get(key) is None:
            settings.take_key(key, base.settings)
        elif key in _MERGED_WITHIN:
            settings[key] = _changed(base.settings[key], settings[key])
    languages = settings["languages"]
    for index, language in enumerate(languages if isinstance(languages, YamlList) else ()):
        if language not in base.languages:
            message = Message(
                '{base} has no language "{language}"', base=base.id, language=as_typed(language)
            )
            fix = Message(
                'translate {base} first, or delete "languages" to take all that it has',
                base=base.id,
            )
            span = languages.span_of(index)
            raise ContentError(Diagnostic("unknown-language", message, span, fix))


def with_base(game: Game, base: Game, report: Report) -> Game:
    """`game` as an expansion. A changed design keeps its place, so that decks start as they did."""
    game = replace(game, base=base)
    _warn_of_namesakes(game, base, report)
    ids = dict.fromkeys(id for id in (*base.designs, *game.designs) if id in game.designs)
    decks = {deck: game.decks[deck] for deck in (*base.decks, *game.decks) if deck in game.decks}
    return replace(
        game, decks=decks, designs={id: _with_provenance(game.designs[id], game) for id in ids}
    )


def _warn_of_namesakes(game: Game, base: Game, report: Report) -> None:
    language = game.languages[0]
    ids = {design.name[language]: id for id, design in base.designs.items() if design.name}
    for design in (design for design in game.designs.values() if "id" not in design.entry):
        if design.name and (id := ids.get(design.name[language])):
            message = Message(
                '{base} has a design called "{name}" too, and both are kept',
                base=base.id,
                name=design.title,
            )
            fix = Message(
                'to change that one, add "id: {id}"; to keep both, add an id of its own', id=id
            )
            report.warn("repeated-name", message, design.entry.span_of("name"), fix)


def _with_provenance(design: Design, game: Game) -> Design:
    """Marks a base's design as inherited. An expansion's own inherits no `origin`."""
    if not game.is_own(design.entry.span):
        return replace(design, inherited=True)
    # The base's types and defaults cannot say who invented an expansion's card.
    layer = design.layer_with("origin")
    is_stated = layer is not None and game.is_own(layer.span_of("origin"))
    return design if is_stated else replace(design, origin=None)


def lay_over(own: Sequence[YamlMap], below: Sequence[YamlMap], base: Game) -> None:
    """Moves each entry that the `own` files change out of the files `below`, into its change."""
    design_lists = {kind.list_key for kind in base.kinds.values()}
    for root in below:
        for key in load_schema("game")["properties"].keys() - design_lists:
            root.pop(key, None)
    _write_ids(below, design_lists, base)
    _take_sections(own, below, {*design_lists, "types", "scenarios"})
    for entry in _entries(own, design_lists):
        if entry.get("copies") == 0 and _identity(entry) in base.designs:
            _drop_scenarios(below, _identity(entry))


def lay_over_library(own: Sequence[YamlMap], library: Sequence[YamlMap]) -> None:
    """As `lay_over`, but a word with `args` or a section of its own replaces the library's whole.

    The library's rules have ids, by which a game changes them.
    """
    for root in own:
        for section in (key for key in ("verbs", *_VALUES) if isinstance(root.get(key), YamlMap)):
            for name, entry in root[section].items():
                has_arguments = isinstance(entry, YamlMap) and "args" in entry
                for other in ("verbs",) if section == "verbs" else _VALUES:
                    if entry is not None and (has_arguments or other != section):
                        for below in library:
                            below.get(other, {}).pop(name, None)
    _take_sections(own, library, {"rules"})


def _take_sections(own: Sequence[YamlMap], below: Sequence[YamlMap], lists: set[str]) -> None:
    """`lists` are the sections whose entries are known by their ids."""
    for root in own:
        for key in (key for key in root if root[key] is not None and key not in _LAYERED_LATER):
            holders = [each for each in below if each.get(key) is not None]
            if key in lists:
                _take_items(root[key], [h[key] for h in holders if isinstance(h[key], YamlList)])
            elif key in _NAMES_AT_DEPTH or isinstance(root[key], YamlMap):
                _take_entry(root, key, holders, _NAMES_AT_DEPTH.get(key, 1))


def _entries(roots: Iterable[YamlMap], lists: set[str]) -> Iterator[YamlMap]:
    sections = (root[key] for root in roots for key in lists if isinstance(root.get(key), list))
    return (entry for section in sections for entry in section if isinstance(entry, YamlMap))


def _drop_scenarios(roots: Iterable[YamlMap], design_id: str) -> None:
    """A scenario cannot be played without a design that it names."""
    named = re.compile(rf"\b{re.escape(design_id)}\b")
    lists = (root.get("scenarios") for root in roots)
    for items in (each for each in lists if isinstance(each, YamlList)):
        for index in reversed(range(len(items))):
            if named.search(str(items[index])):
                del items[index], items.item_spans[index]


def _write_ids(roots: Iterable[YamlMap], design_lists: set[str], base: Game) -> None:
    """A base's design keeps the id that was made for it, whatever the expansion's are called."""
    ids = {design.entry.span: design.id for design in base.designs.values()}
    for entry in _entries(roots, design_lists):
        if entry.span in ids:
            entry["id"] = ids[entry.span]


def _take_entry(parent: YamlMap, key: str, holders: Sequence[YamlMap], depth: int) -> None:
    """Merges what the `holders` have under `key`, `depth` levels of names down, into `parent`."""
    own = parent[key]
    if depth == 0:
        for holder in holders:
            parent[key] = _changed(holder.pop(key), parent[key], key)
    elif isinstance(own, YamlMap):
        sections = [each[key] for each in holders if isinstance(each[key], YamlMap)]
        for name in [name for name in own if own[name] is not None]:
            _take_entry(own, name, [each for each in sections if name in each], depth - 1)


def _take_items(own: object, below: Sequence[YamlList]) -> None:
    """The entries of a list are known by their `id`, and a scenario without one by its name."""
    if not isinstance(own, YamlList):
        return
    places = {_identity(entry): index for index, entry in enumerate(own) if _identity(entry)}
    for items in below:
        for index in reversed(range(len(items))):
            if (place := places.get(_identity(items[index]))) is not None:
                own[place] = _changed(items.pop(index), own[place])
                del items.item_spans[index]


def _identity(entry: object) -> str:
    if not isinstance(entry, YamlMap):
        return ""
    if entry.get("id") is not None:
        return as_typed(entry["id"])
    name = entry.get("name") if "when" in entry or "then" in entry else None
    return as_typed(next(iter(name.values()), None) if isinstance(name, Mapping) else name)


def _changed(old: object, new: object, section: str = "") -> object:
    """`new`, with the keys of `old` that it does not give. A key with no value is taken out."""
    if section in ("flow", "guess") or not (isinstance(old, YamlMap) and isinstance(new, YamlMap)):
        return new
    merged = YamlMap(new.span)
    outdated = _outdated_by(new)
    for key in (key for key in old if key not in outdated):
        merged.take_key(key, old)
    for key in new:
        merged.take_key(key, new)
        if new[key] is None:
            del merged[key], merged.marks[key]
        elif key == "choices" and key in old:
            merged[key] = _changed(_named(old[key]), _named(new[key]), key)
        elif key in _MERGED_WITHIN or section == "fields":
            merged[key] = _changed(old.get(key), new[key], key)
        elif section == "map" and isinstance(new[key], YamlList) and key != "size":
            merged[key] = _joined(old.get(key), new[key])
    return merged


def _outdated_by(new: YamlMap) -> set[str]:
    """The old entry's keys to drop: its text if the rules change, its count if that changes."""
    has_rules, has_count = (not new.keys().isdisjoint(keys) for keys in (RULE_KEYS, _COUNTS))
    return {*(["text"] if has_rules else []), *(_COUNTS if has_count else [])}


def _named(choices: object) -> object:
    """Choices that are written as a list of ids, each with the name that it is given."""
    if not isinstance(choices, YamlList):
        return choices
    named = YamlMap(choices.span)
    for index, choice in enumerate(map(as_typed, choices)):
        named[choice] = name_from_id(choice)
        named.marks[choice] = mark_of(choices.span_of(index))
    return named


def _joined(old: object, new: YamlList) -> YamlList:
    if not isinstance(old, YamlList):
        return new
    _take_items(new, [old])
    joined = YamlList(new.span)
    joined += [*old, *new]
    joined.item_spans = [*old.item_spans, *new.item_spans]
    return joined
