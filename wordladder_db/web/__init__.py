"""The local site. It needs the `web` extra, and holds no ladder logic of its own."""

from .app import create_app

__all__ = ["create_app"]
