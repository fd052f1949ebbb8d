"""Choosing a card by rules of thumb, and playing a game out by them."""

from bisect import insort
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby, islice
from math import ceil, inf
from operator import attrgetter
from random import Random
from typing import NamedTuple

from blm.bots.card_values import FaceValues, Node, face_values
from blm.cards.deck import Card
from blm.core.rules import Stage
from blm.core.seats import Pair, Seat
from blm.game.game import PERIODS, Game
from blm.night.view import View

_BIG_CARD = 4 / 3
"""The size of a big card, as a multiple of the deck's average card."""
_SMALL_CARD = 0.6
BEST_USE = 0.3
"""The win chance that a card adds when it is kept for just the right moment."""


class Tactics(NamedTuple):
    """How one coach values their cards in one game."""

    big: float
    """The goals that are worth a save or a shutout while more cards may follow."""
    price: float
    """The win chance that a card must add to be spent. Zero when unplayed cards will be lost."""
    values: FaceValues
    draws: bool
    """Whether a card can be drawn at all."""
    wily: bool = False
    """Whether to lie in wait for the last period, when a coach plays every card and saves anything."""

    def waits(self, game: Game) -> bool:
        """Whether it is too early to spend: only in the last period is it plain what a card can turn."""
        return self.price > 0 and not self.draws and len(game.periods) < PERIODS - 1


def all_in(view: View) -> Tactics:
    """Tactics for a game after which unplayed cards are gathered."""
    return _tactics(view, 0.0)


def tactics_for(view: View, game: Game, seat: Seat) -> Tactics:
    """A seat's tactics, from public facts only, so that they can be worked out for the opponent too."""
    later = _later_games(view, game.matchup.stage, seat)
    return _tactics(view, BEST_USE * later / (later + view.cards[seat]) if later else 0.0)


def _tactics(view: View, price: float) -> Tactics:
    values = face_values(view.deck, view.rules.die)
    return Tactics(_BIG_CARD * values.average, price, values, draws=view.deck.has_draws and view.pile > 0)


def choose(node: Node, hand: Sequence[Card], their_cards: int, tactics: Tactics) -> Card | None:
    """The card to play, or None to pass. The hand is given weakest first."""
    if tactics.price:
        return _spend_sparingly(node, hand, tactics)
    game, traits = node.game, tactics.values.traits
    periods_left = PERIODS - len(game.periods)
    # A card drawn in the last period comes too late.
    gain = partial(_gain_with_draws, node, tactics) if tactics.draws and periods_left > 1 else node.gain
    saves: list[Card] = []
    shutouts: list[Card] = []
    others: list[Card] = []
    lying_low = False
    for card in hand:
        its = traits[card.id]
        (saves if card.effect.save else shutouts if its.silences else others).append(card)
        # With a card in hand that needs a deficit, the first period is not worth winning.
        lying_low |= its.needs_deficit and periods_left == PERIODS
    for save in _distinct(saves):
        last_call = periods_left == 1 or len(saves) > their_cards or traits[save.id].fleeting
        if game.window.allows(save) and _is_time(
            gain(save), tactics.big * tactics.values.reach[save.id], last_call
        ):
            return save
    room = _room(node, tactics) if their_cards and periods_left > 1 else inf
    for card in _with_baits(others, their_cards, tactics, periods_left) if tactics.wily else reversed(others):
        its = traits[card.id]
        most = room if its.exposed else inf
        if (its.early or not lying_low) and most > 0 and 0 < gain(card) <= most:
            return card
    for shutout in _distinct(shutouts):
        last_call = len(shutouts) >= periods_left or traits[shutout.id].fleeting
        if _is_time(gain(shutout), _worth_a_shutout(game, their_cards, tactics), last_call):
            return shutout
    return None


def _with_baits(cards: list[Card], their_cards: int, tactics: Tactics, periods_left: int) -> list[Card]:
    """Strongest first, but for some small cards: they are held back, and then lead the last period."""
    if their_cards and periods_left == 1:
        return cards
    values = tactics.values
    small = [it for it in cards if values.of[it.id] <= _SMALL_CARD * values.average]
    rest = cards.copy()
    for bait in [it for it in small if not values.traits[it.id].early][: their_cards // 2]:
        rest.remove(bait)
    return rest[::-1]


def _worth_a_shutout(game: Game, their_cards: int, tactics: Tactics) -> float:
    """The goals that it must stop before the last period. The more they hold, the more may come then."""
    die = game.matchup.die
    on_top = tactics.values.average / 2 * (their_cards + len(game.periods)) if tactics.wily else tactics.big
    return sum(die) / len(die) + on_top


def _distinct(cards: list[Card]) -> list[Card]:
    """The cards, without those that only repeat the effect of the one before."""
    if len(cards) < 2:
        return cards
    return [next(alike) for _, alike in groupby(cards, attrgetter("effect"))]


def _gain_with_draws(node: Node, tactics: Tactics, card: Card) -> float:
    return node.gain(card) + tactics.values.average * node.draws(card)


def _room(node: Node, tactics: Tactics) -> float:
    """The goals that may still be added this period: more would make too good a target for a shutout."""
    staked = node.staked()
    return ceil(tactics.big) - staked if staked > 0 else inf


def _is_time(gain: float, target: float, last_call: bool) -> bool:
    return gain > 0 and (last_call or gain >= target)


def _spend_sparingly(node: Node, hand: Sequence[Card], tactics: Tactics) -> Card | None:
    """Wait for the last period, when it is plain whether a card can turn the game."""
    window = node.game.window
    if tactics.draws:
        # A card that replaces itself costs nothing.
        for card in reversed(hand):
            if window.allows(card) and node.draws(card) > 0:
                return card
    if len(node.game.periods) < PERIODS - 1:
        return None
    chances = {card: node.after(card).chance(window.turn) for card in hand if window.allows(card)}
    as_it_stands = node.chance(window.turn)
    worth_it = [card for card in chances if chances[card] - as_it_stands >= tactics.price]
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


Dice = Sequence[Pair[int]]
"""The supposed rolls of each period but the last, whose exact odds stand in for its roll."""


def suppose_dice(die: Sequence[int], luck: Random) -> Dice:
    return [(luck.choice(die), luck.choice(die)) for _ in range(PERIODS - 1)]


def play_out(
    node: Node, hands: Pair[list[Card]], both: Sequence[Tactics], dice: Dice, pile: Iterable[Card] = ()
) -> Node:
    """The position before the last roll. Cards leave and join the hands, which are given weakest first."""
    pile = iter(pile)
    while True:
        game = node.game
        if (window := game.window).is_open:
            ours, theirs = hands[window.turn], hands[1 - window.turn]
            card = choose(node, ours, len(theirs), both[window.turn]) if ours else None
            if card:
                ours.remove(card)
            node = node.after(card)
            continue
        if both[0].draws:
            for seat, count in game.draws():
                for card in islice(pile, count):
                    insort(hands[game.seats.index(seat)], card, key=lambda it: both[0].values.of[it.id])
        if (period := len(game.periods)) >= len(dice):
            return node
        node = node.after_roll(_kept(node, dice[period], dice[period - 1]))


def _kept(node: Node, dice: Pair[int], spare: Pair[int]) -> Pair[int]:
    """The dice that count. A re-roll borrows the other period's die, which is as fair as a new one."""
    home, away = node.outlook.periods[0]
    best = max(dice[0], spare[0]), max(dice[1], spare[1])
    return best[0] if home.reroll else dice[0], best[1] if away.reroll else dice[1]
