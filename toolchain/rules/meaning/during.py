"""Reads the `during` keys, by which a vocabulary says when its words have meaning."""

from collections.abc import Sequence
from dataclasses import dataclass

from toolchain.diagnostics import suggest
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.faults import at, items_of
from toolchain.rules.meaning.possible import Running


def either_of(names: Sequence[str]) -> str:
    *others, last = (f'"{name}"' for name in names)
    return f"{', '.join(others)} or {last}" if others else last


@dataclass(frozen=True)
class During:
    verbs: tuple[str, ...]
    """One of these must be running, unless there are none."""
    excluded: tuple[str, ...]

    def holds(self, running: Running) -> bool:
        is_within = not self.verbs or not running.isdisjoint(self.verbs)
        return is_within and running.isdisjoint(self.excluded)

    def __str__(self) -> str:
        parts = (("during", self.verbs), ("outside", self.excluded))
        return " but ".join(f"{word} {either_of(verbs)}" for word, verbs in parts if verbs)


def read_during(catalogue: Catalogue) -> dict[str, During]:
    """By the name that `Mentions` has for each word, or `verb boost` for a verb."""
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
                help = suggest(verb, catalogue.verbs)
                catalogue.report.error("unknown-verb", f'no verb is called "{verb}"', span, help)
        if verbs or excluded:
            during[name] = During(tuple(verbs), tuple(excluded))
    return during
