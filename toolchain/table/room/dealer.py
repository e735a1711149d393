"""Keeps a room's game moving: it makes the choices that wait, lets bots think, and saves."""

import asyncio
import logging
import random
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from toolchain.diagnostics import ContentError
from toolchain.engine import EngineError, SavedGame
from toolchain.playtest.bots.players import Bot, make_bot
from toolchain.playtest.forced import might_be_free
from toolchain.table.play.match import Match
from toolchain.table.room.record import Lobby, Record
from toolchain.table.room.room import Room

Store = Callable[[int, SavedGame], None]
"""Saves a game. Its number counts this table's games, and a lobby has that of the next."""
_SENDING_SECONDS = 0.002
"""News goes out to every browser before the next questions are worked out."""
_REMEMBERED_THOUGHTS = 30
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
        self._stored_set_up: object = None
        self._bots: dict[tuple[int, str], Bot] = {}
        self._bots_match: Match | None = None
        self._read_lines = 0
        self._thoughts = deque([0.0], maxlen=_REMEMBERED_THOUGHTS)
        """The seconds that bots took over their latest free choices."""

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
        """Returns once the present game or lobby is on the disk, or has failed to get there."""
        room, habits = self._room, self._habits
        async with self._saving:
            self._is_save_due = False
            record = Record(room.seating, {}, habits.port, habits.game)
            if match := room.match:
                number, saved = (
                    room.games,
                    replace(record, plans=match.plans).written_to(match.saved),
                )
            elif self._has_lobby_to_save():
                seed = room.setting.seed
                number, lobby = room.games + 1, Lobby(is_seeded=seed is not None)
                saved = replace(record, lobby=lobby).written_to(room.next_game())
            else:
                return
            progress = (number, saved.players, saved.options, saved.choices, saved.notes)
            if self._stored == progress:
                return
            set_up = self._set_up()
            try:
                await asyncio.to_thread(habits.store, number, saved)
            except (ContentError, OSError) as error:
                if not room.is_unsaved:
                    _log.error("%s", error)
                room.is_unsaved = True
            else:
                room.is_unsaved, self._stored, self._stored_set_up = False, progress, set_up
            room.changed()

    def _set_up(self) -> object:
        """What people can change in the lobby."""
        seating = self._room.seating
        people = {seat: each.key_digest for seat, each in seating.people.items()}
        return seating.count, people, dict(seating.bots), dict(self._room.options)

    def _has_lobby_to_save(self) -> bool:
        """A lobby gets no file until someone sits, or while the last game's file has its seats."""
        if self._stored_set_up is None:
            return bool(self._room.seating.people)
        return self._stored_set_up != self._set_up()

    async def _step(self) -> bool:
        """Makes one choice, and says whether there may be another to make."""
        room, match = self._room, self._room.match
        if not match or room.fault or not (seat := match.state.chooser):
            return False
        is_bot, key = seat in room.seating.bots, match.ready_choice()
        if key is None and not is_bot:
            return False
        pause = asyncio.create_task(asyncio.sleep(self._bots_pause(match) if is_bot else 0))
        try:
            if key is None:
                key = await self._think(match, seat)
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

    def _bots_pause(self, match: Match) -> float:
        """The least seconds that the bot's next choice takes."""
        has_news = match.news.public_lines != self._read_lines
        self._read_lines = match.news.public_lines
        pace, state = self._habits.pace, match.state
        # A bot that answered at once would show that it had nothing to think about.
        feigns = pace and state.choice_count == 1 and might_be_free(state)
        return max(pace * has_news, random.choice(self._thoughts) if feigns else 0)

    async def _think(self, match: Match, seat: int) -> str:
        state, began = match.plain.copy(), time.monotonic()
        index = await asyncio.to_thread(self._bot(match, seat).choose, state)
        if state.choice_count > 1:
            self._thoughts.append(time.monotonic() - began)
        return state.keys()[index]

    def _bot(self, match: Match, seat: int) -> Bot:
        if match is not self._bots_match:
            self._bots, self._bots_match = {}, match
        saved, name = match.saved, self._room.seating.bots[seat]
        if (seat, name) not in self._bots:
            seed = saved.seed + len(saved.choices)
            self._bots[seat, name] = make_bot(name, saved.rules, seat, seed, self._habits.budget)
        return self._bots[seat, name]
