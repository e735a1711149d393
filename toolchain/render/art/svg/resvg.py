"""Converts with resvg: to vectors where a PDF can hold the picture, and otherwise to pixels."""

import re
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from toolchain.render.art.svg import resvg_process
from toolchain.render.art.svg.document import Svg, inner_svg
from toolchain.render.art.svg.faults import too_slow
from toolchain.render.art.svg.shown import is_repeated, shown

MAX_SECONDS = 30
_NOT_AS_VECTORS = re.compile(
    rb"""\bfilter\s*[:=][\s"]*+(?!none)|spreadMethod="re|\sfr="[0.]*[1-9]"""
)


def needs_pixels(svg: Svg) -> bool:
    """Whether it has a filter, a focal radius, or a gradient or a pattern that repeats.

    PDF viewers round each tile of a pattern, which leaves seams. Everything needs pixels where
    svg2pdf is not installed: it has no build for Intel Macs or Windows on ARM.
    """
    if _NOT_AS_VECTORS.search(svg.source()) or not find_spec("svg2pdf_py"):
        return True
    if svg.root.find(".//pattern") is not None and any(
        each.element.tag == "pattern" and is_repeated(each.style) for each in shown(svg)
    ):
        return True
    inner = (inner_svg(image, svg.name) for image in svg.root.iter("image"))
    return any(map(needs_pixels, filter(None, inner)))


def resvg_pdf(svg: Svg, fonts: Sequence[bytes]) -> bytes:
    return _run(svg, fonts, "pdf", 0)


def resvg_png(svg: Svg, fonts: Sequence[bytes], longest_side: int) -> bytes:
    width = longest_side * min(1, svg.width / svg.height)
    return _run(svg, fonts, "png", max(1, round(width)))


def _run(svg: Svg, fonts: Sequence[bytes], format: str, width: int) -> bytes:
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.ttf") for number in range(len(fonts))]
        for file, font in zip(files, fonts, strict=True):
            file.write_bytes(font)
        command = [sys.executable, "-P", resvg_process.__file__, format, str(width)]
        command += map(str, files)
        try:
            done = subprocess.run(
                command, input=svg.source(), capture_output=True, timeout=MAX_SECONDS, check=False
            )
        except subprocess.TimeoutExpired:
            raise too_slow(svg.name, MAX_SECONDS) from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        reason = next((line for line in reversed(said) if not line.startswith("note:")), "")
        raise svg.cannot_be_drawn(reason)
    return done.stdout
