"""What the opponent may be holding, going only by what one seat has seen."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from blm.bots.lookahead import Meter, Node
from blm.bots.tactics import Plan, choose
from blm.bots.worth import weakest_first
from blm.cards.deck import Card
from blm.cards.effects import Effect
from blm.game.game import Game, face_off
from blm.night.view import View

_UNLIKELY = 0.03
"""The weight of a card whose holder would have played otherwise. People have plans of their own."""
_READING_WORK = 3_000
"""For going over the opponent's turns, the latest first."""
_CARDS_PER_WORK = 6


class Turn(NamedTuple):
    game: Game
    card: Card | None
    """What was played there; None for a pass."""


class Guess:
    """The cards that a seat has not seen, each with how likely it is to be in the opponent's hand."""

    def __init__(self, view: View, game: Game, their_plan: Plan, meter: Meter) -> None:
        them = 1 - game.seats.index(view.own_seat)
        unseen = Counter(view.deck.stock(view.mode))
        unseen.subtract([*view.hand, *(played.card.id for played in game.played)])
        self._meter = meter
        self._size = view.cards[game.seats[them]]
        self._cards = weakest_first(view, unseen.elements())
        likely = _in_keeping(view, game, {card.effect: card for card in self._cards}, their_plan, meter)
        self._weights = [1.0 if card.effect in likely else _UNLIKELY for card in self._cards]

    def hand(self, luck: Random) -> list[Card]:
        """One hand that they could hold, weakest first."""
        self._meter.work += len(self._cards) // _CARDS_PER_WORK
        # Efraimidis and Spirakis: the earliest of these times are a weighted draw without replacement.
        times = [luck.expovariate(weight) for weight in self._weights]
        drawn = sorted(range(len(times)), key=times.__getitem__)[: self._size]
        return [self._cards[at] for at in sorted(drawn)]

    def pile(self, their_hand: list[Card], luck: Random) -> list[Card]:
        """The other cards not seen, in one order that they could be drawn in."""
        self._meter.work += len(self._cards) // _CARDS_PER_WORK
        rest = self._cards.copy()
        for card in their_hand:
            rest.remove(card)
        return luck.sample(rest, len(rest))


def _in_keeping(view: View, game: Game, cards: dict[Effect, Card], plan: Plan, meter: Meter) -> set[Effect]:
    """The effects which, held all along, would have changed none of the opponent's choices."""
    our_cards = len(view.hand)
    rank = {card.id: at for at, card in enumerate(weakest_first(view, (it.id for it in view.deck)))}
    shown: list[Card] = []
    for past, played in reversed(list(_turns(view, game))):
        if past.turn == view.seat:
            our_cards += played is not None
        elif meter.work < _READING_WORK:
            shown += [played] if played else []
            node = Node(past, meter)
            meter.work += len(cards) * (2 + len(shown) // 2)  # Putting each hand in order.
            hands = {it: sorted([cards[it], *shown], key=lambda card: rank[card.id]) for it in cards}
            choices = {it: choose(node, hands[it], our_cards, plan) for it in cards}
            fitting = [it for it in cards if _effect(choices[it]) == _effect(played)]
            # A choice that no card explains says nothing of the hand.
            cards = {effect: cards[effect] for effect in fitting} or cards
    return set(cards)


def _effect(card: Card | None) -> Effect | None:
    return card.effect if card else None


def _turns(view: View, game: Game) -> Iterator[Turn]:
    """Every turn of the game so far. Passes are not on record, but the cards show where they fell."""
    home, away = (view.gms[seat].roster for seat in game.seats)
    past = face_off(view.rules, game.matchup.stage, game.seats, (home, away))
    for period in (*game.periods, None):
        for played in (period or game.window).played:
            if past.window.turn != played.side:
                yield Turn(past, None)
                past = past.after_pass()
            yield Turn(past, played.card)
            past = past.after_play(played.card)
        while past.window.is_open if period else past.window.passes < game.window.passes:
            yield Turn(past, None)
            past = past.after_pass()
        if period:
            past = past.after_totals(period.goals)
