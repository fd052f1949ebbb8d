"""One saved night, as the table writes to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from blm.core.problems import NotSaved
from blm.core.seats import Seat
from blm.night.log import Amendment
from blm.night.view import View
from blm.store import rows
from blm.store.database import Database
from blm.store.queries import Queries
from blm.store.rows import Row
from blm.store.schema import AMENDMENT, NOTES, PROGRESS
from blm.store.stored import DamagedNight, reading_back


@dataclass(frozen=True)
class SavedNight:
    """A `Storage` in the saved-nights file."""

    database: Database
    number: int
    started: str
    """Tells this night from one of the same number in a file that has taken our file's place."""

    def append(
        self, revision: int, amendment: Amendment, after: View, notes: Mapping[str, object] | None = None
    ) -> bool:
        with self.database.writing() as queries:
            progress = self._progress(queries, revision)
            if progress["revision"] > revision:
                return False
            (row,) = rows.amendment_rows(self.number, revision, progress["last_seal"], [amendment])
            queries.put(AMENDMENT, row)
            queries.put(PROGRESS, rows.progress_row(self.number, self.started, rows.timestamp(), row, after))
            if notes:
                self._note(queries, {}, notes)
            contents = queries.contents()
            if contents.last != self.number and self.number not in contents.deleted:
                queries.put_contents(contents._replace(last=self.number))
        return True

    def since(self, revision: int) -> list[Amendment]:
        with self.database.reading() as queries:
            if self._progress(queries, revision)["revision"] == revision:
                return []
            stored = queries.stored(self.number)
            if not stored.is_whole:
                raise DamagedNight(self.number)
            with reading_back(self.number, proven=stored.proven):
                return list(map(rows.amendment_from, stored.amendments[revision:]))

    def notes(self) -> dict[str, Any]:
        with self.database.reading() as queries:
            return self._noted(queries)[1]

    def set_notes(self, notes: Mapping[str, object]) -> None:
        with self.database.writing() as queries:
            self._progress(queries)
            self._note(queries, {}, notes)

    def claims(self) -> dict[Seat, str]:
        with self.database.reading() as queries:
            return self._noted(queries)[0]

    def set_claim(self, seat: Seat, digest: str | None) -> None:
        with self.database.writing() as queries:
            self._progress(queries)
            self._note(queries, {seat: digest}, {})

    def _progress(self, queries: Queries, revision: int = 0) -> Row:
        """If the file holds less than that revision, writing would leave a gap."""
        progress = queries.progress(self.number)
        if progress is None and self.number <= queries.contents().nights:
            raise DamagedNight(self.number)
        if progress is None or progress["started"] != self.started or progress["revision"] < revision:
            raise NotSaved("save-replaced")
        return progress

    def _noted(self, queries: Queries) -> tuple[dict[Seat, str], dict[str, Any]]:
        if (row := queries.notes(self.number)) is None:
            raise DamagedNight(self.number)
        return rows.notes_from(row)

    def _note(self, queries: Queries, claims: Mapping[Seat, str | None], notes: Mapping[str, object]) -> None:
        claimed, noted = self._noted(queries)
        queries.put(
            NOTES, rows.notes_row(self.number, rows.updated(claimed, claims), rows.updated(noted, notes))
        )
