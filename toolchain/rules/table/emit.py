"""Flattens a procedure's steps into instructions."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import assert_never

from toolchain.engine.schema import (
    BranchSpec,
    ChooseSpec,
    Code,
    EitherSpec,
    Instruction,
    MessageSpec,
    Operand,
    PickSpec,
)
from toolchain.rules import tree
from toolchain.rules.expressions.values import all_of, truth
from toolchain.rules.parse.changes import changed_value
from toolchain.rules.table.copies import Among, CardUses, found_by, with_cards
from toolchain.rules.table.labels import Labels
from toolchain.rules.table.offers import option_test


class Emitter:
    def __init__(self, labels: Labels, card_uses: CardUses, found: Sequence[Among] = ()) -> None:
        """`found` is what the conditions that hold throughout the procedure have found."""
        self.code: list[Instruction] = []
        self._labels, self._card_uses, self._found = labels, card_uses, list(found)
        self._closers: list[list[Operand]] = []
        self._stops: list[list[Operand]] = []

    def add(self, *instruction: Operand) -> list[Operand]:
        self.code.append(added := list(instruction))
        return added

    def land(self, *jumps: list[Operand]) -> None:
        """Aims jumps, whose last operand is their target, at the next instruction."""
        for jump in jumps:
            jump[-1] = len(self.code)

    def body(self, *blocks: tree.Block) -> None:
        """Emits the blocks, so that a `stop` in any of them jumps past the last."""
        for each in blocks:
            self.block(each)
        self.land(*self._stops)
        self._stops.clear()

    def block(self, block: tree.Block) -> None:
        for step in block.steps:
            self.step(step)
        self._forget(*block.cards)

    def _forget(self, *slots: int) -> None:
        # Resampling finds a stand-in for every unseen card that a frame still holds.
        for slot in slots:
            self.add("let", slot, 0)

    def _forget_card(self, variable: tree.Variable) -> None:
        self._forget(*([variable.slot] if variable.type == tree.CARD else []))

    @contextmanager
    def _within(self, mode: str) -> Iterator[None]:
        self.add(mode, 1)
        self._closers.append([mode, -1])
        yield
        self.add(*self._closers.pop())

    def step(self, step: tree.Step) -> None:
        match step:
            case tree.Plain():
                self.add(*with_cards(step.instruction, self._copy_found))
            case tree.Call():
                self._call(step)
            case tree.If():
                self._if(step)
            case tree.Each():
                self._each(step)
            case tree.While():
                self._while(step)
            case tree.Choose():
                self._choose(step)
            case tree.Either():
                self._either(step)
            case tree.May():
                self._may(step)
            case tree.Until():
                self._until(step)
            case tree.Secretly():
                with self._within("secretly"):
                    self.block(step.body)
            case tree.Reworded():
                self.step(step.step)
            case tree.Change():
                self.add("change", step.variable.slot, changed_value(step))
            case tree.Cancel():
                self.add("cancel")
            case tree.Stop():
                for closer in reversed(self._closers):
                    self.add(*closer)
                self._stops.append(self.add("jump", None))
            case _:
                assert_never(step)

    def _copy_found(self, card: Code) -> Code:
        """Under `if: fox in hand`, a step that acts on `fox` takes the one in the hand."""
        lists = (cards for item, cards in reversed(self._found) if item == card)
        return next((["copy_among", cards, card] for cards in lists), card)

    def _given(self, condition: tree.Expr | None, *blocks: tree.Block) -> None:
        outer, self._found = self._found, self._found + found_by(condition)
        for each in blocks:
            self.block(each)
        self._found = outer

    def _call(self, step: tree.Call) -> None:
        verb = step.use.word.name
        arguments = [
            self._copy_found(each.code) if self._card_uses.term(verb, place) else each.code
            for place, each in enumerate(step.use.arguments.values())
        ]
        self.add("call", verb, *arguments)

    def _if(self, step: tree.If) -> None:
        for inner in step.then.steps:
            if isinstance(inner, tree.Choose) and inner.body is None:
                # With its own `if`, its variable outlives it, and may hold an earlier turn's value.
                self.add("let", inner.variable.slot, 0)
        skip = self.add("unless", truth(step.condition), None)
        self._given(step.condition, step.then)
        if step.otherwise.steps:
            leave = self.add("jump", None)
            self.land(skip)
            self.block(step.otherwise)
            skip = leave
        self.land(skip)

    def _each(self, step: tree.Each) -> None:
        if step.together:
            with self._within("together"):
                self._loop(step)
        else:
            self._loop(step)

    def _loop(self, step: tree.Each) -> None:
        self.add("let", step.remaining, step.source.code)
        top = len(self.code)
        done = self.add("next", step.remaining, step.variable.slot, None)
        self.block(step.body)
        self.add("jump", top)
        self.land(done)
        self._forget_card(step.variable)

    def _while(self, step: tree.While) -> None:
        top = len(self.code)
        done = self.add("unless", truth(step.condition), None)
        self._given(step.condition, step.body)
        self.add("jump", top)
        self.land(done)

    def _choose(self, step: tree.Choose) -> None:
        source, slot, type = step.source.code, step.variable.slot, str(step.variable.type)
        spec: PickSpec | ChooseSpec
        if step.asking:
            spec = {
                "from": source,
                "slot": slot,
                "type": type,
                "by": step.asking.by.code,
                "optional": step.optional,
                "prompt": self._labels.value_prompt(step, step.asking),
                "else": 0,
            }
        else:
            spec = PickSpec({"from": source, "slot": slot, "type": type, "else": 0})
        self.add("choose" if step.asking else "pick", spec)
        if step.body:
            self.block(step.body)
            self._forget_card(step.variable)
        leave = self.add("jump", None)
        spec["else"] = len(self.code)
        self.block(step.otherwise)
        self.land(leave)

    def branches(
        self,
        asking: tree.Asking,
        prompt: MessageSpec,
        branches: list[tuple[BranchSpec, tree.Expr | None, tuple[tree.Block, ...]]],
    ) -> None:
        options = [each[0] for each in branches]
        spec: EitherSpec = {"by": asking.by.code, "prompt": prompt, "options": options, "else": 0}
        self.add("either", spec)
        leaves = []
        for branch, condition, blocks in branches:
            branch["at"] = len(self.code)
            self._given(condition, *blocks)
            leaves.append(self.add("jump", None))
        spec["else"] = len(self.code)
        self.land(*leaves)

    def branch(self, option: tree.Option, asking: tree.Asking, tested: bool = True) -> BranchSpec:
        test = all_of(option_test(option)) if tested else True
        return {
            "key": option.key,
            "label": self._labels.option(option, asking),
            "if": test,
            "at": 0,
        }

    def refusal(self) -> BranchSpec:
        return {"key": "no", "label": self._labels.word("no"), "if": True, "at": 0}

    def _either(self, step: tree.Either) -> None:
        branches = [
            (self.branch(o, step.asking), o.condition, (o.cost, o.body)) for o in step.options
        ]
        self.branches(step.asking, self._labels.prompt(step.asking), list(branches))

    def _may(self, step: tree.May) -> None:
        yes = (self.branch(step.option, step.asking), None, (step.option.cost, step.option.body))
        self.branches(
            step.asking,
            self._labels.prompt(step.asking),
            [yes, (self.refusal(), None, (step.otherwise,))],
        )

    def _until(self, step: tree.Until) -> None:
        for rule in step.rules:
            self.add("enforce", rule.name, step.period.name if step.period else "game", *step.kept)
