"""Reads the `during` keys, by which a vocabulary says when its words have meaning."""

from collections.abc import Sequence

from toolchain.messages import Message
from toolchain.records import record
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.faults import at, items_of
from toolchain.rules.meaning.possible import Running
from toolchain.source.game.nouns import unknown


def either_of(names: Sequence[str]) -> Message:
    *others, last = (Message('"{name}"', name=name) for name in names)
    if not others:
        return last
    return Message("{others} or {last}", others=Message.joined(others, Message(", ")), last=last)


@record
class During:
    verbs: tuple[str, ...]
    """One of these must be running, unless there are none."""
    excluded: tuple[str, ...]

    def holds(self, running: Running) -> bool:
        is_within = not self.verbs or not running.isdisjoint(self.verbs)
        return is_within and running.isdisjoint(self.excluded)

    def described(self) -> Message:
        if not self.excluded:
            return Message("during {verbs}", verbs=either_of(self.verbs))
        if not self.verbs:
            return Message("outside {verbs}", verbs=either_of(self.excluded))
        verbs, excluded = either_of(self.verbs), either_of(self.excluded)
        return Message("during {verbs} but outside {excluded}", verbs=verbs, excluded=excluded)


def read_during(catalogue: Catalogue) -> dict[str, During]:
    """By the name that `Readings` has for each word, or `verb boost` for a verb."""
    entries = {f"verb {name}": verb.entry for name, verb in catalogue.verbs.items()}
    entries |= {f"modify {name}": term.entry for name, term in catalogue.terms.items()}
    entries |= {f"zone {name}": zone.entry for name, zone in catalogue.zones.items()}
    entries |= {f"attribute {id}": a.entry for id, a in catalogue.attributes.items() if a.entry}
    during = {}
    for name, entry in entries.items():
        verbs: list[str] = []
        excluded: list[str] = []
        for written, span in items_of(at(entry, "during")) if "during" in entry else []:
            verb = str(written).removeprefix("not ")
            (verbs if verb == written else excluded).append(verb)
            if verb not in catalogue.verbs and verb not in catalogue.faulty:
                catalogue.report.add(unknown("verb", verb, span, catalogue.verbs))
        if verbs or excluded:
            during[name] = During(tuple(verbs), tuple(excluded))
    return during
