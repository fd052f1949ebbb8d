"""A few rolling copies beside the saves file, and restoring a damaged file from the newest sound one."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

from blm.core.phrases import N_, Plural
from blm.core.problems import BadInput, NotSaved, Problem, located
from blm.core.voice import Voice
from blm.files.writing import write_whole
from blm.night.log import NightRecord
from blm.saves.database import PRIVATE, Database, keep_copy
from blm.saves.faults import FileFault, UnusableNight, explaining_failures
from blm.saves.rows import AmendmentRow, NightRow, NotesRow, ProgressRow, Replayed, StoredNight, timestamp
from blm.saves.tables import Contents, Tables, image_of, in_memory

T = TypeVar("T")

_KEPT = 3


class FileRestored(NamedTuple):
    """What a restore did."""

    backup: datetime | None
    """When the backup that it drew on was made."""
    damaged: Path | None
    """Where the file is kept as it was."""
    whole: set[int]
    """The damaged nights that are back, to the last move that the file knew of."""
    cut_back: dict[int, int]
    """The nights that may have lost their last moves, with the games that each still has."""
    lost: set[int]
    unread: bool
    """Part of the file could not be read, so there is no knowing what it held."""

    def lines(self, say: Voice) -> Iterator[str]:
        if self.backup:
            time = f"{self.backup:%Y-%m-%d %H:%M}"
            yield say(N_("The saved nights are restored from the backup of {time}."), time=time)
        if self.unread:
            yield say(N_("A night that was still under way may be missing, or may lack its last moves."))
        for number in sorted(self.whole):
            yield say(N_("Night {number} is whole again."), number=number)
        for number, games in self.cut_back.items():
            cut_back = Plural(
                "Night {number} now ends at its last sound move, with {n} game played.",
                "Night {number} now ends at its last sound move, with {n} games played.",
            )
            yield say(cut_back, number=number, n=games)
        for number in sorted(self.lost):
            yield say(N_("Night {number} is in no backup, and none of it could be read."), number=number)
        if self.damaged:
            yield say(N_("The damaged file is kept as {name}, in the same folder."), name=self.damaged.name)


class Backups:
    """The backups of one file. Only a sound file is copied, so a damaged one pushes none out."""

    def __init__(self, database: Database, warn: Callable[[Problem], None]) -> None:
        self._database, self._path, self._warn = database, database.path, warn
        self._checked = False

    def numbered(self) -> list[tuple[int, Path]]:
        """The newest comes first."""
        name = re.compile(rf"{re.escape(self._path.stem)}\.backup-([0-9]+){re.escape(self._path.suffix)}")
        with explaining_failures(self._path), suppress(FileNotFoundError, NotADirectoryError):
            found = (name.fullmatch(it.name) for it in self._path.parent.iterdir())
            return sorted(((int(it[1]), self._path.with_name(it[0])) for it in found if it), reverse=True)
        return []

    # Making one

    def keep_up(self, *, due: bool) -> None:
        """After a write: back up if that is `due`, or if the file has no backup of its finished nights.

        The write has been made, so a failure here is only a warning.
        """
        if self._checked and not due:
            return
        self._checked = True
        try:
            if not self._is_up_to_date() or due:
                self._make()
        except FileFault as cause:
            if cause.may_be_damage:
                why = N_("Part of this file is damaged, so no backup was made. To mend it: blm restore")
            else:
                why = N_("The change is saved, but no backup was made. See that the disk is not full.")
            warning = NotSaved("no-backup-made", why)
            warning.places = cause.places
            self._warn(warning)

    def _is_up_to_date(self) -> bool:
        """Whether the newest backup has every finished night. Another file's backups are set aside."""
        for _, backup in self.numbered():
            with suppress(NotSaved), Database(backup).reading() as tables:
                theirs = tables.rows(ProgressRow)
                break
        else:
            return False
        with self._database.reading() as tables:  # Second, as another program may be adding a night to both.
            ours = tables.rows(ProgressRow)
        if not {(it.night, it.started) for it in theirs} <= {(it.night, it.started) for it in ours}:
            self._set_aside(backup)
            return False
        return {it.seal for it in ours if it.champion} <= {it.seal for it in theirs}

    def _set_aside(self, backup: Path) -> None:
        """The file has been deleted or replaced since that backup, which may be all that is left of it."""
        self._sound_snapshot()  # Or else it only looks so because it is damaged.
        with self._database.writing(), explaining_failures(self._path), suppress(FileNotFoundError):
            kept = keep_copy(self._path, "earlier", backup.read_bytes())
            for _, old in self.numbered():
                old.unlink()
            sentence = N_("The last backup has nights that this file lacks. It is kept as {path}, to import.")
            self._warn(NotSaved("backup-set-aside", sentence, path=kept))

    def _make(self) -> None:
        image = self._sound_snapshot()
        with self._database.writing():  # Its lock lets one program at a time roll the backups.
            older = self.numbered()
            number = older[0][0] + 1 if older else 1
            write_whole(self._path.with_stem(f"{self._path.stem}.backup-{number}"), image, mode=PRIVATE)
            for _, backup in older[_KEPT - 1 :]:
                backup.unlink()

    def _sound_snapshot(self) -> bytes:
        image = self._database.snapshot()
        with explaining_failures(self._path), in_memory(image) as tables:
            if not (tables.has_our_layout() and tables.is_sound()):
                raise FileFault("save-damaged")
        return image

    # Restoring from one

    def is_needed(self) -> bool:
        """Whether the file is damaged, or is gone and has left backups. This reads all of it."""
        try:
            is_blank = self._database.is_blank()
        except FileFault as flaw:
            # A later release would have left a backup in its own format.
            ours = any(_is_sound(Database(path)) for _, path in self.numbered()[:1])
            if not flaw.may_be_damage or (flaw.code == "save-too-new" and not ours):
                raise
            return True
        return bool(self.numbered()) if is_blank else not _is_sound(self._database)

    def restore(self, in_play: Mapping[int, NightRecord]) -> FileRestored:
        """Put back the newest sound backup, with what the damaged file and the table have that is newer."""
        with located(self._path):
            if not self.is_needed():
                why = N_(
                    "The saved nights are sound, so there is nothing to restore. A deleted night is "
                    "restored by its number."
                )
                raise BadInput("nothing-to-restore", why)
        backup = next((path for _, path in self.numbered() if _is_sound(Database(path))), None)
        with ExitStack() as stack:
            kept = stack.enter_context(Database(backup).reading()) if backup else None
            rebuild = _Rebuild(kept, in_play)
            if not _readable(self._database.is_blank, True):
                self._database.migrate()
                damaged: Path | None = self._database.rewrite(rebuild.image)
            elif backup:
                damaged = self._database.replace(rebuild.image(None))
            else:
                with located(self._path):
                    why = N_(
                        "This file cannot be read, and it has no sound backup. It was left as it is. "
                        "Move it away to start afresh."
                    )
                    raise NotSaved("no-sound-backup", why)
        made = datetime.fromtimestamp(backup.stat().st_mtime) if backup else None
        self.keep_up(due=True)
        return FileRestored(made, damaged, rebuild.whole, rebuild.cut_back, rebuild.lost, rebuild.unread)


