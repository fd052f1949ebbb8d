"""What a move is."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, Self

from blm.core.events import Event
from blm.core.seats import Seat
from blm.night.notation import NameOf, SeatOf, seat_unless_a_number
from blm.night.state import State

Words = Sequence[str]


class Area(Enum):
    """Where a move is made, which says who may make it and what it bears on."""

    ICE = auto()
    OFFICE = auto()
    TABLE = auto()
    """The host's alone."""


class Move:
    """A value that holds seats, never names."""

    __slots__ = ()
    verbs: ClassVar[tuple[str, ...]]
    area: ClassVar[Area]
    stays_in_its_game: ClassVar[bool] = False
    """Unless it ends that game, it changes nothing else but its coaches' hands and the pile."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        """From one of its verbs and what follows. None if they do not have its form."""
        raise NotImplementedError

    def words(self, name: NameOf) -> Sequence[object]:
        raise NotImplementedError

    def check(self, state: State) -> None:
        """Changes nothing, and may raise a `Refusal`."""
        raise NotImplementedError

    def change(self, state: State) -> list[Event]:
        """Cannot fail once the check has passed."""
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
        return self.verbs[0], name(self.seat)

    @property
    def concerns(self) -> tuple[Seat, ...]:
        return (self.seat,)


@dataclass(frozen=True, slots=True)
class Undo(Move):
    """Written like a move, but made on the log and not on the state: see `LiveNight`."""

    verbs = ("undo",)
    area = Area.TABLE
    seat: Seat | None = None
    """To take back the last move at that GM's table, and leave the other tables alone."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_]:
                return cls()
            case [_, gm] if (seat := seat_unless_a_number(gm, seat_of)) is not None:
                return cls(seat)
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return "undo", *map(name, self.concerns or ())

    @property
    def concerns(self) -> tuple[Seat] | None:
        return None if self.seat is None else (self.seat,)
