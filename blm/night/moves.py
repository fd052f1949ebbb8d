"""Every move, as a value. Moves hold seats, never names."""

from dataclasses import dataclass
from typing import NamedTuple

from blm.cards.actions import Block, Goals, NamedInjury
from blm.cards.deck import FACE_DOWN, CardId, Hand
from blm.core.players import Player, Position, Roster
from blm.core.seats import Level, Pair, Seat


@dataclass(frozen=True, slots=True)
class Result:
    """A whole game, by its final score."""

    seats: Pair[Seat]
    score: Pair[int]


@dataclass(frozen=True, slots=True)
class StartGame:
    seats: Pair[Seat]


@dataclass(frozen=True, slots=True)
class Play:
    seat: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class Improvise:
    """Play a real card that our deck lacks, by its effect."""

    seat: Seat
    effect: Goals | Block | NamedInjury


@dataclass(frozen=True, slots=True)
class Pass:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Roll:
    dice: Pair[int] | None = None
    """None lets the program roll."""


class Goods(NamedTuple):
    """What one side of a trade gives."""

    seat: Seat
    cards: Hand = ()
    players: Roster = ()
    money: int = 0

    @property
    def is_empty(self) -> bool:
        return not (self.cards or self.players or self.money)

    def face_down(self) -> "Goods":
        return self._replace(cards=(FACE_DOWN,) * len(self.cards))


@dataclass(frozen=True, slots=True)
class Trade:
    """As an offer, the first side proposes and the second side's cards are still face down."""

    first: Goods
    second: Goods

    @property
    def seats(self) -> Pair[Seat]:
        return self.first.seat, self.second.seat

    def public(self) -> "Trade":
        return Trade(self.first.face_down(), self.second.face_down())

    def accepted_with(self, cards: Hand) -> "Trade":
        return Trade(self.first, self.second._replace(cards=cards))


@dataclass(frozen=True, slots=True)
class Draft:
    seat: Seat
    pick: Position | Player
    """A pile to draw from; with the box, the player who was drawn."""


@dataclass(frozen=True, slots=True)
class Buyout:
    seat: Seat
    player: Player


@dataclass(frozen=True, slots=True)
class SetRoster:
    seat: Seat
    roster: Roster


@dataclass(frozen=True, slots=True)
class Join:
    name: str


@dataclass(frozen=True, slots=True)
class Leave:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Rename:
    seat: Seat
    name: str


@dataclass(frozen=True, slots=True)
class HandSeat:
    seat: Seat
    bot: Level | None
    """None hands the seat back to a person."""


@dataclass(frozen=True, slots=True)
class Undo:
    pass


Move = (
    Result
    | StartGame
    | Play
    | Improvise
    | Pass
    | Roll
    | Trade
    | Draft
    | Buyout
    | SetRoster
    | Join
    | Leave
    | Rename
    | HandSeat
    | Undo
)


def public_form(move: Move) -> Move:
    """The move as the whole table may see it."""
    return move.public() if isinstance(move, Trade) else move
