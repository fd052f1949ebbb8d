"""The extra that the league sells each round (rule 41)."""

import pytest

from blm.core.problems import Refusal
from tests.night.script import ANN, league, play, wins

TEAM = "G9 G9 D8 D8 F9 F9 F7 F7:Moose"


def manager(**flags):
    return league("Ann Bob", rosters={"Ann": TEAM}, preset="manager", **flags)


def refused(night, line):
    with pytest.raises(Refusal) as refusal:
        play(night, line)
    return refusal.value.code


def test_a_card_comes_off_the_pile_for_a_quarter_of_the_draft_price():
    night = manager()
    before = night.view()
    play(night, "spend Ann card")
    view = night.view(ANN)
    assert (len(view.hand), view.pile, view.gms[ANN].money) == (1, before.pile - 1, 700)


def test_a_trained_reserve_keeps_his_name_and_may_start():
    night = manager()
    play(night, "spend Ann F7")
    assert " ".join(map(str, night.view().gms[ANN].roster)) == "G9 G9 D8 D8 F9 F9 F8:Moose F7"


@pytest.mark.parametrize("player", ["D8", "G9", "F6"])
def test_only_a_reserve_below_nine_is_trained(player):
    assert refused(manager(), f"spend Ann {player}") == "not-a-trainee"


def test_there_is_one_a_round_beside_the_draft_and_past_the_deadline():
    night = manager(deadline=1)
    play(night, "spend Ann card")
    assert refused(night, "spend Ann F7") == "one-extra-a-round"
    assert night.view().prospects_of(ANN)
    wins(night, "Bob>Ann")
    assert night.view().deadline
    play(night, "spend Ann F7")


def test_it_is_refused_with_no_flag_no_money_no_season_or_the_box():
    assert refused(league("Ann Bob"), "spend Ann card") == "no-extras"
    assert refused(league("Ann Bob", extras=True, box=True), "spend Ann card") == "no-extras"
    assert refused(manager(money=99), "spend Ann card") == "cannot-afford"
    night = manager(wins=2)
    wins(night, "Ann>Bob Ann>Bob")
    assert refused(night, "spend Ann card") == "league-closed"


def test_an_empty_pile_sells_no_card_but_training_goes_on():
    night = manager()
    for _ in range(night.view().pile):
        play(night, "adjust Bob +1 card")
    assert refused(night, "spend Ann card") == "no-card-to-sell"
    assert [night.write(it) for it in night.view().extras_of(ANN)] == ["spend Ann F7:Moose"]
