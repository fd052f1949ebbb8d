"""Starting the server from the terminal, and telling the room how to join."""

import signal
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.text import Text

from blm.cli.options import Phones
from blm.cli.platforms import fail_reads_in_the_background
from blm.cli.saves import archive
from blm.cli.terminal import Terminal
from blm.core.phrases import N_
from blm.core.problems import BadInput, Refusal, located, whole_number
from blm.night.log import SERVED, Storage
from blm.table.table import Table

if TYPE_CHECKING:
    from blm.saves.archive import SavedNight
    from blm.web.server import Server

_NO_NETWORK = N_(
    "Only this machine can reach that address. For phones, join a Wi-Fi network and leave out --host."
)


def new_server(host: str | None, port: int | None) -> "Server":
    from blm.web.server import Server  # Slow to load.

    with located("--port"):
        port = None if port is None else whole_number(port, 0, 65535)
    return Server(host, port)


class Invitations:
    """The code that the room scans and the link that makes a host. They are never shown side by side."""

    def __init__(self, server: "Server", terminal: Terminal) -> None:
        self._server = server
        self._terminal = terminal
        self._has_a_browser = False

    def show_code(self) -> None:
        server, terminal = self._server, self._terminal
        scan = N_("Phones: join the same Wi-Fi, then scan this with the Camera app or open {url}")
        terminal.say(scan, url=f"{server.urls[0]}play")
        if terminal.console.is_terminal and not terminal.console.options.ascii_only:
            terminal.console.print(Text(server.qr_blocks(), "bright_white on black"), soft_wrap=True)
        self._list_addresses()

    def print_link(self) -> None:
        """Print the host's link in place of the code, which the host's page and the shared screen show."""
        self._write_link()
        self._terminal.say(
            N_("Phones: join the same Wi-Fi, then scan the code on the shared screen or open {url}"),
            url=f"{self._server.urls[0]}play",
        )
        self._list_addresses()

    def show_link_in_private(self) -> None:
        why = N_("This terminal has no second screen to keep the link secret on. Use: blm serve --no-browser")
        no_screen = Refusal("no-private-screen", why)
        with self._terminal.in_private(no_screen):
            self._write_link()
            self._terminal.say(N_("Enter hides this."))
            input()

    def open_browser(self) -> None:
        self._has_a_browser = True
        link = self._server.new_hosts_link(here=True)
        # On a thread, since some ways of opening a browser return only when it is closed.
        threading.Thread(target=self._open, args=(link,), daemon=True).start()

    def serve_until_stopped(self) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        self._terminal.say(N_("Serving phones. Press Ctrl-C to stop."))
        if not self._terminal.is_interactive:
            self._server.wait()
            return
        self._terminal.say(N_("Lost the host's page? Press Enter."))
        threading.Thread(target=self._server.wait, daemon=True).start()
        fail_reads_in_the_background()
        with suppress(EOFError, OSError):  # Nobody is at this keyboard, but the phones play on.
            while True:
                input()
                self._let_the_host_back_in()
        self._server.wait()

    def _let_the_host_back_in(self) -> None:
        if self._has_a_browser:
            self.open_browser()
            return
        try:
            self.show_link_in_private()
        except Refusal as refusal:
            self._terminal.complain(refusal)

    def _open(self, link: str) -> None:
        with suppress(webbrowser.Error):
            if webbrowser.open(link):
                return
        self._has_a_browser = False
        if self._terminal.is_interactive:
            self._terminal.say(N_("No browser opened. Press Enter for a link to the host's page."))
        else:
            self._terminal.say(N_("No browser opened. For a link to the host's page: blm serve --no-browser"))

    def _write_link(self) -> None:
        link = N_("The host's page, for you alone (this link works once): {url}")
        self._terminal.write(self._terminal.voice(link, url=self._server.new_hosts_link()), whole=True)

    def _list_addresses(self) -> None:
        terminal, (first, *others) = self._terminal, self._server.urls
        terminal.say(N_("Shared screen: {url}"), url=first)
        if others:
            terminal.say(
                N_("If a phone cannot connect, try {choices}."), choices=[f"{url}play" for url in others]
            )
        if self._server.is_local_only:
            terminal.say(_NO_NETWORK)


class PhoneService:
    """The server of a night played at the terminal.

    Its port is taken as soon as phones are wanted, so that a busy one stops a night before it starts.
    """

    def __init__(self, options: Phones, terminal: Terminal) -> None:
        self._options = options
        self._terminal = terminal
        self._server: Server | None = None
        self._night: tuple[Table, SavedNight] | None = None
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
        served, options = storage.notes().get(SERVED), self._options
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
        invitations = self._invitations()
        if self._terminal.is_interactive:
            invitations.show_code()
            self._terminal.say(N_("For the host's page, type “host”."))
        else:
            invitations.print_link()  # There is no prompt at which to ask for it.

    def show_hosts_link(self) -> None:
        self._invitations().show_link_in_private()

    def serve_until_stopped(self) -> None:
        self._invitations().serve_until_stopped()

    def _invitations(self) -> Invitations:
        server = self.want()
        if not server.is_started:
            self._start(server)
        return Invitations(server, self._terminal)

    def _start(self, server: "Server") -> None:
        from blm.evening.evening import Evening

        assert self._night is not None
        table, storage = self._night
        evening = Evening(archive(self._terminal))
        evening.serve(storage.number, table)
        storage.set_notes({SERVED: {"host": self._options.host, "port": server.port}})

        def notice_a_change_of_night() -> None:
            if not (self.moved_on or (evening.night and evening.night.table is table)):
                self.moved_on = True
                self.when_moved_on()

        evening.subscribe(notice_a_change_of_night)
        server.start(evening, self._terminal.voice.lang)
