"""Works out what an edit in the form changes in a saved design, and leaves the rest as written."""

from collections.abc import Mapping
from dataclasses import replace

from toolchain.authoring.forms.form import Filled, Form, NewDesign
from toolchain.authoring.forms.questions import phrase
from toolchain.authoring.forms.reopening import answers_for
from toolchain.source.model import Design


def edited(
    form: Form, design: Design, opened: Mapping[str, str], answers: Mapping[str, str]
) -> Filled:
    """`opened` are the answers that the form began with, and `design` is as its file has it now.

    A key that has since been changed both in the file and in the form is a fault.
    """
    filled = form.fill(answers)
    before, after = form.fill(opened).design.entry, filled.design.entry
    now = form.fill(answers_for(design, form)).design.entry
    faults, changes = dict(filled.faults), {}
    for key in {**before, **after}:
        if key == "id" or after.get(key) in (before.get(key), now.get(key)):
            continue
        if now.get(key) == before.get(key):
            changes[key] = _merged(design.entry.get(key), now.get(key), after.get(key))
        else:
            faults.setdefault(filled.question_of(key), phrase("changed_meanwhile", form.language))
    questions = tuple(question for question in filled.questions if question.key != "id")
    changed = NewDesign(design.kind, changes, changes=design.id)
    return replace(filled, questions=questions, design=changed, faults=faults)


def _merged(written: object, before: object, after: object) -> object:
    """`after`, with the designer's own spelling of each part that has not changed.

    `before` is the form's way of saying `written`.
    """
    if after == before:
        return written
    if isinstance(written, list) and isinstance(before, list) and isinstance(after, list):
        known = before if len(written) == len(before) else []
        return [written[known.index(item)] if item in known else item for item in after]
    if isinstance(written, dict) and isinstance(after, dict):
        return {key: after[key] for key in written if key in after} | after
    return after
