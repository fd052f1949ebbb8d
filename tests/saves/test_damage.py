"""Damage is always noticed, and costs no more than it must."""

import json
import sqlite3
from contextlib import closing

import pytest

from benchmarks import bit_flips
from blm.core.rules import FLAGS
from blm.saves.archive import Archive
from blm.saves.database import Database
from blm.saves.rows import ProgressRow
from tests.cli.pty import Laptop
from tests.saves.hosts import PAGE, overwrite, run, sql

NEW_NIGHT = ("league", "Ann", "Bob", "--seed", 1)
SCORES = [[7, 5], [1, 0], [2, 6]]


@pytest.fixture(autouse=True)
def two_nights(db):
    run(*NEW_NIGHT, moves=["result Ann 7 Bob 5", "result Bob 2 Ann 1"])
    run(*NEW_NIGHT, moves=[f"result Ann {ann} Bob {bob}" for ann, bob in SCORES])


def scores(*command):
    return [game["score"] for game in run(*command, "--json").json["games"]]


def second(change):
    return f"UPDATE amendment SET {change} WHERE night = 2 AND revision = 2"


CUT_SHORT = {
    second("entries = 'x'"): 1,
    second("entries = CAST(x'ff00fe' AS TEXT)"): 1,
    second("entries = CAST(entries AS BLOB)"): 1,
    second("entries = replace(entries, '\"1\"', '\"3\"')"): 1,
    second("cause = 'undo'"): 1,
    second("keep = 1e999"): 1,
    second("night = 7"): 1,
    f"{second('revision = 9')}; UPDATE amendment SET revision = 2 WHERE revision = 3; "
    "UPDATE amendment SET revision = 3 WHERE revision = 9": 1,
    "DELETE FROM amendment WHERE night = 2 AND revision = 1": 0,
    "DELETE FROM amendment WHERE night = 2 AND revision = 3": 2,
    "UPDATE progress SET revision = 2 WHERE night = 2": 3,
    "UPDATE progress SET outline = replace(outline, '7', '9') WHERE night = 2": 3,
    "DELETE FROM progress WHERE night = 2": 3,
    "UPDATE notes SET notes = '{\"phones\":true}' WHERE night = 2": 3,
    "DELETE FROM notes WHERE night = 2": 3,
}


@pytest.mark.parametrize(("damage", "sound"), CUT_SHORT.items())
def test_a_damaged_night_is_offered_up_to_its_last_sound_move(db, damage, sound):
    sql(db, damage)
    before = db.read_bytes()
    status, out, err = run("resume", moves=["result Ann 3 Bob 0"])
    assert (status, out) == (2, "") and "Night 2 is damaged" in err
    assert f"with {sound} game" in err and "blm restore 2" in err
    assert scores("report", 1) == [[7, 5], [2, 1]]
    assert db.read_bytes() == before

    assert run("restore", 2).status == 0 and db.with_name("nights.damaged.db").read_bytes() == before
    assert run("resume", moves=["result Ann 3 Bob 0"]).err == ""
    assert scores("report", 2) == [*SCORES[:sound], [3, 0]]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE night SET setup = replace(setup, 'Bob', 'Rob') WHERE number = 2",
        "UPDATE night SET opening = '{}' WHERE number = 2",
        "UPDATE night SET started = CAST(x'ff' AS TEXT) WHERE number = 2",
        "DELETE FROM night WHERE number = 2",
        "DELETE FROM night WHERE number = 2; DELETE FROM progress WHERE night = 2",
    ],
)
def test_a_night_that_has_lost_its_start_leaves_the_others_usable(db, damage):
    sql(db, damage)
    before, told = db.read_bytes(), []
    status, out, err = run("resume", moves=["result Ann 3 Bob 0"])
    assert (status, out) == (2, "") and "Night 2 is damaged" in err and "blm restore" in err
    assert run("nights", "--json").json[0]["number"] == 1
    assert Archive(db, warn=told.append).latest() is None and len(told) == 1
    assert db.read_bytes() == before

    assert len(run("resume", 1, "--json", moves=["result Ann 3 Bob 0"]).json["games"]) == 3
    assert "Night 3 is saved" in run(*NEW_NIGHT).out
    assert "Night 2 is in no backup" in run("restore").out
    assert run("nights").err == run("nights", "--deleted").err == run("delete", 3).err == ""


def test_a_damaged_last_night_does_not_block_a_new_one_at_the_terminal(db):
    sql(db, "UPDATE amendment SET entries = 'x'")
    rules = ("--box", "--wins", 5, "--series-wins", 4, "--die", "1,2,3", "--preset", "book")
    with Laptop(*NEW_NIGHT, *rules, "--no-phones") as laptop:
        assert "Night 2 is damaged" in " ".join(laptop.everything.split())
        laptop.enter("", "ann 3 bob 0")
    assert [game.score for game in Archive(db).open(3).view.games] == [(3, 0)]


