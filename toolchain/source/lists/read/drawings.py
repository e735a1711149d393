"""Finds the pictures of an XLSX workbook, and the cell that each belongs to."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils.units import EMU_to_pixels, pixels_to_points
from openpyxl.xml.constants import REL_NS

from toolchain.source.lists.read.media import Media
from toolchain.source.lists.read.table import Picture

_RICH = "xl/richData/"
_WPS = "xl/cellimages.xml"
_ROW_POINTS = 15
_OVERHANG = 0.75
"""A picture whose top is lower in a row than this was meant for the row below."""


class Drawings:
    def __init__(self, archive: ZipFile, media: Media) -> None:
        self._archive, self._media = archive, media
        self._names = set(archive.namelist())
        self._values, self._named = self._picture_values(), self._named_pictures()
        self.are_in_cells = bool(self._values or self._named)

    def over_cells(
        self, sheet: str, heights: Mapping[int, float]
    ) -> Iterator[tuple[int, int, Picture]]:
        """The pictures that float over the sheet in that part of the archive, each with the row
        number and column index of its top left corner. Rows' heights are in points."""
        for part in self._links(sheet, "drawing").values():
            try:
                drawing = SpreadsheetDrawing.from_tree(self._root(part))
            except (TypeError, ValueError):  # A shape that openpyxl does not know.
                continue  # The pictures are reported as unused, and the cells are still read.
            files = self._links(part, "image")
            for anchor in (*drawing.oneCellAnchor, *drawing.twoCellAnchor):
                image = anchor.pic and anchor.pic.blipFill.blip
                if image and (picture := self._media.picture(files.get(image.embed, ""))):
                    corner = anchor._from
                    number, down = corner.row + 1, pixels_to_points(EMU_to_pixels(corner.rowOff))
                    number += down > _OVERHANG * heights.get(number, _ROW_POINTS)
                    yield number, corner.col, picture

    def in_cell(self, cell: Element) -> Picture | None:
        """That of Excel's "Place in Cell" or WPS's `DISPIMG("name",1)`. openpyxl knows neither."""
        function, _, arguments = cell.findtext("{*}f", "").partition('("')
        if function.endswith("DISPIMG"):
            return self._media.picture(self._named.get(arguments.partition('"')[0], ""))
        return self._media.picture(self._values.get(cell.get("vm", ""), ""))

    def _named_pictures(self) -> dict[str, str]:
        """The file for each name that `DISPIMG` takes."""
        if _WPS not in self._names:
            return {}
        files, root = self._links(_WPS, "image"), self._root(_WPS)
        pairs = zip(root.iterfind(".//{*}cNvPr"), root.iterfind(".//{*}blip"), strict=True)
        return {
            about.attrib["name"]: files.get(image.get(f"{{{REL_NS}}}embed", ""), "")
            for about, image in pairs
        }

    def _picture_values(self) -> dict[str, str]:
        """The picture's file for each `vm` of a cell, which names it through four lists."""
        index = f"{_RICH}richValueRel.xml"
        if index not in self._names:
            return {}
        links = self._links(index, "image")
        files = [links.get(link.attrib[f"{{{REL_NS}}}id"], "") for link in self._root(index)]
        structures = self._root(f"{_RICH}rdrichvaluestructure.xml")
        values = []
        for value in self._root(f"{_RICH}rdrichvalue.xml"):
            keys = [key.get("n") for key in structures[int(value.attrib["s"])]]
            parts = dict(zip(keys, value.findall("{*}v"), strict=False))
            link = parts.get("_rvRel:LocalImageIdentifier")
            values.append("" if link is None else files[int(link.text or "")])
        metadata = self._root("xl/metadata.xml")
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
        return {
            str(number): values[int(blocks[int(record.attrib["v"])].attrib["i"])]
            for number, record in enumerate(metadata.findall("{*}valueMetadata/{*}bk/{*}rc"), 1)
        }

    def _root(self, part: str) -> Element:
        return fromstring(self._archive.read(part))

    def _links(self, part: str, kind: str) -> dict[str, str]:
        """The files of one kind that `part` refers to, by the id that it gives them."""
        path = get_rels_path(part)
        links = get_dependents(self._archive, path) if path in self._names else ()
        return {link.Id: link.target for link in links if link.Type == f"{REL_NS}/{kind}"}
