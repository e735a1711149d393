"""Lets an English template say "{who} draws", and makes the verb agree with whoever it is."""

import re
from collections.abc import Container, Mapping

from toolchain.rules.types import PLAYER, Type
from toolchain.source.model import Text

_OPENERS = "after|when|whenever|before|if|unless|while|until|and|but|or|then|that|where|as"
_ADVERBS = (
    "also|then|now|still|already|always|never|first|instead|next|last|again|once|just|ever|even"
    "|later|often|sometimes|thus|thereby|therefore|otherwise|no longer|[a-z]+ly"
)
_CLAUSE = re.compile(
    rf"((?:^|[,;:.] |\(|\[\[ ?|\b(?:{_OPENERS}) )\{{(\w+)\}} (?:(?:{_ADVERBS}) )*)"
    r"([a-z]+s(?:n[’']t)?)(?![\w’'-])"
)
_AUXILIARIES = {"is": "are", "has": "have", "does": "do", "was": "were"}
_IRREGULAR = {"focuses": "focus", "aches": "ache", "caches": "cache", "unties": "untie"}
_NO_VERBS = re.compile(r".*(ss|us|is|wards)|as|its|always|perhaps|sometimes|vs|yes|themselves")
_PLURAL = re.compile(r"[a-z -]+[^su\Wi]s(?<!chaos)(?<!bias)(?<!\bgas)")


def conjugated(text: Text, types: Mapping[str, Type]) -> dict[str, str]:
    """The text with its English verbs made to agree. `types` are those of its placeholders."""
    players = {name for name, each in types.items() if each.item == PLAYER}
    # A language that is not yet translated borrows the English template.
    english = {each for language, each in text.items() if language.split("-")[0] == "en"}
    return {
        language: with_agreement(each, players, types) if each in english else each
        for language, each in text.items()
    }


def with_agreement(template: str, players: Container[str], things: Container[str] = ()) -> str:
    """Rewrites "{who} draws" as "{who} {who|draws|draw}" where `{who}` opens a clause.

    After one of the `things` only "is", "has", "does" and "was" count as verbs, since
    "{status} cards" has none.
    """

    def agreeing(match: re.Match[str]) -> str:
        opening, name, verb = match.groups()
        stem, negation = (verb[:-3], verb[-3:]) if verb.endswith("t") else (verb, "")
        if stem in _AUXILIARIES and (name in players or name in things):
            plural = _AUXILIARIES[stem] + negation
        elif name in players and not negation and not _NO_VERBS.fullmatch(verb):
            plural = _plain_form(verb)
        else:
            return match[0]
        return f"{opening}{{{name}|{verb}|{plural}}}"

    return _CLAUSE.sub(agreeing, template)


def is_plural(name: str) -> bool:
    """Whether an English name is a plural, as "Coins" is, and "Status" or "Number of wins" not."""
    return bool(_PLURAL.fullmatch(name.lower())) and " of " not in name


def _plain_form(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith("ies") and len(verb) > len("dies"):
        return verb.removesuffix("ies") + "y"
    return verb[:-2] if re.search("(ss|sh|ch|x|zz|o)es$", verb) else verb[:-1]
