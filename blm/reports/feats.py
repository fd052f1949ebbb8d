"""The best of a night, as plain facts that can be held against another night's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from blm.core.seats import Pair, Seat
from blm.night.outline import Win


class Kind(StrEnum):
    BIGGEST_WIN = "biggest_win"
    MOST_GOALS = "most_goals"
    BEST_COMEBACK = "best_comeback"
    LONGEST_STREAK = "longest_streak"


class Feat(NamedTuple):
    size: int
    """The margin, the goals, the deficit overcome or the games in a row."""
    winner: str
    loser: str
    score: Pair[int]
    """Of the game that made it, the winner's goals first."""


# One goal down, or one win in a row, is nothing to tell of.
_WORTH_TELLING = 2


def feats_of(games: Sequence[Win], names: Sequence[str]) -> dict[Kind, Feat]:
    """The first to set a mark keeps it."""
    measured = {
        Kind.BIGGEST_WIN: [game.most - game.fewest for game in games],
        Kind.MOST_GOALS: [game.most + game.fewest for game in games],
        Kind.BEST_COMEBACK: [game.deficit for game in games],
        Kind.LONGEST_STREAK: list(_streaks(games)),
    }
    feats = {}
    for kind, sizes in measured.items():
        if (size := max(sizes, default=0)) >= _WORTH_TELLING:
            game = games[sizes.index(size)]
            feats[kind] = Feat(size, names[game.winner], names[game.loser], (game.most, game.fewest))
    return feats


def _streaks(games: Sequence[Win]) -> Iterator[int]:
    running: Counter[Seat] = Counter()
    for game in games:
        running[game.winner] += 1
        running[game.loser] = 0
        yield running[game.winner]
