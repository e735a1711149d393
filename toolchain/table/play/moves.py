"""What a person can do with one touch. A move is a choice, or a few that follow one another.

Longer moves are found by trying choices in imagined states, which hold none of the game's secrets.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from toolchain.engine import EngineError, Option, State, Subject

_MOST_STEPS = 8
"""Of a piece, in one move."""
_MOST_TRIES = 400
_MOST_FORCED = 200


@dataclass(frozen=True)
class Move:
    keys: tuple[str, ...]
    action: str | None
    things: tuple[Subject, ...]
    """What to touch, in order."""
    worded_in: State
    """The state whose label for `worded_key` names the move."""
    worded_key: str
    asks_card: bool = False
    """Its label names the action alone, and the card answers the question that follows."""
    repeats: bool = False
    """The same question comes back, so several such moves can be picked at once."""


def imagined(state: State, number: int = 0) -> State:
    """A state that the chooser cannot tell from this one. It does not depend on the game's seed.

    Its log starts empty.
    """
    return state.resample(state.chooser or 0, number, log=True)


def after(state: State, key: str) -> State | None:
    """A copy at the next real question, or None if the choice is illegal or breaks the rules."""
    future = state.copy()
    try:
        future.apply(key)
        for _ in range(_MOST_FORCED):
            if not future.is_forced:
                return future
            future.apply(0)
    except EngineError:
        pass
    return None


def question_of(state: State) -> tuple[int | None, str, list[str]]:
    """Equal for two states in which the same seat is asked the same thing."""
    return state.chooser, state.prompt(), state.keys()


def find_moves(state: State, has_pieces: frozenset[str]) -> list[Move]:
    """`has_pieces` holds the types that stand on the map."""
    if several := state.several():
        items = [Move((o.key,), None, o.subjects, state, o.key) for o in state.several_options()]
        skip = [Move(("skip",), None, (), state, "skip")] if several.optional else []
        return [*(replace(item, repeats=True) for item in items), *skip]
    plain = [Move((o.key,), o.action, o.subjects, state, o.key) for o in state.options()]
    if len(plain) > _MOST_TRIES:
        return plain
    try:
        worlds = [imagined(state, number) for number in range(2)]
    except EngineError:
        return plain
    moves = [each for move in plain for each in _with_its_card(move, worlds) or [move]]
    return [*_mark_repeats(moves, worlds[0]), *_routes(plain, worlds[0], has_pieces)]


def _with_its_card(move: Move, worlds: Sequence[State]) -> list[Move]:
    """For an action that only goes on to ask for a card in sight: a move for each card."""
    if move.things or move.action is None:
        return []
    first, *others = futures = [world.copy() for world in worlds]
    try:
        for future in futures:
            future.apply(move.keys[0])
    except EngineError:
        return []
    seat = worlds[0].chooser or 0
    if first.chooser != seat or first.asking != "choose":
        return []
    if any(question_of(other) != question_of(first) for other in others):
        return []
    options = first.options()
    if first.log(seat) or not all(map(_is_card_in_sight, options)):
        return []
    if first.own_part(seat)[1] != worlds[0].own_part(seat)[1]:
        return []
    chosen = [() if first.is_forced else (option.key,) for option in options]
    return [
        replace(move, keys=(*move.keys, *key), things=option.subjects, asks_card=True)
        for option, key in zip(options, chosen, strict=True)
    ]


def _is_card_in_sight(option: Option) -> bool:
    return len(option.subjects) == 1 and option.subjects[0].zone is not None


def _mark_repeats(moves: list[Move], world: State) -> list[Move]:
    """Marks each action on one card after which the same action can be taken on the others."""
    repeating = set()
    for action in dict.fromkeys(move.action for move in moves):
        group = [move for move in moves if move.action == action and move.things]
        cards = [m.things[0].id for m in group if [t.type for t in m.things] == ["card"]]
        # The keys of copies that differ would change their meaning as the cards go.
        if group and len(set(cards)) == len(group) and _comes_back(group, world):
            repeating.add(action)
    return [replace(m, repeats=bool(m.things) and m.action in repeating) for m in moves]


def _comes_back(group: Sequence[Move], world: State) -> bool:
    for move in (group[0], group[-1]):
        future: State | None = world
        for key in move.keys:
            future = future and after(future, key)
        if not future or question_of(future)[:2] != question_of(world)[:2]:
            return False
        others = {other.keys[0] for other in group if other is not move} or {move.keys[0]}
        # An action that the table hears of has effects, which its player will want to see first.
        if not others <= {*future.keys()} or future.log(0):
            return False
    return True


def _routes(steps: Sequence[Move], world: State, pieces: frozenset[str]) -> Iterator[Move]:
    """Moves of a piece over several sites, to each site that has just one shortest way."""

    def is_step(things: Sequence[Subject]) -> bool:
        return len(things) == 2 and things[0].type in pieces and things[1].type == "site"

    edge = [(move, world, True) for move in steps if is_step(move.things)]
    if not edge:
        return
    view, asked, tries = world.view(0), question_of(world)[:2], 0
    reached = {(move.action, move.things) for move, _, _ in edge}
    for move, _, _ in edge:
        piece = move.things[0]
        places = view["state"].get(piece.type, {}).get(str(piece.id), {}).values()
        reached |= {(move.action, (piece, Subject("site", at))) for at in places if type(at) is str}
    for _ in range(_MOST_STEPS - 1):
        found: dict[tuple[str | None, tuple[Subject, ...]], tuple[Move, State, bool]] = {}
        for move, before, is_sole in edge:
            if (tries := tries + 1) > _MOST_TRIES:
                return
            state = after(before, move.keys[-1])
            if not state or question_of(state)[:2] != asked:
                continue
            for option in state.options():
                goal = (option.action, option.subjects)
                is_same = option.action == move.action and option.subjects[:1] == move.things[:1]
                if is_same and is_step(option.subjects) and goal not in reached:
                    longer = Move((*move.keys, option.key), *goal, state, option.key)
                    found[goal] = (longer, state, is_sole and goal not in found)
        reached |= found.keys()
        edge = list(found.values())
        yield from (move for move, _, is_sole in edge if is_sole)
