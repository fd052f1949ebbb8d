"""Keeping a night, its record and its save in step."""

from collections.abc import Iterator
from contextlib import contextmanager

from blm.core.problems import Refusal
from blm.night.events import CorrectionUndone, Event, TakenBack
from blm.night.log import Amendment, Cause, Log, NightRecord, Storage
from blm.night.moves import Pass, public_form
from blm.night.night import Night


class Stale(Refusal):
    """The night has moved on since the sender last saw it."""


class Logbook:
    """A change is saved whole, or the night is left as it was."""

    def __init__(self, record: NightRecord, journal: Storage | None) -> None:
        self._ledger = Log(record.amendments)
        self._journal = journal
        self.night = self._ledger.restore(Night(record.setup, record.opening))

    @property
    def revision(self) -> int:
        return self._ledger.revision

    def record(self) -> NightRecord:
        return NightRecord(self.night.setup, self.night.opening, tuple(self._ledger.amendments))

    @contextmanager
    def writing(self, cause: Cause, keep: int | None = None) -> Iterator[None]:
        """Save as one amendment all that the block does to the log past its first `keep` entries."""
        before = len(self.night.log)
        keep = before if keep is None else keep
        try:
            self.night.rewind(keep)
            yield
            entries = tuple(self.night.log[keep:])
            if entries or keep < before:
                self._save(Amendment(cause, keep, entries))
        except BaseException:
            self._ledger.restore(self.night, keep)
            raise

    def amend(self, amendment: Amendment) -> None:
        with self.writing(amendment.cause, amendment.keep):
            self.night.replay(amendment.entries)
        self.night.corrections = self._ledger.corrections

    def undo(self) -> Event:
        """Go back through the last thing that a person did."""
        cause, keep, entries = self._ledger.last_undoable()
        news = CorrectionUndone() if cause is Cause.FIX else self._taken_back(keep)
        self.amend(Amendment(Cause.UNDO, keep, entries))
        return news

    def catch_up(self) -> bool:
        """Take in what another program has added to this night, if anything."""
        missed = self._journal.since(self.revision) if self._journal else []
        for amendment in missed:
            self._ledger.add(amendment)
        if missed:
            self._ledger.restore(self.night, min(amendment.keep for amendment in missed))
        return bool(missed)

    def _taken_back(self, keep: int) -> TakenBack:
        moves = [entry.move for entry in self.night.log[keep:]]
        if self.night.setup.ruleset.rules.box:
            # There, the passes before a roll or a card went without saying.
            moves = [move for move in moves if not isinstance(move, Pass)] or moves
        return TakenBack(public_form(moves[0]), len(moves))

    def _save(self, amendment: Amendment) -> None:
        if self._journal and not self._journal.append(self.revision, amendment, self.night.view()):
            raise Stale("another-program")
        self._ledger.add(amendment)
