"""The middle of the ladder."""

from blm.bots import budget, scouting, tactics, trading
from blm.bots.bot import Bot
from blm.bots.lookahead import Node
from blm.bots.worth import weakest_first
from blm.cards.deck import Card, Hand
from blm.game.game import Game
from blm.night.moves import Move, Pass, Play, Trade
from blm.night.view import View

_ROUNDS_PER_OFFER = 3


class SteadyBot(Bot):
    """Plays by rules of thumb, and runs a careful front office."""

    def move(self, view: View, seed: int) -> Move:
        seat = view.own_seat
        if view.game is None:
            return scouting.best_pick(view, seat) or Pass(seat)
        card = self.card(view, view.game, seed) if len(view.options) > 1 else None
        return Play(seat, card.id) if card else Pass(seat)

    def card(self, view: View, game: Game, seed: int) -> Card | None:
        """The card to play, or None to pass, when there is a choice."""
        hand = weakest_first(view, view.hand)
        their_cards = view.cards[game.seats[1 - game.window.turn]]
        return tactics.choose(Node(game), hand, their_cards, tactics.plan_for(view, game, view.own_seat))

    def deal(self, view: View, seed: int) -> Move | None:
        return budget.next_dealing(view, view.own_seat)

    def offer(self, view: View, seed: int) -> Trade | None:
        return None if seed % _ROUNDS_PER_OFFER else trading.best_offer(view, view.own_seat)

    def answer(self, view: View, offer: Trade, seed: int) -> Hand | None:
        return trading.answer(view, offer)
