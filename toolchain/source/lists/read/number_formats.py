"""Words an XLSX or XLS cell's value as its sheet shows it: 0.125 as `13%`, or 7 as `007`."""

import datetime
import re
from functools import lru_cache

PLAIN = ("General", "@", "")
"""The format codes that show a number as it was typed."""
_LOCALE = re.compile(r"\[\$-[^\]]*\]")  # It shows nothing, but xlfmt takes it for a dollar sign.
_OPTIONAL_DECIMALS = re.compile(r"\.#+")


@lru_cache(maxsize=4096)
def shown_number(number: float, code: str) -> str:
    if code not in PLAIN:
        from xlfmt import format_value

        try:
            code = _LOCALE.sub("", code)
            shown = format_value(number, code)
            if ".#" in code and "." not in shown:  # xlfmt drops the % of `0.#%` with the point.
                shown = format_value(number, _OPTIONAL_DECIMALS.sub("", code))
            return str(shown)
        except (ArithmeticError, ValueError):  # Too large for its format, where Excel shows ###.
            pass
    return f"{number:.15g}"


def shown_date(value: datetime.date) -> str:
    """Always as `2026-03-03`, so that a `3/3` which became a date can be pointed out."""
    return str(value).removesuffix(" 00:00:00")
