"""What is known at one place in the rules, and what the whole compilation has gathered."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from toolchain.diagnostics import Report, Span
from toolchain.engine.schema import Code, Source, TermSpec
from toolchain.messages import Message
from toolchain.records import record
from toolchain.rules.catalogue import Attribute, Catalogue
from toolchain.rules.faults import fault
from toolchain.rules.tree import (
    Block,
    Expr,
    FrameShape,
    Procedure,
    Role,
    Rule,
    Step,
    Use,
    Variable,
    Word,
)
from toolchain.rules.types import CARD, PLAYER, PLAYER_OR_CARD, Type
from toolchain.source.model import Design
from toolchain.source.yaml.tree import YamlMap

YIELDING_STEPS = frozenset(("look", "reveal", "create", "run"))
"""Built-in steps that give way to a game's own verb of the same name."""


class StepKind(NamedTuple):
    read: Callable[["Scope", YamlMap], Step]
    keys: tuple[str, ...]
    """Its keys besides its name, `if` and `says`."""


@dataclass
class Gathered:
    """All that has been read so far, for the passes that follow."""

    catalogue: Catalogue
    steps: Mapping[str, StepKind] = field(default_factory=dict)
    """The built-in steps. They hold blocks and rules, whose readers find them here."""
    terms: dict[str, TermSpec] = field(default_factory=dict)
    term_types: dict[str, Type | None] = field(default_factory=dict)
    """None while a term is being read, and if it has a fault."""
    reading: list[str] = field(default_factory=list)
    procedures: dict[str, Procedure] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    rule_counts: Counter[str] = field(default_factory=Counter)
    periods: set[str] = field(default_factory=set)
    players_periods: set[str] = field(default_factory=set)
    """Those that belong to a player, as `turn` or `next turn`."""
    steps_arguments: list[str] = field(default_factory=list)
    """The procedures that are written as a verb's argument."""
    selectors_of_self: set[str] = field(default_factory=set)
    calls: list[tuple["Scope", Use]] = field(default_factory=list)
    writes: list[tuple["Scope", Attribute, Expr]] = field(default_factory=list)
    """Each step that can raise a keyed attribute, with the key."""
    named: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By type, the ids that the rules name. Under `every` are the types and kinds that they list
    whole, and under `reworded` the designs that have a `says` of their own."""
    defaults: dict[tuple[Word, str, bool], Expr] = field(default_factory=dict)
    """Each argument's default, as it reads in the rules and as it reads in a scenario."""
    costs: list[tuple[Design, Block]] = field(default_factory=list)
    """Every cost that is written on a design."""
    _file_names: dict[Path, str] = field(default_factory=dict)

    @property
    def report(self) -> Report:
        return self.catalogue.report

    def source(self, span: Span) -> Source:
        if span.file not in self._file_names:
            self._file_names[span.file] = self.catalogue.game.folders.name_of(span.file)
        return [self._file_names[span.file], span.line]

    def add_term(self, name: str, scope: "Scope", code: Code, result: Type, span: Span) -> None:
        self.terms[name] = {
            "type": str(result),
            "takes": [str(variable.type) for variable in scope.variables.values()],
            "variables": scope.frame.size,
            "is": code,
            "design": scope.design.id if scope.design else None,
            "source": self.source(span),
        }

    def target_attribute(self, target: Type) -> str:
        attributes = self.catalogue.attributes
        name = f"card.target_{target.base.replace(' ', '_')}"
        attributes.setdefault("card.aimed_by", Attribute("card.aimed_by", PLAYER))
        attributes.setdefault(name, Attribute(name, target))
        return name


@record
class Scope:
    """The variables and the frame of the steps that are being read."""

    gathered: Gathered
    owner: str
    """The procedure, term or rule that is being read."""
    label: str
    design: Design | None = None
    frame: FrameShape = field(default_factory=FrameShape)
    variables: dict[str, Variable] = field(default_factory=dict)
    interrupts: Rule | None = None
    """The `before` rule whose verb `cancel` and `change` act on."""
    in_scenario: bool = False
    copied: int = 0
    """In steps that are a verb's argument, how many slots are copies of the caller's."""

    @property
    def catalogue(self) -> Catalogue:
        return self.gathered.catalogue

    def inner(self) -> "Scope":
        """For a block, whose variables end with it."""
        return Scope(
            self.gathered,
            self.owner,
            self.label,
            self.design,
            self.frame,
            dict(self.variables),
            self.interrupts,
            self.in_scenario,
            self.copied,
        )

    def fresh(self, owner: str) -> "Scope":
        """A new frame in the same design."""
        return Scope(self.gathered, owner, self.label, self.design, in_scenario=self.in_scenario)

    def temporary(self, value_type: Type | None = None) -> int:
        if value_type and value_type.item in (CARD, PLAYER_OR_CARD) and not value_type.design:
            self.frame.cards.append(self.frame.size)
        self.frame.size += 1
        return self.frame.size - 1

    def declare(
        self, name: str, value_type: Type, role: Role, source: Expr | None = None
    ) -> Variable:
        variable = Variable(name, value_type, self.temporary(value_type), role, source)
        self.variables[name] = variable
        return variable

    def declare_arguments(self, word: Word) -> dict[str, Variable]:
        arguments = {}
        for name, parameter in word.parameters.items():
            arguments[name] = self.declare(name, parameter.type, "argument")
            arguments[name].words = parameter.words
        return arguments

    def declare_self_and_you(self) -> None:
        kind = self.design.kind if self.design else ""
        self.declare(
            "self", Type("status") if kind == "status" else Type("card", kind=kind), "self"
        )
        self.declare("you", PLAYER, "you")

    def you(self, span: Span) -> Expr | None:
        variable = self.variables.get("you") or self.variables.get("who")
        return read(variable, span) if variable and variable.type == PLAYER else None

    def require_you(self, span: Span, key: str) -> Expr:
        if (you := self.you(span)) is None:
            message = Message('there is no "you" or "who" here, so "{key}" is needed', key=key)
            raise fault("missing-field", message, span, Message('add "{key}: …"', key=key))
        return you

    def step(self, name: str) -> StepKind | None:
        is_own = name in YIELDING_STEPS and (self.verb(name) or name in self.catalogue.faulty)
        return None if is_own else self.gathered.steps.get(name)

    def verb(self, name: str) -> Word | None:
        fixture = self.catalogue.fixtures.get(name) if self.in_scenario else None
        return fixture or self.catalogue.verbs.get(name)


def read(variable: Variable, span: Span) -> Expr:
    return Expr(["var", variable.slot], variable.type, span, "variable", variable=variable)