class _Rebuild:
    """A new file, with each night from where it goes furthest: the damaged file, its backup or the table."""

    def __init__(self, backup: Tables | None, in_play: Mapping[int, NightRecord]) -> None:
        self._backup, self._in_play = backup, in_play
        self.whole: set[int] = set()
        self.cut_back: dict[int, int] = {}
        self.lost: set[int] = set()
        self.unread = False

    def image(self, damaged: Tables | None) -> bytes:
        contents = self._backup.contents() if self._backup else Contents()
        numbers = [contents.nights, *self._in_play]
        starts = _readable(lambda: damaged.rows(NightRow), None) if damaged else None
        self.unread = starts is None
        if damaged:
            contents = _readable(damaged.contents, contents)
            numbers += [contents.nights, *(it.number for it in starts or ())]
        contents = contents._replace(nights=max(numbers))
        nights = [self._night(number, damaged) for number in contents.numbers]
        self.lost = {it.number for it in nights if it.is_empty} - contents.deleted
        return image_of(contents._replace(deleted=contents.deleted | self.lost), nights)

    def _night(self, number: int, damaged: Tables | None) -> StoredNight:
        kept = StoredNight(number)
        found = _what_is_left(damaged, number) if damaged else kept
        if found.is_whole:
            return found
        if self._backup:
            kept = self._backup.night(number)
        known = found.start or found.progress
        if known and kept.start and known.started != kept.start.started:
            kept = StoredNight(number)  # The backup is of a file that was here before.
        if record := self._in_play.get(number):
            night = _resealed(found if known else kept, Replayed(record, record.replay().view()))
        elif kept.is_whole and len(kept.amendments) >= len(found.amendments):
            night = kept
        else:
            try:
                night = _resealed(found, found.sound_part())
            except UnusableNight:
                night = kept
        self._note_outcome(found, night)
        return night

    def _note_outcome(self, found: StoredNight, night: StoredNight) -> None:
        if night.progress is None:
            return
        if found.progress:
            falls_short = night.progress.revision < found.progress.revision
        else:  # The file no longer says where the night ended, so only a Cup or the table shows that.
            falls_short = night.progress.champion is None and night.number not in self._in_play
        if falls_short:
            self.cut_back[night.number] = len(night.replay().view.games)
        elif not found.is_empty or night.number in self._in_play:
            self.whole.add(night.number)


def _what_is_left(damaged: Tables, number: int) -> StoredNight:
    """A night's rows, with its moves up to the first page that cannot be read."""
    start = _readable(lambda: damaged.row(NightRow, number), None)
    chain: list[AmendmentRow] = []
    if start:
        _readable(lambda: chain.extend(damaged.chain(start, at_a_time=1)), None)
    progress = _readable(lambda: damaged.row(ProgressRow, number), None)
    return StoredNight(number, start, chain, progress, _readable(lambda: damaged.row(NotesRow, number), None))


def _resealed(old: StoredNight, night: Replayed) -> StoredNight:
    """New rows for a night, with the times, the phones and the notes that its old rows still give."""
    known = old.start or old.progress
    started = known.started if known else timestamp()
    played = old.progress.played if old.progress else started
    claims, notes = (old.notes.read_claims(), old.notes.read_notes()) if old.notes else ({}, {})
    if old.progress and old.progress.revision > len(night.record.amendments):
        notes = {}  # They speak of the night as it stood at its end.
    seated = {seat: digest for seat, digest in claims.items() if seat < len(night.view.gms)}
    return StoredNight.of(old.number, started, played, night, notes, seated)


def _is_sound(database: Database) -> bool:
    def check() -> bool:
        with database.reading() as tables:
            return tables.is_sound()

    return _readable(check, False)


def _readable(read: Callable[[], T], otherwise: T) -> T:
    """What `read` gives, unless damage stops it. Any other fault, such as a busy file, is raised."""
    try:
        with explaining_failures(Path()):
            return read()
    except FileFault as flaw:
        if not flaw.may_be_damage:
            raise
        return otherwise
