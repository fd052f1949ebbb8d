"""The server, on a thread of its own beside the host's prompt."""

import asyncio
import errno
import io
import socket
import threading
from contextlib import suppress
from ipaddress import ip_address

import segno
import uvicorn

from blm.core.limits import MAX_REQUEST_BYTES
from blm.core.problems import BadInput, NotSaved
from blm.table.table import Table
from blm.web.addresses import usable_addresses
from blm.web.app import create_app
from blm.web.visitors import Venue

USUAL_PORT = 8050
_GOODBYE_SECONDS = 2
_LOOK_EVERY_SECONDS = 0.5


class Server:
    """Takes its port at once, and serves a table when it is given one."""

    def __init__(self, host: str | None, port: int | None) -> None:
        self._socket = _listen(host or "", USUAL_PORT if port is None else port)
        bound, port = self._socket.getsockname()[:2]
        everywhere = ip_address(bound).is_unspecified
        addresses = usable_addresses() if everywhere else [host or bound]
        self.urls = [f"http://{f'[{it}]' if ':' in it else it}:{port}/" for it in addresses]
        self.is_local_only = ip_address(addresses[0] if everywhere else bound).is_loopback
        self._running: tuple[Venue, uvicorn.Server] | None = None
        # Not `Thread.join`: once Ctrl-C has broken into that, it takes a live thread for a dead one.
        self._finished = threading.Event()

    def start(self, table: Table, lang: str) -> None:
        if self._running:
            return
        venue = Venue(table, lang, self.urls[0])
        config = uvicorn.Config(
            create_app(venue),
            http="h11",
            ws="none",
            lifespan="off",
            proxy_headers=False,
            h11_max_incomplete_event_size=MAX_REQUEST_BYTES,
            timeout_graceful_shutdown=_GOODBYE_SECONDS,
            # The whole room reads this terminal, and a traceback could name a card.
            log_config=None,
            log_level="critical",
        )
        server = uvicorn.Server(config)
        threading.Thread(target=self._serve, args=(server,), daemon=True).start()
        self._running = venue, server

    def wait(self) -> None:
        """With no prompt here, the host's only way to undo or to free a seat is another program."""
        while self._running and not self._finished.wait(_LOOK_EVERY_SECONDS):
            with suppress(NotSaved):  # The next move will say so.
                self._running[0].table.catch_up()

    def stop(self) -> None:
        if self._running:
            venue, server = self._running
            venue.broadcast.close()  # uvicorn would wait for the open streams.
            server.should_exit = True
            self._finished.wait(2 * _GOODBYE_SECONDS)
        else:
            self._socket.close()

    def qr_blocks(self) -> str:
        """The code for phones to scan, to be drawn light on dark."""
        text = io.StringIO()
        segno.make_qr(f"{self.urls[0]}play").terminal(text, border=2, compact=True)
        return text.getvalue().rstrip("\n")

    def _serve(self, server: uvicorn.Server) -> None:
        try:
            # Windows's usual loop stops listening at the first connection that is reset (CPython 93821).
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                # Like uvicorn's own log, the loop's would be printed across the host's prompt.
                runner.get_loop().set_exception_handler(lambda loop, context: None)
                runner.run(server.serve([self._socket]))
        finally:
            self._finished.set()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError, ValueError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EADDRINUSE, errno.EACCES):
            another = USUAL_PORT + (port == USUAL_PORT)
            raise BadInput(
                "port-in-use" if code == errno.EADDRINUSE else "port-closed", port=port, another=another
            ) from None
        raise BadInput("not-our-address", word=host, choices=usable_addresses()) from None
    # Connections inherit this. Without it, a small update can wait 40 ms for company.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
