"""The parts of a face as the page reads them, to pick one and change it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from toolchain.authoring.layouts.adjustable import (
    BOX_KEYS,
    card_of,
    freedoms,
    is_placed,
    is_stretchy,
    mark_of,
    setting_of,
    shown_value,
    style_keys,
    style_of,
    written_value,
)
from toolchain.authoring.layouts.editor import LayoutEditor
from toolchain.authoring.layouts.homes import Homes
from toolchain.authoring.layouts.named_colors import NamedColor
from toolchain.authoring.layouts.values import has_own_entry, in_language, on_card, tidy
from toolchain.diagnostics import Span
from toolchain.render.colors import Color
from toolchain.render.faults import DrawError
from toolchain.render.layout.drawing.shapes import read_fill
from toolchain.render.layout.drawing.text_box import FONT_SIZE
from toolchain.render.layout.parts import Part
from toolchain.render.layout.settings import Settings, compile_value
from toolchain.render.renderer import Renderer
from toolchain.render.units import points
from toolchain.resources import TEMPLATES
from toolchain.source.text.markup import parse_markup
from toolchain.source.yaml.emit import inline
from toolchain.studio.routes.describe import Json

MOST_PARTS = 3000
"""Past this many, an element is offered only in its first repeat."""
_LONGEST_HINT = 30


def describe_parts(editor: LayoutEditor) -> list[Json]:
    """Each element, with the places where it is drawn."""
    renderer, parts, is_shared_back = editor.renderer, editor.parts(), editor.is_shared_back
    if not parts:
        return []
    named = editor.named_colors()
    homes = Homes(renderer.game, renderer.library)
    sharing = cache(lambda layouts: len(homes.designs_with(layouts)))
    elements: dict[tuple[int, ...], Json] = {}
    places: dict[tuple[int, ...], list[Json]] = {}
    for number, part in enumerate(parts):
        if number >= MOST_PARTS and part.path in elements:
            continue
        with suppress(DrawError):  # A faulty element is not drawn either.
            places.setdefault(part.path, []).append(_place(part))
            if part.path not in elements:
                values = list(_values(renderer, part))
                plain = (str(value["key"]) for value in values if value["plain"] is not None)
                keys = [key.partition(".")[0] for key in plain]
                keys += [key for key in BOX_KEYS if key in part.written.values] or ["box"]
                values += (_named(renderer, *each) for each in named.of(part).items())
                changed = {name for key in keys for name in homes.layouts_changed(part, key)}
                elements[part.path] = _element(renderer, part) | {
                    "places": places[part.path],
                    "values": values,
                    "isSharedBack": is_shared_back,
                    "ways": sorted({homes.target(part, key).way for key in keys}),
                    "others": max(sharing(frozenset(changed)) - 1, 0),
                }
    return list(elements.values())


def _place(part: Part) -> Json:
    return {
        "turn": part.turn,
        "hint": _hint(part)[:_LONGEST_HINT],
        "box": part.box,
        "extent": part.extent,
        "matrix": part.matrix,
        "ownTurn": part.own_turn,
    }


def _element(renderer: Renderer, part: Part) -> Json:
    written = part.written
    return {
        "path": part.path,
        "mark": mark_of(part),
        "kind": part.kind,
        "isPlaced": is_placed(part),
        "isStretchy": is_stretchy(part),
        "onEdge": "edge" in written.values,
        "isSquare": isinstance(shown_value(part, written.values.get("size")), str | int | float),
        "free": freedoms(part),
        "written": list(_written(renderer, part)),
        **_where(renderer, written.span),
    }


def _written(renderer: Renderer, part: Part) -> Iterator[Json]:
    for key in (*BOX_KEYS, *style_keys(part)):
        settings, name = setting_of(part, key)
        if name in settings:
            value = written_value(part, key)
            yield {
                "key": name,
                "text": inline(value),
                "byLanguage": _is_by_language(on_card(value, card_of(part)), renderer.lang),
                "isOwn": has_own_entry(value, card_of(part)),
                **_where(renderer, settings.spans[name]),
            }


def _is_by_language(value: object, lang: str) -> bool:
    items = value if isinstance(value, list) else [value]
    return any(in_language(item, lang) is not item for item in items)


def _hint(part: Part) -> str:
    """A few words that tell it from the others of its kind."""
    if part.words:
        return "".join(run.text for run in parse_markup(part.words[0].text) if not run.icon)
    if part.kind == "layout":
        return part.layout
    values = part.written.values
    named = values.get("id") or (part.kind in ("use", "icon", "shape") and values[part.kind])
    return named if isinstance(named, str) and "{" not in named else ""


def _values(renderer: Renderer, part: Part) -> Iterator[Json]:
    """Its font size and its colours: `plain` as written, or None for an expression, and `shown`."""
    for key in style_keys(part):
        value: Json = {"key": key, "plain": style_of(part, key)}
        if key == "font_size":
            size = part.settings.get(key, part.scope, points, FONT_SIZE)
            value["shown"] = str(tidy(size))
        else:
            value["shown"] = _hex(renderer, part, *setting_of(part, key))
        yield value


def _named(renderer: Renderer, key: str, color: NamedColor) -> Json:
    holder, name = color.holder, color.name
    value = compile_value(color.written, renderer.lang)
    shown = _hex(renderer, holder, Settings({name: value}, {name: holder.written.span}), name)
    return {"key": key, "plain": color.plain, "shown": shown, "isFromCard": color.is_from_card}


def _hex(renderer: Renderer, part: Part, settings: Settings, key: str) -> str | None:
    fill = settings.get(key, part.scope, lambda value: read_fill(value, renderer.context), None)
    return fill.hex if isinstance(fill, Color) else None


def _where(renderer: Renderer, span: Span) -> Json:
    game = renderer.game
    is_built_in = span.file.is_relative_to(TEMPLATES / "layouts")
    name = f"templates/layouts/{span.file.name}" if is_built_in else game.folders.name_of(span.file)
    return {"file": name, "line": span.line}
