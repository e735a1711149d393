"""Compresses for PDF and PNG with ISA-L, which takes a third to a tenth of zlib's time."""

try:
    from isal import isal_zlib as zlib
except ImportError:  # It has no wheel for Windows on ARM, and is not installed there.
    import zlib  # type: ignore[no-redef]

_OPENING = 4


def deflate(data: bytes | memoryview) -> bytes:
    """The data in zlib's format, as the same bytes every time.

    Given a whole input at once, ISA-L finds repeats of its opening bytes or misses them according
    to where its memory lies. Given those bytes first, it does not.
    """
    packer, view = zlib.compressobj(2), memoryview(data)
    opening = packer.compress(view[:_OPENING]) + packer.flush(zlib.Z_SYNC_FLUSH)
    return b"".join((opening, packer.compress(view[_OPENING:]), packer.flush()))
