"""One saved night, as the table writes to it."""

from dataclasses import dataclass

from sqlmodel import Session, col, select, update

from blm.core.seats import Seat
from blm.night.ledger import Amendment
from blm.night.view import View
from blm.store import rows
from blm.store.database import Database
from blm.store.schema import AmendmentRow, ClaimRow, NightRow


@dataclass(frozen=True)
class SavedNight:
    """A `Journal` in the saved-nights file."""

    database: Database
    number: int

    def append(self, revision: int, amendment: Amendment, after: View) -> bool:
        with self.database.writing() as session:
            if session.get(AmendmentRow, (self.number, revision + 1)):
                return False
            session.add(rows.amendment_row(self.number, revision + 1, amendment))
            session.exec(
                update(NightRow).where(col(NightRow.number) == self.number).values(rows.progress(after))
            )
        return True

    def since(self, revision: int) -> list[Amendment]:
        with self.database.reading() as session:
            return amendments_since(session, self.number, revision)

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


def amendments_since(session: Session, night: int, revision: int) -> list[Amendment]:
    query = select(AmendmentRow).where(AmendmentRow.night == night, AmendmentRow.revision > revision)
    return rows.amendments_from(session.exec(query.order_by(col(AmendmentRow.revision))).all(), revision)
