"""What a bot has learnt in this game from the earlier times that it was asked one question."""

from math import inf
from statistics import median

_LONGEST_REST = 8
_GAINS_KEPT = 4
_TRIALS_TO_TRUST = 2


def action_of(key: str) -> str:
    return key.partition(" ")[0]


class Experience:
    def __init__(self, at_rest: bool) -> None:
        """`at_rest` is for a menu between actions. Any other question has a usual answer."""
        self.times_asked = 0
        self._at_rest = at_rest
        self._losses: dict[str, int] = {}
        self._action_losses: dict[str, int] = {}
        self._gains: dict[str, list[float]] = {}
        self._spreads: dict[str, tuple[int, float]] = {}

    def losses(self, key: str) -> int:
        """How many times in a row an option has been tried in vain.

        A new alternative to a usual answer starts where the last one of its action stood.
        """
        losses = self._losses.get(key)
        return self._action_losses.get(action_of(key), 0) if losses is None else losses

    def is_due(self, losses: int) -> bool:
        """Whether an option with so many `losses` is to be tried now.

        Options rest in step with one another, so that at times none has to be tried.
        """
        # Between actions a rest risks less, as it ends at once if nothing else gains.
        halvings = losses // (1 if self._at_rest else 2)
        return self.times_asked % min(1 << halvings, _LONGEST_REST) == 0

    def note_trial(self, key: str, was_useful: bool) -> None:
        self._losses[key] = losses = 0 if was_useful else self.losses(key) + 1
        if losses and not self._at_rest:
            self._action_losses[action_of(key)] = losses

    def note_gain(self, line: str, gain: float) -> None:
        self._gains[line] = [gain, *self._gains.get(line, ())][:_GAINS_KEPT]

    def has_often_tried(self, line: str) -> bool:
        return len(self._gains.get(line, ())) >= _TRIALS_TO_TRUST

    def usual_gain(self, line: str) -> float:
        return median(self._gains.get(line, (0,)))

    def note_retrial(self, sort: str, difference: float) -> None:
        count, spread = self._spreads.get(sort, (0, 0))
        self._spreads[sort] = count + 1, max(spread, abs(difference))

    def spread(self, sort: str) -> float:
        """The most by which secrets and chance have changed the gain of a line of this sort."""
        count, spread = self._spreads.get(sort, (0, 0))
        return spread if count >= _TRIALS_TO_TRUST else inf
