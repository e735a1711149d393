"""Tells whether it is a secret that a seat has only one choice."""

from toolchain.engine import EngineError, State

_IMAGINED_WORLDS = 12


def skipping_would_show(state: State) -> bool:
    """Of a forced choice: whether to go on without asking would give away a secret of its seat."""
    # In both of these, the others do not know that anyone is being asked.
    return not state.in_secret and not state.from_hidden_rule and might_be_free(state)


def might_be_free(state: State) -> bool:
    """Whether an onlooker could think that the chooser has other choices than its only one.

    That is assumed of menus, of cards and of choices with nothing to pick. Any other question is
    put again with the game's secrets dealt anew.
    """
    if state.menu or state.card_choices() or state.allows("skip"):
        return True
    try:
        return any(state.resample(0, n).choice_count > 1 for n in range(_IMAGINED_WORLDS))
    except EngineError:
        return True
