"""What the commands that open a page share."""

import socket
import threading
import webbrowser
from collections.abc import Sequence

import click

from toolchain.cli.terminal.usage import F, UsageError
from toolchain.messages import Message
from toolchain.web.server import listen

_USUAL_PORTS = range(8765, 8865)


def page_options(command: F) -> F:
    """Adds `--port`, `--lang` and `--open/--no-open`."""
    ports = f"Default: {_USUAL_PORTS[0]}, or the next that is free. 0 takes any."
    options = [
        click.option("--port", type=click.IntRange(0, 65535), help=ports),
        click.option("--lang", help="The language to open in. Default: the browser's."),
        click.option(
            "--open/--no-open", "opens", default=True, help="Open a browser. Default: yes."
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def listeners(
    port: int | None, also: Sequence[str] = (), last: int | None = None
) -> list[socket.socket]:
    """The first is on loopback. Without a `port`, they take the `last` or one that is free."""
    ports = [*filter(None, [last]), *_USUAL_PORTS] if port is None else [port]
    if sockets := listen(ports, also):
        return sockets
    fix = (
        Message("give another with --port")
        if port is None
        else Message("leave out --port to take a free one")
    )
    raise UsageError(Message("port {port} is in use or not allowed; {fix}", port=ports[0], fix=fix))


def open_browser(url: str) -> None:
    """In a thread, since a browser in the terminal would not return until it is closed."""
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
