"""The regular season's table."""

from typing import NamedTuple

from blm.core.seats import Pair, Seat
from blm.game.game import BoxScore


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    goals_for: int = 0
    goals_against: int = 0

    @property
    def played(self) -> int:
        return self.wins + self.losses

    def after(self, scored: int, allowed: int) -> "Record":
        return Record(
            self.wins + (scored > allowed),
            self.losses + (scored < allowed),
            self.goals_for + scored,
            self.goals_against + allowed,
        )


class Standings(NamedTuple):
    records: tuple[Record, ...]
    """By seat, for everyone who ever sat."""
    games: tuple[BoxScore, ...] = ()

    @property
    def leader(self) -> tuple[Seat, int]:
        """Whoever has the most wins, even if they have left, and how many."""
        return max(enumerate(record.wins for record in self.records), key=lambda it: it[1])

    def with_newcomer(self) -> "Standings":
        return Standings((*self.records, Record()), self.games)

    def after(self, game: BoxScore) -> "Standings":
        records = list(self.records)
        for side, seat in enumerate(game.seats):
            records[seat] = records[seat].after(game.score[side], game.score[1 - side])
        return Standings(tuple(records), (*self.games, game))

    def head_to_head(self, seats: Pair[Seat]) -> Record:
        """The first seat's record against the second."""
        record = Record()
        for game in self.games:
            if game.seats in (seats, seats[::-1]):
                record = record.after(game.goals_of(seats[0]), game.goals_of(seats[1]))
        return record
