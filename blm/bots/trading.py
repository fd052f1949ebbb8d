"""Bargaining: judging a trade, naming a price, and finding deals worth offering.

All of it goes by public facts, with every card face down, so nothing that a bot says tells of its hand.
A bot counts what it gives dearer than what it gets, and wants a gain on every deal, so no string of
deals can bring it back to where it began with less.
"""

from bisect import bisect_left
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from blm.bots.card_values import face_values
from blm.bots.scouting import Scout, best_pile, card_value, lines_of, looking_ahead, next_opponent, scout_for
from blm.core.limits import MAX_ROSTER
from blm.core.phrases import N_
from blm.core.players import Player, Position, Roster, line_up, part_with, without
from blm.core.seats import GM, Level, Seat
from blm.night.moves import Goods, Trade
from blm.night.view import View
from blm.season.standings import Record

PRICE_STEP = 10
_LEAST_GAIN = 0.1
_SHARE = 0.5
"""The least that a bot takes from a deal, for each goal that the other side gains."""
_SHARE_OF_A_LEAD = 1.0
"""How much more it takes for each goal by which the other side is ahead of the field."""
_CLEAR_LEAD = 0.5
_GOALS_A_WIN = 0.5
_WITH_PROSPECTS = (1.6, 0.85)
"""What the draft price counts for when it is paid away, and when it is received.

With the first any lower, a GM could draft from the league and sell to bots at a profit. With the
second any higher, a GM could buy their players for less than they bring.
"""
_WITH_A_BLIND_DRAFT = (0.6, 0.45)
_USEFUL_DRAFTS = 6
_AGAINST_US = 3
"""How much dearer a card is to the GM whom we are about to play: we lack it, and they have it."""
_WORTH_AN_OFFER, _WORTH_A_HAGGLE = 0.9, 0.2
"""The least that an exchange must add to the two teams together."""
_MOST_OFFERS, _MOST_HAGGLES = 3, 30
"""How many exchanges are priced at one look."""
_WORTH_READING = 0.5
"""The least that an offer to a person must do for them."""


class Grounds(StrEnum):
    """Why a bot declines, in its own words."""

    NEVER_TRADES = N_("I do not trade.")
    LEAVES_A_HOLE = N_("That would leave a hole in my line-up.")
    NEEDS_THE_CARDS = N_("I need my cards to play you.")
    GIVES_TOO_MUCH = N_("I would give more than I get.")
    GAINS_TOO_LITTLE = N_("That does next to nothing for me.")
    HELPS_A_RIVAL = N_("That does more for you than for me.")
    HELPS_A_LEADER = N_("You are too far ahead for me to help you.")


class Answer(NamedTuple):
    """A bot's answer to an offer. With no objection, it accepts."""

    objection: Grounds | None = None
    counter: Trade | None = None
    """The nearest deal that it would take, with the bot as its first side and every card face down."""


def answer(view: View, offer: Trade) -> Answer:
    """The answer of the offer's second side. An offer of nothing asks what it wants for its goods."""
    deal = _reversed(offer.public())
    objection = appraise(view, deal).objection(_price(deal))
    return Answer(objection, _counter(view, deal)) if objection else Answer()


def _counter(view: View, deal: Trade) -> Trade | None:
    """The same goods at our lowest price or, failing that, with the player whom they would miss least."""
    if counter := appraise(view, deal).at_our_lowest():
        return counter
    theirs = deal.second
    kept = part_with(view.gms[theirs.seat].roster, theirs.players).kept
    sweetened = [
        appraise(view, Trade(deal.first, theirs._replace(players=(*theirs.players, player))))
        for player in dict.fromkeys(kept)
        if player not in deal.first.players
    ]
    losses = {
        counter: -it.theirs.on_average(-_price(counter))
        for it in sweetened
        if (counter := it.at_our_lowest())
    }
    return min(losses, key=losses.__getitem__, default=None)


