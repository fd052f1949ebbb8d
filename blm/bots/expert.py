"""The top of the ladder."""

from random import Random
from typing import NamedTuple

from blm.bots.guesses import Guess
from blm.bots.lookahead import Node
from blm.bots.steady import SteadyBot
from blm.bots.tactics import Plan, choose, plan_for
from blm.bots.worth import weakest_first
from blm.cards.deck import Card
from blm.core.seats import Pair, pair
from blm.game.game import PERIODS, Game
from blm.night.view import View

_WORK = 12_000
"""For one decision. A count and not a time, so that a seed plays the same on any machine."""
_NEW_POSITION = 6
"""The work of scoring a position, on top of one for each card in its window. A turn counts one."""
_MOST_DEALS = 200
_BENEFIT_OF_THE_DOUBT = 0.004
"""The win chance by which a move must beat the rule of thumb: a smaller lead is only noise."""


class ExpertBot(SteadyBot):
    """Supposes many hands for the opponent, and plays each of its own moves out against them all."""

    def card(self, view: View, game: Game, seed: int) -> Card | None:
        usual = super().card(view, game, seed)
        search = Search(view, game, Random(seed))
        playable = {card.effect: card for card in search.hand if game.window.allows(card)}
        if usual:
            playable[usual.effect] = usual
        return search.best(usual, [None, *playable.values()])


class Deal(NamedTuple):
    """One way that all the hidden things could be."""

    their_hand: list[Card]
    dice: list[Pair[int]]
    """By period, but for the last: its exact odds are used instead."""


class Search:
    def __init__(self, view: View, game: Game, luck: Random) -> None:
        self.root = Node(game)
        self.side = game.window.turn
        self.hand = weakest_first(view, view.hand)
        self.plans: list[Plan] = [plan_for(view, game, seat) for seat in game.seats]
        self.guess = Guess(view, game, self.plans[1 - self.side])
        self.luck = luck
        self.work = 0

    def best(self, usual: Card | None, moves: list[Card | None]) -> Card | None:
        """Successive halving: every move meets the same deals, and the worse half drops out each round."""
        totals = dict.fromkeys(moves, 0.0)
        rivals = [move for move in moves if move != usual]
        rounds = (len(rivals) - 1).bit_length() + 1
        deals = 0
        for number in range(1, rounds + 1):
            while self.work < _WORK * number / rounds and deals < _MOST_DEALS * number / rounds:
                deal, deals = self._deal(), deals + 1
                for move in (usual, *rivals):
                    totals[move] += self._play_out(move, deal)
            rivals.sort(key=totals.__getitem__, reverse=True)
            del rivals[(len(rivals) + 1) // 2 :]
        return rivals[0] if totals[rivals[0]] - totals[usual] > _BENEFIT_OF_THE_DOUBT * deals else usual

    def _deal(self) -> Deal:
        self.work += len(self.guess.cards) // 4
        die, roll = self.root.game.matchup.die, self.luck.choice
        return Deal(self.guess.hand(self.luck), [(roll(die), roll(die)) for _ in range(PERIODS - 1)])

    def _play_out(self, card: Card | None, deal: Deal) -> float:
        """Our win chance if both coaches go on by rule of thumb, less the price of the cards we spend."""
        node, hands = self.root, pair(self.side, self.hand.copy(), deal.their_hand.copy())
        turn = self.side
        while True:
            if card:
                hands[turn].remove(card)
            node = node.after(card)
            if not node.game.window.is_open:
                period = len(node.game.periods)
                if period == PERIODS - 1:
                    break
                node = node.after_roll(deal.dice[period])
            turn = node.game.window.turn
            known = node.branches
            card = choose(node, hands[turn], len(hands[1 - turn]), self.plans[turn]) if hands[turn] else None
            self.work += 1 + (node.branches - known) * (_NEW_POSITION + len(node.game.window.played))
        return node.chance(self.side) + self.plans[self.side].price * len(hands[self.side])
