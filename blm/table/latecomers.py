"""Phones that ask to be let in once a night has started: a late arrival, or a GM on a new phone."""

import secrets
from collections import deque
from collections.abc import Collection, Sequence
from typing import NamedTuple

from blm.core.limits import MAX_GMS
from blm.core.names import check_new_names, name_key, person_key, valid_name
from blm.core.phrases import N_
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.core.voice import Label, Sentence
from blm.night.moves import HandSeat, Join, Rejoin
from blm.table.commands import Free
from blm.table.roles import HOST, ROOM
from blm.table.table import Table


class SeatRequest(NamedTuple):
    id: str
    name: str
    phone: str
    """The digest of the credentials that will hold the seat."""


class Latecomers:
    """The phones that wait for the host's answer.

    Knocks are not saved: after a restart, a phone that was waiting asks again.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self.knocks: tuple[SeatRequest, ...] = ()
        self._refused: deque[SeatRequest] = deque(maxlen=MAX_GMS)

    def knock_of(self, phones: Collection[str]) -> SeatRequest | None:
        return next((it for it in self.knocks if it.phone in phones), None)

    def refusal_of(self, phones: Sequence[str]) -> Label | None:
        """The host's no, until that phone asks again. `phones` are its credentials, newest first."""
        for knock in tuple(self._refused):
            if knock.phone in phones[:1]:
                why = N_("The host said no to a seat for {name}. Have a word with them, or just watch.")
                return Sentence(why, name=knock.name)
        return None

    def seat_named(self, name: str) -> Seat | None:
        """The seat of that very name, or else of another spelling of it."""
        for key_of in (name_key, person_key):
            keys = list(map(key_of, self._table.view().names))
            if key_of(name) in keys:
                return keys.index(key_of(name))
        return None

    def arrival(self, name: str) -> Join | Rejoin:
        """Someone who left comes back to their own seat."""
        seat = self.seat_named(name)
        return Join(name) if seat is None or seat in self._table.view().seated else Rejoin(seat)

    def knock(self, name: str, phone: str) -> None:
        with self._table.locked():
            name, seat = valid_name(name), self.seat_named(name)
            if seat is None:
                check_new_names([name], taken=self._table.view().names)
            if len(self.knocks) >= MAX_GMS:
                why = N_("Too many phones are waiting. Ask the host to answer them, then try again.")
                raise Refusal("door-crowded", why)
            self.knocks += (SeatRequest(secrets.token_hex(8), name, phone),)
            if seat in self._table.view().people:
                self._table.ask_for(seat)

    def welcome(self, name: str, phone: str) -> None:
        """Give a phone from the lobby the vacant seat of its name, or ask the host if that holds secrets."""
        table = self._table
        with table.locked():
            seat = self.seat_named(name)
            if seat is None or seat not in table.snapshot(ROOM).without_phones:
                return
            if table.needs_the_hosts_yes(seat):
                self.knock(name, phone)
            else:
                table.submit(Free(seat, to=phone), HOST)

    def forget(self, phones: Collection[str]) -> None:
        with self._table.locked():
            self.knocks = tuple(it for it in self.knocks if it.phone not in phones)

    def turn_away(self, knock_id: str) -> None:
        knock = self._find(knock_id)
        self._refused.append(knock)
        self.forget([knock.phone])

    def let_in(self, knock_id: str) -> None:
        """Whatever it takes for that phone to play under that name."""
        table = self._table
        with table.locked():
            knock = self._find(knock_id)
            if self.seat_named(knock.name) not in table.view().seated:
                table.submit(self.arrival(knock.name), HOST)
            seat = self.seat_named(knock.name)
            assert seat is not None
            if table.view().gms[seat].bot:
                table.submit(HandSeat(seat, None), HOST)
            table.submit(Free(seat, to=knock.phone), HOST)
            self.forget([knock.phone])

    def _find(self, knock_id: str) -> SeatRequest:
        for knock in self.knocks:
            if knock.id == knock_id:
                return knock
        raise Refusal("knock-gone", N_("That phone is no longer asking."))
