"""An import adds all of a file or none of it, nothing twice, and leaves its source alone."""

import shutil
from functools import partial
from pathlib import Path

import pytest

from blm.saves.archive import Archive
from tests.saves.hosts import Host, full_disk, run, sql

FORMAT_1 = Path(__file__).parents[1] / "saves" / "fixtures" / "format-1.db"
ONE, TWO = "result Ann 7 Bob 5", "result Bob 2 Ann 1"


@pytest.fixture
def other(tmp_path):
    return tmp_path / "other.db"


def everything(path):
    commands = [("nights",), ("nights", "--deleted"), ("stats",), ("report",)]
    return [run(*command, "--json", "--db", path).json for command in commands]


def scores(number):
    return [game["score"] for game in run("report", number, "--json").json["games"]]


def export(path, to, number=1):
    to.write_text(run("export", number, "--db", path).out, encoding="utf-8")
    return to


def test_everything_moves_to_a_fresh_file_and_only_once(db, other):
    run("league", "Ann", "Bob", "--db", other, moves=[ONE, TWO, "undo"])
    run("league", "Ann", "Robert", "--db", other, moves=["result Ann 1 Robert 0"])
    run("league", "Trial", "Run", "--db", other)
    run("delete", 3, "--db", other)
    run("merge", "Bob", "Robert", "--db", other)
    Archive(other).open(1).storage.set_notes({"calls": [1]})
    source = other.read_bytes()

    said = run("import", other).out
    assert "Ann and Robert: added as night 1." in said and "3 nights were added" in said
    assert "Bob counts as Robert" in said
    assert everything(db) == everything(other)
    ours, theirs = Archive(db).open(1), Archive(other).open(1)
    assert (ours.record, ours.notes) == (theirs.record, theirs.notes)

    before = db.read_bytes()
    assert "0 nights were added" in run("import", other).out and "0 nights" in run("import", db).out
    assert (db.read_bytes(), other.read_bytes()) == (before, source)


def test_what_their_host_served_and_freed_stays_with_them(db, other):
    run("league", "Ann", "Bob", "--db", other, moves=[ONE])
    Archive(other).open(1).storage.set_notes(
        {"served": {"host": None, "port": 9}, "freed": [0], "calls": [1]}
    )
    run("import", other)
    assert Archive(db).open(1).notes.keys() & {"served", "freed", "calls"} == {"calls"}

    Archive(db).open(1).storage.set_notes({"freed": [1]})
    Archive(other).open(1).storage.set_notes({"served": None, "calls": None})
    run("resume", "--db", other, moves=[TWO])
    assert "gains its later moves" in run("import", other).out
    assert Archive(db).open(1).notes["freed"] == [1]


def test_a_format_1_file_is_read_as_it_is(db, other):
    shutil.copyfile(FORMAT_1, other)
    assert "3 nights were added" in run("import", other).out
    assert everything(db) == everything(other)
    assert other.read_bytes() == FORMAT_1.read_bytes() and list(db.parent.glob("other*")) == [other]
    assert "0 nights were added" in run("import", db, "--db", other).out
    assert other.read_bytes() == FORMAT_1.read_bytes()


@pytest.mark.parametrize("number", [1, 2, 3])
def test_an_exported_night_keeps_its_date_and_is_known_by_either_route(db, other, tmp_path, number):
    shutil.copyfile(FORMAT_1, other)
    exported = export(other, tmp_path / "night.toml", number)
    assert "1 night was added" in run("import", exported).out
    ours, theirs = Archive(db).open(), Archive(other).open(number)
    assert ours.view == theirs.view and ours.listing.started.date() == theirs.listing.started.date()
    assert "already here as night 1." in run("import", exported).out
    assert f"already here as night {number}." in run("import", exported, "--db", other).out
    assert "2 nights were added" in run("import", other).out


