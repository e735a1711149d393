"""Places a designer's picture: SVG as vectors, and PNG, JPEG and WebP as pixels."""

from pathlib import Path
from typing import NamedTuple

from toolchain.diagnostics import Span
from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.files import game_file
from toolchain.render.geometry import IDENTITY, Box, Matrix, Outline, fitted
from toolchain.render.pdf.assets import Assets
from toolchain.source.files.folders import Folders

MAX_BYTES = 100_000_000


class Picture(NamedTuple):
    ops: str
    """Draws it in the unit square, with y running up."""
    width: float
    height: float


def load_art(folders: Folders, name: str | Path, span: Span | None, assets: Assets) -> Picture:
    """`name` is a field's checked `Path`, or a path as it is written in a layout at `span`."""
    path = name if isinstance(name, Path) else game_file(folders.start_of(name, span), name)
    status = path.stat()
    if status.st_size > MAX_BYTES:
        raise DrawError(
            "art-too-large",
            Message("{name} is over {megabytes} MB", name=path.name, megabytes=MAX_BYTES // 10**6),
        )
    key = (path, status.st_mtime_ns, status.st_size)
    picture = assets.once(key, lambda: _load(path, folders.holding(path), assets))
    if isinstance(picture, DrawError):
        raise picture.with_traceback(None)
    return picture


def draw_art(picture: Picture, box: Box, fit: str) -> str:
    at = fitted(picture.width, picture.height, box, fit)
    ops = Matrix(at.width, 0, 0, -at.height, at.x, at.bottom).wrap(picture.ops)
    return f"q {Outline('rectangle', box).path()}W n\n{ops}Q\n" if fit == "cover" else ops


def _load(path: Path, folder: Path, assets: Assets) -> Picture | DrawError:
    """A fault is kept too, so that a bad file is not read again for every card."""
    try:
        data, upright = path.read_bytes(), IDENTITY
        if is_svg := path.suffix.lower() == ".svg":
            from toolchain.render.art.svg import svg_form

            stream, width, height = svg_form(data, path, folder)
        else:
            from toolchain.render.art.bitmap import image_object

            stream, upright, width, height = image_object(data, path.name)
    except OSError as error:
        return DrawError(
            "bad-art",
            Message("{name} cannot be read: {reason}", name=path.name, reason=error.strerror),
        )
    except DrawError as error:
        return error
    ops = assets.add(stream, stream.data + data if is_svg else data)
    return Picture(upright.wrap(ops), width, height)
