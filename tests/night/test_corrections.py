import pytest

from blm.core.problems import Refusal
from blm.night.corrections import plan_correction
from blm.night.log import Amendment, Cause, NightRecord
from tests.night.script import ANN, BOB, CY, QUIET_PERIOD, final, league, play, views, wins

ROLLS = "roll 3 1; roll 3 1; roll 3 1"


def fix(night, number, result=None):
    """The correction, and the night that it gives when saved and opened again."""
    before = views(night)
    plan = plan_correction(night, number, result and night.read(f"result {result}"))
    assert views(night) == before
    played = Amendment(Cause.MOVE, 0, tuple(night.log))
    fixed = NightRecord(night.setup, night.opening, (played, plan.amendment)).replay()
    assert fixed.view() == plan.after
    return plan, fixed


def lines(night, moves):
    return list(map(night.write, moves))


def test_a_corrected_score_leaves_every_card_player_and_id_where_it_was():
    night = league()
    play(night, f"game Ann Bob; {ROLLS}; draft Cy F; result Cy 5 Ann 4; result Bob 5 Cy 4")
    plan, fixed = fix(night, 1, "Ann 2 Bob 1")
    assert (plan.dropped, plan.score_only, fixed.view().games[0].score) == ((), (), (2, 1))
    assert [(view.hand, view.gms) for view in views(fixed)] == [
        (view.hand, view.gms) for view in views(night)
    ]
    assert [entry.id for entry in fixed.log] == [4, 5, 6, 7]


def test_removing_a_result_keeps_the_cards_drawn_after_it():
    night = league()
    wins(night, "Ann>Bob Ann>Bob Cy>Bob")
    _, fixed = fix(night, 1)
    assert (fixed.view(ANN).hand, fixed.view(CY).hand) == (night.view(ANN).hand[1:], night.view(CY).hand)


def test_a_trade_of_a_card_never_won_is_dropped_face_down():
    night = league(pile=["shutout"])
    play(night, "result Ann 5 Bob 4; trade Ann shutout for Cy 300k")
    plan, fixed = fix(night, 1, "Ann 4 Bob 5")
    assert (lines(night, plan.dropped), fixed.view().cards) == (["trade Ann card for Cy 300k"], (0, 1, 0))


def test_an_earlier_deadline_drops_later_trades():
    night = league(wins=3)
    play(night, "result Bob 5 Ann 4; result Ann 5 Cy 4; trade Bob 100k for Cy; draft Cy F")
    plan, _ = fix(night, 1, "Bob 4 Ann 5")
    assert (lines(night, plan.dropped), plan.after.deadline) == (["trade Bob 100k for Cy"], True)


def test_a_game_whose_card_was_never_won_keeps_its_score():
    night = league(pile=["hat-trick"], season_cards=True)
    play(night, "result Ann 5 Cy 4; game Ann Bob; play Ann hat-trick; pass Bob; pass Ann; roll 1 1")
    play(night, f"{QUIET_PERIOD} 1 1; {QUIET_PERIOD} 1 1")
    plan, _ = fix(night, 1, "Ann 4 Cy 5")
    assert (lines(night, plan.score_only), plan.dropped) == (["result Ann 6 Bob 3"], ())


def test_a_reopened_season_does_not_count_playoff_games():
    night = league(wins=2)
    wins(night, "Bob>Cy Ann>Cy Ann>Cy Bob>Ann")
    plan, _ = fix(night, 2)
    assert (plan.after.phase, lines(night, plan.dropped)) == ("season", ["result Ann 4 Bob 5"])


def test_a_corrected_tie_break_changes_the_finalist():
    night = league(wins=2)
    wins(night, "Ann>Bob Ann>Cy Bob>Cy")
    plan, _ = fix(night, 3, "Bob 4 Cy 5")
    assert (plan.before.seeds, plan.after.seeds) == ((ANN, BOB), (ANN, CY))


@pytest.mark.parametrize("ending", ["roll 3 1", ROLLS])
def test_a_new_name_outlives_the_game_it_was_given_in(ending):
    night = league(wins=2)
    play(night, f"result Bob 5 Ann 4; result Ann 5 Bob 4; game Cy Ann; rename Cy Cyril; {ending}")
    plan, fixed = fix(night, 1, "Bob 4 Ann 5")
    assert (len(plan.dropped), fixed.names[CY]) == (1, "Cyril")


def test_a_game_under_way_goes_on():
    night = league()
    play(night, "result Ann 5 Bob 4; game Bob Cy; roll")
    assert fix(night, 1)[0].after.live == night.view().live


