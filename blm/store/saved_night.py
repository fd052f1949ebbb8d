"""One saved night, as the table writes to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from blm.core.seats import Seat
from blm.night.log import Amendment
from blm.night.view import View
from blm.store.faults import DamagedNight, FileFault, reading_back
from blm.store.rows import AmendmentRow, NotesRow, ProgressRow, timestamp, updated
from blm.store.tables import Tables

if TYPE_CHECKING:
    from blm.store.archive import Archive


@dataclass(frozen=True)
class SavedNight:
    """The `Storage` of one night in a saves file."""

    archive: "Archive"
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
