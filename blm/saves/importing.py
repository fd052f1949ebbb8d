"""Adding the nights of another saves file, or an exported night: all of them or none, and none twice."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from blm.boards.explain import explain
from blm.core.merges import Merge, Merges
from blm.core.notation import join_words
from blm.core.phrases import N_, Plural
from blm.core.problems import BadInput, located
from blm.core.voice import Voice
from blm.files.reading import SQLITE_HEADER
from blm.files.scenarios import play_scenario, read_scenario
from blm.night.log import LOCAL_NOTES, Amendment, Cause, Log, NightRecord
from blm.night.view import View
from blm.reports.report import merged_view
from blm.saves.archive import Archive, night_under_way
from blm.saves.database import Database
from blm.saves.faults import FileFault, TooNew, UnusableNight
from blm.saves.people import MERGED, SEPARATED, People
from blm.saves.rows import NightRow, NotesRow, ProgressRow, Replayed, StoredNight, timestamp, updated
from blm.saves.tables import Contents, Tables

_TYPED_SEEDS = range(-(2**64), 2**64)
"""A seed that nobody typed is far longer, and belongs to a single night."""
_EXPORTED_ON = re.compile(r"\d{4}-\d\d-\d\d$")


class Fate(Enum):
    """What an import does with one night, as the host is told."""

    ADDED = N_("{date}, {names}: added as night {number}.")
    ADDED_AS_DELETED = N_("{date}, {names}: added as night {number}, still deleted.")
    ADDED_FOR_DAMAGED = N_("{date}, {names}: added as night {number}. Our damaged copy is now deleted.")
    CARRIED_ON = N_("{date}, {names}: already here as night {number}, which gains its later moves.")
    ALREADY_HERE = N_("{date}, {names}: already here as night {number}.")
    HERE_BUT_DELETED = N_("{date}, {names}: already here as night {number}, which is deleted.")
    DIFFERS = N_("{date}, {names}: already here as night {number}. Their copy differs, and ours is kept.")
    DIFFERS_FROM_DELETED = N_(
        "{date}, {names}: already here as night {number}, which is deleted. Their copy differs."
    )
    REPLACED = N_(
        "{date}, {names}: their copy is now night {number}. Ours is kept as deleted night {ours}, and can "
        "be restored."
    )


class Copy(NamedTuple):
    """One file's copy of a night."""

    night: Replayed
    started: str
    played: str
    notes: Mapping[str, object] = {}
    deleted: bool = False
    number: int = 0
    """An export has none."""

    @property
    def day(self) -> date:
        return datetime.fromisoformat(self.started).astimezone().date()

    @property
    def moves(self) -> list[object]:
        """Those that still stand."""
        return [(entry.move, entry.outcomes) for entry in Log(self.night.record.amendments).log]


class Arrival(NamedTuple):
    """What became of one of their nights."""

    fate: Fate
    number: int
    """In our file."""
    theirs: Copy
    ours: Copy | None = None
    """Given where the two differ."""


class OfferedFile(NamedTuple):
    """What a file has to import."""

    nights: list[Copy]
    people: People


def import_file(
    archive: Archive, path: Path, *, replace: bool = False, in_use: int | None = None
) -> "Import":
    """The source is only read, and our file is not touched unless there is something to add.

    With `replace`, a copy that differs takes the place of ours, unless ours is the night `in_use`.
    """
    source, database = _read(path), archive.database
    if not database.is_blank():
        people = People.of(archive)
        with database.reading() as tables:
            trial = Import(tables, people, source, replace)
        if any(it.fate is Fate.REPLACED and it.ours and it.ours.number == in_use for it in trial.nights):
            raise night_under_way()
        if not trial.changes_anything:
            return trial
    people = People.of(archive)
    with archive.writing(create=True, back_up=True) as tables:
        done = Import(tables, people, source, replace)
        done.save()
    return done


