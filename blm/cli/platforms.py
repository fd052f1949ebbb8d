"""The standard streams, made fit for any name and any reader, and all that differs on Windows."""

import atexit
import errno
import glob
import io
import locale
import os
import signal
import stat
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TextIO

_ESCAPE_CODES = 0x0001 | 0x0004  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING
_LANGUAGE_BITS, _HOME_COUNTRY = 0x03FF, 0x0400


class _Windows:
    """All that we ask of the system."""

    def __init__(self) -> None:
        import ctypes

        self._kernel = ctypes.WinDLL("kernel32")  # type: ignore[attr-defined]

    def console_mode(self, descriptor: int) -> int | None:
        """None for anything but a console."""
        from ctypes import byref, c_ulong

        mode = c_ulong()
        return mode.value if self._kernel.GetConsoleMode(self._handle(descriptor), byref(mode)) else None

    def set_console_mode(self, descriptor: int, mode: int) -> None:
        self._kernel.SetConsoleMode(self._handle(descriptor), mode)

    def display_language(self) -> int:
        return int(self._kernel.GetUserDefaultUILanguage())

    def _handle(self, descriptor: int) -> object:
        import msvcrt
        from ctypes import c_void_p

        return c_void_p(msvcrt.get_osfhandle(descriptor))  # type: ignore[attr-defined]


_windows = _Windows() if sys.platform == "win32" else None


def is_terminal(stream: TextIO | None) -> bool:
    """On Windows NUL too says that it is one."""
    if stream is None or not stream.isatty():
        return False
    return not _windows or _windows.console_mode(stream.fileno()) is not None


def allow_escape_codes(stream: TextIO) -> None:
    """A Windows console has no second screen, and so no secret hands, until it is told to obey these."""
    if _windows and (mode := _windows.console_mode(stream.fileno())) is not None:
        _windows.set_console_mode(stream.fileno(), mode | _ESCAPE_CODES)
        atexit.register(_windows.set_console_mode, stream.fileno(), mode)


def output_encoding(stream: TextIO) -> str:
    """Windows would give a pipe or a file its local code page, which cannot spell every name."""
    return "utf-8" if _windows and not os.environ.get("PYTHONIOENCODING") else stream.encoding


def is_reader_gone(error: OSError) -> bool:
    """Whether that is why a write to a pipe failed."""
    return isinstance(error, BrokenPipeError) or (_windows is not None and error.errno == errno.EINVAL)


def has_a_display() -> bool:
    """Without one, `webbrowser` would start a text browser in this very terminal."""
    if sys.platform in ("win32", "darwin"):
        return True
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def fail_reads_in_the_background() -> None:
    """A background job that reads its terminal then gets an OSError, where it would have been stopped."""
    if sys.platform != "win32":
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)


def display_language() -> str:
    """A tag such as `fr_FR`, or nothing where the environment is the place to look."""
    if not _windows:
        return ""
    return locale.windows_locale.get(_windows.display_language() & _LANGUAGE_BITS | _HOME_COUNTRY, "")


def expand_wildcards(paths: Iterable[Path]) -> list[Path]:
    """Windows shells leave `*` and `?` to the program. A pattern that matches nothing stays, to be named."""
    if not _windows:
        return list(paths)
    return [found for path in paths for found in _matches(path) or [path]]


def _matches(pattern: Path) -> list[Path]:
    brackets_as_text = os.fspath(pattern).replace("[", "[[]")
    return sorted(map(Path, glob.glob(brackets_as_text)))  # noqa: PTH207 (Path's takes no absolute pattern)


class _Pipe(io.FileIO):
    """Output that nobody reads any more, as after `| head`, changes neither the work nor the exit status."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if not is_reader_gone(error):
                raise
            return len(data)


def prepare_streams() -> None:
    sys.stdout, sys.stderr = _prepared(sys.stdout), _prepared(sys.stderr)


def _prepared(stream: TextIO | None) -> TextIO:
    if stream is None:
        stream = io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8")
    elif stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode):
        pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
        stream = io.TextIOWrapper(pipe, stream.encoding, line_buffering=True)
    if isinstance(stream, io.TextIOWrapper):
        # A legacy console shows ? rather than crashing.
        stream.reconfigure(encoding=output_encoding(stream), errors="replace")
    allow_escape_codes(stream)
    return stream
