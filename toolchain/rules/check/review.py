"""Reviews the whole game's designs: those that can never matter, and those in own words."""

from collections import defaultdict
from collections.abc import Sequence

from toolchain.messages import Message
from toolchain.rules.faults import inside_design
from toolchain.rules.meaning.during import either_of
from toolchain.rules.parse.designs import Behaviour
from toolchain.rules.scope import Gathered
from toolchain.rules.tree import Expr
from toolchain.rules.types import STATUS
from toolchain.source.model import Design


def warn_of_idle_designs(gathered: Gathered, behaviours: Sequence[Behaviour]) -> set[str]:
    """Gives the designs that never come into play, whose rules need no further warning."""
    given, catalogue = _given_statuses(gathered), gathered.catalogue
    referred = {
        variant.fields.get(field.id)
        for design in catalogue.entities.designs
        for field in catalogue.game.kinds[design.kind].fields.values()
        if field.type == "reference"
        for variant in design.variants
    }
    skipped = set()
    for behaviour in behaviours:
        design, label = behaviour.design, inside_design(behaviour.design)
        if design.kind == "status":
            if design.id not in given | referred:
                message = Message('nothing gives the status "{id}"', id=design.id)
                help = Message("add a card or a rule that does")
                gathered.report.warn("never-given", message, design.entry.span, help, label)
                skipped.add(design.id)
        elif _is_taken_out(gathered, design):
            skipped.add(design.id)
        elif reason := _why_unplayable(gathered, behaviour, design.id in referred):
            message = Message('"{id}" can never be played: {why}', id=design.id, why=reason[0])
            gathered.report.warn("never-played", message, design.entry.span, reason[1], label)
            skipped.add(design.id)
    return skipped


def _is_taken_out(gathered: Gathered, design: Design) -> bool:
    """Whether an expansion has removed this card of its base game, with `copies: 0`."""
    base, cards = gathered.catalogue.game.base, gathered.catalogue.entities.numbers["card"]
    return base is not None and design.id in base.designs and design.id not in cards


def _why_unplayable(
    gathered: Gathered, behaviour: Behaviour, referred: bool
) -> tuple[str, str] | None:
    design, catalogue, named = behaviour.design, gathered.catalogue, gathered.named
    if design.id not in catalogue.entities.numbers["card"]:
        return Message("it has no copies"), Message("raise copies")
    fetched = referred or design.id in named["card"] or named["every"] & {"card", design.kind}
    if design.deck not in catalogue.zones and not fetched:
        shared = [zone.id for zone in catalogue.zones.values() if not zone.per_player]
        help = Message("give it the deck or type of a card that is played")
        if shared:
            zones = either_of(shared)
            help = Message(
                'set "deck", on the card or its type, to the zone that it starts in: {zones}',
                zones=zones,
            )
        message = Message('its deck "{deck}" is no zone, and no rule fetches it', deck=design.deck)
        return message, help
    if behaviour.requirement is not None and behaviour.requirement.code is False:
        return Message("its condition never holds"), Message("change its if")
    return None


def _literal_statuses(expr: Expr) -> set[str]:
    if expr.variable and expr.variable.source is not None:
        return _literal_statuses(expr.variable.source)
    if expr.shape == "constant":
        return {expr.entity.id} if expr.type == STATUS and expr.entity else set()
    return {name for part in expr.parts if expr.shape == "list" for name in _literal_statuses(part)}


def _given_statuses(gathered: Gathered) -> set[str]:
    """Follows a status from the step that counts it up, back through the verbs that pass it on."""
    pending = [
        (scope.owner, key)
        for scope, attribute, key in gathered.writes
        if attribute.entry and attribute.entry.get("activates")
    ]
    given, followed = set(), set()
    while pending:
        owner, expr = pending.pop()
        given |= _literal_statuses(expr)
        if expr.variable and (owner, expr.variable.name) not in followed:
            followed.add((owner, expr.variable.name))
            pending += [
                (scope.owner, use.arguments[expr.variable.name])
                for scope, use in gathered.calls
                if use.word.name == owner
                and use.word.sort == "verb"
                and expr.variable.name in use.arguments
            ]
    return given


def designs_in_own_words(gathered: Gathered, designs: Sequence[Design]) -> frozenset[str]:
    """Designs with their own wording, or with a verb that nothing else uses."""
    users: dict[str, set[str | None]] = defaultdict(set)
    for scope, use in gathered.calls:
        if use.word.sort == "verb":
            users[use.word.name].add(scope.design.id if scope.design else None)
    sole = {user for each in users.values() if len(each) == 1 for user in each if user}
    return frozenset(
        sole | gathered.named["reworded"] | {design.id for design in designs if design.text}
    )
