"""What has been found so far of the moments at which each part of a game can run."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from toolchain.rules.expressions.compiler import possible
from toolchain.rules.meaning.during import During
from toolchain.rules.meaning.estimate import Estimator
from toolchain.rules.meaning.possible import ANY, NOTHING, Possible, Running, Variables
from toolchain.rules.meaning.verdicts import Verdicts
from toolchain.rules.parse.designs import Behaviour
from toolchain.rules.scope import Gathered
from toolchain.rules.tree import Rule, Until


class Node(NamedTuple):
    name: str
    """A procedure, or a hook such as `after draw`."""
    running: Running


class Holder(NamedTuple):
    """A zone or attribute that can put rules in force."""

    name: str
    place: str
    """As `Readings` names it."""
    you: Possible
    activates: bool
    is_worded: bool


class Reach:
    """A `Walk` reports here what steps do, and `pending` gives what must then be walked."""

    def __init__(
        self, gathered: Gathered, behaviours: Sequence[Behaviour], during: Mapping[str, During]
    ) -> None:
        self.gathered, self.estimator = gathered, Estimator(gathered, during)
        self.verdicts = Verdicts(self.estimator, gathered.catalogue)
        self.behaviours = {each.design.id: each for each in behaviours}
        self.heard: dict[str, set[Running]] = defaultdict(set)
        """When each hook comes up, whether or not it has rules."""
        self.resolved: dict[str, dict[Running, Possible]] = defaultdict(dict)
        """When each part of a design, such as `fox.do`, is resolved, and who `you` is then."""
        self.tested: set[int] = set()
        """The cards whose own `if` something reads."""
        self.in_force: set[Rule] = set()
        """The rules that can be in force when their hook comes up."""
        self.lasting: dict[Rule, dict[str | None, Variables]] = defaultdict(dict)
        """What each `until` rule keeps, by the verb that is running for as long as it lasts."""
        self._tracked = gathered.periods.union(*(d.verbs + d.excluded for d in during.values()))
        self.arguments: dict[Node, Variables] = {}
        self._procedures: OrderedDict[Node, None] = OrderedDict()
        self._hooks: OrderedDict[Node, None] = OrderedDict()
        self._readers: dict[str, dict[Node, None]] = defaultdict(dict)
        self._read: dict[Running, set[str]] = defaultdict(set)
        self._grown: set[str] = set()
        self.changed: dict[tuple[str, Node], set[int]] = defaultdict(set)
        self.rules: dict[str, list[Rule]] = defaultdict(list)
        for rule in gathered.rules:
            self.rules[hook_of(rule)].append(rule)
        self._holders = {each: list(self._find_holders(each)) for each in (False, True)}
        self._always_read = self._read_at_any_time()
        self.estimator.allow(len(gathered.rules) + len(gathered.procedures))
        self._deal()

    def _read_at_any_time(self) -> frozenset[str]:
        """What views, bots and reports read."""
        uses = [use for scope, use in self.gathered.calls if scope.owner.endswith("seen_by")]
        codes = [possible(use.word, []) for use in uses if use.word.sort == "verb"]
        named = {use.word.name for use in uses if use.word.sort != "verb"}
        for name in self.gathered.terms:
            words = name.split()
            if (
                words[0] in ("score", "payoff", "measure", "invariant", "holds")
                or words[-1] in named
            ):
                codes.append(["term", name])
        return frozenset().union(*map(self.estimator.readings.of, codes))

    def _find_holders(self, of_statuses: bool) -> Iterable[Holder]:
        catalogue, players = self.gathered.catalogue, Possible(self.estimator.every("player"))
        for name, entry in catalogue.holders(of_statuses).items():
            found = (id for id, each in catalogue.attributes.items() if each.entry is entry)
            id = next(found, None)
            place = f"attribute {id}" if id else f"zone {name}"
            is_own = id.startswith("player.") if id else catalogue.zones[name].per_player
            you = players if is_own else NOTHING
            yield Holder(name, place, you, entry.get("activates", False), "says_while" in entry)

    def _deal(self) -> None:
        catalogue = self.gathered.catalogue
        for design in catalogue.entities.designs:
            zone = catalogue.zones.get(design.deck or "")
            if zone and not zone.per_player and design.kind != "status":
                self.estimator.contents[f"zone {zone.id}"] |= self.estimator.copies[design.id]
        for name, attribute in catalogue.attributes.items():
            if attribute.entry and "start" in attribute.entry:
                self.store(name, ANY)

    def pending(self) -> Iterator[Node]:
        """Each node that is to be walked, again whenever what it can be given has grown."""
        self._enter(Node("flow", frozenset()), {})
        moments: set[Running] = set()
        while self._procedures or self._hooks:
            # Hooks come last, since they are dear and depend on where the verbs put cards.
            node, _ = (self._procedures or self._hooks).popitem(last=False)
            self.estimator.running, self.estimator.consulted = node.running, set()
            if node.running not in moments:
                moments.add(node.running)
                self.read(self._always_read)
            yield node
            for place in self.estimator.consulted:
                self._readers[place][node] = None
            for place in sorted(self._grown):
                self._queue(self._readers[place])
            self._grown.clear()

    def _queue(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            (self._hooks if node.name in self.rules else self._procedures)[node] = None

    def change(self, name: str, node: Node, slot: int) -> None:
        """Notes that a step of this procedure or rule sets a variable anew."""
        if slot not in self.changed[name, node]:
            self.changed[name, node].add(slot)
            self._queue([node])

    def bindings(self, rule: Rule, running: Running) -> list[Variables]:
        """`self`, `you` and any kept variables, for each way in which it can be in force."""
        if rule.kept is None and rule.design:
            return [
                {0: Possible(self.estimator.copies[rule.design]), 1: holder.you}
                for holder in self.holders(rule.design, *rule.holders)
                if self.estimator.has_meaning(holder.place, running)
            ]
        if rule.kept is None:
            return [{0: NOTHING, 1: NOTHING}]
        lasting = self.lasting.get(rule, {})
        return [kept for verb, kept in lasting.items() if verb is None or verb in running]

    def holders(self, design: str, *named: str | None) -> list[Holder]:
        """Where a design can be with a rule in force, which has these after `while`, or none."""
        return [
            holder
            for holder in self.places_of(design)
            if (holder.name in named if any(named) else holder.activates)
        ]

    def places_of(self, design: str) -> list[Holder]:
        if self.behaviours[design].design.kind == "status":
            return self._holders[True]
        copies, cards_in = self.estimator.copies[design], self.estimator.cards_in
        return [
            each for each in self._holders[False] if not copies.isdisjoint(cards_in(each.place))
        ]

    def _enter(self, node: Node, arguments: Variables) -> None:
        known = self.arguments.get(node)
        if arguments != known and (joined := _joined(known, arguments)) != known:
            self.arguments[node] = joined
            self._queue([node])

    def call(self, verb: str, arguments: Variables) -> None:
        running = self.estimator.running
        self._enter(Node(verb, running | {verb} if verb in self._tracked else running), arguments)

    def hear(self, hook: str, arguments: Variables) -> None:
        self.heard[hook].add(self.estimator.running)
        if hook in self.rules:
            self._enter(Node(hook, self.estimator.running), arguments)

    def read(self, mentioned: Set[str]) -> None:
        """Hears the `modify` and `forbid` hooks among what some code reads."""
        known = self._read[self.estimator.running]
        for name in mentioned - known:
            known.add(name)
            if name.startswith(("modify ", "forbid ")):
                self.hear(name, {})

    def resolve(self, part: str, type_name: str, which: Possible, you: Possible) -> None:
        values, running = self.gathered.catalogue.entities.values[type_name], self.estimator.running
        numbers = self.estimator.every(type_name) if which.items is None else which.items - {0}
        designs = (values[number - 1].design for number in sorted(numbers))
        for design in dict.fromkeys(each.id for each in designs if each):
            name = f"{design}.{part}"
            self.resolved[name][running] = self.resolved[name].get(running, you) | you
            if name in self.gathered.procedures:
                own = Possible(self.estimator.copies[design])
                self._enter(Node(name, running), {0: own, 1: you})

    def put(self, zone: str, cards: Possible) -> None:
        items = self.estimator.every("card") if cards.items is None else cards.items - {0}
        items -= self.estimator.contents[f"zone {zone}"]
        if items and (holds := self.gathered.terms.get(f"holds {zone}")):
            admitted = self.estimator.split(holds["is"], {0: Possible(items)}, [0])[0]
            items = (admitted and admitted[0].items) or frozenset()
        self._add(f"zone {zone}", items)

    def store(self, attribute: str, value: Possible) -> None:
        if self.gathered.catalogue.attributes[attribute].type.base == "card":
            items = self.estimator.every("card") if value.items is None else value.items - {0}
            self._add(f"attribute {attribute}", items)

    def _add(self, place: str, cards: frozenset[int]) -> None:
        if self.estimator.add_cards(place, cards):
            self._grown.add(place)

    def enforce(self, step: Until, kept: Variables) -> None:
        period = step.period.name if step.period and step.ends_with_verb else None
        within = period if period in self.estimator.running else None
        for rule in step.rules:
            known = self.lasting[rule].get(within)
            if (joined := _joined(known, kept)) != known:
                self.lasting[rule][within] = joined
                self._grown.add(hook_of(rule))


def hook_of(rule: Rule) -> str:
    return f"{rule.form} {rule.word.name}"


def _joined(known: Variables | None, new: Variables) -> Variables:
    if known is None:
        return new
    return {slot: value | new.get(slot, ANY) for slot, value in known.items()}
