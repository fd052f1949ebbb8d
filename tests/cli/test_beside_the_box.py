"""An owner at the prompt, whose die, cards and slips are their own."""

import pytest

from blm.cli.shorthand.lines import Request, understand
from blm.core.voice import Voice
from blm.saves.archive import Archive
from tests.cli.keyboard import Sitting
from tests.cli.pty import Laptop
from tests.cli.test_secrets import titles_in
from tests.saves.hosts import run
from tests.tables import make, table_of


@pytest.fixture
def table():
    return table_of("Abby", "Perry", "Rudy", box=True)


def asked(sitting, question):
    return any(question in " ".join(prompt.split()) for prompt in sitting.prompts)


def test_set_up_asks_for_the_die(db):
    with Laptop("league", "Ann", "Bob", "--box", "--wins", 3) as laptop:
        laptop.answer("faces of your die", "4")
        assert laptop.shows("two different")
        laptop.answer("faces of your die", "0 1 1 2 3 4")
        while not laptop.shows("Regular season"):
            laptop.enter()
    assert Archive(db).open().view.rules.die == (0, 1, 1, 2, 3, 4)


def test_a_roll_that_our_die_lacks_is_taken_after_one_question(table):
    sitting = Sitting(table, "game abby perry", "4 0", "yes", "0 4")
    assert asked(sitting, "has no 0 or 4") and table.view().live[0].score == (4, 4)


def test_the_second_player_to_come_to_the_laptop_is_asked(table):
    sitting = Sitting(table, "abby 7-5 perry", "perry 5-7 abby", "", "a7p5", "yes")
    assert asked(sitting, "Abby 7–5 Perry. Is yours another game?") and len(table.view().games) == 2
    sitting = Sitting(table, "trade abby card for perry", "trade perry for abby card", "")
    assert asked(sitting, "Is it a second deal?") and table.view().cards == (1, 1, 0)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("period 4 0", "period Abby 4 Perry 0"),
        ("period 12-2", "period Abby 12 Perry 2"),
        ("period p 2-2 a", "period Perry 2 Abby 2"),
        ("adjust ab -2 Goals", "adjust Abby -2 goals"),
        ("abby adjust +1 card", "adjust Abby +1 card"),
        ("rule four-team yes", "rule four_team true"),
        ("rule die 0 1 2", "rule die 0,1,2"),
        ("rules wins 3", "rule wins 3"),
        ("rule wins=3", "rule wins 3"),
        ("adjust abby 2 goals", "adjust Abby +2 goals"),
        ("abby 4 0", "roll Abby 4 0"),
        ("adj ab +1 card", "adjust Abby +1 card"),
        ("aban", "abandon Abby"),
        ("rudy rejoins", "rejoin Rudy"),
    ],
)
def test_the_new_moves_may_be_typed_loosely(table, typed, meant):
    make(table, "game Abby Perry")
    assert understand(typed, table.view(), Voice()) == table.view().read(meant)


@pytest.mark.parametrize(("typed", "meant"), [("rule", "rules"), ("rep", "report")])
def test_a_request_is_told_from_a_move_that_starts_alike(table, typed, meant):
    assert understand(typed, table.view(), Voice()) == Request(meant, *[[]] * (typed != "rule"))


@pytest.mark.parametrize(
    ("lines", "way_out"),
    [
        (["game abby perry", "perry 4 0"], "roll Abby 2 3"),
        (["game abby perry", "perry 4-0 abby"], "abandon Abby"),
        (["trade abby card for perry"], "adjust Abby +1 card"),
        (
            ["rule wins 2", "a2p1", "trade rudy for abby card"],
            "adjust Abby -1 card, then: adjust Rudy +1 card",
        ),
    ],
)
def test_a_refusal_says_how_the_table_puts_it_right(table, lines, way_out):
    assert way_out in Sitting(table, *lines).status


