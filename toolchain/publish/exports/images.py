"""A PNG for each face, for online play or for a print shop."""

import csv
import io
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from typing import NamedTuple, TypeVar

from toolchain.messages import Message
from toolchain.publish.exports.file_names import distinct_stems, file_stem
from toolchain.publish.exports.orders import ORDER, guard_orders
from toolchain.publish.exports.preflight import checked_fit
from toolchain.publish.exports.shops import PIXEL, Fit, product_for
from toolchain.publish.kit import Card, Files, Kit
from toolchain.render.geometry import Matrix
from toolchain.render.raster import Frame, Pictures, frame_for, picture_pdf
from toolchain.render.renderer import Face
from toolchain.source.model import Design, Variant

T = TypeVar("T")

MAX_PIXELS = 150_000_000
_BATCH = 128
"""Faces in one PDF: enough to share their fonts, and few enough to keep memory flat."""


Shot = tuple[Face, Frame]
"""A face to make a picture of."""


class Side(NamedTuple):
    card: Card
    face: Face
    is_back: bool


def rasterise(
    kit: Kit, shots: Sequence[Shot], take: Callable[[Pictures, int, Frame], T]
) -> Iterator[T]:
    """What `take` makes of each shot's page, in order. One thread draws while the others encode."""
    with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
        for start in range(0, len(shots), _BATCH):
            batch = shots[start : start + _BATCH]
            with Pictures(picture_pdf(kit.renderer, batch)) as pictures:
                jobs = [
                    pool.submit(take, pictures, at, frame) for at, (_, frame) in enumerate(batch)
                ]
                try:
                    yield from (job.result() for job in jobs)
                finally:  # No thread may still be drawing when the document closes.
                    for job in [job for job in jobs if not job.cancel()]:
                        job.exception()


def file_names(kit: Kit) -> list[tuple[Card, str, str]]:
    """Each card that has copies, with the names of its front's and its back's pictures.

    A front is `fox`, or `fox-1` and `fox-2` for variants. A back is `back-LAYOUT-63x88`. Where a
    layout draws several backs, each is named after the first card that has it, as `fox-back`.
    """
    stems = distinct_stems(kit.game.designs)

    def front_name(design: Design, index: int) -> str:
        return stems[design.id] + f"-{index + 1}" * (len(design.variants) > 1)

    looks: dict[str, dict[Face, str]] = {}
    for design, index, back in _every_back(kit):
        owners = looks.setdefault(_back_name(design.variants[index], back).casefold(), {})
        name = front_name(design, index)
        owners[back] = min(name, owners.get(back, name))
    named = []
    for card, index in _numbered(kit.cards):
        if card.variant.copies:
            name = ""
            if card.back:
                name = _back_name(card.variant, card.back)
                if len(owners := looks[name.casefold()]) > 1:
                    name = f"{owners[card.back]}-back"
            named.append((card, front_name(card.design, index), name))
    return named


def named_faces(kit: Kit) -> dict[str, Side]:
    """Each face to export, by its file's name."""
    sides: dict[str, Side] = {}
    for card, front, back in file_names(kit):
        sides[front] = Side(card, card.front, False)
        if card.back:
            sides.setdefault(back, Side(card, card.back, True))
    return sides


def _numbered(cards: Sequence[Card]) -> Iterator[tuple[Card, int]]:
    """Each card with its place among its design's variants."""
    for _, alike in groupby(cards, lambda card: card.design.id):
        yield from ((card, index) for index, card in enumerate(alike))


def _every_back(kit: Kit) -> list[tuple[Design, int, Face]]:
    """The backs of unselected cards too, so that a selection does not change a file's name."""
    cards = kit.cards
    if kit.options.selection.is_partial:
        renderer, layouts = kit.renderer, {card.variant.back for card in cards} - {None}
        sharing = {d.id: d for layout in layouts for d, _ in renderer.backs.cards_with(layout)}
        with renderer.quiet():
            backs = [
                (design, index, renderer.back(design, variant))
                for design in sharing.values()
                for index, variant in enumerate(design.variants)
            ]
    else:
        backs = [(card.design, index, card.back) for card, index in _numbered(cards)]
    return [(d, index, back) for d, index, back in backs if back and d.variants[index].copies]


def _back_name(variant: Variant, back: Face) -> str:
    width, height = back.outline.box[2:]
    return f"back-{file_stem(variant.back or '')}-{width:.0f}x{height:.0f}"


def png_files(kit: Kit) -> Files:
    options = kit.options
    shots: dict[str, Shot] = {}
    for name, (card, face, is_back) in named_faces(kit).items():
        if options.preset:
            frame = _shop_frame(checked_fit(kit, card, is_back))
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
            shots[name] = face, frame
    guard_orders(kit, [f"{name}.png" for name in shots])
    pictures = rasterise(kit, list(shots.values()), partial(Pictures.png, dpi=options.dpi))
    steps = kit.steps(pictures, len(shots), Message("pictures"))
    for content, name in zip(steps, shots, strict=True):
        yield f"png/{name}.png", content


def _shop_frame(fit: Fit) -> Frame:
    width, height = (round(side / PIXEL) for side in fit.page)
    to_pixels = Matrix(width / fit.page[0], 0, 0, height / fit.page[1])
    return Frame((width, height), fit.matrix.then(to_pixels))


def order_csv(kit: Kit) -> Files:
    """What to order from the shop: each front, with its back and its quantity."""
    if not (kit.options.preset and (named := file_names(kit))):
        return
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["deck", "size", "front", "back", "quantity", "shop"])
    for card, front, back in named:
        product = product_for(kit.options.preset, card.front.outline)
        files = [name and f"{name}.png" for name in (front, back)]
        size = product and product.name
        rows.writerow([card.design.deck, size, *files, card.variant.copies, kit.options.preset])
    yield f"{kit.options.prefix}{ORDER}", text.getvalue().encode("utf-8-sig")
