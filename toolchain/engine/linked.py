"""Procedures and rules once the table has been turned into closures."""

from collections.abc import Callable
from typing import Any

from toolchain.engine.memory import Evaluate, Frame, Memory, Table


class Procedure:
    __slots__ = ("exit", "name", "rule", "spec", "tail")

    def __init__(self, name: str, spec: Table) -> None:
        self.name = name
        self.spec = spec
        self.tail: Frame = [0] * (spec["variables"] - spec["arguments"]) + [self, None]
        """What follows the arguments in a new frame. Linking fills in the first operation."""
        self.rule: Rule | None = None
        self.exit: Any = None


class Rule:
    __slots__ = ("adjust", "expand", "hook", "name", "personal", "priority", "spec", "tail", "test")

    def __init__(self, name: str, spec: Table, hook: int) -> None:
        self.name = name
        self.spec = spec
        self.hook = hook
        self.personal: bool = spec["personal"]
        """It concerns its owner alone, so it is filed under them and costs others nothing."""
        self.priority: int = spec["priority"]
        self.tail: tuple[Any, ...] = ()
        """What follows `self`, `you` and the kept variables in a new frame."""
        self.test: Evaluate | None = None
        self.adjust: Callable[[Memory, Frame, Any], Any] | None = None
        self.expand: Callable[[Memory, Frame, list[Frame]], None] | None = None


Binding = tuple[Rule, tuple[Any, ...]]
"""A rule in force, with the end of its frame: `self`, `you`, and the rest."""
