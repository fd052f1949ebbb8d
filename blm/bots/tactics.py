"""Rules of thumb for a card window. `steady` plays by them, and `expert` plays games out with them."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from math import ceil, inf
from operator import attrgetter
from typing import NamedTuple

from blm.bots.lookahead import Node
from blm.bots.worth import FaceValues, face_values
from blm.cards.deck import Card
from blm.core.rules import Stage
from blm.core.seats import Seat
from blm.game.game import PERIODS, Game
from blm.night.view import View

_BIG_CARD = 4 / 3
"""As a multiple of the deck's average card."""
_BEST_USE = 0.3
"""The win chance that a card adds when it is kept for just the right moment."""


class Plan(NamedTuple):
    """How one coach values their cards in one game."""

    big: float
    """The goals that are worth a save or a shutout while more cards may follow."""
    price: float
    """The win chance that a card must add to be spent. Zero when unplayed cards will be lost."""
    values: FaceValues
    draws: bool
    """Whether a card can be drawn at all."""


def all_in(view: View) -> Plan:
    """For a game after which unplayed cards are gathered."""
    values = face_values(view.deck, view.rules.die)
    return Plan(_BIG_CARD * values.average, 0.0, values, draws=view.deck.has_draws and view.pile > 0)


def plan_for(view: View, game: Game, seat: Seat) -> Plan:
    """From public facts only, so that it can be worked out for the opponent too."""
    later = _later_games(view, game.matchup.stage, seat)
    plan = all_in(view)
    return plan._replace(price=_BEST_USE * later / (later + view.cards[seat])) if later else plan


def choose(node: Node, hand: Sequence[Card], their_cards: int, plan: Plan) -> Card | None:
    """The card to play, or None to pass. The hand is given weakest first."""
    if plan.price:
        return _spend_sparingly(node, hand, plan)
    game, manners = node.game, plan.values.manners
    periods_left = PERIODS - len(game.periods)
    # A card drawn in the last period comes too late.
    gain = partial(_gain_with_draws, node, plan) if plan.draws and periods_left > 1 else node.gain
    saves: list[Card] = []
    shutouts: list[Card] = []
    others: list[Card] = []
    lying_low = False
    for card in hand:
        manner = manners[card.id]
        (saves if card.effect.save else shutouts if manner.silences else others).append(card)
        # With a card in hand that needs a deficit, the first period is not worth winning.
        lying_low |= manner.needs_deficit and periods_left == PERIODS
    for save in _unalike(saves):
        last_call = periods_left == 1 or len(saves) > their_cards or manners[save.id].fleeting
        if game.window.allows(save) and _is_time(
            gain(save), plan.big * plan.values.reach[save.id], last_call
        ):
            return save
    room = _room(node, plan) if their_cards and periods_left > 1 else inf
    for card in reversed(others):
        manner = manners[card.id]
        most = room if manner.exposed else inf
        if (manner.early or not lying_low) and most > 0 and 0 < gain(card) <= most:
            return card
    for shutout in _unalike(shutouts):
        last_call, die = len(shutouts) >= periods_left or manners[shutout.id].fleeting, game.matchup.die
        if _is_time(gain(shutout), sum(die) / len(die) + plan.big, last_call):
            return shutout
    return None


def _unalike(cards: list[Card]) -> list[Card]:
    """Without those that only repeat the effect of the one before."""
    if len(cards) < 2:
        return cards
    return [next(alike) for _, alike in groupby(cards, attrgetter("effect"))]


def _gain_with_draws(node: Node, plan: Plan, card: Card) -> float:
    return node.gain(card) + plan.values.average * node.draws(card)


def _room(node: Node, plan: Plan) -> float:
    """The goals that may still be added this period: more would make too good a target for a shutout."""
    staked = node.staked()
    return ceil(plan.big) - staked if staked > 0 else inf


def _is_time(gain: float, target: float, last_call: bool) -> bool:
    return gain > 0 and (last_call or gain >= target)


def _spend_sparingly(node: Node, hand: Sequence[Card], plan: Plan) -> Card | None:
    """Wait for the last period, when it is plain whether a card can turn the game."""
    window = node.game.window
    if plan.draws:
        # A card that replaces itself costs nothing.
        for card in reversed(hand):
            if window.allows(card) and node.draws(card) > 0:
                return card
    if len(node.game.periods) < PERIODS - 1:
        return None
    chances = {card: node.after(card).chance(window.turn) for card in hand if window.allows(card)}
    worth_it = [card for card in chances if chances[card] - node.chance(window.turn) >= plan.price]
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
