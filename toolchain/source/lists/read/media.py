"""The picture files that an XLSX or ODS archive holds."""

from pathlib import PurePosixPath
from zipfile import ZipFile

from toolchain.source.lists.read.table import Picture

_FOLDERS = ("xl/media/", "Pictures/")
_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")


class Media:
    """Reads each file once, however many cells show it, and remembers which were asked for."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        files = (each.filename for each in archive.infolist() if not each.is_dir())
        self.names = {name for name in files if name.startswith(_FOLDERS)}
        self._read: dict[str, Picture] = {}

    def picture(self, name: str) -> Picture | None:
        """None if the archive has no such file, or it is in a format that cannot be printed."""
        suffix = PurePosixPath(name).suffix.lower()
        if name not in self._read and name in self.names and suffix in _SUFFIXES:
            self._read[name] = Picture(self._archive.read(name), suffix)
        return self._read.get(name)

    def unused(self) -> list[str]:
        """An SVG is stored with a PNG of itself, and one of the two is enough."""
        return sorted(name for name in self.names - self._read.keys() if not name.endswith(".svg"))
