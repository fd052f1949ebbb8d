"""Rules 34 to 36: what is refused and why, and what follows a change."""

import pytest

from blm.evening.set_up import Plan
from blm.season.season import DeadlineFell
from tests.night.script import ANN, BOB, CY, EVEN, Undoable, final, league, only, play, refusal, views, wins
from tests.night.test_corrections import fix, lines


@pytest.mark.parametrize(
    ("before", "line", "code"),
    [
        ("", "rule box true", "rule-is-fixed"),
        ("", "rule wins 21", "not-in-range"),
        ("", "rule wins many", "not-in-range"),
        ("", "rule four_team maybe", "not-true-or-false"),
        ("", "rule four_team true", "four-team-needs-four"),
        ("", "rule die 2,2", "one-valued-die"),
        ("result Cy 2 Ann 1; result Cy 2 Bob 1; leave Cy", "rule wins 2", "already-reached"),
        ("rule wins 2; result Cy 2 Ann 1; result Cy 2 Bob 1", "rule wins 5", "rule-of-the-season"),
        ("rule side_by_side true; game Ann Bob", "rule side_by_side false", "game-under-way"),
        ("game Ann Bob", "rule series_wins 2", "game-under-way"),
        ("", "adjust Ann +0 cards", "adjusts-nothing"),
        ("", "adjust Ann +33 cards", "pile-too-small"),
        ("result Ann 2 Bob 1", "adjust Ann -1 card", "cards-are-dealt"),
        ("", "adjust Ann -2601k", "cannot-afford"),
        ("", "adjust Ann +100,001k", "adjusts-too-much"),
        ("game Ann Bob", "adjust Cy +1 goal", "not-in-a-game"),
        ("game Ann Bob; adjust Ann +99 goals", "adjust Ann +1 goal", "adjusts-too-much"),
        ("game Ann Bob; roll 1 1; roll 1 1; roll 1 1", "adjust Ann +1 goal", "overtime-is-dice"),
        ("leave Cy", "adjust Cy +1 card", "has-left"),
        ("", "rejoin Cy", "has-not-left"),
        ("game Ann Bob", "period Ann 1 Bob 0", "box-only"),
    ],
)
def test_what_is_not_allowed_says_why_and_changes_nothing(before, line, code):
    night = league()
    if before:
        play(night, before)
    assert refusal(night, line) == code


def test_beside_the_box_money_is_not_counted_and_a_hand_cannot_go_below_nothing():
    night = league(box=True)
    assert refusal(night, "adjust Ann +300k") == "money-is-on-the-table"
    assert refusal(night, "adjust Ann -1 card") == "too-few-cards"


def test_a_deal_that_the_deadline_caught_is_put_right():
    night = league(box=True, wins=3)
    wins(night, "Ann>Bob Cy>Bob Cy>Bob")
    assert refusal(night, "trade Ann card for Bob 300k") == "past-deadline"
    play(night, "adjust Ann -1 card; adjust Bob +1 card")
    assert (night.view().cards, night.view().pile) == ((0, 1, 2), 29)


def test_a_shorter_season_brings_the_deadline_even_by_the_wins_of_one_who_left():
    night = league()
    play(night, "result Cy 2 Ann 1; result Cy 2 Bob 1; leave Cy")
    assert only(DeadlineFell, play(night, "rule wins 4")) == []
    assert only(DeadlineFell, play(night, "rule wins 3")) == [DeadlineFell(CY, 2)]


def test_a_deadline_that_was_set_is_only_capped():
    night, deadlines = league(deadline=4), []
    for count in (9, 3, 9):
        play(night, f"rule wins {count}")
        deadlines.append(night.view().rules.deadline_wins)
    assert deadlines == [4, 3, 4]


def test_a_series_under_way_takes_its_new_length():
    night = final()
    play(night, "result Bob 5 Ann 4")
    assert refusal(night, "rule series_wins 1") == "already-reached"
    play(night, "rule series_wins 2; result Bob 5 Ann 4")
    assert night.view().champion == BOB


