"""Playing a game out by rule of thumb, with hands and dice that are only supposed."""

from bisect import insort
from collections.abc import Iterable, Sequence
from itertools import islice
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


def play_out(
    node: Node, hands: Pair[list[Card]], plans: Sequence[Plan], dice: Dice, pile: Iterable[Card] = ()
) -> Node:
    """The position before the last roll. Cards leave and join the hands, which are given weakest first."""
    pile = iter(pile)
    while True:
        game = node.game
        if (window := game.window).is_open:
            ours, theirs = hands[window.turn], hands[1 - window.turn]
            card = choose(node, ours, len(theirs), plans[window.turn]) if ours else None
            if card:
                ours.remove(card)
            node = node.after(card)
            continue
        if plans[0].draws:
            for seat, count in game.draws():
                for card in islice(pile, count):
                    insort(hands[game.seats.index(seat)], card, key=lambda it: plans[0].values.of[it.id])
        if (period := len(game.periods)) >= len(dice):
            return node
        node = node.after_roll(_kept(node, dice[period], dice[period - 1]))


def _kept(node: Node, dice: Pair[int], spare: Pair[int]) -> Pair[int]:
    """A re-roll borrows the other period's die, which is as fair as a new one."""
    home, away = node.outlook.periods[0]
    return max(dice[0], spare[0]) if home.reroll else dice[0], max(
        dice[1], spare[1]
    ) if away.reroll else dice[1]
