"""All the saved nights. One that is damaged is reported, and leaves the others usable."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path
from sqlmodel import col, select

from blm.core.problems import BadInput, Problem, located
from blm.files.reading import as_text, as_texts
from blm.night.log import Log, NightRecord
from blm.night.state import Phase
from blm.night.view import View
from blm.store import rows
from blm.store.database import Database
from blm.store.journal import SavedNight, amendments_since, read_notes, write_notes
from blm.store.schema import NightRow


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
    journal: SavedNight
    notes: Mapping[str, Any]


class Archive:
    def __init__(self, path: Path | None = None, warn: Callable[[Problem], None] | None = None) -> None:
        """With `warn`, a damaged night that was not asked for is told to it and passed over."""
        self._database = Database(path or user_data_path("blm", appauthor=False) / "nights.db")
        self._warn = warn

    @property
    def path(self) -> Path:
        return self._database.path

    def add(self, record: NightRecord) -> SavedNight:
        """Save a new night with whatever moves it already has: all of it, or none."""
        night = rows.night_row(record, record.replay().view())
        with self._database.writing(create=True) as session:
            session.add(night)
            session.flush()
            assert night.number is not None
            for revision, amendment in enumerate(record.amendments, start=1):
                session.add(rows.amendment_row(night.number, revision, amendment))
        return SavedNight(self._database, night.number, night.started)

    def listings(self, limit: int | None = None) -> list[Listing]:
        """The night played last comes first."""
        listings = []
        for row in self._rows(limit):
            with self._passing_over_damage(), located(self._database.path):
                listings.append(_listing(row))
        return listings

    def open(self, number: int | None = None) -> Opened:
        """That night, or the one played last. It has been replayed, so it is known to be whole."""
        latest = self._rows(limit=1)
        if not latest:
            raise BadInput("no-nights")
        return self._open(_number(latest[0]) if number is None else number)

    def latest(self) -> Opened | None:
        """The night played last, if there is one and it is whole."""
        for row in self._rows(limit=1):
            with self._passing_over_damage():
                return self._open(_number(row))
        return None

    def views(self) -> Iterator[View]:
        """Every night as it stands, oldest first, one at a time."""
        for number in sorted(map(_number, self._rows())):
            with self._passing_over_damage():
                yield self._open(number).view

    def notes(self) -> dict[str, Any]:
        """JSON values that are kept with the file as a whole."""
        if not self._database.has_nights():
            return {}
        with self._database.reading() as session:
            return read_notes(session, 0)

    def set_notes(self, notes: Mapping[str, object]) -> None:
        """Merge by key. None deletes one."""
        with self._database.writing(create=True) as session:
            write_notes(session, 0, notes)

    def _rows(self, limit: int | None = None) -> list[NightRow]:
        if not self._database.has_nights():
            return []
        query = select(NightRow).order_by(col(NightRow.played).desc(), col(NightRow.number).desc())
        with self._database.reading() as session:
            return list(session.exec(query.limit(limit)))

    def _open(self, number: int) -> Opened:
        with self._database.reading() as session:
            row = session.get(NightRow, number)
            amendments = amendments_since(session, number, 0)
        if row is None:
            raise BadInput("no-such-night", word=number)
        with located(self._database.path), rows.reading_back(number):
            record = rows.record_from(row, amendments)
            night = record.replay()
            # A replay draws afresh where an outcome is impossible, which here would change the night.
            if (night.opening, night.log) != (record.opening, Log(amendments).log):
                raise rows.DamagedNight(number)
            journal = SavedNight(self._database, number, row.started)
            return Opened(_listing(row), record, night.view(), journal, journal.notes())

    @contextmanager
    def _passing_over_damage(self) -> Iterator[None]:
        try:
            yield
        except rows.DamagedNight as damage:
            if self._warn is None:
                raise
            self._warn(damage)


def _number(row: NightRow) -> int:
    assert row.number is not None
    return row.number


def _listing(row: NightRow) -> Listing:
    with rows.reading_back(_number(row)):
        started, gms = datetime.fromisoformat(row.started).astimezone(), as_texts(json.loads(row.gms))
        champion = None if row.champion is None else as_text(row.champion)
        return Listing(_number(row), started, gms, Phase(row.phase), champion)