class Import:
    """What it takes to bring a source into a saves file. Nothing is written before `save`."""

    def __init__(self, tables: Tables, people: People, source: OfferedFile, replace: bool) -> None:
        self._tables, self._people, self._replace = tables, people, replace
        self._before = self._contents = tables.contents()
        self._changed: list[StoredNight] = []
        self._by_seed: defaultdict[str, list[int]] = defaultdict(list)
        self._by_time: defaultdict[str, set[int]] = defaultdict(set)
        for progress in tables.rows(ProgressRow):
            self._by_time[progress.started].add(progress.night)
        for row in tables.rows(NightRow):
            self._by_time[row.started].add(row.number)
            with suppress(ValueError, TypeError, LookupError):  # It was damaged in format 1.
                self._by_seed[json.loads(row.setup)["seed"]].append(row.number)
        # By when our nights began: which of theirs each has been taken for.
        self._taken_for = {it.started: it.started for it in source.nights}
        self.nights = [self._night(it) for it in source.nights]
        self._merged: list[Merge] = []
        self._refused: list[BadInput] = []
        for merge in source.people.merged:
            try:
                if people.adopt_merge(merge):
                    self._merged.append(merge)
            except BadInput as obstacle:
                self._refused.append(obstacle)
        self._separated = [pair for pair in source.people.separated if people.adopt_separation(pair)]

    @property
    def changes_anything(self) -> bool:
        return bool(self._changed or self._merged or self._separated or self._contents != self._before)

    @property
    def differs(self) -> bool:
        """Whether replacing would take anything."""
        return any(it.fate in (Fate.DIFFERS, Fate.DIFFERS_FROM_DELETED) for it in self.nights)

    def save(self) -> None:
        for stored in self._changed:
            self._tables.put_night(stored)
        notes = updated(self._contents.notes, self._people.as_notes())
        contents = self._contents._replace(notes=notes)
        self._tables.put_contents(contents.with_last(self._tables.rows(ProgressRow)))

    def lines(self, merges: Merges, say: Voice) -> Iterator[str]:
        """What became of each night and each merge. The last line counts the nights that were added."""
        for fate, number, theirs, ours in self.nights:
            there = merged_view(theirs.night.view, merges)
            names = say.listing(there.names)
            yield say(fate.value, date=str(theirs.day), names=names, number=number, ours=ours and ours.number)
            if ours:
                yield from _differences(merged_view(ours.night.view, merges), there, say)
        yield from (say(MERGED, **it._asdict()) for it in self._merged)
        yield from (say(SEPARATED, **it._asdict()) for it in self._separated)
        yield from (explain(it, say) for it in self._refused)
        added = self._contents.nights - self._before.nights
        yield say(Plural("{n} night was added.", "{n} nights were added."), n=added)

    def _night(self, theirs: Copy) -> Arrival:
        copies = self._our_copies(theirs)
        if not copies:
            return self._add_new(theirs)
        ours = min(copies, key=lambda it: (it.deleted, -it.number))
        if theirs.deleted:
            # What their host has set aside never changes a night that counts here.
            if holder := next((it for it in copies if _begins(it.moves, theirs.moves)), None):
                return _already_here(theirs, holder)
            return self._add(theirs, ours.started)
        if ours.moves == theirs.moves or _is_merely_behind(theirs, ours):
            return _already_here(theirs, ours)
        if not ours.deleted and (longer := _carried_on(ours, theirs)):
            return self._carry_on(ours, theirs, longer)
        if self._replace:
            return self._take(theirs, ours, copies)
        return Arrival(Fate.DIFFERS_FROM_DELETED if ours.deleted else Fate.DIFFERS, ours.number, theirs, ours)

    def _our_copies(self, theirs: Copy) -> list[Copy]:
        """A damaged night is no copy, so that a backup can bring it back."""
        setup, opening, _ = theirs.night.record
        alike = []
        for number in self._by_seed[str(setup.seed)]:
            with suppress(UnusableNight):
                ours = _copy(self._tables, self._before, number)
                if (ours.night.record.setup, ours.night.record.opening) == (setup, opening):
                    alike.append(ours)
        if setup.seed not in _TYPED_SEEDS:
            return alike
        # A typed seed can start any number of nights, so only the time or the moves can tell.
        started = theirs.started
        if not any(it.started == started for it in alike):
            free = [it for it in alike if self._taken_for.get(it.started, started) == started]
            started = next((it.started for it in free if _looks_the_same(it, theirs)), started)
            self._taken_for[started] = theirs.started
        return [it for it in alike if it.started == started]

    def _add_new(self, theirs: Copy) -> Arrival:
        """A damaged copy of ours is deleted, or else the night would count twice once that is restored."""
        arrival, seed = self._add(theirs, theirs.started), theirs.night.record.setup.seed
        alike = self._by_time[theirs.started] | set(() if seed in _TYPED_SEEDS else self._by_seed[str(seed)])
        damaged = {it for it in alike - self._before.deleted if not self._tables.night(it).is_whole}
        if theirs.deleted or not damaged:
            return arrival
        self._contents = self._contents._replace(deleted=self._contents.deleted | damaged)
        return arrival._replace(fate=Fate.ADDED_FOR_DAMAGED)

    def _add(self, theirs: Copy, started: str) -> Arrival:
        number = self._contents.nights + 1
        deleted = self._contents.deleted | {number} if theirs.deleted else self._contents.deleted
        self._contents = self._contents._replace(nights=number, deleted=deleted)
        self._changed.append(StoredNight.of(number, started, theirs.played, theirs.night, _notes(theirs, {})))
        return Arrival(Fate.ADDED_AS_DELETED if theirs.deleted else Fate.ADDED, number, theirs)

    def _carry_on(self, ours: Copy, theirs: Copy, longer: NightRecord) -> Arrival:
        row = self._tables.row(NotesRow, ours.number)
        assert row is not None
        claims, notes = row.read_claims(), _notes(theirs, ours.notes) if theirs.number else ours.notes
        night, played = Replayed(longer, theirs.night.view), max(ours.played, theirs.played)
        self._changed.append(StoredNight.of(ours.number, ours.started, played, night, notes, claims))
        return Arrival(Fate.CARRIED_ON, ours.number, theirs)

    def _take(self, theirs: Copy, ours: Copy, copies: Sequence[Copy]) -> Arrival:
        same = next((it for it in copies if it.moves == theirs.moves), None)
        number = same.number if same else self._add(theirs, ours.started).number
        self._contents = self._contents._replace(deleted=(self._contents.deleted | {ours.number}) - {number})
        return Arrival(Fate.REPLACED, number, theirs, ours)


