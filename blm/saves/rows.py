"""The tables of a saves file in format 2, and how their cells are written. A change needs a migration.

Every row ends in a seal, which is a digest of the rest of it. No row can go missing unnoticed either:
the contents count the nights, each night has one row in each table, and its progress counts its
amendments. There is no index, so none can disagree with its table.
"""

import json
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from sqlmodel import Field, SQLModel

from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.files.scenarios import outcomes_from
from blm.files.setups import setup_from, setup_table
from blm.night.log import Amendment, Cause, Log, NightRecord
from blm.night.moves import Move, move_from_words
from blm.night.night import Entry
from blm.night.outline import Entrant, Outline, Win, outline_of
from blm.night.view import View
from blm.saves.faults import CutShort, DamagedNight, reading_back
from blm.season.standings import Record

FORMAT = 2
"""Kept in SQLite's `user_version`."""
APPLICATION_ID = int.from_bytes(b"BLMn")
"""Tells our files from any other program's database."""

_OUTLINE_EDITION = 2
"""The first took a person for a bot, if a bot was covering their seat at the end."""

# A damaged cell may hold bytes, which must come to a wrong seal and not to an error.
_for_sealing = json.JSONEncoder(sort_keys=True, separators=(",", ":"), default=repr).encode


class SealedRow(SQLModel):
    """A row with a seal. In a chain, the seal also covers the one that it comes `after`."""

    if TYPE_CHECKING:
        seal: str = ""  # Each table declares its own, so that it is the last column.

    def sealed(self, after: str = "") -> Self:
        self.seal = self._digest(after)
        return self

    def is_sound(self, after: str = "") -> bool:
        return self.seal == self._digest(after)

    def _digest(self, after: str) -> str:
        cells = {column: getattr(self, column) for column in type(self).model_fields if column != "seal"}
        return blake2b((after + _for_sealing(cells)).encode(), digest_size=8).hexdigest()


class ContentsRow(SealedRow, table=True):
    """The one row about the file as a whole."""

    __tablename__ = "contents"

    id: int = Field(primary_key=True)
    nights: int
    """They are numbered from 1, and none is ever removed."""
    last: int | None
    """The night played last, of those that are not deleted."""
    deleted: str
    notes: str
    seal: str = ""


class NightRow(SealedRow, table=True):
    """What a night starts from. It never changes."""

    __tablename__ = "night"

    number: int = Field(primary_key=True)
    started: str
    """Times are ISO 8601 in UTC, so they sort as text."""
    setup: str
    """JSON, with the deck, the players and every rule flag copied in."""
    opening: str
    """JSON: what chance gave before the first move."""
    seal: str = ""

    @classmethod
    def of(cls, number: int, started: str, record: NightRecord) -> Self:
        setup, opening = as_json(setup_table(record.setup)), as_json(record.opening)
        return cls(number=number, started=started, setup=setup, opening=opening).sealed()

    def read(self) -> NightRecord:
        """The night before its first move."""
        setup = setup_from(json.loads(self.setup))
        return NightRecord(setup, outcomes_from(json.loads(self.opening)))


class AmendmentRow(SealedRow, table=True):
    """One change to a night's log."""

    __tablename__ = "amendment"
    __table_args__ = ({"sqlite_with_rowid": False},)

    night: int = Field(primary_key=True)
    revision: int = Field(primary_key=True)
    cause: str
    keep: int
    entries: str
    """JSON: for each move its id, its words with seats for names, and its chance outcomes."""
    seal: str = ""
    """Covers the seal before it too, back to the night's own."""

    @classmethod
    def of(cls, night: int, revision: int, amendment: Amendment, after: str) -> Self:
        cause, keep, entries = amendment
        text = as_json([[it.id, list(map(str, it.move.words(str))), it.outcomes] for it in entries])
        return cls(night=night, revision=revision, cause=cause.value, keep=keep, entries=text).sealed(after)

    def read(self) -> Amendment:
        entries = tuple(
            Entry(int(entry_id), _move(*words), outcomes_from(outcomes))
            for entry_id, words, outcomes in json.loads(self.entries)
        )
        return Amendment(Cause(self.cause), int(self.keep), entries)


