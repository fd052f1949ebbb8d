"""What happens in a game."""

from dataclasses import dataclass

from blm.cards.deck import Card
from blm.core.events import Event
from blm.core.rules import Stage
from blm.core.seats import Pair, Seat
from blm.game.boxscore import BoxScore
from blm.game.game import Game


@dataclass(frozen=True, slots=True)
class GameStarted(Event):
    stage: Stage
    seats: Pair[Seat]
    number: int
    """Its place in its series, or 0 outside the playoffs."""


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    seat: Seat
    card: Card
    opponent: Seat
    cancelled: tuple[tuple[Seat, Card], ...] = ()
    restored: tuple[tuple[Seat, Card], ...] = ()


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class CardsDrawn(Event):
    seat: Seat
    count: int
    """Fewer than the card says, if the pile ran out."""


@dataclass(frozen=True, slots=True)
class PeriodScored(Event):
    game: Game
    """As it stands after the period, which is the last of its periods."""


@dataclass(frozen=True, slots=True)
class OvertimeRolled(Event):
    seats: Pair[Seat]
    dice: Pair[int]


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    game: BoxScore


@dataclass(frozen=True, slots=True)
class GameAbandoned(Event):
    seats: Pair[Seat]


def seat_in_play(event: Event) -> Seat | None:
    """For a pass, a card, a draw or a roll, one of that game's coaches."""
    match event:
        case (
            Passed(seat)
            | CardPlayed(seat)
            | CardsDrawn(seat)
            | PeriodScored(Game(seats=(seat, _)))
            | OvertimeRolled((seat, _))
        ):
            return seat
    return None
