"""A format 1 file, read as if it were of today's format. It has no seals, so only a replay finds damage."""

from sqlalchemy import Connection

from blm.store import rows
from blm.store.queries import Contents, Queries
from blm.store.rows import Row
from blm.store.stored import Stored, TooNew, UnusableNight

_COLUMNS = {
    "night": "number, started, played, setup, opening, gms, phase, champion",
    "amendment": "revision, cause, keep, entries",
    "claim": "seat, digest",
}
_MOST_NIGHTS = 10_000
"""A number beyond this is damage, and must not be counted up to."""


class Format1Queries(Queries):
    def __init__(self, connection: Connection, *, intact: bool) -> None:
        """The indexes of a file that is not `intact` are left alone: a broken one hides rows."""
        super().__init__(connection)
        self._intact = intact

    def check_tables(self) -> None:
        for table, columns in _COLUMNS.items():
            self._connection.exec_driver_sql(f"SELECT {columns} FROM {table} LIMIT 0")

    def contents(self) -> Contents:
        played = {row["number"]: str(row["played"]) for row in self.all_nights()}
        last = max(played, key=lambda number: (played[number], number), default=None)
        nights = max(played, default=0)
        # In a sound file, a night can only be missing because somebody took it out.
        taken_out = frozenset(range(1, nights)).difference(played) if self._intact else frozenset()
        return Contents(nights, last, taken_out)

    def progress(self, number: int) -> Row | None:
        return self.stored(number).progress

    def all_progress(self) -> dict[int, Row]:
        return {row["number"]: _progress(row) for row in self.all_nights()}

    def notes(self, number: int) -> Row:
        claims = self._select("claim", "night", number)
        held = {row["seat"]: str(row["digest"]) for row in claims if isinstance(row["seat"], int)}
        return rows.notes_row(number, held, {})

    def stored(self, number: int) -> Stored:
        found = self._select("night", "number", number)
        if not found:
            return Stored(number)
        texts = {column: str(found[0][column]) for column in ("started", "setup", "opening")}
        night = rows.sealed({"number": number, **texts})
        amendments = self._select("amendment", "night", number)
        by_revision = {row["revision"]: row for row in amendments if isinstance(row["keep"], int)}
        cells: list[tuple[str, int, str]] = []
        while row := by_revision.get(len(cells) + 1):
            cells.append((str(row["cause"]), row["keep"], str(row["entries"])))
        chain = rows.chained(number, 0, night["seal"], cells)
        end = {"revision": len(chain), "last_seal": (chain or [night])[-1]["seal"]}
        progress = rows.sealed({**_progress(found[0]), **end}) if len(chain) == len(amendments) else None
        return Stored(number, night, chain, progress, self.notes(number), proven=False)

    def all_nights(self) -> list[Row]:
        found = self._read(f"SELECT {_COLUMNS['night']} FROM night NOT INDEXED")
        return [row for row in found if 0 < row["number"] <= _MOST_NIGHTS]

    def _select(self, table: str, key: str, number: int) -> list[Row]:
        hint = "" if self._intact else "NOT INDEXED"
        query = f"SELECT {_COLUMNS[table]} FROM {table} {hint} WHERE {key} = :number"
        return list(self._read(query, number=number))


def migrated(stored: Stored) -> Stored:
    """A format 1 night as format 2 keeps it. One that is damaged has no progress, and so stays damaged."""
    if not (stored.night and stored.progress):
        return stored
    try:
        view = stored.replay().view
    except TooNew:
        return stored
    except UnusableNight:
        return stored._replace(progress=None)
    times, last = stored.progress, (stored.amendments or [stored.night])[-1]
    progress = rows.progress_row(stored.number, times["started"], times["played"], last, view)
    return stored._replace(progress=progress)


def _progress(night: Row) -> Row:
    texts = {column: str(night[column]) for column in ("started", "played", "gms", "phase")}
    champion = None if night["champion"] is None else str(night["champion"])
    return {"night": night["number"], **texts, "champion": champion, "outline": None}