def test_joining_under_the_name_of_one_who_left_points_to_rejoin(table):
    assert "rejoin Perry" in Sitting(table, "leave perry", "yes", "join Perry").status
    assert "Perry is back" in Sitting(table, "rejoin perry").printed


@pytest.mark.parametrize(
    ("players", "short"),
    [
        ("G9 D10 D8 F10 F9", "1 forward"),
        ("G9 D10 D8 D10 F9 F8", "1 forward"),
        ("F9 F9 F9", "1 goalie and 2 def"),
    ],
)
def test_an_empty_spot_is_named(table, players, short):
    assert f"Abby starts {short}" in Sitting(table, f"roster abby {players}").printed


def test_the_question_about_rosters_says_who_is_a_rookie():
    table = table_of("Ann", "Bob", mode="finals", box=True)
    printed = " ".join(Sitting(table, "3 1", "", "9 9 9 9 9 9", "9 9 9 9 9 9").printed.split())
    assert "first-round pick" in printed and "short" not in printed


def test_a_short_roster_is_queried_before_the_game_starts_on_it():
    table = table_of("Ann", "Bob", mode="finals", box=True)
    sitting = Sitting(table, "3 1", "", "G9 D9 D9 D9 F9 F9", "no", "9 9 9 9 9 9", "G9 D9 F9 F9 F9", "yes")
    assert asked(sitting, "Ann would start 1 forward short") and asked(
        sitting, "Bob would start 1 defenceman"
    )
    assert [bench.power for bench in table.view().live[0].benches] == [54, 45]


def test_a_playoff_fix_previews_the_series():
    table = table_of("Ann", "Bob", mode="finals", box=True)
    sitting = Sitting(table, "3 1", "a2b1", "a3b1", "fix 1 b2a1", "yes")
    assert "Now: Ann and Bob are level in the series, 1–1." in sitting.printed
    assert table.view().bracket.final.wins == (1, 1)


def test_the_report_and_the_export_keep_the_hosts_word(db, tmp_path):
    moves = ["rule die 0,4", "result Cy 2 Ann 1", "leave Cy", "rejoin Cy", "adjust Cy +1 card", "rule wins 2"]
    moves += ["game Ann Bob", "adjust Bob -2 goals", "roll 4 4", "period Bob 9 Ann 0"]
    run("league", "Ann", "Bob", "Cy", "--box", moves=moves)
    for page in (run("report").out, run("report", "--format", "html").out.replace("&#39;", "'")):
        assert "Before the first result · New rule: the die's faces are 0 and 4." in page
        for text in ("Cy is back", "Adjusted: Cy takes 1 card", "New rule: the season ends at 2 wins"):
            assert f"After game 1 · {text}" in page
    (tmp_path / "night.toml").write_text(run("export").out, encoding="utf-8")
    again = run("run", tmp_path / "night.toml", "--json")
    assert (again.status, again.json["live"][0]["periods"]) == (0, [[4, 2], [0, 9]])


def test_the_report_names_an_undone_roll_as_the_roll(db):
    table = table_of("Ann", "Bob", mode="finals", box=True)
    Sitting(table, "3 1", "", "9 9 9 9 9 9", "9 9 9 9 9 9", "2 3", "undo")
    Archive(db).add(table.record())
    assert "Taken back: the roll of 2 and 3" in run("report").out


def test_a_card_is_shown_to_the_buyer_on_the_alternate_screen_alone(db):
    Archive(db).add(table_of("Ann", "Bob", "Cy", hands={0: "hat-trick"}).record())
    with Laptop("resume") as laptop:
        laptop.enter("trade ann card for bob 300k", "", "1")
        assert laptop.shows("[show] Ann lets Bob see the card")
        laptop.enter("show")
        laptop.answer("Everyone else, look away. Bob")
        assert laptop.on_alternate and laptop.shows("Ann shows you Hat trick")
        laptop.enter("", "decline")
        assert "Ann shows Bob the card on offer." in laptop.everything
        assert titles_in(laptop.written) == set()
    assert titles_in(run("report").out) == set()