def test_a_new_die_is_thrown_in_the_game_under_way_and_undo_brings_the_old_one_back():
    night = Undoable(league())
    play(night, "game Ann Bob; rule die 8,9; roll")
    assert set(night.view().live[0].score) <= {8, 9}
    play(night, "undo; undo; roll")
    assert set(night.view().live[0].score) <= {1, 2, 3}


def test_one_who_rejoins_has_their_roster_and_money_and_gets_games_again():
    night = league("Ann Bob Cy Dan")
    play(night, "draft Cy F")
    was = night.gms[CY]
    play(night, "leave Cy; rejoin Cy")
    assert night.gms[CY] == was
    for _ in range(3):
        play(night, "result {} 2 {} 1".format(*(night.names[seat] for seat in night.view().fixtures[0])))
    assert night.view().standings.records[CY].played


def test_nobody_rejoins_a_full_table():
    night = league(" ".join(f"GM{seat}" for seat in range(12)))
    play(night, "leave GM0; join Zed")
    assert refusal(night, "rejoin GM0") == "table-full"


def test_totals_keep_what_the_periods_cards_leave_behind():
    night = league("Ann Bob", box=True, season_cards=True, rosters={"Ann": EVEN, "Bob": EVEN})
    play(night, "adjust Ann +1 card; game Ann Bob; play Ann momentum; pass Bob; pass Ann; period Ann 6 Bob 0")
    play(night, "pass Ann; pass Bob; roll 1 1")
    assert night.view().live[0].score == (8, 1)


def test_adjusted_goals_go_with_their_game_when_it_is_fixed_and_the_rest_stays():
    night = league("Ann Bob Cy Dan", box=True, side_by_side=True)
    play(night, "game Ann Bob; game Cy Dan; adjust Ann +2 goals; adjust Cy +4 goals; adjust Bob +1 card")
    play(night, "rule die 0,4; roll Ann 4 0; period Ann 1 Bob 1; roll Ann 0 0; roll Cy 0 4")
    plan, fixed = fix(night, 1, "Ann 1 Bob 7")
    assert (plan.dropped, plan.score_only) == ((), ())
    assert (fixed.view().cards, fixed.view().live[0].score) == ((0, 2, 0, 0), (4, 4))


def test_a_rule_that_a_fix_makes_impossible_is_listed():
    night = league()
    play(night, "result Ann 2 Bob 1; result Bob 2 Ann 1; rule wins 2")
    plan, fixed = fix(night, 2, "Ann 2 Bob 1")
    assert (lines(night, plan.dropped), fixed.view().rules.wins) == (["rule wins 2"], 5)


def test_one_tables_undo_takes_back_its_adjustment_but_never_reaches_under_a_new_rule():
    night = Undoable(league("Ann Bob Cy Dan", box=True, side_by_side=True))
    play(night, "game Ann Bob; game Cy Dan; adjust Bob +2 goals; period Cy 4 Dan 0; undo Ann")
    assert [(game.adjusted, game.score) for game in night.view().live] == [((0, 0), (0, 0)), ((0, 0), (4, 0))]
    play(night, "rule die 0,4; roll Cy 4 0")
    before = views(night)
    assert refusal(night, "undo Ann") == "later-moves-depend"
    assert views(night) == before


def test_the_next_night_keeps_the_die_but_not_the_haste():
    night = league(box=True, wins=4)
    play(night, "rule wins 2; rule die 0,1,2")
    rules = Plan.like(night.view()).ruleset.rules
    assert (rules.wins, rules.die) == (4, (0, 1, 2))


def test_a_roster_pieced_together_from_a_trade_is_still_due():
    night = league("Ann Bob", box=True, wins=2)
    play(night, f"roster Ann {EVEN} F9; trade Ann F9 for Bob")
    assert night.view().rosters_due == ()
    wins(night, "Ann>Bob Ann>Bob")
    assert night.view(ANN).rosters_due == (BOB,)
    play(night, f"roster Bob {EVEN}")
    assert night.view().rosters_due == ()
