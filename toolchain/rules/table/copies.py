"""Decides which copy a step acts on when it is given a design, which means any of its copies.

To act on a card is to move it, change its attributes, aim it or resolve it. The copy is the first
that passes the conditions around the step, so that a test and the deed concern the same card.
"""

from collections.abc import Callable, Sequence
from typing import assert_never

from toolchain.engine.schema import Code, Instruction
from toolchain.rules import tree
from toolchain.rules.expressions.values import all_of, code_of, free_slots, truth
from toolchain.rules.scope import Gathered
from toolchain.rules.types import CARD

Among = tuple[Code, Code]
"""A card or design, and a list in which a condition has found it."""


class CardUses:
    """What each verb does to the cards that are its arguments."""

    def __init__(self, gathered: Gathered) -> None:
        self._gathered = gathered
        self._terms: dict[tuple[str, int], str | None] = {}

    def term(self, verb: str, place: int) -> str | None:
        """The term that says whether the verb would act on this argument. None if it never does."""
        if (verb, place) not in self._terms:
            self._terms[verb, place] = None  # For a verb that calls itself.
            procedure = self._gathered.procedures.get(verb)
            if procedure and procedure.verb and place in procedure.frame.cards:
                self._terms[verb, place] = self._add_term(procedure, procedure.verb, place)
        return self._terms[verb, place]

    def _add_term(self, procedure: tree.Procedure, verb: tree.Word, place: int) -> str | None:
        steps = (*procedure.opening, *procedure.body.steps)
        test = self._acts(steps, ["var", place], set(range(procedure.arguments)))
        if test is False:
            return None
        self._gathered.terms[name := f"acts {procedure.name} {place}"] = {
            "type": "bool",
            "takes": [str(each.type) for each in verb.parameters.values()],
            "variables": procedure.frame.size,
            "is": all_of([procedure.possible, test]),
            "design": None,
            "source": self._gathered.source(procedure.span),
        }
        return name

    def _acts(self, steps: Sequence[tree.Step], card: Code, known: set[int]) -> Code:
        """When the steps act on the card, as far as the `known` variables tell. False for never."""
        ways: list[Code] = []
        reached: list[Code] = []
        for step in steps:
            if (test := self._step_acts(step, card, known)) is not False:
                ways.append(all_of([*reached, test]))
            if isinstance(step, tree.If) and any(isinstance(s, tree.Stop) for s in step.then.steps):
                reached.append(_if_known(["not", truth(step.condition)], known))
        if True in ways or not ways:
            return bool(ways)
        return ["or", *ways] if len(ways) > 1 else ways[0]

    def _step_acts(self, step: tree.Step, card: Code, known: set[int]) -> Code:
        if isinstance(step, tree.Plain):
            return card in _acted_on(step.instruction)
        if isinstance(step, tree.Call):
            arguments = [each.code for each in step.use.arguments.values()]
            term = card in arguments and self.term(step.use.word.name, arguments.index(card))
            return _if_known(["term", term, *arguments], known) if term else False
        tests = [self._acts(steps, card, known) for steps in inner_steps(step)]
        if all(test is False for test in tests):
            return False
        if isinstance(step, tree.If | tree.While):
            return _if_known(["if", truth(step.condition), *[*tests, False][:2]], known)
        return ["or", *tests] if len(tests) > 1 else tests[0]


def _if_known(test: Code, known: set[int]) -> Code:
    return test if free_slots(test) <= known else True


def inner_steps(step: tree.Step) -> list[Sequence[tree.Step]]:
    match step:
        case tree.If():
            return [step.then.steps, step.otherwise.steps]
        case tree.Each() | tree.While() | tree.Secretly():
            return [step.body.steps]
        case tree.Choose():
            return [step.body.steps if step.body else (), step.otherwise.steps]
        case tree.Either():
            return [(*option.cost.steps, *option.body.steps) for option in step.options]
        case tree.May():
            return [(*step.option.cost.steps, *step.option.body.steps), step.otherwise.steps]
        case tree.Reworded():
            return [(step.step,)]
        case (
            tree.Plain() | tree.Call() | tree.Until() | tree.Change() | tree.Cancel() | tree.Stop()
        ):
            return []
    assert_never(step)


def with_cards(instruction: Instruction, choose: Callable[[Code], Code]) -> Instruction:
    """The instruction, with `choose(card)` in place of each card that it acts on."""
    match instruction:
        case ["put", ["list", *cards], *rest]:
            return ["put", ["list", *map(choose, cards)], *rest]
        case ["set", str(attribute), card, *rest] if attribute.startswith("card."):
            return ["set", attribute, choose(code_of(card)), *rest]
        case ["resolve", part, "card", card, *rest]:
            return ["resolve", part, "card", choose(code_of(card)), *rest]
    return instruction


def _acted_on(instruction: Instruction) -> list[Code]:
    cards: list[Code] = []

    def note(card: Code) -> Code:
        cards.append(card)
        return card

    with_cards(instruction, note)
    return cards


def found_by(condition: tree.Expr | None) -> list[Among]:
    """Each `card in list` that holds when the condition does, where the card may be a design."""
    if condition is None or condition.shape not in ("and", "in"):
        return []
    if condition.shape == "and":
        return [found for part in condition.parts for found in found_by(part)]
    item, items = condition.parts
    may_be_design = item.type == CARD and isinstance(item.code, list)
    return [(item.code, items.code)] if may_be_design else []
