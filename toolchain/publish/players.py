"""How many copies of each card a group of players needs, as `players.need` in game.yaml says."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from toolchain.diagnostics import suggest
from toolchain.messages import Message
from toolchain.publish.kit import Card, Kit
from toolchain.render.faults import DrawError
from toolchain.render.layout.design_values import DesignValues
from toolchain.render.layout.expressions import NamedValue, parse_expression
from toolchain.render.layout.settings import Scope
from toolchain.render.units import number
from toolchain.rules.compiler import Compiled
from toolchain.source.model import Game
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.tree import YamlMap

if TYPE_CHECKING:
    from toolchain.publish.rulebook.examples import Examples


def written_needs(game: Game) -> YamlMap | None:
    """`players.need`, if the game has it."""
    needs: YamlMap | None = game.settings["players"].get("need") if game.players else None
    return needs


def check_needs(compiled: Compiled, kit: Kit) -> None:
    """Reports the faults of `players.need`, at every number of players."""
    if kit.game.players and written_needs(kit.game):
        _needed(compiled, kit, range(kit.game.players[0], kit.game.players[1] + 1))


def with_needs(compiled: Compiled, kit: Kit) -> Kit:
    """The kit, knowing what the players in its options need. Faults go to its report."""
    if kit.options.players is None:
        return kit
    return replace(kit, needed=_needed(compiled, kit, [kit.options.players])[0])


def _needed(compiled: Compiled, kit: Kit, groups: Iterable[int]) -> list[tuple[int, ...]]:
    """For each number of players, the copies of each card."""
    game, values = kit.game, DesignValues(kit.game, kit.lang, False)
    needs = written_needs(game) or YamlMap(game.settings.span)
    known = {*game.designs, *game.kinds, *game.faulty_ids}
    # An expansion may take out a design that its base names here.
    for key in (key for key in needs if key not in known and game.is_own(needs.span)):
        message = Message('no design or kind is called "{name}"', name=key)
        kit.report.error("unknown-name", message, needs.key_span(key), suggest(key, known))

    names = {"players", "opening", *values.names}

    @cache
    def examples() -> "Examples":
        from toolchain.publish.rulebook.examples import Examples

        return kit.rulebook.examples if kit.rulebook else Examples(compiled, kit.report)

    @cache
    def opening(players: int) -> NamedValue:
        state = examples().opening(players) if compiled.table else {}
        return NamedValue(None, "opening", tuple(state.items()))

    def evaluated(card: Card, written: str, players: int) -> int:
        def look_up(name: str) -> object:
            if name in ("players", "opening"):
                return players if name == "players" else opening(players)
            return values.look_up(card.design, card.variant, False, name)

        expression = parse_expression(written)
        for name in sorted(expression.names - names - values.words):
            message = Message('"{name}" is not known here', name=name)
            raise DrawError("unknown-name", message, suggest(name, names))
        value = expression.evaluate(Scope(look_up))
        if isinstance(value, bool):
            return card.variant.copies * value
        return min(card.variant.copies, max(0, math.ceil(number(value))))

    def copies(card: Card, players: int) -> int:
        own = card.design.id if card.design.id in needs else card.design.kind
        if own in needs:
            try:
                return evaluated(card, as_typed(needs[own]), players)
            except DrawError as error:
                if compiled.table or not kit.report.errors:  # Or `opening` fails with the rules.
                    kit.report.add(error.at(needs.span_of(own)).diagnostic())
        return card.variant.copies

    return [tuple([copies(card, players) for card in kit.cards]) for players in groups]
