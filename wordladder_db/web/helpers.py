"""Helpers for the templates."""

from collections.abc import Mapping
from urllib.parse import urlencode

from flask import request


def with_options(changes: Mapping[str, object]) -> str:
    """This page's address with some parameters changed. None drops one."""
    kept = {name: values for name, values in request.args.lists() if name not in changes}
    added = {name: 1 if to is True else to for name, to in changes.items() if to is not None}
    return f"{request.script_root}{request.path}?{urlencode(kept | added, doseq=True)}"
