from blm.night.summary import summary
from tests.night.script import ANN, BOB, CY, DAN, league, play, wins


def test_the_json_of_the_contract():
    night = league("Ann Bob")
    play(night, "game Bob Ann; roll 3 1; roll 2 2; roll 1 3; roll 1 2")
    assert summary(night.view()) == {
        "phase": "season",
        "deadline": False,
        "pile": 31,
        "seeds": [],
        "tied": [],
        "champion": None,
        "gms": {
            "Ann": {"wins": 1, "losses": 0, "goals_for": 7, "goals_against": 6, "cards": 1},
            "Bob": {"wins": 0, "losses": 1, "goals_for": 6, "goals_against": 7, "cards": 0},
        },
        "live": [],
        "games": [
            {
                "stage": "season",
                "home": "Bob",
                "away": "Ann",
                "periods": [[3, 1], [2, 2], [1, 3]],
                "plus50": [0, 0],
                "overtime": True,
                "score": [6, 7],
            }
        ],
    }


def test_who_can_bring_the_deadline_or_end_the_season():
    night = league(wins=3)
    wins(night, "Ann>Cy Bob>Cy")
    assert (night.view().can_bring_deadline, night.view().can_end_season) == ([ANN, BOB], [])
    wins(night, "Bob>Cy")
    assert (night.view().can_bring_deadline, night.view().can_end_season) == ([], [BOB])


def test_the_ranking_follows_the_tie_break_and_puts_leavers_last():
    night = league("Ann Bob Cy Dan")
    play(night, "result Bob 9 Ann 0; result Cy 1 Bob 0; result Ann 5 Dan 0; result Ann 5 Dan 0; leave Ann")
    assert night.view().ranking() == [CY, BOB, DAN, ANN]


def test_the_front_office_opens_between_rounds():
    night = league("Ann Bob Cy Dan")
    hours = []
    for _ in range(3):
        view = night.view()
        hours.append(view.office_hour)
        wins(night, ">".join(view.names[seat] for seat in view.fixtures[0]))
    assert hours == [True, False, True]
