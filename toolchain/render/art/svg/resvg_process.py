"""A program that converts the SVG on its input with resvg, and writes the result to its output.

A hostile picture can make resvg run for hours, fill the memory or abort. So it runs apart from
the build, and this imports nothing of the toolchain. The arguments are `pdf` or `png`, the width
of the PNG, and font files.
"""

import sys
from contextlib import suppress

MAX_MEMORY = 2 << 30
DEFAULT_FAMILY = "Times New Roman"
"""What svg2pdf asks for when it has no font of the name that a text gives. It cannot be changed."""


def convert(source: str, format: str, width: int, fonts: list[str]) -> bytes:
    if format == "png":
        import resvg_py

        png = resvg_py.svg_to_bytes(
            source,
            width=width,
            dpi=96,
            font_family=DEFAULT_FAMILY,
            serif_family=DEFAULT_FAMILY,
            skip_system_fonts=True,
            font_files=fonts,
        )
        return bytes(png)
    import svg2pdf_py

    database = svg2pdf_py.FontDatabase()
    for font in fonts:
        database.load_font_file(font)
    options = svg2pdf_py.ConversionOptions(embed_text=False)
    return bytes(svg2pdf_py.svg_to_pdf(source, database, options))


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # The system has a lower limit, or takes none.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    picture = sys.stdin.buffer.read().decode()
    sys.stdout.buffer.write(convert(picture, sys.argv[1], int(sys.argv[2]), sys.argv[3:]))
