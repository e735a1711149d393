"""Which cards share a back, and what on a back is one card's own."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from toolchain.render.geometry import Outline
from toolchain.source.model import Design, Game, Variant


class Backs:
    """Looks at the whole game, so that a back is the same whichever cards are printed."""

    def __init__(self, game: Game, front_outline: Callable[[Variant], Outline]) -> None:
        self.game, self._front_outline = game, front_outline
        self._standing: dict[str | None, list[Counter[Outline]]] = {}

    def usual_outline(self, back: str | None, front: Outline) -> Outline:
        """`front`, standing the way that most cards with this back do. Upright if they tie.

        Custom cards have no say, and a base game decides before its expansion, so that neither
        changes the back of a card that is already on paper.
        """
        if back not in self._standing:
            self._standing[back] = self._count_outlines(back, self.game)
        ways = sorted((front, front.turned()), key=lambda way: way.box.width)
        for count in self._standing[back]:
            if any(count[way] for way in ways):
                return max(ways, key=count.__getitem__)
        return front

    def _count_outlines(self, back: str | None, game: Game) -> list[Counter[Outline]]:
        """The outlines of the fronts with this back, counted in each base and then in the game."""
        count = Counter(
            self._front_outline(variant)
            for design, variant in self.cards_with(back)
            if design.id in game.designs and not design.custom
        )
        return [*(self._count_outlines(back, game.base) if game.base else ()), count]

    def cards_with(self, back: str | None) -> list[tuple[Design, Variant]]:
        return self._by_back.get(back, [])

    def is_odd_one(self, design: Design, variant: Variant) -> bool:
        """Whether its deck has other designs, and none in the game has its back."""
        sharing = self.cards_with(variant.back)
        alone = all(other.id == sharing[0][0].id for other, _ in sharing)
        return alone and self._deck_sizes[design.deck] > 1

    def without_own(self, design: Design, variant: Variant) -> tuple[Design, Variant]:
        """The card less its words and numbers, and less any picture that no other design has.

        Its colours stay, and so does whatever it takes from its type or its kind.
        """
        declared = self.game.kinds[design.kind].fields

        def is_shared(key: str, value: object) -> bool:
            if declared[key].type == "art":
                return len(self._picture_users.get(value, ())) > 1
            is_inherited = key not in design.entry and design.fields.get(key) == value
            return is_inherited or declared[key].type == "color"

        fields = {key: value for key, value in variant.fields.items() if is_shared(key, value)}
        bare = replace(variant, fields=fields)
        return replace(design, id="", name=None, text=None, fields=fields, variants=(bare,)), bare

    @cached_property
    def _by_back(self) -> dict[str | None, list[tuple[Design, Variant]]]:
        found: dict[str | None, list[tuple[Design, Variant]]] = {}
        for design in self.game.designs.values():
            for variant in design.variants:
                found.setdefault(variant.back, []).append((design, variant))
        return found

    @cached_property
    def _deck_sizes(self) -> Counter[str]:
        return Counter(design.deck for design in self.game.designs.values())

    @cached_property
    def _picture_users(self) -> dict[object, set[str]]:
        users: dict[object, set[str]] = {}
        for design in self.game.designs.values():
            declared = self.game.kinds[design.kind].fields
            for key, value in (item for each in design.variants for item in each.fields.items()):
                if declared[key].type == "art":
                    users.setdefault(value, set()).add(design.id)
        return users
