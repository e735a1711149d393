"""Plays a rules table. It needs `rules.json` alone; docs/engine.md describes this interface."""

from toolchain.engine.errors import EngineError, IllegalChoice, RuleFault, SetupError, TableError
from toolchain.engine.events import Arrived, Event, Moved, Used
from toolchain.engine.rules import Rules
from toolchain.engine.saves import SavedGame
from toolchain.engine.state import Choice, Outcome, State

__all__ = [
    "Arrived",
    "Choice",
    "EngineError",
    "Event",
    "IllegalChoice",
    "Moved",
    "Outcome",
    "RuleFault",
    "Rules",
    "SavedGame",
    "SetupError",
    "State",
    "TableError",
    "Used",
]
