"""Gives each option of the pending question a key and a label of its own."""

from collections import Counter
from typing import Any

from toolchain.engine.memory import PENDING, Memory
from toolchain.engine.program import Program


def keys_of(memory: Memory) -> list[str]:
    _, question, options = memory[PENDING]
    keys, counts = [], Counter[str]()
    for key in map(question.key, options):
        counts[key] += 1
        keys.append(key if counts[key] == 1 else f"{key}.{counts[key]}")
    return keys


def labels_of(program: Program, memory: Memory, language: str) -> list[str]:
    """Options that would read alike also say where their cards are."""
    _, question, options = memory[PENDING]
    labels: list[str] = [question.label(memory, option, language) for option in options]
    counts = Counter(labels)
    return [
        _placed(program, memory, option, label, language) if counts[label] > 1 else label
        for option, label in zip(options, labels, strict=True)
    ]


def _placed(program: Program, memory: Memory, option: Any, label: str, language: str) -> str:
    chooser, question, _ = memory[PENDING]
    naming, layout, places = program.naming, program.layout, []
    for card in question.cards_in(memory, option) if option is not None else ():
        slot = memory[layout.locations + card]
        if slot and program.sight.sees_card(memory, chooser, card):
            zone, owner = layout.places[slot]
            name = zone.spec["name"][language] if zone.spec["name"] else zone.id
            if owner not in (0, chooser):
                whose = naming.name("player", owner, language)
                name = naming.say("attribute", language, owner=whose, name=name)
            places.append(name)
    where = naming.word("comma", language).join(dict.fromkeys(places))
    return naming.say("variant", language, it=label, variant=where) if where else label
