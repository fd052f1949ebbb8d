"""Which phone holds which seat."""

import hashlib
import secrets

from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.night.log import Storage


class Claims:
    """Only digests are kept, so a saved night holds nothing that would open a seat."""

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        self._digests: dict[Seat, str] = {}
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

    def claim(self, seat: Seat) -> str:
        """The seat's new credentials."""
        if seat in self._digests:
            raise Refusal("seat-claimed", gm=seat)
        token = new_token()
        self.free(seat, to=digest(token))
        return token

    def free(self, seat: Seat, to: str | None = None) -> None:
        if self._storage:
            self._storage.set_claim(seat, to)
        self._digests.pop(seat, None)
        if to:
            self._digests[seat] = to

    def seat_of(self, token: str) -> Seat | None:
        wanted = digest(token)
        return next(
            (seat for seat, held in self._digests.items() if secrets.compare_digest(held, wanted)), None
        )


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
