"""Flattens a procedure's steps into instructions."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from toolchain.engine.run.memory import Code, Table
from toolchain.rules import tree
from toolchain.rules.expressions.values import all_of, truth
from toolchain.rules.parse.changes import changed_value
from toolchain.rules.prose.labels import Labels
from toolchain.rules.table.copies import Among, Deeds, acted_on, found_by
from toolchain.rules.table.offers import option_test


class Emitter:
    def __init__(self, labels: Labels, deeds: Deeds, found: Sequence[Among] = ()) -> None:
        """`found` is what the conditions that hold throughout the procedure have found."""
        self.code: list[Any] = []
        self._labels, self._deeds, self._found = labels, deeds, list(found)
        self._closers: list[Code] = []
        self._stops: list[list[Any]] = []

    def add(self, *instruction: Any) -> list[Any]:
        self.code.append(added := list(instruction))
        return added

    def land(self, *jumps: list[Any]) -> None:
        """Aims jumps, whose last operand is their target, at the next instruction."""
        for jump in jumps:
            jump[-1] = len(self.code)

    def body(self, *blocks: tree.Block) -> None:
        """Blocks that `stop` leaves."""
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
        getattr(self, f"_{type(step).__name__.lower()}")(step)

    def _plain(self, step: tree.Plain) -> None:
        instruction = deepcopy(step.instruction) if self._found else step.instruction
        for holder, place in acted_on(instruction):
            holder[place] = self._copy_found(holder[place])
        self.add(*instruction)

    def _copy_found(self, card: Code) -> Code:
        """Under `if: fox in hand`, a step that acts on `fox` takes the one in the hand."""
        lists = (cards for item, cards in reversed(self._found) if item == card)
        return next((["copy_among", cards, card] for cards in lists), card)

    def _given(self, condition: tree.Expr | None, *blocks: tree.Block) -> None:
        outer, self._found = self._found, self._found + found_by(condition)
        for each in blocks:
            self.block(each)
        self._found = outer

    def _reworded(self, step: tree.Reworded) -> None:
        self.step(step.step)

    def _call(self, step: tree.Call) -> None:
        verb = step.use.word.name
        arguments = [
            self._copy_found(each.code) if self._deeds.term(verb, place) else each.code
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
        spec = {
            "from": step.source.code,
            "slot": step.variable.slot,
            "type": str(step.variable.type),
        }
        if step.asking:
            prompt = self._labels.value_prompt(step, step.asking)
            spec |= {"by": step.asking.by.code, "optional": step.optional, "prompt": prompt}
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
        prompt: Table,
        branches: list[tuple[Table, tree.Expr | None, tuple[tree.Block, ...]]],
    ) -> None:
        spec = {"by": asking.by.code, "prompt": prompt, "options": [each[0] for each in branches]}
        self.add("either", spec)
        leaves = []
        for branch, condition, blocks in branches:
            branch["at"] = len(self.code)
            self._given(condition, *blocks)
            leaves.append(self.add("jump", None))
        spec["else"] = len(self.code)
        self.land(*leaves)

    def branch(self, option: tree.Option, asking: tree.Asking, tested: bool = True) -> Table:
        test = all_of(option_test(option)) if tested else True
        return {"key": option.key, "label": self._labels.option(option, asking), "if": test}

    def refusal(self) -> Table:
        return {"key": "no", "label": self._labels.word("no"), "if": True}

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

    def _secretly(self, step: tree.Secretly) -> None:
        with self._within("secretly"):
            self.block(step.body)

    def _until(self, step: tree.Until) -> None:
        for rule in step.rules:
            self.add("enforce", rule.name, step.period.name if step.period else "game", *step.kept)

    def _change(self, step: tree.Change) -> None:
        self.add("change", step.variable.slot, changed_value(step))

    def _cancel(self, step: tree.Cancel) -> None:
        self.add("cancel")

    def _stop(self, step: tree.Stop) -> None:
        for closer in reversed(self._closers):
            self.add(*closer)
        self._stops.append(self.add("jump", None))
