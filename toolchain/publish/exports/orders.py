"""Keeps a build from replacing the pictures of a shop's order with others that do not fit it."""

import re
from collections.abc import Collection
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic
from toolchain.messages import Message
from toolchain.publish.folder import OutputFolder
from toolchain.publish.kit import Kit
from toolchain.publish.options import PRESETS

ORDER = "order.csv"


def guard_orders(kit: Kit, pictures: Collection[str]) -> None:
    """Raises `ContentError` if an order that outlasts this build needs these files as they are."""
    for order in sorted(kit.folder.glob(f"*{ORDER}")):
        # A spreadsheet program may have saved it again, with another separator.
        cells = set(re.split(r'[,;"\t\r\n]', order.read_text("utf-8-sig", "replace")))
        shop = next((preset for preset in PRESETS if preset in cells), "SHOP")
        listed = [name for name in pictures if name in cells]
        if shop == kit.options.preset or not listed:
            continue
        if not _is_replaced(kit, order):
            message = Message(
                "{order} lists {picture}, which this build would replace with one that is not "
                "made for that shop",
                order=order,
                picture=listed[0],
            )
            fix = Message(
                "build with --preset {shop} to update the order, or with another --out to leave "
                "it alone; if you are done with it, delete {name}",
                shop=shop,
                name=order.name,
            )
            raise ContentError(Diagnostic("spoils-order", message, None, fix))
        message = Message(
            "this build replaces the order for {shop}, and all its pictures", shop=shop
        )
        fix = Message("to keep both, give each its own --out")
        kit.report.warn("replaced-order", message, None, fix)


def _is_replaced(kit: Kit, order: Path) -> bool:
    """A build of the whole game writes its own order, or removes one that nobody has edited."""
    if not (kit.options.is_whole_game and order.name == ORDER):
        return False
    return bool(kit.options.preset) or OutputFolder(kit.folder.parent).is_as_built(order)
