"""Through the commands: a file or a pipe gives the right table, or says why it gives none."""

import csv
import io
import re
import resource
import subprocess
import zipfile
from datetime import date
from pathlib import Path

import pytest

from tests.process import BLM
from tests.saves.hosts import run

INPUTS = Path(__file__).parent / "inputs"
HEADER = "home,home goals,away,away goals\n"
GAMES = ["Ann,7,Bob,5", "Cy,6,Bob,4", "Bob,8,Ann,3"]
SCORES = [[7, 5], [6, 4], [8, 3]]


@pytest.fixture
def write(tmp_path):
    def write(*lines, name="season.csv"):
        (path := tmp_path / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    return write


def standings(path):
    return run("standings", path, "--json")


def scores(done):
    return [game["score"] for game in done.json["games"]]


def table(done):
    return {name: (gm["wins"], gm["losses"]) for name, gm in done.json["gms"].items()}


def refusal(*arguments):
    done = run(*arguments)
    assert (done.status, done.out) == (2, "")
    return done.err


def timed(heading, whens, order):
    return [f"{heading},{HEADER}", *(f"{whens[at]},{GAMES[at]}" for at in order)]


def test_a_sheet_kept_newest_first_goes_by_its_dates():
    done = standings(INPUTS / "newest-first.csv")
    assert table(done) == {"Nora": (5, 1), "Theo": (3, 1), "Iris": (1, 3), "Omar": (0, 4)}
    assert {game["stage"] for game in done.json["games"]} == {"season"}
    assert "in the order of their dates" in done.err


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)], ids=["forwards", "backwards"])
@pytest.mark.parametrize(
    "whens",
    [
        ("30/9/2026", "1/10/2026", "2/10/2026"),
        ("9/30/26", "10/1/26", "10/2/26"),
        ("30/9", "1/10", "2/10"),
        ("46296", "46297.75", "46297.8"),
        ("20260930", "20261001", "20261002"),
        ("Dec 28", "Jan 4", "Jan 11"),
        ("28 déc. 2025", "1er février 2026", "3 août 2026"),
        ("19:05", "19 h 40", "8:15 pm"),
        ("23:30", "23:55", "0:20"),
        ("11:40", "12:15", "1:05"),
        ("2026-10-02 23:30:00", "2026-10-03 00:10:00", "2026-10-03 19:00:00"),
        ("2026-10-02T19:30:00Z", "2026-10-02T19:50:00Z", "2026-10-02T20:30:00Z"),
        ("Game 1", "Game 2", "Game 10"),
    ],
    ids=lambda whens: whens[0],
)
def test_dates_and_times_give_the_order(write, whens, order):
    assert scores(standings(write(*timed("date", whens, order)))) == SCORES


def test_dates_give_the_order_with_no_headings_or_as_titles(write):
    jotted = ["Oct 3 Bob 8 Ann 3", "Oct 1 Ann 7 Bob 5", "Oct 2 Cy 6 Bob 4"]
    assert scores(standings(write(*jotted))) == SCORES
    titled = ["October 9, 2026", GAMES[2], "October 8, 2026", GAMES[1], "October 2, 2026", GAMES[0]]
    assert scores(standings(write(*titled))) == SCORES


@pytest.mark.parametrize(
    ("heading", "whens"),
    [
        ("duration", ("0:35", "0:25", "0:20")),
        ("day,time", ("Mon,19:00", "Mon,20:00", "Tue,19:00")),
        ("date,time", ("2026-10-02,19:00", ",20:00", "2026-10-09,19:00")),
        ("game,time", ("1,19:30", "2,19:00", "3,20:00")),
    ],
)
def test_times_that_only_seem_to_run_backwards(write, heading, whens):
    assert scores(standings(write(*timed(heading, whens, range(3))))) == SCORES


