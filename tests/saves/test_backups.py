"""A sound file is backed up as it goes, and a damaged one is restored with nothing lost that can be had."""

import random
import shutil
import stat
from functools import partial

import pytest

from tests.cli.pty import Laptop
from tests.saves.hosts import PAGE, Host, full_disk, overwrite, run, sql

SHORT = ("--wins", 2, "--series-wins", 1)
CUP = ["result Ann 3 Bob 1", "result Ann 4 Bob 1", "result Ann 5 Bob 1"]


def finish_a_night():
    return run("league", "Ann", "Bob", *SHORT, moves=CUP)


def backups(db):
    return {it.name: it.read_bytes() for it in sorted(db.parent.glob("nights.backup-*.db"))}


def everything(*flags):
    nights = run("nights", "--json", *flags).json
    reports = [run("report", it["number"], "--json", *flags).json for it in nights]
    return nights, reports, run("stats", "--json", *flags).json, run("merge", *flags).out


def test_a_backup_is_made_at_first_at_each_cup_and_at_each_change_to_the_records(db, tmp_path):
    def is_backed_up():
        return everything("--db", db.with_name(max(backups(db)))) == everything()

    run("league", "Ann", "Bob", *SHORT)
    assert list(backups(db)) == ["nights.backup-1.db"] and is_backed_up()
    run("resume", moves=CUP[:2])
    assert not is_backed_up()
    other = tmp_path / "other.db"
    run("league", "Robert", "Cy", "--db", other)
    for command, moves in [
        (["resume"], CUP[2:]),
        (["resume"], ["fix 3 Ann 1 Bob 5"]),
        (["import", other], []),
        (["merge", "Robert", "Bob"], []),
        (["merge", "--undo", "Robert"], []),
        (["delete", 1], []),
        (["restore", 1], []),
    ]:
        assert run(*command, moves=moves).err == "" and is_backed_up(), command
    assert list(backups(db)) == [f"nights.backup-{number}.db" for number in (6, 7, 8)]
    assert stat.S_IMODE(db.with_name("nights.backup-8.db").stat().st_mode) == 0o600


HARM = {
    "header": lambda db: overwrite(db, 0, b"x" * 100),
    "format": lambda db: sql(db, "PRAGMA user_version = 3"),
    "list of tables": lambda db: overwrite(db, 100, random.Random(1).randbytes(PAGE - 100)),
    "a page": lambda db: overwrite(db, 2 * PAGE, bytes(PAGE)),
    "cut short": lambda db: db.write_bytes(db.read_bytes()[: 3 * PAGE]),
    "emptied": lambda db: db.write_bytes(b""),
    "contents": lambda db: sql(db, "UPDATE contents SET last = 1"),
    "a set-up": lambda db: sql(db, "UPDATE night SET opening = 'x' WHERE number = 2"),
    "a move": lambda db: sql(db, "DELETE FROM amendment WHERE night = 2 AND revision = 2"),
}


@pytest.mark.parametrize("harm", HARM.values(), ids=HARM)
def test_a_damaged_file_names_the_way_out_which_brings_everything_back_and_keeps_it(db, harm):
    finish_a_night()
    run("league", "Ann", "Robert", *SHORT, moves=[it.replace("Bob", "Robert") for it in CUP])
    run("merge", "Robert", "Bob")
    before = everything()
    harm(db)
    damaged = db.read_bytes()
    status, _, err = run("report")
    assert status == 2 and "blm restore" in err
    status, out, _ = run("restore")
    assert status == 0 and "restored from the backup" in out and "nights.damaged.db" in out
    assert everything() == before
    assert db.with_name("nights.damaged.db").read_bytes()[PAGE : len(damaged)] == damaged[PAGE:]
    assert finish_a_night().err == ""


def test_a_damaged_file_pushes_out_no_backup_and_the_nights_played_since_are_kept(db):
    finish_a_night()
    sql(db, "UPDATE amendment SET entries = 'x' WHERE night = 1 AND revision = 2")
    sound = backups(db)
    for _ in range(4):
        assert "blm restore" in finish_a_night().err
    run("league", "Cy", "Dan", moves=["result Cy 1 Dan 0"])
    run("delete", 1)
    assert backups(db) == sound
    assert "Night 1 is whole again" in run("restore").out
    run("restore", 1)
    assert [len(it["games"]) for it in everything()[1]] == [3, 3, 3, 3, 3, 1]


