"""A night being played: its moves, its log and its save kept in step, and the one way to undo."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from blm.cards.deck import Deck
from blm.core.chance import Outcomes
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_, Plural
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.night.log import Amendment, Cause, Log, NightRecord, Storage
from blm.night.moves import Move, Pass, Undo
from blm.night.night import Entry, Night
from blm.night.passages import passages_of
from blm.night.setup import Ruleset, Setup


class Stale(Refusal):
    """The night has moved on since the sender last saw it."""


@dataclass(frozen=True, slots=True)
class TakenBack(Event):
    move: Move
    """The first move taken back, in its public form."""
    count: int
    deck: Deck
    """For the title of any card that it played."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(self.text(say, self.move.deed(say, self.deck)), Tone.SCORE)

    def text(self, say: Voice, deed: str) -> str:
        more = Plural(
            "Taken back: {move}, and the {n} move after it.",
            "Taken back: {move}, and the {n} moves after it.",
        )
        return say(more if self.count > 1 else N_("Taken back: {move}"), move=deed, n=self.count - 1)


@dataclass(frozen=True, slots=True)
class CorrectionUndone(Event):
    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("The last correction has been taken back.")), Tone.SCORE)


def new_record(setup: Setup, opening: Outcomes | None = None) -> NightRecord:
    return NightRecord(setup, Night(setup, opening or {}).opening)


class LiveNight:
    """A change is saved whole, or the night is left as it was."""

    def __init__(self, record: NightRecord, storage: Storage | None = None) -> None:
        self._log = Log()
        self._storage = storage
        self.night = self._log.follow(Night(record.setup, record.opening), record.amendments)

    @property
    def revision(self) -> int:
        return self._log.revision

    def record(self) -> NightRecord:
        return NightRecord(self.night.setup, self.night.opening, tuple(self._log.amendments))

    def check(self, move: Move) -> None:
        """Raise the refusal that `apply` would."""
        if isinstance(move, Undo):
            self.undoable(move.seat)
        else:
            self.night.check(move)

    def apply(self, move: Move, recorded: Outcomes | None = None) -> tuple[Event, ...]:
        """Make one move as a step of its own, or take the last step back."""
        if isinstance(move, Undo):
            return (self._undo(move.seat),)
        with self.writing(Cause.MOVE):
            return self.night.apply(move, recorded or {})

    @contextmanager
    def writing(self, cause: Cause, keep: int | None = None) -> Iterator[dict[str, object]]:
        """Save as one amendment all that the block does to the log past `keep`, and the notes it leaves."""
        notes: dict[str, object] = {}
        before = len(self.night.log)
        keep = before if keep is None else keep
        try:
            self.night.rewind(keep)
            yield notes
            entries = tuple(self.night.log[keep:])
            if entries or keep < before:
                self._save(Amendment(cause, keep, entries), notes)
            else:
                self.set_notes(notes)
        except BaseException:
            self._log.restore(self.night, keep)
            raise

    def notes(self) -> Mapping[str, Any]:
        return self._storage.notes() if self._storage else {}

    def set_notes(self, notes: Mapping[str, object]) -> None:
        if self._storage and notes:
            self._storage.set_notes(notes)

    def amend(self, amendment: Amendment) -> None:
        before = self.night.chance.draws()
        with self.writing(amendment.cause, amendment.keep):
            self.night.replay(amendment.entries)
        if amendment.cause is Cause.FIX:
            self._log.carry_on_from(before, self.night)
        self._log.restore(self.night, len(self.night.log))

    def catch_up(self) -> bool:
        """Take in what another program has added to this night, if anything."""
        if missed := self._storage.since(self.revision) if self._storage else []:
            self._log.follow(self.night, missed)
        return bool(missed)

    def undoable(self, seat: Seat | None = None) -> TakenBack | CorrectionUndone:
        """What an undo would take back: the last thing that a person did, or did at that GM's table."""
        return self._plan_undo(seat)[1]

    def _undo(self, seat: Seat | None) -> Event:
        amendment, news = self._plan_undo(seat)
        self.amend(amendment)
        return news

    def _plan_undo(self, seat: Seat | None) -> tuple[Amendment, TakenBack | CorrectionUndone]:
        log = self.night.log
        cause, keep, entries = self._log.last_undoable()
        if seat is not None:
            step = self._last_step_of(seat)
            gone, keep, entries = log[step.start : step.stop], step.start, tuple(log[step.stop :])
        elif cause is Cause.FIX:
            return Amendment(Cause.UNDO, keep, entries), CorrectionUndone()
        else:
            gone = log[keep:]
        return Amendment(Cause.UNDO, keep, entries), taken_back(gone, self.night.view().ruleset)

    def _last_step_of(self, seat: Seat) -> range:
        night, passages = self.night, passages_of(self.night)
        everyone = range(len(night.gms))

        def seats_in(positions: range) -> set[Seat]:
            about = (passages[at].seats for at in positions)
            return {it for seats in about for it in (everyone if seats is None else seats)}

        def draws_cards(positions: range) -> bool:
            return any("card" in night.log[at].outcomes for at in positions)

        step = next((it for it in self._log.steps() if seat in seats_in(it)), None)
        if step is None:
            raise Refusal("fix-in-the-way" if self._log.has_a_fix else "nothing-to-undo", gm=seat)
        later = range(step.stop, len(night.log))
        # A card that went back after others had drawn would not be drawn again, and it has been seen.
        shares_the_pile = draws_cards(step) and draws_cards(later)
        if later and (seats_in(step) & seats_in(later) or shares_the_pile or not self._is_loose(step)):
            why = N_(
                "A later move depends on the last one at the table of {gm}. Undo that first, or fix the "
                "result."
            )
            raise Refusal("later-moves-depend", why, gm=seat)
        return step

    def _is_loose(self, step: range) -> bool:
        """Whether all later moves come out just the same without that step."""
        night, trial = self.night, Night(self.night.setup, self.night.opening)
        later = night.log[step.stop :]
        try:
            trial.replay([*night.log[: step.start], *later])
        except Refusal:
            return False
        return trial.log[step.start :] == later and all(
            trial.events_of(-back) == night.events_of(-back) for back in range(1, len(later) + 1)
        )

    def _save(self, amendment: Amendment, notes: Mapping[str, object]) -> None:
        if self._storage and not self._storage.append(self.revision, amendment, self.night.view(), notes):
            raise Stale("another-program")
        self._log.add(amendment)


def taken_back(entries: Sequence[Entry], ruleset: Ruleset) -> TakenBack:
    moves = [entry.move for entry in entries]
    if ruleset.rules.box:
        # Beside the box, the passes before a roll or a card went without saying.
        moves = [move for move in moves if not isinstance(move, Pass)] or moves
    return TakenBack(moves[0].public(), len(moves), ruleset.deck)
