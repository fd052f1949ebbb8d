"""The table's latest news, kept for the open pages."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from blm.core.events import Event
from blm.language.narration.commentary import Line, Tone, commentary
from blm.language.voice import Voice
from blm.night.view import View
from blm.table.roles import ROOM
from blm.table.table import Table, Update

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
        with table.still():
            snapshot = table.snapshot(ROOM)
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

    def _hear(self, update: Update) -> None:
        self.edition += 1
        if update.events:
            self._bulletins.append(_Bulletin(f"{update.revision}-{self.edition}", update.events, update.view))
