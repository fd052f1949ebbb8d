"""`fix` shows what would change, and changes it only when told to."""

import pytest

from blm.cli.shorthand.lines import read_fix
from blm.core.problems import Refusal
from blm.core.voice import Voice
from blm.saves.archive import Archive
from blm.table.questions import AreYouSure
from blm.table.roles import HOST
from blm.table.table import Table
from tests.saves.hosts import run

LEAGUE = ("league", "Ann", "Bob", "Cy", "--wins", 3, "--series-wins", 1, "--seed", 1)
SEASON = ["result Ann 7 Bob 5", "result Bob 3 Cy 1", "result Ann 4 Cy 2", "result Ann 2 Bob 1"]


def fix(db, words, answer) -> list[str]:
    """What had been shown by the time of the question."""
    _, record, _, storage, _ = Archive(db).open()
    table = Table(record, storage)
    order = read_fix(words.split(), table.view(), Voice())
    with pytest.raises(AreYouSure) as asked:
        table.submit(order, HOST, ask=True)
    shown = asked.value.lines(Voice(names=table.view().names))[1:]
    if answer():
        table.submit(order, HOST, sure=True)
    return shown


def test_the_preview_comes_first_and_no_changes_nothing(db):
    run(*LEAGUE, moves=[*SEASON, "result Ann 6 Bob 0"])
    before = db.read_bytes()
    assert fix(db, "1 Ann 5 Bob 7", lambda: False) == [
        "Game 1 (Ann beats Bob 7–5) becomes: the result Ann 5, Bob 7",
        "Ann: wins go from 3 to 2.",
        "Ann: cards go from 5 to 2.",
        "Bob: wins go from 1 to 2.",
        "The seeds are open again.",
        "Ann no longer holds the Cup.",
        "The night moves to: Regular season.",
        "No longer stands: the result Ann 6, Bob 0",
    ]
    assert db.read_bytes() == before


def test_a_fix_survives_a_restart_and_can_be_undone_after_one(db):
    run(*LEAGUE, moves=SEASON)
    before = Archive(db).open().record.replay()
    fix(db, "1 bob 7-5 ann", lambda: True)
    state = run("standings", "--json").json
    assert (state["phase"], state["gms"]["Bob"]["wins"], state["gms"]["Bob"]["cards"]) == ("season", 2, 2)
    run("resume", moves=["undo"])
    assert Archive(db).open().record.replay().view(0) == before.view(0)
    assert run("report").out.count("result Bob 7 Ann 5") == 2


def test_a_fix_can_end_the_season():
    said = run(*LEAGUE, moves=[*SEASON[:3], "fix 2 Ann 3 Cy 1"]).out
    assert "The seeds are now: Ann and Bob." in said and "The night moves to: Cup final." in said


def test_removing_a_win_reopens_trading():
    done = run(*LEAGUE, "--json", moves=[*SEASON[:3], "fix 3 remove", "trade Ann 100k for Bob"])
    assert "Trading opens again." in done.err and "not played" not in done.err
    assert (done.json["deadline"], len(done.json["games"])) == (False, 2)


def test_a_trade_that_falls_is_listed_without_its_card(db):
    run(*LEAGUE, moves=SEASON[:1])
    (card,) = Archive(db).open().record.replay().view(0).hand
    run("resume", moves=[f"trade Ann {card} for Cy"])
    shown = fix(db, "1 remove", lambda: True)
    assert "No longer stands: the trade between Ann and Cy" in shown
    assert Archive(db).open().view.cards == (0, 0, 0)


def test_a_tie_break_can_be_fixed():
    games = ["result Ann 1 Bob 0", "result Ann 1 Cy 0", "result Bob 3 Cy 2", "fix 3 Bob 2 Cy 3"]
    done = run("league", "Ann", "Bob", "Cy", "--wins", 2, "--json", moves=games)
    assert done.json["seeds"] == ["Ann", "Cy"]
    assert "The seeds change from Ann and Bob to Ann and Cy." in done.err


def test_a_preview_that_another_program_has_outdated_is_not_applied(db):
    run(*LEAGUE, moves=SEASON[:1])
    with pytest.raises(Refusal, match="another-program"):
        fix(db, "1 remove", lambda: run("resume", moves=SEASON[1:2]).status == 0)
    assert len(Archive(db).open().view.games) == 2


@pytest.mark.parametrize(
    "words",
    [
        "",
        "1",
        "remove",
        "0 remove",
        "9 remove",
        "5 Ann 3 Cy 1",
        "1 Ann 3 Bob 3",
        "1 Ann 3 Zed 1",
        "-1 remove",
    ],
)
def test_a_fix_that_cannot_be_made_is_refused(db, words):
    run(*LEAGUE, moves=[*SEASON, "result Ann 6 Bob 0"])
    before = db.read_bytes()
    assert "Line 1 was not played" in run("resume", moves=[f"fix {words}"]).err
    assert db.read_bytes() == before
