"""What a move is. Each lives with its part of the rulebook, and `blm.night.moves` lists them all."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple, Self

from blm.cards.deck import Deck
from blm.core.events import Event
from blm.core.notation import NameOf, SeatOf
from blm.core.phrases import Term
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.rink import Rink

Words = Sequence[str]


class Area(Enum):
    """Where a move is made, which says who may make it and what it bears on."""

    ICE = auto()
    OFFICE = auto()
    TABLE = auto()
    """The host's alone."""


class Verb(NamedTuple):
    """The word that a move starts with."""

    word: Term
    example: str
    help: str


class Move:
    """A value with its notation, its check, its change and its sentences. It holds seats, never names."""

    __slots__ = ()
    verbs: ClassVar[tuple[Verb, ...]]
    area: ClassVar[Area]

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        """From one of its verbs and what follows. None if they do not have its form."""
        raise NotImplementedError

    def words(self, name: NameOf) -> Sequence[object]:
        raise NotImplementedError

    def check(self, rink: Rink) -> None:
        """Changes nothing, and may raise a `Refusal`."""
        raise NotImplementedError

    def change(self, rink: Rink) -> list[Event]:
        """Cannot fail once the check has passed."""
        raise NotImplementedError

    def deed(self, say: Voice, deck: Deck) -> str:
        """What it was, in public, for someone who has never typed a move: "Ann's pass"."""
        raise NotImplementedError

    @property
    def concerns(self) -> tuple[Seat, ...] | None:
        """The GMs whom it is about; None for all of them."""
        return None

    @property
    def is_of_a_game(self) -> bool:
        """Whether it stands or falls with the game that its GMs are in."""
        return self.area is Area.ICE

    def public(self) -> Self:
        """As the whole table may see it."""
        return self


@dataclass(frozen=True, slots=True)
class SeatMove(Move):
    """A move by, or about, one GM."""

    seat: Seat

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(seat_of(words[1])) if len(words) == 2 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return self.verbs[0].word.phrase, name(self.seat)

    @property
    def concerns(self) -> tuple[Seat, ...]:
        return (self.seat,)
