"""Games are Unicode, whatever the locale is."""

import io
import os
import sys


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
