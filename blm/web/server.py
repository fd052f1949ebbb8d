"""The server, on a thread of its own so that the host's prompt can run beside it."""

import asyncio
import errno
import io
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import segno
import uvicorn
from fastapi.concurrency import run_in_threadpool

from blm.core.limits import MAX_REQUEST_BYTES
from blm.core.phrases import N_
from blm.core.problems import BadInput, NotSaved, Problem
from blm.evening.evening import Evening
from blm.web.addresses import LOOPBACK, usable_addresses
from blm.web.app import create_app
from blm.web.site import Site

USUAL_PORT = 8050
_GOODBYE_SECONDS = 2
_ADDRESS_EVERY_SECONDS = 1
_LOOK_EVERY_SECONDS = 0.5
_TICK_SECONDS = 0.1


class Server:
    """Takes its port at once, and serves an evening when it is given one."""

    def __init__(self, host: str | None, port: int | None) -> None:
        self._socket = _listen(host or "", USUAL_PORT if port is None else port)
        self._bound, self.port = self._socket.getsockname()[:2]
        self._only_address = None if ip_address(self._bound).is_unspecified else host or self._bound
        self._running: tuple[Site, uvicorn.Server] | None = None
        # Not `Thread.join`: once Ctrl-C has broken into that, it takes a live thread for a dead one.
        self._finished = threading.Event()

    @property
    def urls(self) -> list[str]:
        """The host's choice or the likeliest first. They are read afresh, as the network may have changed."""
        urls = list(map(self._url, [self._only_address] if self._only_address else usable_addresses()))
        return self._running[0].chosen_first(urls) if self._running else urls

    @property
    def is_local_only(self) -> bool:
        return ip_address(self._bound if self._only_address else usable_addresses()[0]).is_loopback

    @property
    def is_started(self) -> bool:
        return self._running is not None

    def new_hosts_link(self, *, here: bool = False) -> str:
        """A link that works once. `here` is for this machine's browser, which no change of network upsets."""
        assert self._running is not None
        ticket = self._running[0].evening.keys.new_ticket()
        loopback = "::1" if ":" in self._bound else LOOPBACK
        url = self._url(loopback) if here and not self._only_address else self.urls[0]
        return f"{url}host/enter?key={ticket}"

    def start(self, evening: Evening, lang: str, clock: Callable[[], float] | None = time.monotonic) -> None:
        """With no clock, it is for the caller to tell the table the time."""
        site = Site(evening, lang, self.urls[0])

        async def follow_the_network() -> None:
            with suppress(OSError):  # An adapter can vanish while it is being read.
                await run_in_threadpool(lambda: site.move_to(self.urls))

        config = uvicorn.Config(
            create_app(site),
            callback_notify=follow_the_network,
            timeout_notify=_ADDRESS_EVERY_SECONDS,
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
        if clock:
            threading.Thread(target=self._keep_time, args=(site, clock), daemon=True).start()
        self._running = site, server

    def wait(self) -> None:
        """Until the server stops, following what any other program does to the night."""
        while self._running and not self._finished.wait(_LOOK_EVERY_SECONDS):
            if served := self._running[0].served:
                with suppress(NotSaved):  # The next move will say so.
                    served.table.catch_up()

    def close(self) -> None:
        if self._running:
            site, server = self._running
            site.close()  # uvicorn would wait for the open streams.
            server.should_exit = True
            self._finished.wait(2 * _GOODBYE_SECONDS)
        else:
            self._socket.close()

    def qr_blocks(self) -> str:
        """The code for phones to scan, to be drawn light on dark."""
        text = io.StringIO()
        segno.make_qr(f"{self.urls[0]}play").terminal(text, border=2, compact=True)
        return text.getvalue().rstrip("\n")

    def _url(self, address: str) -> str:
        return f"http://{f'[{address}]' if ':' in address else address}:{self.port}/"

    def _keep_time(self, site: Site, clock: Callable[[], float]) -> None:
        while not self._finished.wait(_TICK_SECONDS):
            if served := site.served:
                with suppress(Problem):  # The roll gets its button back, and a tap on that says why.
                    served.table.tick(clock())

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
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError, ValueError) as error:
        raise _cannot_listen(host, port, getattr(error, "errno", None)) from None
    # Connections inherit this. Without it, a small update can wait 40 ms for company.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _cannot_listen(host: str, port: int, code: int | None) -> BadInput:
    another = port + 1 if port == USUAL_PORT else USUAL_PORT
    if code == errno.EADDRINUSE:
        why = N_("Port {port} is in use, perhaps by another blm. Close that, or add: --port {another}")
        return BadInput("port-in-use", why, port=port, another=another)
    if code == errno.EACCES:
        why = N_("Port {port} is not ours to use. Choose another, such as: --port {another}")
        return BadInput("port-closed", why, port=port, another=another)
    why = N_("“{word}” is not an address of this machine. Leave out --host, or use {choices}.")
    return BadInput("not-our-address", why, word=host, choices=usable_addresses())
