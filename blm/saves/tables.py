"""Reading and writing a saves file's rows, within one transaction. A row with a wrong seal is missing."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import CursorResult, inspect
from sqlalchemy.pool import StaticPool
from sqlmodel import Session, SQLModel, col, create_engine, select

from blm.saves.faults import FileFault
from blm.saves.rows import (
    APPLICATION_ID,
    FORMAT,
    AmendmentRow,
    ContentsRow,
    NightRow,
    NotesRow,
    ProgressRow,
    SealedRow,
    StoredNight,
    as_json,
)

R = TypeVar("R", bound=SealedRow)

_TABLES = [SQLModel.metadata.tables[it] for it in ("contents", "night", "amendment", "progress", "notes")]
_ONLY_ROW = 1


class Contents(NamedTuple):
    """What a file holds as a whole."""

    nights: int = 0
    last: int | None = None
    deleted: frozenset[int] = frozenset()
    notes: Mapping[str, Any] = {}

    @property
    def numbers(self) -> range:
        return range(1, self.nights + 1)

    def with_last(self, progress: Iterable[ProgressRow]) -> "Contents":
        """The same, with the night played last found afresh."""
        played = {row.night: row.played for row in progress}
        listed = set(self.numbers) - self.deleted
        return self._replace(last=max(listed, key=lambda it: (played.get(it, ""), it), default=None))


class Tables:
    """The tables of one database, as one transaction sees them."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def sql(self, statement: str) -> CursorResult[Any]:
        return self._session.connection().exec_driver_sql(statement)

    @property
    def sqlite(self) -> sqlite3.Connection:
        """The connection itself, with every change so far sent to it."""
        self._session.flush()
        driver = self._session.connection().connection.driver_connection
        assert isinstance(driver, sqlite3.Connection)
        return driver

    # The file as a whole

    def lay_out(self) -> None:
        """Make an empty database ours."""
        SQLModel.metadata.create_all(self._session.connection(), _TABLES)
        self.sql(f"PRAGMA application_id = {APPLICATION_ID}")
        self.sql(f"PRAGMA user_version = {FORMAT}")
        self.put_contents(Contents())

    def has_our_layout(self) -> bool:
        for table in _TABLES:
            columns = self.sql(f"SELECT name, type, pk > 0 FROM pragma_table_info('{table.name}')").all()
            if list(columns) != [(it.name, str(it.type), it.primary_key) for it in table.columns]:
                return False
        return True

    def is_intact(self) -> bool:
        """Whether SQLite's own structure is sound. This reads the whole file."""
        return self.sql("PRAGMA integrity_check(1)").scalar() == "ok"

    def is_sound(self) -> bool:
        """Whether every night is whole, but for any that a restore has given up for lost."""
        if not (self.is_intact() and self.row(ContentsRow, _ONLY_ROW)):
            return False
        contents = self.contents()
        nights = map(self.night, contents.numbers)
        return all(it.is_whole or (it.is_empty and it.number in contents.deleted) for it in nights)

    def contents(self) -> Contents:
        if (row := self.row(ContentsRow, _ONLY_ROW)) is None:
            raise FileFault("save-damaged")
        return Contents(row.nights, row.last, frozenset(json.loads(row.deleted)), json.loads(row.notes))

    def put_contents(self, contents: Contents) -> None:
        deleted, notes = as_json(sorted(contents.deleted)), as_json(dict(contents.notes))
        row = ContentsRow(
            id=_ONLY_ROW, nights=contents.nights, last=contents.last, deleted=deleted, notes=notes
        )
        self.put(row.sealed())

    # Its rows

    def row(self, model: type[R], key: int) -> R | None:
        found = self._session.get(model, key)
        # A damaged key can lead SQLite to another night's row.
        return found if found and found.is_sound() and inspect(found).identity == (key,) else None

    def rows(self, model: type[R]) -> list[R]:
        return [row for row in self._session.exec(select(model)) if row and row.is_sound()]

    def night(self, number: int) -> StoredNight:
        start = self.row(NightRow, number)
        chain = list(self.chain(start)) if start else []
        return StoredNight(number, start, chain, self.row(ProgressRow, number), self.row(NotesRow, number))

    def chain(self, start: NightRow, at_a_time: int = 1000) -> Iterator[AmendmentRow]:
        """A night's amendments, as far as each is sealed after the one before."""
        query = select(AmendmentRow).where(AmendmentRow.night == start.number)
        query = query.order_by(col(AmendmentRow.revision)).execution_options(yield_per=at_a_time)
        seal = start.seal
        for row in self._session.exec(query):
            if row and row.is_sound(after=seal):
                seal = row.seal
                yield row

    def put(self, *rows: SealedRow | None) -> None:
        """Each takes the place of any row that has its key."""
        for row in filter(None, rows):
            self._session.merge(row)

    def put_night(self, night: StoredNight) -> None:
        """It takes the place of any night that has its number."""
        self.sql(f"DELETE FROM amendment WHERE night = {night.number}")
        self._session.bulk_insert_mappings(AmendmentRow, [row.model_dump() for row in night.amendments])
        self.put(night.start, night.progress, night.notes)


@contextmanager
def in_memory(image: bytes = b"") -> Iterator[Tables]:
    """The tables of a database that is given as its bytes."""
    with closing(connect(":memory:")) as memory:
        if image:
            memory.deserialize(image)
        with Session(create_engine("sqlite://", creator=lambda: memory, poolclass=StaticPool)) as session:
            yield Tables(session)


def image_of(contents: Contents, nights: Iterable[StoredNight]) -> bytes:
    """The bytes of a new saves file that holds these."""
    with in_memory() as tables:
        tables.lay_out()
        for night in nights:
            tables.put_night(night)
        tables.put_contents(contents.with_last(tables.rows(ProgressRow)))
        return tables.sqlite.serialize()


def connect(path: Path | str, patience: float = 0) -> sqlite3.Connection:
    # The driver's own transactions would begin too late to wait for another writer.
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    # Garbled text is then the fault of the night that holds it, and not of every query that meets it.
    connection.text_factory = lambda data: data.decode(errors="replace")
    # Despite its name, this is what lets SQLite read what is left of a file that was cut short.
    connection.execute("PRAGMA writable_schema = ON")
    return connection
