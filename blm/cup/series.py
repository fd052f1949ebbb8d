"""One playoff series (rule 13)."""

from typing import NamedTuple

from blm.core.rules import Stage
from blm.core.seats import Pair, Seat

_HIGHER_SEED_HOSTS = (1, 2, 5, 7)


class Series(NamedTuple):
    stage: Stage
    seats: Pair[Seat]
    """The higher seed first."""
    wins_needed: int
    wins: Pair[int] = (0, 0)
    forfeited_by: Seat | None = None

    @property
    def winner(self) -> Seat | None:
        if self.forfeited_by is not None:
            return self.opponent(self.forfeited_by)
        return self.seats[self.wins.index(self.wins_needed)] if self.wins_needed in self.wins else None

    @property
    def next_game(self) -> int:
        return sum(self.wins) + 1

    @property
    def fixture(self) -> Pair[Seat]:
        """The next game, home first."""
        higher, lower = self.seats
        return (higher, lower) if self.next_game in _HIGHER_SEED_HOSTS else (lower, higher)

    def opponent(self, seat: Seat) -> Seat:
        return self.seats[seat == self.seats[0]]

    def after_win(self, seat: Seat) -> "Series":
        higher, lower = self.wins
        wins = (higher + 1, lower) if seat == self.seats[0] else (higher, lower + 1)
        return Series(self.stage, self.seats, self.wins_needed, wins)

    def after_forfeit(self, seat: Seat) -> "Series":
        return self._replace(forfeited_by=seat)
