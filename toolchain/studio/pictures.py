"""PNGs of faces. A face that has come to have an error keeps its last good picture."""

from collections import OrderedDict
from weakref import ref

from toolchain.render.raster import face_png
from toolchain.studio.edition import Edition, View

_KEPT_BYTES = 128 * 2**20


class Pictures:
    def __init__(self) -> None:
        self._kept: OrderedDict[object, bytes] = OrderedDict()
        self._size = 0
        self._last_good: dict[View, dict[int, object]] = {}

    def png(self, edition: Edition, view: View, pixels: int) -> bytes | None:
        """`pixels` is the length of its longer side."""
        face, is_good = edition.face(view)
        good = self._last_good.setdefault(view, {}) if face or not view.design else {}
        if not is_good:
            for size in (pixels, *reversed(good)):
                if good.get(size) in self._kept:
                    return self._kept[good[size]]
        if face is None:
            return None
        # Equal operators make equal pictures, so long as they name the same fonts and art.
        key = (ref(edition.assets), hash(face), pixels)
        if key not in self._kept:
            dpi = pixels * 25.4 / max(face.outline.box[2:])
            self._keep(key, face_png(edition.renderer(view.language), face, dpi))
        self._kept.move_to_end(key)
        if is_good:
            if key not in good.values() and pixels in good:
                good.clear()  # Its other sizes are older than this.
            good[pixels] = key
        return self._kept[key]

    def _keep(self, key: object, png: bytes) -> None:
        while self._kept and self._size + len(png) > _KEPT_BYTES:
            self._size -= len(self._kept.popitem(last=False)[1])
        self._kept[key] = png
        self._size += len(png)
