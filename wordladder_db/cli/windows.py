"""Make Windows' pipes and consoles behave as other systems' do."""

import io
import os
import sys

_ESCAPE_CODES = 0x0004  # ENABLE_VIRTUAL_TERMINAL_PROCESSING


def set_up_streams() -> None:
    """A pipe would otherwise get an old code page, which holds few of the world's letters."""
    if not os.environ.get("PYTHONIOENCODING"):
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
    if sys.stdout.isatty() and not _enable_color():
        os.environ["NO_COLOR"] = "1"


def _enable_color() -> bool:
    if sys.platform != "win32":
        return True
    import ctypes
    import msvcrt

    console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(1)), ctypes.c_ulong()
    kernel = ctypes.windll.kernel32
    is_console = kernel.GetConsoleMode(console, ctypes.byref(mode))
    return bool(is_console and kernel.SetConsoleMode(console, mode.value | _ESCAPE_CODES))
