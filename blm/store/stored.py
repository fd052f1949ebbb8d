"""One night's rows, and what they come to: a whole night, part of one, or one from a later release."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from blm.core.seats import Seat
from blm.night.log import Log, NightRecord
from blm.night.view import View
from blm.store.faults import CutShort, DamagedNight, reading_back
from blm.store.rows import AmendmentRow, NightRow, NotesRow, ProgressRow


class Replayed(NamedTuple):
    """A night's record, with the view that replaying it gives."""

    record: NightRecord
    view: View


class StoredNight(NamedTuple):
    """The rows of one night whose seals hold. None stands for one that is damaged or missing."""

    number: int
    start: NightRow | None = None
    amendments: Sequence[AmendmentRow] = ()
    """As far as the chain is unbroken."""
    progress: ProgressRow | None = None
    notes: NotesRow | None = None

    @classmethod
    def of(
        cls,
        number: int,
        started: str,
        played: str,
        night: Replayed,
        notes: Mapping[str, object] | None = None,
        claims: Mapping[Seat, str] | None = None,
    ) -> Self:
        start = NightRow.of(number, started, night.record)
        last: NightRow | AmendmentRow = start
        chain = []
        for revision, amendment in enumerate(night.record.amendments, start=1):
            last = AmendmentRow.of(number, revision, amendment, after=last.seal)
            chain.append(last)
        progress = ProgressRow.of(number, started, played, last, night.view)
        return cls(number, start, chain, progress, NotesRow.of(number, claims or {}, notes or {}))

    @property
    def last_row(self) -> NightRow | AmendmentRow | None:
        return self.amendments[-1] if self.amendments else self.start

    @property
    def is_whole(self) -> bool:
        if not (self.last_row and self.progress and self.notes):
            return False
        return self.progress.last_seal == self.last_row.seal

    @property
    def is_empty(self) -> bool:
        return not (self.start or self.progress or self.notes)

    def replay(self) -> Replayed:
        if not self.is_whole:
            raise CutShort(self.number, len(self.sound_part().view.games))
        return self.replay_to(len(self.amendments))

    def sound_part(self) -> Replayed:
        """The night up to its last sound move."""

        def fails(length: int) -> bool:
            try:
                self.replay_to(length)
            except DamagedNight:
                return True
            return False

        # A night that was damaged in format 1 has seals over the damage, so only a replay can tell.
        length = len(self.amendments)
        if fails(length):
            length = max(0, bisect_left(range(length), True, key=fails) - 1)
        return self.replay_to(length)

    def replay_to(self, revision: int) -> Replayed:
        if self.start is None:
            raise DamagedNight(self.number)
        with reading_back(self.number, whole=self.is_whole):
            amendments = tuple(row.read() for row in self.amendments[:revision])
            record = self.start.read()._replace(amendments=amendments)
            night = record.replay()
            # A replay draws afresh where an outcome is impossible, which here would change the night.
            if (night.opening, list(night.log)) != (record.opening, Log(amendments).log):
                raise ValueError("the replay differs")
            return Replayed(record, night.view())