class ProgressRow(SealedRow, table=True):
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
    seal: str = ""

    @classmethod
    def of(cls, night: int, started: str, played: str, last: NightRow | AmendmentRow, view: View) -> Self:
        """`last` is the night's last amendment, or its own row if it has none."""
        return cls(
            night=night,
            started=started,
            played=played,
            revision=last.revision if isinstance(last, AmendmentRow) else 0,
            last_seal=last.seal,
            gms=as_json(view.names),
            phase=view.phase.value,
            champion=None if view.champion is None else view.names[view.champion],
            outline=as_json(outline_of(view)._asdict() | {"edition": _OUTLINE_EDITION}),
        ).sealed()

    def read_outline(self) -> Outline | None:
        """None if only a replay can tell."""
        if self.outline is None:
            return None
        table = json.loads(self.outline)
        if table.get("edition", 1) < _OUTLINE_EDITION and any(bot for _, bot, _ in table["gms"]):
            return None
        return Outline(
            Mode(table["mode"]),
            tuple(Entrant(name, bot, Record(*season)) for name, bot, season in table["gms"]),
            tuple(map(Win._make, table["games"])),
            tuple(table["seeds"]),
            tuple(table["finalists"]),
            table["champion"],
        )


class NotesRow(SealedRow, table=True):
    """What is kept with a night but outside its log."""

    __tablename__ = "notes"

    night: int = Field(primary_key=True)
    claims: str
    notes: str
    seal: str = ""

    @classmethod
    def of(cls, night: int, claims: Mapping[Seat, str], notes: Mapping[str, object]) -> Self:
        return cls(night=night, claims=as_json(sorted(claims.items())), notes=as_json(dict(notes))).sealed()

    def read_claims(self) -> dict[Seat, str]:
        return dict(json.loads(self.claims))

    def read_notes(self) -> dict[str, Any]:
        return dict(json.loads(self.notes))


class Replayed(NamedTuple):
    """A night's record, with the view that replaying it gives."""

    record: NightRecord
    view: View


class StoredNight(NamedTuple):
    """The rows of one night whose seals hold. None stands for one that is damaged or missing."""

    number: int
    start: NightRow | None = None
    amendments: Sequence[AmendmentRow] = ()
    """As far as the chain is unbroken."""
    progress: ProgressRow | None = None
    notes: NotesRow | None = None

    @classmethod
    def of(
        cls,
        number: int,
        started: str,
        played: str,
        night: Replayed,
        notes: Mapping[str, object] | None = None,
        claims: Mapping[Seat, str] | None = None,
    ) -> Self:
        start = NightRow.of(number, started, night.record)
        last: NightRow | AmendmentRow = start
        chain = []
        for revision, amendment in enumerate(night.record.amendments, start=1):
            last = AmendmentRow.of(number, revision, amendment, after=last.seal)
            chain.append(last)
        progress = ProgressRow.of(number, started, played, last, night.view)
        return cls(number, start, chain, progress, NotesRow.of(number, claims or {}, notes or {}))

    @property
    def last_row(self) -> NightRow | AmendmentRow | None:
        return self.amendments[-1] if self.amendments else self.start

    @property
    def is_whole(self) -> bool:
        if not (self.last_row and self.progress and self.notes):
            return False
        return self.progress.last_seal == self.last_row.seal

    @property
    def is_empty(self) -> bool:
        return not (self.start or self.progress or self.notes)

    def replay(self) -> Replayed:
        if not self.is_whole:
            raise CutShort(self.number, len(self.sound_part().view.games))
        return self.replay_to(len(self.amendments))

    def sound_part(self) -> Replayed:
        """The night up to its last sound move."""

        def fails(length: int) -> bool:
            try:
                self.replay_to(length)
            except DamagedNight:
                return True
            return False

        # A night that was damaged in format 1 has seals over the damage, so only a replay can tell.
        length = len(self.amendments)
        if fails(length):
            length = max(0, bisect_left(range(length), True, key=fails) - 1)
        return self.replay_to(length)

    def replay_to(self, revision: int) -> Replayed:
        if self.start is None:
            raise DamagedNight(self.number)
        with reading_back(self.number, whole=self.is_whole):
            amendments = tuple(row.read() for row in self.amendments[:revision])
            record = self.start.read()._replace(amendments=amendments)
            night = record.replay()
            # A replay draws afresh where an outcome is impossible, which here would change the night.
            if (night.opening, list(night.log)) != (record.opening, Log(amendments).log):
                raise ValueError("the replay differs")
            return Replayed(record, night.view())


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def timestamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now()).astimezone(UTC).isoformat(timespec="microseconds")


def updated(held: Mapping[Any, Any], changes: Mapping[Any, object]) -> dict[Any, Any]:
    """Two mappings merged by key, where None deletes one."""
    return {key: value for key, value in {**held, **changes}.items() if value is not None}


@lru_cache(maxsize=1024)
def _move(*words: str) -> Move:
    """Most of a night is the same few passes and rolls."""
    return move_from_words(words, int)
