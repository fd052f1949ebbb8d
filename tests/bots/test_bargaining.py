"""What a bot says to an offer, the prices that it names, and the offers that it brings."""

from random import Random

import pytest

from blm.bots.bot import LADDER, POLICIES
from blm.bots.trading import PRICE_STEP, Answer, Grounds, answer, hard_offers
from blm.core.players import line_up
from blm.core.seats import Level
from blm.night.moves import Goods, Trade
from blm.season.trades import Traded
from blm.table.autoplay import Autoplay
from tests.bots.positions import ANN, BOB, league, played, roster

WEAK_UP_FRONT = "G9 G6 D10 D9 D9 F8r F7 F7 F6"
WEAK_AT_THE_BACK = "G8r G6 D7 D7 D6 F10 F9 F9 F9"
BARGAINERS = [Level.STEADY, Level.EXPERT]


def manager(ann=WEAK_UP_FRONT, bob=WEAK_AT_THE_BACK, **options):
    return league(ann, bob, WEAK_UP_FRONT, WEAK_AT_THE_BACK, preset="manager", **options)


def bobs_answer(night, terms):
    return answer(night.view(BOB), night.read(f"trade {terms}"))


def as_anns(counter):
    return Trade(counter.second, counter.first)


def random_offers(night, count):
    luck, view = Random(4), night.view()

    def goods(seat):
        players = luck.sample(view.gms[seat].roster, luck.choice((0, 1, 1, 2)))
        cards = ("card",) * luck.randint(0, view.cards[seat])
        return Goods(seat, cards, tuple(players), luck.choice((0, 0, 105, 400)))

    offers = (Trade(goods(ANN), goods(BOB)) for _ in range(count))
    return [it for it in offers if not (it.first.is_empty and it.second.is_empty)]


@pytest.mark.parametrize(
    ("terms", "objection"),
    [
        ("Ann D9 F6 100k for Bob F9 D6", None),
        ("Ann 100k for Bob F10", Grounds.GIVES_TOO_MUCH),
        ("Ann F6 for Bob", Grounds.GAINS_TOO_LITTLE),
        ("Ann F6 400k for Bob F9", Grounds.HELPS_A_RIVAL),
        ("Ann 800k for Bob G8r G6", Grounds.LEAVES_A_HOLE),
    ],
)
def test_a_bot_says_why_it_declines(terms, objection):
    assert bobs_answer(manager(), terms).objection is objection


def test_random_says_that_it_does_not_trade():
    night = manager()
    gift = night.read("trade Ann D10 for Bob")
    assert LADDER[Level.RANDOM].answer(night.view(BOB), gift) == Answer(Grounds.NEVER_TRADES)


def test_every_counter_is_legal_is_taken_and_is_the_lowest():
    night = manager(hands={ANN: "breakaway", BOB: "shutout power-play"})
    view = night.view(BOB)
    counters = [it for offer in random_offers(night, 150) if (it := answer(view, offer).counter)]
    assert len(counters) > 40
    for counter in counters:
        night.check_terms(counter)
        offer = as_anns(counter)
        assert answer(view, offer) == Answer()
        greedier = Trade(offer.first, offer.second._replace(money=offer.second.money + PRICE_STEP))
        assert answer(view, greedier).objection or greedier.second.money > view.gms[BOB].money


def test_a_counter_changes_only_the_money_where_that_will_do():
    counter = bobs_answer(manager(), "Ann F6 100k for Bob F9").counter
    assert (counter.first, counter.second.players) == (Goods(BOB, players=roster("F9")), roster("F6"))
    assert 400 <= counter.second.money <= 800


def test_where_money_will_not_do_it_asks_for_a_player():
    counter = bobs_answer(manager(money=0, extras=False), "Ann for Bob F9").counter
    assert counter.second == Goods(ANN, players=roster("D9"))


def test_there_is_no_counter_where_nothing_would_do():
    assert bobs_answer(manager("G6 D6 D6 F6 F6 F6", money=0), "Ann for Bob F10").counter is None


