"""All the saved nights, and one as the table writes to it. A damaged night leaves the others usable."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path

from blm.core.phrases import N_
from blm.core.problems import BadInput, Problem, Refusal, located
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.night.log import Amendment, NightRecord
from blm.night.outline import Outline, outline_of
from blm.night.state import Phase
from blm.night.view import View
from blm.saves.backups import Backups, FileRestored
from blm.saves.database import Database
from blm.saves.faults import DamagedNight, FileFault, TooNew, UnusableNight, reading_back
from blm.saves.rows import (
    AmendmentRow,
    NightRow,
    NotesRow,
    ProgressRow,
    Replayed,
    StoredNight,
    timestamp,
    updated,
)
from blm.saves.tables import Contents, Tables

NO_NIGHTS = N_(
    "No night has been saved yet. Start one with “blm serve”, or at this terminal with: blm league"
)


class Listing(NamedTuple):
    """A night as a list of nights shows it."""

    number: int
    started: datetime
    """In local time."""
    gms: tuple[str, ...]
    phase: Phase
    champion: str | None


class Opened(NamedTuple):
    """A night that has been replayed, and so is known to be whole."""

    listing: Listing
    record: NightRecord
    view: View
    storage: "SavedNight"
    notes: Mapping[str, Any]


class Undeleted(NamedTuple):
    """A deleted night that is back."""

    number: int
    twins: Sequence[int]
    """Other copies of the night, which were deleted to make way for it."""

    def lines(self, say: Voice) -> Iterator[str]:
        yield say(N_("Night {number} is back in the list and the records."), number=self.number)
        for twin in self.twins:
            why = N_("Night {number} is another copy of it, and is deleted so that the night counts once.")
            yield say(why, number=twin)


class Archive:
    """The nights of one saves file."""

    def __init__(self, path: Path | None = None, warn: Callable[[Problem], None] | None = None) -> None:
        """With `warn`, a damaged night that was not asked for is told to it and passed over."""
        self.database = Database(path or user_data_path("blm", appauthor=False) / "nights.db")
        self.backups = Backups(self.database, warn or (lambda problem: None))
        self._warn = warn

    @property
    def path(self) -> Path:
        return self.database.path

    # Reading

    def contents(self) -> Contents:
        try:
            if not self.database.is_blank():
                with self.database.reading() as tables:
                    return tables.contents()
        except FileFault as flaw:
            if not flaw.may_be_damage or not self.backups.numbered():
                raise
        # A file that has backups was once ours, whatever it looks like now.
        if self.database.exists() and self.backups.numbered() and self.backups.is_needed():
            with located(self.path):
                raise FileFault("save-damaged")
        return Contents()

    def notes(self) -> Mapping[str, Any]:
        """JSON values that are kept with the file as a whole."""
        return self.contents().notes

    def listings(self, limit: int | None = None, *, deleted: bool = False) -> list[Listing]:
        """The night played last comes first."""
        found = sorted(self._listed(deleted), key=lambda it: (it[1].played, it[0].number), reverse=True)
        return [listing for listing, _ in found[:limit]]

    def outlines(self, *, deleted: bool = False, quietly: bool = False) -> Iterator[tuple[Listing, Outline]]:
        """The oldest night comes first. `quietly` passes over a damaged one without a word."""
        for listing, progress in sorted(self._listed(deleted, quietly), key=lambda it: it[0].started):
            with self._passing_over_damage(quietly):
                with located(self.path), reading_back(listing.number):
                    outline = progress.read_outline()
                yield listing, outline or outline_of(self._open(listing.number).view)

    def open(self, number: int | None = None) -> Opened:
        """That night, or the one played last."""
        contents = self.contents()
        if number is None and (number := contents.last) is None:
            raise no_nights()
        _require_listed(number, contents)
        return self._open(number)

    def latest(self) -> Opened | None:
        """The night played last, if there is one and it is whole."""
        if last := self.contents().last:
            with self._passing_over_damage():
                return self._open(last)
        return None

    # Writing

    @contextmanager
    def writing(self, *, create: bool = False, back_up: bool = False) -> Iterator[Tables]:
        """One change, all or nothing. The end of a night or a change to the records asks to `back_up`."""
        if create:
            self.contents()  # A file that damage has emptied is not one to start afresh in.
        with self.database.writing(create=create) as tables:
            yield tables
        self.backups.keep_up(due=back_up)

    def add(
        self,
        record: NightRecord,
        claims: Mapping[Seat, str] | None = None,
        file_notes: Callable[[int], Mapping[str, object]] = lambda number: {},
        started: datetime | None = None,
    ) -> "SavedNight":
        """Save a new night with its moves so far, its phones and the file's notes of it: all, or none."""
        night, now = Replayed(record, record.replay().view()), timestamp()
        began = timestamp(started) if started else now
        with self.writing(create=True, back_up=night.view.champion is not None) as tables:
            contents = tables.contents()
            number = contents.nights + 1
            tables.put_night(StoredNight.of(number, began, now, night, claims=claims))
            notes = updated(contents.notes, file_notes(number))
            tables.put_contents(contents._replace(nights=number, last=number, notes=notes))
        return SavedNight(self, number, began)

    def set_notes(self, notes: Mapping[str, object], *, back_up: bool = False) -> None:
        """Merge by key. None deletes one."""
        with self.writing(create=True, back_up=back_up) as tables:
            contents = tables.contents()
            tables.put_contents(contents._replace(notes=updated(contents.notes, notes)))

    def delete(self, number: int) -> None:
        """Take a night out of the list and the records. Its rows stay, and so does its number."""
        _require_listed(number, self.contents())
        self._set_deleted({number})

    def restore(
        self, number: int | None = None, in_play: Mapping[int, NightRecord] | None = None
    ) -> Undeleted | FileRestored:
        """Put back a deleted night. For a damaged one, or with no number, restore the whole file.

        `in_play` has the night on the table, by its number.
        """
        if number is not None:
            contents = self.contents()
            _require(number, contents)
            if number in contents.deleted:
                return self._undelete(number, contents, in_play or {})
            with self.database.reading() as tables:
                if tables.night(number).is_whole:
                    why = N_("Night {number} is neither deleted nor damaged, so there is nothing to restore.")
                    raise BadInput("night-not-deleted", why, number=number)
        return self.backups.restore(in_play or {})

    def _undelete(self, number: int, contents: Contents, in_play: Mapping[int, NightRecord]) -> Undeleted:
        with self.database.reading() as tables:
            starts = tables.rows(NightRow)
        twins = [it for it in _copies_of(number, starts) if it not in contents.deleted]
        if any(it in in_play for it in twins):
            raise night_under_way()
        self._set_deleted(set(twins), restored={number})
        return Undeleted(number, twins)

    def _set_deleted(self, deleted: Set[int], restored: Set[int] = frozenset()) -> None:
        with self.writing(back_up=True) as tables:
            contents = tables.contents()
            contents = contents._replace(deleted=(contents.deleted | deleted) - restored)
            tables.put_contents(contents.with_last(tables.rows(ProgressRow)))

    def _listed(self, deleted: bool, quietly: bool = False) -> Iterator[tuple[Listing, ProgressRow]]:
        contents = self.contents()
        numbers = [number for number in contents.numbers if (number in contents.deleted) == deleted]
        if not numbers:
            return
        with self.database.reading() as tables:
            progress = {row.night: row for row in tables.rows(ProgressRow)}
        for number in numbers:
            with self._passing_over_damage(quietly):
                if row := progress.get(number):
                    with located(self.path):
                        listing = _listing(row)
                    yield listing, row
                elif not deleted:
                    self._open(number)  # This says how much of it is left.

    def _open(self, number: int) -> Opened:
        with self.database.reading() as tables:
            stored = tables.night(number)
        with located(self.path):
            record, view = stored.replay()
            assert stored.progress and stored.notes
            storage = SavedNight(self, number, stored.progress.started)
            return Opened(_listing(stored.progress), record, view, storage, stored.notes.read_notes())

    @contextmanager
    def _passing_over_damage(self, quietly: bool = False) -> Iterator[None]:
        try:
            yield
        except UnusableNight as damage:
            if quietly:
                return
            if self._warn is None:
                raise
            self._warn(damage)


