"""The file's rows, within one transaction. A damaged row or page is passed over, and so found missing."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel, bindparam, delete, insert, select

from blm.store import rows
from blm.store.rows import Row
from blm.store.schema import AMENDMENT, APPLICATION_ID, CONTENTS, FORMAT, NIGHT, NOTES, PROGRESS, TABLES
from blm.store.stored import Stored

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_TOOBIG)
_ONLY_ROW = 1

# Built once, as building a query takes longer than running it.
_FROM_REVISION = (
    select(*AMENDMENT.c)
    .where(AMENDMENT.c.night == bindparam("key"), AMENDMENT.c.revision >= bindparam("first"))
    .order_by(AMENDMENT.c.revision)
    .limit(bindparam("count"))
)


class Contents(NamedTuple):
    nights: int = 0
    last: int | None = None
    deleted: frozenset[int] = frozenset()
    notes: Mapping[str, Any] = {}
    lost: bool = False
    """Its row is damaged, so this was worked out from the nights."""

    def numbers(self, *, deleted: bool = False) -> list[int]:
        return [number for number in range(1, self.nights + 1) if (number in self.deleted) == deleted]


class Queries:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def lay_out(self) -> None:
        """Make an empty database ours."""
        SQLModel.metadata.create_all(self._connection, TABLES)
        self._connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
        self._connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
        self.put_contents(Contents())

    def check_tables(self) -> None:
        """Fails if a table or a column is missing."""
        for table in TABLES:
            self._connection.execute(table.select().limit(0))

    def is_intact(self) -> bool:
        """Whether SQLite's own structure is sound. This reads the whole file."""
        return [tuple(row.values()) for row in self._read("PRAGMA integrity_check(1)")] == [("ok",)]

    def contents(self) -> Contents:
        if row := self._row(CONTENTS, _ONLY_ROW):
            deleted = frozenset(json.loads(row["deleted"]))
            return Contents(row["nights"], row["last"], deleted, json.loads(row["notes"]))
        numbers = [*self.all_progress(), *(row["number"] for row in self.all_nights())]
        return self.with_last(Contents(max(numbers, default=0), lost=True))

    def with_last(self, contents: Contents) -> Contents:
        """The same, with the night played last found afresh."""
        played = {number: str(row["played"]) for number, row in self.all_progress().items()}
        last = max(contents.numbers(), key=lambda number: (played.get(number, ""), number), default=None)
        return contents._replace(last=last)

    def all_nights(self) -> list[Row]:
        return list(self._sound_rows(NIGHT))

    def numbers_by_seed(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for row in self.all_nights():
            with suppress(ValueError, TypeError, LookupError):  # Damage, in format 1.
                numbers.setdefault(json.loads(row["setup"])["seed"], []).append(row["number"])
        return numbers

    def progress(self, number: int) -> Row | None:
        return self._row(PROGRESS, number)

    def all_progress(self) -> dict[int, Row]:
        return {row["night"]: row for row in self._sound_rows(PROGRESS)}

    def notes(self, number: int) -> Row | None:
        return self._row(NOTES, number)

    def stored(self, number: int) -> Stored:
        night, progress = self._row(NIGHT, number), self.progress(number)
        stored = Stored(number, night, (), progress, self.notes(number))
        if night is None:
            return stored
        # Stopping at the last row keeps clear of the next night's first page, which may be damaged.
        count = progress["revision"] if progress else -1
        chain = _chain(night, self._read(_FROM_REVISION, key=number, first=1, count=count))
        if len(chain) != count:
            chain = max(chain, _chain(night, self._search(AMENDMENT, number)), key=len)
        elif beyond := list(self._read(_FROM_REVISION, key=number, first=count + 1, count=-1)):
            chain = _chain(night, [*chain, *beyond])
        return stored._replace(amendments=chain)

    def put(self, table: Table, *sealed: Row) -> None:
        if sealed:
            self._connection.execute(_replacing(table), list(sealed))

    def put_contents(self, contents: Contents) -> None:
        deleted, notes = rows.as_json(sorted(contents.deleted)), rows.as_json(dict(contents.notes))
        cells = {"nights": contents.nights, "last": contents.last, "deleted": deleted, "notes": notes}
        self.put(CONTENTS, rows.sealed({"id": _ONLY_ROW, **cells}))

    def put_night(self, stored: Stored) -> None:
        """In the place of any night of that number."""
        self._connection.execute(delete(AMENDMENT).where(AMENDMENT.c.night == stored.number))
        self.put(AMENDMENT, *stored.amendments)
        for table, row in ((NIGHT, stored.night), (PROGRESS, stored.progress), (NOTES, stored.notes)):
            if row:
                self.put(table, row)

    def _row(self, table: Table, key: int) -> Row | None:
        for found in (self._read(_by_key(table), key=key), self._search(table, key)):
            for row in found:
                if row[table.c[0].name] == key and rows.is_sound(row):
                    return row
        return None

    def _sound_rows(self, table: Table) -> Iterator[Row]:
        return filter(rows.is_sound, self._read(table.select()))

    def _search(self, table: Table, key: int) -> Iterator[Row]:
        """Row by row, since one damaged key can lead the quick search astray for its neighbours."""
        return self._read(table.select().where(table.c[0] + 0 == key))

    def _read(self, query: Executable | str, **values: object) -> Iterator[Row]:
        """The rows up to the first damaged page."""
        run = self._connection.exec_driver_sql if isinstance(query, str) else self._connection.execute
        found: list[Row] = []
        try:
            result = run(query, values)  # type: ignore[arg-type]
            columns: Sequence[str] = list(result.keys())
            for cells in result:
                found.append(dict(zip(columns, cells, strict=True)))
        except DBAPIError as error:
            if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                raise
        yield from found


def _chain(night: Row, amendments: Iterable[Row]) -> list[Row]:
    """Those that follow on from the night's own row, each sealed after the one before."""
    chain = [night]
    for row in amendments:
        if rows.is_sound(row, after=chain[-1]["seal"]):
            chain.append(row)
    return chain[1:]


@cache
def _by_key(table: Table) -> Executable:
    return table.select().where(table.c[0] == bindparam("key"))


@cache
def _replacing(table: Table) -> Executable:
    return insert(table).prefix_with("OR REPLACE")
