"""Playing a game out by rule of thumb, with hands and dice that are only supposed."""

from collections.abc import Sequence
from random import Random

from blm.bots.lookahead import Node
from blm.bots.tactics import Plan, choose
from blm.cards.deck import Card
from blm.core.seats import Pair
from blm.game.game import PERIODS

Dice = Sequence[Pair[int]]
"""By period, but for the last: its exact odds stand in for its roll."""


def suppose_dice(die: Sequence[int], luck: Random) -> Dice:
    return [(luck.choice(die), luck.choice(die)) for _ in range(PERIODS - 1)]


def play_out(node: Node, hands: Pair[list[Card]], plans: Sequence[Plan], dice: Dice) -> Node:
    """The position before the last roll. Played cards leave the hands, which are given weakest first."""
    while True:
        window = node.game.window
        if window.is_open:
            ours, theirs = hands[window.turn], hands[1 - window.turn]
            card = choose(node, ours, len(theirs), plans[window.turn]) if ours else None
            if card:
                ours.remove(card)
            node = node.after(card)
        elif (period := len(node.game.periods)) < len(dice):
            node = node.after_roll(dice[period])
        else:
            return node
