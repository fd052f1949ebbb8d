"""The bots: what one must answer, the three levels, and the one-line policies that `simulate` seats."""

from abc import ABC, abstractmethod
from random import Random

from blm.bots import trading
from blm.bots.card_play import Search, choose, plan_for
from blm.bots.card_values import Node, weakest_first
from blm.bots.scouting import best_dealing, best_pick, least_missed, next_dealing, scout_for
from blm.cards.deck import Card, Hand
from blm.core.limits import MAX_ROSTER
from blm.core.seats import Level
from blm.game.game import Game
from blm.night.moves import Buyout, Draft, Move, Pass, Play, Trade
from blm.night.view import View


class Bot(ABC):
    """A coach that sees one seat's view and nothing else.

    A bot keeps no state. All its luck comes from `seed`, so that a resumed night goes on as the
    unbroken one would. Only `move` is required: by default a bot stays out of the front office.
    """

    @abstractmethod
    def move(self, view: View, seed: int) -> Move:
        """One of `view.options`, on the bot's turn in a card window or in the stand-alone draft."""

    def deal(self, view: View, seed: int) -> Move | None:
        """A draft or a buy-out. Asked again after each, until it says None or the rules refuse one."""
        return None

    def offer(self, view: View, seed: int) -> Trade | None:
        """A trade to propose, with the bot as its first side. Asked once a round."""
        return None

    def answer(self, view: View, offer: Trade, seed: int) -> Hand | None:
        """To accept, the cards it gives (as many as are asked for, often none). None declines."""
        return None


class RandomBot(Bot):
    """Picks evenly among passing and its distinct playable cards."""

    def move(self, view: View, seed: int) -> Move:
        return view.options[seed % len(view.options)]


_ROUNDS_PER_OFFER = 3


class SteadyBot(Bot):
    """Plays by rules of thumb, and runs a careful front office."""

    def move(self, view: View, seed: int) -> Move:
        seat = view.own_seat
        if view.game is None:
            return best_pick(view, seat) or Pass(seat)
        card = self.card(view, view.game, seed) if len(view.options) > 1 else None
        return Play(seat, card.id) if card else Pass(seat)

    def card(self, view: View, game: Game, seed: int) -> Card | None:
        """The card to play, or None to pass, when there is a choice."""
        plan = plan_for(view, game, view.own_seat)
        if plan.waits(game):
            return None
        their_cards = view.cards[game.seats[1 - game.window.turn]]
        return choose(Node(game), weakest_first(view, view.hand), their_cards, plan)

    def deal(self, view: View, seed: int) -> Move | None:
        return next_dealing(view, view.own_seat)

    def offer(self, view: View, seed: int) -> Trade | None:
        return None if seed % _ROUNDS_PER_OFFER else trading.best_offer(view, view.own_seat)

    def answer(self, view: View, offer: Trade, seed: int) -> Hand | None:
        return trading.answer(view, offer)


class ExpertBot(SteadyBot):
    """Searches for a better card than the rule of thumb gives."""

    def card(self, view: View, game: Game, seed: int) -> Card | None:
        return Search(view, game, Random(seed)).improve_on(super().card(view, game, seed))


LADDER: dict[Level, Bot] = {Level.RANDOM: RandomBot(), Level.STEADY: SteadyBot(), Level.EXPERT: ExpertBot()}


class IdleBot(Bot):
    """Never deals. If it wins its share of Cups, the front office is for show."""

    def move(self, view: View, seed: int) -> Move:
        return SteadyBot().move(view, seed)


class EagerBot(SteadyBot):
    """Takes the strongest prospect that it can pay for. If it wins its share, the draft is no choice."""

    def deal(self, view: View, seed: int) -> Move | None:
        if view.prospects:
            return _strongest(view)
        return best_dealing(view, view.own_seat, view.gms[view.own_seat].money)


def _strongest(view: View) -> Move | None:
    """The strongest prospect within reach, among those who would start."""
    seat, gm = view.own_seat, view.gms[view.own_seat]
    full = len(gm.roster) >= MAX_ROSTER
    budget = gm.money - full * view.rules.buyout_price
    within_reach = [it for it in view.prospects_of(seat) if it.adds and it.price <= budget]
    if not within_reach:
        return None
    if full:
        return Buyout(seat, least_missed(scout_for(view), gm.roster)[1])
    return Draft(seat, max(within_reach, key=lambda it: (it.player.power, it.adds, -it.price)).player)


POLICIES: dict[str, Bot] = {"idle": IdleBot(), "eager": EagerBot()}
