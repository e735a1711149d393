"""A PNG for each face, for online play or for a print shop."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, TypeVar

from toolchain.messages import Message
from toolchain.publish.exports.file_names import distinct_stems, file_stem
from toolchain.publish.kit import Card, Files, Kit
from toolchain.render.geometry import Box, Matrix, Outline, box_corners
from toolchain.render.raster import Frame, Pictures, frame_for, picture_pdf
from toolchain.render.renderer import Face
from toolchain.source.model import Variant

T = TypeVar("T")

MAX_PIXELS = 150_000_000
_BATCH = 128
"""Faces in one PDF: enough to share their fonts, and few enough to keep memory flat."""

# The Game Crafter's poker card, in pixels at 300 dpi.
_SHOP_PIXELS = (825, 1125)
_SHOP_TRIM = Box(37.5, 37.5, 750, 1050)
_SHOP_SAFE = Box(75, 75, 675, 975)
_SHOP_BLEED = 3.175
_POKER_TOLERANCE = 1.0


class Shot(NamedTuple):
    """A face to make a picture of."""

    face: Face
    frame: Frame
    card: Card | None = None
    """If given, the face's text must stay inside the shop's safe zone."""


def rasterise(
    kit: Kit, shots: Sequence[Shot], take: Callable[[Pictures, int, Frame], T]
) -> Iterator[T]:
    """What `take` makes of each shot's page, in order. One thread draws while the others encode."""
    with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
        for start in range(0, len(shots), _BATCH):
            batch = shots[start : start + _BATCH]
            pdf = picture_pdf(kit.renderer, [(shot.face, shot.frame) for shot in batch])
            with Pictures(pdf) as pictures:
                for index, shot in enumerate(batch):
                    if shot.card and (outside := _unsafe_text(pictures, index)):
                        _report_unsafe(kit, shot.card, shot.face, outside)
                jobs = [
                    pool.submit(take, pictures, index, shot.frame)
                    for index, shot in enumerate(batch)
                ]
                try:
                    yield from (job.result() for job in jobs)
                finally:  # No thread may still be drawing when the document closes.
                    for job in [job for job in jobs if not job.cancel()]:
                        job.exception()


def named_faces(kit: Kit) -> dict[str, tuple[Card, Face]]:
    """Each face to export, by its file's name.

    A front is `fox`, or `fox-1` and `fox-2` for variants. A back is `back-LAYOUT-63x88`, or
    `fox-back` where its layout draws it differently from card to card.
    """
    stems = distinct_stems(kit.game.designs)
    printed = [card for card in kit.cards if card.variant.copies]
    backs: dict[str, set[Face]] = {}
    for variant, back in _every_back(kit):
        if back and variant.copies:
            backs.setdefault(_back_name(variant, back).casefold(), set()).add(back)
    faces = {}
    for card in printed:
        name, variants = stems[card.design.id], card.design.variants
        if len(variants) > 1:
            name += f"-{next(n for n, own in enumerate(variants, 1) if own is card.variant)}"
        faces[name] = (card, card.front)
        if card.back:
            shared = _back_name(card.variant, card.back)
            faces[shared if len(backs[shared.casefold()]) == 1 else f"{name}-back"] = (
                card,
                card.back,
            )
    return faces


def _every_back(kit: Kit) -> list[tuple[Variant, Face | None]]:
    """The backs of unselected cards too, so that a selection does not change a file's name."""
    if not kit.options.selection.is_partial:
        return [(card.variant, card.back) for card in kit.cards]
    renderer, layouts = kit.renderer, {card.variant.back for card in kit.cards}
    sharing = (card for layout in layouts for card in renderer.backs.cards_with(layout))
    with renderer.quiet():
        return [(variant, renderer.back(design, variant)) for design, variant in sharing]


def _back_name(variant: Variant, back: Face) -> str:
    width, height = back.outline.box[2:]
    return f"back-{file_stem(variant.back or '')}-{width:.0f}x{height:.0f}"


def png_files(kit: Kit) -> Files:
    options = kit.options
    shots: dict[str, Shot] = {}
    for name, (card, face) in named_faces(kit).items():
        if options.preset:
            frame = _shop_frame(kit, card, face.outline)
        else:
            frame = frame_for(face.outline, options.dpi, options.bleed)
        if frame.pixels[0] * frame.pixels[1] > MAX_PIXELS:
            message = Message(
                '"{title}" would be over {millions} million pixels',
                title=card.design.title,
                millions=MAX_PIXELS // 10**6,
            )
            kit.report.error(
                "picture-too-large", message, card.design.entry.span, Message("lower --dpi")
            )
        else:
            checked = options.preset and frame.pixels == _SHOP_PIXELS
            shots[name] = Shot(face, frame, card if checked else None)
    pictures = rasterise(kit, list(shots.values()), partial(Pictures.png, dpi=options.dpi))
    steps = kit.steps(pictures, len(shots), Message("pictures"))
    for content, name in zip(steps, shots, strict=True):
        yield f"png/{name}.png", content


def _shop_frame(kit: Kit, card: Card, outline: Outline) -> Frame:
    """The shop's card is 63.5 × 88.9 mm, so a face of 63 × 88 grows by 1% to cover it."""
    width, height = outline.box[2:]
    short, long = sorted((width, height))
    if outline.shape != "rectangle" or max(abs(short - 63.25), abs(long - 88.5)) > _POKER_TOLERANCE:
        kit.report.warn(
            "not-poker-size",
            Message(
                'the layout "{layout}" is not poker size, so its pictures keep'
                " their own size, with 1/8 inch of bleed, and their safe zone is not checked",
                layout=card.variant.layout,
            ),
            None,
        )
        return frame_for(outline, kit.options.dpi, _SHOP_BLEED)._replace(cut=None)
    scale = max(_SHOP_TRIM.width / short, _SHOP_TRIM.height / long)
    standing = Matrix(scale, 0, 0, scale) if width < height else Matrix(0, scale, -scale, 0)
    centred = Matrix(x=-width / 2, y=-height / 2).then(standing)
    return Frame(_SHOP_PIXELS, centred.then(Matrix(1, 0, 0, 1, *_SHOP_TRIM.centre)))


def _unsafe_text(pictures: Pictures, index: int) -> str:
    return "".join(
        character
        for character, box in pictures.characters(index)
        if Box.around([*box_corners(box), *box_corners(_SHOP_SAFE)]) != _SHOP_SAFE
    )


def _report_unsafe(kit: Kit, card: Card, face: Face, outside: str) -> None:
    title, text = card.design.title, outside[:30]
    message = (
        Message(
            'the back of "{title}" has text that the shop may cut off: "{text}"',
            title=title,
            text=text,
        )
        if face is card.back
        else Message(
            'the front of "{title}" has text that the shop may cut off: "{text}"',
            title=title,
            text=text,
        )
    )
    kit.report.error(
        "outside-safe-zone",
        message,
        card.design.entry.span,
        Message("keep text 3.2 mm inside the card's edges"),
    )
