"""Puts a draft's errors beside the questions that caused them, in words for a player."""

from toolchain.authoring.draft import Draft
from toolchain.authoring.forms.form import Filled
from toolchain.diagnostics import Diagnostic
from toolchain.messages import Message
from toolchain.rules.meaning.idle import CANNOT_ACT

_PRINTED_AS_TEXT = ("text", "do", "rules")


def refusals(draft: Draft, filled: Filled) -> dict[Diagnostic, tuple[str, str]]:
    """For each error that an answer can mend: that question's key, and what to do."""
    found = {}
    for fault, part in draft.keys.items():
        if fault.severity != "error":
            continue
        key = filled.question_of(part)
        if not part and fault.code == "text-overflow":  # The card's text comes from its rules.
            keys = map(filled.question_of, _PRINTED_AS_TEXT)
            key = next((each for each in keys if each in filled.answered), "")
        if question := next((q for q in filled.questions if q.key == key), None):
            is_untranslated = key not in filled.answered and question.type in ("text", "lines")
            found[fault] = key, _advice(fault, question.type, is_untranslated)
    return found


def _advice(fault: Diagnostic, type: str, is_untranslated: bool) -> str:
    if fault.code == "text-overflow":
        if type == "choice":
            return Message(
                "the card has no room for all this text; pick less, or something shorter"
            )
        if is_untranslated:
            return Message(
                "the original does not fit in this language's card; write a shorter one here"
            )
        return Message("this does not fit on the card; shorten it")
    if fault.code == CANNOT_ACT and type == "choice":
        return Message("this would never do anything on such a card; pick something else here")
    if type == "art":
        return Message(
            "this picture cannot be printed ({fault}); choose another",
            fault=fault.gist or fault.message,
        )
    return Message.joined(filter(None, [fault.gist or fault.message, fault.help]), Message("; "))
