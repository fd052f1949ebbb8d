from collections import Counter

from blm.files.players import built_in_players
from tests.night.script import ANN, BOB, EVEN, league, play


def coaches(**setup):
    return league("Ann Bob", mode="finals", **setup)


def test_six_starters_each_come_from_piles_that_run_out():
    for seed in range(20):
        night = coaches(seed=seed)
        play(night, "roll")
        view = night.view()
        assert (view.phase, view.turn, view.cards) == ("setup", view.seeds[0], (0, 0))
        assert ["".join(player.position for player in gm.roster) for gm in view.gms] == ["GDDFFF"] * 2
        assert Counter(view.gms[ANN].roster + view.gms[BOB].roster) <= Counter(built_in_players())


def test_extra_picks_are_free_and_first_place_is_dealt_first():
    night = coaches(pile=["hat-trick"])
    play(night, "roll 1 2; draft Bob F; draft Ann D; draft Bob F; pass Ann")
    assert [(len(gm.roster), gm.money) for gm in night.view().gms] == [(7, 0), (8, 0)]
    assert (night.view(BOB).hand[0], night.view().cards) == ("hat-trick", (7, 7))


def test_one_roster_given_ends_the_set_up_and_the_other_is_drawn():
    night = coaches(rosters={"Bob": EVEN})
    play(night, "roll 3 1")
    assert (night.view().phase, len(night.view().gms[ANN].roster)) == ("final", 6)
