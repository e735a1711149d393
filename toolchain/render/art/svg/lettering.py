"""Makes the fonts for an SVG's text from the game's and the shipped ones, and no others."""

import io
import re

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from toolchain.messages import Message
from toolchain.render.art.svg.document import Svg
from toolchain.render.faults import DrawError
from toolchain.render.text.fonts import BOLD, REGULAR, Chain, Fonts
from toolchain.render.text.typeface import Typeface

_DEFAULT_FAMILY = "Times New Roman"
"""What resvg asks for when it has no font of the name that a text gives."""
_FAMILY, _FULL_FAMILY = 1, 16
_WEIGHT = re.compile(r"""font(?:-weight)?\s*[:=][\s"]*(?:italic\s+)?(bold|[1-9]00\b)""")


def fonts_for(svg: Svg, fonts: Fonts) -> list[bytes]:
    """Small font files with the picture's characters, at each weight and slant that it names."""
    characters = {each for text in svg.root.iter("text") for each in "".join(text.itertext())}
    letters = sorted(each for each in characters if each.isprintable() and not each.isspace())
    source = svg.source().decode()
    weights = {BOLD if found == "bold" else int(found) for found in _WEIGHT.findall(source)}
    slants = [False, True] if re.search("italic|oblique", source) else [False]
    files = []
    for weight in sorted({REGULAR, *weights}):
        for italic in slants:
            chain = Chain(fonts, "body", weight, italic, "en")
            needed = [chain.typeface_for(letter) for letter in letters]
            if None in needed:
                message = Message(
                    'no font has the "{character}" in {name}',
                    character=letters[needed.index(None)],
                    name=svg.name,
                )
                raise DrawError("missing-glyph", message, Message("convert that text to paths"))
            used = [typeface for typeface in dict.fromkeys(needed) if typeface]
            # resvg ignores weight when it fills a gap, so prefer a font that leaves none.
            used.sort(key=lambda typeface: not all(map(typeface.glyph, letters)))
            named = [(each, f"Gap {n}" if n else _DEFAULT_FAMILY) for n, each in enumerate(used)]
            for family in fonts.families:
                own = next(Chain(fonts, family, weight, italic, "en").in_turn("A"))
                named.append((own, own.face.get_name(_FULL_FAMILY) or own.face.get_name(_FAMILY)))
            files += [_instance(*each, characters, weight, italic) for each in named if each[1]]
    return files


def _instance(
    typeface: Typeface, family: str, characters: set[str], weight: int, italic: bool
) -> bytes:
    """resvg draws a variable font only at its default weight, so the weight is fixed here."""
    plan = hb.SubsetInput()
    plan.unicode_set.update({ord(" "), *map(ord, characters)})
    for axis in typeface.face.axis_infos:
        value = weight if axis.tag == "wght" else axis.default_value
        plan.pin_axis_location(typeface.face, axis.tag, value)
    font = TTFont(io.BytesIO(hb.subset(typeface.face, plan).blob.data), recalcTimestamp=False)
    font["name"].names = []
    for name in (_FAMILY, 6):  # The second is the PostScript name, without which it is skipped.
        font["name"].setName(family, name, 3, 1, 0x409)
    if "OS/2" in font:
        font["OS/2"].usWeightClass, font["OS/2"].fsSelection = weight, int(italic)
    font.save(saved := io.BytesIO())
    return saved.getvalue()
