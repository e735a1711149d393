"""The faults of an SVG that would not be drawn right, and their usual fixes."""

from toolchain.messages import Message
from toolchain.render.faults import DrawError

AS_PNG = Message("export the picture as a PNG instead")
AS_PATHS = Message(
    "convert that text to paths (Inkscape: Path > Object to Path; Figma: export with Outline text)"
)
AS_VALUE = Message("write the number or the colour that it comes to")


def unsupported(name: str, what: str, help: str = AS_PNG) -> DrawError:
    message = Message("{name} uses {what}, which cannot be drawn", name=name, what=what)
    return DrawError("unsupported-svg", message, help)


def too_deep(name: str) -> DrawError:
    message = Message("{name} nests too deeply, or uses itself", name=name)
    return DrawError("bad-art", message, AS_PNG)


def too_slow(name: str, seconds: float) -> DrawError:
    message = Message("{name} takes over {seconds} seconds to draw", name=name, seconds=seconds)
    return DrawError("art-too-large", message, AS_PNG)
