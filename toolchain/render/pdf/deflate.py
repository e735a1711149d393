"""Compresses for PDF and PNG with ISA-L, which takes a third to a tenth of zlib's time."""

from isal import isal_zlib

_OPENING = 4


def deflate(data: bytes | memoryview) -> bytes:
    """The same bytes every time.

    Given a whole input at once, ISA-L finds repeats of its opening bytes or misses them according
    to where its memory lies. Given those bytes first, it does not.
    """
    packer, view = isal_zlib.compressobj(2), memoryview(data)
    opening = packer.compress(view[:_OPENING]) + packer.flush(isal_zlib.Z_SYNC_FLUSH)
    return b"".join((opening, packer.compress(view[_OPENING:]), packer.flush()))
