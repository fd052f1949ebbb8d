"""Running `blm` without paying for its imports each time: in this process, or in one forked for it."""

import ctypes
import io
import json
import multiprocessing
import os
import resource
import signal
import socket
import sqlite3
import sys
from contextlib import closing, redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

import pytest

from blm.cli.main import main

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "blm.cli.commands.play", "blm.saves.archive"])
_MARKER = "zzz"
PAGE = 4096


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == int("not played" in self.err), self.err
        return json.loads(self.out)


def run(*arguments, moves=()) -> Done:
    """`moves` are lines, or the very bytes of standard input."""
    data = moves if isinstance(moves, bytes) else "".join(f"{line}\n" for line in moves).encode()
    keyboard = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    status = 0
    with mock.patch("sys.stdin", keyboard), redirect_stdout(out), redirect_stderr(err):
        try:
            main([str(word) for word in arguments])
        except SystemExit as stop:
            status = stop.code or 0
    return Done(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


class Host:
    """`blm` in its own process, fed line by line. Its two output streams come as one."""

    def __init__(self, *arguments, limit=None):
        """`limit` is called first in that process."""
        self._socket, theirs = socket.socketpair()
        self._socket.settimeout(60)
        self._output = self._socket.makefile("rb")
        words = [*map(str, arguments), "--lang", "en", "--db", os.environ["BLM_DB"]]
        self._process = _FORKS.Process(target=_host, args=(words, theirs, limit), daemon=True)
        self._process.start()
        theirs.close()

    def send(self, *lines):
        self._socket.sendall("".join(f"{line}\n" for line in lines).encode())

    def play(self, *lines) -> str:
        """Wait until they have all been dealt with, which the refusal of one more line shows."""
        self.send(*lines, _MARKER)
        said = ""
        while _MARKER not in (line := self._output.readline().decode()):
            assert line, said
            said += line
        return said

    def wait_for_a_word(self):
        assert self._output.peek(1)

    def kill(self) -> str:
        """What it had said since the last `play`."""
        self._process.kill()
        self._process.join()
        assert self._process.exitcode == -signal.SIGKILL
        return self._rest()

    def finish(self, *lines) -> tuple[int, str]:
        self.send(*lines)
        self._socket.shutdown(socket.SHUT_WR)
        said = self._rest()
        self._process.join()
        assert "Traceback" not in said, said
        return self._process.exitcode, said

    def _rest(self) -> str:
        said = b""
        with self._socket, self._output:
            try:
                while more := self._output.read1():
                    said += more
            except ConnectionResetError:
                pass  # It stopped with lines still unread.
        return said.decode()


def _host(arguments, connection, limit):
    sys.stdin = open(connection.fileno(), closefd=False)  # noqa: SIM115
    sys.stdout = sys.stderr = open(connection.fileno(), "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    if limit:
        limit()
    main(arguments)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(statement)


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def full_disk(size, *, fatal=False):
    """No file may be written past that size. If `fatal`, the process dies in the middle of the write."""
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL if fatal else signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def without_privileges():
    """Root may write anywhere, until it gives up its capabilities."""
    if os.geteuid() == 0:
        version_3_and_this_process, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(version_3_and_this_process, none) == 0


needs_permissions = pytest.mark.skipif(
    os.geteuid() == 0 and sys.platform != "linux", reason="root ignores file permissions here"
)
