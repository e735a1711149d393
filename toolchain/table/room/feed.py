"""All that one browser is ever sent about the game. Each message holds only what has changed."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from toolchain.table.play.match import Match
from toolchain.table.play.news import Line
from toolchain.table.play.screens import Ask, Screen, ask_data
from toolchain.table.room.room import Room


class Feed:
    def __init__(self, room: Room, key: str, host_key: str, language: str) -> None:
        self._room, self._key, self._language = room, key, language
        self._is_host = room.seating.is_host(host_key)
        self._sent: dict[str, object] = {}
        self._log: list[Line] = []
        self._shown: tuple[Screen, int, bool] | None = None
        self._ask: Ask | None = None

    @property
    def seat(self) -> int:
        """Looked up each time, since a seat can be handed to someone else."""
        return self._room.seating.seat_of(self._key)

    def next_message(self) -> bytes | None:
        """A line of JSON, or None if nothing has changed for this browser."""
        room, seat, match = self._room, self.seat, self._room.match
        parts: dict[str, object] = {"room": self._room_data(seat)}
        if match and seat in match.screens:
            parts |= self._table_data(match, seat)
            parts["waiting"] = match.waiting_for
        ask = match.asks.get(seat) if match and not room.fault else None
        if ask is not self._ask:
            self._ask = ask
            parts["ask"] = ask and ask_data(ask, self._language)
        news = {key: part for key, part in parts.items() if part != self._sent.get(key)}
        self._sent |= {key: part for key, part in news.items() if key != "log"}
        return json.dumps(news, separators=(",", ":")).encode() + b"\n" if news else None

    def _room_data(self, seat: int) -> Mapping[str, object]:
        room, seating = self._room, self._room.seating
        is_alone = room.is_alone(seat)
        seats = [
            {
                "name": person.name if (person := seating.people.get(each)) else None,
                "bot": seating.bots.get(each),
                "away": bool(person) and not seating.is_here(each),
            }
            for each in range(1, seating.count + 1)
        ]
        return {
            "playing": room.match is not None,
            "you": seat,
            "host": self._is_host,
            "seats": seats,
            "options": dict(room.options),
            "trial": room.trial if self._is_host else None,
            "alone": is_alone and {"turns": len(room.turns_of(seat)), "open": room.open_hands},
            # A fault's chain names the rules that were running, which may be secrets.
            "fault": room.fault and (room.fault if self._is_host else True),
            "unsaved": room.is_unsaved,
        }

    def _table_data(self, match: Match, seat: int) -> Mapping[str, object]:
        screen, sights = match.screens[seat], self._room.setting.staging.sights
        sees_all = self._room.open_hands and self._room.is_alone(seat)
        if self._shown == (screen, seat, sees_all):
            return {}
        self._shown = (screen, seat, sees_all)
        sight = sights.of(screen.state, seat)
        if screen.early:
            sights.lay_over(sight, screen.early, seat)
        for other in range(1, match.saved.players + 1) if sees_all else ():
            sights.lay_over(sight, screen.state, other)
        outcome = screen.state.outcome
        parts: dict[str, object] = {
            "view": sight,
            "night": screen.state.in_secret,
            "report": match.news.reported(self._language),
            "outcome": outcome and asdict(outcome),
        }
        log = match.news.log(screen, seat, self._language)
        if log != self._log:
            pairs = enumerate(zip(log, self._log, strict=False))
            kept = next((n for n, (a, b) in pairs if a != b), min(len(log), len(self._log)))
            parts["log"], self._log = {"from": kept, "lines": log[kept:]}, log
        return parts
