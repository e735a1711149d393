"""Turns a PNG, a JPEG or a WebP into a PDF image."""

import io
import re
import warnings

from PIL import ExifTags, Image, ImageOps

from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.geometry import IDENTITY, Matrix
from toolchain.render.pdf.assets import PdfValue, Stream

MAX_PIXELS = 64_000_000
_LONGEST_SIDE = 4096
"""A picture that must be decoded is reduced to about this: 350 dpi across a whole page."""
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}
# What stands a picture upright in the unit square, by its Exif orientation. Turning the pixels
# instead would decode a photograph and lose quality.
_UPRIGHT = {
    2: Matrix(-1, 0, 0, 1, 1, 0),
    3: Matrix(-1, 0, 0, -1, 1, 1),
    4: Matrix(1, 0, 0, -1, 0, 1),
    5: Matrix(0, -1, -1, 0, 1, 1),
    6: Matrix(0, -1, 1, 0, 0, 1),
    7: Matrix(0, 1, 1, 0, 0, 0),
    8: Matrix(0, 1, -1, 0, 1, 0),
}
_PRIVATE_SEGMENTS = re.compile(rb"\xff[\xe1\xed\xfe]")  # Exif and XMP, IPTC, comments.


def open_image(data: bytes, name: str) -> Image.Image:
    """Reads its header only, and refuses one that is too large to decode."""
    too_large = DrawError(
        "art-too-large",
        Message(
            "{name} has over {millions} million pixels", name=name, millions=MAX_PIXELS // 10**6
        ),
        Message("scale it down: a poker card at 600 dpi is 1500 × 2100 pixels"),
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError):
        raise DrawError(
            "bad-art",
            Message("{name} is not a PNG, JPEG, WebP or SVG picture", name=name),
            Message("save it as one"),
        ) from None
    if image.width * image.height > MAX_PIXELS:
        raise too_large
    return image


def image_object(data: bytes, name: str) -> tuple[Stream, Matrix, int, int]:
    """The image, the transform that stands it upright, and its width and height then."""
    image = open_image(data, name)
    width, height = image.size
    try:
        upright = _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1), IDENTITY)
        stream = (_lossless if image.format in ("PNG", "WEBP") else _photograph)(data, image)
    except (OSError, ValueError, SyntaxError) as error:
        raise _damaged(name, error) from None
    return (stream, upright, width, height) if upright.a else (stream, upright, height, width)


def png_or_jpeg(data: bytes, name: str) -> tuple[str, bytes]:
    """The picture's format and bytes, upright and in sRGB, as the SVG converters need it."""
    image = open_image(data, name)
    try:
        is_upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        if is_upright and image.format == "JPEG":
            return "jpeg", _photograph(data, image).data
        if is_upright and image.format == "PNG" and not _has_other_profile(image):
            return "png", data
        ImageOps.exif_transpose(image, in_place=True)
        _decoded(image).save(saved := io.BytesIO(), "PNG", compress_level=1)
    except (OSError, ValueError, SyntaxError) as error:
        raise _damaged(name, error) from None
    return "png", saved.getvalue()


def _damaged(name: str, error: Exception) -> DrawError:
    message = Message("{name} is damaged: {error}", name=name, error=error)
    return DrawError("bad-art", message, Message("save it again"))


def _photograph(data: bytes, image: Image.Image) -> Stream:
    if image.mode in _SPACES and not _has_other_profile(image):
        stream = _jpeg(_without_metadata(data), image)
        image.draft(None, (1, 1))
        image.load()  # Finds a cut-off file, at a small part of the cost of decoding it.
        return stream
    image, encoded = _decoded(image), io.BytesIO()
    image.save(encoded, "JPEG", quality=95)
    return _jpeg(_without_metadata(encoded.getvalue()), image)


def _lossless(data: bytes, image: Image.Image) -> Stream:
    if image.format == "PNG" and _is_plain_png(data, image):
        image.load()
        return _png_rows(data, image)
    image = _decoded(image)
    mask = {"SMask": _pixels(image.getchannel("A"))} if image.mode == "RGBA" else {}
    return _pixels(image.convert("RGB"), **mask)


def _is_plain_png(data: bytes, image: Image.Image) -> bool:
    """Eight-bit RGB, not interlaced: PDF can take its compressed rows as they are."""
    is_plain = data[24:29] == b"\x08\x02\x00\x00\x00"
    return is_plain and not image.has_transparency_data and not _has_other_profile(image)


def _png_rows(data: bytes, image: Image.Image) -> Stream:
    rows, at = [], 8
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at : at + 4], "big")
        if data[at + 4 : at + 8] == b"IDAT":
            rows.append(data[at + 8 : end])
        at = end + 4
    packing = {"Predictor": 15, "Colors": 3, "Columns": image.width}
    return Stream(
        {**_entries(image), "Filter": "/FlateDecode", "DecodeParms": packing}, b"".join(rows)
    )


def _has_other_profile(image: Image.Image) -> bool:
    profile = image.info.get("icc_profile") or b"sRGB"
    return b"sRGB" not in profile and image.mode in ("RGB", "RGBA", "CMYK")


def _decoded(image: Image.Image) -> Image.Image:
    """The picture in sRGB, at eight bits a channel, reduced if it is very large."""
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if _has_other_profile(image):
        from PIL import ImageCms

        try:
            own = ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
        except ImageCms.PyCMSError as error:
            raise ValueError(error) from None
    return image.convert(mode).reduce(max(1, max(image.size) // _LONGEST_SIDE))


def _without_metadata(jpeg: bytes) -> bytes:
    """A photograph's place and owner stay out of a PDF that is passed around."""
    kept, at = [jpeg[:2]], 2
    while jpeg[at : at + 1] == b"\xff" and jpeg[at + 1 : at + 2] not in b"\xda\xff":
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4], "big")
        if not _PRIVATE_SEGMENTS.match(jpeg, at):
            kept.append(jpeg[at:end])
        at = end
    return b"".join([*kept, jpeg[at:]])


def _entries(image: Image.Image) -> dict[str, PdfValue]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": _SPACES[image.mode],
    }


def _jpeg(data: bytes, image: Image.Image) -> Stream:
    return Stream({**_entries(image), "Filter": "/DCTDecode"}, data)


def _pixels(image: Image.Image, **more: PdfValue) -> Stream:
    return Stream.packed(image.tobytes(), **_entries(image), **more)
