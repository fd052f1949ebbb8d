"""The SQLite file: opening it safely, transactions, rebuilding it, and every way that those can fail."""

import errno
import os
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import NullPool, StaticPool
from sqlmodel import create_engine

from blm.core.problems import NotSaved, Problem, located
from blm.store.format_1 import Format1Queries, migrated
from blm.store.queries import Queries
from blm.store.schema import APPLICATION_ID, FORMAT

_PATIENCE_SECONDS = 10
# Short of EXTRA a power cut can roll back a commit, and short of fullfsync a Mac's drive can hold one back.
_DURABLE = ("PRAGMA synchronous = EXTRA", "PRAGMA fullfsync = ON")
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
    """Reading changes nothing. Before the first write, an old or broken file is copied and rebuilt."""

    def __init__(self, path: Path, warn: Callable[[Problem], None] | None = None) -> None:
        self.path = path
        self._warn = warn
        self._tables_checked = self._fit_to_write = False
        self._format_1_intact: bool | None = None
        # A connection for each transaction: nothing is held between moves, and any thread may make one.
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)

    def is_blank(self) -> bool:
        """True for a file that is missing or has never been written to. Reading creates neither."""
        with self._explaining_failures():
            if self._status() is None:
                return True
        with self._transaction("BEGIN") as connection:
            return self._queries_in(connection) is None

    @contextmanager
    def reading(self) -> Iterator[Queries]:
        with self._transaction("BEGIN") as connection:
            if (queries := self._queries_in(connection)) is None:
                raise NotSaved("save-gone")
            yield queries

    @contextmanager
    def writing(self, *, create: bool = False) -> Iterator[Queries]:
        """All or nothing, and on the disk by the time the block ends."""
        if create:
            self._create_file()
        if not self._fit_to_write:
            self._make_fit()
        with self._transaction(*_DURABLE, "BEGIN IMMEDIATE") as connection:
            queries = self._queries_in(connection)
            if queries is None and create:
                (queries := Queries(connection)).lay_out()
            if queries is None or isinstance(queries, Format1Queries):
                self._fit_to_write = False
                raise NotSaved("save-replaced" if queries else "save-gone")
            yield queries
            with _even_if_folders_do_not_sync():
                _driver(connection).commit()

    def keep_copy(self) -> Path:
        """Of the file as it stands, before something damaged in it is given up."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            return _keep_copy(self.path, "damaged", _driver(connection).serialize())

    def tell(self, notice: Problem) -> None:
        """Of something about the file that stops nothing."""
        if self._warn:
            notice.places = (str(self.path),)
            self._warn(notice)

    def _make_fit(self) -> None:
        # The lock outlasts the transaction, so that nobody writes between our reading and our rewriting.
        with self._transaction(*_DURABLE, "BEGIN EXCLUSIVE", "PRAGMA locking_mode = EXCLUSIVE") as connection:
            self._format_1_intact = None
            queries = self._queries_in(connection)
            old = isinstance(queries, Format1Queries)
            if queries and (old or not queries.is_intact()):
                file = _driver(connection)
                with closing(_rebuilt(queries)) as rebuilt:
                    copy = _keep_copy(self.path, "format-1" if old else "damaged", file.serialize())
                    connection.rollback()
                    # One transaction that replaces every page, so it does not matter what state they were in.
                    with _even_if_folders_do_not_sync():
                        rebuilt.backup(file)
                if not old:
                    self.tell(NotSaved("save-rebuilt", path=copy))
        self._fit_to_write = True

    def _connect(self) -> sqlite3.Connection:
        # The driver's own transactions would begin too late to wait for another writer.
        connection = sqlite3.connect(self.path.absolute(), timeout=_PATIENCE_SECONDS, isolation_level=None)
        # Garbled text is then the fault of the night that holds it, and not of every query that meets it.
        connection.text_factory = lambda data: data.decode(errors="replace")
        # Despite its name, this is what lets SQLite read what is left of a file that was cut short.
        connection.execute("PRAGMA writable_schema = ON")
        return connection

    def _status(self) -> os.stat_result | None:
        """None if there is no file. `Path.exists` also says so of one that is only out of reach."""
        try:
            return self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _create_file(self) -> None:
        with self._explaining_failures():
            if self._status() is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                # The file holds every hand, so it is its owner's alone.
                os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        with self._explaining_failures():
            if (status := self._status()) is None:
                raise NotSaved("save-gone")
            if not stat.S_ISREG(status.st_mode):
                raise NotSaved("not-a-save")
            with self._engine.connect() as connection:
                for statement in opening:
                    connection.exec_driver_sql(statement).close()
                yield connection

    def _queries_in(self, connection: Connection) -> Queries | None:
        """None for an empty database; anything else that we cannot use is refused."""

        def ask(query: str) -> object:
            return connection.exec_driver_sql(query).scalar()

        if ask("PRAGMA application_id") != APPLICATION_ID:
            # SQLite takes a file of a single byte for an empty database.
            if ask("SELECT count(*) FROM sqlite_master") or self.path.stat().st_size == 1:
                raise NotSaved("not-a-save")
            return None
        version, queries = ask("PRAGMA user_version"), Queries(connection)
        if isinstance(version, int) and version > FORMAT:
            raise NotSaved("save-too-new", version=version, limit=FORMAT)
        if version == 1:
            if self._format_1_intact is None:
                self._format_1_intact = queries.is_intact()
            queries = Format1Queries(connection, intact=self._format_1_intact)
        elif version != FORMAT:
            raise NotSaved("save-damaged")
        if not self._tables_checked:
            queries.check_tables()
            self._tables_checked = True
        return queries

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        with located(self.path):
            try:
                yield
            except (SQLAlchemyError, sqlite3.Error, UnicodeError, MemoryError) as error:
                code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
                raise NotSaved(_CAUSES.get(code & 0xFF, "save-damaged")) from None
            except OSError as error:
                full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
                raise NotSaved("disk-full" if full else "save-read-only") from None


@contextmanager
def _even_if_folders_do_not_sync() -> Iterator[None]:
    """Some mounts cannot sync a folder. SQLite does that last, when the change is already in the file."""
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_IOERR_DIR_FSYNC:
            raise


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


def _rebuilt(old: Queries) -> sqlite3.Connection:
    """All that is sound in the old file, as a database in memory."""
    memory = sqlite3.connect(":memory:")
    with create_engine("sqlite://", creator=lambda: memory, poolclass=StaticPool).begin() as connection:
        new, contents = Queries(connection), old.contents()
        new.lay_out()
        new.put_contents(contents)
        for stored in map(old.stored, range(1, contents.nights + 1)):
            new.put_night(stored if stored.proven else migrated(stored))
    return memory


def _keep_copy(path: Path, label: str, data: bytes) -> Path:
    """Beside the file, whole or not at all, and never over another.

    The bytes come from SQLite, because closing the file after reading it here would drop its locks.
    """
    names = (path.with_stem(f"{path.stem}.{label}{f'-{number}' * (number > 1)}") for number in count(1))
    copy = next(name for name in names if not name.exists() or name.read_bytes() == data)
    partial = copy.with_name(f"{copy.name}.partial")
    try:
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(copy)
    finally:
        partial.unlink(missing_ok=True)
    return copy
