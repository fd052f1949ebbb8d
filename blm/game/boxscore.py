"""The record of a finished period, and of a finished game."""

from typing import NamedTuple

from blm.cards.scoring import Attack, Situation
from blm.cards.window import Played
from blm.core.rules import Stage
from blm.core.seats import Pair, Seat, pair


class Period(NamedTuple):
    """`blm.game.goals` tells from this how each side's goals were made."""

    dice: Pair[int] | None
    """Those that counted. None for a period entered by its totals."""
    goals: Pair[int]
    attacks: Pair[Attack]
    played: tuple[Played, ...]
    situation: Situation
    """What its cards acted on."""
    dropped: Pair[int | None] = (None, None)
    """The lower die of a re-roll, where the program rolled it."""


class BoxScore(NamedTuple):
    stage: Stage
    seats: Pair[Seat]
    score: Pair[int]
    periods: tuple[Period, ...] = ()
    """Empty for a game entered by its result."""
    plus50: Pair[int] = (0, 0)
    overtime: bool = False
    overtime_dice: Pair[int] | None = None
    """The latest, which in a finished game decided it."""

    @property
    def winner(self) -> Seat:
        return self.seats[self.score[1] > self.score[0]]

    @property
    def loser(self) -> Seat:
        return self.seats[self.score[0] > self.score[1]]

    @property
    def overtime_goals(self) -> Pair[int]:
        """Rule 11: overtime is won by exactly one goal."""
        return pair(self.seats.index(self.winner), int(self.overtime), 0)

    def goals_of(self, seat: Seat) -> int:
        return self.score[self.seats.index(seat)]
