"""A frozen dataclass that is quick to define and to make.

`@dataclass(frozen=True)` compiles six methods for each class at every start, and sets each field
through `object.__setattr__`. A command defines over a hundred classes and makes many thousands of
small values, so `@record` compiles `__init__` alone and leaves it to mypy to refuse an assignment.
"""

from dataclasses import dataclass, field, fields, is_dataclass
from operator import attrgetter
from typing import TypeVar, dataclass_transform

_T = TypeVar("_T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[_T]) -> type[_T]:
    """Makes a dataclass whose instances are never changed, and are equal if their fields are."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` slowly writes one from its fields.
    dataclass(repr=False, eq=False)(cls)
    assert is_dataclass(cls)
    own = fields(cls)
    values = attrgetter("__class__", *(each.name for each in own if each.compare))

    def are_equal(self: _T, other: object) -> bool:
        return type(other) is type(self) and values(self) == values(other)

    def shown(self: _T) -> str:
        pairs = (f"{each.name}={getattr(self, each.name)!r}" for each in own)
        return f"{cls.__qualname__}({', '.join(pairs)})"

    methods = {"__eq__": are_equal, "__hash__": lambda self: hash(values(self)), "__repr__": shown}
    for name, method in methods.items():
        if name not in vars(cls):
            setattr(cls, name, method)
    return cls
