"""What a build says about each PDF that it made: its size, and how to print it."""

import math
from typing import NamedTuple

from toolchain.messages import Message
from toolchain.publish.options import Margins

_HOW = {
    "long": Message("print at 100% on both sides, flipping on the long edge"),
    "short": Message("print at 100% on both sides, flipping on the short edge"),
    "fold": Message("print at 100% on one side, then fold, glue and cut"),
    "none": Message("print at 100% on one side"),
}


class Printout(NamedTuple):
    file: str
    sheets: int
    margins: Margins
    """How near the paper's edges it prints."""
    backs: str = "none"
    pieces: int = 0
    tiled: int = 0
    """How many of its pieces are spread over several sheets."""

    def advice(self, paper: str) -> Message:
        size = Message.counted(
            self.sheets,
            "{count:,} sheet of {paper}",
            "{count:,} sheets of {paper}",
            paper=paper.capitalize(),
        )
        if self.pieces:
            size = Message.counted(
                self.pieces, "{count:,} piece on {size}", "{count:,} pieces on {size}", size=size
            )
        if self.tiled:
            size = Message(
                "{size}, with {count:,} too large for one sheet, in tiles to glue together",
                size=size,
                count=self.tiled,
            )
        ends, sides = (math.floor(margin * 10 + 1e-6) / 10 for margin in self.margins)
        return Message(
            "{file}: {size}; {how}; the printer must reach to {ends:g} mm from the top and "
            "bottom and {sides:g} mm from the sides (see --margin)",
            file=self.file,
            size=size,
            how=_HOW[self.backs],
            ends=ends,
            sides=sides,
        )
