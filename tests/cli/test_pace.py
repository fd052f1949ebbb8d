"""At the prompt, an Enter that decides nothing comes once a game at most, and passes up no draft."""

import pytest

from benchmarks.taps import NIGHTS, at_the_terminal
from tests.cli.keyboard import Sitting
from tests.tables import make, table_of

BOTS = "Vega*", "Wren*", "Xenon*", "Yeti*"


@pytest.mark.parametrize("rules", NIGHTS.values(), ids=NIGHTS)
def test_a_night_against_bots_takes_one_empty_enter_a_game_at_most(rules):
    (count,) = at_the_terminal(table_of("Ann", *BOTS, wins=3, series_wins=2, **rules))
    assert 0 < count.empty_taps <= count.games


def test_a_semi_final_with_no_cards_plays_itself_out_on_one_enter():
    table = table_of("Ann", "Bob", "Cy", "Dan", four_team=True, wins=3)
    make(table, *(f"result {name} 3 Dan 1" for name in ("Cy", "Bob", "Bob", "Ann", "Ann", "Ann")))
    Sitting(table, "", "", "")
    assert [game.stage for game in table.view().games[6:]] == ["semifinal"] * 3 and not table.view().live


def test_enter_after_enter_passes_up_nobodys_draft_and_a_yes_holds_for_the_round():
    table = table_of("Ann", "Bob", "Cy", "Dan", preset="manager")
    sitting = Sitting(table, "", "", "", "")
    assert "Still able to buy this round: Ann, Bob, Cy and Dan" in sitting.prompts[1]
    assert not (table.view().games or table.view().live)
    Sitting(table, "", "y")
    assert (table.view().round, len(table.view().games)) == (2, 2)


def test_enter_stops_short_of_the_drafts_of_those_whom_a_typed_game_left_out():
    table = table_of("Ann", "Bob", "Cy", "Dan", preset="manager")
    home, away = (table.view().names[seat] for seat in table.view().fixtures[0])
    Sitting(table, f"game {home} {away}", "")
    assert (table.view().round, len(table.view().games), table.view().live) == (1, 1, ())


def test_the_dice_follow_the_last_pass_and_passing_on_shows_and_can_be_taken_back():
    table = table_of("Ann", "Bob", mode="finals", hands={0: "breakaway", 1: "shutout"})
    make(table, "roll 3 1", "pass Ann", "pass Bob")
    sitting = Sitting(table, "", "s+", "s+", "l")
    assert "Ann is passing until a card is played" in sitting.prompts[2]
    assert "is passing" not in sitting.prompts[3]
    assert (len(table.view().live[0].periods), table.view().live[0].turn) == (1, 0)