@pytest.mark.parametrize(
    ("whens", "cause"),
    [
        (("2026-10-09", "2026-10-02", "2026-10-02"), "line 4: This game's date or time is earlier"),
        (("19:00", "20:00", "19:30"), "line 5: This game's date or time is earlier"),
        (("2/3/2026", "1/4/2026", "3/1/2026"), "order of play is not clear"),
        (("2026-10-09", "2026-10-32", "2026-10-02"), "line 4: “2026-10-32” is no date"),
    ],
)
def test_an_order_that_is_not_clear_is_refused(write, whens, cause):
    assert cause in refusal("standings", write(*timed("date", whens, range(3))))


def test_a_misspelt_name_is_refused_with_both_spellings():
    message = refusal("standings", INPUTS / "misspelt-name.csv")
    assert "line 5: “Benot”" in message and "“Benoît”" in message and "apostrophe" in message


@pytest.mark.parametrize("slip", ["Bbo", "Bo", "Bobb", "Nob"])
def test_any_slip_of_the_keys_is_refused_unless_the_two_are_said_to_be_two(write, slip):
    assert f"“{slip}” plays this game only" in refusal("standings", write(*GAMES, f"Ann,2,{slip},1"))
    for two in ([f"Ann,2,'{slip},1"], [f"Bob,2,{slip},1"], [f"Ann,2,{slip},1", f"Cy,3,{slip},1"]):
        assert [*table(standings(write(*GAMES, *two)))] == ["Ann", "Bob", "Cy", slip]


def test_numbered_teams_are_no_slip(write):
    assert len(table(standings(write(HEADER, "Oak 1,2,Oak 2,1", "Oak 3,2,Oak 2,0")))) == 3


def test_a_score_under_a_heading_that_we_take_for_something_else():
    assert table(standings(INPUTS / "score-headed-game.csv")) == table(standings(INPUTS / "clean.csv"))


@pytest.mark.parametrize(
    "headings",
    ["P1,S1,P2,S2", "Spieler 1,Tore 1,Spieler 2,Tore 2", "Home,Pucks,Away,Pucks", "Us,Goals,Them,Goals"],
)
def test_unknown_headings_over_rows_of_one_form(write, headings):
    assert scores(standings(write(headings, *GAMES))) == SCORES


def test_unknown_headings_still_say_whose_goals_they_are(write):
    done = standings(write("Home,Away,Away pucks,Home pucks", "Ann,Bob,5,7", "Bob,Ann,4,6"))
    assert scores(done) == [[7, 5], [6, 4]]
    assert "goals" in refusal("standings", write("Home,Away,X,Y,Z", "Ann,Bob,5,7,1", "Bob,Ann,4,6,2"))


@pytest.mark.parametrize(("name", "column"), [("error-row.xlsx", 1), ("error-goals.xlsx", 2)])
def test_a_broken_formula_is_named(name, column):
    message = refusal("standings", INPUTS / name)
    assert f"line 3, column {column}" in message and "#REF!" in message


def test_a_broken_formula_matters_only_in_a_game(write):
    assert "#N/A" in refusal("standings", write(HEADER, *GAMES, "#N/A,7,Bob,5"))
    assert scores(standings(write(HEADER.strip() + ",ratio", *(f"{it},#DIV/0!" for it in GAMES)))) == SCORES


def test_a_duration_too_long_for_any_calendar():
    assert "save it as CSV" in refusal("standings", INPUTS / "huge-duration.xlsx")


def test_the_limits_hold_wherever_a_sheet_is_kept():
    assert "limit of 10000 rows" in refusal("standings", INPUTS / "sheet-in-a-subfolder.xlsx")


@pytest.mark.parametrize(("parts", "cause"), [(300, "limit of 5 MB"), (1, "damaged")])
def test_the_limits_hold_for_all_sheets_together(tmp_path, parts, cause):
    with (
        zipfile.ZipFile(INPUTS / "sheet-in-a-subfolder.xlsx") as source,
        zipfile.ZipFile(path := tmp_path / "many.xlsx", "w") as book,
    ):
        for name in source.namelist():
            text = source.read(name).decode().replace("ALL20000", "CV10000").replace("20000", "10000")
            if found := re.search(r'<sheet name.*?/>|<Relationship Id="r1".*?/>', text):
                copies = (re.sub(r'1(?=")', str(n), found[0]) for n in range(300))
                copies = (it.replace("sheet1.", f"sheet{n % parts}.") for n, it in enumerate(copies))
                text = text.replace(found[0], "".join(copies))
            for n in range(parts if "sheet1" in name else 1):
                book.writestr(name.replace("sheet1", f"sheet{n}"), text)
    assert cause in refusal("standings", path)


