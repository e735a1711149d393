"""Answers the table's page."""

import asyncio
import io
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import segno
from anyio import BrokenWorkerProcess
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from toolchain.table.hints import Hints
from toolchain.table.room.dealer import Dealer
from toolchain.table.room.feed import Feed
from toolchain.table.room.requests import carry_out
from toolchain.table.room.room import Room
from toolchain.table.room.seating import Refusal
from toolchain.table.serving.catalogue import Data, catalogue
from toolchain.table.serving.faces import Faces
from toolchain.table.serving.limits import STREAMS_A_DEVICE, device_of, too_many
from toolchain.table.serving.streams import Streams
from toolchain.web.exchange import json_response, language_of
from toolchain.web.rulebook import rulebook_page, rulebook_response
from toolchain.web.workers import Lane, in_background

_PRIVATE = {"Cache-Control": "no-store"}


class PlayRoutes:
    """A page shows its keys in headers, so that no address or cookie holds one."""

    def __init__(self, room: Room, dealer: Dealer, streams: Streams) -> None:
        self._room, self._dealer, self._streams = room, dealer, streams
        self.routes = [
            Route("/feed", self._feed, methods=["POST"]),
            Route("/here", self._here, methods=["POST"]),
            Route("/do", self._do, methods=["POST"]),
        ]

    async def _feed(self, request: Request) -> Response:
        if self._streams.count_from(device := device_of(request)) >= STREAMS_A_DEVICE:
            return too_many(request)
        language = language_of(request, self._room.setting.rules.table["languages"])
        feed = Feed(self._room, *_keys(request), language)
        lines = self._streams.follow(feed, device, request.query_params.get("feed", ""))
        return StreamingResponse(lines, media_type="application/x-ndjson", headers=_PRIVATE)

    async def _here(self, request: Request) -> Response:
        """Says whether the page's feed is still open, which a phone that slept cannot tell."""
        seating = self._room.seating
        seating.hear_from(seating.seat_of(_keys(request)[0]))
        return json_response({"open": self._streams.has(request.query_params.get("feed", ""))})

    async def _do(self, request: Request) -> Response:
        try:
            answer = carry_out(self._room, await _json_of(request), *_keys(request))
        except Refusal as refusal:
            return json_response({"refused": str(refusal)}, 409)
        await self._dealer.catch_up()
        return json_response(answer)


class LookRoutes:
    """What is the same for everyone, whatever happens in the game."""

    def __init__(
        self,
        room: Room,
        hints: Hints,
        faces: Faces | None,
        folder: Path | None,
        addresses: Sequence[str],
    ) -> None:
        """`addresses` are those at which other devices can join."""
        self._setting, self._hints, self._faces, self._folder = room.setting, hints, faces, folder
        self._addresses = addresses
        self._languages: list[str] = room.setting.rules.table["languages"]
        self._drawing, self._binding = Lane(), asyncio.Lock()
        self._catalogues: dict[str, Data] = {}
        self._rulebooks: dict[str, bytes | None] = {}
        self.routes = [
            Route("/game.json", self._game),
            Route("/pictures/{name:path}.png", self._picture),
            Route("/rulebook.html", self._rulebook),
            Route("/join.svg", self._code),
        ]

    async def draw_ahead(self) -> None:
        """A picture that came at once would otherwise tell that someone had seen that card."""
        for language in self._languages:
            for name in self._faces.names if self._faces else ():
                await self._draw(name, language)

    async def _draw(self, name: str, language: str) -> bytes | None:
        return await self._drawing.run(self._faces.png, name, language) if self._faces else None

    async def _game(self, request: Request) -> Response:
        language = language_of(request, self._languages)
        if language not in self._catalogues:
            self._catalogues[language] = await self._drawing.run(
                catalogue, self._setting, self._hints, self._faces, language
            )
        return json_response(
            {**self._catalogues[language], "addresses": self._addresses, "run": self._setting.run}
        )

    async def _picture(self, request: Request) -> Response:
        png = await self._draw(request.path_params["name"], language_of(request, self._languages))
        # The page adds the server's run to the address, since the cards may be edited in between.
        kept = {"Cache-Control": "max-age=86400"}
        return Response(png, 200, kept, "image/png") if png else Response(status_code=404)

    async def _rulebook(self, request: Request) -> Response:
        language = language_of(request, self._languages)
        async with self._binding:
            if self._folder and language not in self._rulebooks:
                with suppress(BrokenWorkerProcess):
                    page = await in_background(rulebook_page, self._folder, language)
                    self._rulebooks[language] = page
        return rulebook_response(self._rulebooks.get(language))

    def _code(self, request: Request) -> Response:
        if not self._addresses:
            return Response(status_code=404)
        picture = io.BytesIO()
        segno.make_qr(self._addresses[0]).save(picture, "svg", light="white", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")


def _keys(request: Request) -> tuple[str, str]:
    return request.headers.get("x-seat-key", ""), request.headers.get("x-host-key", "")


async def _json_of(request: Request) -> object:
    try:
        return json.loads(await request.body())
    except (ValueError, RecursionError, ClientDisconnect):
        raise Refusal("bad_request") from None
