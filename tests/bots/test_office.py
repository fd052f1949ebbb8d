"""Drafts, buy-outs and trades."""

from collections import Counter
from random import Random

import pytest

from blm.bots import trading
from blm.bots.bot import LADDER, POLICIES
from blm.bots.scouting import best_dealing, scout_for
from blm.core.players import Position, line_up
from blm.core.problems import Refusal
from blm.core.seats import Level
from blm.files.players import roster_from
from blm.night.moves import Buyout, Draft, Goods, Trade
from blm.season.schedule import RoundDrawn
from blm.season.trades import Traded
from blm.table.autoplay import Autoplay
from blm.table.offers import Offered
from tests.bots.positions import ANN, BOB, league, roster
from tests.night import script

ANNS = "G9 G8 D9 D9 D6 F10 F10 F9 F9 F6"
BOBS = "G9 G6 D10 D9 D9 F9 F8 F6 F6"


def accepts(line, level=Level.STEADY, **options):
    night = league(ANNS, BOBS, ANNS, BOBS, levels=(None, level, None, None), **options)
    pilot, offer = Autoplay(night), night.read(f"trade {line}")
    night.check_offer(offer)
    pilot.propose(offer)
    return any(isinstance(event, Traded) for event in pilot.events), night


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Ann F10 for Bob F6", True),
        ("Ann F9 for Bob D9", True),
        ("Ann F9 for Bob 500k", True),
        ("Ann F9 for Bob", True),
        ("Ann F6 for Bob F9", False),
        ("Ann F6 for Bob F6", False),
        ("Ann F6 for Bob 500k", False),
        ("Ann 100k for Bob D10", False),
        ("Ann 2600k for Bob F9", False),
        ("Ann for Bob 1k", False),
        ("Ann 500k for Bob 600k", False),
        ("Ann F10 F10 F9 for Bob G9 G6", False),
    ],
)
def test_a_trade_is_judged_on_its_merits(line, expected):
    assert accepts(line)[0] is expected


def test_random_declines_even_a_gift():
    assert not accepts("Ann F10 for Bob", Level.RANDOM)[0]


def test_a_bot_pays_with_its_weakest_card():
    done, night = accepts("Ann F10 for Bob card", hands={BOB: "hat-trick power-play shutout"})
    assert done
    assert night.view(ANN).hand == ("power-play",)


@pytest.mark.parametrize("card", ["hat-trick", "power-play"])
def test_a_face_down_card_is_taken_for_a_poor_one(card):
    assert not accepts(f"Ann {card} for Bob 500k", hands={ANN: card})[0]
    assert not accepts(f"Ann {card} for Bob card", hands={ANN: card, BOB: "breakaway"})[0]


@pytest.mark.parametrize("seed", range(4))
def test_no_string_of_trades_pumps_money_out_of_a_bot(seed):
    night, luck = league("", "", "", "", seed=seed), Random(seed)
    pilot, held = Autoplay(night), {}

    def goods(seat):
        gm = night.view().gms[seat]
        players = luck.sample(gm.roster, min(len(gm.roster), luck.choice((0, 1, 1, 2))))
        return Goods(seat, players=tuple(players), money=luck.choice((0, 0, 100, 500, 1000)))

    for _ in range(600):
        offer = Trade(goods(ANN), goods(BOB))
        try:
            night.check_offer(offer)
        except Refusal:
            continue
        pilot.propose(offer)
        bot = night.view().gms[BOB]
        assert bot.money >= held.get(bot.roster, 0)
        held[bot.roster] = bot.money
    assert len(held) > 1


def test_a_bot_will_not_undo_at_a_loss_the_deal_that_it_has_just_made():
    done, night = accepts("Ann F9 for Bob 1000k")
    assert done
    for price in (500, 999, 1000):
        assert trading.answer(night.view(BOB), night.read(f"trade Ann {price}k for Bob F9")).objection


def test_an_offer_helps_both_sides():
    night = league("G9 D8 D6 F10 F10 F9 F9", "G9 D10 D9 D9 F9 F8 F6")
    view = night.view(BOB)
    offer = next(trading.fair_offers(view, BOB))
    scout = scout_for(view)
    assert (offer.first.players, offer.second.players) == (roster("D9"), roster("F9"))
    for seat, after in zip(offer.seats, view.rosters_after(offer), strict=True):
        assert scout.value(after) > scout.value(view.gms[seat].roster)
    assert trading.answer(view, Trade(offer.second, offer.first)) == trading.Answer()


