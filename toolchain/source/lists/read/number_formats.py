"""Words an XLSX or XLS cell's value as its sheet shows it: 0.125 as `13%`, or 7 as `007`."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

PLAIN = ("General", "@", "")
"""The format codes that show a number as it was typed."""
_LOCALE = re.compile(r"\[\$-[^\]]*\]")  # It shows nothing, but xlfmt takes it for a dollar sign.
_OPTIONAL_DECIMALS = re.compile(r"\.#+")
_LAST_DAY = 2_957_000
_ASIAN_DATES = (*range(27, 32), 36, *range(50, 55), 57, 58)
"""Built-in formats, such as 3月3日, that openpyxl does not list."""


def xlsx_formats(styles: Element) -> dict[str, str]:
    """The format code of each style that has one, by the style's number."""
    ids = [int(style.get("numFmtId", 0)) for style in styles.iterfind("{*}cellXfs/{*}xf")]
    if not any(ids):
        return {}
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    known = {**dict.fromkeys(_ASIAN_DATES, "yyyy-mm-dd"), **BUILTIN_FORMATS}
    for custom in styles.iterfind("{*}numFmts/{*}numFmt"):
        known[int(custom.attrib["numFmtId"])] = custom.attrib["formatCode"]
    codes = {str(index): known.get(id, "") for index, id in enumerate(ids)}
    return {style: code for style, code in codes.items() if code not in PLAIN}


@lru_cache(maxsize=4096)
def shown_serial(number: float, code: str, is_1904: bool) -> str:
    """Under a date's format, a number counts the days since 1900, or in some books since 1904."""
    from openpyxl.styles.numbers import is_date_format, is_timedelta_format
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

    if 1 <= number < _LAST_DAY and is_date_format(code) and not is_timedelta_format(code):
        return shown_date(from_excel(number, MAC_EPOCH if is_1904 else WINDOWS_EPOCH))
    return shown_number(number, code)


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


def shown_date(value: object) -> str:
    """Always as `2026-03-03`, so that a `3/3` which became a date can be pointed out."""
    return str(value).removesuffix(" 00:00:00")
