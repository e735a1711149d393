"""Adds decoys: rules that ask a player who has nothing to use, with only "no" on offer.

Every card that may lie in a hidden place carries the same decoys. So a decoy takes the very turn
among the rules that the card's own question would, and onlookers cannot tell the two apart.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from toolchain.engine.link.simplify import slots_read
from toolchain.engine.schema import DECOY, Code, EitherSpec, Instruction, MessageSpec, RulesTable
from toolchain.records import record
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.decoys.holders import Holder, hidden_holders
from toolchain.rules.decoys.public import Public
from toolchain.rules.expressions.values import all_of, code_of, conjuncts
from toolchain.rules.parse.messages import message_of
from toolchain.rules.tree import Rule
from toolchain.rules.types import CARD


@record
class _Response:
    """A card's rule that begins by asking its owner whether to act."""

    rule: Rule
    design: str
    tests: list[Code]
    """They all hold when it fires, unless it has `selected`."""
    selected: tuple[list[Code], list[Code]] | None
    """It also fires if the first tests held before the verb, and the second hold now."""
    able: list[Code]
    """Once it has fired, it asks if these hold. An earlier rule may have made them true."""


def add_decoys(table: RulesTable, rules: Sequence[Rule], catalogue: Catalogue) -> None:
    responses = {each.rule.name: each for each in _responses(table, rules)}
    if not responses:
        return
    # Every table of one compilation starts with the same places.
    table["zones"] = {k: {**v, "carries": {**v["carries"]}} for k, v in table["zones"].items()}
    attributes = table["attributes"].items()
    table["attributes"] = {k: {**v, "carries": {**v["carries"]}} for k, v in attributes}
    holders = list(hidden_holders(table, catalogue))
    public = Public(table, holders)
    prompt, no = (message_of(catalogue.book.text(key), {}) for key in ("ask_decoy", "no"))
    for holder in holders:
        names = []
        for number, group in enumerate(_groups(holder, responses), 1):
            names.append(name := f"{holder.name} {number}{DECOY}")
            _Decoy(table, public, holder, group).add(name, prompt, no)
        for design in holder.admitted if names else ():
            # First, so that the card has not yet been used when its decoys are tested.
            holder.carries[design] = [*names, *holder.carries.get(design, ())]


def _responses(table: RulesTable, rules: Sequence[Rule]) -> Iterator[_Response]:
    for rule in rules:
        if rule.design is None or rule.form not in ("before", "after") or rule.kept is not None:
            continue
        hook, you = table["hooks"][_hook_of(rule)], ["var", len(rule.arguments) + 1]
        spec, tests = hook["rules"][rule.name], list[Code]()
        if rule.personal:
            tests.append(["==", ["var", hook["subject"] or 0], code_of(you)])
        code = table["procedures"][rule.name]["code"]
        match code[1] if code[0][::2] == ["let", ["list"]] else code[0]:
            case [
                "either",
                {"by": by, "options": [{"if": affordable}, {"key": "no", "if": True}]},
            ] if by == you:
                able = code_of(affordable)
            case [
                "choose",
                {"by": by, "optional": True, "from": options, "several": {"least": least}},
            ] if by == you:
                able = [">=", ["len", code_of(options)], code_of(least)]
            case ["choose", {"by": by, "optional": True, "from": options}] if by == you:
                able = ["bool", code_of(options)]
            case _:
                continue
        selected = None
        if "selected" in spec:
            keys, rest = spec["selected"]
            selected = [*conjuncts([keys])], [*conjuncts([rest, *tests])]
        tests = [*conjuncts([spec["if"], *tests])]
        yield _Response(rule, rule.design, tests, selected, [*conjuncts([able])])


def _groups(holder: Holder, responses: dict[str, _Response]) -> Iterable[list[_Response]]:
    """The responses that are asked for at one moment, with at most one of each design."""
    groups = defaultdict(list)
    for design in holder.admitted:
        earlier = Counter[tuple[str, int]]()
        for name in holder.carries.get(design, ()):
            if response := responses.get(name):
                moment = _hook_of(response.rule), response.rule.priority
                groups[moment, earlier[moment]].append(response)
                earlier[moment] += 1
    return groups.values()


