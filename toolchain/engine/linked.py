"""Procedures and rules once the table has been turned into closures."""

from collections.abc import Callable
from typing import Any, NamedTuple

from toolchain.engine.memory import Evaluate, Frame, Memory, Table


class Procedure:
    __slots__ = ("exit", "name", "own_card", "queue", "rule", "spec", "tail")

    def __init__(self, name: str, spec: Table) -> None:
        self.name = name
        self.spec = spec
        self.tail: Frame = [0] * (spec["variables"] - spec["arguments"]) + [self, None]
        """What follows the arguments in a new frame. Linking fills in the first operation."""
        self.rule: Rule | None = None
        self.exit: Any = None
        self.own_card = 0 if spec["design"] and 0 in spec["cards"] else None
        """The slot of `self`, if this is a card's procedure."""
        self.queue: int | None = next((i[2] for i in spec["code"] if i[0] == "fire"), None)
        """The slot in which a verb keeps the rules that wait to fire."""


class Rule:
    __slots__ = (
        "adjust",
        "expand",
        "hook",
        "name",
        "of_card",
        "personal",
        "priority",
        "spec",
        "tail",
        "test",
    )

    def __init__(self, name: str, spec: Table, hook: int, of_card: bool) -> None:
        self.name = name
        self.spec = spec
        self.hook = hook
        self.of_card = of_card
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


class Lasting(NamedTuple):
    """A rule that an `until` step has put in force."""

    binding: Binding
    period: str
    witnesses: tuple[int, ...]
    """The seats that know of it, with 0 for an onlooker."""
