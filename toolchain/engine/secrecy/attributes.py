"""Takes back the attributes that one player does not see, to their start or to the snapshot."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, count, groupby, repeat
from operator import ne

from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import PLAYERS, SNAPSHOT, Attribute, Memory, Value


@dataclass(frozen=True)
class _Plan:
    """What is the same in every state, for one viewer."""

    starts: list[tuple[slice, list[Value]]]
    rewound: list[slice]
    """The slots that are read in the snapshot."""
    others: list[Attribute]
    """Who sees these can change, or they bring rules into force."""


def reset_attributes(
    program: Program, real: Memory, viewer: int, unseen: int, memory: Memory
) -> None:
    """`memory` is a copy of `real`, and `unseen` is a mask of the cards that the viewer misses."""
    plans, snapshot = _plans(program), real[SNAPSHOT]
    key = (viewer, len(real[PLAYERS]), snapshot is None)
    plan = plans.get(key) or plans.setdefault(key, _plan(program, real, viewer))
    for span, values in plan.starts:
        memory[span] = values
    for span in plan.rewound:
        memory[span] = snapshot[span]
    for attribute in plan.others:
        if not (places := _doubtful_places(attribute, real, snapshot or real)):
            continue
        owners = len(program.layout.entities(real, attribute.owner))
        for place in places:
            owner, key_of = divmod(place, attribute.width)
            if not 0 < owner <= owners or (attribute.width > 1 and not key_of):
                continue
            source = None
            if attribute.owner != "card" or not unseen >> owner & 1:
                source = program.visibility.attribute_source(real, viewer, attribute, owner, key_of)
            value = attribute.start if source is None else source[attribute.base + place]
            if value is not memory[attribute.base + place]:
                program.placement.assign(memory, attribute, owner, key_of, value)


@lru_cache(maxsize=8)
def _plans(program: Program) -> dict[tuple[int, int, bool], _Plan]:
    """By viewer, number of players, and whether the state is in the open."""
    return {}


def _plan(program: Program, real: Memory, viewer: int) -> _Plan:
    layout, sight = program.layout, program.visibility
    starts: dict[int, Value] = {}
    rewound: list[int] = []
    others = []
    for attribute in layout.attributes.values() if real[SNAPSHOT] else layout.secrets:
        spec = attribute.spec
        if attribute.owner == "card" or spec["carries"] or not sight.is_steady(spec["seen_by"]):
            others.append(attribute)
        elif attribute.is_open:
            rewound += range(attribute.span.start, attribute.span.stop)
        else:
            for owner in layout.entities(real, attribute.owner):
                for key in sight.keys_of(real, attribute):
                    source = sight.attribute_source(real, viewer, attribute, owner, key)
                    if source is None:
                        starts[attribute.slot(owner, key)] = attribute.start
                    elif source is not real:
                        rewound.append(attribute.slot(owner, key))
    runs = [(run, [starts[slot] for slot in range(run.start, run.stop)]) for run in _runs(starts)]
    return _Plan(runs, _runs(rewound), others)


def _runs(slots: Iterable[int]) -> list[slice]:
    """Joins neighbouring slots."""
    numbered = groupby(enumerate(slots), lambda pair: pair[1] - pair[0])
    runs = ([slot for _, slot in run] for _, run in numbered)
    return [slice(run[0], run[-1] + 1) for run in runs]


def _doubtful_places(attribute: Attribute, real: Memory, public: Memory) -> list[int]:
    """The places in an attribute's span at which a viewer could read something else."""
    now, start = real[attribute.span], attribute.start
    before = now if public is real else public[attribute.span]
    if attribute.is_open:
        return [] if now == before else _unlike(now, before)
    if before is now or before == now:
        return [] if now.count(start) == len(now) else _unlike(now, repeat(start))
    return sorted({*_unlike(now, repeat(start)), *_unlike(before, repeat(start))})


def _unlike(values: Iterable[Value], others: Iterable[Value]) -> list[int]:
    return list(compress(count(), map(ne, values, others)))
