"""What rosters, cards and money are worth, and which dealing with the league is worth its price.

Every value is in goals a game, for the rest of the night.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from blm.bots.card_values import face_values, traits_of
from blm.cards.deck import Deck
from blm.core.limits import MAX_ROSTER
from blm.core.players import Player, Position, Roster, in_order, line_up, without
from blm.core.rules import Mode, Rules
from blm.core.seats import Seat
from blm.night.moves import Buyout, Draft, Move
from blm.night.view import View
from blm.season.extras import Spend, extra_price, trained, trainees
from blm.season.house_rules import Prospect, price_of
from blm.season.market import powers_at

_CARDS_THAT_STAND = 0.75
"""The share of a hand that is neither saved nor shut out."""
_USUAL_PLUS50 = 5
"""An injury cannot cost more than the plus-50 goals that there are to lose."""
_WORTH_A_DRAFT = 0.02
_LEAST_GAIN = 0.05
_GOALS_A_DRAFT = 0.95
"""What the draft price buys in prospects, less what is lost by waiting for them."""
_DRAFTS_A_ROUND = 0.8
"""About what can be spent on bargains, in draft prices. Money beyond that is worth less."""
ROUNDS_A_WIN = 1.4
"""About how many rounds the leader takes over each win."""
_SEASON_HAND = 0.7
"""The share of a final's hand that matters on average, where power counts in the season too."""
_TRAINING_COST = 0.27
"""What a round's extra would bring if it were spent on something else."""
_TRAINING_SHARE = 0.7
"""The share of the night in which a point still to be trained will count."""
_MOST_TRAINING = 6


class Scout(NamedTuple):
    """Values players by their power, and by what this deck's cards make of them."""

    superstar: float
    rookie: float
    injuries: tuple[float, ...]
    """How likely an injury is, by position."""
    training: int = 0
    """The rounds of training that he looks ahead to."""

    def value(self, roster: Roster) -> float:
        return _roster_value(self, roster)

    def line_value(self, line: Roster) -> float:
        """The value of a roster's players at one position."""
        return _line_value(self, line)

    def draft_gain(self, roster: Roster, position: Position, pile: Roster) -> float:
        """What one of these players, drawn blind, adds on average."""
        return _draft_gain(self, lines_of(roster)[position], pile)


def scout_for(view: View, share: float | None = None) -> Scout:
    """A scout who expects to meet that share of a final's hand in each game."""
    rules = view.rules
    if view.mode is Mode.FINALS:
        return _scout(view.deck, view.mode, rules.hand)
    if share is None:
        share = _SEASON_HAND if rules.season_plus50 else 1
    return _scout(view.deck, view.mode, round(share * max(rules.redeal)))


def looking_ahead(view: View, scout: Scout) -> Scout:
    """That scout, who also sees what the season's training could make of a reserve."""
    rounds = int(rounds_left(view)) if view.rules.extras else 0
    return scout._replace(training=min(_MOST_TRAINING, rounds))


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
    piles = {position: pile for position, pile in lines_of(tuple(left)).items() if pile}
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
            for line in reversed(lines_of(roster).values())
            for player in line[::-1]
        ),
        key=lambda it: it[0],
    )


def _loss(scout: Scout, line: Roster, player: Player) -> float:
    return _line_value(scout, line) - _line_value(scout, without(line, player))


@lru_cache(maxsize=256)
def lines_of(roster: Roster) -> dict[Position, Roster]:
    """A roster's players, position by position."""
    return {it: tuple([player for player in roster if player.position is it]) for it in Position}


@lru_cache(maxsize=16)
def _league_piles(players: Roster) -> dict[Position, Roster]:
    return {it: tuple(Player(it, power) for power in powers_at(players, it)) for it in Position}


@lru_cache(maxsize=1024)
def _roster_value(scout: Scout, roster: Roster) -> float:
    return sum(_line_value(scout, line) for line in lines_of(roster).values())


@lru_cache(maxsize=4096)
def _line_value(scout: Scout, line: Roster) -> float:
    if not line:
        return 0.0
    if scout.training:
        today = scout._replace(training=0)
        return _line_value(today, line) + _TRAINING_SHARE * _promise(today, line, scout.training)
    lineup = line_up(line)
    drop = min(lineup.power - lineup.after_injury(lineup.starters[0]).power, _USUAL_PLUS50)
    cards = scout.superstar * lineup.superstars - scout.rookie * lineup.rookies
    return lineup.power + cards - scout.injuries[list(Position).index(line[0].position)] * drop


@lru_cache(maxsize=4096)
def _promise(scout: Scout, line: Roster, rounds: int) -> float:
    """The most that training can add to a line in that many rounds, beyond what it costs."""
    if not (rounds and (reserves := trainees(line))):
        return 0.0
    after = in_order(trained(line, reserves[0]))
    gain = _line_value(scout, after) - _line_value(scout, line) - _TRAINING_COST
    return max(0.0, gain + _promise(scout, after, rounds - 1))


