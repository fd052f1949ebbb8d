"""What a coach does from the keyboard: pass, wait, draft, look at a hand and play from it by number."""

from blm.cli.prompt.keys import LOOK, WAIT, Press
from blm.cli.prompt.privacy import Privacy
from blm.core.players import Position
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.night.moves import Draft, Pass, Play
from blm.table.commands import Wait
from blm.table.roles import HOST
from blm.table.table import Table


class Coaching:
    """`at` is the revision that was on the screen."""

    def __init__(self, table: Table, privacy: Privacy) -> None:
        self._table = table
        self._privacy = privacy

    def press(self, press: Press, at: int) -> None:
        seat, what = press
        if isinstance(what, int):
            self._play(seat, what, at)
        elif isinstance(what, Position):
            self._table.submit(Draft(seat, what), HOST, at)
        elif what == LOOK:
            self.look(seat, at)
        elif what == WAIT:
            self._table.submit(Wait(seat), HOST, at)
        else:
            self._table.submit(Pass(seat), HOST, at)

    def look(self, seat: Seat, at: int, *, with_hint: bool = False) -> None:
        if press := self._privacy.show_hand(seat, with_hint=with_hint):
            self.press(press, at)

    def _play(self, seat: Seat, number: int, at: int) -> None:
        view = self._privacy.own_view(seat)
        self._table.check(Pass(seat), HOST)
        move = Play(seat, self._privacy.numbers.of(view).get(number, ""))
        if move not in view.options and (not move.card or seat != self._privacy.solo()):
            # The real reason would tell the room that this number is a save.
            raise Refusal("number-not-playable")
        self._table.submit(move, HOST, at)
        self._privacy.numbers.note_played(view, number)
