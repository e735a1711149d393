"""Turns a card that someone typed into blanks.pdf into answers to its form."""

from toolchain.authoring.forms.form import Form
from toolchain.publish.blanks import FilledBlank
from toolchain.source.game.designs import RULE_TYPES


def answers_of(blank: FilledBlank, form: Form) -> dict[str, str]:
    """What is typed for a condition or an effect is words, and not the rules language."""
    chosen = {"type": blank.type, "layout": blank.layout, "back": blank.back}
    asked = {question.key for question in form.fill({"type": blank.type or ""}).questions}
    answers = {key: value for key, value in chosen.items() if value and key in asked}
    for key, value in blank.values.items():
        field = form.kind.fields.get(key)
        if field and field.type == "art":  # A PDF from someone else must not name a file to copy.
            continue
        if isinstance(value, dict):
            answers |= {f"{key}.{entry}": typed for entry, typed in value.items()}
        else:
            answers[f"{key}.text" if field and field.type in RULE_TYPES else key] = value
    return answers
