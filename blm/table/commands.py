"""What can be asked of the table, besides a move."""

from dataclasses import dataclass

from blm.cards.deck import Hand
from blm.core.rules import Stage
from blm.core.seats import Seat
from blm.night.corrections import Correction
from blm.night.moves import Move, Result


@dataclass(frozen=True)
class Wait:
    """Pass, and go on passing this game until the opponent plays a card."""

    seat: Seat


@dataclass(frozen=True)
class PlayOn:
    """What Enter does: the default move, and on from there until there is something to decide."""


@dataclass(frozen=True)
class WakeBots:
    """Let bots make the moves that are theirs as a night opens."""


@dataclass(frozen=True)
class Accept:
    offer: str
    """Its id fixes its terms, so an answer is never stale; the trade is checked again."""
    cards: Hand = ()


@dataclass(frozen=True)
class Show:
    """Rule 37: the proposer lets the other side see the cards on offer."""

    offer: str


@dataclass(frozen=True)
class Decline:
    """From the proposer's phone, this withdraws the offer."""

    offer: str


@dataclass(frozen=True)
class Call:
    """A watcher names the winner of a playoff game."""

    seat: Seat
    winner: Seat
    game: tuple[Stage, int] | None = None
    """Its stage and number, so that a late tap cannot land on the next. None is whichever is open."""


@dataclass(frozen=True)
class Fix:
    correction: Correction


@dataclass(frozen=True)
class SameGame:
    """The answer that a result is no new game, but a second entry of the one with that id."""

    game_id: int
    result: Result


@dataclass(frozen=True)
class LetStand:
    """The host ends a dispute by keeping the first entry of the game with that id."""

    game_id: int


@dataclass(frozen=True)
class Free:
    """Let a seat be taken by another phone."""

    seat: Seat
    to: str | None = None
    """The digest of a phone that is waiting for it."""


Command = Move | Wait | PlayOn | WakeBots | Accept | Show | Decline | Call | Fix | SameGame | LetStand | Free
"""A `Trade` is an offer, unless its sender may speak for both sides."""
