"""All the saved nights."""

import json
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path
from sqlmodel import col, select

from blm.core.problems import BadInput, located
from blm.night.ledger import NightRecord
from blm.night.state import Phase
from blm.night.view import View
from blm.store import rows
from blm.store.database import Database
from blm.store.journal import SavedNight, amendments_since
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


class Archive:
    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path or user_data_path("blm", appauthor=False) / "nights.db")

    def add(self, record: NightRecord) -> SavedNight:
        """Save a new night with whatever moves it already has: all of it, or none."""
        night = rows.night_row(record, record.replay().view())
        with self._database.writing(create=True) as session:
            session.add(night)
            session.flush()
            assert night.number is not None
            for revision, amendment in enumerate(record.amendments, start=1):
                session.add(rows.amendment_row(night.number, revision, amendment))
        return SavedNight(self._database, night.number)

    def listings(self, limit: int | None = None) -> list[Listing]:
        """The night played last comes first."""
        if not self._database.has_nights():
            return []
        query = select(NightRow).order_by(col(NightRow.played).desc(), col(NightRow.number).desc())
        with self._database.reading() as session:
            return [_listing(row) for row in session.exec(query.limit(limit))]

    def open(self, number: int | None = None) -> Opened:
        """That night, or the one played last. It has been replayed, so it is known to be whole."""
        latest = self.listings(limit=1)
        if not latest:
            raise BadInput("no-nights")
        number = latest[0].number if number is None else number
        with self._database.reading() as session:
            row = session.get(NightRow, number)
            if row is not None:
                listing = _listing(row)
                record = rows.record_from(row, amendments_since(session, number, 0))
        if row is None:
            raise BadInput("no-such-night", word=number)
        with located(self._database.path), rows.trusting_the_file():
            return Opened(listing, record, record.replay().view(), SavedNight(self._database, number))

    def views(self) -> Iterator[View]:
        """Every night as it stands, oldest first, one at a time."""
        for number in sorted(listing.number for listing in self.listings()):
            yield self.open(number).view


def _listing(row: NightRow) -> Listing:
    assert row.number is not None
    with rows.trusting_the_file():
        started = datetime.fromisoformat(row.started).astimezone()
        return Listing(row.number, started, tuple(json.loads(row.gms)), Phase(row.phase), row.champion)
