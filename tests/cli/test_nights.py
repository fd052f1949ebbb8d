"""Whole evenings on a real pseudo-terminal."""

import re

from tests.cli.newcomer import accept_the_defaults, play_to_the_cup
from tests.cli.pty import CTRL_C, CTRL_D, Laptop
from tests.saves.hosts import run

LONG_NAME = "Marie-Antoinette de la Grande Rivière"


def saved():
    return run("standings", "--json").json


def test_six_friends_play_a_league_night_by_following_the_screen(tmp_path):
    with Laptop(
        "league", "--seed", 3, "--series-wins", 1, "--wins", 3, "--semi-wins", 2, cwd=tmp_path
    ) as laptop:
        laptop.answer("Who plays?", "Ann, Bob, Chloé, Dan, Eve and Fred")
        laptop.answer("real box")
        laptop.answer("How many bots")
        laptop.answer("Which kind of night?", "manager")
        laptop.answer("four in the playoffs", "yes")
        accept_the_defaults(laptop)
        assert "Power adds" in laptop.screen and "Power adds in playoffs" not in laptop.screen
        play_to_the_cup(laptop)
        laptop.enter("report", "quit")
        assert laptop.exit_status() == 0
    night = saved()
    assert list(night["gms"]) == ["Ann", "Bob", "Chloé", "Dan", "Eve", "Fred"]
    assert len(night["seeds"]) == 4
    for news in ("Trade deadline!", "The season is over", "takes fourth place", "cards go back to the pile"):
        assert news in laptop.everything
    assert re.search(r"scores \d+: rolled \d, ", laptop.everything)
    assert f"{night['champion']} wins the Cup!" in laptop.everything
    assert night["champion"] in (tmp_path / "night-1.html").read_text(encoding="utf-8")


def test_two_friends_play_the_final_and_are_offered_the_same_again():
    with Laptop("finals", "--seed", 5) as laptop:
        laptop.answer("Who plays?", "Ann Bob")
        laptop.answer("real box")
        laptop.answer("Which team for Ann?", "xyz")
        laptop.answer("There is no team", "boston")
        laptop.answer("Which team for Bob?")
        laptop.answer("How long", "short")
        accept_the_defaults(laptop)
        assert laptop.shows("BOS Ann")
        play_to_the_cup(laptop)
        laptop.press(CTRL_D)
        assert laptop.exit_status() == 0
    night = saved()
    assert night["phase"] == "over" and len(night["games"]) in (2, 3)

    with Laptop("finals", "--no-phones") as laptop:
        laptop.answer("Same as last time (Ann and Bob; best of 3)?")
        assert laptop.shows("BOS Ann") and laptop.shows("roll for first place")


def test_one_person_learns_the_cards_then_plays_a_bot_in_forty_plain_columns():
    flags = "--seed", 2, "--series-wins", 1, "--team", f"{LONG_NAME}=MTL"
    with Laptop("finals", LONG_NAME, *flags, columns=40, NO_COLOR="1") as laptop:
        laptop.answer("Which bot?")
        laptop.answer("guided period", "y")
        laptop.answer("Type 1", "1")
        laptop.answer("a save can be saved", "2")
        assert "Back in force: Breakaway" in laptop.everything
        while not laptop.shows("roll for first place"):
            laptop.enter()
        assert "You are ready." in " ".join(laptop.everything.split())
        play_to_the_cup(laptop)
    assert saved()["phase"] == "over"
    assert not re.search(r"\x1b\[(\d+;)*(3|4|9|10)\d(;\d+)*m", laptop.written.replace("\x1b[39m", ""))


def test_a_night_beside_the_real_box():
    with Laptop("league", "Ann", "Bob", "Cy", "Dédé", "--box", rows=40) as laptop:
        laptop.answer("faces of your die")
        laptop.answer("Which kind of night?")
        laptop.answer("cards may be played in the season?")
        laptop.answer("four in the playoffs")
        laptop.answer("How long", "short")
        laptop.answer("Enter scores from phones")
        laptop.enter("a7b5", "cy 3-4 dede", "ann 5 bbo 2")
        assert laptop.shows("Did you mean “Bob”?")
        laptop.enter("fix")
        laptop.answer("Which game?")
        laptop.answer("The right result", "c 4 d 3")
        laptop.answer("Cy: wins go from 0 to 1.", "yes")
        laptop.enter("Ann beat Dédé 5-2", "ann 5 cy 3", "")
        laptop.answer("Players of Ann:", "9 10 8 10 9r 8 F7")
        laptop.answer("Players of Cy:", "9 9 9 9 9 11")
        laptop.answer("power runs from 6 to 10", "g9 d9 d9 f9 f9 f8")
        laptop.enter("cy breakaway", "ann save", "ann +2", "23", "1 1", "1-1", "a 7-2")
        assert laptop.shows("Ann holds the Cup")
    games = saved()["games"]
    assert [game["score"] for game in games] == [[7, 5], [4, 3], [5, 2], [5, 3], [10, 8], [7, 2]]
    assert games[4]["periods"] == [[4, 3], [1, 1], [1, 1]]


def test_an_unfinished_night_is_offered_and_every_way_out_is_clean():
    run("league", "Ann", "Bob", "Cy", "--season-cards", moves=["result Ann 7 Bob 5"])
    with Laptop("league") as laptop:
        laptop.wait_for("Night 1 is unfinished")
        laptop.press(CTRL_C)
        assert laptop.exit_status() == 0
    with Laptop("league") as laptop:
        laptop.answer("Carry on with it?")
        assert laptop.shows("Ann beats Bob 7–5")
        for line in ("trade", "fix", "hand ann"):
            laptop.enter(line)
            laptop.press(CTRL_C)
            assert laptop.shows("[help]") and not laptop.on_alternate
        laptop.enter("hand ann")
        laptop.press(CTRL_D)
        assert laptop.exit_status() == 0 and not laptop.on_alternate
        assert laptop.shows("Night 1 is saved")
    assert len(saved()["games"]) == 1


def test_names_stay_text_even_on_a_legacy_console():
    names = "[/b]", "[red]Wings", "A:fire:B", "<b>x</b>", "=1+1", "{gm}", "李雷"
    run("league", *names)
    with Laptop("resume", rows=40, PYTHONIOENCODING="cp1252") as laptop:
        laptop.enter("result [/b] 7 <b>x</b> 5", "trade")
        laptop.answer("Who makes the offer?", "[red]")
        laptop.answer("To whom?", "<b>")
        laptop.answer("[red]Wings gives:", "100k")
        laptop.answer("<b>x</b> gives:")
        assert laptop.shows("[red]Wings offers <b>x</b> 100k for nothing.")
        assert all(name in laptop.screen for name in (*names[:-1], "??"))
        laptop.press(CTRL_C)
        assert laptop.exit_status() == 0
