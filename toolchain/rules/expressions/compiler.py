"""Compiles expressions, with their calls of the game's terms, selectors and verbs."""

import ast
from collections.abc import Mapping

from toolchain.diagnostics import Span, suggest
from toolchain.engine.schema import Code
from toolchain.messages import Message
from toolchain.rules.expressions.functions import FUNCTIONS, arguments_of
from toolchain.rules.expressions.grammar import Grammar
from toolchain.rules.expressions.syntax import refuse_unquoted
from toolchain.rules.expressions.values import all_of, as_list, coerce, list_of, slots_in, truth
from toolchain.rules.faults import Written, already_reported, at, attempt, fault, items_of
from toolchain.rules.scope import Scope
from toolchain.rules.tree import Expr, Parameter, Use, Word
from toolchain.rules.types import BOOL, CARD, NONE, PLAYER, Type
from toolchain.source.game.nouns import inside, noun
from toolchain.source.yaml.tree import YamlList

MAX_TERM_DEPTH = 30


class Reader(Grammar):
    """Adds calls to the grammar: of built-in functions, and of the game's own words."""

    def _call(self, node: ast.Call, hint: Type | None) -> Expr:
        name = node.func.id.lower() if isinstance(node.func, ast.Name) else ""
        catalogue, span = self.scope.catalogue, self.span(node)
        if name in catalogue.terms:
            return self.use(name, node, span)
        if name == "can":
            return self._can(arguments_of(self, node, 1)[0], span)
        if name in FUNCTIONS:
            return FUNCTIONS[name](self, node, hint)
        if self.scope.verb(name) and name not in catalogue.faulty:
            message = Message('no {what} is called "{name}"', what=noun("term"), name=name)
            help = Message(
                "a verb is a step; to ask whether it is possible, write can({name}(…))", name=name
            )
            raise fault("unknown-term", message, self.span(node.func), help)
        known = catalogue.names_of("terms", "can", *FUNCTIONS)
        raise catalogue.unknown("term", name, self.span(node.func), known)

    def _can(self, node: ast.expr, span: Span) -> Expr:
        call = node if isinstance(node, ast.Call) else None
        function = call.func if call else node
        name = function.id.lower() if isinstance(function, ast.Name) else ""
        use = self._bind(find_verb(self.scope, name, self.span(function)), call, span)
        return Expr(["bool", possible(use.word, _codes(use))], BOOL, span, "can", asked=use)

    def _bind(self, word: Word, call: ast.Call | None, span: Span) -> Use:
        positional, keywords = (call.args, call.keywords) if call else ([], [])
        if len(positional) > len(word.parameters):
            message = Message(
                '"{name}" takes {wanted} argument(s), not {given}',
                name=word.name,
                wanted=len(word.parameters),
                given=len(positional),
            )
            help = Message("write {example}", example=f"{word.name}({', '.join(word.parameters)})")
            raise fault("wrong-arguments", message, span, help)
        nodes = dict(zip(word.parameters, positional, strict=False))
        for each in keywords:
            name = (each.arg or "").lower()
            if name not in word.parameters or name in nodes:
                message = Message(
                    '"{name}" has no further argument "{other}"', name=word.name, other=name
                )
                raise fault("wrong-arguments", message, span, suggest(name, word.parameters))
            nodes[name] = each.value
        given = {name: self.typed(node, word.parameters[name].type) for name, node in nodes.items()}
        return bind(self.scope, word, given, span)

    def use(self, name: str, call: ast.Call | None, span: Span) -> Expr:
        word = self.scope.catalogue.terms[name]
        result = term_type(self.scope, word, span)
        use = self._bind(word, call, span)
        if word.sort == "term":
            return Expr(["term", name, *_codes(use)], result, span, "use", use=use)
        you, slot = use.you.code if use.you else 0, self.scope.temporary()
        source: Code = [
            "term",
            f"from {name}",
            you,
            *_codes(use),
            *self._self_for("from", name, span),
        ]
        test: Code = True
        if "where" in word.entry:
            own = self._self_for("where", name, span)
            test = ["term", f"where {name}", you, *_codes(use), ["var", slot], *own]
        code: Code = ["for", "list", slot, source, test, ["var", slot]]
        return Expr(code, result, span, "use", use=use)

    def _self_for(self, part: str, name: str, span: Span) -> list[Code]:
        """The last argument of a selector's `from` or `where`, if that reads `self`."""
        if f"{part} {name}" not in self.scope.gathered.selectors_of_self:
            return []
        if (own := self.scope.variables.get("self")) is None or own.type != CARD:
            message = Message('"{name}" names "self", and no card is "self" here', name=name)
            help = Message("use it in a card's own rules, or give it the card in its args")
            raise fault("unknown-name", message, span, help)
        return [["var", own.slot]]


def _codes(use: Use) -> list[Code]:
    return [argument.code for argument in use.arguments.values()]


def find_verb(scope: Scope, name: str, span: Span, others: tuple[str, ...] = ()) -> Word:
    if verb := scope.verb(name):
        return verb
    known = scope.catalogue.names_of("fixtures" if scope.in_scenario else "verbs", *others)
    raise scope.catalogue.unknown("verb", name, span, known)