def test_a_night_made_shorter_does_not_repeat_its_last_dice():
    night = league(die=list(range(10)))
    play(night, "game Ann Bob; roll; roll; roll")
    _, fixed = fix(night, 1)
    play(fixed, "game Ann Bob; roll; roll")
    assert fixed.view().live[0].periods != night.view().games[0].periods[:2]


@pytest.mark.parametrize(
    ("number", "result", "code"),
    [
        (0, None, "no-such-game"),
        (4, None, "no-such-game"),
        (3, "Ann 4 Bob 4", "no-draws"),
        (1, "Ann 4 Bob 4", "no-draws"),
    ],
)
def test_what_cannot_be_fixed(number, result, code):
    night = league("Ann Bob", wins=2)
    wins(night, "Ann>Bob " * 3)
    with pytest.raises(Refusal, match=code):
        fix(night, number, result)


def test_a_card_that_one_gm_has_seen_does_not_follow_a_corrected_win_to_another():
    def passed_on(seed):
        night = league(seed=seed)
        wins(night, "Ann>Bob")
        return fix(night, 1, "Ann 4 Bob 5")[1].view(BOB).hand == night.view(ANN).hand

    assert sum(map(passed_on, range(30))) < 10


def test_nor_does_a_finalists_draw_follow_second_place_to_another():
    def passed_on(seed):
        night = league("Ann Bob Cy Dan", seed=seed, wins=2)
        wins(night, "Bob>Dan Ann>Dan Ann>Dan")
        fixed = fix(night, 1, "Cy 5 Dan 4")[1]
        assert fixed.view(ANN).hand == night.view(ANN).hand or fixed.view(CY).hand[0] in night.view(ANN).hand
        return fixed.view(CY).hand[-1] == night.view(BOB).hand[-1]

    assert sum(map(passed_on, range(30))) < 10


def semi_finals(**rules):
    """Ann against Dan, and Bob against Cy, after six season games."""
    night = league("Ann Bob Cy Dan", wins=3, four_team=True, **rules)
    wins(night, "Bob>Dan Bob>Cy Cy>Dan Ann>Dan Ann>Dan Ann>Dan")
    return night


def test_a_semi_final_is_fixed_in_place_and_the_other_is_left_alone():
    night = semi_finals(side_by_side=True)
    play(night, f"game Bob Cy; result Ann 5 Dan 4; {ROLLS}; result Ann 5 Dan 4; game Bob Cy; roll 2 3")
    for result, standing in (("Dan 5 Ann 4", (1, 1)), (None, (1, 0))):
        plan, fixed = fix(night, 7, result)
        before, after = night.view(), fixed.view()
        assert (plan.dropped, plan.score_only, after.bracket.series[0].wins) == ((), (), standing)
        assert (after.bracket.series[1], after.live) == (before.bracket.series[1], before.live)
        assert before.games[7] in after.games


def test_a_semi_final_that_is_open_again_takes_the_final_with_it():
    night = semi_finals(semi_wins=2)
    wins(night, "Ann>Dan Bob>Cy Ann>Dan Bob>Cy Ann>Bob")
    plan, fixed = fix(night, 7, "Dan 5 Ann 4")
    assert lines(night, plan.dropped) == ["result Ann 5 Bob 4"]
    assert [series.wins for series in fixed.view().bracket.series] == [(1, 1), (2, 0)]


def test_a_game_under_way_does_not_change_ends_when_an_earlier_one_is_removed():
    night = semi_finals()
    play(night, "result Ann 5 Dan 4; result Ann 5 Dan 4; game Ann Dan; roll 3 1")
    plan, fixed = fix(night, 7)
    assert (lines(night, plan.dropped), fixed.view().live) == (["game Ann Dan"], ())


def test_the_game_that_won_the_cup_can_be_fixed():
    night = final(series_wins=1)
    wins(night, "Ann>Bob")
    assert fix(night, 1, "Bob 5 Ann 4")[1].view().champion == BOB


@pytest.mark.parametrize("seed", range(40))
def test_when_a_finals_game_changes_hands_each_coach_keeps_the_cards_they_were_dealt(seed):
    night = final(seed=seed)
    wins(night, "Ann>Bob")
    _, fixed = fix(night, 1, "Bob 5 Ann 4")
    assert fixed.view().cards == (6, 7)
    assert fixed.view(ANN).hand == night.view(ANN).hand[:6]
    assert fixed.view(BOB).hand[:6] == night.view(BOB).hand
