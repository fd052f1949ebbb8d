"""What the boards say, where a screen once said it wrongly."""

import re

from blm.boards.play_by_play import commentary
from blm.core.voice import Voice
from blm.web.screen import draw_screen
from blm.web.site import ServedNight
from tests.tables import make, table_of


def final(ann="", bob=""):
    table = table_of("Ann", "Bob", mode="finals", hands={0: ann, 1: bob})
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    return table


def tv(table):
    return draw_screen(ServedNight(table, "en", "http://127.0.0.1/"))


def test_two_red_teams_each_keep_one_kit_all_over_the_screen_and_all_through_a_series():
    table = table_of("Ann", "Bob", "Cy", "Dan", wins=2)
    make(table, "result Ann 3 Bob 1", *["result Dan 3 Cy 1"] * 2)
    make(table, "result Dan 5 Ann 1")
    for home, away in (("Dan", "Ann"), ("Ann", "Dan")):
        make(table, f"game {home} {away}")
        assert table.view().names[table.view().live[0].seats[0]] == home
        assert set(re.findall(r"(?:team|white)-(?:MTL|DET)", tv(table))) == {"team-MTL", "white-DET"}
        make(table, "abandon Ann", "result Dan 1 Ann 5")


def told(table):
    return [it.text for it in commentary(table.recent_events(9), table.view(), Voice())]


def test_an_odd_man_rush_says_the_goals_that_it_made():
    table = final("odd-man-rush")
    make(table, "play Ann odd-man-rush", "roll 3 1")
    assert "Ann scores 6: rolled 3, Odd-man rush +3." in told(table)
    assert "Odd-man rush +3" in tv(table)


def test_an_injury_is_told_apart_from_its_victims_goals():
    table = final("injured-goalie", "breakaway")
    make(table, "play Ann injured-goalie", "play Bob breakaway", "roll 3 1")
    (injury,) = (line for line in told(table) if "is out, " in line)
    assert re.fullmatch(r"Against Bob: Injured goalie \(G\d+r? is out, .*\)\.", injury)
    assert "Bob scores 3: rolled 1, Breakaway +2." in told(table)
    sums = re.findall(r'(?s)<p class="made".*?</p>', tv(table))
    assert len(sums) == 2 and "Injured" not in "".join(sums) and injury in tv(table)
