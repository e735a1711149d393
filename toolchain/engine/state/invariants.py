"""Checks what must hold whenever a player is to choose."""

from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import Memory
from toolchain.messages import Message


def broken_invariants(program: Program, memory: Memory) -> list[str]:
    invariants, layout = program.table["invariants"].items(), program.layout
    broken = [text for term, text in invariants if not program.evaluate(term, memory)]
    for slot, (zone, _) in layout.places.items():
        if zone.spec["capacity"] is not None and len(memory[slot]) > zone.spec["capacity"]:
            broken.append(Message("{zone} is within its capacity", zone=zone.id))
    held = sorted((card, slot) for slot in layout.places for card in memory[slot])
    locations = memory[layout.locations : layout.locations + layout.sizes["card"] + 1]
    if held != [(card, slot) for card, slot in enumerate(locations) if slot]:
        broken.append(Message("every card is in exactly one place"))
    return broken
