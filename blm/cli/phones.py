"""Starting the phones' server from the terminal, and telling the room how to join."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from rich.text import Text

from blm.cli.options import Phones
from blm.cli.terminal import Terminal
from blm.cli.words import notices
from blm.core.problems import BadInput, located, whole_number
from blm.table.table import Table

if TYPE_CHECKING:
    from blm.web.server import Server

_WEB_EXTRA = ("fastapi", "uvicorn", "jinja2", "segno", "ifaddr")


def require_web_extra() -> None:
    if not all(map(find_spec, _WEB_EXTRA)):
        raise BadInput("web-extra-missing")


class PhoneService:
    """The port is taken as soon as phones are wanted, so that a busy one stops a night before it starts."""

    def __init__(self, options: Phones, terminal: Terminal) -> None:
        self._options = options
        self._terminal = terminal
        self._server: Server | None = None
        self._table: Table | None = None
        if options.phones:
            self.want()

    @property
    def wanted(self) -> bool:
        return self._server is not None

    @property
    def undecided(self) -> bool:
        return self._options.phones is None

    def want(self) -> "Server":
        if self._server is None:
            require_web_extra()
            from blm.web.server import Server

            with located("--port"):
                port = None if self._options.port is None else whole_number(self._options.port, 0, 65535)
            self._server = Server(self._options.host, port)
        return self._server

    @contextmanager
    def serving(self, table: Table) -> Iterator[None]:
        self._table = table
        try:
            yield
        finally:
            if self._server:
                self._server.stop()

    def invite(self) -> None:
        """Show the code to scan, starting the server if this is the first call for it."""
        table = self._table
        assert table is not None
        server, terminal = self.want(), self._terminal
        server.start(table, terminal.voice.lang)
        first, *others = server.urls
        terminal.say(notices.SCAN, url=f"{first}play")
        if terminal.console.is_terminal and not terminal.console.options.ascii_only:
            terminal.console.print(Text(server.qr_blocks(), "bright_white on black"), soft_wrap=True)
        terminal.say(notices.SHARED_SCREEN, url=first)
        if others:
            terminal.say(notices.OTHER_ADDRESSES, choices=[f"{url}play" for url in others])
        if server.is_local_only:
            terminal.say(notices.NO_NETWORK)

    def serve_until_stopped(self) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        self._terminal.say(notices.SERVING)
        self.want().wait()
