"""The `search` bot: when it searches, for how long, and what it carries from choice to choice."""

from bisect import insort
from math import inf
from random import Random

from toolchain.engine import State
from toolchain.playtest.bots.decision import Decision, Plan
from toolchain.playtest.bots.experience import Experience
from toolchain.playtest.bots.lookahead import Lookahead

DEFAULT_BUDGET = 400
_RANDOM_CARD_CHANCE = 0.03
"""How often it uses a card at random, so that cards which the score misjudges get played."""
_GUESSES_TO_A_SEARCH = 4
_HIGH_STAKES = 10
"""Stakes are high at this many times their median in the bot's earlier choices."""
_FEWEST_FOR_A_MEDIAN = 4


class SearchBot:
    """Looks one action ahead. Each choice may take `budget` steps, divided by the players."""

    def __init__(self, seat: int, random: Random, budget: int, scored: bool) -> None:
        self._random, self._budget, self._scored = random, budget, scored
        self._look = Lookahead(seat, scored)
        self._experiences: dict[tuple[str, bool], Experience] = {}
        self._stakes: list[float] = []
        self._plan: Plan | None = None

    def choose(self, state: State) -> int:
        if state.choice_count == 1:
            self._plan = self._plan if state.is_decoy else None
            return 0
        plan, self._plan, keys = self._plan, None, state.keys()
        if plan and plan.keys == keys:
            return keys.index(plan.key)
        if (
            state.at_rest
            and self._random.random() < _RANDOM_CARD_CHANCE
            and (cards := state.card_choices())
        ):
            return self._random.choice(cards)
        experience = self._experience_of(state)
        if (
            _is_guesswork(state)
            and experience.times_asked % _GUESSES_TO_A_SEARCH
            and all(map(experience.has_often_tried, keys))
        ):
            return keys.index(max(keys, key=experience.usual_gain))
        return self._search(state, keys, experience)

    def _search(self, state: State, keys: list[str], experience: Experience) -> int:
        earlier = self._stakes
        usual = earlier[len(earlier) // 2] if len(earlier) >= _FEWEST_FOR_A_MEDIAN else inf
        decision = Decision(state, keys, self._look, self._random, experience)
        choice, self._plan = decision.make(
            max(self._budget // state.players, 1), _HIGH_STAKES * usual
        )
        if stakes := decision.stakes():
            insort(earlier, stakes)
        return choice

    def _experience_of(self, state: State) -> Experience:
        """Only questions that tend to come back much as they were are remembered."""
        at_rest = state.at_rest
        experience = Experience(at_rest)
        recurs = _is_guesswork(state) if state.asking == "choose" else at_rest or state.in_action
        if self._scored and recurs:
            question = (state.menu or state.prompt(), at_rest)
            experience = self._experiences.setdefault(question, experience)
        experience.times_asked += 1
        return experience


def _is_guesswork(state: State) -> bool:
    """In an action where players choose at once, the steps allow for one guess at the others'
    choices. What has done well over several such guesses is as good a guide."""
    return state.asking == "choose" and state.in_action and state.together is not None
