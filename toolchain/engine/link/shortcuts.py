"""One closure for two steps of an expression, where one step reads a variable's attribute or zone.

That read is the commonest thing that rules do, and costs far less than a call of its own.
"""

from toolchain.engine.link.operators import BINARY, UNARY, Link
from toolchain.engine.link.simplify import is_constant, is_variable
from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.memory import Code, Evaluate, MemoryMap


def address(layout: MemoryMap, code: Code) -> tuple[int, Code]:
    """The slot that a `get` or `zone` reads, as a base and an offset to add to it."""
    if code[0] == "zone":
        base, offset = layout.zones[code[1]].base, code[2]
    else:
        attribute = layout.attributes[code[1]]
        base, offset, key = attribute.base, code[2], code[3]
        if attribute.width > 1:
            offset = ["scaled", offset, attribute.width, key]
    return (base + offset, 0) if is_constant(offset) else (base, offset)


def is_read(code: Code) -> bool:
    return not is_constant(code) and code[0] in ("get", "zone")


def direct(layout: MemoryMap, code: Code) -> tuple[int, int] | None:
    """`base` and `slot`, if the code is `m[base + f[slot]]`."""
    if not is_read(code):
        return None
    base, offset = address(layout, code)
    return (base, offset[1]) if is_variable(offset) else None


def fixed(layout: MemoryMap, code: Code) -> int | None:
    """`base`, if the code is `m[base]`."""
    base, offset = address(layout, code) if is_read(code) else (None, 0)
    return base if is_constant(offset) else None


def unary(layout: MemoryMap, name: str, operand: Code) -> Evaluate | None:
    if not (place := direct(layout, operand)):
        return None
    apply, (base, slot) = UNARY[name], place
    if name == "not":
        return lambda m, f: not m[base + f[slot]]
    if name == "first":
        return lambda m, f: items[0] if (items := m[base + f[slot]]) else 0
    return lambda m, f: apply(m[base + f[slot]])


def binary(layout: MemoryMap, link: Link, name: str, left: Code, right: Code) -> Evaluate | None:
    apply = BINARY[name]
    if is_read(left) and is_constant(right):
        return _against_constant(layout, name, left, right)
    first, second = direct(layout, left), direct(layout, right)
    if not first and (shared := fixed(layout, right)):
        if is_variable(left):
            slot = left[1]
            return lambda m, f: apply(f[slot], m[shared])
        value = link(left)
        return lambda m, f: apply(value(m, f), m[shared])
    if first:
        base, slot = first
        if second:
            other_base, other_slot = second
            return lambda m, f: apply(m[base + f[slot]], m[other_base + f[other_slot]])
        if is_variable(right):
            other = right[1]
            return lambda m, f: apply(m[base + f[slot]], f[other])
        value = link(right)
        return lambda m, f: apply(m[base + f[slot]], value(m, f))
    if second:
        (base, slot), value = second, link(left)
        return lambda m, f: apply(value(m, f), m[base + f[slot]])
    return None


def _against_constant(layout: MemoryMap, name: str, left: Code, right: Code) -> Evaluate | None:
    apply, (base, offset) = BINARY[name], address(layout, left)
    if is_constant(offset):
        return lambda m, f: apply(m[base], right)
    if is_variable(offset):
        slot = offset[1]
        return lambda m, f: apply(m[base + f[slot]], right)
    if offset[0] == "scaled" and is_variable(offset[1]) and is_constant(offset[3]):
        slot, width, start = offset[1][1], offset[2], base + offset[3]
        return lambda m, f: apply(m[start + f[slot] * width], right)
    return None


def logic(layout: MemoryMap, link: Link, name: str, operands: tuple[Code, ...]) -> Evaluate | None:
    """`and`, `or` or `if`, whose first operand decides what else is read."""
    match name, operands:
        case "if", [["is_design", ["var", card]], design, copy]:
            if_design, if_copy = link(design), link(copy)
            return lambda m, f: if_design(m, f) if type(f[card]) is AnyCopy else if_copy(m, f)
    if not (place := direct(layout, operands[0])):
        return None
    base, slot = place
    if name == "if":
        then, otherwise = map(link, operands[1:])
        return lambda m, f: then(m, f) if m[base + f[slot]] else otherwise(m, f)
    rest = link([name, *operands[1:]] if len(operands) > 2 else operands[1])
    if name == "and":
        return lambda m, f: m[base + f[slot]] and rest(m, f)
    return lambda m, f: m[base + f[slot]] or rest(m, f)
