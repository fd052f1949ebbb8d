"""An evening at the host's machine: a lobby, then one night after another. A restart finds it as it was."""

import threading
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from blm.core.names import name_key, person_key
from blm.core.phrases import N_
from blm.core.problems import BadInput, Problem, Refusal
from blm.core.seats import GM
from blm.evening.lobby import Lobby, Member
from blm.evening.my_box import MyBox
from blm.evening.set_up import OwnFiles, Plan, regulars_of
from blm.files.setups import seed_or_fresh
from blm.night.log import new_record
from blm.night.setup import Ruleset
from blm.night.view import View
from blm.saves.archive import Archive, Opened, Undeleted, night_under_way
from blm.saves.backups import FileRestored
from blm.table.claims import digest, new_token
from blm.table.commands import WakeBots
from blm.table.latecomers import Latecomers
from blm.table.roles import HOST
from blm.table.table import Table

_AN_EVENING_SECONDS = 12 * 3600
"""After that, a start is for a new evening, and opens on the lobby."""
_NOTE = "host-keys"
"""Not "host", under which a file may hold keys that were once printed for the whole room to see."""
_KEYS_KEPT = 50
"""Each browser that is made the host's has its own, which must last a winter."""


class OpenNight(NamedTuple):
    """The night under way."""

    number: int
    table: Table
    latecomers: Latecomers