class _Decoy:
    """Stands in for a group of responses. Its frame begins as theirs: the event, `self`, `you`."""

    def __init__(
        self, table: RulesTable, public: Public, holder: Holder, group: Sequence[_Response]
    ) -> None:
        self._table, self._public, self._holder, self._group = table, public, holder, group
        self._model = group[0].rule
        self._own_slot = len(self._model.arguments)
        self._card: Code = ["var", self._own_slot]
        self._you: Code = ["var", self._own_slot + 1]
        self._asks_once = holder.is_zone and not (holder.has_slots and self._cards_can_show())
        """One question speaks for the whole zone. Otherwise each card has its own."""

    def _cards_can_show(self) -> bool:
        """Whether two cards could be asked about, or another rule could tell which one was."""
        copies = sum(len(self._holder.admitted[each.design]) for each in self._group)
        rules = self._table["hooks"][_hook_of(self._model)]["rules"]
        others = rules.keys() - {self._model.name, *self._table["standing_rules"]}
        return copies > 1 or bool(others)

    def add(self, name: str, prompt: MessageSpec, no: MessageSpec) -> None:
        table, model = self._table, self._model
        original = table["procedures"][model.name]
        size = max(table["procedures"][each.rule.name]["variables"] for each in self._group)
        # Naming a design marks it as a card's rule, which is as secret as the card that carries it.
        table["hooks"][_hook_of(model)]["rules"][name] = {
            "design": model.design,
            "source": original["source"],
            "personal": all(each.rule.personal for each in self._group),
            "priority": model.priority,
            "spare": size + 2 - model.fixed_slots,
            "if": self._is_due([(each, each.tests) for each in self._group]),
        }
        if late := [(each, each.selected) for each in self._group if each.selected]:
            table["hooks"][_hook_of(model)]["rules"][name]["selected"] = [
                _any_of(all_of(map(self._as_seen, keys)) for _, (keys, _) in late),
                self._is_due([(each, rest) for each, (_, rest) in late]),
            ]
        table["procedures"][name] = {
            "design": model.design,
            "source": original["source"],
            "arguments": model.fixed_slots,
            "variables": size + 2,
            "cards": [slot for slot in original["cards"] if slot < model.fixed_slots],
            "code": self._code(prompt, no, size, size + 1),
        }

    def _is_due(self, ways: Sequence[tuple[_Response, list[Code]]]) -> Code:
        """As far as an onlooker knows, the card could be one that responds now."""
        holder = self._holder
        tests = [_any_of(self._could_ask(*way) for way in ways), holder.is_hidden(self._you)]
        if self._asks_once:
            tests.insert(0, ["==", self._card, ["last", ["zone", holder.name, self._you]]])
        return all_of(tests)

    def _could_ask(self, response: _Response, own: Sequence[Code]) -> Code:
        tests = [self._as_seen(test) for test in own]
        if self._holder.is_zone:
            tests.append(_any_of(map(_is_unseen, self._holder.admitted[response.design])))
        return all_of(tests)

    def _as_seen(self, test: Code) -> Code:
        """The test, made to hold whenever an onlooker cannot tell that it fails."""
        read = slots_read(test)
        cards = [v for v in self._model.arguments.values() if v.type.item == CARD]
        cards = [v for v in cards if v.slot in read]
        is_public = self._public.is_public(["bool", test]) and self._own_slot not in read
        if not is_public or any(each.type.many for each in cards):
            return True
        return _any_of([*(_is_unseen(["var", each.slot]) for each in cards), test])

    def _asks(self, response: _Response) -> Code:
        if response.selected is None:
            return all_of([*response.tests, *response.able])
        earlier: Code = ["was_selected", response.rule.name, self._card]
        fires = _any_of([all_of(response.tests), all_of([earlier, *response.selected[1]])])
        return all_of([fires, *response.able])

    def _could_be_able(self, response: _Response) -> Code:
        tests = response.selected[1] if response.selected else response.tests
        return self._could_ask(response, [*tests, *response.able])

    def _really_asks(self) -> Code:
        holder, card = self._holder, self._card
        asks = _any_of(
            all_of([["contains", ["list", *holder.admitted[each.design]], card], self._asks(each)])
            for each in self._group
        )
        if not self._asks_once:
            return asks
        return [
            "bool",
            ["for", "list", self._own_slot, ["zone", holder.name, self._you], asks, card],
        ]

    def _code(
        self, prompt: MessageSpec, no: MessageSpec, waiting: int, seat: int
    ) -> list[Instruction]:
        """A `together` of one player, since that asks even a choice with one option."""
        question: EitherSpec = {
            "by": self._you,
            "prompt": prompt,
            "options": [{"key": "no", "label": no, "if": True, "at": 5}],
            "else": 5,
        }
        could_ask = _any_of(map(self._could_be_able, self._group))
        return [
            ["unless", all_of([could_ask, ["not", self._really_asks()]]), 7],
            ["together", 1],
            ["let", waiting, ["list", self._you]],
            ["next", waiting, seat, 6],
            ["either", question],
            ["jump", 3],
            ["together", -1],
            ["return"],
        ]


def _hook_of(rule: Rule) -> str:
    return f"{rule.form} {rule.word.name}"


def _is_unseen(card: Code) -> Code:
    return ["not", ["sees", "card", "", 0, card, 0]]


def _any_of(tests: Iterable[Code]) -> Code:
    first, *others = tests
    return ["or", first, *others] if others else first
