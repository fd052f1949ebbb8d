"""Judging trades, and finding one worth offering. Every value is in goals a playoff game.

A bot counts what it gives dearer than what it gets, and wants a gain on every deal. So no
string of deals can bring it back to where it began with less.
"""

from collections.abc import Iterator

from blm.bots.card_values import face_values, weakest_first
from blm.bots.scouting import GOALS_A_DRAFT, best_pile, scout_for
from blm.cards.deck import Hand
from blm.core.limits import MAX_ROSTER
from blm.core.players import Player, Roster, line_up
from blm.core.seats import Seat
from blm.night.moves import Goods, Trade
from blm.night.view import View

_LEAST_GAIN = 0.05
_DRAFT_GIVEN_UP = 0.6
_DRAFT_GAINED = 0.45
"""Money only buys drafts. These are what one counts for when paid away, and at most when received."""
_USEFUL_DRAFTS = 6
_PRICES = (1, 2)
"""In drafts."""


def answer(view: View, offer: Trade) -> Hand | None:
    """The cards that the seat asked gives to accept, its weakest; or None to decline."""
    cards = tuple(card.id for card in weakest_first(view, view.hand)[: len(offer.second.cards)])
    return cards if _suits(view, Trade(offer.second._replace(cards=cards), offer.first)) else None


def best_offer(view: View, seat: Seat) -> Trade | None:
    """The deal that does most for this seat, among those that it would also take in the partner's place."""
    ideas = [idea for partner in _partners(view, seat) for idea in _ideas(view, seat, partner)]
    ideas.sort(key=lambda idea: -_gain(view, idea, view.rosters_after(idea)[0]))
    return next((it for it in ideas if _suits(view, it) and _suits(view, Trade(it.second, it.first))), None)


def _partners(view: View, seat: Seat) -> list[Seat]:
    """Of equal deals the first is offered, so the asking goes round from the next seat on."""
    return sorted((it for it in view.seated if it != seat), key=lambda it: it < seat)


def _suits(view: View, trade: Trade) -> bool:
    """Whether the trade's first side should make it."""
    ours, theirs = (view.gms[seat].roster for seat in trade.seats)
    after, their_after = view.rosters_after(trade)
    if len(line_up(after).starters) < len(line_up(ours).starters):
        return False
    scout = scout_for(view)
    # The partner may be the one to beat in the final: the fewer the GMs, the likelier.
    rivalry = max(0, scout.value(their_after) - scout.value(theirs)) / len(view.seated)
    return _gain(view, trade, after) - rivalry >= _LEAST_GAIN


def _gain(view: View, trade: Trade, after: Roster) -> float:
    """To the trade's first side, whose roster becomes `after`."""
    gives, gets = trade.first, trade.second
    gm, scout = view.gms[gives.seat], scout_for(view)
    gain = scout.value(after) - scout.value(gm.roster) + _cards_gain(view, gives.cards, len(gets.cards))
    price = max(1, view.rules.draft_price)
    if (money := gets.money - gives.money) <= 0:
        return gain + money / price * (GOALS_A_DRAFT if view.prospects else _DRAFT_GIVEN_UP)
    useful = min(money, max(0, _USEFUL_DRAFTS * view.rules.draft_price - gm.money))
    if view.prospects:
        return gain + useful / price * GOALS_A_DRAFT * _DRAFT_GAINED / _DRAFT_GIVEN_UP
    return gain + useful / price * min(_DRAFT_GAINED, best_pile(scout, after, view.players)[0])


def _cards_gain(view: View, given: Hand, received: int) -> float:
    if not (given or received):
        return 0.0
    values = face_values(view.deck, view.rules.die)
    # Whoever parts with a face-down card parts with their worst.
    goals = received * min(values.of.values()) / 2 - sum(max(values.of[it], values.average) for it in given)
    # A card serves in one game, and a player in all of them: a close series runs to about this many.
    return goals / (1.5 * view.rules.series_wins - 0.5)


def _ideas(view: View, seat: Seat, partner: Seat) -> Iterator[Trade]:
    """A reserve who would start for the other team: swapped for another such, sold or bought."""
    we, they = view.gms[seat], view.gms[partner]
    spare, wanted = _would_start(we.roster, they.roster), _would_start(they.roster, we.roster)
    if spare and wanted:
        yield Trade(Goods(seat, players=(spare,)), Goods(partner, players=(wanted,)))
    for price in filter(None, (drafts * view.rules.draft_price for drafts in _PRICES)):
        if spare and price <= they.money and len(they.roster) < MAX_ROSTER:
            yield Trade(Goods(seat, players=(spare,)), Goods(partner, money=price))
        if wanted and price <= we.money and len(we.roster) < MAX_ROSTER:
            yield Trade(Goods(seat, money=price), Goods(partner, players=(wanted,)))


def _would_start(roster: Roster, elsewhere: Roster) -> Player | None:
    """The reserve who would add most power to the other roster, if any would."""
    weakest = {starter.position: starter.power for starter in line_up(elsewhere).starters}
    lifts = {player: player.power - weakest.get(player.position, 0) for player in line_up(roster).reserves}
    return max((player for player in lifts if lifts[player] > 0), key=lifts.__getitem__, default=None)
