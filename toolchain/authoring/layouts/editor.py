"""Writes changes to the parts of a face into the game's own layouts.

editor = LayoutEditor(game, FaceName("en", "fox", 0, back=False))
editor.apply(change)
save(game.folder, editor.checked_files())
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from toolchain.authoring.draft import index_in_file
from toolchain.authoring.layouts.adjustable import (
    Change,
    changed_meanwhile,
    mark_of,
    new_box,
    new_style,
    read_color,
    restyled,
)
from toolchain.authoring.layouts.homes import Homes, written_out
from toolchain.authoring.layouts.named_colors import KEY_PREFIX, NamedColor, NamedColors
from toolchain.authoring.layouts.values import ExpressionError
from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.messages import Message
from toolchain.publish.blanks import blank_cards
from toolchain.publish.kit import Kit, make_kit
from toolchain.publish.options import Options, Selection
from toolchain.render.layout.library import Library
from toolchain.render.layout.parts import Part
from toolchain.render.pdf.assets import Assets
from toolchain.render.renderer import Face, Renderer
from toolchain.source.files.reading import Parse
from toolchain.source.files.saving import own_path
from toolchain.source.game.values import full_color
from toolchain.source.model import Game
from toolchain.source.yaml.edit import YamlFile
from toolchain.source.yaml.parser import parse_file
from toolchain.source.yaml.tree import YamlMap

_HEX = re.compile(r"#([0-9a-fA-F]{3}){1,2}")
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
        self._files: dict[Path, YamlFile] = {}
        self._parts: list[Part] | None = None
        paths = [root.span.file for root in game.own_files if "layouts" in root]
        self._new_home = next(iter(paths), game.folder / _FIRST_FILE)
        self._roots = {path: self._read(path) for path in paths or [self._new_home]}
        self._renew()
        self._unchanged = self.renderer.game
        self._reached = {face.design}
        """The designs whose faces the changes may have altered."""

    def apply(self, change: Change) -> None:
        """Raises `ContentError` for a bad value, an expression, or an edit made meanwhile."""
        for key, value in new_box(self._find(change), change).items():
            self._write(self._find(change), key, value, change.alone)
        for style in change.styles:
            part = self._find(change)
            if style.startswith(KEY_PREFIX):
                self._recolor(self.named_colors().of(part).get(style), style, change)
                continue
            for key, value in new_style(part, style, change, self._game.palette).items():
                self._write(part, key, value, change.alone)

    def draw(self) -> Face | None:
        """The face as the changes leave it. Its faults go to `renderer.report`."""
        draw = self.renderer.back if self._face.back else self.renderer.front
        return draw(self._design, self._variant)

    def parts(self) -> list[Part]:
        if self._parts is None:
            self._parts = self.renderer.parts(self._design, self._variant, self._face.back)
        return self._parts

    def named_colors(self) -> NamedColors:
        return NamedColors(self.renderer, self._design, self._variant, self.parts())

    @property
    def is_shared_back(self) -> bool:
        """Whether the face must look like other cards', so as not to give the card away."""
        return self._face.back and not self.renderer.has_own_back(self._design, self._variant)

    def checked_files(self) -> list[YamlFile]:
        """The edited files. Raises `ContentError` if they would give a card a new error.

        Errors that are there already do not count, since moving things is how some are mended.
        """
        if self._files and (errors := self._errors(self.renderer.game)):
            known = Counter(map(self._gist, self._errors(self._unchanged)))
            added = Counter(map(self._gist, errors)) - known
            if new := [error for error in errors if self._gist(error) in added]:
                raise ContentError(*new)
        return list(self._files.values())

    def _errors(self, game: Game) -> list[Diagnostic]:
        """Those of the faces that the changes reach, in every language."""
        report, options = Report(), Options(selection=Selection(ids=frozenset(self._reached)))
        kit: Kit | None = None
        for language in game.languages:
            kit = make_kit(game, report, language, options, self._assets, beside=kit)
            if len(self._reached) > 1:
                blank_cards(kit.renderer)
        return report.errors

    def _gist(self, fault: Diagnostic) -> object:
        """What an edit leaves the same in an error, whose sizes and lines it may change."""
        span = fault.span
        return fault.code, span.file if span and span.file in self._files else span

    def _find(self, change: Change) -> Part:
        part = self._part_at(change.path, change.turn)
        if mark_of(part) != change.mark:
            raise changed_meanwhile()
        return part

    def _part_at(self, path: tuple[int, ...], turn: tuple[int, ...]) -> Part:
        for part in self.parts():
            if (part.path, part.turn) == (path, turn):
                return part
        raise changed_meanwhile()

    def _recolor(self, color: NamedColor | None, key: str, change: Change) -> None:
        seen, typed = change.styles[key]
        if color and color.field and (change.alone or color.is_from_card):
            return self._set_card_color(color.field, seen, typed.strip())
        if color is None or color.plain not in (seen, typed, None):
            raise changed_meanwhile()
        if color.plain is None and not change.alone:
            raise ExpressionError
        holder, new = color.holder, color.with_plain(read_color(typed, self._game.palette))
        value = {color.name: restyled(holder, color.written, new, change.alone)}
        if holder.kind == "layout":
            return self._write(holder, "vars", value, change.alone)
        return self._write(holder, "with", holder.written.values["with"] | value, change.alone)

    def _set_card_color(self, field: str, seen: str, typed: str) -> None:
        """Writes a colour field of the card itself, as the form would."""
        game, design = self._game, self._design

        def resolved(color: str) -> str:
            return full_color(color) if _HEX.fullmatch(color) else game.palette.get(color, "")

        if not (color := resolved(typed)):
            message = Message('no colour is called "{written}"', written=typed)
            raise ContentError(Diagnostic("unknown-color", message))
        path, list_key = design.entry.span.file, game.kinds[design.kind].list_key
        root = self._roots.setdefault(path, self._read(path))
        file = self._open(path)
        index = index_in_file(game, design, file)
        current = root[list_key][index].get(field) if root else None
        if current and resolved(str(current)) not in (resolved(seen), color):
            raise changed_meanwhile()
        file.update((list_key, index), {field: typed})
        variants = tuple(replace(v, fields={**v.fields, field: color}) for v in design.variants)
        design = replace(design, fields={**design.fields, field: color}, variants=variants)
        self._game = replace(game, designs={**game.designs, design.id: design})
        self._renew(file)

    def _write(self, part: Part, key: str, value: object, alone: bool) -> None:
        """Sets a key of the part. The value of `vars` has only the variables that change."""
        target = self._homes.target(part, key)
        if not alone:
            self._reached |= self._homes.designs_with(self._homes.layouts_changed(part, key))
        if target.way == "copy":
            self._copy(target.layout)
            target = self._homes.target(self._part_at(part.path, part.turn), key)
        address = target.home.address if target.way == "edit" else ("layouts", target.layout)
        home = target.home if target.way == "edit" else self._homes.own_layout(target.layout)
        file = self._open(home.file if home else self._new_home)
        if home is None:
            file.update(address, {"extends": target.layout})
        if key == "vars" and isinstance(value, dict):
            file.update((*address, key), value)
        elif target.way == "edit" or part.kind == "layout":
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
        self._design = game.designs[self._face.design]
        self._variant = self._design.variants[self._face.variant]
        self._parts = None