@pytest.mark.parametrize("prospects", [False, True])
def test_equal_offers_go_to_the_next_seat_and_not_the_first(prospects):
    others = "G9 D8 D6 F10 F10 F9 F9"
    night = league(others, "G9 D10 D9 D9 F9 F8 F6", others, levels=(None,) * 3, prospects=prospects)
    assert next(trading.fair_offers(night.view(BOB), BOB)).second.seat == 2


class Pushy(type(LADDER[Level.STEADY])):
    def offers(self, view, seed):
        return [Trade(Goods(view.seat), Goods((view.seat + 1) % len(view.gms), money=1))]

    def deal(self, view, seed):
        return None


@pytest.mark.parametrize("gms", [2, 3, 6])
def test_a_bot_is_asked_for_one_offer_a_round_and_none_after_the_deadline(gms):
    night = league(*[""] * gms, levels=[Level.STEADY] * gms, series_wins=1)
    pilot = Autoplay(night, guests=dict.fromkeys(range(gms), Pushy()))
    pilot.carry_on()
    offers, round_number = Counter(), 1
    for event in pilot.events:
        if isinstance(event, RoundDrawn):
            round_number += 1
        elif isinstance(event, Offered):
            offers[round_number, event.trade.first.seat] += 1
    assert set(offers.values()) == {1}
    assert max(offers)[0] < round_number


def test_an_offer_to_a_person_waits_for_their_word():
    night = league(ANNS, BOBS)
    pilot, before = Autoplay(night, guests={BOB: Pushy()}), night.view().gms[ANN]
    pilot.make(night.read("result Ann 3 Bob 1"))
    assert [offer.seats for offer in pilot.offers] == [(BOB, ANN)]
    assert night.view().gms[ANN] == before


def dealing(team, budget=2600):
    return best_dealing(league(team, team).view(ANN), ANN, budget)


def test_a_draft_goes_to_the_weakest_position():
    assert dealing("G6 D10 D10 F10 F10 F10") == Draft(ANN, Position.GOALIE)
    assert dealing("G10 D10 D10 F10 F10") == Draft(ANN, Position.FORWARD)
    assert dealing("G6 D10 D10 F10 F10 F10", 499) is None


def test_a_full_roster_lets_a_reserve_go_to_make_room():
    full = "G6 D10 D10 D9 D8 F10 F10 F10 F9 F9 F8 F6"
    assert dealing(full) == Buyout(ANN, roster("F6")[0])
    assert dealing(full, 500) is None


def test_a_perfect_team_keeps_its_money():
    assert dealing("G10 G10 D10 D10 D10 F10 F10 F10 F10") is None


def test_a_season_s_dealings_make_the_teams_stronger():
    night = league(*[""] * 6, levels=[Level.STEADY] * 6, series_wins=1)
    before = [line_up(gm.roster).power for gm in night.view().gms]
    Autoplay(night).carry_on()
    after = [line_up(gm.roster).power for gm in night.view().gms]
    assert sum(after) >= sum(before) + 6


def shown(prospects, wins=0):
    """Ann's view, with 800k and those prospects, when Bob has that many wins."""
    night = script.league("Ann Bob", rosters={"Ann": "G9 D9 D9 F9 F9 F7"}, preset="manager", extras=False)
    for _ in range(wins):
        script.wins(night, "Bob>Ann")
    view, players = night.view(ANN), roster_from(prospects)
    gms = view.gms[ANN]._replace(money=800), view.gms[1]
    return view._replace(gms=gms, prospects=(players, ()), options=tuple(Draft(ANN, it) for it in players))


@pytest.mark.parametrize(
    ("prospects", "wins", "steady", "eager"),
    [
        ("G10 D10 F9", 0, "F9", "G10"),
        ("G10 D9 F7", 0, None, "G10"),
        ("G10 D9 F7", 4, "G10", "G10"),
        ("G9 D9 F7", 4, None, None),
    ],
)
def test_steady_waits_for_a_bargain_while_there_is_time_and_eager_never_does(prospects, wins, steady, eager):
    deals = (bot.deal(shown(prospects, wins), 0) for bot in (LADDER[Level.STEADY], POLICIES["eager"]))
    assert [move and str(move.pick) for move in deals] == [steady, eager]
