"""The typed tree of a game's rules, from which both the table and the card text are made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from toolchain.diagnostics import Span
from toolchain.engine.schema import Code, Instruction, MessageSpec
from toolchain.records import record
from toolchain.rules.types import Type
from toolchain.source.model import Design, Text, Variant
from toolchain.source.yaml.tree import YamlMap

Sort = Literal["verb", "term", "selector", "menu"]
Form = Literal["after", "before", "modify", "forbid", "action"]
FORM_NAMES: tuple[Form, ...] = get_args(Form)
Role = Literal["you", "self", "argument", "let", "each", "chosen", "random"]
Shape = Literal[
    "opaque",
    "constant",
    "variable",
    "use",
    "can",
    "attribute",
    "keyed",
    "holder",
    "count",
    "every",
    "list",
    "arithmetic",
    "compare",
    "in",
    "not",
    "and",
    "or",
    "designs",
    "steps",
]
"""How an expression was written. An `opaque` one has no wording."""
Words = Mapping[str, Text]
"""Templates by key, such as `says` and `says_after`."""


@dataclass(eq=False)
class Variable:
    name: str
    type: Type
    slot: int
    role: Role
    source: "Expr | None" = None
    """What it is set to, chosen from, or narrowed to."""
    words: Words = field(default_factory=dict)
    kept_from: "Variable | None" = None
    """In an `until` rule, the variable that it is a copy of."""
    secret: bool = False
    """Chosen by chance or by someone other than `you`, so that no label may name it."""


@record
class Entity:
    """One player, card, site or other thing that a rule can name."""

    id: str
    name: Text
    design: Design | None = None
    variant: Variant | None = None


@record
class Expr:
    """A compiled expression. The fields after `span` keep what wording needs and `code` lacks."""

    code: Code
    type: Type
    span: Span
    shape: Shape = "opaque"
    parts: "tuple[Expr, ...]" = ()
    operator: str = ""
    """For `arithmetic` and `compare`."""
    variable: Variable | None = None
    use: "Use | None" = None
    """The term or selector that it calls."""
    asked: "Use | None" = None
    """The verb that a `can` asks about."""
    entity: Entity | None = None
    """What a `constant` names."""
    name: Text | None = None
    """What players call an `attribute`."""
    per: Type | None = None
    """The type of key that a `keyed` attribute still needs."""
    steps: "StepsArgument | None" = None

    @property
    def number(self) -> int | None:
        """Its value, if that is known without playing."""
        return self.code if self.shape == "constant" and isinstance(self.code, int) else None


@record
class Parameter:
    name: str
    type: Type
    entry: YamlMap | None
    """Has the `default`, if there is one."""
    words: Words


@dataclass(eq=False)
class Word:
    """A verb, term, selector or menu."""

    sort: Sort
    name: str
    parameters: Mapping[str, Parameter]
    words: Words
    entry: YamlMap
    span: Span
    """Where its name is declared."""


@record
class Use:
    word: Word
    arguments: Mapping[str, Expr]
    given: frozenset[str]
    """The arguments that differ from their defaults, which the wording must show."""
    you: Expr | None = None


@dataclass
class FrameShape:
    size: int = 0
    cards: list[int] = field(default_factory=list)
    """The slots that hold a card or a list of cards."""


@record
class Located:
    """A step, with its place in the file."""

    span: Span


@record
class Block:
    steps: "tuple[Step, ...]" = ()
    cards: tuple[int, ...] = ()
    """Slots of card variables that end with the block."""


NO_STEPS = Block()


@record
class StepsArgument:
    """Steps that are written as a verb's argument."""

    body: Block
    it: Variable | None


@record
class Plain(Located):
    """A step that is one instruction."""

    name: str
    instruction: Instruction
    silent: bool = False
    variable: Variable | None = None
    """What a `let` declares."""
    values: Mapping[str, Expr] = field(default_factory=dict)
    """What the text of a `look`, `reveal` or `create` names, by placeholder."""


@record
class Call(Located):
    use: Use
    possible: Code


@record
class If(Located):
    condition: Expr
    then: Block
    otherwise: Block


