"""Builds Python functions from `ast` nodes. This is the only module that calls `compile`.

Code is made from templates, which are literals in the engine's own source. A name in capitals is a
hole. Only nodes and whole numbers fit a hole, so no text of a table can become source or a name.
Any other value, a string included, is reached through a numbered global: see `Names.of`.
"""

import ast
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cache, partial
from textwrap import dedent
from threading import Lock
from types import CodeType, FunctionType
from typing import Any, LiteralString

from toolchain.engine.run.memory import SLOTS

Block = list[ast.stmt]
Filling = ast.expr | int | Sequence[ast.expr] | Block
"""A list of expressions fills `*HOLE`, and a block fills a hole that is on a line of its own."""
Generated = Callable[..., Any]
_Builder = Callable[[Mapping[str, Filling]], object]
_Part = tuple[_Builder | None, object]
_BUILTINS = {each.__name__: each for each in (len, max, min, sorted, tuple, type)}
_LOAD, _STORE = ast.Load(), ast.Store()


def expression(template: LiteralString, /, **holes: Filling) -> ast.expr:
    node = _template(template, "eval")(holes)
    assert isinstance(node, ast.expr)
    return node


def statements(template: LiteralString, /, **holes: Filling) -> Block:
    block = _template(template, "exec")(holes)
    assert isinstance(block, list)
    return block


def number(value: object) -> ast.expr:
    if type(value) is not int and type(value) is not bool:
        raise TypeError(f"{value!r} is not a number")
    return ast.Constant(value, lineno=1, col_offset=0)


class Names:
    """The names of one function. Each is a letter and a count."""

    def __init__(self) -> None:
        self.globals: dict[str, object] = {"__builtins__": _BUILTINS}
        self._bound: dict[int, ast.Name] = {}
        self._locals = 0

    def local(self) -> ast.Name:
        self._locals += 1
        return ast.Name(f"v{self._locals}", _LOAD, lineno=1, col_offset=0)

    def of(self, value: object) -> ast.Name:
        """A global that holds this value."""
        if id(value) not in self._bound:
            name = f"g{len(self._bound)}"
            self.globals[name] = value
            self._bound[id(value)] = ast.Name(name, _LOAD, lineno=1, col_offset=0)
        return self._bound[id(value)]


def function(define: Callable[[Names], Block], owner: object = None) -> Generated:
    """A function that is compiled when it is first called. `define` gives its `def` statement.

    It then takes on the new code itself, so whoever holds it already calls that code directly.
    `owner` is kept as a global, by which a traceback shows whose code was running.
    """
    names, lock = Names(), Lock()
    made = FunctionType(_FIRST_CALL, names.globals)

    def compiled() -> Generated:
        with lock:
            if made.__code__ is _FIRST_CALL:
                made.__code__ = _code_of(define(names))
        return made

    names.globals.update(compiled=compiled, owner=owner, lock=lock)
    return made


def forget_code(made: Generated) -> None:
    """Has a `function` defined and compiled anew at its next call."""
    with made.__globals__["lock"]:
        made.__code__ = _FIRST_CALL


def definition(parameters: Sequence[ast.expr], body: Block) -> Block:
    """`def generated(m, …parameters): body`, where `m` is the memory."""
    node = copy(_DEFINITION)
    assert isinstance(node, ast.FunctionDef)
    node.args, node.body = copy(node.args), body or node.body
    names = ["m", *(each.id for each in parameters if isinstance(each, ast.Name))]
    node.args.args = [ast.arg(name, lineno=1, col_offset=0) for name in names]
    return [node]


def _code_of(block: Block) -> CodeType:
    try:
        module = compile(ast.Module(block, []), "<rules>", "exec")
    except SyntaxError as error:  # Python has limits of its own, such as on nested loops.
        raise ValueError(error.msg) from error
    return next(each for each in module.co_consts if isinstance(each, CodeType))


_DEFINITION = ast.parse("def generated(): pass").body[0]
_FIRST_CALL = _code_of(ast.parse("def first(*values): return compiled()(*values)").body)


@cache
def _template(template: str, mode: str) -> _Builder:
    tree = ast.parse(dedent(template).strip(), mode=mode)
    assert isinstance(tree, ast.Module | ast.Expression)
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.stmt):
            node.lineno = node.end_lineno = 1
            node.col_offset = node.end_col_offset = 0
    return _builder(tree.body) or (lambda holes: copy(tree.body))


def _builder(node: object) -> _Builder | None:
    """What makes a filled copy of part of a template. None if the part has no holes."""
    match node:
        case ast.Name(name, context) if name.isupper():
            if name in SLOTS:
                slot = number(SLOTS[name])
                return lambda holes: slot
            if isinstance(context, ast.Store):
                return lambda holes: _as_target(holes[name])
            return lambda holes: n if isinstance(n := holes[name], ast.expr) else number(n)
        case ast.Expr(ast.Name(name)) | ast.Starred(ast.Name(name)) if name.isupper():
            return lambda holes: holes[name]
        case ast.AST():
            if parts := _parts([value for _, value in ast.iter_fields(node)]):
                return _node_builder(type(node), parts)
        case list() if parts := _parts(node):
            return partial(_spliced, parts)
    return None


def _node_builder(make: Callable[..., ast.AST], parts: Sequence[_Part]) -> _Builder:
    fixed = [value for _, value in parts]
    filled = [(place, build) for place, (build, _) in enumerate(parts) if build]

    def build_node(holes: Mapping[str, Filling]) -> ast.AST:
        fields = fixed.copy()
        for place, build in filled:
            fields[place] = build(holes)
        return make(*fields, lineno=1, col_offset=0)

    return build_node


def _parts(values: Sequence[object]) -> list[_Part]:
    """Empty if none of them has a hole."""
    parts = [(_builder(value), value) for value in values]
    return parts if any(build for build, _ in parts) else []


def _spliced(parts: Sequence[_Part], holes: Mapping[str, Filling]) -> list[object]:
    items: list[object] = []
    for build, value in parts:
        item = build(holes) if build else value
        items += item if isinstance(item, list) else [item]
    return items


def _as_target(node: Filling) -> ast.expr:
    match node:
        case ast.Name(name):
            return ast.Name(name, _STORE, lineno=1, col_offset=0)
        case ast.Subscript(value, index):
            return ast.Subscript(value, index, _STORE, lineno=1, col_offset=0)
    raise TypeError("only a variable or a slot can be set")
