"""Reads blocks of steps, and the steps that hold other steps."""

from toolchain.engine.link.operators import MAX_LIST
from toolchain.messages import Message
from toolchain.rules.expressions.compiler import (
    bind,
    condition,
    expression,
    find_verb,
    possible,
    typed,
)
from toolchain.rules.expressions.values import as_list
from toolchain.rules.faults import (
    Written,
    at,
    attempt,
    check_keys,
    fault,
    flag,
    items_of,
    mapping,
    variable_name,
    word,
)
from toolchain.rules.parse.changes import CHANGES, StepReader, chooser
from toolchain.rules.parse.messages import written_message
from toolchain.rules.parse.scope import Scope
from toolchain.rules.tree import (
    CARD,
    NUMBER,
    PLAYER,
    UNKNOWN,
    Asking,
    Block,
    Call,
    Choose,
    Each,
    Either,
    Expr,
    If,
    May,
    Option,
    OwnWording,
    Plain,
    Reworded,
    Secretly,
    Step,
    Until,
    While,
)
from toolchain.source.yaml.tree import YamlMap

_RULE_FORMS = ("after", "before", "modify", "forbid", "action")


def block(scope: Scope, written: Written) -> Block:
    inner, steps = scope.inner(), []
    for item in items_of(written):
        with attempt(scope.gathered.report, scope.label):
            steps.append(_step(inner, item))
    ended = [v for v in inner.variables.values() if scope.variables.get(v.name) is not v]
    return Block(tuple(steps), tuple(v.slot for v in ended if v.type == CARD))


def block_at(scope: Scope, node: YamlMap, key: str) -> Block:
    return block(scope, at(node, key)) if key in node else Block()


def own_wording(scope: Scope, node: YamlMap) -> OwnWording | None:
    text = scope.catalogue.text(node, "says")
    if text is None:
        return None
    if scope.design and any(text.values()):
        scope.gathered.named["reworded"].add(scope.design.id)
    return OwnWording(text, (node,), dict(scope.variables), node.span_of("says"))


def _step(scope: Scope, written: Written) -> Step:
    if isinstance(written.value, str) and written.value.isidentifier():
        node = YamlMap(written.span)
        node[written.value] = None
    else:
        node = mapping(written, Message("a step"), Message("a verb and its value, such as draw: 2"))
    name = next((key for key in node if key not in ("if", "says")), "do")
    _check_order(scope, node, name)
    if name in ("do", "else") and "if" in node:
        check_keys(node, ("if", "do", "else", "says"), Message("an if step"))
        then, test = block(scope, at(node, "do")), condition(scope, at(node, "if"))
        step: Step = If(node.span, test, then, block_at(scope, node, "else"))
    else:
        guard = condition(scope, at(node, "if")) if "if" in node else None
        step = _named_step(scope, node, name)
        step = If(node.span, guard, Block((step,)), Block()) if guard else step
    wording = own_wording(scope, node)
    return Reworded(node.span, step, wording) if wording else step


def _check_order(scope: Scope, node: YamlMap, first: str) -> None:
    """Explains a first key that names no step, but belongs to one or to a rule."""
    if first in STEPS or scope.verb(first) or first in scope.catalogue.faulty:
        return
    span = node.key_span(first) if first in node else node.span
    if first in _RULE_FORMS:
        help = Message('move it to "rules", or put it in {{until: …, rules: […]}}')
        raise fault(
            "misplaced-step",
            Message('"{first}" starts a rule, which is no step', first=first),
            span,
            help,
        )
    for name in node:
        verb = scope.verb(name)
        if first in (STEPS[name][1] if name in STEPS else verb.parameters if verb else ()):
            message = Message(
                'the first key of a step names it, and "{first}" comes before "{name}"',
                first=first,
                name=name,
            )
            raise fault("misplaced-step", message, span, Message('write "{name}" first', name=name))
    if first == "cost":
        message = Message('"cost" is no step by itself')
        raise fault("misplaced-step", message, span, Message("write {{may: […], cost: […]}}"))
    if first in ("do", "else") and "if" not in node:
        help = Message('add "if: …" to this same step, or list the steps without it')
        raise fault(
            "misplaced-step", Message('"{first}" is no step by itself', first=first), span, help
        )


def _named_step(scope: Scope, node: YamlMap, name: str) -> Step:
    if name in STEPS:
        reader, own_keys = STEPS[name]
        check_keys(node, (name, *own_keys, "if", "says"), Message('the step "{name}"', name=name))
        return reader(scope, node)
    if name == "flow" and scope.in_scenario:
        return Plain(node.span, "flow", ["call", "flow"])
    verb = find_verb(scope, name, node.key_span(name), tuple(STEPS))
    check_keys(
        node, (name, *verb.parameters, "if", "says"), Message('the verb "{name}"', name=name)
    )
    keys = {key: key for key in verb.parameters if key in node and key != name}
    if node[name] is not None and verb.parameters:
        first = next(iter(verb.parameters))
        if keys.setdefault(first, name) != name:
            message = Message('"{first}" is given twice', first=first)
            help = Message('the value of "{name}" is its {first}', name=name, first=first)
            raise fault("wrong-arguments", message, node.key_span(first), help)
    elif node[name] not in (None, True):
        message = Message('"{name}" takes no value', name=name)
        raise fault(
            "wrong-arguments", message, node.span_of(name), Message("write {name} alone", name=name)
        )
    given = {
        arg: typed(scope, at(node, key), verb.parameters[arg].type) for arg, key in keys.items()
    }
    use = bind(scope, verb, given, node.span)
    return Call(node.span, use, possible(verb, [each.code for each in use.arguments.values()]))


