"""Marks the names in the engine's sentences, so that a page can make them into things to touch."""

from collections import defaultdict
from copy import deepcopy

from toolchain.engine import Rules
from toolchain.engine.schema import EntitySpec, RulesTable, Text


def marked_rules(table: RulesTable) -> Rules:
    """The same game, in whose log and labels each player, card, status and site is marked.

    A mark is U+FDD0, `type:id`, U+FDD1, the name and U+FDD2. Unicode keeps these three for a
    program's own use. A mark says no more than the name does, so it tells no secret.
    """
    types = deepcopy(table["types"])
    for piece in table["pieces"]:
        for place, entity in enumerate(types[piece]):
            owner = types["player"][place // table["pieces"][piece]]
            entity["name"] = {
                language: name.replace(own := owner["name"][language], _mark("player", owner, own))
                for language, name in entity["name"].items()
            }
    for type_name in ("player", "card", "status", "site"):
        _mark_names(type_name, types[type_name])
    return Rules({**table, "types": types})


def _mark_names(type_name: str, entities: list[EntitySpec]) -> None:
    """Namesakes stay as they are: the engine must see that they read alike."""
    texts: list[tuple[EntitySpec, Text]] = [(each, each["name"]) for each in entities]
    texts += [(each, each["design_name"]) for each in entities if "design_name" in each]
    first: dict[str, EntitySpec] = {}
    designs = defaultdict(set)
    for entity, text in texts:
        for name in text.values():
            first.setdefault(name, entity)
            designs[name].add(entity.get("design", entity["id"]))
    for _, text in texts:
        for language, name in text.items():
            # Copies may share one text, which is then marked already.
            if len(designs[name]) == 1:
                text[language] = _mark(type_name, first[name], name)


def _mark(type_name: str, entity: EntitySpec, name: str) -> str:
    return f"\ufdd0{type_name}:{entity['id']}\ufdd1{name}\ufdd2"
