"""Reads scenarios: their steps become procedures of the table, and their conditions terms."""

from collections.abc import Mapping

from toolchain.diagnostics import Span, suggest
from toolchain.engine import several_key
from toolchain.messages import Message
from toolchain.records import record
from toolchain.rules.expressions.compiler import condition
from toolchain.rules.expressions.values import truth
from toolchain.rules.faults import Written, at, attempt, fault, items_of, mapping
from toolchain.rules.parse.blocks import block
from toolchain.rules.parse.game import read_verb
from toolchain.rules.scope import Gathered, Scope
from toolchain.rules.tree import Expr, Procedure
from toolchain.rules.types import BOOL
from toolchain.source.game.nouns import inside
from toolchain.source.model import Text
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.schema import validate
from toolchain.source.yaml.tree import YamlList, YamlMap


@record
class Expectation:
    text: str
    term: str
    span: Span
    details: tuple[tuple[str, str], ...]
    """The text and term of each part worth showing when it fails."""


@record
class Move:
    player: int
    key: str
    refused: bool
    span: Span


@record
class Hearing:
    """A player's log so far has, or lacks, a line with this text in the game's first language."""

    player: int
    text: str
    present: bool
    span: Span


@record
class Scenario:
    id: str | None
    name: Text
    procedure: str
    players: int
    seed: int
    options: Mapping[str, int]
    rolls: tuple[str, ...]
    script: tuple[Move | Expectation | Hearing, ...]
    otherwise: tuple[str, ...]
    then: tuple[Expectation | Hearing, ...]
    span: Span
    scene: str = ""
    """For one with an id, which a rulebook may print: a procedure of its `given` steps alone."""


def read_scenarios(gathered: Gathered, only_with_id: bool = False) -> list[Scenario]:
    for fixture in gathered.catalogue.fixtures.values():
        read_verb(gathered, fixture, in_scenario=True)
    scenarios: list[Scenario] = []
    for root in gathered.catalogue.game.sections("scenarios"):
        for item in items_of(at(root, "scenarios")):
            if only_with_id and not (isinstance(item.value, YamlMap) and "id" in item.value):
                continue
            with attempt(gathered.report):
                entry = mapping(item, Message("a scenario"), "name: …")
                if validate(entry, "scenario", gathered.report):
                    scenarios.append(
                        _scenario(gathered, entry, f"scenario {len(gathered.procedures)}")
                    )
    return scenarios


def _scenario(gathered: Gathered, entry: YamlMap, name: str) -> Scenario:
    game, title = gathered.catalogue.game, entry["name"]
    titles = {k: as_typed(v) for k, v in title.items()} if isinstance(title, dict) else {}
    titles = {
        language: titles.get(language, next(iter(titles.values()), as_typed(title)))
        for language in game.languages
    }
    scope = Scope(gathered, name, inside("scenario", next(iter(titles.values()))), in_scenario=True)
    _add_procedure(scope, name, entry, "given", "when")
    if scene := f"{name} scene" if "id" in entry else "":
        _add_procedure(Scope(gathered, scene, scope.label, in_scenario=True), scene, entry, "given")

    def listed(key: str) -> list[Written]:
        return items_of(at(entry, key)) if key in entry else []

    script, then = [], []
    for item in listed("choices"):
        with attempt(gathered.report, scope.label):
            script.append(_script_entry(scope, item))
    for item in listed("then"):
        with attempt(gathered.report, scope.label):
            then.append(_check(scope, item))
    if not listed("then") and not any(
        isinstance(item.value, dict) and item.value.keys() & {"refused", "expect"}
        for item in listed("choices")
    ):
        message = Message("this scenario checks nothing")
        raise fault(
            "missing-field", message, entry.span, Message('add "then", "expect" or "refused"')
        )
    return Scenario(
        entry.get("id"),
        titles,
        name,
        entry.get("players", game.players[0] if game.players else 1),
        entry.get("seed", 1),
        dict(entry.get("options", {})),
        tuple(as_typed(item.value) for item in listed("rolls")),
        tuple(script),
        tuple(as_typed(item.value) for item in listed("otherwise")),
        tuple(then),
        entry.span,
        scene,
    )


def _add_procedure(scope: Scope, name: str, entry: YamlMap, *keys: str) -> None:
    steps = YamlList(entry.span)
    items = [item for key in keys if key in entry for item in items_of(at(entry, key))]
    steps.extend(item.value for item in items)
    steps.item_spans.extend(item.span for item in items)
    scope.gathered.procedures[name] = Procedure(
        name, entry.span, None, scope.frame, 0, block(scope, Written(steps, entry.span))
    )


def _seat(scope: Scope, name: object, span: Span) -> int:
    seats = scope.catalogue.entities.numbers["player"]
    if name not in seats:
        message = Message('no player is called "{name}"', name=name)
        help = suggest(str(name), [*seats, "refused", "expect"])
        raise fault("unknown-player", message, span, help)
    return seats[str(name)]


def _script_entry(
    scope: Scope, written: Written, refused: bool = False
) -> Move | Expectation | Hearing:
    entry = mapping(written, Message("a choice"), "p1: pass")
    if len(entry) != 1:
        message = Message("a choice has one key")
        help = Message("write p1: key, refused: {{p1: key}} or expect: condition")
        raise fault("wrong-type", message, entry.span, help)
    (key,) = entry
    if key == "refused":
        return _script_entry(scope, at(entry, key), True)
    if key == "expect":
        return _check(scope, at(entry, key))
    answer = entry[key]
    choice = several_key(map(as_typed, answer)) if isinstance(answer, list) else as_typed(answer)
    return Move(_seat(scope, key, entry.key_span(key)), choice, refused, entry.span_of(key))


def _check(scope: Scope, written: Written) -> Expectation | Hearing:
    if isinstance(written.value, YamlMap) and validate(
        written.value, "scenario", scope.gathered.report, "hearing"
    ):
        entry = written.value
        text = as_typed(entry.get("has", entry.get("lacks")))
        return Hearing(_seat(scope, *at(entry, "log_of")), text, "has" in entry, entry.span)
    own, gathered = scope.fresh(scope.owner), scope.gathered
    test, text = condition(own, written), str(written.value).strip()

    def term(expr: Expr) -> str:
        name = f"check {len(gathered.terms)}"
        gathered.add_term(name, own, expr.code, expr.type, written.span)
        return name

    def excerpt(expr: Expr) -> str:
        start = expr.span.column - written.span.column - (written.span.length - len(text)) // 2
        return text[start : start + expr.span.length] if expr.span != written.span else ""

    details = tuple((excerpt(part), term(part)) for part in _telling_parts(test) if excerpt(part))
    return Expectation(
        text, term(Expr(["bool", truth(test)], BOOL, written.span)), written.span, details
    )


def _telling_parts(expr: Expr) -> list[Expr]:
    if expr.shape in ("and", "or", "not", "compare", "in"):
        return [leaf for part in expr.parts for leaf in _telling_parts(part)]
    return [] if expr.shape in ("constant", "list") else [expr]