def _name_of(node: YamlMap, default: str) -> str:
    return variable_name(at(node, "as")) if "as" in node else default


def _each(scope: Scope, node: YamlMap) -> Step:
    together = "together" in node
    written = at(node, "together" if together else "each")
    source = as_list(expression(scope, written, PLAYER.list if together else None))
    inner = scope.inner()
    variable = inner.declare(_name_of(node, "it"), source.type.item, "each", source)
    remaining = scope.temporary(source.type)
    return Each(node.span, variable, source, remaining, block(inner, at(node, "do")), together)


def _repeat(scope: Scope, node: YamlMap) -> Step:
    times, inner = typed(scope, at(node, "repeat"), NUMBER), scope.inner()
    if times.shape == "constant" and times.code > MAX_LIST:
        message = Message("steps may repeat {limit:,} times", limit=MAX_LIST)
        raise fault("over-limit", message, times.span, Message("write a smaller number"))
    source = Expr(["between", 1, times.code], NUMBER.list, times.span)
    variable = inner.declare(_name_of(node, "repeat number"), NUMBER, "each", source)
    remaining = scope.temporary()
    return Each(node.span, variable, source, remaining, block(inner, at(node, "do")), times=times)


def _while(scope: Scope, node: YamlMap) -> Step:
    if isinstance(node["while"], list):
        message = Message('"while" takes one condition, not a list')
        help = Message(
            'write {{while: condition, do: […]}}, and join conditions with "and" or "or"'
        )
        raise fault("wrong-type", message, node.span_of("while"), help)
    return While(node.span, condition(scope, at(node, "while")), block(scope, at(node, "do")))


def _is_you(scope: Scope, by: Expr) -> bool:
    you = scope.you(by.span)
    return you is not None and you.code == by.code


def asking(scope: Scope, node: YamlMap, by: Expr) -> Asking:
    # Another player's prompt names nothing by itself: who played a card can be a secret.
    known = [v for v in scope.variables.values() if not v.secret] if _is_you(scope, by) else []
    title = scope.design.name if scope.design else None
    event = tuple(scope.interrupts.arguments.values()) if scope.interrupts else ()
    return Asking(by, written_message(scope, node, "prompt"), tuple(known), title, event)


def _choose(scope: Scope, node: YamlMap) -> Step:
    random, name = "pick" in node, _name_of(node, "chosen")
    outer, inner = scope.inner(), scope.inner() if "do" in node else scope
    inner.declare(name, UNKNOWN, "chosen")
    source = as_list(expression(outer, at(node, "pick" if random else "choose")))
    asked = None if random else asking(outer, node, chooser(outer, node))
    variable = inner.declare(name, source.type.item, "random" if random else "chosen", source)
    variable.secret = asked is None or not _is_you(outer, asked.by)
    body = block(inner, at(node, "do")) if "do" in node else None
    optional, otherwise = flag(node, "optional"), block_at(outer, node, "else")
    return Choose(node.span, variable, source, asked, optional, body, otherwise)


def option(
    scope: Scope, node: YamlMap, key: str, body_key: str, test: Expr | None = None
) -> Option:
    label = written_message(scope, node, "label")
    cost, body = block_at(scope, node, "cost"), block_at(scope, node, body_key)
    return Option(key, label, test, cost, body, node.span)


def _may(scope: Scope, node: YamlMap) -> Step:
    asked = asking(scope, node, chooser(scope, node))
    return May(node.span, option(scope, node, "yes", "may"), block_at(scope, node, "else"), asked)


def _either(scope: Scope, node: YamlMap) -> Step:
    options = []
    for number, item in enumerate(items_of(at(node, "either")), 1):
        entry = mapping(item, Message("an option"), "do: […]")
        check_keys(entry, ("id", "label", "if", "cost", "do"), Message("an option"))
        test = condition(scope, at(entry, "if")) if "if" in entry else None
        key = word(at(entry, "id"), Message("an id")) if "id" in entry else str(number)
        options.append(option(scope, entry, key, "do", test))
    if not options:
        message = Message('"either" has no options')
        raise fault("missing-field", message, node.span, Message("list them, each with its do"))
    return Either(node.span, tuple(options), asking(scope, node, chooser(scope, node)))


def _secretly(scope: Scope, node: YamlMap) -> Step:
    return Secretly(node.span, block(scope, at(node, "secretly")))


def _until(scope: Scope, node: YamlMap) -> Step:
    # Steps hold rules and rules hold steps, so one of the two imports must wait.
    from toolchain.rules.parse.forms import period_at, rules_of

    period, you = period_at(scope, node, "until"), scope.you(node.span)
    kept = [
        v for v in scope.variables.values() if v.name not in ("self", "you") and v.type != UNKNOWN
    ]
    rules = rules_of(scope, at(node, "rules"), f"{scope.owner}.until", kept)
    card = ["var", scope.variables["self"].slot] if "self" in scope.variables else 0
    codes = (card, you.code if you else 0, *(["var", variable.slot] for variable in kept))
    return Until(node.span, None if period == "game" else period, tuple(rules), codes)


STEPS: dict[str, tuple[StepReader, tuple[str, ...]]] = CHANGES | {
    "each": (_each, ("as", "do")),
    "together": (_each, ("as", "do")),
    "repeat": (_repeat, ("as", "do")),
    "while": (_while, ("do",)),
    "choose": (_choose, ("as", "by", "prompt", "optional", "do", "else")),
    "pick": (_choose, ("as", "do", "else")),
    "may": (_may, ("cost", "by", "label", "prompt", "else")),
    "either": (_either, ("by", "prompt")),
    "secretly": (_secretly, ()),
    "until": (_until, ("rules",)),
}
