"""The types of a rules table. `schemas/rules-table.schema.json` explains each key."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

Code: TypeAlias = int | str | Sequence["Code"]
"""An expression: a number, a boolean, or `[operator, operand, …]`. An operand may be a name."""
Text = dict[str, str]
"""Plain text by language."""
Source = Sequence[str | int]
"""A file and a line."""
Carries = dict[str, list[str]]
"""For each design, the rules that are in force while it is in one zone or attribute."""
DESIGN_TYPE = "card design"
"""Its values are those of `card`, and each stands for all the copies of its design."""
PLAYER_OR_CARD_TYPE = "player or card"
"""Its values are the cards, and then the players."""
CARD_TYPES = ("card", PLAYER_OR_CARD_TYPE)
"""The types whose values can be particular copies."""
PAYOFF = "payoff of"
"""The term of a game's `payoff`. No game can give a term of its own this name."""


class MessageSpec(TypedDict):
    text: Text
    args: Sequence[Sequence[Code]]
    """Each placeholder's name, type and expression."""
    defaults: NotRequired[dict[str, Code]]


class OptionSpec(TypedDict):
    default: int
    name: Text | None


class EndingSpec(TypedDict):
    name: Text | None
    timeout: bool


class PartSpec(TypedDict):
    name: Text | None
    text: Text


class DesignSpec(TypedDict):
    kind: str
    type: str | None
    name: Text | None
    text: Text | None
    parts: dict[str, PartSpec]
    custom: bool


class EntitySpec(TypedDict):
    id: str
    name: Text
    design: NotRequired[str]
    kind: NotRequired[str]
    zone: NotRequired[str | None]
    links: NotRequired[list[str]]
    text: NotRequired[Text | None]
    design_name: NotRequired[Text]
    details: NotRequired[list[Text]]


SightSpec = TypedDict("SightSpec", {"is": Code, "variables": int})


class ZoneSpec(TypedDict):
    name: Text | None
    per_player: bool
    capacity: int | None
    holds: str | None
    seen_by: SightSpec
    size_seen_by: SightSpec
    order: NotRequired[list[int]]
    carries: Carries


class AttributeSpec(TypedDict):
    name: Text | None
    type: str
    per: str | None
    built_in: bool
    start: Code | None
    seen_by: SightSpec
    carries: Carries


TermSpec = TypedDict(
    "TermSpec",
    {
        "type": str,
        "variables": int,
        "is": Code,
        "design": str | None,
        "source": Source,
        "takes": list[str] | None,
    },
)
ParameterSpec = TypedDict(
    "ParameterSpec", {"name": str, "slot": int, "type": str, "from": Code, "if": Code}
)
RuleSpec = TypedDict(
    "RuleSpec",
    {
        "design": str | None,
        "source": Source,
        "personal": bool,
        "priority": int,
        "spare": int,
        "if": Code,
        "adjust": NotRequired[Sequence[Code]],
        "key": NotRequired[str],
        "label": NotRequired[MessageSpec],
        "with": NotRequired[list[ParameterSpec]],
        "serial": NotRequired[int],
        "about_self": NotRequired[Code],
        "selected": NotRequired[Sequence[Code]],
    },
)


DECOY = " decoy"
"""How the name ends of a rule that asks a player only to hide that they have nothing to use."""


class HookSpec(TypedDict):
    subject: int | None
    arguments: int
    rules: dict[str, RuleSpec]


BranchSpec = TypedDict("BranchSpec", {"key": str, "label": MessageSpec, "if": Code, "at": int})


class SeveralSpec(TypedDict):
    least: Code
    most: Code
    strict: bool
    where: Code
    within: Code
    done: BranchSpec


PickSpec = TypedDict("PickSpec", {"from": Code, "slot": int, "type": str, "else": int})
ChooseSpec = TypedDict(
    "ChooseSpec",
    {
        "from": Code,
        "slot": int,
        "type": str,
        "by": Code,
        "optional": bool,
        "prompt": MessageSpec,
        "else": int,
        "several": NotRequired[SeveralSpec],
    },
)
EitherSpec = TypedDict(
    "EitherSpec", {"by": Code, "prompt": MessageSpec, "options": list[BranchSpec], "else": int}
)
Operand: TypeAlias = Code | MessageSpec | PickSpec | ChooseSpec | EitherSpec | None
Instruction = Sequence[Operand]
"""`[name, operand, …]`."""


class ProcedureSpec(TypedDict):
    design: str | None
    source: Source
    arguments: int
    variables: int
    cards: list[int]
    code: list[Instruction]


class MeasureSpec(TypedDict):
    name: Text | None
    at: Literal["start", "end"]
    term: str


class LastingSpec(TypedDict):
    says: Text
    values: Sequence[Sequence[int | str]]
    """The slot and type of each kept value that counts."""


class VariableSpec(TypedDict):
    slot: int
    live: list[int]
    by: Code | None
    open: bool


class Differences(TypedDict):
    ordered: list[str]
    aimed: list[str]
    attributes: list[str]
    limits: list[str]
    lasting: dict[str, LastingSpec]
    variables: dict[str, list[VariableSpec]]


class RulesTable(TypedDict):
    format: int
    game: str
    name: Text
    languages: list[str]
    players: list[int]
    words: dict[str, dict[str, str]]
    numbers: dict[str, int]
    options: dict[str, OptionSpec]
    endings: dict[str, EndingSpec]
    designs: dict[str, DesignSpec]
    print_only: dict[str, Text | None]
    types: dict[str, list[EntitySpec]]
    pieces: dict[str, int]
    constants: dict[str, Sequence[Code]]
    zones: dict[str, ZoneSpec]
    attributes: dict[str, AttributeSpec]
    periods: list[str]
    terms: dict[str, TermSpec]
    invariants: dict[str, str]
    hooks: dict[str, HookSpec]
    standing_rules: list[str]
    procedures: dict[str, ProcedureSpec]
    digest: str
    measures: dict[str, MeasureSpec]
    differences: Differences