@lru_cache(maxsize=4096)
def _draft_gain(scout: Scout, line: Roster, pile: Roster) -> float:
    after = sum(_line_value(scout, (*line, player)) for player in pile) / len(pile)
    return after - _line_value(scout, line)


class Priorities(NamedTuple):
    """What things are worth to one GM just now."""

    scout: Scout
    card: float
    """One more card."""
    money: float
    """A thousand that is kept for later."""
    extra_discount: float = 0.0
    """The share of an extra's price to overlook: one not bought this round is gone, but prospects recur."""


def usual_priorities(view: View, seat: Seat) -> Priorities:
    """Priorities by rule of thumb, whatever the GM's place in the race."""
    # Money is worth nothing once the season may end with the next game.
    rounds = rounds_left(view) - ROUNDS_A_WIN
    return Priorities(scout_for(view), card_value(view, view.cards[seat]), money_value(view, seat, rounds))


def rounds_left(view: View) -> float:
    """About how many rounds the season has to run, this one included."""
    leader = max(view.standings.records[it].wins for it in view.seated)
    return (view.rules.wins - leader) * ROUNDS_A_WIN


def next_opponent(view: View, seat: Seat) -> Seat | None:
    """Whom a GM is playing, or is down to play next."""
    games = [*(game.seats for game in view.live), *view.fixtures]
    return next((home if away == seat else away for home, away in games if seat in (home, away)), None)


def final_length(rules: Rules) -> float:
    """About how many games a close final runs to."""
    return 1.5 * rules.series_wins - 0.5


def card_value(view: View, held: int) -> float:
    """An unknown card, added to a hand of that size. It serves in one game, and a player in them all."""
    rules = view.rules
    games = final_length(rules) + (rounds_left(view) if rules.season_plus50 else 0)
    # Where cards are spent as they come, each is less likely to be needed than the one before.
    need = 3 / (2 + held) if rules.season_cards else 1
    return need * face_values(view.deck, rules.die).average / games


def money_value(view: View, seat: Seat, rounds: float) -> float:
    """A thousand that is kept, with that many rounds of prospects still to come."""
    rules = view.rules
    if rounds <= 0 or not rules.draft_price:
        return 0.0
    to_spend = view.gms[seat].money + rounds * (rules.income + rules.loss_pay / 2)
    scarcity = min(1.0, (rounds + 1) * _DRAFTS_A_ROUND * rules.draft_price / max(1, to_spend))
    return scarcity * _GOALS_A_DRAFT / rules.draft_price


def best_purchase(view: View, seat: Seat, priorities: Callable[[View, Seat], Priorities]) -> Move | None:
    """The prospect or extra that adds most beyond what its price would buy later, if any does."""
    prospects, extras = prospects_within_reach(view, seat), extras_within_reach(view, seat)
    if not (prospects or extras):
        return None
    (scout, card, money, discount), lines = priorities(view, seat), lines_of(view.gms[seat].roster)
    gains: list[tuple[float, Move]] = []
    for player, price, *_ in prospects:
        line = lines[player.position]
        gain = scout.line_value((*line, player)) - scout.line_value(line)
        gains.append((gain - money * price, move_to_draft(view, seat, player)))
    for extra in extras:
        gain = card
        if extra.reserve:
            line = lines[extra.reserve.position]
            gain = scout.line_value(trained(line, extra.reserve)) - scout.line_value(line)
        gains.append((gain - (1 - discount) * money * extra_price(view.rules), extra))
    gain, best = max(gains, key=lambda it: it[0])
    return best if gain >= _LEAST_GAIN else None


def prospects_within_reach(view: View, seat: Seat) -> list[Prospect]:
    """Those who would start and can be paid for, with the price of making room on a full roster."""
    gm = view.gms[seat]
    room = view.rules.buyout_price if len(gm.roster) >= MAX_ROSTER else 0
    shown = view.prospects[seat] if view.prospects else ()
    prices = {it: price_of(it, view.rules) + room for it in shown}
    affordable = [Prospect.beside(gm.roster, it, view.rules) for it in shown if prices[it] <= gm.money]
    return [it._replace(price=prices[it.player]) if room else it for it in affordable if it.adds]


def extras_within_reach(view: View, seat: Seat) -> list[Spend]:
    return view.extras_of(seat) if extra_price(view.rules) <= view.gms[seat].money else []


def move_to_draft(view: View, seat: Seat, prospect: Player) -> Draft | Buyout:
    """The draft or, on a full roster, the buy-out that must come first."""
    roster = view.gms[seat].roster
    if len(roster) >= MAX_ROSTER:
        return Buyout(seat, least_missed(scout_for(view), roster)[1])
    return Draft(seat, prospect)


def blind_budget(view: View, seat: Seat) -> int:
    """While power counts for nothing yet, one blind draft a round leaves money in hand for a good trade."""
    rules, money = view.rules, view.gms[seat].money
    if rules.season_plus50 or view.deadline or view.can_bring_deadline:
        return money
    return money - max(0, rules.money - (view.round - 1) * (rules.draft_price + rules.buyout_price))
