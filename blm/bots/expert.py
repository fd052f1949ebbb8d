"""The top of the ladder."""

from random import Random

from blm.bots.guesses import Guess
from blm.bots.lookahead import Node
from blm.bots.playout import Dice, play_out, suppose_dice
from blm.bots.steady import SteadyBot
from blm.bots.tactics import plan_for
from blm.bots.worth import weakest_first
from blm.cards.deck import Card
from blm.core.seats import pair
from blm.game.game import Game
from blm.night.view import View

_WORK = 20_000
"""For one decision, on the lookahead's meter."""
_MOST_DEALS = 200
_BENEFIT_OF_THE_DOUBT = 0.004
"""The win chance by which a move must beat the rule of thumb: a smaller lead is only noise."""


class ExpertBot(SteadyBot):
    """Supposes many hands for the opponent, and plays each of its own moves out against them all."""

    def card(self, view: View, game: Game, seed: int) -> Card | None:
        return Search(view, game, Random(seed)).improve_on(super().card(view, game, seed))


class Search:
    def __init__(self, view: View, game: Game, luck: Random) -> None:
        self._root = Node(game)
        self._side = game.window.turn
        self._hand = weakest_first(view, view.hand)
        self._plans = [plan_for(view, game, seat) for seat in game.seats]
        self._guess = Guess(view, game, self._plans[1 - self._side])
        self._luck = luck

    def improve_on(self, usual: Card | None) -> Card | None:
        """Successive halving: every move meets the same deals, and the worse half drops out each round."""
        game, meter = self._root.game, self._root.meter
        moves = [None, *filter(game.window.allows, dict.fromkeys(self._hand))]
        totals = dict.fromkeys(moves, 0.0)
        rivals = [move for move in moves if move != usual]
        rounds = (len(rivals) - 1).bit_length() + 1
        deals = 0
        for number in range(1, rounds + 1):
            while meter.work < _WORK * number / rounds and deals < _MOST_DEALS * number / rounds:
                their_hand, dice = self._guess.hand(self._luck), suppose_dice(game.matchup.die, self._luck)
                deals += 1
                meter.work += len(self._guess.cards) // 4
                for move in (usual, *rivals):
                    totals[move] += self._value(move, their_hand, dice)
            rivals.sort(key=totals.__getitem__, reverse=True)
            del rivals[(len(rivals) + 1) // 2 :]
        return rivals[0] if totals[rivals[0]] - totals[usual] > _BENEFIT_OF_THE_DOUBT * deals else usual

    def _value(self, move: Card | None, their_hand: list[Card], dice: Dice) -> float:
        """Our win chance in one deal, plus what the cards that we still hold are worth to later games."""
        hand = self._hand.copy()
        if move:
            hand.remove(move)
        end = play_out(self._root.after(move), pair(self._side, hand, their_hand.copy()), self._plans, dice)
        return end.chance(self._side) + self._plans[self._side].price * len(hand)
