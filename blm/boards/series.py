"""A playoff series, as every screen shows it."""

from typing import NamedTuple

from blm.boards.badges import Badge
from blm.core.rules import STAGE_NAMES, Stage
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.cup.series import Series, series_text
from blm.night.view import View


class SeriesSide(NamedTuple):
    gm: Badge
    wins: int
    is_out: bool


class SeriesGame(NamedTuple):
    winner: Badge
    goals: Pair[int]
    """In the order of the series' sides."""

    @property
    def score(self) -> str:
        return f"{max(self.goals)}–{min(self.goals)}"


class SeriesBoard(NamedTuple):
    series: Series
    title: str
    sides: Pair[SeriesSide]
    """The higher seed first."""
    games: tuple[SeriesGame, ...]
    text: str
    """Who leads it, or has won it."""

    @property
    def seats(self) -> Pair[Seat]:
        return self.series.seats

    @property
    def is_final(self) -> bool:
        return self.series.stage is Stage.FINAL


def series_board(series: Series, gms: Pair[Badge], view: View, say: Voice) -> SeriesBoard:
    higher, lower = series.seats
    first, second = (
        SeriesSide(gm, wins, series.winner not in (None, gm.seat))
        for gm, wins in zip(gms, series.wins, strict=True)
    )
    games = tuple(
        SeriesGame(gms[series.seats.index(game.winner)], (game.goals_of(higher), game.goals_of(lower)))
        for game in view.games
        if game.stage is series.stage and higher in game.seats
    )
    title = say(STAGE_NAMES[series.stage])
    return SeriesBoard(series, title, (first, second), games, series_text(series, say))
