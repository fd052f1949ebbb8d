"""The race to five as a chart: a lane for each GM, so that no line hides another and none needs a colour."""

from typing import NamedTuple

from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.rink import GameEnded
from blm.night.night import Night
from blm.night.view import View
from blm.reports import words
from blm.season.season import DeadlineFell

_TICKS = 8


class Mark(NamedTuple):
    x: float
    """Per cent of the width, so that the chart stretches and its lettering does not."""
    number: int


class Lane(NamedTuple):
    seat: Seat
    wins: list[Mark]
    losses: list[float]
    in_words: str


class Race(NamedTuple):
    lanes: list[Lane]
    ticks: list[Mark]
    deadline: Mark | None


def deadline_after(night: Night) -> int | None:
    """From what happened rather than from the rules, which may have changed since."""
    games = 0
    for event in night.history():
        games += isinstance(event, GameEnded)
        if isinstance(event, DeadlineFell):
            return games
    return None


def race_of(view: View, voice: Voice, deadline: int | None) -> Race | None:
    games = dict(enumerate(view.standings.games, start=1))
    if not games:
        return None

    def x(game: float) -> float:
        return round(100 * (game - 0.5) / len(games), 2)

    lanes = []
    for seat in view.ranking():
        won = [number for number, game in games.items() if game.winner == seat]
        phrase = words.RACE_LANE if won else words.RACE_LANE_EMPTY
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
    return Race(lanes, ticks, Mark(x(deadline + 0.5), deadline) if deadline else None)
