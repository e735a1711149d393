"""Deals with the CSS that browsers know and resvg ignores: says it as plain SVG, or refuses it."""

import math
import re
from copy import deepcopy
from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement

from toolchain.messages import Message
from toolchain.render.art.svg.document import Svg
from toolchain.render.art.svg.faults import AS_PATHS, AS_PNG, AS_VALUE, unsupported
from toolchain.render.art.svg.measures import MOVES, Style, length, numbers, stretches, transform_of
from toolchain.render.art.svg.shown import TEXTS, Shown, shown
from toolchain.render.art.svg.styles import SHAPES, declared, set_style
from toolchain.render.faults import DrawError
from toolchain.render.geometry import IDENTITY

_TRANSFORMS = ("transform", *MOVES, "transform-origin", "transform-box")
_BOX = ("x", "y", "width", "height")
_GEOMETRY = {
    "rect": (*_BOX, "rx", "ry"),
    "image": _BOX,
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
}
"""What CSS may set, and resvg reads only as an attribute."""
_SYNONYMS = {"mask-image": "mask", "text-decoration-line": "text-decoration"}
_DEFAULT = re.compile(r"|none|normal|auto|initial|unset|revert|0")
_LOCAL_LINK = r"""url\(\s*['"]?#[^)]*\)"""
_AS_CLIP = Message(
    "clip it with a shape instead (Inkscape: Object > Clip > Set Clip; Figma: Use as mask)"
)
_AS_OUTLINE = Message(
    "turn that stroke into a shape (Inkscape: Path > Stroke to Path; Figma: Outline stroke)"
)
_AS_ATTRIBUTE = Message('write it as an attribute, such as transform="rotate(45 50 50)"')
_OF_ANY = {
    "clip-path": (_LOCAL_LINK, _AS_CLIP),
    "mask": (_LOCAL_LINK, AS_PNG),
    "mask-image": (_LOCAL_LINK, AS_PNG),
    "offset-path": ("", _AS_ATTRIBUTE),
    "outline": (r".*\bnone\b.*|0px.*", AS_PNG),
}
"""The values of each property that are drawn right, besides its default, and the fix for others."""
_OF_TEXT = {
    "text-transform": ("uppercase|lowercase|capitalize", AS_PATHS),
    "text-shadow": ("", AS_PATHS),
    "font": ("(?!.*small-caps).*", AS_PATHS),
    "font-variant": ("(?!.*caps).*", AS_PATHS),
    "font-variant-caps": ("", AS_PATHS),
    "font-feature-settings": (r"""(?:['"](?:kern|liga|calt)['"](?: 1| on)?[, ]*)+""", AS_PATHS),
    "font-variation-settings": (r"""['"]wght['"] [1-9]00""", AS_PATHS),
}
_MEASURED = re.compile(
    r"(?:fill|stroke)(?:-\w+)?|(?:stop-)?(?:color|opacity)|font-size|[cr]?[xy]|r"
)
_WORKED_OUT = re.compile(r"\b(?:calc|min|max|clamp)\(|(?<![#\w])[\d.]+(?:rem|ch|v[wh]|vmin|vmax)\b")


def for_resvg(svg: Svg) -> Svg:
    """A copy that resvg draws as a browser draws `svg`. Raises `DrawError` if there is none."""
    svg = replace(svg, root=deepcopy(svg.root))
    drawn = list(shown(svg))
    for each in drawn:
        _check(each, svg.name)
        _transform_as_attribute(each, svg.name)
    _unscale_strokes(drawn, svg.name)
    styled = {each.element: each for each in drawn}
    for element, each in styled.items():
        if element.tag in TEXTS:
            _text_as_attributes(each)
        if element.tag == "text":
            _change_case(element, styled, " ")
    for element in svg.root.iter():
        _rename(element, element is svg.root)
    return _in_frame(svg) if "transform" in svg.root.attrib else svg


def _refusal(name: str, key: str, value: str, fix: str) -> DrawError:
    return unsupported(name, f'"{key}: {value[:40]}"', fix)


def _own_text(element: Element) -> str:
    if element.tag not in TEXTS:
        return ""
    return "".join([element.text or "", *(child.tail or "" for child in element)]).strip()


def _check(each: Shown, name: str) -> None:
    element, style = each.element, each.style
    has_text = bool(own_text := _own_text(element))
    for key, (drawn_right, fix) in (_OF_ANY | _OF_TEXT if has_text else _OF_ANY).items():
        value = style.get(key, "").strip()
        if not _DEFAULT.fullmatch(value) and not re.fullmatch(drawn_right, value):
            raise _refusal(name, key, value, fix)
    for key, value in style.items():
        is_measured = _MEASURED.fullmatch(key) or (key in _BOX and each.parent)
        is_used = has_text if key == "font-size" else element.tag not in ("svg", "g")
        if is_measured and is_used and _WORKED_OUT.search(re.sub(_LOCAL_LINK, "", value)):
            raise _refusal(name, key, value, AS_VALUE)
    if not each.parent and re.search(r"gradient\(|url\(", _background(style)):
        raise _refusal(name, "background", _background(style), AS_PNG)
    # resvg lays every line out from the left, which moves its anchor and its punctuation.
    is_even = style.get("text-anchor") == "middle" and own_text[:1].isalpha()
    if has_text and style.get("direction") == "rtl" and not (is_even and own_text[-1].isalpha()):
        raise _refusal(name, "direction", "rtl", AS_PATHS)
    is_dashed = "pathLength" in style and any(numbers(style.get("stroke-dasharray", "")))
    if is_dashed and _is_stroked(each):
        raise _refusal(name, "pathLength", style["pathLength"], _AS_OUTLINE)


