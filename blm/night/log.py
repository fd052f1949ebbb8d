"""The record of a night, which only grows, and a night being played in step with it: the one way to undo."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from blm.cards.deck import Deck
from blm.core.chance import Draws, Outcomes
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_, Plural
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.game.game import BoxScore
from blm.game.meetings import GameStarted
from blm.game.rink import GameAbandoned, GameEnded
from blm.night.moves import Move, Pass, Undo
from blm.night.night import Entry, Night
from blm.night.setup import Ruleset, Setup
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
            raise _nothing_to_undo()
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


SERVED, FREED = LOCAL_NOTES = "served", "freed"
"""The notes that hold for one machine alone: where it served the night, and the seats that its host freed."""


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


@dataclass(eq=False)
class MoveGroup:
    """What stands or falls together: one game with all its moves, or one move that is no part of a game."""

    seats: tuple[Seat, ...] | None
    """Whom it concerns; None for everyone."""
    positions: list[int] = field(default_factory=list)
    """In the log."""
    game: BoxScore | None = None
    """Once it is finished."""


def groups_of(night: Night) -> list[MoveGroup]:
    """The group of each entry of the log."""
    groups: list[MoveGroup] = []
    live: dict[Pair[Seat], MoveGroup] = {}
    for position, (_, move, _) in enumerate(night.log):
        seats = move.concerns
        own = (it for game, it in live.items() if move.is_of_a_game and (not seats or seats[0] in game))
        group = next(own, None) or MoveGroup(seats)
        group.positions.append(position)
        groups.append(group)
        for event in night.events_of(position):
            match event:
                case GameStarted(_, game):
                    live[game] = group
                case GameAbandoned(game):
                    del live[game]
                case GameEnded(box_score):
                    group.game = box_score
                    live.pop(box_score.seats, None)
    return groups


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
    """A night kept in step with its record. A change is saved whole, or the night is left as it was."""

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
        return Amendment(Cause.UNDO, keep, entries), summarise_undo(gone, self.night.view().ruleset)

    def _last_step_of(self, seat: Seat) -> range:
        night, groups = self.night, groups_of(self.night)
        everyone = range(len(night.gms))

        def seats_in(positions: range) -> set[Seat]:
            about = (groups[at].seats for at in positions)
            return {it for seats in about for it in (everyone if seats is None else seats)}

        def draws_cards(positions: range) -> bool:
            return any("card" in night.log[at].outcomes for at in positions)

        step = next((it for it in self._log.steps() if seat in seats_in(it)), None)
        if step is None:
            if not self._log.has_a_fix:
                raise _nothing_to_undo()
            why = N_("{gm} has made no move since the last correction. Undo that first, or fix the result.")
            raise Refusal("fix-in-the-way", why, gm=seat)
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
            raise another_program()
        self._log.add(amendment)


def summarise_undo(entries: Sequence[Entry], ruleset: Ruleset) -> TakenBack:
    moves = [entry.move for entry in entries]
    if ruleset.rules.box:
        # Beside the box, the passes before a roll or a card went without saying.
        moves = [move for move in moves if not isinstance(move, Pass)] or moves
    return TakenBack(moves[0].public(), len(moves), ruleset.deck)


def _nothing_to_undo() -> Refusal:
    return Refusal("nothing-to-undo", N_("There is nothing to take back."))


def another_program() -> Stale:
    why = N_("That move was not made: another program had moved this night on. Check, then try again.")
    return Stale("another-program", why)
