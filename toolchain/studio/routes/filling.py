"""The routes of the form. Each takes all the answers so far, and remembers none."""

import base64
from dataclasses import asdict
from typing import NamedTuple

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from toolchain.authoring.forms.form import Filled
from toolchain.authoring.proof import one_page, preview
from toolchain.messages import Message
from toolchain.phrases import translated
from toolchain.source.model import Game
from toolchain.studio.routes.describe import Json, describe_design, describe_faults
from toolchain.studio.routes.drafter import Drafter, add_picture, pictures_in
from toolchain.studio.routes.exchange import live_game, one_of, paper_of, snapshot_of
from toolchain.web.exchange import json_response, language_of, page_language
from toolchain.web.workers import Lane

_MOST_ANSWERS = 1_000
_LONGEST_ANSWER = 10_000
_UNNAMED = "…"
_PREVIEW_DPI = 220


class _Posted(NamedTuple):
    game: Game
    language: str
    filled: Filled


class FormRoutes:
    """Questions have a thread of their own, so that they never wait for a preview."""

    def __init__(self, drafter: Drafter) -> None:
        self._drafter = drafter
        self._asking, self._drafting = Lane(), Lane()
        handlers = (self.questions, self.preview, self.save, self.pdf, self.picture)
        self.routes = [Route(f"/form/{each.__name__}", each, methods=["POST"]) for each in handlers]

    async def questions(self, request: Request) -> Response:
        game, _, filled = await self._posted(request)
        pictures = await run_in_threadpool(pictures_in, game.folder)
        questions = [
            # A list, because a browser would put options such as "2" before the others.
            {**asdict(question), "options": list(question.options.items())}
            for question in filled.questions
        ]
        language = page_language(request)
        faults = {key: translated(fault, language) for key, fault in filled.faults.items()}
        return json_response({"questions": questions, "faults": faults, "art": pictures})

    async def preview(self, request: Request) -> Response:
        game, language, filled = await self._posted(request, is_sketch=True)
        missing = [q.label for q in filled.questions if q.required and q.key in filled.faults]

        def draw() -> Json:
            draft = self._drafter.draft(game, filled)
            faces = [preview(draft, language, back, _PREVIEW_DPI) for back in (False, True)]
            return {
                "faces": [base64.b64encode(png).decode() for png in faces if png],
                # The compiler would only say again, and less plainly, what is yet to be answered.
                "missing": missing,
                "faults": []
                if missing
                else describe_faults(game.folders, draft.diagnostics, page_language(request)),
                "design": next((describe_design(game, d, language) for d in draft.designs), None),
            }

        return json_response(await self._drafting.run(draw))

    async def save(self, request: Request) -> Response:
        posted = await self._posted(request)

        def write() -> Json:
            draft = self._drafter.final_draft(posted.game, posted.filled)
            draft.save()
            game, design = posted.game, draft.designs[0]
            file = game.folders.name_of(design.entry.span.file)
            return describe_design(game, design, posted.language) | {"file": file}

        return json_response(await self._drafting.run(write))

    async def pdf(self, request: Request) -> Response:
        posted, paper = await self._posted(request), paper_of(request)

        def draw() -> bytes:
            draft = self._drafter.final_draft(posted.game, posted.filled)
            return one_page(draft, draft.ids[0], posted.language, paper).pdf

        return Response(await self._drafting.run(draw), media_type="application/pdf")

    async def picture(self, request: Request) -> Response:
        folder, name = live_game(request).folder, request.query_params.get("name", "")
        path = await self._drafting.run(add_picture, folder, name, await request.body())
        return json_response({"path": path})

    async def _posted(self, request: Request, is_sketch: bool = False) -> _Posted:
        """Reads the posted answers. A sketch, for the preview, gets a name if it has none."""
        snapshot = snapshot_of(request)
        if not snapshot.is_sound:
            raise HTTPException(409, Message("The game's faults must be mended first."))
        game, language = snapshot.game, language_of(request, snapshot.game.languages)
        kind, answers = one_of(request, "kind", game.kinds), await _answers(request)
        if is_sketch and not any(answers.get(key, "").strip() for key in ("name", "text")):
            answers["name"] = _UNNAMED
        filled = await self._asking.run(self._drafter.fill, game, kind, language, answers)
        return _Posted(game, language, filled)


async def _answers(request: Request) -> dict[str, str]:
    try:
        answers = dict(await request.json())
        longest = max((len(answer) for answer in answers.values()), default=0)
        "".join([*answers, *answers.values()]).encode()
    except (ValueError, TypeError, RecursionError):
        raise HTTPException(400, Message("The answers must be a JSON object of texts.")) from None
    if len(answers) > _MOST_ANSWERS or longest > _LONGEST_ANSWER:
        limit = Message(
            "{answers:,} answers of {length:,} characters",
            answers=_MOST_ANSWERS,
            length=_LONGEST_ANSWER,
        )
        raise HTTPException(413, Message("The limit is {limit}.", limit=limit))
    return answers
