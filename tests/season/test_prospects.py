"""The manager's night: even rosters, prospects, and money that comes with the season."""

import pytest

from blm.core.actions import Panel
from blm.core.players import Position, line_up, read_player
from blm.core.problems import Refusal
from blm.files.players import roster_from
from blm.game.turns import PileEmpty
from blm.night import moves
from blm.season.house_rules import Consoled, Prospect
from tests.night.script import ANN, BOB, league, play, wins


def manager(gms="Ann Bob", **flags):
    return league(gms, preset="manager", **flags)


def drafting(night, seat):
    return Panel(None, [it for it in night.actions(seat) if it.verb == "draft"])


def test_even_rosters_have_the_same_power_in_many_shapes():
    rosters = [gm.roster for seed in range(20) for gm in manager("A B C D E F", seed=seed).view().gms]
    lineups = [line_up(roster) for roster in rosters]
    assert {(it.power, it.superstars, it.rookies, len(it.starters)) for it in lineups} == {(50, 1, 1, 6)}
    assert {player.position for it in lineups for player in it.reserves if player.power == 9} == set(Position)
    assert len(set(rosters)) >= 10


@pytest.mark.parametrize(
    ("player", "price", "adds", "benches"),
    [
        ("F8", 200, 1, "F7"),
        ("F9r", 200, 2, "F7"),
        ("F10", 800, 3, "F7"),
        ("G9", 400, 0, None),
        ("D7", 100, 7, None),
    ],
)
def test_a_prospect_has_a_price_and_shows_what_he_adds(player, price, adds, benches):
    rules = manager(draft_price=400).view().rules
    seen = Prospect.beside(roster_from("G9 D9 F10 F8 F7"), read_player(player), rules)
    assert seen[1:] == (price, adds, benches and read_player(benches))


@pytest.mark.parametrize("seed", range(5))
def test_each_win_behind_the_leader_brings_a_first_round_pick(seed):
    night = manager(seed=seed)
    for behind in (0, 1, 2, 3, 3):
        view = night.view()
        assert [sum(it.rookie for it in shown) for shown in view.prospects] == [0, behind]
        assert [it.player.position for it in view.prospects_of(BOB)] == list(Position)
        assert sum(it.adds > 0 for it in view.prospects_of(BOB)) >= 2
        play(night, "result Ann 5 Bob 4")
    assert night.view().prospects == ()


def test_one_draft_a_round_at_the_price_shown():
    night = manager(money=1000)
    prospect = night.view().prospects_of(BOB)[-1]
    play(night, "draft Bob F")
    bob = night.gms[BOB]
    assert (bob.money, line_up(bob.roster).power) == (1000 - prospect.price, 50 + prospect.adds)
    assert drafting(night, BOB).closed.code == "one-prospect-a-round"
    assert len(drafting(night, ANN).open) == 3
    play(night, "result Ann 5 Bob 4")
    assert len(night.view().prospects_of(BOB)) == 3


def test_with_too_little_money_the_agenda_names_the_lowest_price():
    night = manager(money=0)
    lowest = min(it.price for it in night.view().prospects_of(ANN))
    assert drafting(night, ANN).closed == Refusal("cannot-afford", "", gm=ANN, price=lowest, money=0)


def test_a_late_tap_cannot_take_another_player():
    night = manager(money=9000)
    tapped = [night.read(it.line) for it in drafting(night, BOB).open]
    wins(night, "Ann>Bob " * 3)
    for move in tapped:
        with pytest.raises(Refusal, match="not-a-prospect"):
            night.apply(move)


def test_a_newcomer_and_a_gm_who_comes_back_have_prospects():
    night = manager("Ann Bob Cy")
    play(night, "leave Cy; result Ann 5 Bob 4")
    assert night.view().prospects_of(2) == []
    play(night, "rejoin Cy; join Dan")
    assert [len(night.view().prospects_of(seat)) for seat in range(4)] == [3] * 4


def test_the_box_keeps_its_own_players_and_money():
    night = manager(box=True, loss_pay=300)
    assert Consoled(BOB, 1, 0) in play(night, "result Ann 5 Bob 4; draft Bob F6")
    view = night.view()
    assert (view.prospects, [gm.money for gm in view.gms]) == ((), [0, 0])


def test_the_loser_draws_what_the_winner_left_and_tie_breaks_give_nothing():
    night = league("Ann Bob", wins=20, loss_cards=3)
    wins(night, "Ann>Bob " * 8)
    assert night.view().cards == (8, 24)
    assert PileEmpty(BOB) in play(night, "result Ann 5 Bob 4")

    night = league("Ann Bob Cy", wins=2, loss_cards=1)
    play(night, "result Ann 5 Bob 4; result Ann 5 Cy 4")
    assert not any(isinstance(it, Consoled) for it in night.apply(moves.Result((1, 2), (5, 4))))


@pytest.mark.parametrize(
    ("flags", "length", "deadline"), [({}, 7, 6), ({"deadline": 2}, 7, 2), ({"deadline": 4}, 3, 3)]
)
def test_a_deadline_that_was_set_is_only_capped_by_a_new_length(flags, length, deadline):
    night = league("Ann Bob", **flags)
    play(night, f"rule wins {length}")
    assert night.view().rules.deadline_wins == deadline
