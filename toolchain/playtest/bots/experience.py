"""What a bot has learnt in this game from the earlier times that it was asked one question."""

from statistics import median

_LONGEST_REST = 8
_GAINS_KEPT = 4
_AGREEMENTS_TO_TRUST = 2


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
        self._agreements: dict[str, int] = {}

    def losses(self, key: str) -> int:
        """How many times in a row an option has been tried in vain.

        A new alternative to a usual answer starts where the last one of its action stood.
        """
        losses = self._losses.get(key)
        return self._action_losses.get(action_of(key), 0) if losses is None else losses

    def is_due(self, key: str) -> bool:
        """Options rest in step with one another, so that at times none has to be tried."""
        # Between actions a rest risks less, as it ends at once if nothing else gains.
        halvings = self.losses(key) // (1 if self._at_rest else 2)
        return self.times_asked % min(1 << halvings, _LONGEST_REST) == 0

    def note_trial(self, key: str, was_useful: bool) -> None:
        self._losses[key] = losses = 0 if was_useful else self.losses(key) + 1
        if losses and not self._at_rest:
            self._action_losses[action_of(key)] = losses

    def note_gain(self, line: str, gain: float) -> None:
        self._gains[line] = [gain, *self._gains.get(line, ())][:_GAINS_KEPT]

    def expected_gain(self, line: str) -> float:
        """Nothing is expected to beat a usual answer, whatever it did in another situation."""
        gain = median(self._gains.get(line, (0,)))
        return gain if self._at_rest else min(gain, 0)

    def note_retrial(self, sort: str, agrees: bool) -> None:
        count = self._agreements.get(sort, 0)
        self._agreements[sort] = count + 1 if agrees and count >= 0 else -1

    def is_steady(self, sort: str) -> bool:
        """Whether lines of this sort have always gained the same in every world."""
        return self._agreements.get(sort, 0) >= _AGREEMENTS_TO_TRUST
