"""A saved object for Tabletop Simulator, and the pictures that it names."""

import json
import math
from collections.abc import Generator, Iterator, Sequence
from functools import partial
from hashlib import sha256
from itertools import count
from urllib.parse import quote

from PIL import Image

from toolchain.messages import Message
from toolchain.publish.board.drawing import draw_map
from toolchain.publish.exports.file_names import file_stem
from toolchain.publish.exports.images import rasterise
from toolchain.publish.kit import Card, Files, Kit
from toolchain.publish.printing.packing import is_small
from toolchain.render.art.paint import Paint
from toolchain.render.geometry import Outline
from toolchain.render.png import encode_png
from toolchain.render.raster import Frame, Pictures, frame_for
from toolchain.render.renderer import POKER, Face
from toolchain.source.files.paths import as_text
from toolchain.source.model import Text
from toolchain.source.text.markup import plain_text

SHEET_PIXELS = 4096
COLUMNS, ROWS = 10, 7
_SHARPEST = 300
_UNIT = 28.8
"""Millimetres in one unit of the table: a card at scale 1 is about 88 mm tall."""
_TABLE_WIDTH = 40
_MAT = 160
"""A component that is longer than this, in millimetres, lies on the table and is not held."""
Object = dict[str, object]
"""A piece of the saved object's JSON."""


def tts_files(kit: Kit) -> Files:
    return kit.steps(_files(kit), 1, Message("pictures"))


def _files(kit: Kit) -> Files:
    table = _Table(kit)
    if not kit.options.selection.is_named and (board := draw_map(kit.renderer)):
        yield from table.add_board(board.face)
    for (deck, outline), cards in kit.piles().items():
        name = table.say(kit.game.decks.get(deck)) or deck
        if held := [card for card in cards if not _is_token(card)]:
            yield from table.add_deck(name, outline, held)
        yield from table.add_tokens(name, [card for card in cards if _is_token(card)])
    if table.objects:
        saved = {"SaveName": plain_text(kit.title), "GameMode": "", "ObjectStates": table.objects}
        text = json.dumps(saved, ensure_ascii=False, indent=1)
        yield f"tts/{kit.options.prefix}{file_stem(kit.game.id)}.json", text.encode()


def _is_token(card: Card) -> bool:
    """Whether it comes out of a bag, and not off a deck."""
    outline = card.front.outline
    is_held = not is_small(outline) and max(outline.box[2:]) <= _MAT
    return outline.shape != "rectangle" or (card.variant.component and not is_held)


def _frame(outline: Outline, width: int = SHEET_PIXELS, height: int = SHEET_PIXELS) -> Frame:
    """The sharpest frame that fits in that many pixels."""
    return frame_for(
        outline,
        min(_SHARPEST, 25.4 * width / outline.box.width, 25.4 * height / outline.box.height),
    )


