"""`blm nights`, `standings`, `report`, `export` and `stats`, and seasons brought in from a sheet."""

import pytest

from blm.core.rules import Mode
from blm.core.seats import GM
from blm.files.rulesets import ruleset_from
from blm.night.log import new_record
from blm.night.setup import Setup
from blm.reports import Format
from blm.saves.archive import Archive
from tests.cli.pty import Laptop
from tests.process import ROOT, blm
from tests.saves.hosts import run

INPUTS = ROOT / "tests" / "files" / "inputs"
SHORT = ("--wins", 2, "--series-wins", 1)
WHOLE_NIGHT = ["result Ann 7 Bob 5", "result Ann 2 Bob 1", "result Bob 4 Ann 3"]
SEED = 918273645546372819


@pytest.fixture
def two_nights():
    run("league", "Ann", "Bob", *SHORT, moves=WHOLE_NIGHT)
    run("league", "Cy", "Ann", moves=["result Cy 9 Ann 0"])


def test_with_nothing_saved_each_command_says_how_to_start_and_makes_no_file(db):
    for command, expected in {
        "nights": 0,
        "stats": 0,
        "resume": 2,
        "standings": 2,
        "report": 2,
        "export": 2,
    }.items():
        status, out, err = run(command)
        assert status == expected and "blm league" in out + err and "blm serve" in out + err
    assert not db.exists()


def test_the_list_names_the_file_to_back_up_or_to_send_to_another_host(two_nights, db):
    with Laptop("nights") as laptop:
        assert str(db) in "".join(laptop.everything.split())
    assert str(db) not in run("nights").out


def test_nights_are_listed_oldest_first(two_nights):
    listed = [(it["number"], it["gms"], it["phase"], it["champion"]) for it in run("nights", "--json").json]
    assert listed == [(1, ["Ann", "Bob"], "over", "Bob"), (2, ["Cy", "Ann"], "season", None)]
    _, first, second = run("nights").out.splitlines()
    assert "Cup: Bob" in first and "Regular season" in second


@pytest.mark.parametrize("command", ["resume", "standings", "report", "export"])
def test_the_latest_night_is_the_default(two_nights, command):
    assert "Cy" in run(command).out
    assert "Bob" in run(command, 1).out
    assert "Cy" in run(command).out, "Looking at a night does not make it the latest."
    run("resume", 1, moves=["undo"])
    assert "Cy" not in run(command).out
    status, _, err = run(command, 3)
    assert status == 2 and "blm nights" in err


@pytest.mark.parametrize("night", ["0", "x", "1.0", "٣", "9" * 30])
def test_what_is_no_night_is_refused(two_nights, night):
    status, out, err = run("report", night)
    assert (status, out) == (2, "") and "There is no night" in err


def test_an_unknown_format_lists_the_known_ones(two_nights):
    status, out, err = run("report", "--format", "pdf")
    assert (status, out) == (2, "") and all(it in err for it in Format)


def test_standings_and_the_report_print_the_same_object(two_nights):
    state = run("standings", 1, "--json").json
    assert state == run("report", 1, "--format", "json").json == run("resume", 1, "--json").json
    assert state["champion"] == "Bob" and "hand" not in state["gms"]["Ann"]


def test_standings_settle_arguments():
    games = ["Bob 3 Cy 1", "Cy 9 Dan 0", "Ann 2 Bob 1", "Ann 2 Cy 0", "Ann 1 Dan 0"]
    run("league", "Ann", "Bob", "Cy", "Dan", moves=[f"result {it}" for it in games])
    said = run("standings").out
    assert "Head to head" in said and "bringing the trade deadline: Ann." in said
    assert "Bob takes second place: level on wins with Cy, but 1–0 in games between them." in said
    run("resume", moves=["result Ann 1 Dan 0"])
    assert "ending the season: Ann." in run("standings").out


def test_a_saved_night_keeps_its_own_rules(two_nights):
    assert run("standings", "--wins", 3).status == 2


def test_stats_total_every_night(two_nights):
    stats = run("stats", "--json").json
    assert [(it["name"], it["cups"], it["nights"], it["wins"]) for it in stats["gms"]] == [
        ("Bob", 1, 1, 0),
        ("Ann", 0, 2, 2),
        ("Cy", 0, 1, 1),
    ]
    assert "Cy beat Ann 9–0" in run("stats").out


def test_nothing_but_the_export_tells_the_secrets_of_an_unfinished_night(db):
    moves = ["result Ann 7 Bob 5", "result Bob 2 Ann 1", "game Ann Bob"]
    said = [run("league", "Ann", "Bob", "--season-cards", "--seed", SEED, moves=moves)]
    night = Archive(db).open().record.replay()
    cards = [card for seat in (0, 1) for card in night.view(seat).hand]
    said += [run("report", "--format", it) for it in Format]
    said += [run(it, *flag) for it in ("resume", "nights", "standings", "stats") for flag in ([], ["--json"])]
    for status, out, err in said:
        text = (out + err).lower().replace(" ", "-")
        assert status == 0 and not any(secret in text for secret in [*cards, str(SEED)])
    _, out, err = run("export")
    assert len(cards) == 2 and all(card in out for card in cards) and "secret" in err


@pytest.mark.parametrize("finished", [False, True])
def test_an_export_replays_to_the_same_state(tmp_path, finished):
    moves = [
        "result Bob 1 Ann 0",
        "draft Ann F",
        "undo",
        "draft Bob D",
        "fix 1 Ann 1 Bob 0",
        "rename Bob Zoé",
    ]
    moves += ["bot Zoé", "bot Ann random"] if finished else ["game Ann Zoé", "roll"]
    run("league", "Ann", "Bob", *SHORT, moves=moves)
    _, out, warning = run("export")
    assert bool(warning) != finished
    (path := tmp_path / "night.toml").write_text(out, encoding="utf-8")
    replayed = run("run", path, "--json").json
    for gm in replayed["gms"].values():
        del gm["hand"]
    assert replayed == run("standings", "--json").json


