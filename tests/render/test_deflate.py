import runpy
import sys
import zlib

import pytest


@pytest.mark.parametrize("has_isal", [True, False])
def test_data_is_compressed_with_or_without_isal(monkeypatch, has_isal):
    if not has_isal:
        monkeypatch.setitem(sys.modules, "isal", None)
    monkeypatch.delitem(sys.modules, "toolchain.render.pdf.deflate", raising=False)
    packed = runpy.run_module("toolchain.render.pdf.deflate")["deflate"](b"card " * 99)
    assert (zlib.decompress(packed), len(packed) < 99) == (b"card " * 99, True)
