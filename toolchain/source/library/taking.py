"""Works out which of the library's words a game uses.

Only those are compiled, so a game's table shows no empty zone that it never heard of, and a word
that does not suit the game cannot cause a fault.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from toolchain.source.yaml.tree import YamlList, YamlMap

_NAMED_ENTRIES = ("options", "zones", "verbs", "terms", "selectors", "menus", "endings", "keywords")
_FORMULAS = ("score", "payoff")
"""Sections that are taken only if the game uses every word that they read."""
_NO_RULES = ("layouts", "icons", "palette", "fonts", "rulebook", "sources", "wording", "decks")
_PROSE = re.compile(r"name|text|flavor|subtitle|tagline|reminder|label|prompt|tell|says\w*")
_NAME = re.compile(r"[a-z_][a-z0-9_]*")
_PLACEHOLDER = re.compile(r"\{[^{}|]*")
_HOOKS = ("action", "after", "before", "forbid", "modify")


def set_aside_unused(library: Sequence[YamlMap], files: Sequence[YamlMap]) -> tuple[YamlMap, ...]:
    """Takes out of `library` what the `files` do not name, directly or through other words.

    Returns roots that hold the words which were taken out.
    """
    waiting: dict[str, list[object]] = defaultdict(list)
    for root in library:
        for name, entry in _words(root):
            waiting[name].append(entry)
        for rule in root.get("rules") or ():
            waiting[_hook(rule)].append(rule)
    defined = set(waiting)
    pending: list[object] = [root.get(key) for root in library for key in ("flow", "kinds")]
    pending += [root[key] for root in files for key in root if key not in _NO_RULES]
    used: set[str] = set()
    while pending:
        for name in set(_names_in(pending.pop())) - used:
            used.add(name)
            pending += waiting.pop(name, ())
    return tuple(_split(root, used, defined) for root in library)


def _words(root: YamlMap) -> Iterator[tuple[str, object]]:
    for section in (*(root.get(key) for key in _NAMED_ENTRIES), *root.get("state", {}).values()):
        yield from (section or {}).items()


def _hook(rule: YamlMap) -> str:
    """The menu, verb or term that a rule is on."""
    return next(str(rule[key]) for key in _HOOKS if key in rule)


def _names_in(node: object, is_prose: bool = False) -> Iterator[str]:
    """Every name that may stand for a word. In prose, only a placeholder can."""
    if isinstance(node, str):
        yield from _NAME.findall(" ".join(_PLACEHOLDER.findall(node)) if is_prose else node)
    elif isinstance(node, list):
        for item in node:
            yield from _names_in(item, is_prose)
    elif isinstance(node, dict):
        for key, value in node.items():
            # The engine itself calls the verbs that guard a card's target.
            yield from (key, "target_player", "target_card") if key == "target" else (key,)
            yield from _names_in(value, is_prose or bool(_PROSE.fullmatch(key)))


def _split(root: YamlMap, used: set[str], defined: set[str]) -> YamlMap:
    """Leaves the `used` words in `root`, and returns a root with the others."""
    unused = YamlMap(root.span)
    for key in (key for key in _NAMED_ENTRIES if key in root):
        unused[key] = _pop_unused(root[key], used)
    if "state" in root:
        unused["state"] = YamlMap(root.span)
        for owner, attributes in root["state"].items():
            unused["state"][owner] = _pop_unused(attributes, used)
    rules: YamlList = root.get("rules") or YamlList(root.span)
    for index in reversed(range(len(rules))):
        if _hook(rules[index]) not in used:
            del rules[index], rules.item_spans[index]
    for key in _FORMULAS:
        if defined.intersection(_names_in(root.get(key))) - used:
            del root[key]
    return unused


def _pop_unused(section: YamlMap, used: set[str]) -> YamlMap:
    unused = YamlMap(section.span)
    unused.marks = section.marks
    unused.update({name: section.pop(name) for name in list(section) if name not in used})
    return unused
