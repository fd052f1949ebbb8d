from itertools import permutations

import pytest

from blm.core.chance import Chance
from blm.night.summary import summary
from blm.season.season import CardEarned
from blm.season.ties import PlaceSettled, Step, roll_for_ice
from tests.night.script import BOB, CY, DAN, league, only, play, refusal, wins

CYCLE = "result Bob 9 Cy 3; result Cy 5 Dan 4; result Dan 4 Bob 3; result Ann 6 Bob 5; result Ann 6 Cy 5"


def test_a_three_way_cycle_plays_on_in_any_seating():
    for seating in permutations(["Ann", "Bob", "Cy", "Dan"]):
        night = league(" ".join(seating), wins=2)
        play(night, CYCLE)
        state = summary(night.view())
        assert (state["seeds"], state["tied"]) == (["Ann"], [name for name in seating if name != "Ann"])


def test_only_the_tied_play_and_the_game_adds_nothing():
    night = league("Ann Bob Cy Dan", wins=2)
    play(night, CYCLE)
    standings = night.view().standings
    assert refusal(night, "game Ann Bob") == "only-the-tied"
    events = wins(night, "Dan>Cy")
    assert (night.view().seeds[1], night.view().standings, only(CardEarned, events)) == (DAN, standings, [])


@pytest.mark.parametrize(
    ("games", "flags", "placing"),
    [
        ("Bob 9 Ann 1, Cy 2 Bob 1", {}, (CY, Step.HEAD_TO_HEAD, BOB, (1, 0))),
        ("Bob 9 Ann 1, Cy 3 Ann 2", {}, (BOB, Step.GOALS, CY, (9, 3))),
        ("Bob 2 Cy 1, Cy 5 Bob 1, Ann 9 Bob 8", {}, (BOB, Step.GOALS, CY, (11, 6))),
        (
            "Bob 2 Cy 1, Cy 5 Bob 1, Ann 9 Bob 8",
            {"tiebreak_goals": "head-to-head"},
            (CY, Step.GOALS, BOB, (6, 3)),
        ),
    ],
)
def test_a_two_way_tie_says_which_step_decided(games, flags, placing):
    night = league(wins=3, **flags)
    play(night, ";".join(f"result {game}" for game in games.split(",")))
    while not night.view().seeds:
        events = play(night, "result Ann 1 Bob 0")
    assert only(PlaceSettled, events)[1].placing == placing


def test_two_who_never_met_are_level_on_goals_against_each_other():
    night = league(wins=2, tiebreak_goals="head-to-head")
    play(night, "result Ann 9 Bob 8; result Ann 9 Cy 0")
    assert night.view().places.tied == (BOB, CY)


def test_a_tie_below_the_last_place_is_left_alone():
    night = league("Ann Bob Cy Dan Eve", wins=2)
    wins(night, "Bob>Cy Ann>Dan Ann>Eve")
    assert (night.view().phase, night.view().places.tied) == ("final", ())


def test_each_place_of_a_wide_tie_takes_a_game_of_its_own():
    night = league("Ann Bob Cy Dan Eve Fay", wins=2, four_team=True)
    wins(night, "Ann>Bob Ann>Bob Fay>Bob Cy>Eve")
    assert summary(night.view())["tied"] == ["Bob", "Dan", "Eve"]
    wins(night, "Eve>Bob")
    assert summary(night.view())["seeds"] == ["Ann", "Fay", "Cy", "Eve"]


def test_the_two_highest_rolls_are_proposed_and_equals_roll_again():
    chance = Chance("")
    chance.begin({"die": [2, 3, 2, 1, 1, 1, 1, 2]})
    proposed, throws = roll_for_ice([4, 5, 6, 7], [1, 2, 3], chance)
    assert (proposed, throws[1:]) == ((5, 6), (((4, 1), (6, 1)), ((4, 1), (6, 2))))
