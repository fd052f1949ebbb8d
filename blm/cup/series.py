"""A playoff series (rule 13), and the bracket that they make."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_
from blm.core.rules import Rules, Stage
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.game.game import game_title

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


class Bracket(NamedTuple):
    """The road to the Cup (rules 27 and 28)."""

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


@dataclass(frozen=True, slots=True)
class SeriesOpened(Event):
    series: Series

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        series, title = self.series, game_title(self.series.stage, 0, say)
        higher, lower = series.seats
        yield Line(say(N_("{title}: {gm} against {other}"), title=title, gm=higher, other=lower), Tone.BANNER)
        if series.stage is Stage.FINAL and series.wins_needed > 1:
            if rules.keep_hands:
                yield Line(say(N_("There is no redeal: these hands must last the series.")))
            else:
                yield Line(say(N_("Use them or lose them: unplayed cards are gathered after each game.")))


@dataclass(frozen=True, slots=True)
class SeriesMoved(Event):
    series: Series

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(series_text(self.series, say), Tone.PLAIN if self.series.winner is None else Tone.SCORE)


def series_text(series: Series, say: Voice) -> str:
    leader = series.seats[series.wins[1] > series.wins[0]] if series.winner is None else series.winner
    if series.forfeited_by is not None:
        phrase = N_("{gm} wins the series: {other} has left.")
    elif series.winner is not None:
        phrase = N_("{gm} wins the series against {other}, {most}–{fewest}.")
    elif series.wins[0] == series.wins[1]:
        phrase = N_("{gm} and {other} are level in the series, {most}–{fewest}.")
    else:
        phrase = N_("{gm} leads the series against {other}, {most}–{fewest}.")
    return say(
        phrase, gm=leader, other=series.opponent(leader), most=max(series.wins), fewest=min(series.wins)
    )
