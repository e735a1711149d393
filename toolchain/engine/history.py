"""The choices that led to a state, from which a resample works out what each seat knows.

Play only notes its choices. The first resample plays them again with every seat watching, and a
later one goes on from where that replay stopped, so a game that is never resampled pays nothing.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from toolchain.engine.link.extras import Extra
from toolchain.engine.link.program import Program
from toolchain.engine.run.machine import copy_of, new_stack, run
from toolchain.engine.run.memory import HISTORY, RANDOM, STACK, Frame, Memory
from toolchain.engine.secrecy.resample import Resampler
from toolchain.records import record

_KEPT_EVERY = 64
"""A replay is kept about once in so many choices, for copies that branch off earlier."""


@dataclass
class Replay:
    """A state as it is with every seat watching. Its memory is never changed again."""

    memory: Memory
    distance: int
    """The choices since the last replay that is kept."""
    resamplers: dict[int, Resampler] = field(default_factory=dict)


@record
class Opening:
    """A game as it stands before its first step. Games that start alike share one."""

    program: Program
    memory: Memory
    frame: Frame

    def replayed(self, random: int) -> Memory:
        """Starts a game again from this state of its generator, with every seat watching."""
        memory = self.memory.copy()
        memory[RANDOM], memory[STACK] = random, new_stack(self.frame.copy())
        self.program.witness.begin(memory)
        run(memory)
        return memory


def resampler_of(
    program: Program, real: Memory, viewer: int, repeat: Callable[[Memory, object], None]
) -> Resampler:
    """`repeat` makes a recorded choice again."""
    replay = _replay_of(program, real, repeat)
    if viewer not in replay.resamplers:
        replay.resamplers[viewer] = Resampler(program, replay.memory, viewer)
    return replay.resamplers[viewer]


def _replay_of(program: Program, real: Memory, repeat: Callable[[Memory, object], None]) -> Replay:
    link, choices = real[HISTORY], []
    while (earlier := link[2]) is None and link[1] is not None:
        choices.append(link[0])
        link = link[1]
    if earlier is None:
        program.extras.provide(Extra.WATCHING)
        memory, distance = link[0](*link[3:]), 0
        program.witness.pause(memory)
    elif not choices:
        assert isinstance(earlier, Replay)
        return earlier
    else:
        memory, distance = copy_of(earlier.memory), earlier.distance
        if distance < _KEPT_EVERY:
            link[2] = None
        else:
            earlier.resamplers, distance = {}, 0
    for choice in reversed(choices):
        repeat(memory, choice)
        program.witness.pause(memory)
    memory[HISTORY] = None
    replay = real[HISTORY][2] = Replay(memory, distance + len(choices))
    return replay
