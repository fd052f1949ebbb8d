"""Which phone holds which seat, and which seats the host has freed."""

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass

from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_
from blm.core.rules import Rules
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.night.log import FREED, Storage
from blm.table.roles import Forbidden


class HostsYesNeeded(Forbidden):
    """The seat holds secret cards, and the host has not freed it."""

    def __init__(self, seat: Seat) -> None:
        sentence = N_(
            "The seat of {gm} holds secret cards, so it takes the host's yes. The host has been asked."
        )
        super().__init__("needs-the-hosts-yes", sentence, gm=seat)


class Claims:
    """The seats that phones hold. Only digests are kept, so nothing in a saved night would open one."""

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        self._digests: dict[Seat, str] = {}
        self._freed: set[Seat] = set()
        self.reread()

    @property
    def seats(self) -> frozenset[Seat]:
        return frozenset(self._digests)

    def reread(self) -> bool:
        """Whether another program has given out or freed a seat."""
        before = self._digests
        if self._storage:
            self._digests = dict(self._storage.claims())
        return self._digests != before

    def freed(self) -> set[Seat]:
        """The seats that the host has opened to the next phone that asks, in this program or another."""
        if self._storage:
            self._freed = set(self._storage.notes().get(FREED, ()))
        return self._freed

    def free(self, seat: Seat) -> None:
        self._hold(seat, None)
        self._set_freed(self.freed() | {seat})

    def give(self, seat: Seat, phone: str | None) -> None:
        """Give the seat to that phone, or to none. Either way the host's yes is used up."""
        if seat in self.freed():
            self._set_freed(self._freed - {seat})
        self._hold(seat, phone)

    def seat_of(self, token: str) -> Seat | None:
        wanted = digest(token)
        return next(
            (seat for seat, held in self._digests.items() if secrets.compare_digest(held, wanted)), None
        )

    def _hold(self, seat: Seat, phone: str | None) -> None:
        if self._storage:
            self._storage.set_claim(seat, phone)
        self._digests.pop(seat, None)
        if phone:
            self._digests[seat] = phone

    def _set_freed(self, seats: set[Seat]) -> None:
        if self._storage:
            self._storage.set_notes({FREED: sorted(seats) or None})
        self._freed = seats


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True, slots=True)
class SeatAsked(Event):
    """A phone is waiting for the host to give it a person's seat."""

    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("A phone asks the host for the seat of {gm}."), gm=self.seat), Tone.SCORE)
        # Pages leave asides out, so only the terminal says this.
        yield Line(
            say(N_("To say yes, type “free {gm}”. They then tap their name."), gm=self.seat), Tone.ASIDE
        )


@dataclass(frozen=True, slots=True)
class SeatTaken(Event):
    """A phone has taken a seat in the middle of a night."""

    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("A phone has taken the seat of {gm}."), gm=self.seat), Tone.SCORE)
