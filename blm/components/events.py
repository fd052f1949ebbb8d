"""What happens to a roster, in a season and in the stand-alone draft alike."""

from dataclasses import dataclass

from blm.core.events import Event
from blm.core.players import Player, Roster
from blm.core.seats import Pair, Seat


@dataclass(frozen=True, slots=True)
class Drafted(Event):
    seat: Seat
    player: Player
    power: Pair[int]
    """Starting power before and after."""


@dataclass(frozen=True, slots=True)
class RosterSet(Event):
    seat: Seat
    roster: Roster