def fair_offers(view: View, seat: Seat) -> Iterator[Trade]:
    """Deals that are good for both sides, the best first."""
    for idea in islice(_ideas(view, seat, _WORTH_AN_OFFER), _MOST_OFFERS):
        appraisal = appraise(view, idea)
        prices = appraisal.acceptable()
        if prices and view.gms[idea.second.seat].bot:
            theirs = appraisal.for_the_other_side().acceptable()
            prices = range(prices[0], -theirs[0] + 1, PRICE_STEP) if theirs else range(0)
            if prices:
                yield _priced(idea, 0 if 0 in prices else prices[len(prices) // 2])
        elif prices:
            price = max(0, prices[0]) if idea.first.players and idea.second.players else prices[0]
            if price in prices and appraisal.theirs.at_best(-price) >= _WORTH_READING:
                yield _priced(idea, price)


def hard_offers(view: View, seat: Seat) -> list[Trade]:
    """Deals at the lowest price that a bot on the other side would take, the best for us first."""
    gains = {}
    for idea in islice(_ideas(view, seat, _WORTH_A_HAGGLE), _MOST_HAGGLES):
        other_side = appraise(view, _reversed(idea))
        if deal := other_side.at_our_lowest():
            gains[_reversed(deal)] = other_side.theirs.on_average(-_price(deal))
    return sorted((it for it in gains if gains[it] >= _LEAST_GAIN), key=lambda it: -gains[it])


class Stake(NamedTuple):
    """What a deal does for one side. It is also paid some price, which may be below zero."""

    goods: float
    """The gain on the players and the cards."""
    dear: float
    cheap: float
    """The most and the least that a thousand may be worth to it."""
    money: int
    useful: int
    """The most money that it has a use for, beyond what it has."""
    lead: float
    """How far it is ahead of the field."""
    leaves_a_hole: bool
    fits: bool
    """Whether the roster has room."""

    def at_worst(self, price: int) -> float:
        return self.goods + (price * self.dear if price < 0 else min(price, self.useful) * self.cheap)

    def at_best(self, price: int) -> float:
        return self.goods + price * (self.cheap if price < 0 else self.dear)

    def on_average(self, price: int) -> float:
        return (self.at_worst(price) + self.at_best(price)) / 2


class Appraisal(NamedTuple):
    """A deal's players and cards as its first side sees them, at any price that the second might pay."""

    deal: Trade
    ours: Stake
    theirs: Stake
    about_to_meet: bool
    """Whether the two play each other next, with cards."""

    def for_the_other_side(self) -> "Appraisal":
        return Appraisal(_reversed(self.deal), self.theirs, self.ours, self.about_to_meet)

    def objection(self, price: int) -> Grounds | None:
        ours = self.ours.at_worst(price)
        if self.ours.leaves_a_hole:
            return Grounds.LEAVES_A_HOLE
        if ours < 0 and self.about_to_meet and self.deal.first.cards:
            return Grounds.NEEDS_THE_CARDS
        if ours < _LEAST_GAIN:
            return Grounds.GIVES_TOO_MUCH if ours < 0 else Grounds.GAINS_TOO_LITTLE
        if ours < (_SHARE + _SHARE_OF_A_LEAD * self.theirs.lead) * self.theirs.at_best(-price):
            return Grounds.HELPS_A_LEADER if self.theirs.lead >= _CLEAR_LEAD else Grounds.HELPS_A_RIVAL
        return None

    def acceptable(self) -> range:
        """The prices that we would take and that can be paid, lowest first."""
        if not (self.ours.fits and self.theirs.fits):
            return range(0)
        prices = range(self.ours.money // PRICE_STEP * -PRICE_STEP, self.theirs.money + 1, PRICE_STEP)
        return prices[bisect_left(prices, True, key=lambda price: not self.objection(price)) :]

    def at_our_lowest(self) -> Trade | None:
        """The deal at our lowest price, unless it would be a gift to us."""
        prices = self.acceptable()
        deal = _priced(self.deal, prices[0]) if prices else None
        return deal if deal and not deal.first.is_empty else None


def appraise(view: View, deal: Trade) -> Appraisal:
    (us, them), rosters = deal.seats, view.rosters_after(deal)
    about_to_meet = view.rules.season_cards and next_opponent(view, us) == them
    dearer = _AGAINST_US if about_to_meet else 1
    ours = _stake(view, deal.first, deal.second, rosters[0], dearer)
    return Appraisal(deal, ours, _stake(view, deal.second, deal.first, rosters[1], dearer), about_to_meet)


def _scout(view: View) -> Scout:
    """Without training in view, a GM could sell a starter, train the reserve behind him, and profit."""
    return looking_ahead(view, scout_for(view))


def _stake(view: View, gives: Goods, gets: Goods, after: Roster, dearer: float) -> Stake:
    gm, scout, draft = view.gms[gives.seat], _scout(view), max(1, view.rules.draft_price)
    goods = scout.value(after) - scout.value(gm.roster)
    if gives.cards or gets.cards:
        goods += _cards_gain(view, view.cards[gives.seat], len(gives.cards), len(gets.cards), dearer)
    dear, cheap = _WITH_PROSPECTS if view.prospects else _WITH_A_BLIND_DRAFT
    lead = _leads(scout, view.gms, view.standings.records, (dear + cheap) / 2 / draft)[gives.seat]
    if not view.prospects:
        cheap = min(cheap, best_pile(scout, gm.roster, view.players)[0])
    return Stake(
        goods,
        dear / draft,
        cheap / draft,
        gm.money,
        useful=max(0, _USEFUL_DRAFTS * view.rules.draft_price - gm.money),
        lead=lead,
        leaves_a_hole=len(line_up(after).starters) < len(line_up(gm.roster).starters),
        fits=len(after) <= MAX_ROSTER,
    )


@lru_cache(maxsize=8)
def _leads(scout: Scout, gms: tuple[GM, ...], records: tuple[Record, ...], rate: float) -> dict[Seat, float]:
    """How far each GM is ahead of the others' average, in players, money and wins. Never below zero."""
    wealth = {
        seat: scout.value(gm.roster) + rate * gm.money + _GOALS_A_WIN * records[seat].wins
        for seat, gm in enumerate(gms)
        if not gm.left
    }
    total = sum(wealth.values())
    return {seat: max(0.0, own - (total - own) / (len(wealth) - 1)) for seat, own in wealth.items()}


def _cards_gain(view: View, held: int, given: int, received: int, dearer: float) -> float:
    """Each card given counts as an average one, and each received as a poor one: nobody sells their best."""
    values = face_values(view.deck, view.rules.die)
    poor = max(0, min(values.of.values())) / 2 / values.average if values.average > 0 else 0
    lost = sum(card_value(view, left) for left in range(held - given, held))
    return received * poor * card_value(view, held) - dearer * lost


def _price(deal: Trade) -> int:
    """What the deal's first side is paid, which may be below zero."""
    return deal.second.money - deal.first.money


def _reversed(deal: Trade) -> Trade:
    return Trade(deal.second, deal.first)


def _priced(deal: Trade, price: int) -> Trade:
    return Trade(deal.first._replace(money=max(0, -price)), deal.second._replace(money=max(0, price)))


class Exchange(NamedTuple):
    """Players changing teams, with what that adds to the two teams together."""

    gain: float
    given: Roster
    received: Roster


def _ideas(view: View, seat: Seat, least: float) -> Iterator[Trade]:
    """Exchanges at one position or two that add at least so much, the best first, as yet without money."""
    scout, roster = _scout(view), view.gms[seat].roster
    partners = [it for it in view.seated if it != seat and view.gms[it].bot is not Level.RANDOM]
    # Of equal ideas the first is offered, so the asking goes round from the next seat on.
    partners.sort(key=lambda it: it < seat)
    ideas = [
        (it, partner) for partner in partners for it in _exchanges(scout, roster, view.gms[partner].roster)
    ]
    for (gain, given, received), partner in sorted(ideas, key=lambda idea: -idea[0].gain):
        if gain >= least:
            yield Trade(Goods(seat, players=given), Goods(partner, players=received))


def _exchanges(scout: Scout, ours: Roster, theirs: Roster) -> list[Exchange]:
    """The ways to put one team's reserves to use on the other: one at a time, or one each way."""
    sold = list(_sales(scout, ours, theirs))
    bought = [Exchange(gain, back, player) for gain, player, back in _sales(scout, theirs, ours)]
    swaps = [
        Exchange(sale.gain + purchase.gain, sale.given + purchase.given, purchase.received + sale.received)
        for sale in sold
        for purchase in bought
    ]
    return [*swaps, *sold, *bought]


def _sales(scout: Scout, seller: Roster, buyer: Roster) -> Iterator[Exchange]:
    """A reserve goes to start for the buyer, for nobody or for the buyer's weakest at that position."""
    to_beat = _weakest_starters(buyer)
    for spare in _best_reserves(seller):
        if spare.power > to_beat[spare.position]:
            yield from _ways_to_sell(
                scout, spare, lines_of(seller)[spare.position], lines_of(buyer)[spare.position]
            )


@lru_cache(maxsize=4096)
def _ways_to_sell(scout: Scout, spare: Player, seller: Roster, buyer: Roster) -> list[Exchange]:
    before, ways = scout.line_value(seller) + scout.line_value(buyer), []
    for back in dict.fromkeys([(), buyer[-1:]]):
        lines = (*without(seller, spare), *back), (*buyer[: len(buyer) - len(back)], spare)
        ways.append(Exchange(sum(map(scout.line_value, lines)) - before, (spare,), back))
    return ways


@lru_cache(maxsize=64)
def _best_reserves(roster: Roster) -> Roster:
    return tuple({it.position: it for it in reversed(line_up(roster).reserves)}.values())


@lru_cache(maxsize=64)
def _weakest_starters(roster: Roster) -> dict[Position, int]:
    """The power that a newcomer must beat to start, by position."""
    lineup = line_up(roster)
    return {it.position: it.power for it in lineup.starters} | dict.fromkeys(lineup.vacancies, 0)