def nights():
    return [(it["started"][:10], it["champion"]) for it in run("nights", "--json").json]


def test_a_dated_sheet_given_twice_is_one_night_of_that_date():
    for _ in range(2):
        assert len(run("league", "--results", INPUTS / "dated-night.csv", "--json").json["games"]) == 10
    assert nights() == [("2026-10-02", "Ann")]


@pytest.mark.parametrize(("written", "day"), [("2026-10-02", "2026-10-02"), ("2/10/2026", None)])
def test_a_sheet_that_has_grown_carries_its_night_on(write, written, day):
    rows = timed("date", [written] * 3, range(3))
    run("league", "--results", write(*rows[:2]), moves=["rename Bob Robert"])
    done = run("league", "--results", write(*rows), "--json")
    assert scores(done) == SCORES and [*table(done)] == ["Ann", "Robert", "Cy"]
    assert "Night 1 gains 2 new games" in done.err
    assert nights() == [(day or date.today().isoformat(), None)]


def test_a_sheet_that_contradicts_its_night_changes_nothing(write):
    rows = timed("date", ["2026-10-02"] * 3, range(3))
    run("league", "--results", write(*rows))
    assert "keeps its own rules" in refusal("league", "--results", write(*rows), "--wins", 7)
    edited = write(*rows[:3], "2026-10-02,Bob,2,Ann,3", "2026-10-02,Cy,1,Ann,0")
    assert "line 5: Night 1 has this date" in refusal("league", "--results", edited)
    assert len(nights()) == 1 and scores(run("standings", "--json")) == SCORES


def test_other_games_another_date_or_no_date_make_another_night(write):
    sheets = [
        timed("date", ["2026-10-02"] * 3, range(3)),
        ["date," + HEADER, "2026-10-02,Ann,1,Bob,0", "2026-10-02,Cy,2,Bob,0"],
        timed("date", ["2026-10-09"] * 3, range(3)),
        GAMES,
    ]
    for rows in sheets:
        assert run("league", "--results", write(*rows)).status == 0
    assert [day for day, _ in nights()] == ["2026-10-02", "2026-10-02", "2026-10-09", str(date.today())]


def test_a_pipe_with_a_refused_line_reads_on_and_fails():
    moves = ["result Anne 3 Bob 1", "result Ann 7 Bob 5", "! result Ann 1 Ann 0", "nonsense"]
    done = run("league", "Ann", "Bob", moves=moves)
    assert done.status == 1 and done.err.endswith("2 lines were refused.\n")
    assert scores(run("standings", "--json")) == [[7, 5]]


@pytest.mark.parametrize("name", ["a;=1+1;b", "a; @x;-1", "a;'=1", "a,=1;+b", "a;'b"])
def test_no_cell_of_a_report_starts_a_formula_under_either_separator(write, name):
    run("league", name, "Bob", moves=[f'result "{name}" 7 Bob 5'])
    report = run("report", "--format", "csv").out.removeprefix("\ufeff")
    for separator in ",;":
        cells = [cell.strip() for row in csv.reader(io.StringIO(report), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert [*table(standings(write(report)))] == [name, "Bob"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('gms = ["Bob", "a' + "\u0315\u0301" * 600_000 + '"]', "at most 40 characters"),
        ('gms = ["Ann", "Bob"]\nseed = ' + "9" * 5_000_000, "digits"),
    ],
    ids=["accents", "digits"],
)
def test_a_length_is_checked_before_any_work(write, line, cause):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)

    command = [*BLM, "run", write('mode = "league"', line, name="long.toml")]
    done = subprocess.run(command, preexec_fn=limit, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2 and cause in done.stderr
