"""PNGs of faces. A face that has come to have an error keeps its last good picture."""

from collections import OrderedDict
from typing import NamedTuple
from weakref import ref

from toolchain.render.pdf.assets import Assets
from toolchain.render.raster import face_png
from toolchain.render.renderer import Face
from toolchain.web.snapshot import Snapshot, View

_KEPT_BYTES = 128 * 2**20


class _Drawn(NamedTuple):
    """Equal faces make equal pictures, so long as they name the same fonts and art."""

    face: Face
    assets: ref[Assets]


class Pictures:
    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[_Drawn, int], bytes] = OrderedDict()
        self._size = 0
        self._last_good: dict[View, _Drawn] = {}

    def png(self, snapshot: Snapshot, view: View, pixels: int) -> bytes | None:
        """`pixels` is the length of its longer side."""
        face, is_good = snapshot.face(view)
        drawn = _Drawn(face, ref(snapshot.assets)) if face else None
        old = None if is_good else self._last_good.get(view)
        if old and (old.assets() is snapshot.assets or (old, pixels) in self._kept):
            drawn = old
        if drawn is None:
            return None
        if is_good:
            self._last_good[view] = drawn
        key = (drawn, pixels)
        if key not in self._kept:
            dpi = pixels * 25.4 / max(drawn.face.outline.box[2:])
            self._keep(key, face_png(snapshot.renderer(view.language), drawn.face, dpi))
        self._kept.move_to_end(key)
        return self._kept[key]

    def _keep(self, key: tuple[_Drawn, int], png: bytes) -> None:
        while self._kept and self._size + len(png) > _KEPT_BYTES:
            self._size -= len(self._kept.popitem(last=False)[1])
        self._kept[key] = png
        self._size += len(png)
