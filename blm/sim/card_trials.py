"""Each card's worth, by experiment: the same game, played with and without it."""

from collections.abc import Iterator
from random import Random

from blm.bots.lookahead import Node
from blm.bots.playout import play_out, suppose_dice
from blm.bots.tactics import all_in
from blm.bots.worth import weakest_first
from blm.cards.deck import CardId, Hand
from blm.core.rules import Stage
from blm.core.seats import AWAY, HOME, Pair, Seat, pair
from blm.game.game import face_off
from blm.night.view import View

_CARDS_A_NIGHT = 3


def try_cards(view: View, finalists: Pair[Seat], luck: Random) -> Iterator[tuple[CardId, float]]:
    """What a few cards each add to a finalist's win chance, as one more card in a fresh hand.

    The rosters, the other cards and the dice are the same with the card and without it.
    """
    stock = list(view.deck.stock(view.mode))
    kinds = list(dict.fromkeys(stock))
    tried = luck.sample(kinds, min(_CARDS_A_NIGHT, len(kinds)))
    luck.shuffle(stock)
    side, dice = luck.choice((HOME, AWAY)), suppose_dice(view.rules.die, luck)
    rosters = view.gms[finalists[0]].roster, view.gms[finalists[1]].roster
    start, plan = Node(face_off(view.rules, Stage.FINAL, finalists, rosters)), all_in(view)

    def chance(ours: Hand, theirs: Hand, pile: list[CardId]) -> float:
        hands = pair(side, weakest_first(view, ours), weakest_first(view, theirs))
        return play_out(start, hands, (plan, plan), dice, (view.deck[it] for it in pile)).chance(side)

    size = min(*view.rules.redeal, (len(stock) - 1) // 2)
    for card in tried:
        rest = stock.copy()
        del rest[luck.choice([at for at, it in enumerate(stock) if it == card])]
        ours, theirs, pile = tuple(rest[:size]), tuple(rest[size : 2 * size]), rest[2 * size :]
        yield card, chance((*ours, card), theirs, pile) - chance(ours, theirs, pile)
