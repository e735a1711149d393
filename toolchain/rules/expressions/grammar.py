"""Type-checks a parsed expression and compiles it. Nothing evaluates it as Python."""

import ast
from abc import ABC, abstractmethod
from dataclasses import replace

from toolchain.diagnostics import ContentError, Span
from toolchain.engine.link.operators import MAX_NUMBER
from toolchain.engine.schema import Code
from toolchain.messages import Message
from toolchain.rules.expressions import names
from toolchain.rules.expressions.syntax import Syntax
from toolchain.rules.expressions.values import (
    all_of,
    are_equal,
    arithmetic,
    as_list,
    coerce,
    common_type,
    fits,
    is_among,
    list_of,
    operands,
    truth,
)
from toolchain.rules.faults import Written, fault
from toolchain.rules.scope import Scope
from toolchain.rules.tree import Expr, Shape
from toolchain.rules.types import BOOL, NONE, NUMBER, PLAYER_OR_CARD, Type

MAX_DEPTH = 40

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_COMPARISONS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}


class Grammar(Syntax, ABC):
    """Reads the nodes of one written expression."""

    def __init__(self, scope: Scope, written: Written) -> None:
        super().__init__(written)
        self.scope, self._depth = scope, 0

    def typed(self, node: ast.expr, wanted: Type) -> Expr:
        return coerce(self.value(node, wanted), wanted)

    def value(self, node: ast.expr, hint: Type | None = None) -> Expr:
        expr = self.maybe_keyed(node, hint)
        if expr.shape == "keyed":
            message = Message("this has a value for each {type}", type=expr.per)
            raise fault("wrong-type", message, expr.span, Message("say which, in […]"))
        if expr.type is names.GAME:
            help = Message("name one of its attributes, such as game.active")
            raise fault("wrong-type", Message('"game" is not a value'), expr.span, help)
        return expr

    def maybe_keyed(self, node: ast.expr, hint: Type | None = None) -> Expr:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            message = Message("an expression may nest {limit} deep", limit=MAX_DEPTH)
            raise fault("over-limit", message, self.span(node), Message("split it into terms"))
        expr = self._node(node, hint)
        self._depth -= 1
        return expr

    def _node(self, node: ast.expr, hint: Type | None) -> Expr:
        match node:
            case ast.Name():
                return names.resolve(self.scope, node.id.lower(), hint, self.span(node), self.use)
            case ast.Attribute():
                return self._attribute(node)
            case ast.Constant():
                return self._constant(node, hint)
            case ast.Call():
                return self._call(node, hint)
            case ast.Compare():
                return self._compare(node)
            case ast.BoolOp():
                return self._boolop(node, hint)
            case ast.UnaryOp():
                return self._unaryop(node)
            case ast.BinOp():
                return self._binop(node, hint)
            case ast.Subscript():
                return self._subscript(node)
            case ast.IfExp():
                return self._ifexp(node, hint)
            case ast.List():
                return self._list(node, hint)
            case ast.ListComp() | ast.GeneratorExp():
                return self._listcomp(node, hint)
        raise self._unsupported(node)

    def _unsupported(self, node: ast.expr, help: str = "") -> ContentError:
        usual = Message(
            "use whole numbers, names, + - * // %, comparisons, and, or, not, lists and calls"
        )
        message = Message("the rules language does not have this form")
        return fault("bad-expression", message, self.span(node), help or usual)

    def _constant(self, node: ast.Constant, hint: Type | None) -> Expr:
        if isinstance(node.value, bool) or node.value is None:
            return Expr(*names.LITERALS[str(node.value).lower()], self.span(node), "constant")
        if not isinstance(node.value, int) or node.value > MAX_NUMBER:
            raise self._unsupported(
                node,
                Message(
                    "write a whole number up to {limit:,}, or an id without quotes",
                    limit=MAX_NUMBER,
                ),
            )
        span = self.span(node)
        named = hint and hint.is_entity and names.entity(self.scope, str(node.value), hint, span)
        return named or Expr(node.value, NUMBER, span, "constant")

    def _attribute(self, node: ast.Attribute) -> Expr:
        owner, span = self.maybe_keyed(node.value), self.span(node)
        if owner.per is None:
            return names.attribute(self.scope, owner, node.attr.lower(), span)
        key = names.entity(self.scope, node.attr.lower(), owner.per, span)
        if key is None:
            raise names.unknown_name(self.scope, node.attr.lower(), owner.per, span)
        return names.with_key(owner, key, span)

    def _subscript(self, node: ast.Subscript) -> Expr:
        keyed = self.maybe_keyed(node.value)
        if isinstance(node.slice, ast.Slice):
            raise self._unsupported(node, Message("for the first few of a list, use take"))
        if keyed.per is None and keyed.type.many:
            code = ["item", as_list(keyed).code, self.typed(node.slice, NUMBER).code]
            return Expr(code, keyed.type.item, self.span(node))
        if keyed.per is None:
            raise self._unsupported(node, Message("[…] follows a list, or an attribute with `per`"))
        return names.with_key(keyed, self.typed(node.slice, keyed.per), self.span(node))

    @abstractmethod
    def _call(self, node: ast.Call, hint: Type | None) -> Expr: ...

    @abstractmethod
    def use(self, name: str, call: ast.Call | None, span: Span) -> Expr:
        """A term or selector of the game."""

    def _unaryop(self, node: ast.UnaryOp) -> Expr:
        if isinstance(node.op, ast.Not):
            operand = self.condition(node.operand)
            return Expr(["not", truth(operand)], BOOL, self.span(node), "not", (operand,))
        if isinstance(node.op, ast.Invert):
            raise self._unsupported(node)
        zero = Expr(0, NUMBER, self.span(node), "constant")
        sign = "-" if isinstance(node.op, ast.USub) else "+"
        return arithmetic(sign, zero, self.typed(node.operand, NUMBER), self.span(node))

    def _binop(self, node: ast.BinOp, hint: Type | None) -> Expr:
        operator = _ARITHMETIC.get(type(node.op))
        if isinstance(node.op, ast.Div):
            raise self._unsupported(
                node, Message("divide with //, which rounds down to a whole number")
            )
        if operator is None:
            raise self._unsupported(node, Message("the operators are + - * // and %"))
        left, span = self.value(node.left, hint), self.span(node)
        if operator == "+" and left.type.many:
            right = self.value(node.right, left.type)
            is_empty = left.type.base == NONE.base
            joined = (right.type if is_empty else common_type(left.type, right.type)).list
            codes = [coerce(each, joined).code for each in (left, right)]
            return Expr(["join", *codes], joined, span)
        return arithmetic(operator, coerce(left, NUMBER), self.typed(node.right, NUMBER), span)

    def condition(self, node: ast.expr) -> Expr:
        """A value of any type, for which only truth matters."""
        if not isinstance(node, ast.BoolOp):
            return self.value(node)
        parts = tuple(self.condition(part) for part in node.values)
        operator: Shape = "and" if isinstance(node.op, ast.And) else "or"
        return Expr(
            ["bool", [operator, *map(truth, parts)]], BOOL, self.span(node), operator, parts
        )

    def _boolop(self, node: ast.BoolOp, hint: Type | None) -> Expr:
        expr = self.condition(node)
        if len({part.type for part in expr.parts}) == 1 and hint != BOOL:
            code = [expr.shape, *(part.code for part in expr.parts)]
            return replace(expr, code=code, type=expr.parts[0].type)
        return expr

    def pair(self, left: ast.expr, right: ast.expr, hint: Type | None = None) -> tuple[Expr, Expr]:
        """Two values of one type. An id on the left takes its type from the right."""
        if (
            isinstance(left, ast.Name)
            and left.id not in self.scope.variables
            and not isinstance(right, ast.Name | ast.Constant)
        ):
            second = self.value(right, hint)
            first = self.value(left, second.type.of_any_kind)
        else:
            first = self.value(left, hint)
            known = first.type.base != NONE.base
            second = self.value(right, first.type.of_any_kind if known else hint)
        common = second.type if fits(first.type, second.type) else first.type
        common = replace(common, design=False) if common.design else common
        return coerce(first, common), coerce(second, common)

    def _compare(self, node: ast.Compare) -> Expr:
        operands = [node.left, *node.comparators]
        parts = tuple(
            self._comparison(operands[i], op, operands[i + 1], node)
            for i, op in enumerate(node.ops)
        )
        if len(parts) == 1:
            return parts[0]
        return Expr(all_of(part.code for part in parts), BOOL, self.span(node), "and", parts)

    def _comparison(self, left: ast.expr, op: ast.cmpop, right: ast.expr, node: ast.expr) -> Expr:
        span = self.span(node)
        if isinstance(op, ast.In | ast.NotIn):
            if isinstance(right, ast.List):
                item = self.value(left)
                items = self.typed(right, item.type.list.plain)
            else:
                items = as_list(self.value(right))
                wanted = items.type.item.plain
                item = self.value(left, wanted)
                if item.type == PLAYER_OR_CARD:
                    items, wanted = coerce(items, item.type.list), item.type
                item = coerce(item, wanted)
            code = ["bool", is_among(self.scope, item, items)]
            inside = Expr(code, BOOL, span, "in", (item, items))
            if isinstance(op, ast.In):
                return inside
            return Expr(["not", truth(inside)], BOOL, span, "not", (inside,))
        operator = _COMPARISONS.get(type(op))
        if operator is None:
            raise self._unsupported(node, Message("compare with == or !="))
        if operator in ("==", "!="):
            a, b = self.pair(left, right)
            code = [operator, *operands(are_equal(self.scope, a, b))[1:]]
        else:
            a, b = self.typed(left, NUMBER), self.typed(right, NUMBER)
            code = [operator, a.code, b.code]
        return Expr(code, BOOL, span, "compare", (a, b), operator)

    def _ifexp(self, node: ast.IfExp, hint: Type | None) -> Expr:
        test, (then, otherwise) = self.condition(node.test), self.pair(node.body, node.orelse, hint)
        return Expr(["if", truth(test), then.code, otherwise.code], then.type, self.span(node))

    def with_item(self, name: str, source: Expr) -> int:
        """Declares a variable for each item of a list in turn, and gives its slot."""
        cards = len(self.scope.frame.cards)
        variable = self.scope.declare(name, source.type.item, "each", source)
        # The variable is gone before any player can be asked, so resampling can pass it by.
        del self.scope.frame.cards[cards:]
        return variable.slot

    def _list(self, node: ast.List, hint: Type | None) -> Expr:
        return list_of(
            [self.value(item, hint and hint.item) for item in node.elts], self.span(node)
        )

    def _listcomp(self, node: ast.ListComp | ast.GeneratorExp, hint: Type | None) -> Expr:
        outer, loops = self.scope, []
        self.scope = outer.inner()
        for loop in node.generators:
            if not isinstance(loop.target, ast.Name):
                raise self._unsupported(loop.target, Message("write one name after `for`"))
            source = as_list(self.value(loop.iter))
            slot = self.with_item(loop.target.id.lower(), source)
            tests = [self.condition(test) for test in loop.ifs]
            loops.append((slot, source.code, all_of(map(truth, tests))))
        item = self.value(node.elt, hint and hint.item)
        if item.type.many and hint == BOOL.list:
            item = coerce(item, BOOL)
        self.scope = outer
        if item.type.many:
            message = Message("a list cannot hold lists")
            raise fault("wrong-type", message, item.span, Message("add a second `for`"))
        code: Code = ["for", "list", *loops.pop(), item.code]
        for outer_loop in reversed(loops):
            code = ["for", "joined", *outer_loop, code]
        return Expr(code, item.type.list, self.span(node))
