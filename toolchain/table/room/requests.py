"""Reads what a page asks for, and checks who may ask it."""

from toolchain.engine import EngineError
from toolchain.playtest.bots.players import BOTS
from toolchain.table.room.room import Room
from toolchain.table.room.seating import Refusal

_LARGEST_OPTION = 10**6


def carry_out(room: Room, request: object, key: str, host_key: str) -> dict[str, str]:
    """The answer for the page. Raises `Refusal` for anything that it may not do."""
    seat = room.seating.seat_of(key)
    match request:
        case {"do": "sit", "seat": int(wanted), "name": str(name)}:
            if seat:
                raise Refusal("seated")
            return {"key": room.sit(int(wanted), name)}
        case {"do": "answer", "ask": str(ask), "moves": list(moves)} if seat and all(
            type(move) is int for move in moves
        ):
            room.answer(seat, ask, moves)
        case {"do": "stand"} if seat:
            room.stand(seat)
        case {"do": "undo", "turns": int(turns)} if seat:
            room.undo(seat, turns)
        case {"do": "show_hands", "open": bool(is_open)} if seat:
            room.show_hands(seat, is_open)
        case _ if room.seating.is_host(host_key):
            _carry_out_for_host(room, request, seat)
        case _:
            raise Refusal("bad_request")
    return {}


def _carry_out_for_host(room: Room, request: object, own_seat: int) -> None:
    match request:
        case {"do": "set_up", "players": int(players), "options": dict(options)} if all(
            isinstance(value, int) and abs(value) <= _LARGEST_OPTION for value in options.values()
        ):
            room.set_up(players, options)
        case {"do": "hand_over", "seat": int(seat), "bot": str() | None as bot} if (
            bot is None or bot in BOTS
        ):
            room.hand_over(int(seat), bot)
        case {"do": "try", "design": str() | None as design}:
            room.choose_trial(design)
        case {"do": "start"}:
            try:
                room.start()
            except EngineError as error:
                room.fault = str(error)
                room.changed()
        case {"do": "lobby"}:
            room.back_to_lobby(own_seat)
        case _:
            raise Refusal("bad_request")
