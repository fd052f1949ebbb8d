"""What the opponent may be holding, going only by what one seat has seen."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from blm.bots.lookahead import Node
from blm.bots.tactics import Plan, choose
from blm.bots.worth import weakest_first
from blm.cards.deck import Card
from blm.cards.effects import Effect
from blm.game.game import Game, face_off
from blm.night.view import View

_HELD_BACK = 0.15
"""How much less likely a card becomes with each period in which it was worth playing, and was not."""


class Guess:
    """The cards that a seat has not seen, each with how likely it is to be in the opponent's hand."""

    def __init__(self, view: View, game: Game, their_plan: Plan) -> None:
        them = 1 - game.seats.index(view.own_seat)
        unseen = Counter(view.deck.stock(view.mode))
        unseen.subtract([*view.hand, *(played.card.id for played in game.played)])
        self.size = view.cards[game.seats[them]]
        self.cards = weakest_first(view, unseen.elements())
        passes = list(_last_passes(view, game, them))
        weights: dict[Effect, float] = {}
        for card in self.cards:
            if card.effect not in weights:
                missed = sum(choose(node, [card], len(view.hand), their_plan) is not None for node in passes)
                weights[card.effect] = _HELD_BACK**missed
        self.weights = [weights[card.effect] for card in self.cards]

    def hand(self, luck: Random) -> list[Card]:
        """One hand that they could hold, weakest first."""
        # Efraimidis and Spirakis: the earliest of these times are a weighted draw without replacement.
        times = [luck.expovariate(weight) for weight in self.weights]
        drawn = sorted(range(len(times)), key=times.__getitem__)[: self.size]
        return [self.cards[at] for at in sorted(drawn)]


def _last_passes(view: View, game: Game, side: int) -> Iterator[Node]:
    """For each window, the position in which that side let it close or is about to."""
    home, away = (view.gms[seat].roster for seat in game.seats)
    past = face_off(view.rules, game.matchup.stage, game.seats, (home, away))
    for period in game.periods:
        past = past._replace(window=past.window._replace(played=period.played, turn=side))
        yield Node(past)
        past = past.after_roll(period.dice)
    if game.window.passes:
        yield Node(game._replace(window=game.window._replace(turn=side)))
