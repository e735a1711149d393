"""Makes one sentence of a card's bans or bonuses that have the same subject."""

import re
from collections.abc import Sequence
from itertools import groupby

from toolchain.rules.prose.steps.clauses import Clause, Clauses


def joined_bans(writer: Clauses, bans: Sequence[str]) -> list[str]:
    """Makes "you cannot die or speak". A ban that holds a list or an aside stays apart."""
    words = "|".join(map(re.escape, writer.say("bans").split("|")))
    pattern = re.compile(rf"(\w[\w ]*?)({words})([^,，、;；()（）]+)")
    sentences = []
    matches = [(ban, pattern.fullmatch(ban)) for ban in bans]
    for _, group in groupby(matches, lambda each: each[1][1] if each[1] else object()):
        (first, _), *others = run = list(group)
        rest = [writer.say("ban_item", cannot=m[2], it=m[3]) for _, m in others if m]
        has_or = any(writer.say("list_or", a="", b="") in ban for ban, _ in run)
        text = writer.joined(
            [first, *rest], "ban_last_apart" if has_or else "ban_last", "ban_between"
        )
        sentences.append(writer.sentences([Clause(text)]))
    return sentences


def joined_bonuses(writer: Clauses, bonuses: Sequence[Clause]) -> list[str]:
    """Makes "your creatures have +1 power and +1 health"."""
    sentences = []
    for _, group in groupby(bonuses, lambda each: each.verb or object()):
        first, *others = group
        texts = [first.text, *(each.text.removeprefix(each.verb) for each in others)]
        text = writer.joined(texts, "bonus_last", "clause_comma")
        sentences.append(writer.sentences([Clause(text)]))
    return sentences
