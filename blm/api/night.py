"""A night in a caller's hands."""

from collections.abc import Mapping

from blm.api.errors import worded
from blm.api.guest import Guest
from blm.api.view import Move, View
from blm.boards.play_by_play import commentary
from blm.core.notation import seat_among
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.night import moves as engine
from blm.night.live import LiveNight, new_record
from blm.night.log import Cause
from blm.night.setup import Setup
from blm.table.autoplay import Autoplay


class Night:
    """One evening, made by `league` or `finals` and kept in memory. Bots move as soon as they can.

    Whoever holds it is the host and may look at any hand. Give a player a `View` instead.
    """

    def __init__(self, setup: Setup, guests: Mapping[Seat, Guest], voice: Voice) -> None:
        self._live = LiveNight(new_record(setup))
        self._night = self._live.night
        self._guests = guests
        self._language = voice
        with worded(self._voice), self._live.writing(Cause.BOTS):
            Autoplay(self._night, guests=guests).carry_on()

    def __repr__(self) -> str:
        return f"<Night gms={self._night.names!r} phase={self.view().phase!r}>"

    @property
    def moves(self) -> tuple[Move, ...]:
        """The listed moves of every GM that no bot plays."""
        people = self._night.view().people
        return tuple(dict.fromkeys(move for seat in people for move in self._view(seat).moves))

    def apply(self, move: str) -> None:
        """Make a move, then let the bots make theirs: all of it, or on any exception none of it.

        `undo` takes back the last move applied, with the bots' moves that followed it.
        """
        if not isinstance(move, str):
            raise TypeError(f"a move is text, not {type(move).__name__}")
        with worded(self._voice):
            meant = self._night.read(move)
            if isinstance(meant, engine.Undo):
                self._live.apply(meant)
            else:
                self._make(meant)

    def view(self, gm: str | None = None) -> View:
        """What that GM may know; with no name, what the room may."""
        with worded(self._voice):
            return self._view(None if gm is None else seat_among(self._night.names)(gm))

    def play_by_play(self) -> list[str]:
        """The night so far as the room heard it. It is for people: its wording may change."""
        return [line.text for line in commentary(self._night.history(), self._night.view(), self._voice)]

    @property
    def _voice(self) -> Voice:
        return self._language.naming(self._night.names)

    def _view(self, seat: Seat | None) -> View:
        return View(self._night.view(seat), () if seat is None else self._night.options(seat))

    def _make(self, move: engine.Move) -> None:
        # A seat that has changed hands is no longer its function's.
        made = [*(entry.move for entry in self._night.log), move] if self._guests else []
        handed = {it.seat for it in made if isinstance(it, engine.HandSeat)}
        play = Autoplay(
            self._night, guests={seat: it for seat, it in self._guests.items() if seat not in handed}
        )
        with self._live.writing(Cause.MOVE):
            play.make(move)
            play.carry_on()
