"""Everything that a game declares for its rules to use: numbers, state, zones and vocabulary."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from toolchain.diagnostics import ContentError, Report, Span, suggest
from toolchain.engine.phrases import names_in
from toolchain.messages import Message
from toolchain.records import record
from toolchain.rules.agreement import conjugated
from toolchain.rules.entities import BUILT_IN_TYPES, Entities
from toolchain.rules.faults import already_reported, at, attempt, fault
from toolchain.rules.phrasebook import Phrasebook
from toolchain.rules.tree import Parameter, Sort, Word, Words
from toolchain.rules.types import BOOL, CARD, NUMBER, PLAYER, STATUS, Type
from toolchain.source.game.nouns import inside, unknown
from toolchain.source.model import Game
from toolchain.source.text.languages import read_text
from toolchain.source.yaml.schema import checker
from toolchain.source.yaml.tree import YamlMap

NameGroup = Literal["verbs", "fixtures", "terms", "values"]
"""With "fixtures" come the verbs, and "values" are all that a bare name can read."""
RESERVED_ARGUMENTS = frozenset(
    "if do says optional cost once_per while priority add subtract set you self".split()  # noqa: SIM905
)


@record
class Attribute:
    id: str
    """Such as `player.supplies`."""
    type: Type
    per: Type | None = None
    name: dict[str, str] | None = None
    entry: YamlMap | None = None
    """None if it is built in."""


@record
class Zone:
    id: str
    per_player: bool
    name: dict[str, str] | None
    entry: YamlMap


@record
class Option:
    type: Type
    default: int
    name: dict[str, str] | None


@record
class Keyword:
    """A tag that prints its name and reminder, and brings its rules to each card that has it."""

    name: dict[str, str]
    reminder: dict[str, str]
    entry: YamlMap


class Catalogue:
    def __init__(self, game: Game, report: Report, with_fixtures: bool) -> None:
        self.game, self.report = game, report
        self.faulty = set(game.faulty_ids)
        """Names whose declarations have a fault. Using one is no further fault."""
        self._names: dict[tuple[NameGroup, tuple[str, ...]], frozenset[str]] = {}
        self._places: dict[tuple[str, str], Span] = {}
        self.numbers: dict[str, int] = {
            name: int(parent[name]) for name, parent in self._entries("numbers")
        }
        nouns = {name: self._noun(parent[name]) for name, parent in self._entries("nouns")}
        pieces = {name: parent[name] for name, parent in self._entries("pieces", "types")}
        for name, entry in pieces.items():
            nouns[name] = {**self._noun(entry), **nouns.get(name, {})}
        wordings = [root["wording"] for root in game.sections("wording")]
        for wording in wordings:
            if not checker("rule", "wording").check(wording, report):
                report.raise_errors()
        self.book = Phrasebook(game, report, nouns)
        enums = {
            name: {key: self.text(parent[name], key) or {} for key in parent[name]}
            for name, parent in self._entries("enums", "types")
        }
        counts = {name: int(entry["per_player"]) for name, entry in pieces.items()}
        self.keywords = {
            id: Keyword(self.text(entry, "name") or {}, self.text(entry, "reminder") or {}, entry)
            for id, parent in self._entries("keywords")
            for entry in [parent[id]]
        }
        tags = {id: each.name for id, each in self.keywords.items()}
        self.entities = Entities(game, self.book, enums, counts, tags)
        self.piece_lists = {entry.get("list", f"{name}s"): name for name, entry in pieces.items()}
        self.options = {
            name: self._option(parent[name]) for name, parent in self._entries("options", "numbers")
        }
        self.zones = {name: self._zone(name, each[name]) for name, each in self._entries("zones")}
        self.endings = {name: parent[name] for name, parent in self._entries("endings")}
        self.measures = {name: parent[name] for name, parent in self._entries("measures")}
        self.attributes = {"game.active": Attribute("game.active", PLAYER)}
        for root in game.sections("state"):
            with attempt(report):
                self._declare_state(root)
        self._holders = {each: self._find_holders(each) for each in (False, True)}
        self.verbs = self._words("verbs", "verb")
        self.fixtures = self.read_fixtures() if with_fixtures else {}
        self.terms = self._words("terms", "term") | self._words("selectors", "selector", "terms")
        self.menus = self._words("menus", "menu")

    def text(self, parent: YamlMap, key: str) -> dict[str, str] | None:
        text = read_text(parent, key, self.game.languages, self.report)
        return None if text is None else dict(text)

    def unknown(self, sort: str, name: str, span: Span, known: Iterable[str]) -> ContentError:
        """The fault of a name that is not declared. There is none if its declaration had one."""
        if name in self.faulty:
            return already_reported()
        return ContentError(unknown(sort, name, span, known))

    def names_of(self, group: NameGroup, *others: str) -> frozenset[str]:
        """What a misspelt name may have meant. Each set is made once, for any number of faults."""
        if (key := (group, others)) not in self._names:
            groups: dict[NameGroup, Sequence[Iterable[str]]] = {
                "verbs": [self.verbs],
                "fixtures": [self.verbs, self.fixtures],
                "terms": [self.terms],
                "values": [self.numbers, self.options, self.terms, self.zones],
            }
            self._names[key] = frozenset(others).union(*groups[group])
        return self._names[key]

    def holders(self, of_statuses: bool) -> dict[str, YamlMap]:
        """The zones and attributes that can put a card's rules, or a status's, in force."""
        return self._holders[of_statuses]

    def _find_holders(self, of_statuses: bool) -> dict[str, YamlMap]:
        holders = {} if of_statuses else {name: zone.entry for name, zone in self.zones.items()}
        wanted = (NUMBER, STATUS) if of_statuses else (CARD, None)
        for name, attribute in self.attributes.items():
            owner, _, short_name = name.partition(".")
            if (
                attribute.entry
                and owner in ("player", "game")
                and (attribute.type, attribute.per) == wanted
            ):
                holders[short_name] = attribute.entry
        return holders

    def _entries(self, section: str, namespace: str = "") -> Iterator[tuple[str, YamlMap]]:
        """The sound entries of a section, each with its parent."""
        for root in self.game.sections(section):
            entries = root[section]
            if not isinstance(entries, YamlMap):
                message = Message('"{section}" must have keys', section=section)
                self.report.error(
                    "wrong-type", message, root.span_of(section), Message("write name: …")
                )
                continue
            names = list(entries)
            sound = entries.copy()
            checker("rule", section).prune(sound, self.report)
            for name in names:
                if name not in sound:
                    # A key without a value counts as left out, so no fault has been reported.
                    self.faulty.update([] if entries[name] is None else [name])
                elif self._claim(namespace or section, name, entries.key_span(name)):
                    yield name, entries

    def _claim(self, namespace: str, name: str, span: Span) -> bool:
        if not name.isidentifier() or name != name.lower():
            message = Message('"{name}" cannot be a name', name=name)
            self.report.error(
                "wrong-type", message, span, Message("write lower-case words joined by _")
            )
            return False
        if _is_built_in(namespace, name):
            message = Message('"{name}" is a word of the language', name=name)
            self.report.error("reserved-name", message, span, Message("choose another name"))
            return False
        first = self._places.setdefault((namespace, name), span)
        if first != span:
            help = Message(
                "the first is at {name}:{line}; rename one", name=first.file.name, line=first.line
            )
            message = Message('"{name}" is declared twice', name=name)
            self.report.error("repeated-id", message, span, help)
        return first == span

    def _noun(self, entry: YamlMap) -> Words:
        return {
            key: text
            for key in entry
            if key.startswith(("says", "name")) and (text := self.text(entry, key))
        }

    def _zone(self, name: str, entry: YamlMap) -> Zone:
        return Zone(name, entry.get("per_player", False), self.text(entry, "name"), entry)

    def _option(self, entry: YamlMap) -> Option:
        default, name = entry["default"], self.text(entry, "name")
        if isinstance(default, bool):
            return Option(BOOL, default, name)
        return Option(NUMBER, int(default), name)

    def _declare_state(self, root: YamlMap) -> None:
        state = root["state"]
        if not isinstance(state, YamlMap):
            message = Message('"{section}" must have keys', section="state")
            raise fault(
                "wrong-type", message, root.span_of("state"), Message("write player: {{…}}")
            )
        checker("rule", "state").check(state, self.report)
        owners = ["game", "player", "site", "card", "status", *self.entities.pieces]
        for owner, entries in state.items():
            if owner not in owners:
                message = Message('"{owner}" cannot have attributes', owner=owner)
                help = suggest(owner, owners)
                self.report.error("unknown-type", message, state.key_span(owner), help)
            for name in entries if owner in owners and isinstance(entries, YamlMap) else ():
                self.faulty.add(name)
                if checker("rule", "attribute").accepts(entries[name]) and self._claim(
                    owner, name, entries.key_span(name)
                ):
                    with attempt(self.report):
                        self.attributes[f"{owner}.{name}"] = self._attribute(owner, name, entries)
                        self.faulty.discard(name)

    def _attribute(self, owner: str, name: str, parent: YamlMap) -> Attribute:
        entry = _spelt_out(parent, name)
        value_type = self.entities.type_named(*at(entry, "type"))
        per = self.entities.type_named(*at(entry, "per")) if "per" in entry else None
        if per and (not per.is_entity or per.base not in self.entities.values):
            message = Message("an attribute cannot be kept per {per}", per=per)
            raise fault(
                "wrong-type", message, entry.span_of("per"), Message("name a type such as status")
            )
        if owner == "player" and name in self.zones:
            message = Message('"{name}" is also a zone', name=name)
            raise fault("repeated-id", message, parent.key_span(name), Message("rename one"))
        return Attribute(f"{owner}.{name}", value_type, per, self.text(entry, "name"), entry)

    def read_fixtures(self) -> dict[str, Word]:
        return self._words("fixtures", "verb", "verbs")

    def _words(self, section: str, sort: Sort, namespace: str = "") -> dict[str, Word]:
        words = {}
        for name, parent in self._entries(section, namespace):
            self.faulty.add(name)
            with attempt(self.report, inside(sort, name)):
                entry = parent[name] or YamlMap(parent.key_span(name))
                arguments = entry.get("args") or YamlMap(entry.span)
                parameters = _agreeing(
                    {key: self._parameter(arguments, key, sort) for key in arguments}
                )
                words[name] = Word(
                    sort,
                    name,
                    parameters,
                    self._templates(entry, parameters),
                    entry,
                    parent.key_span(name),
                )
                self.faulty.discard(name)
        return words

    def _parameter(self, arguments: YamlMap, name: str, sort: Sort) -> Parameter:
        if name in RESERVED_ARGUMENTS or not name.isidentifier() or name != name.lower():
            message = Message('an argument cannot be called "{name}"', name=name)
            help = Message("use another word, such as who or count")
            raise fault("reserved-name", message, arguments.key_span(name), help)
        entry = _spelt_out(arguments, name)
        if isinstance(written := arguments[name], str) and "=" in written:
            entry["type"], entry["default"] = (part.strip() for part in written.split("=", 1))
        read = self.entities.argument_type if sort == "verb" else self.entities.type_named
        value_type = read(*at(entry, "type"))
        return Parameter(name, value_type, entry if "default" in entry else None, self._noun(entry))

    def _templates(self, entry: YamlMap, parameters: Mapping[str, Parameter]) -> Words:
        words = self._noun(entry)
        known = [*parameters, "by", "you"]
        for key, text in words.items():
            for name in (name for template in text.values() for name in names_in(template)):
                if name not in known:
                    message = Message('"{{{name}}}" is not one of its arguments', name=name)
                    help = suggest(name, parameters)
                    self.report.error("unknown-placeholder", message, entry.span_of(key), help)
        types = {"you": PLAYER} | {name: each.type for name, each in parameters.items()}
        return {key: conjugated(text, types) for key, text in words.items()}


def _agreeing(parameters: Mapping[str, Parameter]) -> dict[str, Parameter]:
    """An argument's own templates, such as `says_add`, may name the other arguments."""
    types = {name: each.type for name, each in parameters.items()}
    return {
        name: replace(each, words={k: conjugated(text, types) for k, text in each.words.items()})
        for name, each in parameters.items()
    }


def _is_built_in(namespace: str, name: str) -> bool:
    if namespace == "card":
        return name == "aimed_by" or name.startswith("target_")
    if namespace == "types":
        return name in BUILT_IN_TYPES
    return (namespace, name) == ("game", "active")


def _spelt_out(parent: YamlMap, key: str) -> YamlMap:
    """`count: number` as `count: {type: number}`."""
    if isinstance(parent[key], YamlMap):
        entry: YamlMap = parent[key]
        return entry
    entry = YamlMap(parent.span_of(key))
    entry["type"] = parent[key]
    return entry
