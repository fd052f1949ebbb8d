"""What is left of one night's rows, and what that comes to: a night, part of one, or one from the future."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from blm.core.problems import NotSaved, Problem
from blm.night.log import Log, NightRecord
from blm.night.view import View
from blm.store import rows
from blm.store.rows import Row

_UNREADABLE = (Problem, ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
_UNKNOWN_WORDS = ("unknown-key", "unknown-move", "not-a-choice")


class UnusableNight(NotSaved):
    """One night cannot be opened. The others are not affected."""


class DamagedNight(UnusableNight):
    def __init__(self, number: int) -> None:
        super().__init__("night-damaged", number=number)


class CutShort(UnusableNight):
    """A damaged night that is sound up to a point, and can be restored to there."""

    def __init__(self, number: int, games: int) -> None:
        super().__init__("night-cut-short", number=number, n=games)
        self.number = number


class TooNew(UnusableNight):
    def __init__(self, number: int) -> None:
        super().__init__("night-too-new", number=number)


@contextmanager
def reading_back(number: int, *, proven: bool = True) -> Iterator[None]:
    """Rows that are proven to be as they were written, and still make no sense, are a later release's."""
    try:
        yield
    except _UNREADABLE as error:
        unknown_word = isinstance(error, Problem) and error.code in _UNKNOWN_WORDS
        raise (TooNew if proven or unknown_word else DamagedNight)(number) from None


class Replayed(NamedTuple):
    record: NightRecord
    view: View


class Stored(NamedTuple):
    """Only rows whose seals hold: None stands for one that is damaged or missing."""

    number: int
    night: Row | None = None
    amendments: Sequence[Row] = ()
    """As far as the chain is unbroken."""
    progress: Row | None = None
    notes: Row | None = None
    proven: bool = True
    """False for format 1, whose rows are sealed only as they are read."""

    @property
    def is_whole(self) -> bool:
        if not (self.night and self.progress and self.notes):
            return False
        return bool(self.progress["last_seal"] == (self.amendments or [self.night])[-1]["seal"])

    def replay(self) -> Replayed:
        if self.is_whole:
            try:
                return self._replay(len(self.amendments), proven=self.proven)
            except DamagedNight:
                pass
        raise CutShort(self.number, len(self.sound_part().view.games))

    def sound_part(self) -> Replayed:
        """The night up to its last sound move."""

        def fails(length: int) -> bool:
            try:
                self._replay(length, proven=False)
            except DamagedNight:
                return True
            return False

        # A night that was damaged in format 1 has seals over the damage, so only a replay can tell.
        length = len(self.amendments)
        if fails(length):
            length = max(0, bisect_left(range(length), True, key=fails) - 1)
        return self._replay(length, proven=False)

    def _replay(self, length: int, *, proven: bool) -> Replayed:
        if self.night is None:
            raise DamagedNight(self.number)
        with reading_back(self.number, proven=proven):
            record = rows.record_from(self.night, self.amendments[:length])
            night = record.replay()
            # A replay draws afresh where an outcome is impossible, which here would change the night.
            if (night.opening, list(night.log)) != (record.opening, Log(record.amendments).log):
                raise ValueError("the replay differs")
            return Replayed(record, night.view())
