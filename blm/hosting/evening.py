"""An evening at the host's machine: a lobby, then one night after another. A restart finds it as it was."""

import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from blm.core.problems import BadInput, Problem, Refusal
from blm.core.seats import Seat
from blm.files.setups import seed_or_fresh
from blm.hosting.host_keys import HostKeys
from blm.hosting.latecomers import Latecomers
from blm.hosting.lobby import Lobby, Member
from blm.hosting.plan import Plan
from blm.night.live import new_record
from blm.night.setup import Ruleset
from blm.night.view import View
from blm.store.archive import Archive, Opened
from blm.table.commands import WakeBots
from blm.table.roles import HOST
from blm.table.table import Table

_AN_EVENING_SECONDS = 12 * 3600
"""After that, a start is for a new evening, and opens on the lobby."""


class Sitting(NamedTuple):
    """The night under way."""

    number: int
    table: Table
    latecomers: Latecomers


class Evening:
    """Safe to share between threads. Each change is saved before anyone hears of it, or is not made."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.keys = HostKeys(archive)
        note = archive.notes().get("lobby")
        self.lobby = Lobby.from_note(note) if note else Lobby()
        self.night: Sitting | None = None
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
        if night := self.night:
            opened = self.archive.open(night.number)
            lobby = Lobby(tuple(_members(opened.view, opened.storage.claims())))
        member = (lobby if night else self.lobby).named(name)
        return member.phone if member else None

    # The lobby

    def change_lobby(self, change: Callable[[Lobby], Lobby]) -> None:
        with self._lock:
            lobby = change(self.open_lobby())
            lobby.plan()  # Rules that do not go together are refused here.
            self._become(lobby, None)

    def use(self, components: Ruleset) -> None:
        """The cards and players of new nights, from now on."""
        with self._lock:
            lobby = self.lobby.playing_with(components)
            self.archive.set_notes({"lobby": lobby.as_note()})
            self.lobby = lobby

    def open_lobby(self) -> Lobby:
        if self.night:
            raise Refusal("night-has-started")
        return self.lobby

    def start(self) -> None:
        with self._lock:
            lobby = self.open_lobby()
            self._begin(plan_to_start(lobby), lobby)

    def same_again(self, number: int) -> None:
        """That night's GMs and rules, with anyone else who is in the lobby."""
        with self._lock:
            self._again(self.archive.open(number), self.open_lobby())

    def carry_on(self, number: int) -> None:
        """A phone in the lobby gets the seat of its name, unless another holds it."""
        with self._lock:
            lobby, opened = self.open_lobby(), self.archive.open(number)
            held = opened.storage.claims()
            for seat in opened.view.people:
                member = lobby.named(opened.view.names[seat])
                if member and member.phone and seat not in held and member.phone not in held.values():
                    opened.storage.set_claim(seat, member.phone)
            table = Table(opened.record, opened.storage)
            table.submit(WakeBots(), HOST)
            self.serve(number, table)

    # The night

    def sitting(self) -> Sitting:
        if night := self.night:
            return night
        raise Refusal("no-night")

    def serve(self, number: int, table: Table) -> None:
        """Take on a night that was opened elsewhere."""
        with self._lock:
            self._become(self.lobby.emptied(), Sitting(number, table, Latecomers(table)))

    def rematch(self) -> None:
        with self._lock:
            night = self.sitting()
            if night.table.view().champion is None:
                raise Refusal("night-not-over")
            self._again(self.archive.open(night.number), Lobby())

    def back_to_lobby(self) -> None:
        """Everyone comes along, with their phones. The night stays saved as it is."""
        with self._lock:
            opened = self.archive.open(self.sitting().number)
            members = _members(opened.view, opened.storage.claims())
            lobby = replace(self.lobby, mode=opened.view.mode).playing_with(opened.view.ruleset)
            self._become(lobby.joined_by(members), None)

    def delete(self, number: int) -> None:
        with self._lock:
            if self.night and self.night.number == number:
                raise Refusal("night-under-way")
            self.archive.delete(number)

    def _again(self, last: Opened, lobby: Lobby) -> None:
        lobby = lobby.joined_by(_members(last.view, last.storage.claims()))
        self._begin(replace(Plan.like(last.view), gms=lobby.gms), lobby)

    def _begin(self, plan: Plan, lobby: Lobby) -> None:
        record = new_record(plan.setup(seed_or_fresh(None)))
        phones = {seat: member.phone for seat, member in enumerate(lobby.members) if member.phone}
        emptied = self.lobby.emptied()
        storage = self.archive.add(record, phones, partial(_notes, emptied))
        table = Table(record, storage)
        try:
            table.submit(WakeBots(), HOST)
        finally:  # The night is saved, so it has begun, even if the bots must wait for the next move.
            self._show(emptied, Sitting(storage.number, table, Latecomers(table)))

    def _become(self, lobby: Lobby, night: Sitting | None) -> None:
        self.archive.set_notes(_notes(lobby, night.number if night else None))
        self._show(lobby, night)

    def _show(self, lobby: Lobby, night: Sitting | None) -> None:
        self.lobby, self.night = lobby, night
        for listener in self._listeners:
            listener()


def _notes(lobby: Lobby, number: int | None) -> dict[str, object]:
    return {"lobby": lobby.as_note(), "serving": number and {"night": number, "since": int(time.time())}}


def plan_to_start(lobby: Lobby) -> Plan:
    """With the bots that it takes to make up the numbers. Refused if the night could not be played."""
    if not lobby.members:
        raise BadInput("lobby-empty")
    plan = lobby.plan()
    plan.fill_with_bots()
    plan.setup(seed=0)
    return plan


def _members(view: View, phones: Mapping[Seat, str]) -> list[Member]:
    stayed = [seat for seat, gm in enumerate(view.gms) if not gm.left]
    return [
        Member(gm, None if gm.bot else phones.get(seat))
        for seat, gm in zip(stayed, Plan.like(view).gms, strict=True)
    ]
