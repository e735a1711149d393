"""Procedures and rules as the running game holds them. `link` gives them their functions."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from toolchain.engine.run.memory import Frame, Memory, Value
from toolchain.engine.schema import ProcedureSpec, RuleSpec, VariableSpec

Run = Callable[[Memory, Frame], int | None]
Tail = tuple[Any, ...]
"""The end of a rule's frame: `self`, `you`, the variables that it keeps, and the rest."""
Event = Sequence[Value]
"""Starts with the arguments of the verb or term that a rule is on."""
Test = Callable[[Memory, Event, Tail], bool]


class Procedure:
    __slots__ = (
        "begin",
        "exit",
        "firings",
        "is_action",
        "key",
        "name",
        "own_card",
        "player",
        "queue",
        "rule",
        "run",
        "spec",
        "tail",
        "variables",
        "watched",
    )

    def __init__(self, name: str, spec: ProcedureSpec, variables: list[VariableSpec]) -> None:
        self.name = name
        self.spec = spec
        self.tail: Frame = [*[0] * (spec["variables"] - spec["arguments"]), self, 0]
        """What follows the arguments in a new frame."""
        self.exit = len(spec["code"]) - 1
        self.rule: Rule | None = None
        self.is_action = False
        self.key = ""
        """If it is an action, the first word of its options' keys."""
        self.own_card = 0 if spec["design"] and 0 in spec["cards"] else None
        """The slot of `self`, if this is a card's procedure."""
        queue = next((step[2] for step in spec["code"] if step[0] == "fire"), None)
        self.queue = queue if isinstance(queue, int) else None
        """The slot in which a verb keeps the rules that wait to fire."""
        self.player = 1 if self.own_card == 0 else None
        """The slot of whoever plays this card or takes this action, if it is either."""
        self.variables = variables
        """The card variables that can single out one copy from another."""
        self.watched = sorted(variable["slot"] for variable in variables)
        self.firings: dict[int, Run] = {}
        """While rules fire, a frame resumes at a negative number. This has what goes on from it."""
        self.run: Run
        """Goes on with a frame that is on top of the stack."""
        self.begin: Run
        """Starts a rule or an effect from a new frame, which goes on the stack only if it must."""


class Rule:
    __slots__ = (
        "about_self",
        "adjust",
        "arguments",
        "hook",
        "name",
        "of_card",
        "offer",
        "personal",
        "priority",
        "selects",
        "serial",
        "spec",
        "tail",
        "test",
        "test_selected",
    )

    def __init__(self, name: str, spec: RuleSpec, hook: int, arguments: int, of_card: bool) -> None:
        self.name = name
        self.spec = spec
        self.hook = hook
        self.arguments = arguments
        """How many slots of its frame the event fills."""
        self.of_card = of_card
        self.personal = spec["personal"]
        """It concerns its owner alone, so it is filed under them and costs others nothing."""
        self.priority = spec["priority"]
        self.tail: Tail = (0,) * spec["spare"]
        """What follows `self`, `you` and the kept variables in a new frame."""
        self.serial = spec["serial"] - arguments if "serial" in spec else None
        """The place in a binding's tail of the number that each `until` step gives this rule."""
        self.about_self: Test | None = None
        """When it holds, the rule fires even if the verb has taken it out of force."""
        self.test: Test
        self.selects: Test | None = None
        """Whether the event's arguments are in the selectors that an `after` rule names."""
        self.test_selected: Test
        """The rest of `test`, for an event that `selects` passed before its verb."""
        self.adjust: Callable[[Memory, Event, Tail, Value], Value]
        """A modifier's new value, given the old."""
        self.offer: Callable[[Memory, int, Tail, list[Frame]], None]
        """Adds to a chooser's options a frame for each legal way to take this action."""


Binding = tuple[Rule, Tail]
"""A rule in force."""


class Lasting(NamedTuple):
    """A rule that an `until` step has put in force."""

    binding: Binding
    period: str
    witnesses: tuple[int, ...]
    """The seats that know of it, with 0 for an onlooker."""
    whose: int = 0
    """The player whose period it is, or 0 if anyone's will do."""
