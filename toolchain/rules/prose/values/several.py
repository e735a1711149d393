"""Words what a `choose` of several takes, such as "up to 4 cards in your hand"."""

from toolchain.rules import tree
from toolchain.rules.prose.values.conditions import condition
from toolchain.rules.prose.values.nouns import Nouns
from toolchain.rules.prose.values.speaker import is_hand, is_zone


def several_of(nouns: Nouns, source: tree.Expr, several: tree.Several) -> str:
    least, most = several.least, several.most
    if least and least is most:
        count = nouns.amount(least).mention("")
    elif least and most:
        count = nouns.say("several_between", low=nouns.amount(least), high=nouns.amount(most))
    elif least:
        count = nouns.say("several_at_least", low=nouns.amount(least))
    else:
        count = nouns.say("up_to", high=nouns.amount(most)) if most else nouns.say("any_number")
    last = most or least
    is_one = last is not None and last.number == 1
    sort = source.type.base if source.type.base in ("card", "player") else "item"
    key = "several_from" if is_hand(source) else f"several_{'in' if is_zone(source) else sort}"
    if is_one and not is_zone(source) and (bare := _without_article(nouns, source)):
        key, whole = "several_one", bare
    else:
        whole = nouns.some(source, "says_all", exact=True)
    text = nouns.say(key, count=nouns.discourse.name(count, is_one), it=whole)
    if several.where:
        return nouns.say("several_where", it=text, condition=condition(nouns, several.where))
    return text


def is_at_most_one(several: tree.Several) -> bool:
    return several.most is not None and several.most.number == 1


def _without_article(nouns: Nouns, source: tree.Expr) -> str:
    """Makes "beast you control" of "a beast you control". Empty if it has no article to drop."""
    says = source.use.word.words.get("says") if source.use else None
    has_article = says and nouns.without_article(says[nouns.language])
    return nouns.without_article(nouns.some(source, "says")) if has_article else ""
