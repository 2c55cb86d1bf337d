"""`wl serve`."""

import errno
import logging
import socket
import sys
import threading
from datetime import datetime
from typing import Any

import click

from ..errors import OptionError
from ..graph import WordGraph
from . import parsing
from .output import note

_LOOPBACK = "127.0.0.1"
_THREADS = 48  # enough that a quick request seldom waits for one; web/sharing.py limits slow ones


@click.command()
@click.option(
    "--host",
    default=_LOOPBACK,
    help="The address to listen on. Default: 127.0.0.1, this machine only.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="Default: 8000. 0 picks a free one.",
)
@click.option(
    "--allow-host",
    multiple=True,
    metavar="NAME",
    help="Another name or address that browsers use for this machine.",
)
@parsing.calendar_options
@click.option("--open", "opens", is_flag=True, help="Open it in the browser.")
@parsing.db_option
def serve(
    host: str,
    port: int,
    allow_host: tuple[str, ...],
    puzzles: str | None,
    from_date: datetime | None,
    opens: bool,
    db: str | None,
    **reading: Any,
) -> None:
    """Solve, play and print in a browser.

    \b
    Example:
      wl serve --port 8080
    """
    try:
        import webbrowser

        import waitress

        from ..web import create_app
    except ModuleNotFoundError:
        message = "wl serve needs Flask and waitress: pip install 'wordladder-db[web]'"
        raise OptionError(f"{message}, or run `make serve` in a checkout.") from None
    everywhere = host in ("0.0.0.0", "::")
    parsing.only_with("--puzzles", puzzles, from_date=from_date, **reading)
    with WordGraph(db) as graph:
        calendar = (
            []
            if puzzles is None
            else graph.calendar(puzzles, from_date=from_date, report=note, **reading)
        )
    hosts = [*allow_host, socket.gethostname() if everywhere else host]
    app = create_app(db, hosts=hosts, calendar=calendar)
    with _listen(host, port) as listener:
        shown = "localhost" if everywhere else f"[{host}]" if ":" in host else host
        address = f"http://{shown}:{listener.getsockname()[1]}/"
        print(f"Serving on {address} (Ctrl-C stops it)", flush=True)
        if opens:  # in a thread, since a text browser would hold up the server that it waits for
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        if everywhere and not allow_host:
            print("To reach it by an IP address, add --allow-host ADDRESS.", file=sys.stderr)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        waitress.serve(
            app, sockets=[listener], threads=_THREADS, max_request_body_size=1 << 16, ident=None
        )
    raise KeyboardInterrupt  # waitress returns only when it has caught one


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop what is using it, or choose another --port."
        else:
            message = f"Cannot listen on {host!r}, port {port}: {error}. Check --host and --port."
        raise OptionError(message) from None
