"""Each fault gets a message that names it, and leaves the file as it was, byte for byte."""

import os
import random
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from blm.core.problems import NotSaved
from blm.night.moves import Result, Undo
from blm.saves import database
from blm.saves.archive import Archive
from blm.table.commands import Fix
from blm.table.roles import HOST, in_seat
from blm.table.table import Table
from tests.saves.hosts import (
    PAGE,
    Host,
    full_disk,
    needs_permissions,
    overwrite,
    run,
    sql,
    without_privileges,
)

NEW_NIGHT = ("league", "Ann", "Bob", "--seed", 1)
READERS = [("resume",), ("nights",), ("standings",), ("report",), ("export",), ("stats",)]


@pytest.fixture
def saved(db):
    run(*NEW_NIGHT, moves=["result Ann 7 Bob 5", "result Bob 2 Ann 1"])
    return db


def another_programs(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


NOT_OURS, DAMAGED = "not a file of saved nights", "is damaged"
SPOILT = {
    "text": (lambda path: path.write_text("home,away\n" * 50), NOT_OURS),
    "one byte": (lambda path: path.write_text("\n"), NOT_OURS),
    "another program's": (another_programs, NOT_OURS),
    "header": (lambda path: overwrite(path, 0, b"x" * 100), NOT_OURS),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:117]), DAMAGED),
    "schema": (lambda path: overwrite(path, 100, random.Random(1).randbytes(PAGE - 100)), DAMAGED),
    "lost table": (lambda path: sql(path, "DROP TABLE amendment"), DAMAGED),
    "no format": (lambda path: sql(path, "PRAGMA user_version = 0"), DAMAGED),
    "newer format": (lambda path: sql(path, "PRAGMA user_version = 3; DROP TABLE notes"), "in format 3"),
}


@pytest.mark.parametrize(("spoil", "cause"), SPOILT.values(), ids=SPOILT)
def test_a_file_that_cannot_be_used_is_refused_untouched(saved, spoil, cause):
    saved.with_name("nights.backup-1.db").unlink()
    spoil(saved)
    before = saved.read_bytes()
    for command in [NEW_NIGHT, *READERS]:
        status, out, err = run(*command, moves=["result Ann 3 Bob 0"])
        assert (status, out, len(err.splitlines())) == (2, "", 1), command
        assert err.startswith(str(saved)) and cause in err
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_a_folder_is_no_save(tmp_path):
    status, _, err = run(*NEW_NIGHT, "--db", tmp_path)
    assert status == 2 and NOT_OURS in err


def test_a_disk_that_fills_up_keeps_every_move_shown_and_shows_no_other(saved):
    host = Host("resume", limit=partial(full_disk, saved.stat().st_size))
    status, said = host.finish(*["rename Ann Al", "rename Al Ann"] * 200)
    made = said.count("is now called")
    assert status == 2 and f"Line {made + 1} and those after it were not played" in said
    assert "disk is full" in said
    assert len(Archive(saved).open().record.amendments) == 2 + made > 2


@pytest.mark.parametrize("command", [("resume",), NEW_NIGHT])
def test_a_full_disk(saved, command):
    before = saved.read_bytes()
    status, said = Host(*command, limit=partial(full_disk, 0)).finish("result Ann 9 Bob 0")
    assert status == 2 and "disk is full" in said and "9–0" not in said and "is saved" not in said
    assert saved.read_bytes() == before


@needs_permissions
@pytest.mark.parametrize("locked", ["file", "folder"])
def test_read_only_nights_can_be_read_but_not_played(saved, locked):
    before, path = saved.read_bytes(), saved if locked == "file" else saved.parent
    path.chmod(0o500)
    try:
        for command in [("resume",), NEW_NIGHT]:
            status, said = Host(*command, limit=without_privileges).finish("result Ann 9 Bob 0")
            assert status == 2 and "read-only" in said and "9–0" not in said
        status, said = Host("report", limit=without_privileges).finish()
        assert status == 0 and "Ann beat Bob 7–5" in said
    finally:
        path.chmod(0o700)
    assert saved.read_bytes() == before


@needs_permissions
def test_a_first_night_in_a_read_only_folder(db):
    db.parent.chmod(0o500)
    status, said = Host(*NEW_NIGHT, limit=without_privileges).finish()
    db.parent.chmod(0o700)
    assert status == 2 and "read-only" in said and not db.exists()


def test_what_could_not_be_saved_is_not_made_and_can_be_tried_again(saved, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0)
    opened, heard = Archive(saved).open(), []
    table = Table(opened.record, opened.storage)
    table.subscribe(heard.append)
    before, result = table.snapshot(in_seat(0)), Result((0, 1), (9, 0))
    with closing(sqlite3.connect(saved)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        for change in (
            partial(table.submit, result, HOST),
            partial(table.submit, Undo(), HOST),
            partial(table.submit, Fix(1, None), HOST),
        ):
            with pytest.raises(NotSaved, match="save-busy"):
                change()
            assert (table.snapshot(in_seat(0)), heard) == (before, [])
    table.submit(result, HOST)
    assert Archive(saved).open().view == table.view() != opened.view


@pytest.mark.parametrize("swap", ["deleted", "older copy", "other nights"])
def test_a_file_swapped_under_a_running_night_is_not_written_to(saved, tmp_path, swap):
    other = tmp_path / "other.db"
    if swap == "older copy":
        shutil.copy(saved, other)
    else:
        run(*NEW_NIGHT, "--db", other, moves=["result Bob 1 Ann 0"] * 3)
    host, before = Host("resume"), other.read_bytes()
    host.play("result Ann 3 Bob 0")
    saved.unlink() if swap == "deleted" else other.replace(saved)
    status, said = host.finish("result Ann 9 Bob 0")
    assert status == 2 and "9–0" not in said
    if swap == "deleted":
        assert "has been moved" in said and not saved.exists()
    else:
        assert "has been replaced" in said and saved.read_bytes() == before


def as_on_python_3_14():
    """There these answer False, and no longer raise, for a file that is out of reach."""
    Path.exists = lambda path: os.path.exists(path)  # noqa: PTH110
    Path.is_file = lambda path: os.path.isfile(path)  # noqa: PTH113
    without_privileges()


@needs_permissions
@pytest.mark.parametrize("command", [NEW_NIGHT, *READERS, ("merge",), ("delete", 1), ("restore", 1)])
def test_nights_in_a_folder_that_cannot_be_read_are_not_taken_for_none(saved, command):
    saved.parent.chmod(0)
    try:
        status, said = Host(*command, limit=as_on_python_3_14).finish()
    finally:
        saved.parent.chmod(0o700)
    assert status == 2 and "out of reach" in said


class WhereFoldersDoNotSync(sqlite3.Connection):
    """SQLite syncs the folder last of all, so the commit that it reports as failed is in the file."""

    def commit(self):
        had_changes = self.in_transaction
        super().commit()
        if had_changes:
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR_DIR_FSYNC
            raise error


def test_a_move_that_is_in_the_file_is_made_though_its_folder_cannot_be_synced(saved, monkeypatch):
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=WhereFoldersDoNotSync))
    status, out, err = run("resume", moves=["result Ann 9 Bob 0"])
    assert (status, err) == (0, "") and "9–0" in out
    assert len(run("report", "--json").json["games"]) == 3
