"""Games and series as boxes: two sides, a row of figures for each, and notes below."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from blm.boards import labels
from blm.boards.night import NightBoards
from blm.boards.scoreboard import Scoreboard
from blm.boards.series import SeriesBoard
from blm.core.rules import STAGE_NAMES, Stage
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.night.view import View
from blm.reports import words


class Column(NamedTuple):
    heading: str
    figures: Sequence[object]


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
    return [_series_box(board, voice) for board in NightBoards(view, voice).bracket]


def stretches_of(view: View, voice: Voice) -> list[Stretch]:
    stages = groupby(_game_boxes(NightBoards(view, voice)), key=lambda staged: staged[0])
    return [Stretch(voice(STAGE_NAMES[stage]), [box for _, box in staged]) for stage, staged in stages]


def _series_box(board: SeriesBoard, voice: Voice) -> Box:
    columns = [Column(str(number), game.goals) for number, game in enumerate(board.games, start=1)]
    columns.append(Column(voice(labels.WINS), board.series.wins))
    return Box(board.title, board.seats, board.series.winner, columns, [board.text])


def _game_boxes(boards: NightBoards) -> Iterator[tuple[Stage, Box]]:
    """Playoff games go by their place in their series; the others by the number that `fix` takes."""
    say, meetings = boards.say, Counter[tuple[Stage, frozenset[Seat]]]()
    games = [*map(boards.finished, range(1, len(boards.view.games) + 1)), *boards.live]
    stages = [*(it.stage for it in boards.view.games), *(it.matchup.stage for it in boards.view.live)]
    for number, (board, stage) in enumerate(zip(games, stages, strict=True), start=1):
        meetings[stage, frozenset(board.seats)] += 1
        title = say(
            words.GAME, number=meetings[stage, frozenset(board.seats)] if stage.is_playoff else number
        )
        if board.winner is None:
            title = say(words.TAGGED, name=title, tag=say(words.UNDER_WAY))
        columns = [Column(it.heading, it.cells) for it in board.columns]
        columns.append(Column(say(labels.TOTAL), [side.goals for side in board.sides]))
        yield stage, Box(title, board.seats, board.winner, columns, list(_cards_played(board, say)))


def _cards_played(board: Scoreboard, say: Voice) -> Iterator[str]:
    for number, cards in enumerate([*(it.cards for it in board.periods), board.laid], start=1):
        for seat in board.seats:
            if titles := ", ".join(it.text for it in cards if it.seat == seat):
                yield say(words.CARDS_PLAYED, number=number, gm=seat, cards=titles)
