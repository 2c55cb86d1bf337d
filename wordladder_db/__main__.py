"""`python -m wordladder_db` is `wl`."""

from .cli.entry import wl

raise SystemExit(wl())
