"""A night in a caller's hands."""

from collections.abc import Mapping
from typing import NamedTuple

from blm.api.errors import worded
from blm.api.guest import Guest
from blm.api.view import Move, View
from blm.bots.autopilot import Autopilot
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.language.narration.commentary import commentary
from blm.language.voice import Voice
from blm.night import moves as engine
from blm.night import night
from blm.night.notation import seat_among
from blm.night.setup import Setup


class _Mark(NamedTuple):
    """Where the night stood before one of the caller's moves."""

    length: int
    guests: Mapping[Seat, Guest]


class Night:
    """One evening, made by `league` or `finals` and kept in memory. Bots move as soon as they can.

    Whoever holds it is the host and may look at any hand. Give a player a `View` instead.
    """

    def __init__(self, setup: Setup, guests: Mapping[Seat, Guest], voice: Voice) -> None:
        self._night = night.Night(setup)
        self._guests = guests
        self._language = voice
        self._marks: list[_Mark] = []
        with worded(self._voice):
            Autopilot(self._night, guests=guests).carry_on()

    def __repr__(self) -> str:
        return f"<Night gms={self._night.names!r} phase={self.view().phase!r}>"

    @property
    def moves(self) -> tuple[Move, ...]:
        """The listed moves of every GM that no bot plays."""
        people = self._night.view().people
        return tuple(dict.fromkeys(move for seat in people for move in View(self._night.view(seat)).moves))

    def apply(self, move: str) -> None:
        """Make a move, then let the bots make theirs: all of it, or on any exception none of it.

        `undo` takes back the last move applied, with the bots' moves that followed it.
        """
        if not isinstance(move, str):
            raise TypeError(f"a move is text, not {type(move).__name__}")
        with worded(self._voice):
            meant = self._night.read(move)
            if isinstance(meant, engine.Undo):
                if not self._marks:
                    raise Refusal("nothing-to-undo")
                self._go_back(self._marks.pop())
            else:
                self._make(meant)

    def view(self, gm: str | None = None) -> View:
        """What that GM may know; with no name, what the room may."""
        with worded(self._voice):
            return View(self._night.view(None if gm is None else seat_among(self._night.names)(gm)))

    def play_by_play(self) -> list[str]:
        """The night so far as the room heard it. It is for people: its wording may change."""
        return [line.text for line in commentary(self._night.history(), self._night.view(), self._voice)]

    @property
    def _voice(self) -> Voice:
        return self._language.naming(self._night.names)

    def _make(self, move: engine.Move) -> None:
        mark = _Mark(len(self._night.log), self._guests)
        if isinstance(move, engine.HandSeat):
            self._guests = {seat: guest for seat, guest in self._guests.items() if seat != move.seat}
        pilot = Autopilot(self._night, guests=self._guests)
        try:
            pilot.make(move)
            pilot.carry_on()
        except BaseException:
            self._go_back(mark)
            raise
        self._marks.append(mark)

    def _go_back(self, mark: _Mark) -> None:
        self._night.rewind(mark.length)
        self._guests = mark.guests
