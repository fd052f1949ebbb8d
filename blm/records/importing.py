"""Adding the nights of another saves file, or an exported night: all of them or none, and none twice."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from blm.core.merges import Merge, Merges
from blm.core.problems import BadInput, NotSaved, located
from blm.files.scenarios import play_scenario, read_scenario
from blm.night.log import Amendment, Cause, Log, NightRecord
from blm.night.notation import join_words
from blm.records.merging import NOTE
from blm.store import rows
from blm.store.archive import Archive, as_stored
from blm.store.database import Database
from blm.store.queries import Contents, Queries
from blm.store.stored import Replayed, Stored, TooNew, UnusableNight

_SQLITE = b"SQLite format 3\0"
_EXPORTED_ON = re.compile(r"\d{4}-\d\d-\d\d$")
_TYPED_SEEDS = range(-(2**64), 2**64)
"""One that nobody typed is far longer, and belongs to a single night."""


class Fate(Enum):
    ADDED = auto()
    ADDED_AS_DELETED = auto()
    CARRIED_ON = auto()
    """It was here already, and has gained the moves made since."""
    ALREADY_HERE = auto()
    HERE_BUT_DELETED = auto()
    DIFFERS = auto()
    """It was here already, and the two have gone different ways. Ours is kept."""


class Arrival(NamedTuple):
    fate: Fate
    number: int
    """In this file."""
    started: datetime
    gms: tuple[str, ...]


class Imported(NamedTuple):
    nights: list[Arrival]
    merges: list[Merge]


class _Incoming(NamedTuple):
    night: Replayed
    started: str
    played: str
    notes: Mapping[str, object] = {}
    deleted: bool = False
    exported: bool = False


class _Source(NamedTuple):
    nights: list[_Incoming]
    merges: Sequence[Merge] = ()


def import_file(archive: Archive, path: Path) -> Imported:
    """The source is only read, and this file is not touched unless there is something to add."""
    source, database = _read(path), archive.database
    if not database.is_blank():
        with database.reading() as queries:
            trial = _Import(queries, source)
        if not (trial.changed or trial.imported.merges):
            return trial.imported
    with database.writing(create=True) as queries:
        done = _Import(queries, source)
        for stored in done.changed:
            queries.put_night(stored)
        queries.put_contents(queries.with_last(done.contents))
    return done.imported


class _Import:
    """What it would take to bring a source into a saves file."""

    def __init__(self, queries: Queries, source: _Source) -> None:
        self._queries = queries
        self.contents: Contents = queries.contents()
        self.changed: list[Stored] = []
        self._by_seed: defaultdict[str, list[int]] = defaultdict(list)
        for row in queries.all_nights():
            with suppress(ValueError, TypeError, LookupError):  # Damage, in format 1.
                self._by_seed[json.loads(row["setup"])["seed"]].append(row["number"])
        self.imported = Imported(list(map(self._night, source.nights)), self._merges(source.merges))

    def _night(self, new: _Incoming) -> Arrival:
        fate, number = self._match(new) or self._add(new)
        return Arrival(fate, number, datetime.fromisoformat(new.started).astimezone(), new.night.view.names)

    def _add(self, new: _Incoming) -> tuple[Fate, int]:
        number = self.contents.nights + 1
        deleted = self.contents.deleted | {number} if new.deleted else self.contents.deleted
        self.contents = self.contents._replace(nights=number, deleted=deleted)
        self.changed.append(as_stored(number, new.started, new.played, new.night, new.notes))
        return Fate.ADDED_AS_DELETED if new.deleted else Fate.ADDED, number

    def _match(self, new: _Incoming) -> tuple[Fate, int] | None:
        """A damaged night matches nothing, so a backup can bring it back."""
        candidates = self._by_seed[str(new.night.record.setup.seed)]
        for number in candidates:
            stored = self._queries.stored(number)
            with suppress(UnusableNight):
                ours = stored.replay().record
                if stored.progress and _is_same(ours, stored.progress["started"], new):
                    candidates.remove(number)
                    return self._reconcile(stored, ours, new), number
        return None

    def _reconcile(self, stored: Stored, ours: NightRecord, new: _Incoming) -> Fate:
        theirs = new.night.record
        if stored.number in self.contents.deleted:
            return Fate.HERE_BUT_DELETED
        if _begins(ours.amendments, theirs.amendments):
            return Fate.ALREADY_HERE
        if (longer := _carried_on(ours, theirs)) is None:
            return Fate.ALREADY_HERE if _begins(_moves(ours), _moves(theirs)) else Fate.DIFFERS
        assert stored.progress and stored.notes
        claims, notes = rows.notes_from(stored.notes)
        night, notes = Replayed(longer, new.night.view), notes if new.exported else dict(new.notes)
        played = max(new.played, stored.progress["played"])
        self.changed.append(
            as_stored(stored.number, stored.progress["started"], played, night, notes, claims)
        )
        return Fate.CARRIED_ON

    def _merges(self, theirs: Sequence[Merge]) -> list[Merge]:
        """Where the two files disagree about a name, ours is kept."""
        ours = Merges(self.contents.notes.get(NOTE, ()))
        known = len(ours.made)
        for merge in theirs:
            if not (ours.of(merge.old) or ours.are_one(*merge)):
                ours = Merges([*ours.made, merge])
        notes = rows.updated(self.contents.notes, {NOTE: ours.made or None})
        self.contents = self.contents._replace(notes=notes)
        return ours.made[known:]


def _is_same(ours: NightRecord, started: str, new: _Incoming) -> bool:
    theirs = new.night.record
    if (ours.setup, ours.opening) != (theirs.setup, theirs.opening):
        return False
    if started == new.started or ours.setup.seed not in _TYPED_SEEDS:
        return True
    # A typed seed can start any number of nights, so only the moves can tell.
    here, there = _moves(ours), _moves(theirs)
    return here == there or (new.exported and (_begins(here, there) or _begins(there, here)))


def _carried_on(ours: NightRecord, theirs: NightRecord) -> NightRecord | None:
    """Our night with the moves that only theirs has, if it is simply further on."""
    if _begins(theirs.amendments, ours.amendments):
        return theirs
    here, there, log = _moves(ours), _moves(theirs), Log(ours.amendments)
    taken_back = log.amendments and log.amendments[-1].cause in (Cause.UNDO, Cause.FIX)
    if taken_back or here == there or not _begins(there, here):
        return None
    since = Log(theirs.amendments).log[len(here) :]
    entries = tuple(entry._replace(id=number) for number, entry in enumerate(since, start=log.next_id))
    return ours._replace(amendments=(*ours.amendments, Amendment(Cause.BOTS, len(here), entries)))


def _moves(record: NightRecord) -> list[object]:
    return [(entry.move, entry.outcomes) for entry in Log(record.amendments).log]


def _begins(whole: Sequence[object], start: Sequence[object]) -> bool:
    return whole[: len(start)] == start


def _read(path: Path) -> _Source:
    with suppress(OSError):  # Reading it as an export will say what is wrong.
        if path.is_file():
            with path.open("rb") as file:
                is_saves = file.read(len(_SQLITE)) == _SQLITE
            if is_saves:
                return _saves(path)
    return _Source([_export(path)])


def _saves(path: Path) -> _Source:
    database, nights = Database(path), []
    try:
        is_blank = database.is_blank()
    except NotSaved as flaw:
        if flaw.code != "not-a-save":
            raise
        is_blank = True
    if is_blank:
        with located(path):
            raise BadInput("nothing-to-import")
    with database.reading() as queries:
        contents = queries.contents()
        for number in range(1, contents.nights + 1):
            stored, deleted = queries.stored(number), number in contents.deleted
            try:
                night = stored.replay()
            except UnusableNight as cause:
                if deleted:
                    continue
                if isinstance(cause, TooNew):
                    raise
                raise BadInput("import-stopped", number=number, path=join_words([path])) from None
            assert stored.progress and stored.notes
            times = stored.progress["started"], stored.progress["played"]
            nights.append(_Incoming(night, *times, rows.notes_from(stored.notes)[1], deleted))
        if not nights:
            raise BadInput("nothing-to-import")
    return _Source(nights, Merges(contents.notes.get(NOTE, ())).made)


def _export(path: Path) -> _Incoming:
    try:
        scenario = read_scenario(path)
    except BadInput as flaw:
        if flaw.code.startswith(("file-", "is-a-folder")):
            raise
        flaw.places = flaw.places[1:]
        # A letter or a spreadsheet is not a faulty export, so there is no line in it to put right.
        is_foreign = flaw.code in ("not-toml", "not-text") and path.suffix.lower() != ".toml"
        with located(path):
            raise BadInput("not-importable", cause="" if is_foreign else flaw) from None
    night, _, failures = play_scenario(scenario)
    if failures:
        with located(path):
            raise BadInput("not-importable", cause=failures[0])
    # An export does not say which moves were a person's, so `undo` has none of them to take back.
    amendments = (Amendment(Cause.BOTS, 0, tuple(night.log)),) if night.log else ()
    record, when = NightRecord(night.setup, night.opening, amendments), _date_in(scenario.title)
    return _Incoming(Replayed(record, night.view()), when, when, exported=True)


def _date_in(title: str) -> str:
    """An export's title ends in its date. Noon stays on that day in the neighbouring time zones."""
    now = datetime.now()
    with suppress(ValueError, OverflowError, OSError):
        if found := _EXPORTED_ON.search(title):
            return rows.timestamp(min(datetime.fromisoformat(f"{found[0]}T12:00"), now))
    return rows.timestamp(now)
