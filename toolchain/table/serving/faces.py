"""Which picture shows each card of a rules table, and what the game's cards look like."""

import io
import math
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import TypedDict

from PIL import Image

from toolchain.engine.schema import RulesTable
from toolchain.publish.board.drawing import MapDrawing, draw_map
from toolchain.render.geometry import Outline
from toolchain.render.renderer import Renderer
from toolchain.source.model import Design, Game
from toolchain.web.pictures import Pictures
from toolchain.web.snapshot import CountingReport, Snapshot, View

_CARD_PIXELS, _MAP_PIXELS = 760, 2400
_MAP = "map"


class Edge(TypedDict):
    """Its middle, in fractions of the card's width and height, and the turn that lays it below."""

    x: float
    y: float
    turn: float


class Shape(TypedDict):
    ratio: float
    """Width over height."""
    is_rectangle: bool
    edges: dict[str, Edge]
    """By the choices of the kind's `numbers` field."""


class Faces:
    """A picture's name is a card's id, `component of ID`, `back of ZONE` or `map`.

    The names are the same in every game, and anyone may look at any of them. Only one thread may
    use this.
    """

    def __init__(
        self, game: Game, now: RulesTable, played: RulesTable, usual: Mapping[str, Counter[str]]
    ) -> None:
        """A design that has changed from the `played` table to `now` has no picture."""
        renderer = Renderer(game, report := CountingReport())
        self._snapshot = Snapshot(game, report, renderer.assets, True, (), {})
        self._pictures, self._game = Pictures(), game
        self._shapes: dict[tuple[str, str | None], Shape | None] = {}
        self._views: dict[str, tuple[str, int, str]] = {}
        ids: dict[str, dict[str, None]] = {}
        for card in (*played["types"]["card"], *played["types"]["status"]):
            ids.setdefault(card["design"], {})[card["id"]] = None
        for design, own in ids.items():
            if design in game.designs and now["designs"].get(design) == played["designs"][design]:
                for id, variant in zip(own, _played_variants(game.designs[design]), strict=False):
                    self._views[id] = (design, variant, "front")
                    for place, each in enumerate(game.designs[design].variants):
                        if each.component:
                            self._views.setdefault(f"component of {id}", (design, place, "front"))
        for zone, designs in usual.items():
            # By what the zone usually holds, as the backs of its real cards could differ.
            for design, _ in designs.most_common(1):
                if design in game.designs:
                    self._views[f"back of {zone}"] = (design, 0, "back")
        if game.map and {site["id"] for site in played["types"]["site"]} == {*game.map.sites}:
            self._views[_MAP] = ("", 0, "front")

    @property
    def names(self) -> list[str]:
        return list(self._views)

    def png(self, name: str, language: str) -> bytes | None:
        if name not in self._views or language not in self._game.languages:
            return None
        pixels = _MAP_PIXELS if name == _MAP else _CARD_PIXELS
        return self._pictures.png(self._snapshot, View(language, *self._views[name]), pixels)

    def shape(self, name: str) -> Shape | None:
        """None if there is no such picture."""
        if name == _MAP or name not in self._views:
            return None
        id, variant, side = self._views[name]
        design = self._game.designs[id]
        alike = (design.kind if side == "front" else name, design.variants[variant].layout)
        if alike not in self._shapes:
            face, _ = self._snapshot.face(View(self._game.languages[0], id, variant, side))
            self._shapes[alike] = self._shape(design, face.outline) if face else None
        return self._shapes[alike]

    def edge_numbers(self, name: str) -> dict[str, int]:
        """The number that is printed on each edge."""
        if not (shape := self.shape(name)) or not shape["edges"]:
            return {}
        id, variant, _ = self._views[name]
        design = self._game.designs[id]
        fields = self._game.kinds[design.kind].fields
        key = next(key for key, field in fields.items() if field.type == "numbers")
        return dict(design.variants[variant].fields.get(key) or {})

    def board(self, language: str) -> MapDrawing | None:
        has_it = _MAP in self._views and language in self._game.languages
        return draw_map(self._snapshot.renderer(language)) if has_it else None

    @cached_property
    def back_color(self) -> str | None:
        """The commonest colour on the back of the commonest cards."""
        backs = [name for name, (_, _, side) in self._views.items() if side == "back"]
        decks = Counter[str]()
        for design in self._game.designs.values():
            decks[f"back of {design.deck}"] += design.copies
        png = backs and self.png(max(backs, key=lambda name: decks[name]), self._game.languages[0])
        if not png:
            return None
        picture = Image.open(io.BytesIO(png)).convert("RGBA").resize((48, 48))
        pixels = zip(*[iter(picture.tobytes())] * 4, strict=True)
        solid = Counter((r & ~7, g & ~7, b & ~7) for r, g, b, alpha in pixels if alpha == 255)
        return "#" + bytes(solid.most_common(1)[0][0]).hex() if solid else None

    def _shape(self, design: Design, outline: Outline) -> Shape:
        box, edges = outline.box, dict[str, Edge]()
        fields = self._game.kinds[design.kind].fields.values()
        choices = next((field.choices for field in fields if field.type == "numbers"), {})
        if len(choices) == len(outline.edges):
            for choice, ((x1, y1), (x2, y2)) in zip(choices, outline.edges, strict=True):
                edges[choice] = {
                    "x": ((x1 + x2) / 2 - box.x) / box.width,
                    "y": ((y1 + y2) / 2 - box.y) / box.height,
                    "turn": (360 - math.degrees(math.atan2(y2 - y1, x2 - x1))) % 360 - 180,
                }
        return {
            "ratio": box.width / box.height,
            "is_rectangle": outline.shape == "rectangle",
            "edges": edges,
        }


def _played_variants(design: Design) -> list[int]:
    """The place of each variant that the rules table gives an id, in the table's order."""
    return [n for n, each in enumerate(design.variants) if each.copies and not each.component] or [
        0
    ]