class Evening:
    """The lobby, or the night under way. It is safe to share between threads.

    Each change is saved before anyone hears of it, or is not made.
    """

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.keys = HostKeys(archive)
        note = archive.notes().get("lobby")
        self.my_box = MyBox(archive)
        self.lobby = replace(Lobby.from_note(note) if note else Lobby(), my_box=self.my_box.offered())
        self.night: OpenNight | None = None
        self._listeners: list[Callable[[], object]] = []
        self._lock = threading.RLock()

    def subscribe(self, listener: Callable[[], object]) -> None:
        """It is called after a change to the lobby, or of night, and must not wait."""
        self._listeners.append(listener)

    def pick_up(self) -> None:
        """Go back to the night that was being served a moment ago, if there is one and it can be opened."""
        note = self.archive.notes().get("serving")
        if note and time.time() - note["since"] < _AN_EVENING_SECONDS:
            with suppress(Problem):
                self.carry_on(note["night"])

    def phone_of(self, name: str) -> str | None:
        night = self.night
        here = Lobby(tuple(_members(self.archive.open(night.number)))) if night else self.lobby
        member = here.named(name)
        return member.phone if member else None

    def last_night(self) -> Opened | None:
        try:
            return Archive(self.archive.path).latest()
        except Problem:  # Past nights says what is wrong with it; a new night does not need it.
            return None

    def regular(self, name: str, phones: Collection[str] = ()) -> GM | None:
        """The person of the last night who had that name, or else one of those phones."""
        last = self.last_night()
        people = [it for it in _members(last) if not it.gm.bot] if last else []
        matches = (
            *(it for it in people if name_key(it.gm.name) == name_key(name)),
            *(it for it in people if person_key(it.gm.name) == person_key(name)),
            *(it for it in people if it.phone in phones),
        )
        return matches[0].gm if matches else None

    # The lobby

    def change_lobby(self, change: Callable[[Lobby], Lobby]) -> None:
        with self._lock:
            lobby = change(self.open_lobby())
            lobby.plan()  # Rules that do not go together are refused here.
            self._become(lobby, None)

    def use(self, components: Ruleset, files: OwnFiles | None = None) -> None:
        """The cards and players of new nights, from now on."""
        with self._lock:
            lobby = self.lobby.playing_with(components, files or OwnFiles())
            self.archive.set_notes({"lobby": lobby.as_note()})
            self.lobby = lobby

    def follow_my_box(self) -> None:
        """It has just been saved, so new nights use it. One under way keeps its own copy."""
        with self._lock:
            lobby = replace(self.lobby, my_box=self.my_box.offered()).choosing_my_box(True)
            self.archive.set_notes({"lobby": lobby.as_note()})
            self._show(lobby, self.night)

    def open_lobby(self) -> Lobby:
        if self.night:
            raise Refusal("night-has-started", N_("A night is under way, so the lobby is closed."))
        return self.lobby

    def start(self) -> None:
        with self._lock:
            lobby = self.open_lobby()
            self._begin(plan_to_start(lobby), lobby)

    def same_again(self, number: int) -> None:
        """That night's GMs and rules, with anyone else who is in the lobby."""
        with self._lock:
            self._begin(*self.again(self.archive.open(number), self.open_lobby()))

    def carry_on(self, number: int) -> None:
        """Reopen a saved night. Each phone in the lobby is offered the seat of its name."""
        with self._lock:
            lobby, opened = self.open_lobby(), self.archive.open(number)
            table = Table(opened.record, opened.storage)
            table.submit(WakeBots(), HOST)
            self.serve(number, table)
            seated = set(opened.storage.claims().values())
            for member in lobby.members:
                if member.phone and member.phone not in seated:
                    self.require_night().latecomers.welcome(member.gm.name, member.phone)

    # The night

    def require_night(self) -> OpenNight:
        if night := self.night:
            return night
        raise no_night()

    def serve(self, number: int, table: Table) -> None:
        """Take on a night that was opened elsewhere."""
        with self._lock:
            self._become(self.lobby.emptied(), OpenNight(number, table, Latecomers(table)))

    def rematch(self) -> None:
        with self._lock:
            night = self.require_night()
            if night.table.view().champion is None:
                raise night_not_over()
            self._begin(*self.again(self.archive.open(night.number), Lobby()))

    def back_to_lobby(self) -> None:
        """Everyone comes along, with their phones. The night stays saved as it is."""
        with self._lock:
            opened = self.archive.open(self.require_night().number)
            files = OwnFiles.of_night(opened.listing.number, self.archive.notes())
            lobby = replace(self.lobby, mode=opened.view.mode).playing_with(opened.view.ruleset, files)
            self._become(lobby.joined_by(_members(opened)), None)

    def delete(self, number: int) -> None:
        with self._lock:
            if self.night and self.night.number == number:
                raise night_under_way()
            self.archive.delete(number)

    def restore(self, number: int | None) -> Undeleted | FileRestored:
        """Put back a deleted night, or mend the file. The night on the table loses no move by that."""
        with self._lock:
            night = self.night
            restored = self.archive.restore(number, {night.number: night.table.record()} if night else {})
            if night and isinstance(restored, FileRestored) and night.number in restored.whole:
                opened = self.archive.open(night.number)
                self.serve(night.number, Table(opened.record, opened.storage))
            return restored

    def again(self, last: Opened, lobby: Lobby) -> tuple[Plan, Lobby]:
        """That night's plan once more, for its GMs and this lobby's, with any deck file of this lobby's."""
        lobby = lobby.joined_by(_members(last))
        plan = replace(plan_like(last.view, last.listing.number, self.archive), gms=lobby.gms)
        if lobby.files.paths:
            own = lobby.plan().ruleset._replace(rules=plan.ruleset.rules)
            plan = replace(plan, ruleset=own, files=lobby.files)
        elif lobby.my_box and lobby.plan().uses_my_box:
            plan.my_box = lobby.my_box
            if not plan.has_other_files:
                plan.use_my_box()
        return plan, lobby

    def _begin(self, plan: Plan, lobby: Lobby) -> None:
        plan.reread_files()
        record = new_record(plan.setup(seed_or_fresh(None)))
        phones = {seat: member.phone for seat, member in enumerate(lobby.members) if member.phone}
        emptied = self.lobby.emptied()
        storage = self.archive.add(
            record, phones, lambda number: _notes(emptied, number) | plan.files.noted_for(number)
        )
        table = Table(record, storage)
        try:
            table.submit(WakeBots(), HOST)
        finally:  # The night is saved, so it has begun, even if the bots must wait for the next move.
            self._show(emptied, OpenNight(storage.number, table, Latecomers(table)))

    def _become(self, lobby: Lobby, night: OpenNight | None) -> None:
        self.archive.set_notes(_notes(lobby, night.number if night else None))
        self._show(lobby, night)

    def _show(self, lobby: Lobby, night: OpenNight | None) -> None:
        self.lobby, self.night = lobby, night
        for listener in self._listeners:
            listener()


def _notes(lobby: Lobby, number: int | None) -> dict[str, object]:
    return {"lobby": lobby.as_note(), "serving": number and {"night": number, "since": int(time.time())}}


def plan_like(last: View, number: int, archive: Archive) -> Plan:
    """That night's plan, with the files that its deck and players came from."""
    return replace(Plan.like(last), files=OwnFiles.of_night(number, archive.notes()))


def plan_to_start(lobby: Lobby) -> Plan:
    """With the bots that it takes to make up the numbers. Refused if the night could not be played."""
    if not lobby.members:
        why = N_("Nobody is here yet. Have your friends scan the code, or add their names.")
        raise BadInput("lobby-empty", why)
    plan = lobby.plan()
    plan.fill_with_bots()
    plan.setup(seed=0)
    return plan


def _members(night: Opened) -> list[Member]:
    phones = night.storage.claims()
    return [Member(gm, None if gm.bot else phones.get(seat)) for seat, gm in regulars_of(night.view).items()]


def night_not_over() -> Refusal:
    return Refusal("night-not-over", N_("Nobody has won the Cup yet."))


def no_night() -> Refusal:
    return Refusal("no-night", N_("No night is under way. The host starts one from the host's page."))


class HostKeys:
    """The keys that make a browser the host's, and the ways to be given one."""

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
