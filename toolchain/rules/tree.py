"""The typed tree of a game's rules, from which both the table and the card text are made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from toolchain.diagnostics import Span
from toolchain.engine.run.memory import Code, Table
from toolchain.source.model import Text
from toolchain.source.yaml.tree import YamlMap


@dataclass(frozen=True)
class Type:
    base: str
    many: bool = False
    kind: str = field(default="", compare=False)
    """For a card, the kind that an id written in its place must have."""

    def __str__(self) -> str:
        return f"{self.base} list" if self.many else self.base

    @property
    def item(self) -> "Type":
        return Type(self.base, False, self.kind)

    @property
    def list(self) -> "Type":
        return Type(self.base, True, self.kind)

    @property
    def is_entity(self) -> bool:
        return not self.many and self.base not in ("number", "bool")


NUMBER, BOOL, PLAYER, CARD, STATUS = map(Type, ("number", "bool", "player", "card", "status"))
NONE = Type("none")
UNKNOWN = Type("?")
"""The type of a variable whose definition has a fault."""

Sort = Literal["verb", "term", "selector", "menu"]
Words = Mapping[str, Text]
"""Templates by key, such as `says` and `says_after`."""


@dataclass(eq=False)
class Variable:
    name: str
    type: Type
    slot: int
    role: Literal["you", "self", "argument", "let", "each", "chosen", "random"]
    source: "Expr | None" = None
    """What it is set to, chosen from, or narrowed to."""
    words: Words = field(default_factory=dict)
    kept_from: "Variable | None" = None
    """In an `until` rule, the variable that it is a copy of."""
    secret: bool = False
    """Chosen by chance or by someone other than `you`, so that no label may name it."""


@dataclass(frozen=True)
class Expr:
    """`shape`, `parts` and `about` keep what wording needs, where `code` has lost it."""

    code: Code
    type: Type
    span: Span
    shape: str = "opaque"
    parts: "tuple[Expr, ...]" = ()
    about: Any = None


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Step:
    span: Span


@dataclass(frozen=True)
class Block:
    steps: tuple[Step, ...] = ()
    cards: tuple[int, ...] = ()
    """Slots of card variables that end with the block."""


@dataclass(frozen=True)
class Plain(Step):
    """A step that is one instruction."""

    name: str
    instruction: list[Code]
    silent: bool = False
    variable: Variable | None = None
    """What a `let` declares."""


@dataclass(frozen=True)
class Call(Step):
    use: Use
    possible: Code


@dataclass(frozen=True)
class If(Step):
    condition: Expr
    then: Block
    otherwise: Block


@dataclass(frozen=True)
class Each(Step):
    variable: Variable
    source: Expr
    remaining: int
    body: Block
    together: bool = False
    times: Expr | None = None
    """Set for `repeat`."""


@dataclass(frozen=True)
class While(Step):
    condition: Expr
    body: Block


@dataclass(frozen=True)
class Asking:
    """Who is asked, and what a generated prompt or label may name."""

    by: Expr
    prompt: Table | None
    known: tuple[Variable, ...]
    title: Text | None
    event: tuple[Variable, ...]
    """The arguments that `cancel` and `change` may name."""


@dataclass(frozen=True)
class Choose(Step):
    variable: Variable
    source: Expr
    asking: Asking | None
    """None for `pick`."""
    optional: bool = False
    body: Block | None = None
    otherwise: Block = Block()


@dataclass(frozen=True)
class Option:
    key: str
    label: Table | None
    condition: Expr | None
    cost: Block
    body: Block
    span: Span


@dataclass(frozen=True)
class Either(Step):
    options: tuple[Option, ...]
    asking: Asking


@dataclass(frozen=True)
class May(Step):
    option: Option
    otherwise: Block
    asking: Asking


@dataclass(frozen=True)
class Secretly(Step):
    body: Block


@dataclass(frozen=True)
class Until(Step):
    period: Word | None
    """None for the whole game."""
    rules: "tuple[Rule, ...]"
    kept: tuple[Code, ...]


@dataclass(frozen=True)
class Adjustment:
    how: str
    amount: Expr


@dataclass(frozen=True)
class Change(Step):
    variable: Variable
    adjustment: Adjustment


@dataclass(frozen=True)
class Cancel(Step):
    verb: Word


@dataclass(frozen=True)
class Stop(Step):
    pass


@dataclass(frozen=True)
class OwnWording:
    text: Text
    rule: tuple[Any, ...]
    """The YAML that its placeholders and digits come from."""
    variables: Mapping[str, Variable]
    span: Span


@dataclass(frozen=True)
class Reworded(Step):
    step: Step
    wording: OwnWording


@dataclass(eq=False)
class Rule:
    name: str
    form: str
    word: Word
    span: Span
    design: str | None
    frame: FrameShape
    fixed_slots: int
    """The event's arguments, `self`, `you` and the kept variables."""
    arguments: Mapping[str, Variable]
    personal: bool = False
    priority: int = 0
    holder: str | None = None
    tests: list[Code] = field(default_factory=list)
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
    closing: Block = Block()
    wording: OwnWording | None = None


@dataclass(frozen=True)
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