def test_resuming_at_a_terminal_asks_before_it_cuts_a_night_back(db):
    sql(db, second("entries = 'x'"))
    before = db.read_bytes()
    with Laptop("resume") as laptop:
        assert "with 1 game played?" in " ".join(laptop.everything.split())
        assert db.read_bytes() == before
        laptop.enter("")
        laptop.enter("ann 3 bob 0")
    assert scores("report") == [[7, 5], [3, 0]]


def test_the_records_replay_nothing_and_pass_over_an_outline_that_has_changed(db):
    whole = run("stats", "--json").json
    sql(db, "DELETE FROM amendment")
    assert run("stats", "--json").json == whole
    sql(db, "UPDATE progress SET outline = replace(outline, '7', '9') WHERE night = 2")
    stats = run("stats", "--json")
    assert stats.json["nights"] == 1 and "Night 2 is damaged" in stats.err


def test_a_log_that_goes_on_past_its_recorded_end_is_noticed(db, tmp_path):
    older = tmp_path / "older.db"
    older.write_bytes(db.read_bytes())
    run("resume", moves=["result Ann 3 Bob 0"])
    sql(db, f"ATTACH '{older}' AS older; REPLACE INTO progress SELECT * FROM older.progress")
    assert "with 4 games" in run("report").err


def test_without_the_contents_or_a_backup_every_night_is_still_found(db):
    sql(db, "UPDATE contents SET last = 1")
    db.with_name("nights.backup-1.db").unlink()
    assert "blm restore" in run("report").err and run("restore").status == 0
    assert scores("report") == SCORES and "Night 3 is saved" in run(*NEW_NIGHT).out


@pytest.mark.parametrize("harm", ["cut short", "zeroed page"])
def test_a_broken_file_is_not_written_to_until_it_is_restored(db, harm):
    run("resume", moves=["rename Ann Al", "rename Al Ann"] * 60)
    if harm == "cut short":
        db.write_bytes(db.read_bytes()[:-PAGE])
    else:
        overwrite(db, db.stat().st_size - PAGE, bytes(PAGE))
    before = db.read_bytes()
    assert "blm restore" in run("report").err
    assert "blm restore" in run("resume", 1, moves=["result Ann 3 Bob 0"]).err and db.read_bytes() == before

    assert "Night 2 now ends at its last sound move, with 3 games" in run("restore").out
    assert db.with_name("nights.damaged.db").read_bytes()[PAGE : len(before)] == before[PAGE:]
    assert run("resume", 1, moves=["result Ann 3 Bob 0"]).err == ""
    assert (scores("report", 1), scores("report", 2)) == ([[7, 5], [2, 1], [3, 0]], SCORES)
    with closing(sqlite3.connect(db)) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_flipped_bit_loses_no_finished_night_and_never_gives_a_different_one(tmp_path):
    outcomes = bit_flips.flip_bits(tmp_path, 15)
    assert not any(outcomes[it] for it in bit_flips.FAILURES) and outcomes[bit_flips.RESTORED]


@pytest.mark.parametrize(
    ("known", "unknown"),
    [
        ('"rules":{', '"rules":{"shootouts":true,'),
        ('"effect":"goals"', '"effect":"zamboni"'),
        ('"mode":', '"arena":"Forum","mode":'),
        ('"result"', '"forfeit"'),
        ('"result"', '"result","away"'),
        ('"cause": "move"', '"cause": "replay"'),
    ],
)
def test_what_a_later_release_wrote_asks_for_an_update(db, known, unknown):
    def later(row):
        text = json.dumps(row.model_dump()).replace(known, unknown)
        return type(row)(**json.loads(text.replace(json.dumps(known)[1:-1], json.dumps(unknown)[1:-1])))

    with Database(db).writing() as tables:
        stored = tables.night(2)
        chain = [later(stored.start).sealed()]
        for row in stored.amendments:
            chain.append(later(row).sealed(after=chain[-1].seal))
        tables.put(
            *chain, ProgressRow(**stored.progress.model_dump() | {"last_seal": chain[-1].seal}).sealed()
        )
    status, _, err = run("resume")
    assert status == 2 and "Update blm" in err and "damaged" not in err
    assert run("stats", "--json").json["nights"] == 2


def test_every_flag_is_written_so_that_no_night_depends_on_a_default(db):
    run(*NEW_NIGHT, "--deadline", 3)
    with closing(sqlite3.connect(db)) as file:
        (setup,) = file.execute("SELECT setup FROM night WHERE number = 3").fetchone()
    assert set(json.loads(setup)["rules"]) == {*FLAGS, "deck", "players"}


def test_a_commit_is_flushed_through_the_drive(db):
    with Database(db).writing() as tables:
        assert [tables.sql(f"PRAGMA {it}").scalar() for it in ("fullfsync", "synchronous")] == [1, 3]
