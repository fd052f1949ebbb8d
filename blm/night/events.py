"""What happened, as values. Every event is public: none ever names a card that has not been played."""

from dataclasses import dataclass

from blm.cards.deck import Card
from blm.core.players import Player, Roster
from blm.core.rules import Stage
from blm.core.seats import Level, Pair, Seat
from blm.cup.series import Series
from blm.game.boxscore import BoxScore
from blm.game.game import Game
from blm.night.moves import Move, Trade
from blm.season.ties import Placing, Throw


class Event:
    __slots__ = ()


# One game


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


# The season


@dataclass(frozen=True, slots=True)
class RoundDrawn(Event):
    number: int
    fixtures: tuple[Pair[Seat], ...]
    byes: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class CardEarned(Event):
    seat: Seat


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


# The front office


@dataclass(frozen=True, slots=True)
class Traded(Event):
    trade: Trade
    """In its public form."""


@dataclass(frozen=True, slots=True)
class Drafted(Event):
    seat: Seat
    player: Player
    power: Pair[int]
    """Starting power before and after."""


@dataclass(frozen=True, slots=True)
class BoughtOut(Event):
    seat: Seat
    player: Player
    power: Pair[int]


@dataclass(frozen=True, slots=True)
class RosterSet(Event):
    seat: Seat
    roster: Roster


# The playoffs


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


# People


@dataclass(frozen=True, slots=True)
class Joined(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Left(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Renamed(Event):
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class SeatHanded(Event):
    seat: Seat
    bot: Level | None


# Around the moves: these are told to the table, but are not part of a night's history


@dataclass(frozen=True, slots=True)
class TakenBack(Event):
    move: Move
    """The first move taken back, in its public form."""
    count: int


@dataclass(frozen=True, slots=True)
class Corrected(Event):
    number: int
    """The game's number in the night, from 1."""


@dataclass(frozen=True, slots=True)
class CorrectionUndone(Event):
    pass


@dataclass(frozen=True, slots=True)
class CaughtUp(Event):
    """Another program moved this night on."""


@dataclass(frozen=True, slots=True)
class Offered(Event):
    trade: Trade
    """In its public form."""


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