def _background(style: Style) -> str:
    return style.get("background-image") or style.get("background", "")


def _is_stroked(each: Shown) -> bool:
    if each.element.tag not in SHAPES and not _own_text(each.element):
        return False
    amounts = [numbers(each.style.get(key, "")) for key in ("stroke-width", "stroke-opacity")]
    return each.style.get("stroke", "none") not in ("none", "transparent") and [0.0] not in amounts


def _unscale_strokes(drawn: list[Shown], name: str) -> None:
    """Gives each `non-scaling-stroke` the width that it has at the picture's own size."""
    strokes: dict[Element, dict[str, str]] = {}
    for each in drawn:
        if each.style.get("vector-effect") == "non-scaling-stroke" and _is_stroked(each):
            stroke = _unscaled(each)
            if stroke is None or strokes.setdefault(each.element, stroke) != stroke:
                raise _refusal(name, "vector-effect", "non-scaling-stroke", _AS_OUTLINE)
    for element, stroke in strokes.items():
        set_style(element, declared(element) | stroke)


def _unscaled(each: Shown) -> dict[str, str] | None:
    """The declarations that undo its scaling. None if there are none, as when it is stretched."""
    across, down = stretches(each.matrix) if each.matrix else (0, 0)
    if math.dist((across, down), (1, 1)) <= 0.05:
        return {}
    if not (each.matrix and across and down) or each.element.tag in TEXTS:
        return None
    a, b, c, d = each.matrix[:4]
    if abs(across / down - 1) > 0.05 or abs(a * c + b * d) > 0.05 * across * down:
        return None
    stroke, diagonal = {}, math.hypot(*each.view) / math.sqrt(2)
    for key, usual in (("stroke-width", "1"), ("stroke-dasharray", ""), ("stroke-dashoffset", "")):
        parts = each.style.get(key, usual).replace("none", "").replace(",", " ").split()
        try:
            if parts:
                stroke[key] = " ".join(f"{length(p, diagonal) / across:.4g}" for p in parts)
        except ValueError:
            return None
    return stroke


def _transform_as_attribute(each: Shown, name: str) -> None:
    element, style = each.element, declared(each.element)
    is_root, is_css = each.parent is None, not style.keys().isdisjoint(_TRANSFORMS)
    if element.tag in TEXTS[1:] or not (is_root or is_css):
        return
    try:
        # The outer <svg> is a box in a page, and so turns about its centre.
        whole = {"transform-origin": "center", **each.style, "transform-box": "view-box"}
        matrix = transform_of(element.tag, whole if is_root else each.style, each.view)
    except (ValueError, ArithmeticError):
        keys = [key for key in ("transform", *MOVES, "transform-box") if key in each.style]
        written = "; ".join(f"{key}: {each.style[key][:40]}" for key in keys)
        raise unsupported(name, f'"{written}"', _AS_ATTRIBUTE) from None
    set_style(element, {key: value for key, value in style.items() if key not in _TRANSFORMS})
    for key in ("transform", "transform-origin"):
        element.attrib.pop(key, None)
    if not is_root or math.dist(matrix, IDENTITY) > 1e-6:
        element.set("transform", f"matrix({' '.join(f'{part:.9g}' for part in matrix)})")


def _in_frame(svg: Svg) -> Svg:
    """With the transform of its outer <svg> on a group around that, where resvg obeys it."""
    frame = Element("svg", {key: svg.root.attrib[key] for key in ("xmlns", "width", "height")})
    if background := declared(svg.root).get("background-color"):
        set_style(frame, {"background-color": background})
    SubElement(frame, "g", transform=svg.root.attrib.pop("transform")).append(svg.root)
    return replace(svg, root=frame)


def _text_as_attributes(each: Shown) -> None:
    if each.style.get("white-space") in ("pre", "pre-wrap", "break-spaces"):
        each.element.set("xml:space", "preserve")
    if weight := numbers(each.style.get("font-variation-settings", "")):
        set_style(each.element, declared(each.element) | {"font-weight": f"{weight[0]:.0f}"})


def _change_case(element: Element, styled: dict[Element, Shown], before: str) -> str:
    """Applies `text-transform`. `before` is the last character so far, and so is the result."""
    how = styled[element].style.get("text-transform") if element in styled else None

    def changed(text: str) -> str:
        if how == "capitalize":
            return re.sub(r"(?<=[^\w'’])\w", lambda found: found[0].title(), before + text)[1:]
        return text.upper() if how == "uppercase" else text.lower() if how == "lowercase" else text

    element.text = changed(element.text or "")
    before = element.text[-1:] or before
    for child in element:
        before = _change_case(child, styled, before)
        child.tail = changed(child.tail or "")
        before = child.tail[-1:] or before
    return before


def _rename(element: Element, is_root: bool) -> None:
    """Gives each declaration the one spelling that resvg reads."""
    style = own = declared(element)
    for key, synonym in _SYNONYMS.items():
        if not _DEFAULT.fullmatch(own.get(key, "")):
            style = style | {synonym: own[key]}
    if is_root and "background" in own:
        style = {"background-color": own["background"]} | style
    if style is not own:
        set_style(element, style)
    for key in own.keys() & _GEOMETRY.get(element.tag, ()):
        element.set(key, own[key])
    if path := re.fullmatch(r"""path\(\s*['"](.*)['"]\s*\)""", own.get("d", ""), re.S):
        element.set("d", path[1])