def test_restoring_one_night_takes_it_from_the_backup_before_it_cuts_it_back(db):
    finish_a_night()
    sql(db, "DELETE FROM amendment WHERE revision = 2")
    assert "Night 1 is whole again" in run("restore", 1).out
    assert run("report", "--json").json["champion"] == "Ann"


def test_a_damaged_backup_is_passed_over(db):
    finish_a_night()
    run("league", "Cy", "Dan")
    run("delete", 2)
    sql(db.with_name(max(backups(db))), "DELETE FROM amendment")
    overwrite(db, 0, b"x" * 100)
    assert "may be missing" in run("restore").out
    assert run("report", 1, "--json").json["champion"] == "Ann"


def test_a_file_that_was_deleted_comes_back(db):
    finish_a_night()
    before = everything()
    db.unlink()
    assert run("restore").status == 0 and everything() == before


@pytest.mark.parametrize("replaced", [False, True])
def test_the_backups_of_another_file_do_not_push_out_the_last_of_this_one(db, tmp_path, replaced):
    run("league", "Cy", "Dan", *SHORT, moves=["result Cy 1 Dan 0"] * 3)
    db.unlink()
    if replaced:
        run("league", "Eve", "Fay", "--db", tmp_path / "other.db")
        shutil.copyfile(tmp_path / "other.db", db)
    assert "nights.earlier.db" in finish_a_night().err
    for _ in range(3):
        assert finish_a_night().err == ""
    run("import", db.with_name("nights.earlier.db"))
    assert run("nights", "--json").json[-1]["champion"] == "Cy"


@pytest.mark.parametrize("has_a_night", [False, True])
def test_a_sound_file_is_not_restored(db, has_a_night):
    if has_a_night:
        run("league", "Ann", "Bob", moves=CUP[:1])
    files = {it: it.read_bytes() for it in db.parent.iterdir()}
    status, _, err = run("restore")
    assert status == 2 and "nothing to restore" in err
    assert {it: it.read_bytes() for it in db.parent.iterdir()} == files


def test_a_later_releases_file_is_not_taken_for_a_damaged_one(db):
    finish_a_night()
    for path in (db, db.with_name(max(backups(db)))):
        sql(path, "PRAGMA user_version = 3")
    assert "Update blm" in run("nights").err and "Update blm" in run("restore").err


def test_another_programs_file_is_not_restored_over(db):
    db.write_text("home,away\n" * 50)
    status, _, err = run("restore")
    assert status == 2 and "no sound backup" in err and db.read_text() == "home,away\n" * 50


def test_a_restore_that_finds_no_room_changes_nothing(db):
    finish_a_night()
    sql(db, "DELETE FROM amendment")
    files = {it: it.read_bytes() for it in db.parent.iterdir()}
    status, said = Host("restore", limit=partial(full_disk, PAGE)).finish()
    assert status == 2 and "disk is full" in said
    assert {it: it.read_bytes() for it in db.parent.iterdir()} == files


def test_a_backup_that_cannot_be_made_does_not_stop_the_move(db):
    run("league", "Ann", "Bob", *SHORT, moves=CUP[:2])
    for number in range(3):  # The oldest cannot be removed.
        db.with_name(f"nights.backup-{number + 5}.db").mkdir()
    status, _, err = run("resume", moves=CUP[2:])
    assert status == 0 and "no backup was made" in err
    assert run("report", "--json").json["champion"] == "Ann"


def test_serving_a_damaged_file_offers_to_restore_it_first(db):
    finish_a_night()
    HARM["header"](db)
    with Laptop("serve", "--no-browser", "--host", "127.0.0.1", "--port", 0) as laptop:
        laptop.wait_for("Restore it from its backup?")
        laptop.type("\r")
        laptop.wait_for("Serving phones")
    assert run("report", "--json").json["champion"] == "Ann"
