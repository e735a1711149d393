"""Fills in a blank as `cards fill` does, but reads no picture from outside the game."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from toolchain.authoring.draft import Draft, make_draft
from toolchain.authoring.forms.form import Filled, Form
from toolchain.authoring.own_copy import game_paths
from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.messages import Message
from toolchain.source.files.paths import as_text, resolve_file
from toolchain.source.files.saving import File, save
from toolchain.source.game.designs import CUSTOM_FOLDER
from toolchain.source.game.ids import slug
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.studio.live.parse_cache import ParseCache

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")


class Drafter:
    """Turns the form's answers into drafts. It keeps the last form, which is slow to make."""

    def __init__(self, parse_cache: ParseCache) -> None:
        self._parse_cache = parse_cache
        self._form: Form | None = None

    def fill(self, game: Game, kind: str, language: str, answers: Mapping[str, str]) -> Filled:
        form = self._form
        if not (form and form.game is game and (form.kind.id, form.language) == (kind, language)):
            form = self._form = Form(game, kind, language)
        filled = form.fill(answers)
        entry, faults = dict(filled.design.entry), dict(filled.faults)
        for key in (q.key for q in filled.questions if q.type == "art" and q.key in entry):
            report = Report()
            if not resolve_file(game.folder, entry[key], None, report):
                faults[key] = report.errors[0].message
                del entry[key]
        return replace(filled, design=replace(filled.design, entry=entry), faults=faults)

    def draft(self, game: Game, filled: Filled) -> Draft:
        """A draft for the preview, which may have errors."""
        return make_draft(game, [filled.design], parse=self._parse_cache)

    def final_draft(self, game: Game, filled: Filled) -> Draft:
        """A draft without errors. The files are read afresh, as `game` may be a moment old."""
        labels = {question.key: question.label for question in filled.questions}
        report = Report()
        for key, message in filled.faults.items():
            report.error(
                "wrong-answer",
                Message("{subject}: {detail}", subject=labels.get(key, key), detail=message),
                None,
            )
        current = load_game(game.folder, report, parse=self._parse_cache)
        if current is None or report.errors:
            raise ContentError(*report.errors)
        if filled.design.kind not in current.kinds:
            message = Message('the game no longer has the kind "{kind}"', kind=filled.design.kind)
            raise ContentError(Diagnostic("unknown-kind", message))
        draft = self.draft(current, filled)
        if draft.compiled is None:
            raise ContentError(*draft.diagnostics)
        return draft


def pictures_in(folder: Path) -> list[str]:
    files = (file for file in game_paths(folder) if file.suffix.lower() in PICTURE_SUFFIXES)
    return sorted(as_text(file.relative_to(folder).as_posix()) for file in files)


def add_picture(folder: Path, name: str, content: bytes) -> str:
    """Saves a picture, and gives its path. A hash in the name keeps it from replacing another."""
    given = PurePosixPath(name)
    if given.suffix.lower() not in PICTURE_SUFFIXES or not content:
        fix = Message("choose a PNG, JPEG, WebP or SVG file")
        raise ContentError(
            Diagnostic("bad-art", Message('"{name}" is no picture', name=given.name), None, fix)
        )
    digest = hashlib.sha256(content).hexdigest()[:8]
    path = f"{CUSTOM_FOLDER}/art/{slug(given.stem)}-{digest}{given.suffix.lower()}"
    if (file := File(folder / path, content)).original is None:  # It may have been retouched.
        save(folder, [file])
    return path
