"""Writes changes to the parts of a face into the game's own layouts.

editor = LayoutEditor(game, FaceName("en", "fox", 0, back=False))
editor.apply(change)
save(game.folder, editor.checked_files())
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from toolchain.authoring.layouts.adjustable import Change, changed_meanwhile, mark_of, new_values
from toolchain.authoring.layouts.homes import Homes, Target, written_out
from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.publish.check import check_print
from toolchain.render.layout.library import Library
from toolchain.render.layout.parts import Part
from toolchain.render.pdf.assets import Assets
from toolchain.render.renderer import Face, Renderer
from toolchain.rules.compiler import compile_game
from toolchain.source.files.reading import Parse
from toolchain.source.files.saving import own_path
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.source.yaml.edit import YamlFile
from toolchain.source.yaml.parser import parse_file
from toolchain.source.yaml.tree import YamlMap

_FIRST_FILE = "look.yaml"
"""For a game that has no layouts of its own yet."""


class FaceName(NamedTuple):
    language: str
    design: str
    variant: int
    back: bool


class LayoutEditor:
    """It reads the game's layouts afresh, so `game` may be from before the latest save of one."""

    def __init__(
        self, game: Game, face: FaceName, assets: Assets | None = None, parse: Parse = parse_file
    ) -> None:
        self._game, self._face, self._assets, self._parse = game, face, assets, parse
        self._design = game.designs[face.design]
        self._variant = self._design.variants[face.variant]
        self._files: dict[Path, YamlFile] = {}
        paths = [root.span.file for root in game.own_files if "layouts" in root]
        self._new_home = next(iter(paths), game.folder / _FIRST_FILE)
        self._roots = {path: self._read(path) for path in paths or [self._new_home]}
        self._renew()

    def apply(self, change: Change) -> None:
        """Raises `ContentError` for a bad value, an expression, or an edit made meanwhile."""
        part = self._find(change)
        for key, value in new_values(part, change, self._face.language, self._game.palette).items():
            target = self._homes.target(self._find(change), key)
            if target.way == "copy":
                self._copy(target.layout)
                target = self._homes.target(self._find(change), key)
            self._write(target, part, key, value)

    def draw(self) -> Face | None:
        """The face as the changes leave it. Its faults go to `renderer.report`."""
        draw = self.renderer.back if self._face.back else self.renderer.front
        return draw(self._design, self._variant)

    def parts(self) -> list[Part]:
        return self.renderer.parts(self._design, self._variant, self._face.back)

    def checked_files(self) -> list[YamlFile]:
        """The edited files. Raises `ContentError` if they would give `cards check` a new error.

        Errors that are there already do not count, since moving things is how some are mended.
        """
        drafts = {path: file.draft() for path, file in self._files.items()}
        if drafts and (errors := self._errors(drafts)):
            known = Counter(map(self._gist, self._errors({})))
            added = Counter(map(self._gist, errors)) - known
            if new := [error for error in errors if self._gist(error) in added]:
                raise ContentError(*new)
        return list(self._files.values())

    def _errors(self, drafts: Mapping[Path, str]) -> list[Diagnostic]:
        report = Report()
        if game := load_game(self._game.folder, report, drafts, parse=self._parse):
            check_print(compile_game(game, report), report)
        return [fault for fault in report.diagnostics if fault.severity == "error"]

    def _gist(self, fault: Diagnostic) -> object:
        """What an edit leaves the same in an error, whose sizes and lines it may change."""
        span = fault.span
        return fault.code, span.file if span and span.file in self._files else span

    def _find(self, change: Change) -> Part:
        for part in self.parts():
            if (part.path, part.turn) == (change.path, change.turn) and mark_of(
                part
            ) == change.mark:
                return part
        raise changed_meanwhile()

    def _write(self, target: Target, part: Part, key: str, value: object) -> None:
        if target.way == "edit":
            file = self._open(target.home.file)
            file.update(target.home.address, {key: value})
        else:
            home, address = self._homes.own_layout(target.layout), ("layouts", target.layout)
            file = self._open(home.file if home else self._new_home)
            if home is None:
                file.update(address, {"extends": target.layout})
            if part.kind == "layout":
                file.update(address, {key: value})
            else:
                file.append((*address, "elements"), {"id": part.written.values["id"], key: value})
        self._renew(file)

    def _copy(self, name: str) -> None:
        """If the game extends the layout already, it comes to extend a copy with another name."""
        game, library = self.renderer.game, self.renderer.library
        home = self._homes.own_layout(name)
        if home:
            others = tuple(root for root in game.files if not game.is_own(root.span))
            layout = Library(replace(game, files=others), Report()).layout(name)
            names = (f"{name}_{number}" for number in count(2))
            copy = next(each for each in names if each not in library.layouts)
        else:
            layout, copy = library.layout(name), name
        assert layout
        file = self._open(home.file if home else self._new_home)
        file.update(("layouts",), {copy: written_out(layout)})
        if home:
            file.update(home.address, {"extends": copy})
        self._renew(file)

    def _open(self, path: Path) -> YamlFile:
        if path not in self._files:
            file = YamlFile(own_path(self._game.folder, path))
            if self._read(path, file.text) != self._roots.get(path):
                raise changed_meanwhile()
            self._files[path] = file
        return self._files[path]

    def _read(self, path: Path, draft: str | None = None) -> YamlMap | None:
        if draft is None and not path.exists():
            return None
        report = Report()
        root = self._parse(own_path(self._game.folder, path), report, draft)
        report.raise_errors()
        return root if isinstance(root, YamlMap) else None

    def _renew(self, edited: YamlFile | None = None) -> None:
        if edited:
            self._roots[edited.path] = self._read(edited.path, edited.draft())
        others = (root for root in self._game.files if root.span.file not in self._roots)
        game = replace(self._game, files=(*others, *filter(None, self._roots.values())))
        self.renderer = Renderer(game, Report(), self._face.language, assets=self._assets)
        self._assets, self._homes = self.renderer.assets, Homes(game, self.renderer.library)