def test_a_sheet_gives_standings_and_saves_nothing(db):
    state = run("standings", INPUTS / "excel-fr-cp1252.csv", "--json").json
    assert state["seeds"] == ["Ann", "Benoît"] and not db.exists()
    assert [(it["wins"], it["losses"], it["goals_for"]) for it in state["gms"].values()] == [
        (5, 1, 38),
        (2, 3, 25),
        (1, 4, 24),
    ]


def test_a_season_from_a_sheet_is_carried_on_and_each_row_can_be_undone():
    run("league", "Dan", "--results", INPUTS / "clean.csv", moves=["result Ann 3 Benoît 2"])
    state = run("standings", "--json").json
    assert (list(state["gms"]), state["games"][-1]["stage"]) == (["Dan", "Ann", "Benoît", "Chloé"], "final")
    state = run("resume", "--json", moves=["undo", "undo"]).json
    assert (state["phase"], len(state["games"])) == ("season", 7)


@pytest.mark.parametrize("command", [("standings",), ("league", "--results")])
def test_one_bad_row_is_named_and_stores_nothing(two_nights, db, command):
    before = db.read_bytes()
    status, out, err = run(*command, INPUTS / "bad-row.csv")
    assert (status, out) == (2, "") and "line 6" in err and "away goals" in err
    assert db.read_bytes() == before


def test_names_stay_text_in_every_listing():
    names = ["[/b]", "[red]Wings", "A:fire:B", "<b>x</b>", "=1+1"]
    run("league", *names, moves=["result [/b] 2 =1+1 1"])
    for command in ("nights", "standings", "report", "stats"):
        said = run(command).out
        assert all(name in said for name in names), command


def test_a_legacy_console_crashes_nothing_and_spoils_no_document():
    run("league", "山田", "Bob", moves=["result 山田 2 Bob 1"])
    for command in ("nights", "standings", "stats"):
        assert blm(command, PYTHONIOENCODING="cp1252").returncode == 0
    assert "山田" in blm("report", "--format", "html", PYTHONIOENCODING="cp1252").stdout


@pytest.mark.parametrize(
    ("command", "loads"),
    [
        (["--help"], False),
        (["demo", "--gms", 2], False),
        (["run", ROOT / "scenarios" / "saves.toml"], False),
        (["standings", INPUTS / "clean.csv"], False),
        (["nights"], True),
    ],
)
def test_only_commands_that_reach_saved_nights_load_the_database_library(command, loads):
    done = blm(*command, PYTHONPROFILEIMPORTTIME="1")
    assert done.returncode == 0 and ("sqlmodel" in done.stderr) == ("sqlalchemy" in done.stderr) == loads


def test_what_was_read_is_said_apart_from_the_table(tmp_path):
    (path := tmp_path / "season.csv").write_text(
        "Friday\nhome,away,score,notes\nAnn,Bob,7-5,fun\nAnn Lee,Bob,1-2,"
    )
    status, out, err = run("standings", path)
    assert status == 0 and "passed over" not in out
    assert err.splitlines() == [
        "Read 2 games, 3 GMs.",
        "1 line passed over: line 1.",
        "1 column passed over: “notes”.",
        "Warning: “Ann Lee” and “Ann” are counted as two GMs. If they are one, spell them alike.",
    ]


@pytest.mark.parametrize("idle", [["Dan"], ["Dan", "Eve", "Fay", "=Gus"]])
@pytest.mark.parametrize("tie_break", [[], ["result Cy 2 Bob 1"]])
def test_our_csv_reads_back_though_a_gm_never_played(tmp_path, idle, tie_break):
    run("league", "Ann", "Bob", "Cy", *idle, "--box", *SHORT, moves=[*WHOLE_NIGHT[:2], *tie_break])
    (path := tmp_path / "night.csv").write_text(run("report", "--format", "csv").out, encoding="utf-8")
    assert run("standings", path, *SHORT, "--json").json == run("standings", "--json").json


@pytest.mark.parametrize(("name", "cause"), [("Ann\u200b", "cannot be told from"), ("\u3164", "name")])
def test_a_name_that_cannot_be_seen_is_refused_when_it_is_new(name, cause):
    status, _, err = run("league", "Ann", name)
    assert status == 2 and cause in err
    night = run("league", "Ann", "Bob", "--json", moves=[f"join {name}", f"rename Bob {name}"])
    assert list(night.json["gms"]) == ["Ann", "Bob"] and night.err.count(cause) >= 2


def test_a_night_saved_under_such_names_still_opens_exports_and_reads_back(db, tmp_path):
    names = ["Ann", "Ann\u200b", "\u3164"]
    Archive(db).add(new_record(Setup(Mode.LEAGUE, tuple(map(GM, names)), ruleset_from({}))))
    state = run("resume", "--json", moves=["result Ann 7 Ann\u200b 5", "result \u3164 2 Ann 1"]).json
    assert [(name, gm["wins"]) for name, gm in state["gms"].items()] == list(
        zip(names, [1, 0, 1], strict=True)
    )
    (export := tmp_path / "night.toml").write_text(run("export").out, encoding="utf-8")
    assert run("run", export).status == 0
    (sheet := tmp_path / "night.csv").write_text(run("report", "--format", "csv").out, encoding="utf-8")
    assert list(run("standings", sheet, "--json").json["gms"]) == names
