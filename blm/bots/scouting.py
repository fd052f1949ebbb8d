"""What a roster is worth, and which dealing with the league is worth its price."""

from functools import lru_cache
from typing import NamedTuple

from blm.bots.card_values import traits_of
from blm.cards.deck import Deck
from blm.core.limits import MAX_ROSTER
from blm.core.players import Player, Position, Roster, line_up, without
from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.night.moves import Buyout, Draft
from blm.night.view import View
from blm.season.market import powers_at

_CARDS_THAT_STAND = 0.75
"""The share of a hand that is neither saved nor shut out."""
_USUAL_PLUS50 = 5
"""An injury cannot cost more than the plus-50 goals that there are to lose."""
_WORTH_A_DRAFT = 0.02


class Scout(NamedTuple):
    """Values players in goals a playoff game: their power, and what this deck's cards make of them."""

    superstar: float
    rookie: float
    injuries: tuple[float, ...]
    """How likely an injury is, by position."""

    def value(self, roster: Roster) -> float:
        return _roster_value(self, roster)

    def draft_gain(self, roster: Roster, position: Position, pile: Roster) -> float:
        """What one of these players, drawn blind, adds on average."""
        return _draft_gain(self, position, _lines(roster)[position], pile)


def scout_for(view: View) -> Scout:
    rules = view.rules
    return _scout(view.deck, view.mode, rules.hand if view.mode is Mode.FINALS else max(rules.redeal))


@lru_cache(maxsize=16)
def _scout(deck: Deck, mode: Mode, hand: int) -> Scout:
    cards = [traits_of(deck[card].effect) for card in deck.stock(mode)]
    seen = _CARDS_THAT_STAND * min(1, hand / len(cards))
    return Scout(
        superstar=seen * sum(it.share * it.per_superstar for it in cards),
        rookie=seen * sum(it.share * it.per_rookie for it in cards),
        injuries=tuple(
            1 - (1 - seen) ** sum(it.share for it in cards if at in it.injures) for at in Position
        ),
    )


def best_pick(view: View, seat: Seat) -> Draft | None:
    """The best free pick in the stand-alone draft, whose piles hold whoever is on neither roster."""
    left = list(view.players)
    for player in (player for gm in view.gms for player in gm.roster):
        left.remove(player)
    scout, roster = scout_for(view), view.gms[seat].roster
    piles = {position: pile for position, pile in _lines(tuple(left)).items() if pile}
    best = max(piles, key=lambda position: scout.draft_gain(roster, position, piles[position]), default=None)
    return Draft(seat, best) if best else None


def best_dealing(view: View, seat: Seat, budget: int) -> Draft | Buyout | None:
    """A draft or, when the roster is full, the buy-out that makes room for one."""
    roster = view.gms[seat].roster
    full = len(roster) >= MAX_ROSTER
    if budget < view.rules.draft_price + full * view.rules.buyout_price:
        return None
    scout = scout_for(view)
    if full:
        gain, spare = _best_buyout(scout, roster, view.players)
        return Buyout(seat, spare) if gain > _WORTH_A_DRAFT else None
    gain, position = best_pile(scout, roster, view.players)
    return Draft(seat, position) if gain > _WORTH_A_DRAFT else None


@lru_cache(maxsize=256)
def best_pile(scout: Scout, roster: Roster, players: Roster) -> tuple[float, Position]:
    """The league's pile that adds most to this roster, with what it adds."""
    piles = _league_piles(players)
    return max((scout.draft_gain(roster, position, pile), position) for position, pile in piles.items())


def _best_buyout(scout: Scout, roster: Roster, players: Roster) -> tuple[float, Player]:
    """The player to let go, with what a draft in his place adds."""
    loss, spare = least_missed(scout, roster)
    return best_pile(scout, without(roster, spare), players)[0] - max(0, loss), spare


def least_missed(scout: Scout, roster: Roster) -> tuple[float, Player]:
    """The player whom a roster would miss least, after what losing him would cost."""
    # Among equals the last is let go, and rosters list the weakest last.
    return min(
        (
            (_loss(scout, line, player), player)
            for line in reversed(_lines(roster).values())
            for player in line[::-1]
        ),
        key=lambda it: it[0],
    )


def _loss(scout: Scout, line: Roster, player: Player) -> float:
    return _line_value(scout, player.position, line) - _line_value(
        scout, player.position, without(line, player)
    )


@lru_cache(maxsize=256)
def _lines(roster: Roster) -> dict[Position, Roster]:
    return {it: tuple([player for player in roster if player.position is it]) for it in Position}


@lru_cache(maxsize=16)
def _league_piles(players: Roster) -> dict[Position, Roster]:
    return {it: tuple(Player(it, power) for power in powers_at(players, it)) for it in Position}


@lru_cache(maxsize=1024)
def _roster_value(scout: Scout, roster: Roster) -> float:
    return sum(_line_value(scout, position, line) for position, line in _lines(roster).items())


@lru_cache(maxsize=4096)
def _line_value(scout: Scout, position: Position, line: Roster) -> float:
    if not line:
        return 0.0
    lineup = line_up(line)
    drop = min(lineup.power - lineup.after_injury(lineup.starters[0]).power, _USUAL_PLUS50)
    cards = scout.superstar * lineup.superstars - scout.rookie * lineup.rookies
    return lineup.power + cards - scout.injuries[list(Position).index(position)] * drop


@lru_cache(maxsize=4096)
def _draft_gain(scout: Scout, position: Position, line: Roster, pile: Roster) -> float:
    after = sum(_line_value(scout, position, (*line, player)) for player in pile) / len(pile)
    return after - _line_value(scout, position, line)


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
    gm = view.gms[seat]
    full = len(gm.roster) >= MAX_ROSTER
    room = full * view.rules.buyout_price
    within_reach = [it for it in view.prospects_of(seat) if it.adds and it.price + room <= gm.money]
    if not within_reach:
        return None
    scout, rate = scout_for(view), _goals_a_thousand(view, seat)
    bargains = {
        it.player: scout.value((*gm.roster, it.player)) - scout.value(gm.roster) - rate * (it.price + room)
        for it in within_reach
    }
    best = max(bargains, key=bargains.__getitem__)
    if bargains[best] < _LEAST_GAIN:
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
