"""The terminal's language, encoding and character widths."""

import io
import locale
import os
import re
import sys
import unicodedata
from functools import cache

from toolchain.messages import Message
from toolchain.phrases import ENGLISH, nearest_language, translated

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udc7f\udd00-\udfff]")
"""Controls, and lone surrogates but those that stand for the bytes of a file's name."""


def user_language() -> str:
    """The language of help and messages: `CARDS_LANG`, else the system's, else English."""
    names = ("CARDS_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    named = next(filter(None, map(os.environ.get, names)), None)
    codes = named.split(":") if named else _desktop_languages()
    if not codes or codes[0].partition("_")[0].partition(".")[0] in (ENGLISH, "C", "POSIX"):
        return ENGLISH  # Without waiting to see which languages the catalogue has.
    return next(filter(None, map(nearest_language, codes)), ENGLISH)


@cache
def _desktop_languages() -> list[str]:
    """The languages chosen in the settings of Windows or macOS, which may set no variable."""
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib
        from pathlib import Path

        try:
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(settings.read_bytes())["AppleLanguages"])
        except (OSError, ValueError, KeyError):
            return []
    return []


def localised(text: str) -> str:
    """A `Message` in the designer's language. Any other text stays as it is."""
    return translated(text, user_language()) if isinstance(text, Message) else text


def printable(text: str) -> str:
    """`text` in the designer's language, on one line, with nothing that a terminal would obey."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\n" else "\ufffd", localised(text))


def width(text: str) -> int:
    """How many columns of a terminal `text` takes."""
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )


def restart_if_names_cannot_be_chinese() -> None:
    """Python fixes the encoding of file names and arguments as it starts, so it starts again."""
    try:
        os.fsencode("牌")
    except UnicodeEncodeError:
        is_utf_8 = all("\ufffd" not in os.fsencode(a).decode(errors="replace") for a in sys.argv)
        if is_utf_8:
            if (own := sys.getfilesystemencoding()) != "ascii":
                os.environ.setdefault("PYTHONIOENCODING", own)
            os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def set_up_streams() -> None:
    """A terminal gets its own encoding, such as GBK. A file or a pipe gets UTF-8."""
    sys.stdin = sys.stdin or io.StringIO()  # A closed input is an empty one.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if stream.isatty() and stream.encoding not in ("ascii", "utf-8"):
                stream.reconfigure(errors="replace")
            else:
                stream.reconfigure(encoding="utf-8", errors="surrogateescape")
