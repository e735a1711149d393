"""Fills in a blank as `cards fill` does, but reads no picture from outside the game."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from toolchain.authoring.deleting import Deletion, deletion_of
from toolchain.authoring.draft import Draft, make_draft, picture_name
from toolchain.authoring.forms.editing import edited
from toolchain.authoring.forms.form import Filled, Form, NewDesign
from toolchain.authoring.forms.reopening import answers_for
from toolchain.authoring.forms.survey import Survey
from toolchain.authoring.own_copy import game_paths
from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.rules.compiler import compile_game
from toolchain.source.files.paths import as_text, resolve_file
from toolchain.source.files.saving import File, save
from toolchain.source.game.designs import CUSTOM_FOLDER
from toolchain.source.loader import load_game
from toolchain.source.model import Design, Game
from toolchain.studio.live.parse_cache import ParseCache

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")


class Answers(NamedTuple):
    """All that the page has of one form."""

    kind: str
    language: str
    typed: Mapping[str, str]
    edits: str = ""
    """The id of the design that is being changed, if it is not a new one."""
    opened: Mapping[str, str] = {}
    """The answers with which that design was opened."""


def own_design(game: Game, id: str) -> Design:
    design = game.designs.get(id)
    if design is None or not game.is_own(design.entry.span):
        message = Message("this card is no longer in the game's own files")
        raise ContentError(
            Diagnostic("unknown-design", message, None, Message("save it as a copy"))
        )
    return design


class Drafter:
    """Turns the form's answers into drafts. It keeps the last survey and draft, which are slow."""

    def __init__(self, parse_cache: ParseCache) -> None:
        self._parse_cache = parse_cache
        self._survey: Survey | None = None
        self._last: tuple[Game, NewDesign, Draft] | None = None

    def _survey_of(self, game: Game, language: str) -> Survey:
        survey = self._survey
        if not (survey and survey.game is game and survey.language == language):
            survey = self._survey = Survey(game, language)
        return survey

    def open(self, game: Game, id: str, language: str) -> tuple[Design, dict[str, str]]:
        game = self.current(game)
        design = own_design(game, id)
        return design, answers_for(design, Form(game, design.kind, language))

    def fill(self, game: Game, answers: Answers) -> Filled:
        if answers.kind not in game.kinds:
            message = Message('the game no longer has the kind "{kind}"', kind=answers.kind)
            raise ContentError(Diagnostic("unknown-kind", message))
        survey = self._survey_of(game, answers.language)
        form = Form(game, answers.kind, answers.language, survey)
        if answers.edits:
            filled = edited(form, own_design(game, answers.edits), answers.opened, answers.typed)
        else:
            filled = form.fill(answers.typed)
        entry, faults = dict(filled.design.entry), dict(filled.faults)
        pictures = (field.id for field in form.kind.fields.values() if field.type == "art")
        for key in (key for key in pictures if isinstance(entry.get(key), str)):
            report = Report()
            if not resolve_file(game.folder, entry[key], None, report):
                faults[filled.question_of(key)] = report.errors[0].message
                del entry[key]
        return replace(filled, design=replace(filled.design, entry=entry), faults=faults)

    def draft(self, game: Game, filled: Filled) -> Draft:
        """A draft for the preview, which may have errors."""
        if not (self._last and self._last[0] is game and self._last[1] == filled.design):
            draft = make_draft(game, [filled.design], parse=self._parse_cache)
            self._last = game, filled.design, draft
        return self._last[2]

    def final_draft(self, game: Game, filled: Filled) -> Draft:
        """A draft without errors."""
        labels, report = {question.key: question.label for question in filled.questions}, Report()
        for key, fault in filled.faults.items():
            message = Message("{subject}: {detail}", subject=labels.get(key, key), detail=fault)
            report.error("wrong-answer", message, None)
        report.raise_errors()
        draft = self.draft(game, filled)
        if draft.compiled is None:
            raise ContentError(*draft.diagnostics)
        return draft

    def deletion(self, game: Game, id: str) -> tuple[Design, Deletion]:
        current = self.current(game)
        design = own_design(current, id)
        return design, deletion_of(current, design, self._parse_cache)

    def current(self, game: Game) -> Game:
        """`game` may be a moment old. This gives it back if its files still say the same."""
        loaded = load_game(game.folder, report := Report(), parse=self._parse_cache)
        if loaded is None or report.errors:
            raise ContentError(*report.errors)
        if loaded.files == game.files and _places(loaded) == _places(game):
            return game
        compiled = compile_game(loaded, report, text_only=True)
        report.raise_errors()
        return compiled.game


def _places(game: Game) -> list[Span]:
    return [design.entry.span for design in game.designs.values()]


def pictures_in(folder: Path) -> list[str]:
    files = (file for file in game_paths(folder) if file.suffix.lower() in PICTURE_SUFFIXES)
    return sorted(as_text(file.relative_to(folder).as_posix()) for file in files)


def add_picture(folder: Path, name: str, content: bytes) -> str:
    """Saves a picture, and gives its path."""
    given = PurePosixPath(name)
    if given.suffix.lower() not in PICTURE_SUFFIXES or not content:
        fix = Message("choose a PNG, JPEG, WebP or SVG file")
        raise ContentError(
            Diagnostic("bad-art", Message('"{name}" is no picture', name=given.name), None, fix)
        )
    path = f"{CUSTOM_FOLDER}/art/{picture_name(given, content)}"
    if (file := File(folder / path, content)).original is None:  # It may have been retouched.
        save(folder, [file])
    return path
