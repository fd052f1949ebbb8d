"""The SQLite file: opening it safely, transactions, and every way that either can fail."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import NullPool
from sqlmodel import Session, SQLModel, create_engine

from blm.core.problems import NotSaved, located
from blm.store.schema import APPLICATION_ID, FORMAT, TABLES

_PATIENCE_SECONDS = 10
_CAUSES = {
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_IOERR: "disk-full",
    sqlite3.SQLITE_READONLY: "save-read-only",
    sqlite3.SQLITE_CANTOPEN: "save-read-only",
    sqlite3.SQLITE_PERM: "save-read-only",
    sqlite3.SQLITE_NOTADB: "not-a-save",
    sqlite3.SQLITE_BUSY: "save-busy",
    sqlite3.SQLITE_LOCKED: "save-busy",
}


class Database:
    """Nothing is written until the file is known to be ours, whole, and of a format that we read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._checked = False
        # A connection for each transaction: nothing is held between moves, and any thread may make one.
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)

    def has_nights(self) -> bool:
        """False for a file that is missing or has never been written to. Reading creates neither."""
        with self._explaining_failures():
            if not self.path.exists():
                return False
        with self._transaction("BEGIN") as session:
            return self._is_ours(session.connection())

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with self._transaction("BEGIN") as session:
            self._require_ours(session.connection())
            yield session

    @contextmanager
    def writing(self, *, create: bool = False) -> Iterator[Session]:
        """All or nothing, and on the disk by the time the block ends."""
        if create:
            self._create_file()
        # Short of EXTRA, a power cut just after a commit can still roll it back.
        with self._transaction("PRAGMA synchronous = EXTRA", "BEGIN IMMEDIATE") as session:
            connection = session.connection()
            if create and not self._is_ours(connection):
                SQLModel.metadata.create_all(connection, TABLES)
                connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
            self._require_ours(connection)
            yield session
            session.commit()

    def _connect(self) -> sqlite3.Connection:
        # The driver's own transactions would begin too late to wait for another writer.
        connection = sqlite3.connect(self.path.absolute(), timeout=_PATIENCE_SECONDS, isolation_level=None)
        # Garbled text is then the fault of the night that holds it, and not of every query that meets it.
        connection.text_factory = lambda data: data.decode(errors="replace")
        return connection

    def _create_file(self) -> None:
        with self._explaining_failures():
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                # The file holds every hand, so it is its owner's alone.
                os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Session]:
        with self._explaining_failures():
            if not self.path.is_file():
                raise NotSaved("not-a-save" if self.path.exists() else "save-gone")
            with Session(self._engine, expire_on_commit=False) as session:
                for statement in opening:
                    session.connection().exec_driver_sql(statement)
                yield session

    def _require_ours(self, connection: Connection) -> None:
        if not self._is_ours(connection):
            raise NotSaved("save-gone")

    def _is_ours(self, connection: Connection) -> bool:
        """False for an empty database; anything else that we cannot use is refused."""

        def ask(query: str) -> object:
            return connection.exec_driver_sql(query).scalar()

        if ask("PRAGMA application_id") != APPLICATION_ID:
            # SQLite takes a file of a single byte for an empty database.
            if ask("SELECT count(*) FROM sqlite_master") or self.path.stat().st_size == 1:
                raise NotSaved("not-a-save")
            return False
        version = ask("PRAGMA user_version")
        if isinstance(version, int) and version > FORMAT:
            raise NotSaved("save-too-new", version=version, limit=FORMAT)
        if version != FORMAT:
            raise NotSaved("save-damaged")
        if not self._checked:
            if ask("PRAGMA quick_check(1)") != "ok":
                raise NotSaved("save-damaged")
            for table in TABLES:
                connection.execute(table.select().limit(0))  # Fails if a table or a column is missing.
            self._checked = True
        return True

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        with located(self.path):
            try:
                yield
            except (SQLAlchemyError, sqlite3.Error, UnicodeError) as error:
                code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
                raise NotSaved(_CAUSES.get(code & 0xFF, "save-damaged")) from None
            except OSError as error:
                full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
                raise NotSaved("disk-full" if full else "save-read-only") from None
