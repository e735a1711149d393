"""Keeps a game current while its files are edited."""

import asyncio
import gc
import logging
import os
import secrets
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from anyio import BrokenWorkerProcess

from toolchain.authoring.importing import refresh_changed
from toolchain.diagnostics import Diagnostic, Report
from toolchain.messages import Message
from toolchain.source.files.folders import Folders
from toolchain.source.files.paths import YAML_SUFFIXES
from toolchain.source.lists.sources.access import unread_sources
from toolchain.source.loader import without_collector
from toolchain.studio.live.background import every_fault
from toolchain.studio.live.parse_cache import ParseCache
from toolchain.studio.live.reading import read_snapshot
from toolchain.studio.live.sources import list_saves
from toolchain.studio.live.watching import folders_of, saves
from toolchain.web.pictures import Pictures
from toolchain.web.rulebook import rulebook_page
from toolchain.web.snapshot import Snapshot, View
from toolchain.web.workers import Lane, in_background

_REDRAW_SECONDS = 0.4
"""The whole check waits this long after a save, to leave the processor to the redraw."""
_log = logging.getLogger(__name__)


class LiveGame:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.folders = Folders((folder,))
        """The game's folder, and those of the base games that it extends."""
        self._base_watchers: dict[Path, asyncio.Task[None]] = {}
        self.parse_cache = ParseCache()
        self.drawing = Lane()
        self.arranging = Lane()
        """For checking and saving changes to layouts, which must not hold up their preview."""
        self.snapshot: Snapshot | None = None
        self.snapshot_tag = ""
        self.news_tag = ""
        """Changes with anything that a page shows. Empty until the game has been read."""
        self.is_stale = False
        """The files have an error, so the snapshot is an earlier one."""
        self.held_back: set[View] = set()
        """The faces that have come to have an error, and so keep an earlier picture."""
        self._were_good: set[View] = set()
        self.is_checking = True
        self._faults: list[Diagnostic] = []
        self._checked: list[Diagnostic] = []
        self._imported: list[Diagnostic] = []
        """The warnings of the last import of a changed list, or why it was refused."""
        self._import_due = asyncio.Event()
        self._report = Report()
        self._pictures = Pictures()
        self._rulebooks: dict[str, tuple[str, bytes | None, bool]] = {}
        self._binding = asyncio.Lock()
        self._unread: set[Path] = {folder}
        self._saved, self._news, self._closed = asyncio.Event(), asyncio.Event(), asyncio.Event()

    @property
    def faults(self) -> list[Diagnostic]:
        return list(dict.fromkeys([*self._faults, *self._checked, *self._imported]))

    async def run(self) -> None:
        """Reads the game again after each save, until `close` is called."""
        jobs = (self._keep_reading(), self._watch_lists(), self._keep_importing())
        tasks = [asyncio.create_task(job) for job in jobs]  # They start once the watch is set.
        self._saved.set()
        try:
            await self._watch(self.folder)
        finally:
            tasks += self._base_watchers.values()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def close(self) -> None:
        self._closed.set()
        self._news.set()

    async def news_since(self, tag: str, seconds: float) -> None:
        if tag == self.news_tag or not self.news_tag:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), seconds)

    async def picture(self, view: View, pixels: int) -> bytes | None:
        def draw() -> tuple[bytes | None, bool, Report, list[Diagnostic]]:
            snapshot = self.snapshot
            assert snapshot
            png = self._pictures.png(snapshot, view, pixels)
            return png, snapshot.face(view)[1], snapshot.report, snapshot.report.diagnostics

        png, is_good, report, faults = await self.drawing.run(draw)
        if is_good:
            self._were_good.add(view)
        if (view in self._were_good and not is_good) != (view in self.held_back):
            self.held_back ^= {view}
            self._announce()
        if report is self._report and faults != self._faults:
            self._faults = faults
            self._announce()
        return png

    async def rulebook(self, language: str) -> tuple[bytes | None, bool]:
        """The rulebook's page, and whether it is the last good one because of an error."""
        async with self._binding:
            tag, page, is_old = self._rulebooks.get(language, ("", None, False))
            if tag != (current := self.snapshot_tag) and not self.is_stale:
                with suppress(BrokenWorkerProcess):
                    new = await in_background(rulebook_page, self.folder, language)
                    page, is_old = new or page, not new
                    self._rulebooks[language] = (current, page, is_old)
            return page, is_old

    def _announce(self) -> None:
        self.news_tag = secrets.token_hex(6)
        self._news.set()
        if not self._closed.is_set():
            self._news = asyncio.Event()

    async def _keep_reading(self) -> None:
        art: set[Path] = set()
        while await self._saved.wait():
            self._saved.clear()
            paths, self._unread = self._unread, set()
            art.update(filter(_may_be_art, paths))
            await self._read(paths, art)
            if not self.is_stale:  # The save may have changed a source, or mended what stopped one.
                art = set()
                self._import_due.set()
            check = asyncio.create_task(self._check())
            try:
                await self._saved.wait()
            finally:
                check.cancel()
                await asyncio.wait([check])

    async def _watch(self, folder: Path) -> None:
        async for paths in saves(folder, self._closed):
            self._unread |= paths
            self._saved.set()

    def _follow_bases(self) -> None:
        """Watches the base games that the game now extends, and no others."""
        bases = set(self.folders.paths[1:])
        for folder in self._base_watchers.keys() - bases:
            self._base_watchers.pop(folder).cancel()
        for folder in bases - self._base_watchers.keys():
            self._base_watchers[folder] = asyncio.create_task(self._watch(folder))
            self._saved.set()  # It may have been saved between the reading and now.

    async def _watch_lists(self) -> None:
        async for _ in list_saves(lambda: self.snapshot.game if self.snapshot else None):
            self._import_due.set()

    async def _keep_importing(self) -> None:
        """What an import writes is a save like any other, and is read as one."""
        while await self._import_due.wait():
            self._import_due.clear()
            if self.snapshot is None:
                continue
            game = self.snapshot.game
            # With nothing to import, only what the last import said about rows still holds.
            warnings = (fault for fault in self._imported if fault.severity == "warning")
            faults = [f for f in warnings if f.span and f.span.file != game.settings.span.file]
            try:
                if await asyncio.to_thread(unread_sources, game):
                    faults = await in_background(refresh_changed, self.folder)
            except BrokenWorkerProcess:
                continue
            except Exception as error:
                faults = [_crash(error)]
            if faults != self._imported:
                self._imported = faults
                self._announce()

    async def _read(self, paths: Collection[Path], art: Collection[Path]) -> None:
        def read() -> tuple[Snapshot | None, Report, list[Diagnostic]]:
            self.folders = folders_of(self.folder)
            with without_collector():
                snapshot, report = read_snapshot(self.folder, self.parse_cache, self.snapshot, art)
                gc.freeze()  # A collection can take as long as a redraw, so it waits for `_check`.
            return snapshot, report, report.diagnostics

        try:
            snapshot, self._report, self._faults = await self.drawing.run(read)
        except Exception as error:
            snapshot, self._report, self._faults = self.snapshot, Report(), [_crash(error)]
        self.is_stale = snapshot is self.snapshot
        if not self.is_stale:
            self.snapshot, self.snapshot_tag = snapshot, secrets.token_hex(6)
        # Until the check ends, what it last found in the other files is taken to be still there.
        self._checked = [f for f in self._checked if f.span and f.span.file not in paths]
        self.is_checking = True
        self._follow_bases()
        self._announce()

    async def _check(self) -> None:
        await asyncio.sleep(_REDRAW_SECONDS)
        try:
            self._checked = await in_background(every_fault, self.folder)
        except BrokenWorkerProcess:  # Ctrl-C reaches it too.
            message, fix = Message("the check was stopped"), Message("save a file to check again")
            self._checked = [Diagnostic("interrupted", message, help=fix, severity="warning")]
        except Exception as error:
            self._checked = [_crash(error)]
        self.is_checking = False
        self._announce()
        gc.unfreeze()
        gc.collect()
        gc.freeze()


def _may_be_art(path: Path) -> bool:
    """Whether it may be a picture or a font. An editor's temporary file is gone by now."""
    return path.suffix.lower() not in (*YAML_SUFFIXES, ".md") and os.path.lexists(path)


def _crash(error: Exception) -> Diagnostic:
    """Shows a bug as a fault, so that the studio neither ends nor goes silently out of date."""
    _log.error("the game could not be read", exc_info=error)
    message = Message(
        "the game could not be read: {type}: {error}", type=type(error).__name__, error=error
    )
    return Diagnostic(
        "internal-error", message, help=Message("undo the last edit, and report this")
    )
