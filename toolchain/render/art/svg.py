"""Reads SVG art, and refuses what CairoSVG would draw wrongly without a word."""

import re
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.files import game_file
from toolchain.render.pdf.assets import Stream

MAX_BYTES = 20_000_000
MAX_ELEMENTS = 200_000
"""Counting each `<use>` as what it draws."""
_MOST_UNFORESEEN = 20_000
"""Shapes that counting misses, such as those of a pattern that a style sheet or a group gives."""
_AS_PNG = Message("export the picture as a PNG instead")
_AS_PATHS = Message(
    "convert the text to paths (Inkscape: Path > Object to Path), or {as_png}", as_png=_AS_PNG
)
_REFUSED_TAGS = {"text": _AS_PATHS, "flowRoot": _AS_PATHS, "foreignObject": _AS_PNG}
_REFUSED_STYLE = re.compile(
    r"(?<![-\w])(mask|filter|mix-blend-mode)\s*:\s*(?!none|normal|\s)|(@import)|(var)\(--"
)
_OTHER_PAINT_ORDER = re.compile(rb"""paint-order\s*[:=][\s"]*(stroke|markers|fill\s+markers)""")
_OUTSIDE_URL = re.compile(r"""url\(\s*['"]?\s*(?![#\s'"])([^)'"]{0,60})""")
_COLOR = re.compile(r"(?<![-\w])(?:fill|stroke|stop-color|color)\s*:([^;}!]+)")
_KNOWN_COLOR = re.compile(
    r"|none|inherit|currentcolor|transparent|url\(.*|#[0-9a-f]{3}|#[0-9a-f]{6}"
    r"|rgb\([\d.%\s]+(,[\d.%\s]+){2}\)|rgba\(([\d.%\s]+,){3}[\d.\s]+\)"
)
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")


def svg_form(data: bytes, path: Path, folder: Path) -> tuple[Stream, float, float]:
    """A form that fills the unit square, and the picture's width and height."""
    source, shapes = _checked(data, path, folder)
    try:
        from toolchain.render.art.cairo import TooManyShapesError, svg_to_pdf
    except OSError:
        raise DrawError(
            "no-cairo",
            Message(
                "{name} is SVG art, which needs the Cairo library, and that is not installed",
                name=path.name,
            ),
            Message(
                "install it (apt install libcairo2, or brew install cairo), or {as_png}",
                as_png=_AS_PNG,
            ),
        ) from None
    from toolchain.render.pdf.pages import page_as_form

    try:
        return page_as_form(svg_to_pdf(source, shapes + _MOST_UNFORESEEN))
    except TooManyShapesError:
        message = Message(
            "{name} cannot be drawn: its patterns, markers or copies"
            " repeat past the limit of shapes",
            name=path.name,
        )
        raise DrawError("bad-art", message, _AS_PNG) from None
    except Exception as error:  # CairoSVG lets every kind of error through on a bad value.
        raise DrawError(
            "bad-art",
            Message("{name} cannot be drawn: {error}", name=path.name, error=error),
            _AS_PNG,
        ) from None


