"""Points from an unknown name to a definition that may be the misspelt one.

If the verb `draw` is defined as `dra`, the faults are found at its uses, which are right.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from toolchain.diagnostics import Diagnostic, closest
from toolchain.messages import Message
from toolchain.source.echoes.outline import Outline
from toolchain.source.echoes.subjects import names_in, names_meant

_WORD = re.compile(r"\w+")
_ID = re.compile(r"\bid: +(\w+)")
_KEY = re.compile(r" +(\w+):")


def is_unknown_name(fault: Diagnostic) -> bool:
    return fault.code.startswith("unknown-") and fault.code != "unknown-section"


class UnusedDefinitions:
    """The names that a game defines and mentions nowhere else."""

    def __init__(self, files: Mapping[str, Outline]) -> None:
        """`files` are by the names that a message gives them."""
        self._mentions: Counter[str] = Counter()
        self._places: dict[str, str] = {}
        for name, outline in files.items():
            for number, line in enumerate(outline.lines, 1):
                self._mentions.update(_WORD.findall(line.partition("#")[0]))
                key = _KEY.match(line)
                is_entry = key and outline.entry_at(number).start == number
                for defined in [*_ID.findall(line), *([key[1]] if key and is_entry else [])]:
                    self._places[defined] = f"{name}:{number}"

    def pointed_to(self, fault: Diagnostic) -> Diagnostic:
        """`fault`, with a second fix if its name is written often and the suggested one once."""
        for name in sorted(names_meant(fault) & self._places.keys()):
            used = closest(name, names_in(fault))
            if used and self._mentions[name] == 1 and self._mentions[used] > 1:
                fix = Message(
                    'nothing uses "{name}", so it may be the misspelt one: '
                    'rename it "{used}" at {place}',
                    name=name,
                    used=used,
                    place=self._places[name],
                )
                return replace(fault, help=Message.joined([fault.help, fix], "\n"))
        return fault
