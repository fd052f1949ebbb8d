"""A saved night comes back as it was left."""

import stat
import sys
from dataclasses import replace

import pytest

from blm.night.log import Cause
from blm.night.night import Night
from blm.saves.archive import Archive
from blm.table.table import Table
from tests.saves.hosts import run

LEAGUE = ("league", "Ann", "Bob", "Cy", "--seed", 5)


def seat_views(db, number=None):
    night = Archive(db).open(number).record.replay()
    return [night.view(seat) for seat in range(len(night.names))]


def test_inside_a_card_window_a_save_still_has_its_target(db):
    rosters = ["roster Ann G8 D8 D8 F8 F8 F8", "roster Bob G8 D8 D8 F8 F8 F8"]
    run("finals", "Ann", "Bob", "--box", moves=["roll 3 1", *rosters, "game Ann Bob", "play Ann hat-trick"])
    assert "not played" in run("resume", moves=["roll 1 2"]).err
    assert run("resume", moves=["play Bob great-save", "pass Ann"]).err == ""
    assert run("resume", moves=["pass Bob", "roll 1 2"]).err == ""
    assert Archive(db).open().view.live[0].score == (1, 2)


def test_undo_survives_a_restart_and_what_it_took_back_stays_in_the_record(db):
    run(*LEAGUE, moves=["result Ann 7 Bob 5"])
    after_one = seat_views(db)
    run("resume", moves=["result Bob 3 Cy 1", "result Cy 4 Ann 2", "undo"])
    assert len(run("resume", "--json").json["games"]) == 2
    run("resume", moves=["undo"])
    assert seat_views(db) == after_one
    amendments = Archive(db).open().record.amendments
    assert [it.cause for it in amendments] == [Cause.MOVE] * 3 + [Cause.UNDO] * 2
    assert "Taken back: the result Cy 4, Ann 2" in run("report").out


def test_a_restart_after_undo_buys_no_second_roll(db):
    run(*LEAGUE, "--die", "0,1,2,3,4,5,6,7,8,9", moves=["game Ann Bob", "roll", "roll"])
    rolled = seat_views(db)
    run("resume", moves=["undo", "undo"])
    assert seat_views(db) != rolled
    run("resume", moves=["roll", "roll"])
    assert seat_views(db) == rolled


def test_ids_are_never_used_again(db):
    run(*LEAGUE, moves=["result Ann 7 Bob 5", "undo"])
    run("resume", moves=["result Bob 3 Cy 1"])
    assert [entry.id for it in Archive(db).open().record.amendments for entry in it.entries] == [1, 2]


def test_people_come_and_go_across_restarts(db):
    run(*LEAGUE, moves=['join "Di Anne"', "leave Cy", "rename Ann 7", "bot Bob random"])
    gms = Archive(db).open().view.gms
    assert [(gm.name, gm.bot, gm.left) for gm in gms] == [
        ("7", None, False),
        ("Bob", "random", False),
        ("Cy", None, True),
        ("Di Anne", None, False),
    ]
    run("resume", moves=["human Bob"])
    assert Archive(db).open().view.people == [0, 1, 3]


@pytest.mark.parametrize("change", ["edited", "deleted"])
def test_a_night_needs_none_of_the_files_it_was_started_from(db, tmp_path, change):
    files = {
        "deck": '[slapshot]\neffect = "goals"\namount = 4\ncopies = 20\n',
        "players": 'players = ["G6", "D6", "F6"]\n',
        "rules": "wins = 4\nseason_cards = true\n",
    }
    flags = []
    for name, text in files.items():
        (tmp_path / name).write_text(text)
        flags += [f"--{name}", tmp_path / name]
    run(*LEAGUE, *flags, moves=["result Ann 7 Bob 5", "game Ann Bob"])
    before = seat_views(db)
    for name, text in files.items():
        path = tmp_path / name
        path.unlink() if change == "deleted" else path.write_text(text.replace("4", "2").replace("6", "9"))
    assert seat_views(db) == before
    assert run("resume", moves=["play Ann slapshot", "pass Bob", "pass Ann", "roll 1 1"]).err == ""
    view = Archive(db).open().view
    assert (view.live[0].score, view.rules.wins, {it.power for it in view.players}) == ((5, 1), 4, {6})


def test_the_recorded_draws_are_replayed_whatever_the_seed_would_give(db):
    run(*LEAGUE, moves=["result Ann 7 Bob 5", "draft Bob F", "game Ann Bob", "roll"])
    record = Archive(db).open().record
    reseeded = record._replace(setup=replace(record.setup, seed=6))
    assert Night(reseeded.setup).opening != record.opening
    Archive(db).add(reseeded)
    assert seat_views(db, 2) == seat_views(db, 1)


def test_a_seed_of_any_size_is_kept_and_unseeded_nights_differ(db):
    run("league", "Ann", "Bob", "--seed", -(10**40))
    run("league", "Ann", "Bob")
    run("league", "Ann", "Bob")
    seeds = [Archive(db).open(number).record.setup.seed for number in (1, 2, 3)]
    assert seeds[0] == -(10**40) and seeds[1] != seeds[2]


@pytest.mark.parametrize("goals", ["-3", "abc", "100", "5"])
def test_impossible_goals_are_refused_before_anything_is_stored(db, goals):
    run(*LEAGUE)
    before = db.read_bytes()
    assert "not played" in run("resume", moves=[f"result Ann {goals} Bob 5"]).err
    assert db.read_bytes() == before


def test_a_phone_keeps_its_seat_and_the_file_holds_no_credentials(db):
    def table():
        _, record, _, storage, _ = Archive(db).open()
        return Table(record, storage)

    run(*LEAGUE)
    token = table().claim(1)
    assert table().seat_of(token) == 1
    assert token.encode() not in db.read_bytes()
    run("resume", moves=["free Bob"])
    assert table().seat_of(token) is None


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is Linux's")
def test_nights_go_to_the_data_folder_unless_told_otherwise(db, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    named = tmp_path / "new folder" / "odd?name#%20.db"
    run(*LEAGUE, "--db", named)
    assert named.exists() and not db.exists()
    monkeypatch.delenv("BLM_DB")
    run(*LEAGUE)
    assert stat.S_IMODE((tmp_path / "data" / "blm" / "nights.db").stat().st_mode) == 0o600
