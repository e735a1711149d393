"""The routes of the form. Each takes all the answers so far, and remembers none."""

import base64
from dataclasses import asdict

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from toolchain.authoring.draft import Draft
from toolchain.authoring.forms.refusals import refusals
from toolchain.authoring.proof import design_pdf, preview
from toolchain.messages import Message
from toolchain.phrases import translated
from toolchain.source.model import Game
from toolchain.studio.routes import undoing
from toolchain.studio.routes.describe import Json, describe_design, describe_faults, title_of
from toolchain.studio.routes.drafter import Answers, Drafter, add_picture, pictures_in
from toolchain.studio.routes.exchange import live_game, one_of, paper_of, snapshot_of
from toolchain.studio.routes.undoing import history_of
from toolchain.web.exchange import json_response, language_of, page_language
from toolchain.web.workers import Lane

_MOST_ANSWERS = 1_000
_UNNAMED = "…"
_PREVIEW_DPI = 220


class FormRoutes:
    """Questions have a thread of their own, so that they never wait for a preview."""

    def __init__(self, drafter: Drafter) -> None:
        self._drafter = drafter
        self._asking, self._drafting = Lane(), Lane()
        posted = (self.questions, self.preview, self.save, self.delete, self.pdf, self.picture)
        self.routes = [Route(f"/form/{each.__name__}", each, methods=["POST"]) for each in posted]
        self.routes += [Route("/form/open", self.open), *undoing.ROUTES]

    async def open(self, request: Request) -> Response:
        """The answers that describe a saved design."""
        game, language = _sound_game(request)
        id = request.query_params.get("id", "")
        design, answers = await self._asking.run(self._drafter.open, game, id, language)
        title = title_of(design, language)
        return json_response({"kind": design.kind, "title": title, "answers": answers})

    async def questions(self, request: Request) -> Response:
        game, answers = await _posted(request)
        filled = await self._asking.run(self._drafter.fill, game, answers)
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
        game, answers = await _posted(request)
        named = (key for key, typed in answers.typed.items() if typed.strip())
        if not answers.edits and not any(key.split(".")[0] in ("name", "text") for key in named):
            answers = answers._replace(typed={**answers.typed, "name": _UNNAMED})
        filled = await self._asking.run(self._drafter.fill, game, answers)
        language, own = answers.language, page_language(request)

        def draw() -> Json:
            draft = self._drafter.draft(game, filled)
            faces = [preview(draft, language, back, _PREVIEW_DPI) for back in (False, True)]
            # While an answer is wrong, the compiler would only say so again, and less plainly.
            marked = {} if filled.faults else refusals(draft, filled)
            rest = [] if filled.faults else [f for f in draft.diagnostics if f not in marked]
            return {
                "faces": [base64.b64encode(png).decode() for png in faces if png],
                "marks": {key: translated(advice, own) for key, advice in marked.values()},
                "faults": describe_faults(game.folders, rest, own),
                "design": next((describe_design(game, d, language) for d in draft.designs), None),
            }

        return json_response(await self._drafting.run(draw))

    async def save(self, request: Request) -> Response:
        game, answers = await _posted(request)
        draft = await self._final_draft(game, answers)

        def write() -> Json:
            design = draft.designs[0]
            title = title_of(design, answers.language)
            changed = Message("changed {card}", card=title)
            added = Message("added {card}", card=title)
            history_of(request).save(draft.files, changed if answers.edits else added)
            file = game.folders.name_of(design.entry.span.file)
            return describe_design(game, design, answers.language) | {"file": file, "title": title}

        return json_response(await self._drafting.run(write))

    async def delete(self, request: Request) -> Response:
        game, language = _sound_game(request)
        id = request.query_params.get("id", "")
        design, deletion = await self._drafting.run(self._drafter.deletion, game, id)
        title = title_of(design, language)
        label = Message("deleted {card}", card=title)
        if deletion.scenarios:
            label = Message(
                "deleted {card}, with the scenarios that tested it ({count})",
                card=title,
                count=deletion.scenarios,
            )
        history = history_of(request)
        await self._drafting.run(history.save, deletion.changed, label, deletion.emptied)
        return json_response(translated(label, page_language(request)))

    async def pdf(self, request: Request) -> Response:
        (game, answers), paper = await _posted(request), paper_of(request)
        draft = await self._final_draft(game, answers)
        pdf = await self._drafting.run(design_pdf, draft, draft.ids[0], answers.language, paper)
        return Response(pdf, media_type="application/pdf")

    async def picture(self, request: Request) -> Response:
        folder, name = live_game(request).folder, request.query_params.get("name", "")
        path = await self._drafting.run(add_picture, folder, name, await request.body())
        return json_response({"path": path})

    async def _final_draft(self, game: Game, answers: Answers) -> Draft:
        current = await self._drafting.run(self._drafter.current, game)
        filled = await self._asking.run(self._drafter.fill, current, answers)
        return await self._drafting.run(self._drafter.final_draft, current, filled)


def _sound_game(request: Request) -> tuple[Game, str]:
    """The game, and the language of the form."""
    snapshot = snapshot_of(request)
    if not snapshot.is_sound:
        raise HTTPException(409, Message("The game's faults must be mended first."))
    return snapshot.game, language_of(request, snapshot.game.languages)


async def _posted(request: Request) -> tuple[Game, Answers]:
    """The body is the answers or, with `edits`, a pair: the answers, and those it began with."""
    game, language = _sound_game(request)
    kind, edits = one_of(request, "kind", game.kinds), request.query_params.get("edits", "")
    try:
        body = await request.json()
        typed, opened = map(dict, body) if edits else (dict(body), {})
        "".join([*typed, *typed.values(), *opened, *opened.values()]).encode()
    except (ValueError, TypeError, RecursionError):
        raise HTTPException(400, Message("The answers must be a JSON object of texts.")) from None
    if max(len(typed), len(opened)) > _MOST_ANSWERS:
        raise HTTPException(413, Message("A form may have {most:,} answers.", most=_MOST_ANSWERS))
    return game, Answers(kind, language, typed, edits, opened)
