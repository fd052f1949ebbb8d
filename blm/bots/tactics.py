"""Rules of thumb for a card window. `steady` plays by them, and `expert` plays games out with them."""

from collections.abc import Sequence
from math import ceil, inf
from typing import NamedTuple

from blm.bots.lookahead import Node
from blm.bots.worth import face_values
from blm.cards.deck import Card
from blm.cards.effects import Block, Comeback, Injury, Momentum, Power, Save, Shutout
from blm.core.rules import Stage
from blm.core.seats import Seat
from blm.game.game import PERIODS, Game
from blm.night.view import View

_BIG_CARD = 4 / 3
"""As a multiple of the deck's average card."""
_BEST_USE = 0.3
"""The win chance that a card adds when it is kept for just the right moment."""
_LASTING = (Injury, Momentum, Power)
_UNSPREAD = (*_LASTING, Block, Comeback)
"""A shutout cannot waste these, or else their moment may not come again."""
_ANSWERS = (Save, Shutout)


class Plan(NamedTuple):
    """How one coach values their cards in one game."""

    big: float
    """The goals that are worth a save or a shutout while more cards may follow."""
    price: float
    """The win chance that a card must add to be spent. Zero when unplayed cards will be lost."""


def all_in(view: View) -> Plan:
    """For a game after which unplayed cards are gathered."""
    return Plan(_BIG_CARD * face_values(view.deck, view.rules.die).average, price=0.0)


def plan_for(view: View, game: Game, seat: Seat) -> Plan:
    """From public facts only, so that it can be worked out for the opponent too."""
    later = _later_games(view, game.matchup.stage, seat)
    plan = all_in(view)
    return plan._replace(price=_BEST_USE * later / (later + view.cards[seat])) if later else plan


def choose(node: Node, hand: Sequence[Card], their_cards: int, plan: Plan) -> Card | None:
    """The card to play, or None to pass. The hand is given weakest first."""
    if plan.price:
        return _spend_sparingly(node, hand, plan.price)
    game = node.game
    periods_left = PERIODS - len(game.periods)
    kinds = [type(card.effect) for card in hand]
    if Save in kinds and game.window.allows(save := hand[kinds.index(Save)]):
        last_call = periods_left == 1 or kinds.count(Save) > their_cards
        if _is_time(node.gain(save), plan.big, last_call):
            return save
    # A comeback needs a deficit, so with one in hand the first period is not worth winning.
    lying_low = periods_left == PERIODS and Comeback in kinds
    room = _room(node, plan) if their_cards and periods_left > 1 else inf
    for card, kind in zip(reversed(hand), reversed(kinds), strict=True):
        if kind in _ANSWERS or (lying_low and kind not in _LASTING):
            continue
        most = inf if kind in _UNSPREAD else room
        if most > 0 and 0 < node.gain(card) <= most:
            return card
    if Shutout in kinds:
        shutout, die = hand[kinds.index(Shutout)], game.matchup.die
        last_call = kinds.count(Shutout) >= periods_left
        if _is_time(node.gain(shutout), sum(die) / len(die) + plan.big, last_call):
            return shutout
    return None


def _room(node: Node, plan: Plan) -> float:
    """The goals that may still be added this period: more would make too good a target for a shutout."""
    staked = node.staked()
    return ceil(plan.big) - staked if staked > 0 else inf


def _is_time(gain: float, target: float, last_call: bool) -> bool:
    return gain > 0 and (last_call or gain >= target)


def _spend_sparingly(node: Node, hand: Sequence[Card], price: float) -> Card | None:
    """Wait for the last period, when it is plain whether a card can turn the game."""
    window = node.game.window
    if len(node.game.periods) < PERIODS - 1:
        return None
    chances = {card: node.after(card).chance(window.turn) for card in hand if window.allows(card)}
    worth_it = [card for card in chances if chances[card] - node.chance(window.turn) >= price]
    return max(worth_it, key=lambda card: (chances[card], -node.gain(card)), default=None)


def _later_games(view: View, stage: Stage, seat: Seat) -> int:
    """About how many more games the cards now in hand could serve in."""
    rules = view.rules
    in_final = rules.series_wins if rules.keep_hands else 1
    if stage is Stage.SEASON:
        return rules.wins - 1 - view.standings.records[seat].wins + in_final
    series = view.bracket.series_of(seat)
    if series is None or (stage is Stage.FINAL and not rules.keep_hands):
        return 0  # A tie-break may be the last game of the night; in the final, hands are gathered.
    side = series.seats.index(seat)
    to_win, to_lose = (series.wins_needed - series.wins[it] for it in (side, 1 - side))
    if to_lose == 1:
        return 0
    return to_win + to_lose - 2 + (in_final if stage is Stage.SEMIFINAL else 0)