@pytest.mark.parametrize("exported", [False, True])
@pytest.mark.parametrize("seed", [(), ("--seed", 1)])
def test_a_night_played_on_elsewhere_gains_its_moves_and_never_loses_any(db, other, tmp_path, exported, seed):
    def source():
        return export(other, tmp_path / "night.toml") if exported else other

    run("league", "Ann", "Bob", *seed, "--db", other, moves=[ONE])
    run("import", source())
    run("resume", "--db", other, moves=[TWO])
    assert "gains its later moves" in run("import", source()).out
    assert run("resume", moves=[ONE]).err == ""
    assert "already here as night 1." in run("import", source()).out
    assert scores(1) == [[7, 5], [2, 1], [7, 5]] and len(Archive(db).listings()) == 1


def test_of_a_night_that_went_two_ways_ours_is_kept(db, other):
    run("league", "Ann", "Bob")
    shutil.copyfile(db, other)
    run("resume", moves=[ONE])
    run("resume", "--db", other, moves=[TWO, TWO])
    assert "Their copy differs" in run("import", other).out and scores(1) == [[7, 5]]


def test_an_older_export_does_not_bring_back_what_was_undone(db, tmp_path):
    run("league", "Ann", "Bob", moves=[ONE, TWO])
    exported = export(db, tmp_path / "night.toml")
    run("resume", moves=["undo"])
    assert "0 nights were added" in run("import", exported).out and scores(1) == [[7, 5]]


def test_nights_that_share_a_typed_seed_are_not_taken_for_one(db, other):
    run("league", "Ann", "Bob", "--seed", 1, moves=[ONE])
    run("league", "Ann", "Bob", "--seed", 1, "--db", other, moves=[ONE, TWO])
    assert "1 night was added" in run("import", other).out


def test_a_backup_brings_back_a_damaged_night(db, other):
    run("league", "Ann", "Bob", moves=[ONE])
    shutil.copyfile(db, other)
    sql(db, "DELETE FROM amendment")
    assert "added as night 2" in run("import", other).out and scores(2) == [[7, 5]]
    assert run("restore").status == 0 and run("stats", "--json").json["nights"] == 1


def test_one_damaged_night_stops_the_whole_import(db, other):
    for _ in range(2):
        run("league", "Ann", "Bob", "--db", other, moves=[ONE])
    sql(other, "DELETE FROM amendment WHERE night = 2")
    status, out, err = run("import", other)
    assert (status, out) == (2, "") and "night 2 of that file is damaged" in err and not db.exists()
    run(*err.rpartition(": blm ")[2].split())
    assert "1 night was added" in run("import", other).out


def test_a_full_disk_leaves_none_of_it(db, other):
    run("league", "Ann", "Bob", moves=[ONE])
    shutil.copyfile(FORMAT_1, other)
    before = db.read_bytes()
    status, said = Host("import", other, limit=partial(full_disk, len(before) + 4096)).finish()
    assert status == 2 and "disk is full" in said and "added" not in said
    assert db.read_bytes() == before


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (lambda path: path.mkdir(), "folder"),
        (lambda path: path.touch(), "empty"),
        (lambda path: path.write_text("home,away\nAnn,Bob\n"), "not a saves file"),
        (lambda path: path.write_bytes(b"\x89PNG\0\0" * 9), "not a saves file"),
        (lambda path: path.write_text("mode='league'\ngms=['A','B']\nmoves='roll'"), "not a saves file"),
        (lambda path: sql(path, "CREATE TABLE recipes (name)"), "holds no night"),
        (lambda path: Archive(path).set_notes({}), "holds no night"),
    ],
)
def test_a_file_that_holds_no_nights_is_refused(db, other, make, cause):
    make(other)
    status, out, err = run("import", other)
    assert (status, out) == (2, "") and cause in err and str(other) in err and "--db" not in err
    assert not db.exists()


@pytest.mark.parametrize(("name", "ends"), [("a.csv", "Nothing was imported."), ("a.toml", "home,away")])
def test_only_what_may_be_an_export_has_its_faulty_line_pointed_out(tmp_path, name, ends):
    (tmp_path / name).write_text("home,away\nAnn,Bob\n")
    assert run("import", tmp_path / name).err.endswith(f"{ends}\n")
