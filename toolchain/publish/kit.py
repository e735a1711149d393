"""A game's cards, drawn in one language: what every printed or exported output starts from."""

from collections.abc import Callable, Iterable
from dataclasses import field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeVar

from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.publish.options import Options
from toolchain.publish.printing.advice import Printout
from toolchain.records import record
from toolchain.render.geometry import Outline
from toolchain.render.pdf.assets import Assets
from toolchain.render.renderer import Face, Renderer
from toolchain.source.model import Design, Game, Variant

if TYPE_CHECKING:
    from toolchain.publish.rulebook.outputs import Rulebook

T = TypeVar("T")
Files = Iterable[tuple[str, bytes]]
"""What an output makes: each file's path within the language's folder, and its content."""
Use = Literal["paper", "web", "check"]
"""What a rulebook is made for: to print, only for its web page, or to find its faults."""


class Progress(Protocol):
    def __call__(self, steps: Iterable[T], count: int, label: str) -> Iterable[T]:
        """Gives back `steps`, and may show how many have been taken. `count` is 1 if unknown."""


def quietly(steps: Iterable[T], count: int, label: str) -> Iterable[T]:
    return steps


def _progress_label(game: Game, lang: str, what: str) -> str:
    return Message("{game}/{lang}: {what}", game=game.id, lang=lang, what=what)


class Card(NamedTuple):
    """The copies of a design that look alike."""

    design: Design
    variant: Variant
    front: Face
    back: Face | None

    def with_copies(self, copies: int) -> "Card":
        if copies == self.variant.copies:
            return self
        return self._replace(variant=replace(self.variant, copies=copies))


@record
class Kit:
    game: Game
    renderer: Renderer
    options: Options
    cards: tuple[Card, ...]
    """The cards that the options select, deck by deck."""
    folder: Path = Path()
    """Where its files will be when the build ends."""
    progress: Progress = quietly
    rulebook: "Rulebook | None" = None
    blanks: "list[Card] | None" = None
    """Those of `blank_cards`, if they have been drawn."""
    needed: tuple[int, ...] | None = None
    """For each card, the copies that `options.players` need."""
    printouts: list[Printout] = field(default_factory=list)
    """Each output that is for a home printer adds what it has made."""

    def for_group(self) -> "Kit":
        """The kit with only the copies that its players need. The faces stay as they are."""
        if self.needed is None:
            return self
        cards = map(Card.with_copies, self.cards, self.needed)
        return replace(self, cards=tuple(cards), needed=None)

    @property
    def lang(self) -> str:
        return self.renderer.lang

    @property
    def report(self) -> Report:
        return self.renderer.report

    @property
    def title(self) -> str:
        return self.game.name[self.lang]

    def piles(self) -> dict[tuple[str, Outline], list[Card]]:
        """The cards that have copies, by their deck and their outline when stood upright."""
        piles: dict[tuple[str, Outline], list[Card]] = {}
        for card in self.cards:
            if card.variant.copies:
                size = min(card.front.outline, card.front.outline.turned())
                piles.setdefault((card.design.deck, size), []).append(card)
        return piles

    def steps(self, steps: Iterable[T], count: int, what: str) -> Iterable[T]:
        """Gives back `steps`, whose progress may be shown."""
        return self.progress(steps, count, _progress_label(self.game, self.lang, what))

    def run_with_progress(self, what: str, work: Callable[[], T]) -> T:
        """The result of work that has no steps to count, and may take long."""
        (result,) = [work() for _ in self.steps([None], 1, what)]
        return result


def draw_cards(renderer: Renderer, designs: Iterable[Design]) -> tuple[Card, ...]:
    """A card for each variant of each design. Equal backs are one object, to save memory."""
    backs: dict[Face | None, Face | None] = {}
    cards = []
    for design in designs:
        for variant in design.variants:
            back = renderer.back(design, variant)
            front = renderer.front(design, variant)
            cards.append(Card(design, variant, front, backs.setdefault(back, back)))
    return tuple(cards)


def make_kit(
    game: Game,
    report: Report,
    lang: str | None = None,
    options: Options | None = None,
    assets: Assets | None = None,
    progress: Progress = quietly,
    beside: Kit | None = None,
) -> Kit:
    """Draws the chosen designs. Their faults go to `report`.

    `beside` is the same game's kit in another language, whose fonts and drawings are reused.
    """
    options = options or Options()
    renderer = Renderer(
        game, report, lang, options.low_ink, assets, beside.renderer if beside else None
    )
    order = {deck: index for index, deck in enumerate(game.decks)}
    designs = sorted(
        options.selection.among(game), key=lambda design: order.get(design.deck, len(order))
    )
    steps = progress(
        designs, len(designs), _progress_label(game, renderer.lang, Message("drawing"))
    )
    return Kit(game, renderer, options, draw_cards(renderer, steps), progress=progress)
