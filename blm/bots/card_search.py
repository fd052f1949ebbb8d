"""The search by which `expert` improves on the rules of thumb."""

import gc
from math import fsum, sqrt
from random import Random

from blm.bots.card_play import Dice, Tactics, play_out, suppose_dice, tactics_for
from blm.bots.card_reading import MOST_CARDS, Guess
from blm.bots.card_values import Node, weakest_first
from blm.cards.actions import Manual
from blm.cards.deck import Card
from blm.core.seats import pair
from blm.game.game import Game
from blm.night.view import View

WORK = 20_000
"""The work allowed for one decision, as a `Meter` counts it."""
_MOST_DEALS = (90, 60, 24)
"""By period: the less of a game is left, the less two deals can differ."""
_FEWEST_DEALS = 3
_MARGIN_OF_ERROR = 0.5
"""The standard errors by which a move must beat the rule of thumb, so that noise does not decide."""
_LEAST_EDGE = 0.001


def search(view: View, game: Game, tactics: Tactics, usual: Card | None, seed: int) -> Card | None:
    """A better card than the usual one, or else the usual one. None is a pass."""
    # The positions are all freed as the search ends, but would set off sweeps as long as itself.
    collects = gc.isenabled()
    gc.disable()
    try:
        return Search(view, game, tactics, Random(seed)).improve_on(usual)
    finally:
        if collects:
            gc.enable()


class Search:
    """Supposes many hands for the opponent, and plays each of our own moves out against them all."""

    def __init__(self, view: View, game: Game, tactics: Tactics, luck: Random) -> None:
        self._root = Node(game)
        self.meter = self._root.meter
        self._side = game.window.turn
        self._hand = weakest_first(view, view.hand)
        self._tactics = pair(self._side, tactics, tactics_for(view, game, game.seats[1 - self._side]))
        self._guess = Guess(view, game, self._tactics[1 - self._side], self.meter, luck)
        self._luck = luck

    def improve_on(self, usual: Card | None) -> Card | None:
        """Successive halving: every move meets the same deals, and the worse half drops out each round."""
        self._hand = [it for it in self._hand[:-MOST_CARDS] if it == usual][:1] + self._hand[-MOST_CARDS:]
        edges: dict[Card | None, list[float]] = {move: [] for move in self._alternatives_to(usual)}
        if not edges:
            return usual
        rounds, deals = (len(edges) - 1).bit_length() + 1, 0
        most_deals = _MOST_DEALS[len(self._root.game.periods)]
        for number in range(1, rounds + 1):
            while self.meter.work < WORK * number / rounds and deals < most_deals * number / rounds:
                self._try_a_deal(usual, edges)
                deals += 1
            ranked = sorted(edges, key=lambda move: -fsum(edges[move]))
            edges = {move: edges[move] for move in ranked[: (len(ranked) + 1) // 2]}
        [(best, its_edges)] = edges.items()
        return best if _is_convincing(its_edges) else usual

    def _alternatives_to(self, usual: Card | None) -> list[Card | None]:
        """Cards with the same effect are the same move, whatever a deck calls them."""
        window = self._root.game.window
        # A bot cannot read a manual card, so it will not stop the table with one as a mere feint.
        by_effect = {it.effect: it for it in self._hand if window.allows(it) and not _only_manual(it)}
        if usual is None:
            return list(by_effect.values())
        return [None, *(card for card in by_effect.values() if card.effect != usual.effect)]

    def _try_a_deal(self, usual: Card | None, edges: dict[Card | None, list[float]]) -> None:
        """Note how much better than the usual move each other move does, while there is work to spare."""
        their_hand = self._guess.hand()
        dice = suppose_dice(self._root.game.matchup.die, self._luck)
        pile = self._guess.pile() if self._tactics[0].draws else []
        par = self._value(usual, their_hand, dice, pile)
        for move, its_edges in edges.items():
            if self.meter.work < WORK:
                its_edges.append(self._value(move, their_hand, dice, pile) - par)

    def _value(self, move: Card | None, their_hand: list[Card], dice: Dice, pile: list[Card]) -> float:
        """Our win chance in one deal, plus what the cards that we still hold are worth to later games."""
        hand = self._hand.copy()
        if move:
            hand.remove(move)
        hands = pair(self._side, hand, their_hand.copy())
        end = play_out(self._root.after(move), hands, self._tactics, dice, pile)
        if any(tactics.price for tactics in self._tactics):
            return end.chance(self._side) + self._tactics[self._side].price * len(hand)
        # Cards that will all be spent hardly depend on the dice, so the dice need not add their noise.
        return end.chance_since(self._root, self._side)


def _only_manual(card: Card) -> bool:
    return all(isinstance(action, Manual) for action in card.effect.actions)


def _is_convincing(edges: list[float]) -> bool:
    if len(edges) < _FEWEST_DEALS:
        return False
    mean = fsum(edges) / len(edges)
    error = sqrt(fsum((edge - mean) ** 2 for edge in edges)) / len(edges)
    return mean - _MARGIN_OF_ERROR * error > _LEAST_EDGE
