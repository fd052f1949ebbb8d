"""Damage is always noticed, and costs no more than it must."""

import json
import sqlite3
from contextlib import closing

import pytest

from benchmarks import bit_flips
from blm.store import rows
from blm.store.archive import Archive
from blm.store.database import Database
from blm.store.schema import AMENDMENT, NIGHT, PROGRESS
from tests.cli.pty import Laptop
from tests.store.hosts import PAGE, overwrite, run, sql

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

    assert Archive(db).restore(2).copy.read_bytes() == before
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
    assert (status, out) == (2, "") and "Night 2 is damaged" in err and "Restore a copy" in err
    assert run("nights", "--json").json[0]["number"] == 1
    assert Archive(db, warn=told.append).latest() is None and len(told) == 1
    assert db.read_bytes() == before

    assert len(run("resume", 1, "--json", moves=["result Ann 3 Bob 0"]).json["games"]) == 3
    assert "Night 3 is saved" in run(*NEW_NIGHT).out


def test_a_damaged_last_night_does_not_block_a_new_one_at_the_terminal(db):
    sql(db, "UPDATE amendment SET entries = 'x'")
    rules = ("--box", "--wins", 5, "--series-wins", 4, "--die", "1,2,3", "--preset", "book")
    with Laptop(*NEW_NIGHT, *rules, "--no-phones") as laptop:
        assert "Night 2 is damaged" in " ".join(laptop.everything.split())
        laptop.enter("ann 3 bob 0")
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


def test_without_the_contents_every_night_is_still_found(db):
    sql(db, "UPDATE contents SET last = 1")
    report = run("report", "--json")
    assert len(report.json["games"]) == 3 and report.err.count("Part of this file is damaged") == 1
    assert "Night 3 is saved" in run(*NEW_NIGHT).out
    assert run("nights").err == ""


@pytest.mark.parametrize("harm", ["cut short", "zeroed page"])
def test_sound_nights_in_a_broken_file_can_be_played_on(db, harm):
    run("resume", moves=["rename Ann Al", "rename Al Ann"] * 60)
    size = db.stat().st_size
    db.write_bytes(db.read_bytes()[:-PAGE]) if harm == "cut short" else overwrite(
        db, size - PAGE, bytes(PAGE)
    )
    before = db.read_bytes()
    assert "Night 2 is damaged" in run("report").err

    assert "nights.damaged.db" in run("resume", 1, moves=["result Ann 3 Bob 0"]).err
    assert db.with_name("nights.damaged.db").read_bytes()[PAGE:] == before[PAGE:]
    assert scores("report") == [[7, 5], [2, 1], [3, 0]]
    with closing(sqlite3.connect(db)) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    Archive(db).restore(2)
    assert scores("report", 2) == SCORES


def test_a_flipped_bit_never_gives_a_different_night(tmp_path):
    outcomes = bit_flips.flip_bits(tmp_path, 25)
    assert outcomes[bit_flips.DIFFERENT] == outcomes[bit_flips.UNSAVED] == 0 < outcomes["one night refused"]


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
        text = json.dumps(row).replace(known, unknown)
        return json.loads(text.replace(json.dumps(known)[1:-1], json.dumps(unknown)[1:-1]))

    with Database(db).writing() as queries:
        stored = queries.stored(2)
        night = rows.sealed(later(stored.night))
        cells = [(it["cause"], it["keep"], it["entries"]) for it in map(later, stored.amendments)]
        chain = rows.chained(2, 0, night["seal"], cells)
        queries.put(NIGHT, night)
        queries.put(AMENDMENT, *chain)
        queries.put(PROGRESS, rows.sealed({**stored.progress, "last_seal": chain[-1]["seal"]}))
    status, _, err = run("resume")
    assert status == 2 and "Update blm" in err and "damaged" not in err
    assert run("stats", "--json").json["nights"] == 2


def test_only_the_flags_that_were_set_are_written(db):
    run(*NEW_NIGHT, "--wins", 3, "--series-wins", 4)
    with closing(sqlite3.connect(db)) as file:
        setups = [json.loads(text) for (text,) in file.execute("SELECT setup FROM night WHERE number > 1")]
    assert [set(it["rules"]) for it in setups] == [{"deck", "players"}, {"deck", "players", "wins"}]


def test_a_commit_is_flushed_through_the_drive(db):
    with Database(db).writing() as queries:
        asked = [
            queries._connection.exec_driver_sql(f"PRAGMA {it}").scalar()
            for it in ("fullfsync", "synchronous")
        ]
    assert asked == [1, 3]
