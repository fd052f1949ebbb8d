"""What happens on the road to the Cup."""

from dataclasses import dataclass

from blm.core.events import Event
from blm.core.seats import Pair, Seat
from blm.cup.series import Series


@dataclass(frozen=True, slots=True)
class RolledOff(Event):
    dice: Pair[int]
    first: Seat | None
    """None when the rolls are equal."""


@dataclass(frozen=True, slots=True)
class DraftPassed(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class SeriesOpened(Event):
    series: Series


@dataclass(frozen=True, slots=True)
class SeriesMoved(Event):
    series: Series


@dataclass(frozen=True, slots=True)
class HandedOver(Event):
    finalists: Pair[Seat]
    returned: int
    drawn: Pair[int]


@dataclass(frozen=True, slots=True)
class HandsDealt(Event):
    seats: Pair[Seat]
    counts: Pair[int]
    gathered: bool


@dataclass(frozen=True, slots=True)
class CupWon(Event):
    seat: Seat
