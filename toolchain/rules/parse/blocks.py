"""Reads a list of steps: finds the verb or built-in step that each names, and its `if`."""

from dataclasses import replace

from toolchain.engine.link.simplify import variables
from toolchain.messages import Message
from toolchain.rules.expressions.compiler import bind, condition, find_verb, possible, typed
from toolchain.rules.expressions.names import is_taken
from toolchain.rules.faults import Written, at, attempt, check_keys, fault, items_of, mapping
from toolchain.rules.scope import Scope
from toolchain.rules.tree import (
    FORM_NAMES,
    Block,
    Call,
    Expr,
    FrameShape,
    If,
    OwnWording,
    Parameter,
    Plain,
    Procedure,
    Reworded,
    Step,
    StepsArgument,
)
from toolchain.rules.types import CARD
from toolchain.source.yaml.tree import YamlMap

_A_STEP, _EXAMPLE = Message("a step"), Message("a verb and its value, such as draw: 2")


def block(scope: Scope, written: Written) -> Block:
    return _block_in(scope.inner(), scope, written)


def cost_and_body(scope: Scope, cost: Written, body: Written) -> tuple[Block, Block]:
    """The body has the cost's variables, except under a name that already means something."""
    paying, inner = scope.inner(), scope.inner()
    paid = _block_in(paying, scope, cost)
    kept = {name: each for name, each in paying.variables.items() if not is_taken(scope, name)}
    inner.variables.update(kept)
    done = block(inner, body)
    lasting = [each.slot for each in kept.values() if each.slot in paid.cards]
    ended = tuple(slot for slot in paid.cards if slot not in lasting)
    return replace(paid, cards=ended), replace(done, cards=(*done.cards, *lasting))


def _block_in(inner: Scope, scope: Scope, written: Written) -> Block:
    steps = []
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
        node = mapping(written, _A_STEP, _EXAMPLE)
    name = next((key for key in node if key not in ("if", "says")), "do")
    _check_order(scope, node, name)
    if name in ("do", "else") and "if" in node:
        check_keys(node, ("if", "do", "else", "says"), lambda: Message("an if step"))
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
    steps = scope.gathered.steps
    if first in steps or scope.verb(first) or first in scope.catalogue.faulty:
        return
    span = node.key_span(first) if first in node else node.span
    if first in FORM_NAMES:
        help = Message('move it to "rules", or put it in {{until: …, rules: […]}}')
        message = Message('"{first}" starts a rule, which is no step', first=first)
        raise fault("misplaced-step", message, span, help)
    for name in node:
        kind, verb = scope.step(name), scope.verb(name)
        if first in (kind.keys if kind else verb.parameters if verb else ()):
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
        message = Message('"{first}" is no step by itself', first=first)
        raise fault("misplaced-step", message, span, help)


def _named_step(scope: Scope, node: YamlMap, name: str) -> Step:
    if kind := scope.step(name):
        reader, own_keys = kind
        check_keys(
            node, (name, *own_keys, "if", "says"), lambda: Message('the step "{name}"', name=name)
        )
        return reader(scope, node)
    if name == "flow" and scope.in_scenario:
        return Plain(node.span, "flow", ["call", "flow"])
    verb = find_verb(scope, name, node.key_span(name), tuple(scope.gathered.steps))
    check_keys(
        node,
        (name, *verb.parameters, "if", "says"),
        lambda: Message('the verb "{name}"', name=name),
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
        arg: _argument(scope, at(node, key), verb.parameters[arg]) for arg, key in keys.items()
    }
    use = bind(scope, verb, given, node.span)
    codes = [0 if each.type.is_steps else each.code for each in use.arguments.values()]
    return Call(node.span, use, possible(verb, codes))


def _argument(scope: Scope, written: Written, parameter: Parameter) -> Expr:
    is_variable = isinstance(written.value, str) and written.value in scope.variables
    if is_variable or not parameter.type.is_steps:
        return typed(scope, written, parameter.type)
    # The steps become a procedure, whose frame starts as a copy of this one.
    gathered, size = scope.gathered, scope.frame.size
    name = f"{scope.owner}.steps.{len(gathered.steps_arguments) + 1}"
    gathered.steps_arguments.append(name)
    frame = FrameShape(size, [*scope.frame.cards])
    own = replace(scope.inner(), frame=frame, interrupts=None, copied=size)
    it = own.declare("it", given, "argument") if (given := parameter.type.given) else None
    if it:
        it.words = parameter.words
    arguments, body = frame.size, block(own, written)
    design = scope.design.id if scope.design else None
    gathered.procedures[name] = Procedure(name, written.span, design, frame, arguments, body)
    code = ["steps", name, *variables(size)]
    return Expr(code, parameter.type, written.span, "steps", steps=StepsArgument(body, it))