def possible(verb: Word, arguments: list[Code]) -> Code:
    required: Code = (
        ["term", f"requires {verb.name}", *arguments] if "requires" in verb.entry else True
    )
    return all_of([required, ["allowed", verb.name, *arguments]])


def bind(scope: Scope, word: Word, given: Mapping[str, Expr], span: Span) -> Use:
    """Checks the arguments of a call against the word's parameters, and fills in defaults."""
    arguments, telling = {}, set()
    for name, parameter in word.parameters.items():
        default = _default(scope, word, parameter, span)
        if (argument := given.get(name, default)) is None:
            message = Message('"{name}" needs its argument "{other}"', name=word.name, other=name)
            raise fault(
                "wrong-arguments", message, span, Message("give it a {type}", type=parameter.type)
            )
        arguments[name] = coerce(argument, parameter.type)
        if default is None or argument.code != default.code:
            telling.add(name)
    use = Use(word, arguments, frozenset(telling), scope.you(span))
    scope.gathered.calls.append((scope, use))
    return use


def _default(scope: Scope, word: Word, parameter: Parameter, span: Span) -> Expr | None:
    if parameter.entry is None:
        return None
    if parameter.entry["default"] == "you":
        return scope.you(span) or (Expr(0, NONE, span, "constant") if scope.in_scenario else None)
    known, key = scope.gathered.defaults, (word, parameter.name, scope.in_scenario)
    if key not in known:
        default = typed(scope.fresh(scope.owner), at(parameter.entry, "default"), parameter.type)
        if default.shape != "constant" and default.code != ["list"]:
            message = Message("a default must be a constant, or `you`")
            raise fault("wrong-type", message, default.span, Message("write a number or an id"))
        known[key] = default
    return known[key]


def term_type(scope: Scope, word: Word, span: Span) -> Type:
    """Compiles a term or selector at its first use, since its type comes from its body."""
    gathered = scope.gathered
    if word.name in gathered.reading or len(gathered.reading) > MAX_TERM_DEPTH:
        calls = " → ".join([*gathered.reading, word.name])
        message = Message(
            "terms may not call themselves, or nest over {limit} deep: {chain}",
            limit=MAX_TERM_DEPTH,
            chain=calls,
        )
        raise fault(
            "endless-term", message, span, Message("keep the value in an attribute instead")
        )
    if word.name not in gathered.term_types:
        gathered.term_types[word.name] = None
        gathered.reading.append(word.name)
        own = Scope(gathered, word.name, inside(word.sort, word.name))
        with attempt(gathered.report, own.label):
            compile_body = _term if word.sort == "term" else _selector
            try:
                gathered.term_types[word.name] = compile_body(own, word)
            except RecursionError:
                message = Message("this term and those that lead to it nest too deep")
                raise fault(
                    "over-limit", message, span, Message("keep a value in an attribute")
                ) from None
        del gathered.reading[gathered.reading.index(word.name) :]
    if (result := gathered.term_types[word.name]) is None:
        raise already_reported()
    return result


def _term(scope: Scope, word: Word) -> Type:
    scope.declare_arguments(word)
    written = at(word.entry, "is")
    if "type" in word.entry:
        body = typed(scope, written, scope.catalogue.entities.type_named(*at(word.entry, "type")))
    else:
        body = expression(scope, written)
    if body.type.base == NONE.base:
        message = Message("the type of this term cannot be told")
        raise fault("wrong-type", message, body.span, Message('add "type: …"'))
    scope.gathered.add_term(word.name, scope, body.code, body.type, body.span)
    return body.type


def _selector(scope: Scope, word: Word) -> Type:
    tester = scope.fresh(word.name)
    for each in (scope, tester):
        each.declare("you", PLAYER, "you")
        each.declare_arguments(word)
    scope.declare("self", CARD, "self")
    source = as_list(expression(scope, at(word.entry, "from")))
    _add_selector_part(scope, f"from {word.name}", source)
    if "where" in word.entry:
        tester.declare("it", source.type.item, "argument")
        tester.declare("self", CARD, "self")
        test = condition(tester, at(word.entry, "where"))
        _add_selector_part(tester, f"where {word.name}", Expr(truth(test), BOOL, test.span))
    return source.type


def _add_selector_part(scope: Scope, name: str, value: Expr) -> None:
    if scope.variables["self"].slot in slots_in(value.code):
        scope.gathered.selectors_of_self.add(name)
    else:
        del scope.variables["self"]
    scope.gathered.add_term(name, scope, value.code, value.type, value.span)


def expression(scope: Scope, written: Written, hint: Type | None = None) -> Expr:
    if isinstance(written.value, YamlList):
        refuse_unquoted(written)
        items = [expression(scope, item, hint and hint.item) for item in items_of(written)]
        return list_of(items, written.span)
    reader = Reader(scope, written)
    return reader.value(reader.root(), hint)


def typed(scope: Scope, written: Written, wanted: Type) -> Expr:
    return coerce(expression(scope, written, wanted), wanted)


def condition(scope: Scope, written: Written) -> Expr:
    reader = Reader(scope, written)
    return reader.condition(reader.root())
