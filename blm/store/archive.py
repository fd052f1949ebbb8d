"""All the saved nights. One that is damaged is reported, and leaves the others usable."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path

from blm.core.problems import BadInput, NotSaved, Problem, Refusal, located
from blm.core.seats import Seat
from blm.files.reading import as_texts
from blm.night.log import NightRecord
from blm.night.outline import Outline, outline_of
from blm.night.state import Phase
from blm.night.view import View
from blm.store import rows
from blm.store.database import Database
from blm.store.queries import Contents
from blm.store.rows import Row
from blm.store.saved_night import SavedNight
from blm.store.stored import CutShort, Replayed, Stored, UnusableNight, reading_back


class Listing(NamedTuple):
    number: int
    started: datetime
    """In local time."""
    gms: tuple[str, ...]
    phase: Phase
    champion: str | None


class Opened(NamedTuple):
    listing: Listing
    record: NightRecord
    view: View
    storage: SavedNight
    notes: Mapping[str, Any]


class Restored(NamedTuple):
    number: int
    copy: Path | None = None
    """The file as it was, if the night had to be cut back."""
    twins: Sequence[int] = ()
    """Other copies of the night, which were deleted to make way for it."""


class Archive:
    def __init__(self, path: Path | None = None, warn: Callable[[Problem], None] | None = None) -> None:
        """With `warn`, a damaged night that was not asked for is told to it and passed over."""
        self.database = Database(path or user_data_path("blm", appauthor=False) / "nights.db", warn)
        self._warn = warn
        self._told_of_loss = False

    @property
    def path(self) -> Path:
        return self.database.path

    def add(
        self,
        record: NightRecord,
        claims: Mapping[Seat, str] | None = None,
        file_notes: Callable[[int], Mapping[str, object]] = lambda number: {},
        started: datetime | None = None,
    ) -> SavedNight:
        """Save a new night with its moves so far, its phones and the file's notes of it: all, or none."""
        night, now = Replayed(record, record.replay().view()), rows.timestamp()
        began = rows.timestamp(started) if started else now
        self._contents()
        with self.database.writing(create=True) as queries:
            contents = queries.contents()
            number = contents.nights + 1
            queries.put_night(as_stored(number, began, now, night, claims=claims))
            notes = rows.updated(contents.notes, file_notes(number))
            queries.put_contents(contents._replace(nights=number, last=number, notes=notes))
        return SavedNight(self.database, number, began)

    def listings(self, limit: int | None = None, *, deleted: bool = False) -> list[Listing]:
        """The night played last comes first."""
        found = sorted(self._listed(deleted), key=lambda it: (it[1]["played"], it[0].number), reverse=True)
        return [listing for listing, _ in found[:limit]]

    def outlines(self, *, deleted: bool = False, quietly: bool = False) -> Iterator[tuple[Listing, Outline]]:
        """Oldest first. `quietly` passes over a damaged night without a word."""
        for listing, progress in sorted(self._listed(deleted, quietly), key=lambda it: it[0].started):
            with self._passing_over_damage(quietly):
                with located(self.path), reading_back(listing.number):
                    outline = rows.outline_from(progress["outline"])
                yield listing, outline or outline_of(self._open(listing.number).view)

    def open(self, number: int | None = None) -> Opened:
        """That night, or the one played last. It has been replayed, so it is known to be whole."""
        contents = self._contents()
        if number is None and (number := contents.last) is None:
            raise BadInput("no-nights")
        _require(number, contents)
        if number in contents.deleted:
            raise BadInput("night-deleted", number=number)
        return self._open(number)

    def latest(self) -> Opened | None:
        """The night played last, if there is one and it is whole."""
        if last := self._contents().last:
            with self._passing_over_damage():
                return self._open(last)
        return None

    def notes(self) -> Mapping[str, Any]:
        """JSON values that are kept with the file as a whole."""
        return self._contents().notes

    def set_notes(self, notes: Mapping[str, object]) -> None:
        """Merge by key. None deletes one."""
        self._contents()
        with self.database.writing(create=True) as queries:
            contents = queries.contents()
            queries.put_contents(contents._replace(notes=rows.updated(contents.notes, notes)))

    def delete(self, number: int) -> None:
        """Take a night out of the list and the records. Its rows stay, and so does its number."""
        contents = self._contents()
        _require(number, contents)
        if number in contents.deleted:
            raise BadInput("night-deleted", number=number)
        self._set_deleted({number})

    def restore(self, number: int, in_use: int | None = None) -> Restored:
        """Put back a deleted night, or cut a damaged one back to its last sound move.

        That gives up what was left of its later moves, so a copy of the file is kept, and returned.
        """
        contents = self._contents()
        _require(number, contents)
        if number in contents.deleted:
            twins = [it for it in self._copies_of(number) if it not in contents.deleted]
            if in_use in twins:
                raise Refusal("night-under-way")
            self._set_deleted(set(twins), restored={number})
            return Restored(number, twins=twins)
        try:
            self._open(number)
        except CutShort:
            return Restored(number, self._cut_back(number))
        raise BadInput("night-not-deleted", number=number)

    def _copies_of(self, number: int) -> list[int]:
        """The nights that are this one, as different files had it."""
        with suppress(UnusableNight):
            night = self._open(number)
            setup = night.record.setup
            with self.database.reading() as queries:
                rivals = [queries.stored(it) for it in queries.numbers_by_seed()[str(setup.seed)]]
            return [
                it.number
                for it in rivals
                if it.night
                and it.night["started"] == night.storage.started
                and rows.record_from(it.night, ()).setup == setup
            ]
        return []

    def _set_deleted(self, deleted: Set[int], restored: Set[int] = frozenset()) -> None:
        with self.database.writing() as queries:
            contents = queries.contents()
            numbers = (contents.deleted | deleted) - restored
            queries.put_contents(queries.with_last(contents._replace(deleted=numbers)))

    def _cut_back(self, number: int) -> Path:
        copy = self.database.keep_copy()
        with self.database.writing() as queries:
            stored = queries.stored(number)
            night = stored.sound_part()
            assert stored.night is not None
            started = stored.night["started"]
            played = stored.progress["played"] if stored.progress else started
            # Notes speak of the night as it stood at its end, so they go if any move does.
            claims, notes = rows.notes_from(stored.notes) if stored.notes else ({}, {})
            lost_moves = stored.progress and stored.progress["revision"] != len(night.record.amendments)
            seated = {seat: digest for seat, digest in claims.items() if seat < len(night.view.gms)}
            queries.put_night(as_stored(number, started, played, night, {} if lost_moves else notes, seated))
        return copy

    def _contents(self) -> Contents:
        if self.database.is_blank():
            return Contents()
        with self.database.reading() as queries:
            contents = queries.contents()
        if contents.lost and not self._told_of_loss:
            self._told_of_loss = True
            self.database.tell(NotSaved("contents-damaged"))
        return contents

    def _listed(self, deleted: bool, quietly: bool = False) -> Iterator[tuple[Listing, Row]]:
        numbers = self._contents().numbers(deleted=deleted)
        if not numbers:
            return
        with self.database.reading() as queries:
            found = queries.all_progress()
            progress = [found.get(number) or queries.progress(number) for number in numbers]
        for number, row in zip(numbers, progress, strict=True):
            with self._passing_over_damage(quietly):
                if row is None:
                    self._open(number)  # This says how much of it is left.
                else:
                    with located(self.path):
                        listing = _listing(row)
                    yield listing, row

    def _open(self, number: int) -> Opened:
        with self.database.reading() as queries:
            stored = queries.stored(number)
        with located(self.path):
            record, view = stored.replay()
            assert stored.progress is not None and stored.notes is not None
            storage = SavedNight(self.database, number, stored.progress["started"])
            return Opened(_listing(stored.progress), record, view, storage, rows.notes_from(stored.notes)[1])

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


def as_stored(
    number: int,
    started: str,
    played: str,
    night: Replayed,
    notes: Mapping[str, object] | None = None,
    claims: Mapping[Seat, str] | None = None,
) -> Stored:
    first = rows.night_row(number, started, night.record)
    chain = rows.amendment_rows(number, 0, first["seal"], night.record.amendments)
    progress = rows.progress_row(number, started, played, (chain or [first])[-1], night.view)
    return Stored(number, first, chain, progress, rows.notes_row(number, claims or {}, notes or {}))


def is_typed_seed(seed: int) -> bool:
    """One that nobody typed is far longer, and belongs to a single night."""
    return abs(seed) < 2**64


def _require(number: int, contents: Contents) -> None:
    if not 1 <= number <= contents.nights:
        raise BadInput("no-such-night", word=number) if contents.nights else BadInput("no-nights")


def _listing(progress: Row) -> Listing:
    with reading_back(progress["night"], proven=progress["outline"] is not None):
        started = datetime.fromisoformat(progress["started"]).astimezone()
        gms = as_texts(json.loads(progress["gms"]))
        return Listing(progress["night"], started, gms, Phase(progress["phase"]), progress["champion"])
