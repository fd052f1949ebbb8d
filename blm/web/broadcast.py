"""Carrying the table's news to the open pages, from whichever thread made the move."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from blm.language.narration.commentary import Line, Tone, commentary
from blm.language.voice import Voice
from blm.night.events import Event
from blm.night.view import View
from blm.table.table import Table, Update

HEARTBEAT_SECONDS = 3
_REMEMBERED = 40
"""Moves, and so bulletins: enough to fill a screen with play-by-play."""


class Call(NamedTuple):
    """One line of play-by-play."""

    key: str
    """The same in every drawing, so that a screen reader says the line once."""
    line: Line


@dataclass
class _Bulletin:
    key: str
    events: Sequence[Event]
    view: View
    worded: dict[str, list[Call]] = field(default_factory=dict)

    def calls(self, lang: str) -> list[Call]:
        if lang not in self.worded:
            lines = (
                it for it in commentary(self.events, self.view, Voice(lang)) if it.tone is not Tone.ASIDE
            )
            self.worded[lang] = [Call(f"{self.key}-{at}", line) for at, line in enumerate(lines)]
        return self.worded[lang]


class Broadcast:
    def __init__(self, table: Table) -> None:
        self._bulletins: deque[_Bulletin] = deque(maxlen=_REMEMBERED)
        self.edition = 0
        """Rises with every change, even one that makes no move, such as an offer."""
        self._alarms: set[Callable[[], object]] = set()
        self._closed = False
        with table.still():
            snapshot = table.snapshot()
            self._hear(Update(snapshot.revision, tuple(table.recent_events(_REMEMBERED)), snapshot.view))
            table.subscribe(self._hear)

    def play_by_play(self, lang: str, lines: int) -> list[Call]:
        """The last so many lines, oldest first."""
        calls: list[Call] = []
        for bulletin in reversed(self._bulletins.copy()):
            calls[:0] = bulletin.calls(lang)
            if len(calls) >= lines:
                break
        return calls[-lines:]

    async def changes(self) -> AsyncGenerator[bool, None]:
        """True at once and after each change; False after a quiet spell. A slow reader skips ahead."""
        changed = asyncio.Event()
        changed.set()
        alarm = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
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

    def close(self) -> None:
        self._closed = True
        self._wake()

    def _hear(self, update: Update) -> None:
        self.edition += 1
        if update.events:
            self._bulletins.append(_Bulletin(f"{update.revision}-{self.edition}", update.events, update.view))
        self._wake()

    def _wake(self) -> None:
        for alarm in self._alarms.copy():
            with suppress(RuntimeError):  # Its loop has just been shut down.
                alarm()
