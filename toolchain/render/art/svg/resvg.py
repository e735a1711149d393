"""Converts with resvg: to vectors where a PDF can hold the picture, and otherwise to pixels."""

import re
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from toolchain.messages import Message
from toolchain.render.art.svg import resvg_process
from toolchain.render.art.svg.document import AS_PNG, Svg
from toolchain.render.faults import DrawError

MAX_SECONDS = 30
_NOT_AS_VECTORS = re.compile(rb"""\bfilter\s*[:=][\s"]*+(?!none)|spreadMethod="re""")


def needs_pixels(svg: Svg) -> bool:
    """Whether it has a filter, or a gradient that repeats, or svg2pdf is not installed.

    svg2pdf has no build for Intel Macs or Windows on ARM.
    """
    return bool(_NOT_AS_VECTORS.search(svg.source())) or not find_spec("svg2pdf_py")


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
            message = Message(
                "{name} takes over {seconds} seconds to draw", name=svg.name, seconds=MAX_SECONDS
            )
            raise DrawError("art-too-large", message, AS_PNG) from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        reason = next((line for line in reversed(said) if not line.startswith("note:")), "")
        raise svg.cannot_be_drawn(reason)
    return done.stdout