def _checked(data: bytes, path: Path, folder: Path) -> tuple[bytes, int]:
    """The SVG, with linked pictures put inside so that CairoSVG opens nothing, and its shapes."""
    if len(data) > MAX_BYTES:
        raise DrawError(
            "art-too-large",
            Message("{name} is over {megabytes} MB", name=path.name, megabytes=MAX_BYTES // 10**6),
            _AS_PNG,
        )
    try:
        root = fromstring(data)
        if _tag(root) != "svg":
            raise ParseError(Message("it does not start with <svg>"))
        for element in root.iter():
            _check_element(element, path, folder)
        ids = {f"#{element.get('id')}": element for element in root.iter()}
        if (shapes := _count_shapes(root, ids, {})) > MAX_ELEMENTS:
            raise DrawError(
                "art-too-large",
                Message("{name} has over {most:,} shapes", name=path.name, most=MAX_ELEMENTS),
                _AS_PNG,
            )
        source = bytes(tostring(root))
        if _OTHER_PAINT_ORDER.search(source):
            _check_paint_order(root, path)
            shapes *= 3  # Each may be drawn as a group of its stroke and its fill.
        return source, shapes
    except DefusedXmlException:
        raise DrawError(
            "bad-art",
            Message("{name} declares XML entities", name=path.name),
            Message("save it as plain SVG"),
        ) from None
    except RecursionError:
        raise DrawError(
            "bad-art", Message("{name} nests too deeply, or uses itself", name=path.name), _AS_PNG
        ) from None
    except (ParseError, LookupError, ValueError) as error:
        reason = error.args[0] if isinstance(error, ParseError) else error
        raise DrawError(
            "bad-art",
            Message("{name} is not an SVG picture: {reason}", name=path.name, reason=reason),
        ) from None


def _check_paint_order(root: Element, path: Path) -> None:
    """CairoSVG draws patterns and markers out of reach of `svg_to_pdf`, which mends the order."""
    for tag in map(_tag, root.iter()):
        if tag in ("pattern", "marker"):
            raise DrawError(
                "unsupported-svg",
                Message(
                    '{name} uses "paint-order" and a <{tag}>, which cannot be drawn together',
                    name=path.name,
                    tag=tag,
                ),
                Message("remove paint-order, or {as_png}", as_png=_AS_PNG),
            )


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _check_element(element: Element, path: Path, folder: Path) -> None:
    def refuse(what: str, help: str = _AS_PNG) -> DrawError:
        return DrawError(
            "unsupported-svg",
            Message("{name} uses {what}, which cannot be drawn", name=path.name, what=what),
            help,
        )

    tag = _tag(element)
    if tag in _REFUSED_TAGS and (tag == "foreignObject" or "".join(element.itertext()).strip()):
        raise refuse(f"<{tag}>", _REFUSED_TAGS[tag])
    style = "".join(f"{key}:{value};" for key, value in element.items() if key not in _LINKS)
    style += (element.text or "") if tag == "style" else ""
    if found := _REFUSED_STYLE.search(style):
        raise refuse(f'"{found[found.lastindex or 0]}"')
    for color in _COLOR.findall(style):
        if not _is_known_color(color.strip().lower()):
            raise refuse(
                Message('the colour "{color}"', color=color[:40]),
                Message("write it as #rrggbb, with its opacity apart"),
            )
    if found := _OUTSIDE_URL.search(style):
        raise refuse(Message("the link {link}", link=found[1]))
    for key in _LINKS:
        link = element.get(key, "#")
        if tag == "image" and key in element.attrib:
            element.set(key, _embedded(link, path, folder))
        elif not link.startswith("#") and tag != "a":
            raise refuse(
                Message("the link {link}", link=link[:60]), Message("embed what it links to")
            )


def _is_known_color(color: str) -> bool:
    """Whether CairoSVG knows the colour. It draws any other as black."""
    from PIL.ImageColor import colormap

    return bool(_KNOWN_COLOR.fullmatch(color)) or (color in colormap and color != "rebeccapurple")


def _embedded(link: str, path: Path, folder: Path) -> str:
    import base64

    from toolchain.render.art.bitmap import open_image

    if link.startswith("data:"):
        kind, _, content = link.partition(",")
        data = unquote_to_bytes(content)
        data = base64.b64decode(data) if kind.endswith(";base64") else data
    elif re.match(r"\w\w+:|//", link):
        raise DrawError(
            "unsupported-svg",
            Message("{name} links to {link}", name=path.name, link=link[:60]),
            Message("embed the picture"),
        )
    else:
        beside = path.parent.relative_to(folder.resolve())
        data = game_file(folder, str(beside / unquote(link))).read_bytes()
    open_image(data, Message("a picture inside {name}", name=path.name))
    return "data:image/png;base64," + base64.b64encode(data).decode()


def _count_shapes(element: Element, ids: dict[str, Element], known: dict[Element, int]) -> int:
    if element not in known:
        links = re.findall(r"#[^\s)'\"]+", " ".join(element.attrib.values()))
        used = [ids[link] for link in links if link in ids and ids[link] is not element]
        known[element] = 1 + sum(_count_shapes(child, ids, known) for child in (*element, *used))
    return known[element]
