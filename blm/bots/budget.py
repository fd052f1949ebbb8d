"""Spending now or later: which dealing with the league is worth its price today."""

from blm.bots.scouting import best_dealing, least_missed, scout_for
from blm.core.limits import MAX_ROSTER
from blm.core.seats import Seat
from blm.night.moves import Buyout, Draft
from blm.night.view import View

GOALS_A_DRAFT = 1.8
"""What the draft price buys in prospects, for a GM who can wait for a bargain."""
_DRAFTS_A_ROUND = 0.8
"""About what can be spent on bargains, in draft prices. Money beyond that is worth less."""
_ROUNDS_A_WIN = 1.4
_LEAST_GAIN = 0.1


def next_dealing(view: View, seat: Seat) -> Draft | Buyout | None:
    if view.prospects:
        return best_prospect(view, seat)
    return best_dealing(view, seat, view.gms[seat].money - _kept_back(view))


def best_prospect(view: View, seat: Seat) -> Draft | Buyout | None:
    """The one who adds most beyond what his price would buy later; on a full roster, room for him."""
    gm, scout, rate = view.gms[seat], scout_for(view), _goals_a_thousand(view, seat)
    full = len(gm.roster) >= MAX_ROSTER
    room = full * view.rules.buyout_price
    bargains = {
        it.player: scout.value((*gm.roster, it.player)) - scout.value(gm.roster) - rate * (it.price + room)
        for it in view.prospects_of(seat)
        if it.adds and it.price + room <= gm.money
    }
    best = max(bargains, key=bargains.__getitem__, default=None)
    if best is None or bargains[best] < _LEAST_GAIN:
        return None
    return Buyout(seat, least_missed(scout, gm.roster)[1]) if full else Draft(seat, best)


def _goals_a_thousand(view: View, seat: Seat) -> float:
    """What money is worth if it is kept. It is worth nothing once the season may end."""
    rules = view.rules
    leader = max(view.standings.records[it].wins for it in view.seated)
    rounds = (rules.wins - 1 - leader) * _ROUNDS_A_WIN
    if rounds <= 0 or not rules.draft_price:
        return 0.0
    to_spend = view.gms[seat].money + rounds * (rules.income + rules.loss_pay / 2)
    scarcity = min(1.0, (rounds + 1) * _DRAFTS_A_ROUND * rules.draft_price / max(1, to_spend))
    return scarcity * GOALS_A_DRAFT / rules.draft_price


def _kept_back(view: View) -> int:
    """While power counts for nothing yet, one draft a round leaves money in hand for a good trade."""
    rules = view.rules
    if rules.season_plus50 or view.deadline or view.can_bring_deadline:
        return 0
    return max(0, rules.money - (view.round - 1) * (rules.draft_price + rules.buyout_price))
