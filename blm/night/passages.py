"""Sorting a log whose games are interleaved into what stands or falls together."""

from dataclasses import dataclass, field

from blm.core.seats import Pair, Seat
from blm.game.game import BoxScore
from blm.game.meetings import GameStarted
from blm.game.rink import GameAbandoned, GameEnded
from blm.night.night import Night


@dataclass(eq=False)
class Passage:
    """One game with all its moves, or one move that is no part of a game."""

    seats: tuple[Seat, ...] | None
    """Whom it concerns; None for everyone."""
    positions: list[int] = field(default_factory=list)
    """In the log."""
    game: BoxScore | None = None
    """Once it is finished."""


def passages_of(night: Night) -> list[Passage]:
    """The passage of each entry of the log."""
    passages: list[Passage] = []
    live: dict[Pair[Seat], Passage] = {}
    for position, (_, move, _) in enumerate(night.log):
        seats = move.concerns
        own = (it for game, it in live.items() if move.is_of_a_game and (not seats or seats[0] in game))
        passage = next(own, None) or Passage(seats)
        passage.positions.append(position)
        passages.append(passage)
        for event in night.events_of(position):
            match event:
                case GameStarted(_, game):
                    live[game] = passage
                case GameAbandoned(game):
                    del live[game]
                case GameEnded(box_score):
                    passage.game = box_score
                    live.pop(box_score.seats, None)
    return passages
