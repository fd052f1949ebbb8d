"""The SQLite file: opening it safely, transactions, and rewriting it."""

import os
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from sqlalchemy.pool import NullPool
from sqlmodel import Session, create_engine

from blm.files.writing import write_whole
from blm.saves.faults import FileFault, explaining_failures
from blm.saves.format_1 import migrated
from blm.saves.rows import APPLICATION_ID, FORMAT
from blm.saves.tables import Tables, connect, in_memory

PRIVATE = 0o600
"""A saves file holds every hand, so it and its copies are their owner's alone."""

_PATIENCE_SECONDS = 10
# Short of EXTRA a power cut can roll back a commit, and short of fullfsync a Mac's drive can hold one back.
_DURABLE = ("PRAGMA synchronous = EXTRA", "PRAGMA fullfsync = ON")
# This lock outlasts the transaction, so that nobody writes between our reading and our rewriting.
_ALONE = (*_DURABLE, "BEGIN EXCLUSIVE", "PRAGMA locking_mode = EXCLUSIVE")


class Database:
    """One saves file. Reading changes nothing; before the first write, a format 1 file is migrated."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._layout_checked = self._fit_to_write = False
        self._migrated: tuple[bytes, bytes] | None = None
        """The bytes of a format 1 file, and what they came to."""
        # A connection for each transaction: nothing is held between moves, and any thread may make one.
        self._engine = create_engine(
            "sqlite://", creator=lambda: connect(path.absolute(), _PATIENCE_SECONDS), poolclass=NullPool
        )

    def exists(self) -> bool:
        """`Path.exists` would say no of a file that is only out of reach."""
        with explaining_failures(self.path):
            try:
                self.path.stat()
            except (FileNotFoundError, NotADirectoryError):
                return False
        return True

    def is_blank(self) -> bool:
        """True for a file that is missing or has never been written to. Reading creates neither."""
        if not self.exists():
            return True
        with self._transaction("BEGIN") as tables:
            return self._format(tables) is None

    @contextmanager
    def reading(self) -> Iterator[Tables]:
        with self._transaction("BEGIN") as tables:
            if (version := self._format(tables)) is None:
                raise FileFault("save-gone")
            if version == FORMAT:
                yield tables
            else:
                with in_memory(self._in_todays_format(tables)) as today:
                    yield today

    @contextmanager
    def writing(self, *, create: bool = False) -> Iterator[Tables]:
        """A change that is all or nothing, and on the disk by the time the block ends."""
        if create:
            self._create_file()
        if not self._fit_to_write:
            self.migrate()
            with self._transaction("BEGIN") as tables:
                if not tables.is_intact():  # A write would spread the damage.
                    raise FileFault("save-damaged")
            self._fit_to_write = True
        with self._transaction(*_DURABLE, "BEGIN IMMEDIATE") as tables:
            version = self._format(tables)
            if version is None and create:
                tables.lay_out()
            elif version != FORMAT:
                self._fit_to_write = False
                raise FileFault("save-replaced" if version else "save-gone")
            yield tables
            with _even_if_folders_do_not_sync():
                tables.sqlite.commit()

    def snapshot(self) -> bytes:
        """The whole file at one moment."""
        with self.reading() as tables, closing(connect(":memory:")) as copy:
            tables.sqlite.backup(copy)
            return copy.serialize()

    def migrate(self) -> None:
        """Bring a format 1 file up to today's format, and keep a copy of it as it was."""
        with self._transaction(*_ALONE) as tables:
            if self._format(tables) == 1:
                self._overwrite(tables, self._in_todays_format(tables), "format-1")

    def rewrite(self, rebuild: Callable[[Tables], bytes]) -> Path:
        """Replace a damaged file with what `rebuild` makes of it. Returns where the damaged one is kept."""
        with self._transaction(*_ALONE) as tables:
            return self._overwrite(tables, rebuild(tables), "damaged")

    def replace(self, image: bytes) -> Path | None:
        """Put these bytes in the place of a file that cannot be opened. Returns where that one is kept."""
        with explaining_failures(self.path):
            path = self.path.resolve()
            if path.is_dir():
                raise FileFault("not-a-save")
            kept = keep_copy(self.path, "damaged", path.read_bytes()) if self.exists() else None
            Path(f"{path}-journal").unlink(missing_ok=True)  # SQLite would play it into the new file.
            write_whole(path, image, mode=PRIVATE)
        return kept

    def _overwrite(self, tables: Tables, image: bytes, label: str) -> Path:
        # The bytes come from SQLite, because closing the file after reading it here would drop its locks.
        kept = keep_copy(self.path, label, tables.sqlite.serialize())
        tables.sqlite.rollback()
        # One transaction replaces every page, so it does not matter what state they were in.
        with in_memory(image) as new, _even_if_folders_do_not_sync():
            new.sqlite.backup(tables.sqlite)
        return kept

    def _in_todays_format(self, old: Tables) -> bytes:
        data = old.sqlite.serialize()
        if not (self._migrated and self._migrated[0] == data):
            self._migrated = data, migrated(old)
        return self._migrated[1]

    def _create_file(self) -> None:
        if not self.exists():
            with explaining_failures(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, PRIVATE))

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Tables]:
        exists = self.exists()
        with explaining_failures(self.path):
            if not (exists and stat.S_ISREG(self.path.stat().st_mode)):
                raise FileFault("not-a-save" if exists else "save-gone")
            with Session(self._engine) as session:
                tables = Tables(session)
                for statement in opening:
                    tables.sql(statement).close()
                yield tables

    def _format(self, tables: Tables) -> int | None:
        """None for an empty database. Anything that we cannot use is refused."""
        if tables.sql("PRAGMA application_id").scalar() != APPLICATION_ID:
            # SQLite takes a file of a single byte for an empty database.
            if tables.sql("SELECT count(*) FROM sqlite_master").scalar() or self.path.stat().st_size == 1:
                raise FileFault("not-a-save")
            return None
        version: int = tables.sql("PRAGMA user_version").scalar_one()
        if version > FORMAT:
            raise FileFault("save-too-new", version=version, limit=FORMAT)
        if version == 1:
            return version
        if version != FORMAT or not (self._layout_checked or tables.has_our_layout()):
            raise FileFault("save-damaged")
        self._layout_checked = True
        return version


@contextmanager
def _even_if_folders_do_not_sync() -> Iterator[None]:
    """Some mounts cannot sync a folder. SQLite does that last, when the change is already in the file."""
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_IOERR_DIR_FSYNC:
            raise


def keep_copy(path: Path, label: str, data: bytes) -> Path:
    """Write `nights.LABEL.db` beside that file, and never over a different copy."""
    names = (path.with_stem(f"{path.stem}.{label}" + (f"-{it}" if it > 1 else "")) for it in count(1))
    copy = next(name for name in names if not name.exists() or name.read_bytes() == data)
    write_whole(copy, data, mode=PRIVATE)
    return copy