def _copy(tables: Tables, contents: Contents, number: int) -> Copy:
    stored = tables.night(number)
    night = stored.replay()
    assert stored.progress and stored.notes
    times, notes = (stored.progress.started, stored.progress.played), stored.notes.read_notes()
    return Copy(night, *times, notes, number in contents.deleted, number)


def _notes(theirs: Copy, ours: Mapping[str, object]) -> dict[str, object]:
    """Their host's word must not open a port here, nor give a guest a seat and its cards."""
    travelling = {key: note for key, note in theirs.notes.items() if key not in LOCAL_NOTES}
    return travelling | {key: ours[key] for key in LOCAL_NOTES if key in ours}


def _already_here(theirs: Copy, ours: Copy) -> Arrival:
    return Arrival(Fate.HERE_BUT_DELETED if ours.deleted else Fate.ALREADY_HERE, ours.number, theirs)


# Comparing two copies


def _looks_the_same(ours: Copy, theirs: Copy) -> bool:
    """Whether two nights with one set-up and different times are one night, of which one was exported."""
    if ours.moves == theirs.moves:
        return True
    if not (_came_from_an_export(ours) or _came_from_an_export(theirs)):
        return False
    if _begins(ours.moves, theirs.moves) or _begins(theirs.moves, ours.moves):
        return True
    here, there = (Counter((game.seats, game.score) for game in it.night.view.games) for it in (ours, theirs))
    return ours.day == theirs.day and 2 * (here & there).total() >= min(here.total(), there.total()) > 0


def _came_from_an_export(copy: Copy) -> bool:
    """An export keeps only the day, and is given a time in whole minutes."""
    return copy.started.endswith(":00.000000+00:00")


def _is_merely_behind(theirs: Copy, ours: Copy) -> bool:
    """Whether theirs is ours at an earlier moment. An export cannot show that nothing was taken back."""
    if not (theirs.number and _begins(ours.moves, theirs.moves)):
        return False
    here, there = ours.night.record.amendments, theirs.night.record.amendments
    return _begins(here, there) or not _took_back_last(theirs)


def _carried_on(ours: Copy, theirs: Copy) -> NightRecord | None:
    """Our night with the moves that only theirs has, if theirs holds all of ours and is further on."""
    if not _begins(theirs.moves, ours.moves):
        return None
    record, further = ours.night.record, theirs.night.record
    if _begins(further.amendments, record.amendments):
        return further
    if _took_back_last(ours):
        return None
    log = Log(record.amendments)
    since = Log(further.amendments).log[len(log.log) :]
    entries = tuple(entry._replace(id=number) for number, entry in enumerate(since, start=log.next_id))
    return record._replace(amendments=(*record.amendments, Amendment(Cause.BOTS, len(log.log), entries)))


def _took_back_last(copy: Copy) -> bool:
    """Whether the last thing that a person did to it was an undo or a fix."""
    causes = [it.cause for it in copy.night.record.amendments if it.cause is not Cause.BOTS]
    return bool(causes) and causes[-1] is not Cause.MOVE


def _begins(whole: Sequence[object], start: Sequence[object]) -> bool:
    return whole[: len(start)] == start


