"""Procedures and rules once the table has been turned into closures."""

from collections.abc import Callable
from typing import Any, NamedTuple

from toolchain.engine.run.memory import Evaluate, Frame, Memory, Operation, Table


class Procedure:
    __slots__ = (
        "exit",
        "name",
        "own_card",
        "places",
        "player",
        "queue",
        "rule",
        "spec",
        "tail",
        "variables",
        "watched",
    )

    def __init__(self, name: str, spec: Table, variables: list[Table]) -> None:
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
        self.player = 1 if self.own_card == 0 else None
        """The slot of whoever plays this card or takes this action, if it is either."""
        self.variables = variables
        """The card variables that can single out one copy from another."""
        self.watched: list[int] = sorted(variable["slot"] for variable in variables)
        self.places: dict[Operation, int] = {}
        """The index of each operation's instruction."""


class Rule:
    __slots__ = (
        "about_self",
        "adjust",
        "arguments",
        "expand",
        "hook",
        "name",
        "of_card",
        "personal",
        "priority",
        "serial",
        "spec",
        "tail",
        "test",
    )

    def __init__(self, name: str, spec: Table, hook: int, arguments: int, of_card: bool) -> None:
        self.name = name
        self.spec = spec
        self.hook = hook
        self.arguments = arguments
        """How many slots of its frame the event fills."""
        self.of_card = of_card
        self.personal: bool = spec["personal"]
        """It concerns its owner alone, so it is filed under them and costs others nothing."""
        self.priority: int = spec["priority"]
        self.tail: tuple[Any, ...] = ()
        """What follows `self`, `you` and the kept variables in a new frame."""
        self.serial: int | None = None
        """The place in a binding's tail of the number that each `until` step gives this rule."""
        self.test: Evaluate | None = None
        self.about_self: Evaluate | None = None
        """When it holds, the rule fires even if the verb has taken it out of force."""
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
