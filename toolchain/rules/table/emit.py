"""Flattens a procedure's steps into instructions."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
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
from toolchain.rules.table.offers import Offers
from toolchain.rules.table.several import several_spec
from toolchain.rules.table.shared_amounts import shared_amounts
from toolchain.rules.types import CARD, PLAYER


@dataclass
class _Cost:
    """The cost that is being emitted."""

    tested: tree.Step | None
    """Its first payment, which was found possible when the option was offered."""
    closers: int
    failures: list[list[Operand]] = field(default_factory=list)


class Emitter:
    def __init__(
        self,
        source: tree.Procedure | tree.Rule,
        labels: Labels,
        card_uses: CardUses,
        offers: Offers,
        found: Sequence[Among] = (),
    ) -> None:
        """`found` is what the conditions that hold throughout the procedure have found."""
        self.code: list[Instruction] = []
        self._source, self._offers = source, offers
        self._labels, self._card_uses, self._found = labels, card_uses, list(found)
        self._cost: _Cost | None = None
        self._shared: dict[int, tuple[int, int]] = {}
        """By the id of an amount that a loop reads once: the slots of its flag and its value."""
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

    def pay(self, cost: tree.Block) -> list[list[Operand]]:
        """Emits a cost, and gives the jumps that are taken if a payment proves impossible."""
        outer, first = self._cost, cost.steps[0] if cost.steps else None
        self._cost = own = _Cost(first, len(self._closers))
        self.block(cost)
        self._cost = outer
        return own.failures

    def _give_up(self) -> None:
        assert self._cost is not None
        for closer in reversed(self._closers[self._cost.closers :]):
            self.add(*closer)
        self._cost.failures.append(self.add("jump", None))

    def _forget(self, *slots: int) -> None:
        # Resampling finds a stand-in for every unseen card that a frame still holds.
        for slot in slots:
            self.add("let", slot, 0)

    def _forget_card(self, variable: tree.Variable) -> None:
        self._forget(*([variable.slot] if variable.type == CARD else []))

    @contextmanager
    def _within(self, mode: str, *operands: bool) -> Iterator[None]:
        self.add(mode, 1, *operands)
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

    @contextmanager
    def _given(self, condition: tree.Expr | None) -> Iterator[None]:
        outer, self._found = self._found, self._found + found_by(condition)
        yield
        self._found = outer

    def _call(self, step: tree.Call) -> None:
        verb = step.use.word.name
        arguments = [
            self._copy_found(each.code) if self._card_uses.term(verb, place) else self._once(each)
            for place, each in enumerate(step.use.arguments.values())
        ]
        if self._cost and step is not self._cost.tested:
            possible = self.add("unless", ["not", step.possible], None)
            self._give_up()
            self.land(possible)
        self.add("call", verb, *arguments)

    def _once(self, amount: tree.Expr) -> Code:
        if id(amount) not in self._shared:
            return amount.code
        flag, slot = self._shared[id(amount)]
        self.add("let", slot, ["if", ["var", flag], ["var", slot], amount.code])
        self.add("let", flag, 1)
        return ["var", slot]

    def _if(self, step: tree.If) -> None:
        for inner in step.then.steps:
            if isinstance(inner, tree.Choose) and inner.body is None:
                # With its own `if`, its variable outlives it, and may hold an earlier turn's value.
                self.add("let", inner.variable.slot, ["list"] if inner.several else 0)
        skip = self.add("unless", truth(step.condition), None)
        with self._given(step.condition):
            self.block(step.then)
        if step.otherwise.steps:
            leave = self.add("jump", None)
            self.land(skip)
            self.block(step.otherwise)
            skip = leave
        self.land(skip)

    def _each(self, step: tree.Each) -> None:
        if step.together:
            is_of_players = step.variable.type == PLAYER
            with self._within("together", *([] if is_of_players else [False])):
                self._loop(step)
        else:
            self._loop(step)

    def _loop(self, step: tree.Each) -> None:
        frame = self._source.frame
        for amounts in shared_amounts(step) if self._source.design else ():
            self._shared |= {id(each): (frame.size, frame.size + 1) for each in amounts}
            self.add("let", frame.size, 0)
            frame.size += 2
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
        with self._given(step.condition):
            self.block(step.body)
        self.add("jump", top)
        self.land(done)

    def _choose(self, step: tree.Choose) -> None:
        source, slot, type = step.source.code, step.variable.slot, str(step.variable.type.item)
        done: BranchSpec | None = None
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
            if step.several:
                done = {"key": "done", "label": self._labels.word("done"), "if": True, "at": 0}
                spec["several"] = several_spec(step, step.several, done, bool(self._cost))
                self.add("let", slot, ["list"])
        else:
            spec = PickSpec({"from": source, "slot": slot, "type": type, "else": 0})
        self.add("choose" if step.asking else "pick", spec)
        if done:
            self.add("jump", len(self.code) - 1)
            done["at"] = len(self.code)
        if step.body:
            self.block(step.body)
            self._forget_card(step.variable)
        leave = self.add("jump", None)
        spec["else"] = len(self.code)
        if self._cost and not step.optional and not step.otherwise.steps:
            self._give_up()
        self.block(step.otherwise)
        self.land(leave)

    def branches(
        self,
        asking: tree.Asking,
        prompt: MessageSpec,
        branches: list[tuple[BranchSpec, tree.Expr | None, tree.Block, tree.Block]],
    ) -> None:
        options = [each[0] for each in branches]
        spec: EitherSpec = {"by": asking.by.code, "prompt": prompt, "options": options, "else": 0}
        self.add("either", spec)
        leaves = []
        for branch, condition, cost, body in branches:
            branch["at"] = len(self.code)
            with self._given(condition):
                leaves += self.pay(cost)
                self.block(body)
            leaves.append(self.add("jump", None))
        spec["else"] = len(self.code)
        self.land(*leaves)

    def branch(self, option: tree.Option, asking: tree.Asking, tested: bool = True) -> BranchSpec:
        test = all_of(self._offers.test(option, self._source)) if tested else True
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
            (self.branch(o, step.asking), o.condition, o.cost, o.body) for o in step.options
        ]
        self.branches(step.asking, self._labels.prompt(step.asking), list(branches))

    def _may(self, step: tree.May) -> None:
        yes = (self.branch(step.option, step.asking), None, step.option.cost, step.option.body)
        self.branches(
            step.asking,
            self._labels.prompt(step.asking),
            [yes, (self.refusal(), None, tree.Block(), step.otherwise)],
        )

    def _until(self, step: tree.Until) -> None:
        period: Code = step.period.name if step.period else "game"
        period = f"next {period}" if step.is_next else period
        if step.whose:
            period = ["of", period, step.whose.code]
        for rule in step.rules:
            self.add("enforce", rule.name, period, *step.kept)
