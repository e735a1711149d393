"""Reads one design's rules: what playing it does, its standing rules, and its rule fields."""

from dataclasses import dataclass, field

from toolchain.diagnostics import Span
from toolchain.engine.schema import Code
from toolchain.messages import Message
from toolchain.rules.entities import rule_fields
from toolchain.rules.expressions.compiler import condition, expression, possible
from toolchain.rules.expressions.values import all_of, as_list, coerce, contains, narrowed, truth
from toolchain.rules.faults import Written, at, attempt, fault, inside_design
from toolchain.rules.parse.blocks import block
from toolchain.rules.parse.control import asking
from toolchain.rules.parse.forms import rules_of
from toolchain.rules.scope import Gathered, Scope, read
from toolchain.rules.tree import (
    Block,
    Choose,
    Expr,
    If,
    Plain,
    Procedure,
    Rule,
    Step,
    Stop,
    Variable,
    Word,
)
from toolchain.rules.types import BOOL, CARD, PLAYER, PLAYER_OR_CARD, UNKNOWN, Type
from toolchain.source.model import Design
from toolchain.source.yaml.tree import YamlMap

_SELF: Code = ["var", 0]
_YOU: Code = ["var", 1]


@dataclass
class Behaviour:
    design: Design
    target: Variable | None = None
    requirement: Expr | None = None
    play: Block | None = None
    rules: list[Rule] = field(default_factory=list)
    fields: dict[str, Expr | Block] = field(default_factory=dict)
    of_keywords: list[Rule] = field(default_factory=list)
    """Those of its `rules` for which a keyword's reminder is printed."""


def target_guard(gathered: Gathered, type_name: str) -> Word | None:
    guard = gathered.catalogue.verbs.get(f"target_{type_name}")
    types = [str(each.type) for each in guard.parameters.values()] if guard else []
    if guard and types != [str(PLAYER), str(CARD), type_name]:
        help = Message(
            "write args: {{who: player, card: card, target: {type_name}}}", type_name=type_name
        )
        message = Message('"{name}" guards targets, and has other arguments', name=guard.name)
        raise fault("wrong-arguments", message, guard.entry.span, help)
    return guard


