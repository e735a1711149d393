"""Rewrites expressions before linking, so that a game's small terms cost no call."""

from collections.abc import Sequence

from toolchain.engine.run.memory import Code, Table


def is_variable(code: Code) -> bool:
    return isinstance(code, list) and code[0] == "var"


def is_constant(code: Code) -> bool:
    return not isinstance(code, list)


def simplify(code: Code, table: Table) -> Code:
    if is_constant(code):
        return code
    operator, *operands = code
    operands = [simplify(operand, table) for operand in operands]
    if operator == "allowed" and f"forbid {operands[0]}" not in table["hooks"]:
        return True
    if operator == "term":
        return _term(operands[0], operands[1:], table)
    if operator in ("and", "or"):
        return _logic(operator, operands)
    if operator == "not" and is_constant(operands[0]):
        return not operands[0]
    if operator == "if" and is_constant(operands[0]):
        return operands[1] if operands[0] else operands[2]
    return [operator, *operands]


def variables(count: int) -> list[Code]:
    return [["var", slot] for slot in range(count)]


def term_body(name: str, count: int, table: Table) -> Code:
    """What a term of `count` arguments is, with its modifiers."""
    body = table["terms"][name]["is"]
    modifiable = f"modify {name}" in table["hooks"]
    return ["modified", name, body, *variables(count)] if modifiable else body


def _term(name: str, arguments: Sequence[Code], table: Table) -> Code:
    body = term_body(name, len(arguments), table)
    if table["terms"][name]["variables"] == len(arguments) and all(
        is_constant(argument) or is_variable(argument) or _uses(body, slot) <= 1
        for slot, argument in enumerate(arguments)
    ):
        return simplify(_substitute(body, arguments), table)
    return ["call", name, *arguments]


def _logic(operator: str, operands: Sequence[Code]) -> Code:
    neutral = operator == "and"
    flat: list[Code] = []
    for operand in operands:
        flat += operand[1:] if not is_constant(operand) and operand[0] == operator else [operand]
    kept = [operand for operand in flat if operand is not neutral]
    return [operator, *kept] if len(kept) > 1 else kept[0] if kept else neutral


def _uses(code: Code, slot: int) -> int:
    if is_constant(code):
        return 0
    return int(code[1] == slot) if code[0] == "var" else sum(_uses(part, slot) for part in code[1:])


def _substitute(code: Code, arguments: Sequence[Code]) -> Code:
    if is_constant(code):
        return code
    if code[0] == "var":
        return arguments[code[1]]
    return [code[0], *(_substitute(part, arguments) for part in code[1:])]
