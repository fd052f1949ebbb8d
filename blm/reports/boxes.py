"""Games and series as boxes: two sides, a row of figures for each, and notes below."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from blm.boards import labels, situation
from blm.cards.titles import card_title
from blm.cards.window import Played, Window
from blm.core.rules import STAGE_NAMES, Stage
from blm.core.seats import AWAY, HOME, Pair, Seat
from blm.core.voice import Voice
from blm.cup.series import Series, series_text
from blm.game.game import BoxScore
from blm.night.view import View
from blm.reports import words


class Column(NamedTuple):
    heading: str
    figures: Pair[int]


class Box(NamedTuple):
    title: str
    seats: Pair[Seat]
    winner: Seat | None
    columns: list[Column]
    """The last is the total."""
    notes: list[str]


class Stretch(NamedTuple):
    """The games of one stage."""

    title: str
    boxes: list[Box]


def bracket_of(view: View, voice: Voice) -> list[Box]:
    return [_series_box(series, view, voice) for series in view.bracket.series]


def stretches_of(view: View, voice: Voice) -> list[Stretch]:
    stages = groupby(_game_boxes(view, voice), key=lambda staged: staged[0])
    return [Stretch(voice(STAGE_NAMES[stage]), [box for _, box in staged]) for stage, staged in stages]


def _series_box(series: Series, view: View, voice: Voice) -> Box:
    games = [it for it in view.games if it.stage is series.stage and series.seats[0] in it.seats]
    higher, lower = series.seats
    columns = [
        Column(str(number), (game.goals_of(higher), game.goals_of(lower)))
        for number, game in enumerate(games, start=1)
    ]
    columns.append(Column(voice(labels.WINS), series.wins))
    title = voice(STAGE_NAMES[series.stage])
    return Box(title, series.seats, series.winner, columns, [series_text(series, voice)])


def _game_boxes(view: View, voice: Voice) -> Iterator[tuple[Stage, Box]]:
    """Playoff games go by their place in their series; the others by the number that `fix` takes."""
    meetings: Counter[tuple[Stage, frozenset[Seat]]] = Counter()

    def title(game: BoxScore, number: int) -> str:
        series = game.stage, frozenset(game.seats)
        meetings[series] += 1
        return voice(words.GAME, number=meetings[series] if game.stage.is_playoff else number)

    for number, game in enumerate(view.games, start=1):
        notes = _cards_played(game, (), voice)
        yield game.stage, Box(title(game, number), game.seats, game.winner, _columns(game, voice), notes)
    for number, live in enumerate(view.live, start=len(view.games) + 1):
        game = live.box_score()._replace(
            overtime=False, plus50=live.plus50 if live.regulation_over else (0, 0)
        )
        name = voice(words.TAGGED, name=title(game, number), tag=voice(words.UNDER_WAY))
        notes = _cards_played(game, live.window.played, voice)
        yield game.stage, Box(name, game.seats, None, _columns(game, voice), notes)


def _columns(game: BoxScore, voice: Voice) -> list[Column]:
    columns = [Column(str(number), period.goals) for number, period in enumerate(game.periods, start=1)]
    if any(game.plus50):
        columns.append(Column(voice(labels.PLUS50), game.plus50))
    if game.overtime:
        columns.append(Column(voice(labels.OVERTIME), game.overtime_goals))
    return [*columns, Column(voice(labels.TOTAL), game.score)]


def _cards_played(game: BoxScore, pending: Sequence[Played], voice: Voice) -> list[str]:
    notes: list[str] = []
    for number, played in enumerate([*(period.played for period in game.periods), pending], start=1):
        titles: Pair[list[str]] = [], []
        for (side, card, _), in_force in zip(played, Window(tuple(played)).in_force(), strict=True):
            titles[side].append(situation.laid_text(card_title(card, voice), in_force, voice))
        notes += (
            voice(words.CARDS_PLAYED, number=number, gm=game.seats[side], cards=", ".join(titles[side]))
            for side in (HOME, AWAY)
            if titles[side]
        )
    return notes
