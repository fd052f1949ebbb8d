"""Each person's night counts once, for that person, under one name."""

import json
import sqlite3
from contextlib import closing

import pytest

from blm.saves.rows import ProgressRow
from tests.saves.hosts import run

SHORT = ("--wins", 2, "--series-wins", 1)


def night(winner, loser, *flags):
    moves = [f"result {winner} 3 {loser} 1"] * 3
    assert run("league", winner, loser, *SHORT, *flags, moves=moves).err == ""


def points(*flags):
    return {it["name"]: it["points"] for it in run("stats", "--json", *flags).json["table"]}


def as_the_first_release_outlined_it(db):
    """It marked Bob as a bot, and its outlines had no edition."""
    with closing(sqlite3.connect(db)) as file, file:
        file.row_factory = sqlite3.Row
        row = dict(file.execute("SELECT * FROM progress").fetchone())
        outline = json.loads(row["outline"])
        del outline["edition"]
        outline["gms"][1][1] = True
        row = ProgressRow(**row | {"outline": json.dumps(outline)}).sealed().model_dump()
        file.execute("UPDATE progress SET outline = :outline, seal = :seal", row)


@pytest.mark.parametrize("old_save", [False, True])
def test_a_night_belongs_to_the_person_who_sat_down_to_it(db, old_save):
    season = ["result Ann 3 Bob 1"] * 2
    moves = [*season, "bot Bob", "bot Bob expert", "result Ann 3 Bob 1"]
    assert run("league", "Ann", "Bob", *SHORT, "--json", moves=moves).json["champion"] == "Ann"
    if old_save:
        as_the_first_release_outlined_it(db)
    assert points() == {"Ann": 5, "Bob": 3}
    assert "bot" not in run("stats").out + run("report").out


def test_a_bots_seat_is_a_persons_only_while_their_sitting_in_it_stands():
    def bots():
        return [gm["name"] for gm in run("stats", "--json").json["gms"] if gm["bot"]]

    run("league", "Ann", "--bot", "Bob", moves=["result Ann 3 Bob 1", "bot Bob random"])
    assert bots() == ["Bob"]
    run("resume", moves=["human Bob", "bot Bob"])
    assert bots() == []
    run("resume", moves=["undo", "undo"])
    assert bots() == ["Bob"]


def test_an_unfinished_night_gives_points_once_its_playoff_places_are_settled():
    run("league", "Ann", "Bob", *SHORT, moves=["result Ann 3 Bob 1"])
    stats = run("stats", "--json").json
    assert (stats["table"], stats["league_nights"], stats["games"]) == ([], 0, 1)
    assert [it["number"] for it in stats["unfinished_nights"]] == [1]
    assert "left before the playoffs (no points)" in run("stats").out
    run("resume", moves=["result Ann 3 Bob 1"])
    assert points() == {"Ann": 3, "Bob": 3}


@pytest.mark.parametrize(
    ("first", "second"),
    [("D'Arcy", "D’Arcy"), ("D’Arcy", "DʼArcy"), ("Chloé", "Chloe"), ("Marc-André", "marc‑andre")],
)
def test_a_name_is_one_person_however_it_is_spelt_until_the_host_separates_them(first, second):
    night(first, "Bob")
    night(second, "Bob")
    assert points() == {first: 10, "Bob": 6}
    assert [it["champion"] for it in run("nights", "--json").json] == [first, first]
    assert run("report", "--json").json["champion"] == first
    assert f"{second} counts as {first}" in run("merge").out
    assert "two people again" in run("merge", "--undo", first).out
    assert points() == {first: 5, second: 5, "Bob": 6}
    run("merge", first, second)
    assert points() == {second: 10, "Bob": 6}


def test_two_spellings_that_shared_a_night_are_two_people_on_every_night():
    night("René", "Bob")
    night("Rene", "Bob")
    night("René", "Rene")
    assert points() == {"René": 10, "Rene": 8, "Bob": 6}
    assert list(run("resume", "--json").json["gms"]) == ["René", "Rene"]


def test_a_merge_takes_in_every_spelling_of_the_name():
    for name in ("Zoe", "Zoé", "Zed"):
        night(name, "Bob")
    run("merge", "Zoé", "Zed")
    assert points() == {"Zed": 15, "Bob": 9}


def test_after_a_merge_the_list_of_nights_and_the_corrections_use_the_one_name():
    night("Bob", "Ann")
    run("resume", moves=["fix 1 Bob 4 Ann 1"])
    night("Robert", "Ann")
    run("merge", "Bob", "Robert")
    assert "Bob" not in run("nights").out + run("nights", "--json").out
    assert "Bob" not in run("report", 1).out.replace("Robert played this night as Bob.", "")
    run("delete", 1)
    assert "Bob" not in run("nights", "--deleted").out


@pytest.fixture
def dan_is_cy(tmp_path):
    path = tmp_path / "other.db"
    night("Cy", "Ann", "--db", path)
    night("Dan", "Ann", "--db", path)
    run("merge", "Dan", "Cy", "--db", path)
    return path


def test_an_imported_merge_of_two_who_shared_one_of_our_nights_is_refused(dan_is_cy):
    night("Cy", "Dan")
    said = run("import", dan_is_cy).out
    assert "Dan and Cy both played in night 1" in said and "2 nights were added" in said
    assert points() == {"Cy": 10, "Dan": 8, "Ann": 6}


def test_a_separation_outlasts_imports_and_travels_with_the_file(db, dan_is_cy, tmp_path):
    run("import", dan_is_cy)
    assert points() == {"Cy": 10, "Ann": 6}
    run("merge", "--undo", "Dan")
    assert "stay two people" in run("import", dan_is_cy).out
    fresh = ("--db", tmp_path / "fresh.db")
    for source in (db, dan_is_cy):
        run("import", source, *fresh)
    assert points() == points(*fresh) == {"Cy": 5, "Dan": 5, "Ann": 6}
    assert "Dan counts as Cy" in run("merge", "Dan", "Cy").out
