"""Format 1 of the saved-nights file. A change here needs a new version and a tested migration."""

from sqlmodel import Field, SQLModel

FORMAT = 1
"""Kept in SQLite's `user_version`."""
APPLICATION_ID = int.from_bytes(b"BLMn")
"""Tells our files from any other program's database."""


class NightRow(SQLModel, table=True):
    __tablename__ = "night"

    number: int | None = Field(default=None, primary_key=True)
    started: str
    played: str = Field(index=True)
    """When the last move was made. Times are ISO 8601 in UTC, so they sort as text."""
    setup: str
    """JSON, with the rules, the deck and the players copied in."""
    opening: str
    """JSON: what chance gave before the first move."""
    # Copies of what the moves come to, so that listing nights replays none of them.
    gms: str
    phase: str
    champion: str | None = None


class AmendmentRow(SQLModel, table=True):
    """Rows are only ever added. The key is what stops two programs from making the same revision."""

    __tablename__ = "amendment"

    night: int = Field(primary_key=True, foreign_key="night.number")
    revision: int = Field(primary_key=True)
    cause: str
    keep: int
    entries: str
    """JSON: for each move its id, its words with seats for names, and its chance outcomes."""


class ClaimRow(SQLModel, table=True):
    __tablename__ = "claim"

    night: int = Field(primary_key=True, foreign_key="night.number")
    seat: int = Field(primary_key=True)
    digest: str


class NoteRow(SQLModel, table=True):
    __tablename__ = "note"

    night: int = Field(primary_key=True)
    """0 for the file as a whole."""
    key: str = Field(primary_key=True)
    value: str


TABLES = [SQLModel.metadata.tables[name] for name in ("night", "amendment", "claim")]
