"""Standard output and error, made fit for any name and any reader.

Output that nobody reads any more, as after `| head`, changes neither the work nor the exit status.
"""

import io
import os
import stat
import sys
from typing import Any, TextIO

from blm.cli import platforms


class _Pipe(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if not platforms.is_reader_gone(error):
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
        stream.reconfigure(encoding=platforms.output_encoding(stream), errors="replace")
    platforms.allow_escape_codes(stream)
    return stream
