"""The whole record of a live night. It only grows, so what was taken back stays in it."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from blm.core.chance import Draws, Outcomes
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.night.night import Entry, Night
from blm.night.setup import Setup
from blm.night.view import View


class Cause(StrEnum):
    MOVE = "move"
    """A person's move, with all that followed from it unasked."""
    BOTS = "bots"
    """Moves that no person set off, as when bots open the night."""
    FIX = "fix"
    UNDO = "undo"


class Amendment(NamedTuple):
    """One change to the log: keep its first `keep` entries, then add these."""

    cause: Cause
    keep: int
    entries: tuple[Entry, ...] = ()


class Log:
    def __init__(self, amendments: Iterable[Amendment] = ()) -> None:
        self.amendments: list[Amendment] = []
        self.log: list[Entry] = []
        self.next_id = 1
        self._undoable: list[Amendment] = []
        self._skipped: list[Draws] = [{}]
        """Before any fix, then after each that stands."""
        for amendment in amendments:
            self.add(amendment)

    @property
    def revision(self) -> int:
        """Only rises, through undo too."""
        return len(self.amendments)

    @property
    def has_a_fix(self) -> bool:
        return any(step.cause is Cause.FIX for step in self._undoable)

    def add(self, amendment: Amendment) -> None:
        cause, keep, entries = amendment
        if cause is Cause.UNDO:
            self._forget_step(keep, removed=len(self.log) - keep - len(entries))
        elif cause is not Cause.BOTS:
            self._undoable.append(Amendment(cause, keep, tuple(self.log[keep:])))
        self.log[keep:] = entries
        self.amendments.append(amendment)
        self.next_id = max([self.next_id, *(entry.id + 1 for entry in entries)])
        if cause is Cause.FIX:
            self._skipped.append({})

    def last_undoable(self) -> Amendment:
        """The last thing a person did that still stands: its cause, and how to restore the log."""
        if not self._undoable:
            raise Refusal("nothing-to-undo")
        return self._undoable[-1]

    def steps(self) -> Iterator[range]:
        """Where in the log each person's move lies, with all that followed: latest first, back to any fix."""
        end = len(self.log)
        for cause, keep, _ in reversed(self._undoable):
            if cause is Cause.FIX:
                return
            yield range(keep, end)
            end = keep

    def follow(self, night: Night, amendments: Iterable[Amendment]) -> Night:
        """Add these, and bring into line a night that matched the log before them."""
        agreed = len(self.log)
        for amendment in amendments:
            if amendment.cause is Cause.FIX:
                before = self.restore(night, agreed).chance.draws()
                self.add(amendment)
                self.carry_on_from(before, self.restore(night, amendment.keep))
                agreed = len(self.log)
            else:
                self.add(amendment)
                agreed = min(agreed, amendment.keep)
        return self.restore(night, agreed)

    def carry_on_from(self, before: Draws, night: Night) -> None:
        """After a fix, each GM's next die and card are what they were going to be."""
        self._skipped[-1] = night.chance.short_of(before)

    def restore(self, night: Night, agreed: int = 0) -> Night:
        """Bring a night into line with this record. The first `agreed` entries are known to match."""
        night.rewind(agreed)
        night.skip(self._skipped[-1])
        night.replay(self.log[agreed:])
        night.next_id = max(night.next_id, self.next_id)
        return night

    def _forget_step(self, keep: int, removed: int) -> None:
        """The latest, unless one table's move was taken from under the others'."""
        later = []
        while (step := self._undoable.pop()).keep > keep:
            later.append(step._replace(keep=step.keep - removed))
        self._undoable += reversed(later)
        if step.cause is Cause.FIX:
            self._skipped.pop()


class NightRecord(NamedTuple):
    """All that it takes to open a night again."""

    setup: Setup
    opening: Outcomes
    amendments: tuple[Amendment, ...] = ()

    def replay(self) -> Night:
        return Log().follow(Night(self.setup, self.opening), self.amendments)


class Storage(Protocol):
    """Where a live night is kept safe. Every method may raise `NotSaved`."""

    def append(
        self, revision: int, amendment: Amendment, after: View, notes: Mapping[str, object] | None = None
    ) -> bool:
        """Commit the amendment that follows `revision`, and any notes with it.

        False, with nothing written, if another program got there first.
        """

    def since(self, revision: int) -> list[Amendment]:
        """What other programs have added after that revision."""

    def notes(self) -> Mapping[str, Any]:
        """JSON values that are kept with the night but outside its log, so that no undo touches them."""

    def set_notes(self, notes: Mapping[str, object]) -> None:
        """Merge by key. None deletes one."""

    def claims(self) -> Mapping[Seat, str]:
        """The digest of the credentials that hold each seat on a phone."""

    def set_claim(self, seat: Seat, digest: str | None) -> None: ...
