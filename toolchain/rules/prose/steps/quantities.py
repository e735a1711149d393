"""Words a number that a player chooses: "any number of", "up to 3", or a number called X."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from toolchain.rules import tree
from toolchain.rules.expressions.values import operands
from toolchain.rules.prose.steps.lookahead import reads
from toolchain.rules.prose.values.nouns import Nouns, bounds_of


@dataclass
class _Quantity:
    """Reads one way where it is chosen, and another way afterwards."""

    text: str
    again: str

    def mention(self, form: str) -> str:
        text, self.text = self.text, self.again
        return text

    def is_singular(self) -> bool:
        return False


def word_chosen_number(
    nouns: Nouns, variable: tree.Variable, steps: Sequence[tree.Step], is_used_first: bool
) -> bool:
    """Gives the variable its words. Returns whether they make the choice go without saying."""
    if variable in nouns.fixed or variable.source is None:
        return is_used_first
    users = [step for step in steps if reads(step, variable)]
    bounds = bounds_of(variable.source)
    is_counted = all(_counts_things(nouns, step, variable) for step in users)
    is_alone = not any(isinstance(each, _Quantity) for each in nouns.fixed.values())
    if bounds and is_used_first and is_counted and is_alone and bounds[0].number in (0, 1):
        low, high = bounds
        if _is_all_there_is(high, users[0]):
            text = nouns.say("one_or_more" if low.number else "any_number")
        else:
            text = nouns.say("from_one_to" if low.number else "up_to", high=nouns.amount(high))
        nouns.fixed[variable] = _Quantity(text, nouns.say("that_many"))
        return True
    choices, letter = nouns.some(variable.source, "says"), nouns.give_letter(variable)
    nouns.fixed[variable] = _Quantity(nouns.say("called", it=choices, letter=letter), letter)
    return False


def _counts_things(nouns: Nouns, step: tree.Step, variable: tree.Variable) -> bool:
    """Whether the number stands before a noun that can be counted, unlike "{count} damage"."""
    if not isinstance(step, tree.Call):
        return False
    template = step.use.word.words.get("says", {}).get(nouns.language, "")
    measures = nouns.say("measure_words").split()
    return all(
        value.variable is variable
        and (
            re.search(rf"\{{{name}\|[^|]*\|# ", template)
            or any(f"{{{name}}}{each}" in template for each in measures)
        )
        for name, value in step.use.arguments.items()
        if reads(value, variable)
    )


def _is_all_there_is(limit: tree.Expr, step: tree.Step) -> bool:
    """Whether the limit is only what the actor has of the thing that the verb takes from them."""
    stock = limit.parts[0] if limit.shape == "count" else limit
    if stock.shape != "attribute" or len(stock.parts) != 1 or not isinstance(step, tree.Call):
        return False
    name, entry = str(operands(stock.code)[1]).rpartition(".")[2], str(step.use.word.entry)
    return any(
        value.code == stock.parts[0].code
        and re.search(rf"'(requires|choose|from)': '[^']*\b{owner}\.{name}\b", entry)
        for owner, value in step.use.arguments.items()
    )
