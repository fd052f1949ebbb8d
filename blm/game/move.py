"""What a move is. Each lives with its part of the rulebook, and `blm.night.moves` lists them all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple, Self

from blm.cards.deck import Deck
from blm.core.actions import Action, Place, why_not
from blm.core.events import Event
from blm.core.notation import NameOf, SeatOf
from blm.core.phrases import Term
from blm.core.seats import Seat
from blm.core.voice import Label, Voice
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
    """A value with its notation, its check, its change, its actions and its sentences.

    It holds seats, never names.
    """

    __slots__ = ()
    verbs: ClassVar[tuple[Verb, ...]]
    area: ClassVar[Area]
    is_listed: ClassVar[bool] = True
    """Whether a program that asks for a seat's moves is told of it."""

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

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterable[Action]:
        """How that GM can make this move just now, or cannot for a reason worth giving."""
        return ()

    @classmethod
    def hosts_actions(cls, rink: Rink) -> Iterable[Action]:
        """Unless a move says otherwise, the host can make it for any person."""
        return [action for seat in rink.components.people for action in cls.actions(rink, seat)]

    def offer(
        self,
        rink: Rink,
        label: Label,
        place: Place,
        *,
        heading: Label | None = None,
        note: Label | None = None,
        main: bool = True,
    ) -> Action:
        """This very move as an action, which is closed if the move would be refused."""
        words, closed = self.words(rink.components.name_of), why_not(self.check, rink)
        return Action(label, words, place, self.concerns or (), heading, note, main, closed)

    def question(self, rink: Rink) -> Label | None:
        """What to ask first, in case the button was touched by mistake."""
        return None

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
