"""Reads real PDFs back. Lengths are millimetres from a page's top left corner."""

import pypdfium2 as pdfium

MM = 72 / 25.4


class Pdf:
    def __init__(self, source):
        self.document = pdfium.PdfDocument(
            source if isinstance(source, bytes) else source.read_bytes()
        )

    def __len__(self):
        return len(self.document)

    def size(self, page=0):
        return tuple(side / MM for side in self.document[page].get_size())

    def text(self, page=None):
        """With all white space taken out, because a line may break anywhere."""
        pages = range(len(self)) if page is None else [page]
        return "".join("".join(self.raw_text(index).split()) for index in pages)

    def raw_text(self, page=0):
        """PDFium gives a hyphen at the end of a line as U+0002."""
        return self.document[page].get_textpage().get_text_bounded().replace("\x02", "-")

    def picture(self, page=0, per_mm=4):
        return self.document[page].render(scale=per_mm / MM).to_pil().convert("RGB")

    def color(self, x, y, page=0):
        return self.picture(page).getpixel((int(x * 4), int(y * 4)))

    def letters(self, page=0):
        """(character, left, top, right, bottom) for each one that shows."""
        text, height = self.document[page].get_textpage(), self.size(page)[1]
        found = []
        for index in range(text.count_chars()):
            character = chr(pdfium.raw.FPDFText_GetUnicode(text, index))
            left, bottom, right, top = (side / MM for side in text.get_charbox(index))
            if not character.isspace():
                found.append((character, left, height - top, right, height - bottom))
        return found

    def mask(self, color, page=0, per_mm=4):
        """A picture that is white where the page has that colour."""
        from PIL import Image, ImageChops

        picture = self.picture(page, per_mm)
        difference = ImageChops.difference(picture, Image.new("RGB", picture.size, color))
        red, green, blue = difference.split()
        worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        return worst.point(lambda value: 255 * (value < 12))

    def extent(self, color, page=0, per_mm=4):
        """(left, top, right, bottom) of all that has the colour, or None."""
        box = self.mask(color, page, per_mm).getbbox()
        return box and tuple(side / per_mm for side in box)
