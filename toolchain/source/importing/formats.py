"""Words an XLSX or XLS cell's value as its sheet shows it: 0.125 as `13%`, or 7 as `007`."""

import datetime
import re
from functools import lru_cache

PLAIN = ("General", "@", "")
"""The format codes that show a number as it was typed."""
_LOCALE = re.compile(r"\[\$-[^\]]*\]")  # It shows nothing, but xlfmt takes it for a dollar sign.
_DAY = datetime.timedelta(days=1)


@lru_cache(maxsize=4096)
def shown_number(number: float, code: str) -> str:
    if code not in PLAIN:
        from xlfmt import format_value

        try:
            return str(format_value(number, _LOCALE.sub("", code)))
        except (ArithmeticError, ValueError):  # Too large for its format, where Excel shows ###.
            pass
    return f"{number:.15g}"


def shown_time(value: datetime.date | datetime.time | datetime.timedelta, code: str) -> str:
    """A date is always `2026-03-03`, so that a `3/3` which became one can be pointed out."""
    if isinstance(value, datetime.date):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
    return shown_number(value / _DAY, code)
