"""What happened in a traced game, for scenarios and statistics. It holds secrets."""

from functools import lru_cache

from toolchain.engine.link.program import Program
from toolchain.records import record


@record
class Used:
    """A rule or effect ran, or a modifier, ban or condition held while being read."""

    name: str
    design: str | None
    player: int
    file: str
    line: int


@record
class Moved:
    """A zone is None for aside, and an owner 0 for a shared zone."""

    design: str
    source: str | None
    source_owner: int
    zone: str | None
    owner: int


@record
class Arrived:
    """A piece was put on a site."""

    site: str


Event = Used | Moved | Arrived


@lru_cache(maxsize=4096)
def decode(program: Program, entry: tuple[str | int, ...]) -> Event:
    table = program.table
    match entry:
        case ["arrived", int(site)]:
            return Arrived(program.naming.id("site", site))
        case ["moved", int(card), int(source), int(slot)]:
            design = table["types"]["card"][card - 1]["design"]
            return Moved(design, *_place(program, source), *_place(program, slot))
        case ["used", str(name), int(player)]:
            rule = program.rules.get(name)
            spec = rule.spec if rule else table["procedures"].get(name) or table["terms"][name]
            file, line = spec["source"]
            return Used(name, spec["design"], player, str(file), int(line))
    raise ValueError(f"{entry!r} is not an event")


def _place(program: Program, slot: int) -> tuple[str | None, int]:
    if not slot:
        return None, 0
    zone, owner = program.layout.places[slot]
    return zone.id, owner