@dataclass(frozen=True)
class SavedNight:
    """The `Storage` of one night in a saves file."""

    archive: Archive
    number: int
    started: str
    """Tells this night from one of the same number in a file that has taken our file's place."""

    def append(
        self, revision: int, amendment: Amendment, after: View, notes: Mapping[str, object] | None = None
    ) -> bool:
        with self.archive.writing(back_up=after.champion is not None) as tables:
            progress = self._progress(tables, revision)
            if progress.revision > revision:
                return False
            row = AmendmentRow.of(self.number, revision + 1, amendment, after=progress.last_seal)
            tables.put(row, ProgressRow.of(self.number, self.started, timestamp(), row, after))
            if notes:
                self._note(tables, {}, notes)
            contents = tables.contents()
            if contents.last != self.number and self.number not in contents.deleted:
                tables.put_contents(contents._replace(last=self.number))
        return True

    def since(self, revision: int) -> list[Amendment]:
        with self.archive.database.reading() as tables:
            if self._progress(tables, revision).revision == revision:
                return []
            stored = tables.night(self.number)
            if not stored.is_whole:
                raise DamagedNight(self.number)
            with reading_back(self.number):
                return [row.read() for row in stored.amendments[revision:]]

    def notes(self) -> dict[str, Any]:
        with self.archive.database.reading() as tables:
            return self._notes_row(tables).read_notes()

    def set_notes(self, notes: Mapping[str, object]) -> None:
        with self.archive.writing() as tables:
            self._progress(tables)
            self._note(tables, {}, notes)

    def claims(self) -> dict[Seat, str]:
        with self.archive.database.reading() as tables:
            return self._notes_row(tables).read_claims()

    def set_claim(self, seat: Seat, digest: str | None) -> None:
        with self.archive.writing() as tables:
            self._progress(tables)
            self._note(tables, {seat: digest}, {})

    def _progress(self, tables: Tables, revision: int = 0) -> ProgressRow:
        """If the file holds less than that revision, writing would leave a gap."""
        progress = tables.row(ProgressRow, self.number)
        if progress is None and self.number <= tables.contents().nights:
            raise DamagedNight(self.number)
        if progress is None or progress.started != self.started or progress.revision < revision:
            raise FileFault("save-replaced")
        return progress

    def _notes_row(self, tables: Tables) -> NotesRow:
        if (row := tables.row(NotesRow, self.number)) is None:
            raise DamagedNight(self.number)
        return row

    def _note(self, tables: Tables, claims: Mapping[Seat, str | None], notes: Mapping[str, object]) -> None:
        old = self._notes_row(tables)
        tables.put(
            NotesRow.of(self.number, updated(old.read_claims(), claims), updated(old.read_notes(), notes))
        )


