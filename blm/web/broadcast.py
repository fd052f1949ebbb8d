"""The night's play-by-play, kept for the open pages. It tells only of what still stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from blm.boards.play_by_play import commentary, seat_in_play
from blm.core.events import Event, Line, Tone
from blm.core.limits import MAX_MOVES
from blm.core.rules import Stage
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.cup.draft import RolledOff
from blm.cup.series import SeriesMoved
from blm.game.game import BoxScore
from blm.game.meetings import GameStarted
from blm.game.rink import GameEnded
from blm.game.turns import PileEmpty
from blm.night.log import CorrectionUndone, TakenBack
from blm.night.view import View
from blm.season.house_rules import Consoled
from blm.season.schedule import RoundDrawn
from blm.season.season import CardEarned, DeadlineFell
from blm.table.fixes import Corrected
from blm.table.revisions import CaughtUp
from blm.table.roles import ROOM
from blm.table.table import Table, Update

_RETOLD = "told"
_REWRITES = (TakenBack, Corrected, CorrectionUndone, CaughtUp)
_SEQUELS = (CardEarned, Consoled, PileEmpty, DeadlineFell)


class NewsLine(NamedTuple):
    """One line of play-by-play."""

    key: str
    """The same in every drawing, so that a screen reader says the line once."""
    line: Line


@dataclass
class _Bulletin:
    key: str
    events: Sequence[Event]
    view: View
    worded: dict[Voice, list[NewsLine]] = field(default_factory=dict)

    def calls(self, voice: Voice) -> list[NewsLine]:
        if voice not in self.worded:
            lines = (it for it in commentary(self.events, self.view, voice) if it.tone is not Tone.ASIDE)
            self.worded[voice] = [NewsLine(f"{self.key}-{at}", line) for at, line in enumerate(lines)]
        return self.worded[voice]


class Broadcast:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.edition = 0
        """Rises with every change, even one that makes no move, such as an offer."""
        self._rinks: dict[Seat, int] = {}
        with table.locked():
            self.revision = table.snapshot(ROOM).revision
            self._bulletins = self._retold(table.view())
            table.subscribe(self._hear)

    def play_by_play(
        self, lang: str, lines: int | None, *, in_full: bool = False, shortens: bool = False
    ) -> list[NewsLine]:
        """The last so many lines, or with None all of them, oldest first."""
        calls: list[NewsLine] = []
        speaker = Voice(lang, in_full=in_full, shortens=shortens)
        for bulletin in reversed(self._bulletins):
            calls += reversed(bulletin.calls(speaker))
            if lines and len(calls) >= lines:
                break
        return calls[:lines][::-1]

    def latest(self, changes: int) -> dict[str, Sequence[Event]]:
        """The last so many changes by their keys, without any that are only being told again."""
        return {it.key: it.events for it in self._bulletins[-changes:] if not it.key.startswith(_RETOLD)}

    def sequel(self, game: BoxScore) -> Sequence[Event]:
        """What a season game brought with it, such as a card for its winner or the deadline."""
        for bulletin in reversed(self._bulletins):
            for at, event in enumerate(bulletin.events):
                if isinstance(event, GameEnded) and event.game is game:
                    return list(takewhile(lambda it: isinstance(it, _SEQUELS), bulletin.events[at + 1 :]))
        return ()

    def roll_off(self) -> RolledOff | None:
        """The latest roll for first place."""
        events = (event for bulletin in reversed(self._bulletins) for event in reversed(bulletin.events))
        return next((it for it in events if isinstance(it, RolledOff)), None)

    def edition_at_the_rink(self, seat: Seat) -> int:
        """Like `edition`, but for a GM in a game it stands still while other games start, go on and end."""
        return self._rinks.get(seat, self.edition)

    def unchanged_at(self, seat: Seat, edition: int) -> int | None:
        """The latest revision, if nothing has happened at that GM's rink since that edition."""
        revision = self.revision
        return revision if self.edition_at_the_rink(seat) == edition else None

    def _hear(self, update: Update) -> None:
        self.edition += 1
        played = set(map(_rink_of, update.events)) or {None}
        self._rinks = {
            seat: self._rinks.get(seat, self.edition)
            if played.isdisjoint((None, *game.seats))
            else self.edition
            for game in update.view.live
            for seat in game.seats
        }
        self.revision = update.revision  # Only now, since `unchanged_at` reads it without the lock.
        if any(isinstance(event, _REWRITES) for event in update.events):
            self._bulletins = self._retold(update.view)
        if update.events:
            self._bulletins.append(_Bulletin(f"{update.revision}-{self.edition}", update.events, update.view))

    def _retold(self, view: View) -> list[_Bulletin]:
        chapters = _chapters(self._table.recent_events(MAX_MOVES))
        return [_Bulletin(f"{_RETOLD}-{at}", events, view) for at, events in enumerate(chapters)]


def _rink_of(event: Event) -> Seat | None:
    """One of the coaches in the only game that it bears on. None if it may bear on any."""
    match event:
        case GameStarted(Stage.SEASON, (seat, _)) | GameEnded(BoxScore(Stage.SEASON, (seat, _))):
            return seat
        case CardEarned(seat) | Consoled(seat):
            return seat
    return seat_in_play(event)


def _chapters(events: Sequence[Event]) -> Iterator[Sequence[Event]]:
    """So that a long night is put into words only as far back as somebody reads."""
    start = 0
    for end, event in enumerate(events, start=1):
        if isinstance(event, RoundDrawn | SeriesMoved) or end == len(events):
            yield events[start:end]
            start = end