def _transform(scale: float, face_down: bool = False) -> Object:
    return {
        **{"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down},
        **{"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)},
    }


class _Table:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.objects: list[Object] = []
        self._files: set[str] = set()
        self._sheet_keys = count(1)
        self._pictures: dict[Face, str] = {}
        self._x = self._z = self._row_depth = 0.0

    def say(self, text: Text | None) -> str:
        """Plain text. Tabletop Simulator reads [b] as markup, so a space of no width follows [."""
        return plain_text(text[self.kit.lang]).replace("[", "[\u200b") if text else ""

    def add_board(self, board: Face) -> Iterator[tuple[str, bytes]]:
        yield from self._picture_once(board, "board")
        image = self._tile_image(board, None)
        scale = min(board.outline.box[2:]) / _UNIT / 2
        tile = {"Name": "Custom_Tile", "Transform": _transform(scale), **image}
        self._place(
            {**tile, "Nickname": self.say(self.kit.game.name), "Locked": True}, board.outline
        )

    def add_deck(
        self, name: str, outline: Outline, cards: list[Card]
    ) -> Iterator[tuple[str, bytes]]:
        """Every card lies on the upright `outline`, and a landscape one is marked as sideways."""
        scale = outline.box.height / POKER.box.height
        by_back: dict[Face, list[Card]] = {}
        for card in cards:
            back = card.back.turned_to(outline) if card.back else self._plain_back(outline)
            by_back.setdefault(back, []).append(card)
        sheets: dict[str, Object] = {}
        contained: list[Object] = []
        for back, alike in by_back.items():
            yield from self._picture_once(back, "back")
            for start in range(0, len(alike), COLUMNS * ROWS):
                part, key = alike[start : start + COLUMNS * ROWS], next(self._sheet_keys)
                sheet, picture = self._sheet(part, outline)
                face = yield from self._file("sheet", picture)
                sheets[str(key)] = {"FaceURL": face, "BackURL": self._pictures[back], **sheet}
                for slot, card in enumerate(part):
                    own: Object = {
                        "CardID": key * 100 + slot,
                        "CustomDeck": {str(key): sheets[str(key)]},
                        "SidewaysCard": card.front.outline != outline,
                    }
                    contained += [self._object("Card", card, scale) | own] * card.variant.copies
        deck: Object = {
            "Name": "Deck",
            "Nickname": name,
            "Transform": _transform(scale, face_down=any(card.back for card in cards)),
            "SidewaysCard": all(card["SidewaysCard"] for card in contained),
            "DeckIDs": [card["CardID"] for card in contained],
            "CustomDeck": sheets,
            "ContainedObjects": contained,
        }
        self._place(deck if len(contained) > 1 else contained[0], outline)

    def add_tokens(self, name: str, cards: list[Card]) -> Iterator[tuple[str, bytes]]:
        """A bag for each design of component, and one for the rest, which are drawn at random."""
        bags: dict[str, tuple[str, Outline, list[Object]]] = {}
        for card in cards:
            yield from self._picture_once(card.front, card.design.id)
            if card.back:
                yield from self._picture_once(card.back.turned_to(card.front.outline), "back")
            id, title = "", name
            if card.variant.component:
                id, title = card.design.id, self.say(card.design.name)
            _, _, tokens = bags.setdefault(id, (title, card.front.outline, []))
            tokens += [self._token(card)] * card.variant.copies
        for title, outline, tokens in bags.values():
            if len(tokens) == 1:
                self._place(tokens[0], outline)
            else:
                self._place(_bag(title, tokens), POKER)

    def _token(self, card: Card) -> Object:
        """A tile has two sides. Any other shape has one, so its back is its second state."""
        outline = card.front.outline
        back = card.back and card.back.turned_to(outline)
        if outline.shape == "rectangle":
            scale = min(outline.box[2:]) / _UNIT / 2
            return self._object("Custom_Tile", card, scale) | self._tile_image(card.front, back)
        scale = math.sqrt(outline.box.width * outline.box.height) / _UNIT / 3.5
        token = self._object("Custom_Token", card, scale) | self._token_image(card.front)
        if back:
            state = {"Name": "Custom_Token", "Transform": _transform(scale), "Nickname": ""}
            token["States"] = {"2": state | self._token_image(back)}
        return token

    def _object(self, kind: str, card: Card, scale: float) -> Object:
        return {
            "Name": kind,
            "Nickname": self.say(card.variant.name or card.design.name),
            "Description": self.say(card.design.text),
            "Transform": _transform(scale),
            "Hands": not (card.variant.component and _is_token(card)),
        }

    def _tile_image(self, front: Face, back: Face | None) -> Object:
        image = {
            "ImageURL": self._pictures[front],
            "ImageSecondaryURL": self._pictures[back] if back else "",
            "CustomTile": {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True},
        }
        return {"CustomImage": image}

    def _token_image(self, face: Face) -> Object:
        token = {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False}
        return {"CustomImage": {"ImageURL": self._pictures[face], "CustomToken": token}}

    def _plain_back(self, outline: Outline) -> Face:
        """Tabletop Simulator needs a back for every card."""
        paint = Paint(self.kit.renderer.color("#3D4A5C"))
        return Face(
            outline, paint.ops(outline.grown(1).path(), outline.box, self.kit.renderer.assets)
        )

    def _picture_once(self, face: Face, name: str) -> Iterator[tuple[str, bytes]]:
        """The face's PNG file, unless that has been made already."""
        if face not in self._pictures:
            shot = face, _frame(face.outline)
            [picture] = rasterise(self.kit, [shot], partial(Pictures.png, dpi=_SHARPEST))
            self._pictures[face] = yield from self._file(name, picture)

    def _file(self, name: str, picture: bytes) -> Generator[tuple[str, bytes], None, str]:
        """Yields the picture's file, and returns its address.

        Tabletop Simulator keeps what it once found at an address, so the name has a digest in it.
        It writes a local path as it is after `file:///`, with nothing escaped.
        """
        options = self.kit.options
        file = f"{options.prefix}{name}-{sha256(picture).hexdigest()[:12]}.png"
        if file not in self._files:
            self._files.add(file)
            yield f"tts/{file}", picture
        if options.tts_url:
            return f"{options.tts_url.rstrip('/')}/{quote(file)}"
        return f"file:///{as_text((self.kit.folder / 'tts' / file).absolute())}"

    def _sheet(self, cards: Sequence[Card], outline: Outline) -> tuple[Object, bytes]:
        grids = [(c, max(2, math.ceil(len(cards) / c))) for c in range(2, COLUMNS + 1)]
        frames = {
            (columns, rows): _frame(outline, SHEET_PIXELS // columns, SHEET_PIXELS // rows)
            for columns, rows in grids
            if rows <= ROWS
        }
        columns, rows = max(frames, key=lambda grid: (frames[grid].pixels, -math.prod(grid)))
        frame = frames[columns, rows]
        width, height = frame.pixels
        sheet = Image.new("RGB", (width * columns, height * rows), "white")
        shots = [(card.front.turned_to(outline), frame) for card in cards]
        for slot, image in enumerate(rasterise(self.kit, shots, Pictures.face)):
            sheet.paste(image, (slot % columns * width, slot // columns * height))
        entry: Object = {"NumWidth": columns, "NumHeight": rows, "BackIsHidden": True}
        return entry | {"UniqueBack": False, "Type": 0}, encode_png(sheet, _SHARPEST)

    def _place(self, piece: Object, outline: Outline) -> None:
        """Puts a piece on the table, in rows, so that it lands on no other."""
        width, depth = (max(3, side / _UNIT + 1) for side in outline.box[2:])
        if self._x and self._x + width > _TABLE_WIDTH:
            self._x, self._z, self._row_depth = 0, self._z - self._row_depth, 0
        at = {"posX": round(self._x + width / 2, 2), "posZ": round(self._z - depth / 2, 2)}
        transform = piece["Transform"]
        assert isinstance(transform, dict)
        self.objects.append({**piece, "Transform": transform | at})
        self._x, self._row_depth = self._x + width, max(self._row_depth, depth)


def _bag(name: str, contained: list[Object]) -> Object:
    return {
        "Name": "Bag",
        "Nickname": name,
        "Transform": _transform(1),
        "ContainedObjects": contained,
    }
