"""The top of the ladder."""

from math import fsum, sqrt
from random import Random

from blm.bots.guesses import Guess
from blm.bots.lookahead import Node
from blm.bots.playout import Dice, play_out, suppose_dice
from blm.bots.steady import SteadyBot
from blm.bots.tactics import plan_for
from blm.bots.worth import weakest_first
from blm.cards.actions import Manual
from blm.cards.deck import Card
from blm.core.seats import pair
from blm.game.game import Game
from blm.night.view import View

WORK = 17_000
"""For one decision, on the lookahead's meter."""
_MOST_DEALS = 120
_MOST_CARDS = 10
"""Of a larger hand only the strongest are looked at, which bounds the length of a play-out."""
_FEWEST_DEALS = 3
_DOUBT = 0.5
"""In standard errors: a move must beat the rule of thumb by more than noise would."""
_LEAST_EDGE = 0.001


class ExpertBot(SteadyBot):
    """Supposes many hands for the opponent, and plays each of its own moves out against them all."""

    def card(self, view: View, game: Game, seed: int) -> Card | None:
        return Search(view, game, Random(seed)).improve_on(super().card(view, game, seed))


class Search:
    def __init__(self, view: View, game: Game, luck: Random) -> None:
        self._root = Node(game)
        self.meter = self._root.meter
        self._side = game.window.turn
        self._hand = weakest_first(view, view.hand)
        self._plans = [plan_for(view, game, seat) for seat in game.seats]
        self._guess = Guess(view, game, self._plans[1 - self._side], self.meter)
        self._luck = luck

    def improve_on(self, usual: Card | None) -> Card | None:
        """Successive halving: every move meets the same deals, and the worse half drops out each round."""
        self._hand = [it for it in self._hand[:-_MOST_CARDS] if it == usual][:1] + self._hand[-_MOST_CARDS:]
        edges: dict[Card | None, list[float]] = {move: [] for move in self._rivals_of(usual)}
        if not edges:
            return usual
        rounds, deals = (len(edges) - 1).bit_length() + 1, 0
        for number in range(1, rounds + 1):
            while self.meter.work < WORK * number / rounds and deals < _MOST_DEALS * number / rounds:
                self._try_a_deal(usual, edges)
                deals += 1
            ranked = sorted(edges, key=lambda move: -fsum(edges[move]))
            edges = {move: edges[move] for move in ranked[: (len(ranked) + 1) // 2]}
        [(best, its_edges)] = edges.items()
        return best if _is_convincing(its_edges) else usual

    def _rivals_of(self, usual: Card | None) -> list[Card | None]:
        """Cards with the same effect are the same move, whatever a deck calls them."""
        window = self._root.game.window
        # A bot cannot read a manual card, so it will not stop the table with one as a mere feint.
        by_effect = {it.effect: it for it in self._hand if window.allows(it) and not _only_manual(it)}
        if usual is None:
            return list(by_effect.values())
        return [None, *(card for card in by_effect.values() if card.effect != usual.effect)]

    def _try_a_deal(self, usual: Card | None, edges: dict[Card | None, list[float]]) -> None:
        """Note how much better than the usual move each rival does, while there is work to spare."""
        their_hand = self._guess.hand(self._luck)[-_MOST_CARDS:]
        dice = suppose_dice(self._root.game.matchup.die, self._luck)
        pile = self._guess.pile(their_hand, self._luck) if self._plans[0].draws else []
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
        end = play_out(self._root.after(move), hands, self._plans, dice, pile)
        if any(plan.price for plan in self._plans):
            return end.chance(self._side) + self._plans[self._side].price * len(hand)
        # Cards that will all be spent hardly depend on the dice, so the dice need not add their noise.
        return end.chance_since(self._root, self._side)


def _only_manual(card: Card) -> bool:
    return all(isinstance(action, Manual) for action in card.effect.actions)


def _is_convincing(edges: list[float]) -> bool:
    if len(edges) < _FEWEST_DEALS:
        return False
    mean = fsum(edges) / len(edges)
    error = sqrt(fsum((edge - mean) ** 2 for edge in edges)) / len(edges)
    return mean - _DOUBT * error > _LEAST_EDGE
