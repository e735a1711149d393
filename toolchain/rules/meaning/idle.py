"""Warns of rules that can never act."""

from collections.abc import Collection, Iterator

from toolchain.diagnostics import Span
from toolchain.rules.meaning.during import either_of
from toolchain.rules.meaning.reach import Reach, hook_of
from toolchain.rules.meaning.verdicts import Idle
from toolchain.rules.parse.designs import Behaviour
from toolchain.rules.tree import Block, Rule

CANNOT_ACT = "cannot-act"

_UNHEARD = {
    "after": Idle('nothing calls "{}"', "call it from the flow, or name another verb"),
    "before": Idle('nothing calls "{}"', "call it from the flow, or name another verb"),
    "forbid": Idle('nothing calls "{}"', "call it from the flow, or name another verb"),
    "modify": Idle('nothing reads "{}"', "use it in a verb that is called, or name another term"),
    "action": Idle('nothing offers the menu "{}"', "add an offer step, or name another menu"),
}


def warn_of_idle_rules(reach: Reach, skipped: Collection[str]) -> None:
    """`skipped` are the designs that have had a warning as a whole."""
    found = [(part.design, part.span, idle) for part, idle in reach.verdicts.idle.items() if idle]
    for rule in reach.gathered.rules:
        # An `until` step that is never reached has its cause elsewhere.
        if rule not in reach.in_force and (rule in reach.lasting or rule.kept is None):
            message, help = _why_idle(reach, rule)
            found.append(
                (rule.design, rule.span, Idle(f"this rule can never act: {message}", help))
            )
    for id, behaviour in reach.behaviours.items():
        found += [(id, span, idle) for span, idle in _unresolved(reach, behaviour)]
    for owner, span, idle in sorted(found, key=lambda each: each[1]):
        if owner not in skipped:
            design = reach.behaviours[owner].design if owner else None
            label = f"in {design.kind} {design.title}" if design else ""
            reach.gathered.report.warn(CANNOT_ACT, idle.message, span, idle.help, label)


def _why_idle(reach: Reach, rule: Rule) -> Idle:
    name, moments = rule.word.name, reach.heard.get(hook_of(rule))
    if not moments:
        return Idle(_UNHEARD[rule.form].message.format(name), _UNHEARD[rule.form].help)
    never = f'and "{name}" never comes up then'
    if rule.kept is not None or rule.design is None:
        period = either_of([verb for verb in reach.lasting[rule] if verb])
        return Idle(f"it lasts only to the end of {period}, {never}", 'give it a longer "until"')
    estimator = reach.estimator
    better = [
        f"while: {holder.name}"
        for holder in reach.places_of(rule.design)
        if holder.is_worded and any(estimator.has_meaning(holder.place, each) for each in moments)
    ]
    help = f"write {either_of(better)} in the rule" if better else ""
    if holders := reach.holders(rule.design, rule.holder):
        when = ", or ".join(dict.fromkeys(str(estimator.during[each.place]) for each in holders))
        return Idle(f"it is in force only {when}, {never}", help or f"name what comes up {when}")
    if rule.holder:
        return Idle(f'its card is never in "{rule.holder}"', help or 'leave out "while"')
    if f"{rule.design}.do" in reach.resolved:
        help = (
            help or 'put it in an "until" step under "do", or use a type of card that stays in play'
        )
    message = "its card never comes to a zone that puts rules in force"
    return Idle(message, help or 'have a verb put the card in a zone with "activates: true"')


def _unresolved(reach: Reach, behaviour: Behaviour) -> Iterator[tuple[Span, Idle]]:
    design = behaviour.design
    parts = [name for name, part in behaviour.fields.items() if isinstance(part, Block)]
    for part in [*parts, *(["do"] if behaviour.play else [])]:
        procedure = reach.gathered.procedures[f"{design.id}.{part}"]
        if procedure.body.steps and procedure.name not in reach.resolved:
            help = "add a resolve step to the verb that plays such cards"
            if part == "do" and reach.holders(design.id, None):
                help = 'write it under "rules", as a trigger or an action'
            message = f'these steps can never run: nothing resolves the "{part}" of "{design.id}"'
            yield procedure.span, Idle(message, help)
    aim = reach.gathered.procedures.get(f"{design.id}.aim")
    if aim and aim.name not in reach.resolved and f"{design.id}.do" in reach.resolved:
        message = f'this card can never act: nothing aims "{design.id}", so it has no target'
        yield aim.span, Idle(message, 'use "choose" or "pick" in its steps instead of "target"')
