"""Format 2 of the saved-nights file. A change here needs a new version and a tested migration.

Every row ends in a seal, which is a digest of the rest of it. No row can go missing unnoticed either:
the contents count the nights, each night has one row in each table, and its progress counts its
amendments. There is no index, so none can disagree with its table.
"""

from sqlmodel import Field, SQLModel

FORMAT = 2
"""Kept in SQLite's `user_version`."""
APPLICATION_ID = int.from_bytes(b"BLMn")
"""Tells our files from any other program's database."""


class ContentsRow(SQLModel, table=True):
    """The one row about the file as a whole."""

    __tablename__ = "contents"

    id: int = Field(primary_key=True)
    nights: int
    """They are numbered from 1, and none is ever removed."""
    last: int | None
    """The night played last, of those that are not deleted."""
    deleted: str
    notes: str
    seal: str


class NightRow(SQLModel, table=True):
    """What a night starts from. It never changes."""

    __tablename__ = "night"

    number: int = Field(primary_key=True)
    started: str
    """Times are ISO 8601 in UTC, so they sort as text."""
    setup: str
    """JSON, with the deck, the players and the rule flags that were set copied in."""
    opening: str
    """JSON: what chance gave before the first move."""
    seal: str


class AmendmentRow(SQLModel, table=True):
    __tablename__ = "amendment"
    __table_args__ = ({"sqlite_with_rowid": False},)

    night: int = Field(primary_key=True)
    revision: int = Field(primary_key=True)
    cause: str
    keep: int
    entries: str
    """JSON: for each move its id, its words with seats for names, and its chance outcomes."""
    seal: str
    """Covers the seal before it too, back to the night's own."""


class ProgressRow(SQLModel, table=True):
    """Where a night's log ends and what it comes to, so that lists and records replay nothing."""

    __tablename__ = "progress"

    night: int = Field(primary_key=True)
    started: str
    played: str
    revision: int
    last_seal: str
    gms: str
    phase: str
    champion: str | None
    outline: str | None
    """JSON. Without it, the night is replayed."""
    seal: str


class NotesRow(SQLModel, table=True):
    """What is kept with a night but outside its log."""

    __tablename__ = "notes"

    night: int = Field(primary_key=True)
    claims: str
    notes: str
    seal: str


TABLES = CONTENTS, NIGHT, AMENDMENT, PROGRESS, NOTES = [
    SQLModel.metadata.tables[name] for name in ("contents", "night", "amendment", "progress", "notes")
]
