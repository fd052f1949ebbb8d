"""The expert's plan for a night."""

from blm.bots.bot import LADDER
from blm.bots.race import priorities_in, race_for
from blm.core.seats import Level
from blm.season.extras import Spend
from tests.bots.positions import ANN, PAR_TEAM, league, played, roster


def after(results):
    """Ann's view of a manager's night of four, after wins written as `Ann>Bob`."""
    night = league(*[PAR_TEAM] * 4, levels=[None] * 4, preset="manager")
    for winner, loser in (it.split(">") for it in results.split()):
        played(night, f"result {winner} 3 {loser} 1")
    return night.view(ANN)


LEVEL_FOR_SECOND = after("Bob>Dan " * 4 + "Ann>Dan Cleo>Dan " * 3)
ALL_BUT_THROUGH = after("Ann>Dan Bob>Dan " * 4)
OUT_OF_IT = after("Bob>Dan Cleo>Dan " * 4)


def test_a_win_is_worth_most_in_a_close_race_for_second():
    close, through, out = (race_for(it, ANN).win for it in (LEVEL_FOR_SECOND, ALL_BUT_THROUGH, OUT_OF_IT))
    assert close > through > out >= 0


def test_cards_are_spent_in_the_race_and_kept_for_the_final_once_it_is_won():
    assert race_for(LEVEL_FOR_SECOND, ANN).card_price(3) < race_for(ALL_BUT_THROUGH, ANN).card_price(3)


def test_a_card_is_worth_more_beside_a_player_as_the_season_runs_out():
    early, late = priorities_in(after(""), ANN), priorities_in(LEVEL_FOR_SECOND._replace(cards=(0,) * 4), ANN)
    assert late.card > early.card
    assert late.money == 0 < early.money


def test_the_expert_starts_training_that_takes_rounds_to_pay():
    team = "G7 G6 D10 D10 F10 F10 F10"
    view = league(*[team] * 4, preset="manager", prospects=False, money=300, season_cards=False).view(ANN)
    assert LADDER[Level.EXPERT].deal(view, 0) == Spend(ANN, *roster("G6"))
    assert LADDER[Level.STEADY].deal(view, 0) != Spend(ANN, *roster("G6"))
