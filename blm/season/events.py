"""What happens in a season."""

from dataclasses import dataclass

from blm.core.events import Event
from blm.core.seats import Pair, Seat
from blm.season.ties import Placing, Throw


@dataclass(frozen=True, slots=True)
class RoundDrawn(Event):
    number: int
    fixtures: tuple[Pair[Seat], ...]
    byes: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class GamesAdded(Event):
    """To the round under way, for those who are behind."""

    fixtures: tuple[Pair[Seat], ...]


@dataclass(frozen=True, slots=True)
class CardEarned(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Consoled(Event):
    """What the loser of a season game gets."""

    seat: Seat
    cards: int
    money: int


@dataclass(frozen=True, slots=True)
class IncomePaid(Event):
    money: int
    """To every GM."""


@dataclass(frozen=True, slots=True)
class PileEmpty(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class DeadlineFell(Event):
    seat: Seat
    wins: int


@dataclass(frozen=True, slots=True)
class SeasonEnded(Event):
    seat: Seat
    wins: int


@dataclass(frozen=True, slots=True)
class PlaceSettled(Event):
    place: int
    placing: Placing


@dataclass(frozen=True, slots=True)
class TieToPlay(Event):
    place: int
    tied: tuple[Seat, ...]
    throws: tuple[Throw, ...]
    """The open rolls for who plays; none with the box."""