@record
class Each(Located):
    variable: Variable
    source: Expr
    remaining: int
    body: Block
    together: bool = False
    times: Expr | None = None
    """Set for `repeat`."""


@record
class While(Located):
    condition: Expr
    body: Block


@record
class Asking:
    """Who is asked, and what a generated prompt or label may name."""

    by: Expr
    prompt: MessageSpec | None
    known: tuple[Variable, ...]
    title: Text | None
    event: tuple[Variable, ...]
    """The arguments that `cancel` and `change` may name."""


@record
class Several:
    """How many items a `choose` takes. For `count: 3`, both bounds are one expression."""

    least: Expr | None
    most: Expr | None
    where: Expr | None


@record
class Choose(Located):
    variable: Variable
    source: Expr
    asking: Asking | None
    """None for `pick`."""
    optional: bool = False
    body: Block | None = None
    otherwise: Block = NO_STEPS
    several: Several | None = None
    """With this, the variable is a list."""


@record
class Option:
    key: str
    label: MessageSpec | None
    condition: Expr | None
    cost: Block
    body: Block
    span: Span


@record
class Either(Located):
    options: tuple[Option, ...]
    asking: Asking


@record
class May(Located):
    option: Option
    otherwise: Block
    asking: Asking


@record
class Secretly(Located):
    body: Block


@record
class Until(Located):
    period: Word | None
    """None for the whole game."""
    rules: "tuple[Rule, ...]"
    kept: tuple[Code, ...]
    whose: Expr | None = None
    """Only this player's doing the verb ends the rules."""
    is_next: bool = False
    """They end as the verb begins, and not as it finishes."""

    @property
    def ends_with_verb(self) -> bool:
        """Whether the rules end as soon as the verb finishes, whoever does it."""
        return self.whose is None and not self.is_next


@record
class Adjustment:
    how: str
    amount: Expr


@record
class Change(Located):
    variable: Variable
    adjustment: Adjustment


@record
class Cancel(Located):
    verb: Word


@record
class Stop(Located):
    pass


@record
class OwnWording:
    text: Text
    rule: tuple[object, ...]
    """The YAML that its placeholders and digits come from."""
    variables: Mapping[str, Variable]
    span: Span


@record
class Reworded(Located):
    step: "Step"
    wording: OwnWording


Step = (
    Plain
    | Call
    | If
    | Each
    | While
    | Choose
    | Either
    | May
    | Secretly
    | Until
    | Change
    | Cancel
    | Stop
    | Reworded
)
"""Add a class here, and mypy names each `match` that lacks it."""


@dataclass(eq=False)
class Rule:
    name: str
    form: Form
    word: Word
    span: Span
    design: str | None
    frame: FrameShape
    fixed_slots: int
    """The event's arguments, `self`, `you` and the kept variables."""
    arguments: Mapping[str, Variable]
    personal: bool = False
    priority: int = 0
    holders: tuple[str, ...] = ()
    """The zones and attributes after `while`."""
    tests: list[Code] = field(default_factory=list)
    selections: list[Code] = field(default_factory=list)
    """Those of the tests that ask whether an argument is in a selector or another list."""
    condition: Expr | None = None
    choices: list[Variable] = field(default_factory=list)
    adjustment: Adjustment | None = None
    option: Option | None = None
    asking: Asking | None = None
    """Set when the rule is optional, or is an action."""
    optional_by_type: bool = False
    """Its type's reminder says "you may", so its own text does not."""
    once_per: Word | Literal["game"] | None = None
    kept: tuple[Variable, ...] | None = None
    """For an `until` rule: `self`, `you` and the variables that it keeps."""
    serial: int | None = None
    """The slot of a number that differs each time an `until` step makes this rule."""
    opening: tuple[Block, ...] = ()
    closing: Block = NO_STEPS
    wording: OwnWording | None = None


@record
class Procedure:
    name: str
    span: Span
    design: str | None
    frame: FrameShape
    arguments: int
    body: Block
    verb: Word | None = None
    possible: Code = True
    opening: tuple[Step, ...] = ()
    """What a verb does between its `before` rules and its body."""
    given: Expr | None = None
    """For playing a card, the card's `if`."""
