"""Opens a table at which the designer starts with a card, for the studio's "Try it"."""

import asyncio
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from toolchain.diagnostics import Report
from toolchain.engine.schema import RulesTable
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.studio.live.parse_cache import ParseCache
from toolchain.studio.routes.exchange import live_game, snapshot_of
from toolchain.web.exchange import json_response, page_language
from toolchain.web.workers import Lane

Triable = Callable[[RulesTable], frozenset[str]]
"""Gives the designs that a table can put in a player's hand."""

_CARDS = (sys.executable, "-P", "-c", "from toolchain.cli.main import run; run()")


class Trials:
    """Runs `cards table --try`, which reads the game as it is now. A trial ends the one before."""

    def __init__(self, folder: Path, triable: Triable) -> None:
        self._folder, self._triable = folder, triable
        self._rehearsing = Lane()
        self._known: tuple[Game, list[str] | None] | None = None
        self._table: Process | None = None
        self._starting = asyncio.Lock()
        self.routes = [
            Route("/triable", self._list),
            Route("/try/{id}", self._open, methods=["POST"]),
        ]

    async def close(self) -> None:
        if self._table:
            with suppress(ProcessLookupError):
                self._table.kill()
            await self._table.communicate()
            self._table = None

    async def _list(self, request: Request) -> Response:
        """The ids of the designs that can be tried, or null while the game has a fault."""
        game, parse_cache = snapshot_of(request).game, live_game(request).parse_cache
        return json_response(await self._rehearsing.run(self._triable_in, game, parse_cache))

    def _triable_in(self, game: Game, parse_cache: ParseCache) -> list[str] | None:
        if self._known is None or self._known[0] is not game:
            # Read afresh: `game` has its generated text, so it cannot be compiled again.
            loaded = load_game(self._folder, report := Report(), parse=parse_cache)
            table = compile_game(loaded, report).table if loaded and not report.errors else None
            self._known = game, sorted(self._triable(table)) if table else None
        return self._known[1]

    async def _open(self, request: Request) -> Response:
        """Gives the table's `url`, or the reason why there is none."""
        options = [f"--try={request.path_params['id']}", "--no-open", "--port=0"]
        options += [f"--lang={lang}" for lang in request.query_params.getlist("lang")]
        async with self._starting:
            await self.close()
            try:
                self._table = table = await asyncio.create_subprocess_exec(
                    *(*_CARDS, "table", *options, str(self._folder.resolve())),
                    stdin=DEVNULL,
                    stdout=PIPE,
                    stderr=PIPE,
                    env=os.environ | {"CARDS_LANG": page_language(request), "PYTHONUTF8": "1"},
                )
            except ValueError as error:  # An argument holds a null character.
                raise HTTPException(400, str(error)) from None
            assert table.stdout
            if url := await table.stdout.readline():
                return json_response({"url": url.decode().strip()})
            _, said = await table.communicate()
        # After its usage, which would only puzzle someone who has pressed a button.
        raise HTTPException(409, said.decode(errors="replace").strip().rpartition("\n\n")[2])
