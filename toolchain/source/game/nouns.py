"""What messages call each sort of thing in a game."""

from collections.abc import Iterable

from toolchain.diagnostics import Diagnostic, Span, suggest
from toolchain.messages import Message
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.tree import YamlMap

_NOUNS = {
    str(each): each
    for each in (
        Message("card"), Message("status"), Message("event"), Message("profession"),
        Message("sect"), Message("hero"), Message("kind"), Message("type"), Message("field"),
        Message("deck"), Message("colour"), Message("figure"), Message("section"),
        Message("site"), Message("site kind"), Message("verb"), Message("term"),
        Message("selector"), Message("menu"), Message("ending"), Message("measure"),
        Message("zone"), Message("attribute"), Message("scenario"),
    )
}  # fmt: skip


def noun(what: str) -> str:
    """The word for a sort of thing, for use in a message. A game's own kind keeps its id."""
    return _NOUNS.get(what, what)


def inside(what: str, name: str) -> Message:
    """The label of the faults in one entry, such as "in verb draw"."""
    return Message("in {what} {name}", what=noun(what), name=name)


def label_of(what: str, entry: YamlMap) -> str:
    """`in card Fox`, for an entry that need not have been checked yet."""
    name = entry.get("name")
    if isinstance(name, dict):
        name = next(iter(name.values()), None)
    name = entry.get("id") if name is None else name
    if not isinstance(name, (str, int, float)):
        return ""
    return inside(what, as_typed(name)[:40])


def unknown(what: str, name: str, span: Span, known: Iterable[str], label: str = "") -> Diagnostic:
    """The fault of a name that no thing of this sort has."""
    message = Message('no {what} is called "{name}"', what=noun(what), name=name)
    code = f"unknown-{what.replace(' ', '-')}"
    return Diagnostic(code, message, span, suggest(name, known), label)