def _differences(ours: View, theirs: View, say: Voice) -> Iterator[str]:
    """Both outcomes, and the first game on which they disagree."""
    yield say(N_("Our copy: {outcome}"), outcome=_outcome(ours, say))
    yield say(N_("Their copy: {outcome}"), outcome=_outcome(theirs, say))
    for number, (here, there) in enumerate(zip(_results(ours), _results(theirs), strict=False), start=1):
        if here != there:
            sentence = N_("Game {number} is {ours} in ours, and {theirs} in theirs.")
            yield say(sentence, number=number, ours=here, theirs=there)
            return


def _outcome(view: View, say: Voice) -> str:
    if view.champion is None:
        return say(Plural("{n} game, and no champion.", "{n} games, and no champion."), n=len(view.games))
    won = Plural("{n} game, and {name} won the Cup.", "{n} games, and {name} won the Cup.")
    return say(won, n=len(view.games), name=view.names[view.champion])


def _results(view: View) -> Iterator[str]:
    for game in view.games:
        home, away = (view.names[seat] for seat in game.seats)
        yield f"{home} {game.score[0]}–{game.score[1]} {away}"


# Reading the source


def _read(path: Path) -> OfferedFile:
    with suppress(OSError):  # Reading it as an export will say what is wrong.
        if path.is_file():
            with path.open("rb") as file:
                is_saves = file.read(len(SQLITE_HEADER)) == SQLITE_HEADER
            if is_saves:
                return _saves(path)
    return OfferedFile([_export(path)], People({}, ()))


def _saves(path: Path) -> OfferedFile:
    database = Database(path)
    try:
        with database.reading() as tables:
            contents = tables.contents()
            nights = list(_copies_in(tables, contents, path))
    except FileFault as flaw:
        if flaw.code == "save-damaged":
            why = N_("Nothing was imported, because that file is damaged. First: blm restore --db {path}")
            raise _stopped(why, path) from None
        if flaw.code not in ("not-a-save", "save-gone"):
            raise
        nights = []
    if not nights:
        with located(path):
            raise BadInput("nothing-to-import", N_("This file holds no night, so nothing was imported."))
    return OfferedFile(nights, People(contents.notes, ()))


def _copies_in(tables: Tables, contents: Contents, path: Path) -> Iterator[Copy]:
    for number in contents.numbers:
        try:
            yield _copy(tables, contents, number)
        except UnusableNight as cause:
            if number in contents.deleted:
                continue
            if isinstance(cause, TooNew):
                raise
            why = N_(
                "Nothing was imported, because night {number} of that file is damaged. Keep what is sound of "
                "it with “blm restore {number} --db {path}”, or leave it out: blm delete {number} --db {path}"
            )
            raise _stopped(why, path, number=number) from None


def _stopped(why: str, path: Path, **facts: object) -> BadInput:
    on_a_page = N_(
        "Nothing was imported, because that file is damaged. Ask its host to restore it, under Past nights, "
        "and to send it again."
    )
    return BadInput("import-stopped", why, on_a_page, path=join_words([path]), **facts)


def _not_importable(cause: object) -> BadInput:
    why = N_("This is not a saves file or a night from “blm export”. Nothing was imported. {cause}")
    on_a_page = N_("This is not a saves file or a night saved for another host. Nothing was imported.")
    return BadInput("not-importable", why, on_a_page, cause=cause)


def _export(path: Path) -> Copy:
    try:
        scenario = read_scenario(path)
    except BadInput as flaw:
        if flaw.code.startswith(("file-", "is-a-folder")):
            raise
        flaw.places = flaw.places[1:]
        # A letter or a spreadsheet is not a faulty export, so there is no line in it to put right.
        is_foreign = flaw.code in ("not-toml", "not-text") and path.suffix.lower() != ".toml"
        with located(path):
            raise _not_importable("" if is_foreign else flaw) from None
    night, _, failures = play_scenario(scenario)
    if failures:
        with located(path):
            raise _not_importable(failures[0])
    # An export does not say which moves were a person's, so `undo` has none of them to take back.
    amendments = (Amendment(Cause.BOTS, 0, tuple(night.log)),) if night.log else ()
    record, when = NightRecord(night.setup, night.opening, amendments), _date_in(scenario.title)
    return Copy(Replayed(record, night.view()), when, when)


def _date_in(title: str) -> str:
    """An export's title ends in its date. Noon stays on that day in the neighbouring time zones."""
    now = datetime.now().replace(second=0, microsecond=0)
    with suppress(ValueError, OverflowError, OSError):
        if found := _EXPORTED_ON.search(title):
            return timestamp(min(datetime.fromisoformat(f"{found[0]}T12:00"), now))
    return timestamp(now)
