"""People come and go (rule 22), change their names, and hand their seats to bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from blm.core.events import Event
from blm.core.limits import MAX_GMS, MAX_SEATS, MIN_GMS
from blm.core.names import name_key, valid_name
from blm.core.problems import BadInput, Refusal
from blm.core.seats import GM, Level, Seat
from blm.night.moves.base import Area, Move, SeatMove, Words
from blm.night.notation import NameOf, SeatOf, read_level
from blm.night.state import Phase, State


@dataclass(frozen=True, slots=True)
class Join(Move):
    verbs = ("join",)
    area = Area.TABLE
    name: str

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(valid_name(words[1])) if len(words) == 2 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "join", self.name

    @property
    def concerns(self) -> tuple[()]:
        return ()

    def check(self, state: State) -> None:
        _require_a_seat(state)
        _require_free_name(state, self.name)
        if len(state.components.gms) >= MAX_SEATS:
            raise Refusal("too-many-seats", limit=MAX_SEATS)

    def change(self, state: State) -> list[Event]:
        seat = len(state.components.gms)
        state.components.gms += (GM(valid_name(self.name)),)
        state.components.hands.append(())
        return [Joined(seat), *state.season.admit(seat)]


@dataclass(frozen=True, slots=True)
class Joined(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Leave(SeatMove):
    verbs = ("leave",)
    area = Area.TABLE

    def check(self, state: State) -> None:
        state.require_off_the_ice(self.seat)
        state.require_seated(self.seat)
        if not state.playoffs.bracket.seeds and len(state.components.seated) <= MIN_GMS:
            raise Refusal("two-must-remain")

    def change(self, state: State) -> list[Event]:
        components = state.components
        components.put(self.seat, components.gms[self.seat]._replace(left=True))
        components.return_hand(self.seat)
        return state.after([Left(self.seat), *state.competition.withdraw(self.seat)])


@dataclass(frozen=True, slots=True)
class Left(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Rejoin(SeatMove):
    """Rule 36."""

    verbs = ("rejoin",)
    area = Area.TABLE

    def check(self, state: State) -> None:
        if self.seat not in range(len(state.components.gms)):
            raise Refusal("no-such-seat")
        if not state.components.gms[self.seat].left:
            raise Refusal("has-not-left", gm=self.seat)
        _require_a_seat(state)

    def change(self, state: State) -> list[Event]:
        state.components.put(self.seat, state.components.gms[self.seat]._replace(left=False))
        return [Rejoined(self.seat), *state.season.reseat()]


@dataclass(frozen=True, slots=True)
class Rejoined(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Rename(SeatMove):
    verbs = ("rename",)
    area = Area.TABLE
    name: str

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(seat_of(words[1]), valid_name(words[2])) if len(words) == 3 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "rename", name(self.seat), self.name

    def check(self, state: State) -> None:
        state.require_seated(self.seat)
        _require_free_name(state, self.name, own=self.seat)

    def change(self, state: State) -> list[Event]:
        gm, name = state.components.gms[self.seat], valid_name(self.name)
        state.components.put(self.seat, gm._replace(name=name))
        return [Renamed(gm.name, name)]


@dataclass(frozen=True, slots=True)
class Renamed(Event):
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class HandSeat(SeatMove):
    verbs = ("bot", "human")
    area = Area.TABLE
    bot: Level | None
    """None hands the seat back to a person."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case ["bot", gm]:
                return cls(seat_of(gm), Level.STEADY)
            case ["bot", gm, level]:
                return cls(seat_of(gm), read_level(level))
            case ["human", gm]:
                return cls(seat_of(gm), None)
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return ("bot", name(self.seat), self.bot) if self.bot else ("human", name(self.seat))

    def check(self, state: State) -> None:
        state.require_seated(self.seat)
        if not state.components.handles.cards:
            raise Refusal("box-has-no-bots")
        if state.components.gms[self.seat].bot == self.bot:
            raise Refusal("seat-unchanged", gm=self.seat)

    def change(self, state: State) -> list[Event]:
        gm = state.components.gms[self.seat]
        stand_in = self.bot is not None and gm.is_a_person
        state.components.put(self.seat, gm._replace(bot=self.bot, stand_in=stand_in))
        return [SeatHanded(self.seat, self.bot)]


@dataclass(frozen=True, slots=True)
class SeatHanded(Event):
    seat: Seat
    bot: Level | None


def _require_a_seat(state: State) -> None:
    if state.phase is not Phase.SEASON:
        raise Refusal("joining-closed")
    state.require_off_the_ice()
    if len(state.components.seated) >= MAX_GMS:
        raise Refusal("table-full", limit=MAX_GMS)


def _require_free_name(state: State, name: str, own: Seat | None = None) -> None:
    try:
        key = name_key(valid_name(name))
    except BadInput as flaw:
        raise flaw.as_a(Refusal) from None
    for seat, gm in enumerate(state.components.gms):
        if seat != own and name_key(gm.name) == key:
            raise Refusal("name-retired", gm=seat) if gm.left else Refusal("name-taken", gm=seat)
