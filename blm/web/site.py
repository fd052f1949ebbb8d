"""What is being served: the lobby or a night, at this machine's present address."""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from blm.boards.night import NightBoards
from blm.boards.notices import Notices
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.evening.evening import Evening
from blm.table.table import Table
from blm.web.broadcast import Broadcast

HEARTBEAT_SECONDS = 3
_DEFERRAL_SECONDS = 0.3


class ServedNight:
    """One night, as it is served. A request keeps to the one that it began with, even through a rematch."""

    def __init__(self, table: Table, lang: str, url: str, number: int = 0) -> None:
        self.table = table
        self.lang = lang
        self.url = url
        self.number = number
        self.broadcast = Broadcast(table)
        self.notices = Notices()
        table.subscribe(self.notices.hear)
        self.last_taps: dict[Seat, str | None] = {}
        self._boards: dict[Voice, NightBoards] = {}

    def boards(self, voice: Voice) -> NightBoards:
        """From the room's view, so that they hold no secret. All pages share them until the next move."""
        view, boards = self.table.view(), self._boards.get(voice)
        if boards is None or boards.view is not view:
            boards = self._boards[voice] = NightBoards(view, voice)
        return boards


class Site:
    def __init__(self, evening: Evening, lang: str, url: str) -> None:
        self.evening = evening
        self.lang = lang
        self.urls = [url]
        """All at which this machine may be reached. The code to scan names the first."""
        self._chosen: str | None = None
        self.served: ServedNight | None = None
        """None while the lobby is open."""
        self._alarms: set[Callable[[], object]] = set()
        self._closed = False
        self._lock = threading.Lock()
        evening.subscribe(self._follow)
        self._follow()

    @property
    def url(self) -> str:
        return self.urls[0]

    def choose(self, url: str) -> None:
        """The host's choice holds whenever the machine has that address."""
        self._chosen = url
        self.move_to(self.urls)

    def chosen_first(self, urls: list[str]) -> list[str]:
        return sorted(urls, key=lambda url: url != self._chosen)

    def move_to(self, urls: list[str]) -> None:
        if (urls := self.chosen_first(urls)) != self.urls:
            self.urls = urls
            self._follow()

    async def changes(self, can_wait: Callable[[], bool]) -> AsyncGenerator[bool, None]:
        """True at once and after each change; False after a quiet spell. A slow reader skips ahead.

        A reader that can wait hears a little later, so that the pages which show the change come first.
        """
        changed, loop = asyncio.Event(), asyncio.get_running_loop()
        changed.set()

        def tell() -> None:
            if can_wait():
                loop.call_later(_DEFERRAL_SECONDS, changed.set)
            else:
                changed.set()

        def alarm() -> None:
            loop.call_soon_threadsafe(tell)

        self._alarms.add(alarm)
        try:
            while not self._closed:
                news = changed.is_set()
                changed.clear()
                yield news
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await changed.wait()
        finally:
            self._alarms.discard(alarm)

    def wake(self) -> None:
        """Have every open page drawn again. Any thread may ask."""
        for alarm in self._alarms.copy():
            with suppress(RuntimeError):  # Its loop has just been shut down.
                alarm()

    def close(self) -> None:
        self._closed = True
        self.wake()

    def _follow(self) -> None:
        with self._lock:
            night = self.evening.night
            if night is None:
                self.served = None
            elif self.served and self.served.table is night.table:
                self.served.url = self.url
            else:
                self.served = ServedNight(night.table, self.lang, self.url, night.number)
                night.table.subscribe(lambda update: self.wake())
        self.wake()
