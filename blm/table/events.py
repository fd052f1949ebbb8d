"""What is told to the table around the moves. None of it is part of a night's log."""

from dataclasses import dataclass

from blm.core.events import Event
from blm.core.seats import Pair, Seat
from blm.night.moves import Trade


@dataclass(frozen=True, slots=True)
class Corrected(Event):
    number: int
    """The game's number in the night, from 1."""


@dataclass(frozen=True, slots=True)
class CaughtUp(Event):
    """Another program moved this night on."""


@dataclass(frozen=True, slots=True)
class SeatAsked(Event):
    """A phone is waiting for the host to give it a person's seat."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class SeatTaken(Event):
    """A phone has taken a seat in the middle of a night."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Offered(Event):
    trade: Trade
    """In its public form."""


@dataclass(frozen=True, slots=True)
class OfferShown(Event):
    seats: Pair[Seat]
    """Who shows, then who sees."""
    count: int


@dataclass(frozen=True, slots=True)
class OfferDeclined(Event):
    seats: Pair[Seat]
    """Who offered, then who was asked."""


@dataclass(frozen=True, slots=True)
class OfferWithdrawn(Event):
    seats: Pair[Seat]


@dataclass(frozen=True, slots=True)
class OfferLapsed(Event):
    seats: Pair[Seat]
