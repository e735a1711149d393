"""Plays a line out in an imagined state, and says how well it ends for one seat."""

from toolchain.engine import State

WIN = 100_000
_LONGEST_LINE = 60
_LONGEST_UNSCORED_LINE = 1000
# What each piece of work costs, in steps. A step is one choice made.
_RESAMPLE_STEPS = 8
_SCORE_STEPS = 2
# The generator of POSIX's drand48. Seeding a `Random` would cost more than most lines do.
_MULTIPLIER, _INCREMENT, _MODULUS = 0x5DEECE66D, 11, 2**48


class Lookahead:
    """A line ends with its action. In a game with no `score`, it runs to the end of the game."""

    def __init__(self, seat: int, scored: bool) -> None:
        self._seat, self._scored = seat, scored
        self.steps = 0

    def imagine(self, state: State, seed: int) -> State:
        self.steps += _RESAMPLE_STEPS
        return state.resample(self._seat, seed)

    def standing(self, world: State) -> int:
        self.steps += _SCORE_STEPS
        return world.score(self._seat)

    def begin(self, world: State, index: int) -> State:
        if not self._scored:
            return self.branch(world, index)
        self.steps += 1
        return _past_decoys(world.preview(index))

    def branch(self, line: State, index: int) -> State:
        self.steps += 1
        line = line.copy()
        line.apply(index)
        return _past_decoys(line)

    def forks(self, line: State) -> bool:
        """Whether the line goes straight on to a choice of the seat's own, such as a target."""
        return line.chooser == self._seat and line.asking != "offer" and line.choice_count > 1

    def finish(self, line: State, seed: int) -> int:
        """Lines that share a seed meet the same replies, so luck does not decide between them."""
        for _ in range(_LONGEST_LINE if self._scored else _LONGEST_UNSCORED_LINE):
            count = line.choice_count
            while count == 1 and line.is_decoy:
                line.apply(0)
                count = line.choice_count
            if not count or ((asking := line.asking) == "offer" and self._scored and line.at_rest):
                break
            # Answering menus at random would have rivals give up, or dither, more than people do.
            if asking == "choose" or not self._scored:
                seed = (seed * _MULTIPLIER + _INCREMENT) % _MODULUS
                line.apply(seed * count // _MODULUS)
            else:
                line.apply(line.usual_choice())
            self.steps += 1
        self.steps += _SCORE_STEPS
        value, outcome = line.score(self._seat), line.outcome
        if outcome and outcome.payoffs and (outcome.ending or not self._scored):
            return outcome.payoffs[self._seat - 1]
        if outcome and outcome.ending and not outcome.timeout:
            value += WIN if self._seat in outcome.winners else -WIN
        return value


def _past_decoys(line: State) -> State:
    """A decoy costs no step, and does not part a choice from the one that follows it."""
    while line.is_decoy:
        line.apply(0)
    return line
