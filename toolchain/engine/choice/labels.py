"""Gives each option of the pending question a key and a label of its own."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from toolchain.engine.choice.questions import Branch, ValueQuestion
from toolchain.engine.choice.several import SeveralQuestion
from toolchain.engine.choice.trait_words import TraitWords
from toolchain.engine.choice.traits import Unfinished
from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import LASTING, PENDING, Frame, Memory, Value

_Option = int | Branch | Frame | None
Note = tuple[int, str, str]
"""The place of one of an option's values, that value's name, and some words about it."""


def keys_of(memory: Memory) -> list[str]:
    _, question, options = memory[PENDING]
    plain: list[str] = [*map(question.key, options)]
    if len({*plain}) == len(plain):
        return plain
    keys: dict[str, None] = {}
    counts = Counter[str]()
    for key in plain:
        counts[key] += 1
        unique = key if counts[key] == 1 else f"{key}.{counts[key]}"
        while unique in keys:  # A second copy of `fox` meets the variant `fox.2`.
            unique += ".2"
        keys[unique] = None
    return list(keys)


def labels_of(program: Program, memory: Memory, language: str) -> list[str]:
    """Options that would read alike also say what differs, in as few ways as will do."""
    _, question, options = memory[PENDING]
    plain: list[str] = [question.label(memory, option, language) for option in options]
    labels, naming = plain[:], program.naming
    added: list[list[str]] = [[] for _ in options]

    def add(index: int, words: Sequence[str]) -> None:
        if words:
            added[index] += words
            variant = naming.word("comma", language).join(added[index])
            labels[index] = naming.say("variant", language, it=plain[index], variant=variant)

    for notes_on in _Notes(program, memory, language).ways():
        for group in _namesakes(labels):
            notes = [notes_on(options[index]) for index in group]
            for index, words in zip(group, _differing(notes), strict=True):
                add(index, words)
    for group in _namesakes(labels):
        for number, index in enumerate(group, 1):
            add(index, [naming.say("numbered", language, number=str(number))])
    return labels


def _namesakes(labels: Sequence[str]) -> list[list[int]]:
    groups = defaultdict(list)
    for index, label in enumerate(labels):
        groups[label].append(index)
    return [group for group in groups.values() if len(group) > 1]


def _differing(notes: Sequence[list[Note]]) -> Iterator[list[str]]:
    """For each option, what not all have. Notes on several of its values say which they mean."""
    shared = set(notes[0]).intersection(*notes)
    several = len({note[0] for each in notes for note in each if note not in shared}) > 1
    for each in notes:
        own = [note for note in each if note not in shared]
        yield [f"{name} {words}" if several and name else words for _, name, words in own]


class _Notes:
    def __init__(self, program: Program, memory: Memory, language: str) -> None:
        self._program, self._memory, self._language = program, memory, language
        self._chooser, self._question, _ = memory[PENDING]

    def ways(self) -> list[Callable[[_Option], list[Note]]]:
        return [self._names, self._details, self._traits]

    def _values(self, option: _Option) -> Iterator[tuple[int, str, Value]]:
        """The slot, type and value of all that the chooser knows an option to concern."""
        question, memory, chooser = self._question, self._memory, self._chooser
        told_apart = self._program.naming.told_apart
        if isinstance(option, int) and isinstance(question, ValueQuestion | SeveralQuestion):
            yield 0, *told_apart(question.type_name, option)
        elif isinstance(option, list):
            rule = option[-2].rule
            if rule.of_card and self._program.visibility.sees_card(memory, chooser, option[1]):
                yield 1, "card", option[1]
            for each in rule.spec["with"]:
                yield each["slot"], *told_apart(each["type"], option[each["slot"]])
            made = tuple(option[1 : option[-2].spec["arguments"]])
            for lasting in memory[LASTING]:
                known = lasting.binding[0] is rule and chooser in lasting.witnesses
                if known and lasting.binding[1][: len(made)] == made:
                    kept = self._program.traits.kept(memory, chooser, lasting)
                    yield from ((-place, *held) for place, held in enumerate(kept, 1))
                    break

    def _name(self, type_name: str, value: Value) -> str:
        return self._program.naming.name(type_name, value, self._language)

    def _names(self, option: _Option) -> list[Note]:
        return [(slot, "", self._name(kind, value)) for slot, kind, value in self._values(option)]

    def _details(self, option: _Option) -> list[Note]:
        """What is printed on cards that have one name. Other namesakes go by their ids."""
        notes = []
        for slot, type_name, value in self._values(option):
            if (
                value
                and isinstance(value, int)
                and (entries := self._program.table["types"].get(type_name))
            ):
                entry = entries[value - 1]
                details = [text[self._language] for text in entry.get("details", ())]
                for words in details if type_name == "card" else [entry["id"].replace("_", " ")]:
                    notes.append((slot, self._name(type_name, value), words))
        return notes

    def _traits(self, option: _Option) -> list[Note]:
        traits, memory, chooser = self._program.traits, self._memory, self._chooser
        words, notes = TraitWords(self._program, chooser, self._language), []
        for slot, type_name, card in self._values(option):
            if type_name == "card" and card and type(card) is int:
                action = Unfinished(option, slot) if slot > 0 and isinstance(option, list) else None
                found = traits.own(memory, chooser, card)
                found += traits.in_play(memory, chooser, card, action)
                for text, count in Counter(filter(None, map(words.of, found))).items():
                    notes.append(
                        (slot, self._name("card", card), text + f" ×{count}" * (count > 1))
                    )
        return notes
