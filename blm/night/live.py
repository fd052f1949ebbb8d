"""A night being played: its moves, its log and its save kept in step, and the one way to undo."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from blm.core.chance import Outcomes
from blm.core.events import Event
from blm.core.problems import Refusal
from blm.night.log import Amendment, Cause, Log, NightRecord, Storage
from blm.night.moves import Move, Pass, Undo
from blm.night.night import Night
from blm.night.setup import Setup


class Stale(Refusal):
    """The night has moved on since the sender last saw it."""


@dataclass(frozen=True, slots=True)
class TakenBack(Event):
    move: Move
    """The first move taken back, in its public form."""
    count: int


@dataclass(frozen=True, slots=True)
class CorrectionUndone(Event):
    pass


def new_record(setup: Setup, opening: Outcomes | None = None) -> NightRecord:
    return NightRecord(setup, Night(setup, opening or {}).opening)


class LiveNight:
    """A change is saved whole, or the night is left as it was."""

    def __init__(self, record: NightRecord, storage: Storage | None = None) -> None:
        self._log = Log(record.amendments)
        self._storage = storage
        self.night = self._log.restore(Night(record.setup, record.opening))

    @property
    def revision(self) -> int:
        return self._log.revision

    def record(self) -> NightRecord:
        return NightRecord(self.night.setup, self.night.opening, tuple(self._log.amendments))

    def check(self, move: Move) -> None:
        """Raise the refusal that `apply` would."""
        if isinstance(move, Undo):
            self._log.last_undoable()
        else:
            self.night.check(move)

    def apply(self, move: Move, recorded: Outcomes | None = None) -> tuple[Event, ...]:
        """Make one move as a step of its own, or take the last step back."""
        if isinstance(move, Undo):
            return (self._undo(),)
        with self.writing(Cause.MOVE):
            return self.night.apply(move, recorded or {})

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
            self._log.restore(self.night, keep)
            raise

    def amend(self, amendment: Amendment) -> None:
        with self.writing(amendment.cause, amendment.keep):
            self.night.replay(amendment.entries)
        self.night.corrections = self._log.corrections

    def catch_up(self) -> bool:
        """Take in what another program has added to this night, if anything."""
        missed = self._storage.since(self.revision) if self._storage else []
        for amendment in missed:
            self._log.add(amendment)
        if missed:
            self._log.restore(self.night, min(amendment.keep for amendment in missed))
        return bool(missed)

    def _undo(self) -> Event:
        """Go back through the last thing that a person did."""
        cause, keep, entries = self._log.last_undoable()
        news = CorrectionUndone() if cause is Cause.FIX else self._taken_back(keep)
        self.amend(Amendment(Cause.UNDO, keep, entries))
        return news

    def _taken_back(self, keep: int) -> TakenBack:
        moves = [entry.move for entry in self.night.log[keep:]]
        if not self.night.handles.cards:
            # Beside the box, the passes before a roll or a card went without saying.
            moves = [move for move in moves if not isinstance(move, Pass)] or moves
        return TakenBack(moves[0].public(), len(moves))

    def _save(self, amendment: Amendment) -> None:
        if self._storage and not self._storage.append(self.revision, amendment, self.night.view()):
            raise Stale("another-program")
        self._log.add(amendment)
