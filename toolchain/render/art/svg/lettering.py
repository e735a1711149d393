"""Makes the fonts for an SVG's text: its own, the game's and the shipped ones, and no others."""

import base64
import io
import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional
from xml.etree.ElementTree import Element

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from toolchain.messages import Message
from toolchain.render.art.svg.document import Svg
from toolchain.render.art.svg.faults import AS_PATHS
from toolchain.render.art.svg.resvg_process import DEFAULT_FAMILY
from toolchain.render.faults import DrawError
from toolchain.render.text.fonts import BOLD, REGULAR, Chain, Fonts
from toolchain.render.text.typeface import Typeface, damaged_font, unpacked_font

_FAMILY, _FULL_FAMILY = 1, 16
_WEIGHT = re.compile(r"""font(?:-weight)?\s*[:=][\s"]*(?:italic\s+)?(bold|[1-9]00\b)""")
_NAME = re.compile(r"""font-family\s*:[\s"']*([^;"']+)""")
_DATA = re.compile(r"base64,([\w+/=\s]+)")


class _Family(NamedTuple):
    """A font that is made for the picture."""

    name: str
    letter: str
    """A letter for which a `Chain` chooses this font, in any style."""
    characters: set[str]


def with_fonts(svg: Svg, fonts: Fonts) -> tuple[Svg, list[bytes]]:
    """The picture, and small font files for it at each weight and slant that it names.

    resvg's own search for a missing character ignores weight and loses joined scripts. So
    characters that need another font are given its name here.
    """
    root, source = deepcopy(svg.root), svg.source().decode()
    characters = {each for text in root.iter("text") for each in "".join(text.itertext())}
    files = list(_embedded(svg, characters))
    weights = sorted({REGULAR, *map(_weight, _WEIGHT.findall(source))})
    slants = [False, True] if re.search("italic|oblique", source) else [False]
    styles = list(product(weights, slants))
    for family, style in product(fonts.families, styles):
        face = next(Chain(fonts, family, *style, "en").in_turn("A")).face
        for name in dict.fromkeys(map(face.get_name, (_FAMILY, _FULL_FAMILY))):
            if name and name in source:
                files.append(_instance(face, name, characters, *style))
    named = {chr(code) for file in files for code in hb.Face(file).unicodes}

    chains = {style: Chain(fonts, "body", *style, "en") for style in styles}
    usual = chains[REGULAR, False]
    first = usual.typeface_for("A")
    families = {first: _Family(DEFAULT_FAMILY, "A", characters)}
    for text in root.findall(".//text"):
        gaps = {}
        for letter, typeface in _typefaces("".join(text.itertext()), named, usual, svg).items():
            if typeface is not first:
                own = families.setdefault(typeface, _Family(f"Gap{len(families)}", letter, set()))
                own.characters.add(letter)
                gaps[letter] = own.name
        for element in list(text.iter()):
            _name_fonts(element, gaps)
    for own, style in product(families.values(), styles):
        if styled := chains[style].typeface_for(own.letter):
            files.append(_instance(styled.face, own.name, own.characters, *style))
    return replace(svg, root=root), files


def _typefaces(text: str, named: set[str], chain: Chain, svg: Svg) -> dict[str, Typeface]:
    """The typeface for each letter of one text that the fonts which the picture names lack."""
    letters = sorted(each for each in {*text} - named if each.isprintable() and not each.isspace())
    found = {}
    for letter in letters:
        if not (typeface := chain.typeface_for(letter)):
            message = Message(
                'no font has the "{character}" in {name}', character=letter, name=svg.name
            )
            raise DrawError("missing-glyph", message, AS_PATHS)
        found[letter] = typeface
    shaped = [each for each in letters if bidirectional(each) in ("R", "AL", "NSM")]
    if not shaped:
        return found
    # resvg drops letters from a line of such a script unless one font sets all of the line.
    whole, words = found[shaped[0]], sorted({*"".join(text.split())})
    if not all(map(whole.glyph, words)):
        message = Message("a text in {name} mixes scripts that no one font has", name=svg.name)
        raise DrawError("unsupported-svg", message, AS_PATHS)
    return dict.fromkeys([shaped[0], *words, " "], whole)


def _name_fonts(element: Element, gaps: dict[str, str]) -> None:
    """Puts each run of the element's own characters that is in `gaps` in a `<tspan>`."""
    children: list[Element] = []
    for before in (None, *element):
        text = (element.text if before is None else before.tail) or ""
        children += [] if before is None else [before]
        if not gaps.keys().isdisjoint(text):
            if before is None:
                element.text = None
            else:
                before.tail = None
            for family, run in groupby(text, gaps.get):
                style = {"style": f"font-family:{family}"} if family else {}
                children.append(span := Element("tspan", style))
                span.text = "".join(run)
    element[:] = children


def _embedded(svg: Svg, characters: set[str]) -> Iterator[bytes]:
    """The fonts that its style sheets hold as data."""
    for sheet in svg.root.iter("style"):
        for rule in (sheet.text or "").split("@font-face")[1:]:
            rule = rule.partition("}")[0]
            family, data, weight = (each.search(rule) for each in (_NAME, _DATA, _WEIGHT))
            if not (family and data):
                continue
            try:
                face = hb.Face(unpacked_font(base64.b64decode(data[1])))
                bold = _weight(weight[1]) if weight else REGULAR
                yield _instance(face, family[1].strip(), characters, bold, "italic" in rule)
            except Exception:  # fontTools raises whatever its parsers and decompressors do.
                raise damaged_font(Path(svg.name)) from None


def _weight(written: str) -> int:
    return BOLD if written == "bold" else int(written)


def _instance(face: hb.Face, family: str, characters: set[str], weight: int, italic: bool) -> bytes:
    """resvg draws a variable font only at its default weight, so the weight is fixed here."""
    plan = hb.SubsetInput()
    plan.unicode_set.update({ord(" "), *map(ord, characters)})
    for axis in face.axis_infos:
        value = weight if axis.tag == "wght" else axis.default_value
        plan.pin_axis_location(face, axis.tag, value)
    font = TTFont(io.BytesIO(hb.subset(face, plan).blob.data), recalcTimestamp=False)
    font["name"].names = []
    for name in (_FAMILY, 6):  # The second is the PostScript name, without which it is skipped.
        font["name"].setName(family, name, 3, 1, 0x409)
    font["head"].macStyle = 2 * italic
    if "OS/2" in font:
        font["OS/2"].usWeightClass, font["OS/2"].fsSelection = weight, int(italic)
    font.save(saved := io.BytesIO())
    return saved.getvalue()
