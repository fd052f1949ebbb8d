"""The host's credentials. Only digests are saved, so a saves file holds nothing that would open a page."""

import threading
from collections.abc import Iterable

from blm.saves.archive import Archive
from blm.table.claims import digest, new_token

_NOTE = "host-keys"
"""Not "host", under which a file may hold keys that were once printed for the whole room to see."""
_KEYS_KEPT = 50
"""Each browser that is made the host's has its own, which must last a winter."""


class HostKeys:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._digests: list[str] = archive.notes().get(_NOTE, [])
        self._invited: set[str] = set()
        self._ticket: str | None = None
        self._lock = threading.Lock()

    def opens(self, key: str) -> bool:
        return digest(key) in self._digests

    def issue(self, *, alone: bool = False) -> str:
        """A new key. `alone` cancels all the others."""
        key = new_token()
        with self._lock:
            others = [] if alone else self._archive.notes().get(_NOTE, [])
            digests = [digest(key), *others][:_KEYS_KEPT]
            self._archive.set_notes({_NOTE: digests})
            self._digests = digests
            if alone:
                self._invited, self._ticket = set(), None
        return key

    def new_ticket(self) -> str:
        """The secret in the host's link. It is no key: it buys one, once, and cancels any earlier ticket."""
        ticket = new_token()
        self._ticket = digest(ticket)
        return ticket

    def spend(self, ticket: str) -> bool:
        """Whether the ticket was good. It no longer is."""
        with self._lock:
            if digest(ticket) != self._ticket:
                return False
            self._ticket = None
            return True

    def invite(self, phone: str) -> None:
        """Let that phone fetch a key of its own, once. No key then has to be shown where the room may see."""
        self._invited = {phone}

    def is_invited(self, phones: Iterable[str]) -> bool:
        return not self._invited.isdisjoint(phones)

    def take_up(self, phones: Iterable[str]) -> str | None:
        if not self.is_invited(phones):
            return None
        key = self.issue()
        self._invited = set()
        return key
