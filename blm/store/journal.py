"""One saved night, as the table writes to it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import inspect
from sqlmodel import Session, SQLModel, bindparam, col, func, select, update

from blm.core.problems import NotSaved
from blm.core.seats import Seat
from blm.night.log import Amendment
from blm.night.view import View
from blm.store import rows
from blm.store.database import Database
from blm.store.schema import AmendmentRow, ClaimRow, NightRow, NoteRow

# Built once, as building a query takes longer than running it.
_OF_THE_NIGHT = AmendmentRow.night == bindparam("night")
_AMENDMENTS = (
    select(AmendmentRow.revision, AmendmentRow.cause, AmendmentRow.keep, AmendmentRow.entries)
    .where(_OF_THE_NIGHT, AmendmentRow.revision > bindparam("after"))
    .order_by(col(AmendmentRow.revision))
)
_LAST_REVISION = select(
    func.coalesce(select(func.max(AmendmentRow.revision)).where(_OF_THE_NIGHT).scalar_subquery(), 0)
).where(NightRow.number == bindparam("night"), NightRow.started == bindparam("started"))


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
        with self.database.writing() as session:
            if self._is_past(revision, session):
                return False
            session.add(rows.amendment_row(self.number, revision + 1, amendment))
            session.exec(
                update(NightRow).where(col(NightRow.number) == self.number).values(rows.progress(after))
            )
            write_notes(session, self.number, notes or {})
        return True

    def notes(self) -> dict[str, Any]:
        with self.database.reading() as session:
            return read_notes(session, self.number)

    def set_notes(self, notes: Mapping[str, object]) -> None:
        with self.database.writing() as session:
            write_notes(session, self.number, notes)

    def since(self, revision: int) -> list[Amendment]:
        with self.database.reading() as session:
            return (
                amendments_since(session, self.number, revision) if self._is_past(revision, session) else []
            )

    def claims(self) -> dict[Seat, str]:
        with self.database.reading() as session:
            held = session.exec(select(ClaimRow).where(ClaimRow.night == self.number))
            return {claim.seat: claim.digest for claim in held}

    def set_claim(self, seat: Seat, digest: str | None) -> None:
        with self.database.writing() as session:
            if digest is not None:
                session.merge(ClaimRow(night=self.number, seat=seat, digest=digest))
            elif claim := session.get(ClaimRow, (self.number, seat)):
                session.delete(claim)

    def _is_past(self, revision: int, session: Session) -> bool:
        """Whether the file holds more than that. If it holds less, writing would leave a gap."""
        saved = session.exec(_LAST_REVISION, params={"night": self.number, "started": self.started}).first()
        if not isinstance(saved, int) or saved < revision:
            raise NotSaved("save-replaced")
        return saved > revision


def amendments_since(session: Session, night: int, revision: int) -> list[Amendment]:
    found = session.exec(_AMENDMENTS, params={"night": night, "after": revision}).all()
    return rows.amendments_from(found, night, revision)


def read_notes(session: Session, night: int) -> dict[str, Any]:
    if not inspect(session.connection()).has_table("note"):
        return {}
    return {
        it.key: json.loads(it.value) for it in session.exec(select(NoteRow).where(NoteRow.night == night))
    }


def write_notes(session: Session, night: int, notes: Mapping[str, object]) -> None:
    for key, value in notes.items():
        SQLModel.metadata.tables["note"].create(session.connection(), checkfirst=True)
        if value is not None:
            session.merge(NoteRow(night=night, key=key, value=json.dumps(value)))
        elif note := session.get(NoteRow, (night, key)):
            session.delete(note)
