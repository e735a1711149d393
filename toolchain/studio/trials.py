"""Opens a table at which the designer starts with a card, for the studio's "Try it"."""

import asyncio
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from toolchain.web.exchange import json_response, page_language

_CARDS = (sys.executable, "-P", "-c", "from toolchain.cli.main import run; run()")


class Trials:
    """Runs `cards table --try`, which reads the game as it is now. A trial ends the one before."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._table: Process | None = None
        self._starting = asyncio.Lock()
        self.routes = [Route("/try/{id}", self._open, methods=["POST"])]

    async def close(self) -> None:
        if self._table:
            with suppress(ProcessLookupError):
                self._table.kill()
            await self._table.communicate()
            self._table = None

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