class DesignReader:
    def __init__(self, gathered: Gathered, design: Design) -> None:
        self._gathered, self._design = gathered, design
        self._label = inside_design(design)

    def read(self) -> Behaviour:
        behaviour, report = Behaviour(self._design), self._gathered.report
        with attempt(report, self._label):
            self._read_legality(behaviour)
        if self._written("do") or self._written("target"):
            with attempt(report, self._label):
                self._read_play(behaviour)
        if rules := self._written("rules"):
            behaviour.rules = rules_of(self._scope("rules"), rules, f"{self._design.id}.rules")
        for tag in self._design.tags:
            keyword = self._gathered.catalogue.keywords.get(tag)
            if keyword and keyword.entry.get("rules"):
                stem, own = f"{self._design.id}.rules", at(keyword.entry, "rules")
                behaviour.of_keywords += rules_of(self._scope("rules"), own, stem)
        behaviour.rules += behaviour.of_keywords
        for each in rule_fields(self._gathered.catalogue.game, self._design):
            if written := self._written(each.id):
                with attempt(report, self._label):
                    behaviour.fields[each.id] = self._read_field(each.id, each.type, written)
        return behaviour

    def _written(self, key: str) -> Written | None:
        layer = self._design.layer_with(key)
        return at(layer, key) if layer and layer[key] is not None else None

    def _scope(self, part: str) -> Scope:
        scope = Scope(self._gathered, f"{self._design.id}.{part}", self._label, self._design)
        scope.declare_self_and_you()
        return scope

    def _add_procedure(
        self, scope: Scope, body: Block, span: Span, given: Expr | None = None
    ) -> None:
        self._gathered.procedures[scope.owner] = Procedure(
            scope.owner, span, self._design.id, scope.frame, 2, body, given=given
        )

    def _read_field(self, name: str, field_type: str, written: Written) -> Expr | Block:
        scope = self._scope(name)
        if field_type == "effect":
            self._add_procedure(scope, body := block(scope, written), written.span)
            return body
        test = condition(scope, written)
        self._gathered.add_term(scope.owner, scope, truth(test), BOOL, written.span)
        return test

    def _targets(self, scope: Scope, written: Written) -> tuple[Expr, Code]:
        """What the card may target, and the code for those of them that are legal."""
        source = as_list(expression(scope, written))
        if not source.type.item.is_entity or self._design.kind == "status":
            message = Message("only a card has a target, and it cannot be a number")
            raise fault("wrong-type", message, source.span, Message("use choose in its steps"))

        def is_allowed(it: Code) -> Code:
            tests = []
            for guard, _, value in self._guards(source.type.item, it):
                test = possible(guard, [_YOU, _SELF, value])
                tests.append(test if value is it else ["or", ["not", value], test])
            return all_of(tests)

        if not self._guards(source.type.item, 0):
            return source, source.code
        return source, narrowed(source.code, scope, is_allowed)

    def _guards(self, target_type: Type, target: Code) -> list[tuple[Word, Type, Code]]:
        """Each verb that guards such a target, with the type and value that it is given."""
        forms: list[tuple[Type, Code]] = [(target_type, target)]
        if target_type == PLAYER_OR_CARD:
            forms = [(each, [f"target_{each}", target]) for each in (PLAYER, CARD)]
        guards = [(target_guard(self._gathered, each.base), each, value) for each, value in forms]
        return [(guard, each, value) for guard, each, value in guards if guard]

    def _read_legality(self, behaviour: Behaviour) -> None:
        requirement, target = self._written("if"), self._written("target")
        for part in ("playable", "still_aimed"):
            scope, tests = self._scope(part), []
            if requirement:
                behaviour.requirement = condition(scope, requirement)
                tests.append(truth(behaviour.requirement))
            if target:
                source, legal = self._targets(scope, target)
                aimed = ["get", self._gathered.target_attribute(source.type.item), _SELF, 0]
                tests.append(
                    truth(Expr(legal, source.type, source.span))
                    if part == "playable"
                    else contains(legal, aimed)
                )
            if written := requirement or target:
                self._gathered.add_term(scope.owner, scope, all_of(tests), BOOL, written.span)

    def _read_play(self, behaviour: Behaviour) -> None:
        scope, opening = self._scope("do"), []
        if target := self._written("target"):
            scope.declare("target", UNKNOWN, "chosen")
            with attempt(self._gathered.report, self._label):
                source = self._read_aim(target)
                behaviour.target = scope.declare("target", source.type.item, "chosen", source)
                opening = self._take_target(behaviour.target, target.span)
        written = self._written("do") or Written(None, self._design.entry.span)
        behaviour.play = block(scope, written)
        body = Block((*opening, *behaviour.play.steps))
        self._add_procedure(scope, body, written.span, behaviour.requirement)

    def _read_aim(self, written: Written) -> Expr:
        scope, span = self._scope("aim"), written.span
        source, legal = self._targets(scope, written)
        asked = asking(scope, YamlMap(span), read(scope.variables["you"], span))
        chosen = scope.declare("target", source.type.item, "chosen", source)
        steps = (
            Choose(span, chosen, Expr(legal, source.type, span), asked),
            Plain(
                span,
                "set",
                [
                    "set",
                    self._gathered.target_attribute(chosen.type),
                    _SELF,
                    0,
                    ["var", chosen.slot],
                ],
            ),
            Plain(span, "set", ["set", "card.aimed_by", _SELF, 0, _YOU]),
        )
        self._add_procedure(scope, Block(steps), span)
        return source

    def _take_target(self, target: Variable, span: Span) -> list[Step]:
        def take(aimed_at: Type) -> list[Step]:
            aimed = Expr(
                ["get", self._gathered.target_attribute(aimed_at), _SELF, 0], aimed_at, span
            )
            missing = Expr(["not", ["var", target.slot]], BOOL, span)
            return [
                Plain(span, "let", ["let", target.slot, coerce(aimed, target.type).code]),
                If(span, missing, Block((Stop(span),)), Block()),
            ]

        steps = take(target.type)
        for guard, each, value in self._guards(target.type, ["var", target.slot]):
            # The guard puts the target back, so one that is cancelled leaves none.
            forget = Plain(span, "set", ["set", self._gathered.target_attribute(each), _SELF, 0, 0])
            call = Plain(span, "call", ["call", guard.name, _YOU, _SELF, value])
            guarded = [forget, call, *take(each)]
            if each != target.type:
                guarded = [If(span, Expr(value, each, span), Block(tuple(guarded)), Block())]
            steps += guarded
        return steps