def no_nights() -> BadInput:
    return BadInput("no-nights", NO_NIGHTS, N_("No night has been played yet."))


def no_such_night(word: object) -> BadInput:
    why = N_("There is no night “{word}”. To list them: blm nights")
    on_a_page = N_("There is no night “{word}”. Past nights lists them all.")
    return BadInput("no-such-night", why, on_a_page, word=word)


def _require(number: int, contents: Contents) -> None:
    if number not in contents.numbers:
        raise no_such_night(number) if contents.nights else no_nights()


def _require_listed(number: int, contents: Contents) -> None:
    _require(number, contents)
    if number in contents.deleted:
        why = N_("Night {number} has been deleted. To put it back: blm restore {number}")
        on_a_page = N_("Night {number} has been deleted. The host can restore it, under Past nights.")
        raise BadInput("night-deleted", why, on_a_page, number=number)


def _listing(progress: ProgressRow) -> Listing:
    with reading_back(progress.night):
        started, gms = datetime.fromisoformat(progress.started).astimezone(), tuple(json.loads(progress.gms))
        return Listing(progress.night, started, gms, Phase(progress.phase), progress.champion)


def _copies_of(number: int, starts: Sequence[NightRow]) -> list[int]:
    """The nights that are this one, as different files had it. An import gives them all one time."""
    ours = next((it for it in starts if it.number == number), None)
    with suppress(TooNew), reading_back(number):
        return [
            it.number for it in starts if ours and it.started == ours.started and it.read() == ours.read()
        ]
    return []


def night_under_way() -> Refusal:
    why = N_("That night is being played. Go back to the lobby first, from the host's page.")
    return Refusal("night-under-way", why)
