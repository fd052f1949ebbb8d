"""The road to the Cup (rules 27 and 28)."""

from typing import NamedTuple

from blm.core.rules import Rules, Stage
from blm.core.seats import Pair, Seat
from blm.cup.series import Series


class Bracket(NamedTuple):
    seeds: tuple[Seat, ...] = ()
    series: tuple[Series, ...] = ()
    """The semi-finals, if any, then the final once it is known."""

    @property
    def final(self) -> Series | None:
        return self.series[-1] if self.series and self.series[-1].stage is Stage.FINAL else None

    @property
    def champion(self) -> Seat | None:
        return final.winner if (final := self.final) else None

    @property
    def under_way(self) -> list[Series]:
        """The least advanced first, so that semi-finals take turns."""
        return sorted((it for it in self.series if it.winner is None), key=lambda it: it.next_game)

    @property
    def finalists(self) -> Pair[Seat] | None:
        """The better seed first, whichever semi-final they came through."""
        if len(self.seeds) == 2:
            return self.seeds[0], self.seeds[1]
        winners = {series.winner for series in self.series[:2]}
        through = [seat for seat in self.seeds if seat in winners]
        return (through[0], through[1]) if len(through) == 2 else None

    def series_of(self, seat: Seat) -> Series | None:
        for series in self.series:
            if seat in series.seats and series.winner is None:
                return series
        return None

    def with_series(self, series: Series) -> "Bracket":
        """Update a series, or add a new one."""
        by_pair = {it.seats: it for it in (*self.series, series)}
        return Bracket(self.seeds, tuple(by_pair.values()))


def draw_bracket(seeds: tuple[Seat, ...], rules: Rules) -> Bracket:
    """With four seeds, first meets fourth and second meets third."""
    pairs = [(seeds[0], seeds[3]), (seeds[1], seeds[2])] if len(seeds) == 4 else []
    return Bracket(seeds, tuple(Series(Stage.SEMIFINAL, seats, rules.semi_wins) for seats in pairs))
