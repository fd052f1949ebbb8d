"""A file saved in format 1 opens the same for good. If this fails, mend the program and not the fixture.

Night 1 is a whole night with the box, night 2 a final between bots, and night 3 a dealt night with
its own deck, players and die, left inside a card window with Bobby's seat on a phone.
"""

import json
import shutil
import signal
import sqlite3
import stat
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from blm.saves.archive import Archive
from blm.table.table import Table
from tests.saves import states
from tests.saves.hosts import PAGE, Host, full_disk, overwrite, run, sql

FIXTURES = Path(__file__).parent / "fixtures"
ORIGINAL = (FIXTURES / "format-1.db").read_bytes()
EXPECTED = json.loads((FIXTURES / "format-1.json").read_text(encoding="utf-8"))
FILES = ["nights.backup-1.db", "nights.db", "nights.format-1.db"]
BOBBYS_PHONE = "TBycQtBvwkysvRUJb63VwX4sQulXtQl9"


@pytest.fixture(autouse=True)
def saved(db):
    shutil.copyfile(FIXTURES / "format-1.db", db)


def format_of(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0]


def whole_state(record):
    state = states.whole_state(record, flags=EXPECTED[0]["setup"]["rules"])
    assert len(state.pop("live")) == bool(state["under_way"])
    return state


@pytest.mark.parametrize("number", [1, 2, 3])
def test_each_night_opens_to_its_whole_state(db, number):
    expected = json.loads((FIXTURES / "format-1.json").read_text(encoding="utf-8"))[number - 1]
    assert whole_state(Archive(db).open(number).record) == expected
    assert run("report", number, "--format", "html").status == run("export", number).status == 0
    assert db.read_bytes() == (FIXTURES / "format-1.db").read_bytes()


def test_the_unfinished_night_plays_on_and_undoes_to_its_start(db):
    _, record, view, storage, _ = Archive(db).open()
    assert Table(record, storage).seat_of(BOBBYS_PHONE) == 1
    assert run("resume", moves=["play Ann slapshot", "pass Bobby", "pass Ann", "roll 0 4"]).err == ""
    assert Archive(db).open().view.live[0].periods[len(view.live[0].periods)].goals == (6, 4)
    assert run("resume", "--json", moves=["undo"] * 60).json["games"] == []
    assert Archive(db).open().view.names == ("Ann", "Bob", "Cy", "Rob")


def test_the_first_write_migrates_every_night_and_keeps_a_copy(db):
    def all_of_it():
        return [run(command, "--json").json for command in ("nights", "stats", "report")]

    before = all_of_it()
    assert db.read_bytes() == ORIGINAL and list(db.parent.iterdir()) == [db]
    Archive(db).set_notes({"lobby": []})
    assert format_of(db) == 2 and all_of_it() == before
    assert [whole_state(Archive(db).open(number).record) for number in (1, 2, 3)] == EXPECTED
    copy = db.with_name("nights.format-1.db")
    assert copy.read_bytes() == ORIGINAL and stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert sorted(it.name for it in db.parent.iterdir()) == FILES

    sql(db, "DELETE FROM amendment")
    assert run("stats", "--json").json == before[1]


def test_a_second_migration_does_not_overwrite_the_first_ones_copy(db):
    db.with_name("nights.format-1.db").write_text("kept")
    Archive(db).set_notes({})
    assert db.with_name("nights.format-1.db").read_text() == "kept"
    assert db.with_name("nights.format-1-2.db").read_bytes() == ORIGINAL


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize("stage", ["copying", "rewriting"])
def test_a_full_disk_or_a_kill_during_migration_loses_nothing(db, stage, killed):
    # Nights with no moves grow most in format 2, so there can be room for the copy and none for them.
    for number in range(4, 40):
        columns = "started, '2000', setup, opening, gms, phase, champion"
        sql(db, f"INSERT INTO night SELECT {number}, {columns} FROM night WHERE number = 1")
    before = db.read_bytes()
    room = len(before) // 2 if stage == "copying" else len(before) + PAGE
    status, said = Host("resume", limit=partial(full_disk, room, fatal=killed)).finish("play Ann slapshot")
    assert status == -signal.SIGXFSZ if killed else status == 2 and "disk is full" in said
    assert (db.read_bytes() != before) == (killed and stage == "rewriting")
    assert [whole_state(Archive(db).open(number).record) for number in (1, 2, 3)] == EXPECTED
    assert db.read_bytes() == before
    assert run("resume", moves=["play Ann slapshot"]).err == ""
    assert sorted(it.name for it in db.parent.iterdir() if ".new." not in it.name) == FILES


@pytest.mark.parametrize("harm", ["zeroed", "out of step"])
def test_a_broken_index_hides_no_game_and_blocks_no_move(db, harm):
    with closing(sqlite3.connect(db)) as file:
        pages = [page for (page,) in file.execute("SELECT rootpage FROM sqlite_master WHERE type = 'index'")]
    for start in (PAGE * (page - 1) for page in pages):
        # The second leaves a well-formed page that lists only its first row.
        overwrite(db, start, bytes(PAGE)) if harm == "zeroed" else overwrite(db, start + 3, b"\0\1")
    assert [whole_state(Archive(db).open(number).record) for number in (1, 2, 3)] == EXPECTED
    assert run("resume", moves=["play Ann slapshot"]).err == ""
    assert [whole_state(Archive(db).open(number).record) for number in (1, 2)] == EXPECTED[:2]
    assert len(Archive(db).open(3).record.amendments) == EXPECTED[2]["revision"] + 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("UPDATE amendment SET entries = 'x' WHERE night = 1 AND revision = 9", "blm restore 1"),
        ("UPDATE amendment SET keep = 1e999 WHERE night = 1 AND revision = 9", "blm restore 1"),
        ("DELETE FROM amendment WHERE night = 1 AND revision = 9", "blm restore 1"),
        ("UPDATE night SET setup = '[]' WHERE number = 1", "blm restore"),
        ("UPDATE night SET setup = replace(setup, 'four_team', 'shootouts') WHERE number = 1", "Update blm"),
        (
            "UPDATE amendment SET entries = replace(entries, 'result', 'forfeit') WHERE night = 1",
            "Update blm",
        ),
    ],
)
def test_a_night_that_cannot_be_opened_is_the_same_after_migration(db, change, message):
    sql(db, change)
    before = run("report", 1)
    assert before.status == 2 and message in before.err
    assert run("resume", moves=["play Ann slapshot"]).status == 0
    assert format_of(db) == 2 and run("report", 1) == before
    stats = run("stats", "--json")
    assert stats.json["nights"] == 2 and message in stats.err
    if "restore 1" in message:
        Archive(db).restore(1)
        assert len(Archive(db).open(1).record.amendments) == 8


def test_programs_that_race_to_migrate_lose_nothing(db):
    hosts = [Host("league", "Ann", "Bob") for _ in range(3)]
    assert [host.finish("result Ann 1 Bob 0")[0] for host in hosts] == [0, 0, 0]
    assert [len(Archive(db).open(number).view.games) for number in (4, 5, 6)] == [1, 1, 1]
    assert [whole_state(Archive(db).open(number).record) for number in (1, 2, 3)] == EXPECTED
    assert sorted(it.name for it in db.parent.iterdir() if "backup" not in it.name) == FILES[1:]
