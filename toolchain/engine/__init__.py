"""Plays a rules table. It needs `rules.json` alone; docs/engine.md describes this interface."""

from toolchain.engine.choice.options import Option, Subject
from toolchain.engine.choice.whole_answer import several_key
from toolchain.engine.errors import EngineError, IllegalChoice, RuleFault, SetupError, TableError
from toolchain.engine.events import Arrived, Event, Moved, Used
from toolchain.engine.rules import Rules
from toolchain.engine.run.progress import Together
from toolchain.engine.saves import SavedGame
from toolchain.engine.state.choices import Choice, Several
from toolchain.engine.state.game import State
from toolchain.engine.state.standing import Outcome

__all__ = [
    "Arrived",
    "Choice",
    "EngineError",
    "Event",
    "IllegalChoice",
    "Moved",
    "Option",
    "Outcome",
    "RuleFault",
    "Rules",
    "SavedGame",
    "SetupError",
    "Several",
    "State",
    "Subject",
    "TableError",
    "Together",
    "Used",
    "several_key",
]
