"""What can go wrong with a saves file or with one of its nights. In every case the file is left as it was."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import SQLAlchemyError

from blm.core.phrases import N_, Plural
from blm.core.problems import NotSaved, Problem
from blm.files.writing import DISK_FULL

_SENTENCES = {
    "disk-full": N_("Nothing could be saved: the disk is full or failing. Free some space, then try again."),
    "not-a-save": N_("This is not a file of saved nights, and it was left as it is. Name another with --db."),
    "save-busy": N_("Another program is holding this file. Close it, then try again."),
    "save-damaged": N_(
        "This file of saved nights is damaged, and it was left as it is. To put back its backup: blm restore"
    ),
    "save-gone": N_("This file of saved nights has been moved or emptied. Put it back, then try again."),
    "save-read-only": N_(
        "Nothing could be saved: this file or its folder is read-only or out of reach. Allow writing "
        "there, or name another with --db."
    ),
    "save-replaced": N_(
        "This file has been replaced by one that lacks the last moves. Put the first back, or quit and "
        "resume from this one."
    ),
    "save-too-new": N_(
        "These nights are in format {version}, and this blm reads up to {limit}. The file was left as it "
        "is. Update blm to open it."
    ),
}
DAMAGED_ON_A_PAGE = N_("The file of saved nights is damaged. The host can restore it, under Past nights.")
_NIGHT_ON_A_PAGE = N_("Night {number} is damaged. The host can restore it, under Past nights.")
_ON_A_PAGE = {
    "not-a-save": DAMAGED_ON_A_PAGE,
    "save-damaged": DAMAGED_ON_A_PAGE,
    "save-read-only": N_(
        "Nothing could be saved: the file of saved nights or its folder is read-only or out of reach. Allow "
        "writing there, then try again."
    ),
}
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
_UNREADABLE = (Problem, ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
_UNKNOWN_WORDS = ("unknown-key", "unknown-move", "not-a-choice")


class FileFault(NotSaved):
    """The file as a whole cannot be read, or cannot be written."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code, _SENTENCES[code], _ON_A_PAGE.get(code), **facts)

    @property
    def may_be_damage(self) -> bool:
        """Damage can make a file look like another program's, a later release's or an empty one."""
        return self.code in ("save-damaged", "not-a-save", "save-too-new", "save-gone")


class UnusableNight(NotSaved):
    """One night cannot be opened. The others are not affected."""


class DamagedNight(UnusableNight):
    def __init__(self, number: int) -> None:
        why = N_("Night {number} is damaged, and it was left as it is. To put back its backup: blm restore")
        super().__init__("night-damaged", why, _NIGHT_ON_A_PAGE, number=number)


class CutShort(UnusableNight):
    """A damaged night that is sound up to a point."""

    def __init__(self, number: int, games: int) -> None:
        why = Plural(
            "Night {number} is damaged, and it was left as it is. It is sound up to a point, with {n} game "
            "played. To keep that much, and any more that a backup has: blm restore {number}",
            "Night {number} is damaged, and it was left as it is. It is sound up to a point, with {n} games "
            "played. To keep that much, and any more that a backup has: blm restore {number}",
        )
        super().__init__("night-cut-short", why, _NIGHT_ON_A_PAGE, number=number, n=games)
        self.number = number


class TooNew(UnusableNight):
    def __init__(self, number: int) -> None:
        why = N_(
            "Night {number} has a rule, a move or a card that this blm does not know. It was left as it is. "
            "Update blm to open it."
        )
        super().__init__("night-too-new", why, number=number)


@contextmanager
def explaining_failures(path: Path) -> Iterator[None]:
    """Turn whatever SQLite or the system raises about that file into a fault that names it."""
    try:
        yield
    except NotSaved as problem:
        problem.places = problem.places or (str(path),)
        raise
    except (SQLAlchemyError, sqlite3.Error, UnicodeError, MemoryError, OSError) as error:
        fault = FileFault(_cause_of(error))
        fault.places = (str(path),)
        raise fault from None


def _cause_of(error: Exception) -> str:
    if isinstance(error, OSError):
        return "disk-full" if error.errno in DISK_FULL else "save-read-only"
    code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
    return _CAUSES.get(code & 0xFF, "save-damaged")


@contextmanager
def reading_back(number: int, *, whole: bool = True) -> Iterator[None]:
    """Blame rows that make no sense on a later release if their night is `whole`, and else on damage."""
    try:
        yield
    except _UNREADABLE as error:
        unknown_word = isinstance(error, Problem) and error.code in _UNKNOWN_WORDS
        raise (TooNew if whole or unknown_word else DamagedNight)(number) from None