@pytest.mark.parametrize("level", BARGAINERS)
def test_what_a_bot_says_is_the_same_whatever_cards_it_holds(level):
    bot, hands = LADDER[level], ("hat-trick shutout", "power-play great-save", "comeback comeback")
    nights = [manager(hands={ANN: "breakaway", BOB: hand}) for hand in hands]
    offers = random_offers(nights[0], 100)
    said = [
        ([bot.answer(view, it) for it in offers], list(bot.offers(view, 0)), bot.deal(view, 0))
        for view in (night.view(BOB) for night in nights)
    ]
    assert said[0] == said[1] == said[2]
    assert any(it.counter and it.counter.first.cards for it in said[0][0])


def test_cards_cost_most_to_the_gm_whom_it_is_about_to_play():
    night = league(*[WEAK_UP_FRONT] * 4, preset="manager", money=1200, hands={BOB: "shutout breakaway"})
    view = night.view(BOB)
    [rival] = [seat for game in view.fixtures if BOB in game for seat in game if seat != BOB]
    other = next(seat for seat in view.seated if seat not in (BOB, rival))
    dear, usual = (answer(view, Trade(Goods(it), Goods(BOB, ("card",) * 2))) for it in (rival, other))
    assert dear.objection is Grounds.NEEDS_THE_CARDS
    assert dear.counter.second.money > 2.5 * usual.counter.second.money > 300


def test_a_gm_who_is_ahead_pays_more():
    level, ahead = manager(money=2000), played(manager(money=2000), "result Ann 3 Cleo 1; result Ann 3 Dan 1")
    asked = [bobs_answer(night, "Ann F6 for Bob F9").counter.second.money for night in (level, ahead)]
    assert asked[1] > asked[0]


def test_a_bot_pays_no_more_for_a_player_than_the_league_asks():
    night = manager()
    assert not bobs_answer(night, "Ann D9 for Bob D6 150k").objection
    assert bobs_answer(night, "Ann D9 for Bob D6 410k").objection


def test_a_bot_pays_less_for_what_training_would_soon_bring():
    paid = [bobs_answer(manager(extras=it), "Ann D9 for Bob D6 800k").counter for it in (True, False)]
    assert 0 < paid[0].first.money < paid[1].first.money


def test_a_reserve_who_could_be_trained_to_start_is_not_sold_as_mere_cover():
    team = "G9 G6 D8 D8 D8 F9 F9 F9 F6"
    asked = [bobs_answer(manager(bob=team, extras=it), "Ann D6 for Bob D8").counter for it in (True, False)]
    assert asked[0].second.money > 2 * asked[1].second.money


def test_the_haggler_offers_only_what_is_taken_and_gains_by_it():
    night = manager()
    offers = hard_offers(night.view(ANN), ANN)
    assert offers and all(answer(night.view(it.second.seat), it) == Answer() for it in offers)
    night = manager(levels=[Level.STEADY] * 4, wins=2, series_wins=1)
    pilot = Autoplay(night, guests={ANN: POLICIES["haggler"]})
    pilot.carry_on()
    assert any(isinstance(it, Traded) and ANN in it.trade.seats for it in pilot.events)


@pytest.mark.parametrize("seed", range(6))
def test_a_person_gets_one_offer_a_round_at_most_and_never_the_same_twice(seed):
    night = league(*[""] * 6, preset="manager", seed=seed)
    pitched, offers = set(), []
    while not night.view().deadline:
        pilot = Autoplay(night, pitched=pitched)
        if night.log:
            home, away = (night.names[it] for it in night.view().fixtures[0])
            pilot.make(night.read(f"result {home} 3 {away} 1"))
        pilot.carry_on()
        for offer in pilot.offers:
            offers.append((night.view().round, offer.first.seat, offer.first.players, offer.second.players))
        if not night.log:
            played(night, "spend Ann card")
    assert offers
    assert len({it[0] for it in offers}) == len({it[1:] for it in offers}) == len(offers)


def test_an_offer_to_a_person_does_their_team_good():
    night = manager()
    pilot = Autoplay(night, attended=True)
    pilot.carry_on()
    [offer] = pilot.offers
    after = night.view().rosters_after(offer)[1]
    assert line_up(after).power > 50 or offer.first.money >= 200


def test_a_bot_never_asks_for_a_players_twin_in_return():
    counter = bobs_answer(manager("G9 D9 D9 F9 F8 F8", money=50), "Ann for Bob F9").counter
    assert counter is None or counter.second.players != roster("F9")
