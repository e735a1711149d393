"""Follows a colour such as `"{accent} tint 20%"` to the variable or field that gives it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from toolchain.authoring.layouts.adjustable import shown_value, style_keys, written_value
from toolchain.authoring.layouts.values import is_expression
from toolchain.render.layout.parts import Part
from toolchain.render.renderer import Renderer
from toolchain.source.model import Design, Variant

KEY_PREFIX = "named."
"""A change calls the colour `accent` by the key `named.accent`."""
_NAME = re.compile(r"\{(\w+)(?: or (?:'([^']*)'|[^{}]+))?\}(?: .*)?")
"""`{color}`, `{color or 'night'}` or `{color or …}`, perhaps with a tint after it."""


class NamedColor(NamedTuple):
    name: str
    holder: Part
    """The face, whose `vars` have it, or a used layout, whose `with` has it."""
    written: object
    plain: str | None
    """The colour to show and type over, or None if it is worked out."""
    field: str = ""
    """The card's own colour field, where that comes first, as in `{color or 'night'}`."""
    is_from_card: bool = False
    """Whether the field gives this card its colour, so that the layout has none to change."""

    def with_plain(self, color: str) -> str:
        """What to write for every card, in place of `plain`."""
        return f"{{{self.field} or '{color}'}}" if self.field else color


class NamedColors:
    """For one face, of which `parts` are all the parts."""

    def __init__(
        self, renderer: Renderer, design: Design, variant: Variant, parts: Sequence[Part]
    ) -> None:
        self._library, self._face = renderer.library, parts[0]
        self._uses = {(part.path, part.turn): part for part in parts if part.kind == "use"}
        self._fields = {
            id: variant.fields.get(id, "")
            for id, field in renderer.game.kinds[design.kind].fields.items()
            # A colour that each variant has of its own is not the design's to change.
            if field.type == "color" and variant.fields.get(id) == design.fields.get(id)
        }

    def of(self, part: Part) -> dict[str, NamedColor]:
        """Those that the part is drawn with, by their keys."""
        values = (written_value(part, key) for key in style_keys(part) if key != "font_size")
        found = (self._follow(name, part) for v in values for name in _names(shown_value(part, v)))
        return {KEY_PREFIX + each.name: each for each in found if each}

    def _follow(self, name: str, part: Part) -> NamedColor | None:
        for holder, variables in self._scopes_around(part):
            if name not in variables:
                continue
            written = variables[name]
            if written is None:
                return None
            value = shown_value(holder, written)
            match = _NAME.fullmatch(value) if isinstance(value, str) else None
            if match is None:
                return NamedColor(
                    name, holder, written, None if is_expression(value) else str(value)
                )
            if match[2] and self._fields.get(match[1]) == "":
                return NamedColor(name, holder, written, match[2], match[1])
            name = match[1]
        if name not in self._fields:
            return None
        return NamedColor(name, self._face, f"{{{name}}}", self._fields[name], name, True)

    def _scopes_around(self, part: Part) -> Iterator[tuple[Part, dict[str, object]]]:
        """Innermost first. A used layout's own variables are None, since they are not followed."""
        for depth in reversed(range(len(part.path))):
            if use := self._uses.get((part.path[:depth], part.turn[:depth])):
                own = dict.fromkeys(self._variables(use.written.values["use"]))
                yield use, {**own, **use.written.values.get("with", {})}
        yield self._face, self._variables(self._face.layout)

    def _variables(self, name: str) -> dict[str, object]:
        layout = self._library.layout(name)
        return dict(layout.variables.values) if layout else {}


def _names(value: object) -> Iterator[str]:
    """The name in a colour, or those in the colours of a gradient."""
    colors = value.get("gradient", ()) if isinstance(value, dict) else [value]
    return (match[1] for each in colors if (match := _NAME.fullmatch(str(each))))
