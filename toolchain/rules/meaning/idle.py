"""Warns of rules that can never act."""

from collections.abc import Collection, Iterator
from typing import assert_never

from toolchain.diagnostics import Span
from toolchain.messages import Message
from toolchain.rules.faults import inside_design
from toolchain.rules.meaning.during import either_of
from toolchain.rules.meaning.reach import Reach, hook_of
from toolchain.rules.meaning.verdicts import Idle, explained
from toolchain.rules.parse.designs import Behaviour
from toolchain.rules.tree import Block, Rule

CANNOT_ACT = "cannot-act"


def warn_of_idle_rules(reach: Reach, skipped: Collection[str]) -> None:
    """`skipped` are the designs that have had a warning as a whole."""
    found = [(owner, span, idle) for (owner, span, _), idle in reach.verdicts.idle.items() if idle]
    for rule in reach.gathered.rules:
        if rule.condition and rule.condition.code is False:
            continue  # Switched off on purpose.
        # An `until` step that is never reached has its cause elsewhere.
        if rule not in reach.in_force and (rule in reach.lasting or rule.kept is None):
            cause, help = _why_idle(reach, rule)
            message = explained(Message("this rule can never act"), cause)
            found.append((rule.design, rule.span, Idle(message, help)))
    for id, behaviour in reach.behaviours.items():
        found += [(id, span, idle) for span, idle in _unresolved(reach, behaviour)]
    for owner, span, idle in sorted(found, key=lambda each: each[1]):
        if owner not in skipped:
            design = reach.behaviours[owner].design if owner else None
            label = inside_design(design) if design else ""
            reach.gathered.report.warn(CANNOT_ACT, idle.message, span, idle.help, label)


def _why_unheard(rule: Rule) -> Idle:
    name = rule.word.name
    match rule.form:
        case "after" | "before" | "forbid":
            return Idle(
                Message('nothing calls "{name}"', name=name),
                Message("call it from the flow, or name another verb"),
            )
        case "modify":
            help = Message("use it in a verb that is called, or name another term")
            return Idle(Message('nothing reads "{name}"', name=name), help)
        case "action":
            help = Message("add an offer step, or name another menu")
            return Idle(Message('nothing offers the menu "{name}"', name=name), help)
    assert_never(rule.form)


def _why_idle(reach: Reach, rule: Rule) -> Idle:
    name, moments = rule.word.name, reach.heard.get(hook_of(rule))
    if not moments:
        return _why_unheard(rule)
    if rule.kept is not None or rule.design is None:
        period = either_of([verb for verb in reach.lasting[rule] if verb])
        message = Message(
            'it lasts only to the end of {period}, and "{name}" never comes up then',
            period=period,
            name=name,
        )
        return Idle(message, Message('give it a longer "until"'))
    estimator = reach.estimator
    better = [
        f"while: {holder.name}"
        for holder in reach.places_of(rule.design)
        if holder.is_worded and any(estimator.has_meaning(holder.place, each) for each in moments)
    ]
    help = Message("write {keys} in the rule", keys=either_of(better)) if better else ""
    if holders := reach.holders(rule.design, *rule.holders):
        times = dict.fromkeys(estimator.during[each.place].described() for each in holders)
        when = Message.joined(times, Message(", or "))
        message = Message(
            'it is in force only {when}, and "{name}" never comes up then', when=when, name=name
        )
        return Idle(message, help or Message("name what comes up {when}", when=when))
    if rule.holders:
        return Idle(
            Message('its card is never in "{holder}"', holder=", ".join(rule.holders)),
            help or Message('leave out "while"'),
        )
    message = Message("its card never comes to a zone that puts rules in force")
    if zones := _zones_laid_in(reach, rule.design):
        named = either_of(zones)
        activate = Message('add "activates: true" to the zone {named}', named=named)
    else:
        activate = Message('have a verb put the card in a zone with "activates: true"')
    if f"{rule.design}.do" in reach.resolved and not help:
        help = Message(
            'put it in an "until" step under "do", use a type of card that stays in play, '
            "or {activate}",
            activate=activate,
        )
    return Idle(message, help or activate)


def _zones_laid_in(reach: Reach, design: str) -> list[str]:
    """The zones that the card can be moved to. Those in everyone's view are the likely ones."""
    zones, deck = reach.gathered.catalogue.zones, reach.behaviours[design].design.deck
    reached = [zones[h.name] for h in reach.places_of(design) if h.place == f"zone {h.name}"]
    moved = [zone for zone in reached if zone.id != deck]
    return [zone.id for zone in [z for z in moved if z.entry.get("seen_by") == "all"] or moved]


def _unresolved(reach: Reach, behaviour: Behaviour) -> Iterator[tuple[Span, Idle]]:
    design = behaviour.design
    parts = [name for name, part in behaviour.fields.items() if isinstance(part, Block)]
    for part in [*parts, *(["do"] if behaviour.play else [])]:
        procedure = reach.gathered.procedures[f"{design.id}.{part}"]
        if procedure.body.steps and procedure.name not in reach.resolved:
            help = Message("add a resolve step to the verb that plays such cards")
            if part == "do" and reach.holders(design.id):
                help = Message('write it under "rules", as a trigger or an action')
            message = Message(
                'these steps can never run: nothing resolves the "{part}" of "{id}"',
                part=part,
                id=design.id,
            )
            yield procedure.span, Idle(message, help)
    aim = reach.gathered.procedures.get(f"{design.id}.aim")
    if aim and aim.name not in reach.resolved and f"{design.id}.do" in reach.resolved:
        message = Message(
            'this card can never act: nothing aims "{id}", so it has no target', id=design.id
        )
        help = Message(
            "add the step {{aim: card}} before resolve, in the verb that plays such cards; "
            'or use "choose" or "pick" in its steps instead of "target"'
        )
        yield aim.span, Idle(message, help)
    is_tested = design.kind == "status" or reach.tested & reach.estimator.copies[design.id]
    has_own_test = behaviour.requirement and "if" in design.entry
    if has_own_test and f"{design.id}.do" in reach.resolved and not is_tested:
        message = Message(
            'this condition does nothing: nothing tests whether "{id}" is playable', id=design.id
        )
        help = Message('move it to a step under "do", or test playable(card, who) before resolve')
        yield design.entry.span_of("if"), Idle(message, help)
