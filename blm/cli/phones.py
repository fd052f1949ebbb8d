"""Starting the server from the terminal, and telling the room how to join."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING

from rich.text import Text

from blm.cli.options import Phones
from blm.cli.saves import archive
from blm.cli.terminal import Terminal
from blm.cli.words import notices
from blm.core.problems import BadInput, located, whole_number
from blm.night.log import Storage
from blm.table.table import Table

if TYPE_CHECKING:
    from blm.store.saved_night import SavedNight
    from blm.web.server import Server

_WEB_EXTRA = ("fastapi", "uvicorn", "jinja2", "segno", "ifaddr")
_SERVED = "served"


def require_web_extra() -> None:
    if not all(map(find_spec, _WEB_EXTRA)):
        raise BadInput("web-extra-missing")


def new_server(host: str | None, port: int | None) -> "Server":
    require_web_extra()
    from blm.web.server import Server

    with located("--port"):
        port = None if port is None else whole_number(port, 0, 65535)
    return Server(host, port)


def show_addresses(server: "Server", terminal: Terminal) -> None:
    first, *others = server.urls
    terminal.say(notices.SCAN, url=f"{first}play")
    if terminal.console.is_terminal and not terminal.console.options.ascii_only:
        terminal.console.print(Text(server.qr_blocks(), "bright_white on black"), soft_wrap=True)
    terminal.say(notices.SHARED_SCREEN, url=first)
    if others:
        terminal.say(notices.OTHER_ADDRESSES, choices=[f"{url}play" for url in others])
    if server.is_local_only:
        terminal.say(notices.NO_NETWORK)


def serve_until_stopped(server: "Server", terminal: Terminal) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    terminal.say(notices.SERVING)
    server.wait()


class PhoneService:
    """The port is taken as soon as phones are wanted, so that a busy one stops a night before it starts."""

    def __init__(self, options: Phones, terminal: Terminal) -> None:
        self._options = options
        self._terminal = terminal
        self._server: Server | None = None
        self._night: tuple[Table, SavedNight] | None = None
        self._hosts_key = ""
        self.moved_on = False
        """Whether the host's page has left this night for another, or for the lobby."""
        self.when_moved_on: Callable[[], object] = lambda: None
        if options.phones:
            self.want()

    @property
    def wanted(self) -> bool:
        return self._server is not None

    @property
    def undecided(self) -> bool:
        return self._options.phones is None

    def want(self) -> "Server":
        self._server = self._server or new_server(self._options.host, self._options.port)
        return self._server

    def want_again(self, storage: Storage) -> None:
        """A night that had phones gets them back, where they are still trying to reach it."""
        served, options = storage.notes().get(_SERVED), self._options
        if self.undecided and (served or storage.claims()):
            if served and options.host is None and options.port is None:
                self._options = replace(options, host=served["host"], port=served["port"])
            try:
                self.want()
            except BadInput as problem:
                self._options = options
                self._terminal.complain(problem)

    @contextmanager
    def serving(self, table: Table, storage: "SavedNight") -> Iterator[None]:
        self._night = table, storage
        try:
            yield
        finally:
            if self._server:
                self._server.close()

    def invite(self) -> None:
        """Show the code to scan, starting the server if this is the first call for it."""
        server, terminal = self.want(), self._terminal
        if not self._hosts_key:
            self._start(server)
        show_addresses(server, terminal)
        terminal.write(terminal.voice(notices.HOSTS_LINK, url=server.hosts_link(self._hosts_key)), whole=True)

    def serve_until_stopped(self) -> None:
        serve_until_stopped(self.want(), self._terminal)

    def _start(self, server: "Server") -> None:
        from blm.hosting.evening import Evening

        assert self._night is not None
        table, storage = self._night
        evening = Evening(archive(self._terminal))
        evening.serve(storage.number, table)
        self._hosts_key = evening.keys.issue()
        storage.set_notes({_SERVED: {"host": self._options.host, "port": server.port}})
        evening.subscribe(self._move_on)
        server.start(evening, self._terminal.voice.lang)

    def _move_on(self) -> None:
        if not self.moved_on:
            self.moved_on = True
            self.when_moved_on()
