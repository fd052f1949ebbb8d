"""The reports' two charts: a night's race to five, and the winter's race for points.

Places are in per cent of the chart, from its top left, so that it stretches and its lettering does not.
"""

from collections.abc import Iterator
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from blm.core.events import Event
from blm.core.phrases import N_, Plural
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.rink import GameEnded
from blm.night.night import Night
from blm.night.view import View
from blm.reports.stats import Winter
from blm.season.season import DeadlineFell

_TICKS = 8
_LINES = 8
"""As many as can be told apart."""
_LEVELS = 5
_LABEL_ROOM = 8.0


class Mark(NamedTuple):
    x: float
    number: int


class Lane(NamedTuple):
    seat: Seat
    wins: list[Mark]
    losses: list[float]
    in_words: str


class WinsRace(NamedTuple):
    """A lane for each GM, so that no line hides another and none needs a colour."""

    target: int
    lanes: list[Lane]
    ticks: list[Mark]
    deadline: Mark | None


def numbered_events(night: Night) -> Iterator[tuple[int, Event]]:
    """Each event, with the number of games that had ended by then."""
    games = 0
    for event in night.history():
        games += isinstance(event, GameEnded)
        yield games, event


def deadline_after(night: Night) -> int | None:
    """From what happened rather than from the rules, which may have changed since."""
    return next((games for games, it in numbered_events(night) if isinstance(it, DeadlineFell)), None)


def race_of(view: View, voice: Voice, deadline: int | None) -> WinsRace | None:
    games = dict(enumerate(view.standings.games, start=1))
    if not games:
        return None

    def x(game: float) -> float:
        return round(100 * (game - 0.5) / len(games), 2)

    lanes = []
    for seat in view.ranking():
        won = [number for number, game in games.items() if game.winner == seat]
        phrase = (
            Plural("{gm}: {n} win, in game {games}.", "{gm}: {n} wins, in games {games}.")
            if won
            else N_("{gm}: no wins.")
        )
        lanes.append(
            Lane(
                seat,
                [Mark(x(number), count) for count, number in enumerate(won, start=1)],
                [x(number) for number, game in games.items() if game.loser == seat],
                voice(phrase, gm=seat, n=len(won), games=voice.listing(won)),
            )
        )
    step = -(-len(games) // _TICKS)
    ticks = [Mark(x(number), number) for number in range(1, len(games) + 1, step)]
    return WinsRace(view.rules.wins, lanes, ticks, Mark(x(deadline + 0.5), deadline) if deadline else None)


class PointsLine(NamedTuple):
    name: str
    points: int
    path: list[tuple[float, float]]
    label_at: float


class Gridline(NamedTuple):
    y: float
    points: int


class PointsRace(NamedTuple):
    """The leaders' points, night by night."""

    days: list[date]
    lines: list[PointsLine]
    levels: list[Gridline]


def points_race(winter: Winter) -> PointsRace | None:
    leaders, nights = [it.runner for it in winter.table()[:_LINES]], len(winter.days)
    if not leaders:
        return None
    most = leaders[0].points

    def y(points: int) -> float:
        return round(100 - 100 * points / most, 2)

    lines = []
    for runner, label_at in zip(leaders, _spread([y(it.points) for it in leaders]), strict=True):
        running = accumulate((runner.earned.get(night, 0) for night in range(nights)), initial=0)
        path = [(round(100 * night / nights, 2), y(points)) for night, points in enumerate(running)]
        lines.append(PointsLine(runner.name, runner.points, path, label_at))
    steps = (step * 10**power for power in range(9) for step in (1, 2, 5))
    step = next(step for step in steps if most <= step * _LEVELS)
    return PointsRace(
        winter.days, lines, [Gridline(y(points), points) for points in range(0, most + 1, step)]
    )


def _spread(ends: list[float]) -> list[float]:
    """Each label as near to its line's end as the others and the chart's foot allow."""
    pushed_down = accumulate(ends, lambda above, end: max(end, above + _LABEL_ROOM))
    return [min(it, 100 - _LABEL_ROOM * (len(ends) - at)) for at, it in enumerate(pushed_down, start=1)]
