"""Keeps a room's game moving: it makes the choices that wait, lets bots think, and saves."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from toolchain.diagnostics import ContentError
from toolchain.engine import EngineError, SavedGame
from toolchain.playtest.bots.players import Bot, make_bot
from toolchain.table.play.match import Match
from toolchain.table.room.record import Record
from toolchain.table.room.room import Room

Store = Callable[[int, SavedGame], None]
"""Saves a game. Its number counts the games that this table has started."""
_SENDING_SECONDS = 0.002
"""News goes out to every browser before the next questions are worked out."""
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Habits:
    pace: float
    """Seconds for which news stays on the screens before a bot goes on."""
    budget: int
    store: Store
    port: int
    game: str | None


class Dealer:
    def __init__(self, room: Room, habits: Habits) -> None:
        self._room, self._habits = room, habits
        self._has_work = asyncio.Event()
        self._saving = asyncio.Lock()
        self._is_save_due = False
        self._stored: object = None
        self._bots: dict[tuple[int, str], Bot] = {}
        self._bots_match: Match | None = None
        self._read_lines = 0

    async def catch_up(self) -> None:
        """Acts on what a person has just done, and returns once that is saved."""
        self._has_work.set()
        await asyncio.sleep(0)
        await self.save()

    async def run(self) -> None:
        """Until it is cancelled."""
        self._has_work.set()
        async with asyncio.TaskGroup() as saves:
            while await self._has_work.wait():
                self._has_work.clear()
                while await self._step():
                    # The save that waits for the disk will take this choice with it.
                    if not self._is_save_due:
                        self._is_save_due = True
                        saves.create_task(self.save())

    async def save(self) -> None:
        """Returns once the game as it is now is on the disk, or has failed to get there."""
        room, habits = self._room, self._habits
        async with self._saving:
            self._is_save_due = False
            if not (match := room.match):
                return
            record = Record(room.seating, match.plans, habits.port, habits.game)
            saved = record.written_to(match.saved)
            if self._stored == (progress := (room.games, saved.choices, saved.notes)):
                return
            try:
                await asyncio.to_thread(habits.store, room.games, saved)
            except (ContentError, OSError) as error:
                if not room.is_unsaved:
                    _log.error("%s", error)
                room.is_unsaved = True
            else:
                room.is_unsaved, self._stored = False, progress
            room.changed()

    async def _step(self) -> bool:
        """Makes one choice, and says whether there may be another to make."""
        room, match = self._room, self._room.match
        if not match or room.fault or not (seat := match.state.chooser):
            return False
        is_bot, key = seat in room.seating.bots, match.ready_choice()
        if key is None and not is_bot:
            return False
        # A person's forced choice takes as long as a bot's, or its speed would give it away.
        is_paced = is_bot or (match.state.is_forced and room.seating.is_shared)
        has_news = is_paced and match.news.public_lines != self._read_lines
        self._read_lines = match.news.public_lines if is_paced else self._read_lines
        pause = asyncio.create_task(asyncio.sleep(self._habits.pace * has_news))
        try:
            if key is None:
                state = match.plain.copy()
                key = state.keys()[await asyncio.to_thread(self._bot(match, seat).choose, state)]
            await pause
            # The game may have been undone, or the seat handed over, meanwhile.
            if room.match is match and is_bot == (seat in room.seating.bots):
                match.choose(key)
                await asyncio.sleep(_SENDING_SECONDS if len(room.seating.people) > 1 else 0)
                match.ask()
        except EngineError as error:
            room.fault = str(error)
            room.changed()
        return True

    def _bot(self, match: Match, seat: int) -> Bot:
        if match is not self._bots_match:
            self._bots, self._bots_match = {}, match
        saved, name = match.saved, self._room.seating.bots[seat]
        if (seat, name) not in self._bots:
            seed = saved.seed + len(saved.choices)
            self._bots[seat, name] = make_bot(name, saved.rules, seat, seed, self._habits.budget)
        return self._bots[seat, name]
