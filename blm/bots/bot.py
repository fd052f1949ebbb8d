"""The bots: what one must answer, the three levels, and the one-line policies that `simulate` seats."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from blm.bots import trading
from blm.bots.card_play import Tactics, choose, tactics_for
from blm.bots.card_search import search
from blm.bots.card_values import Node, weakest_first
from blm.bots.race import priorities_in, race_for
from blm.bots.scouting import (
    Priorities,
    best_dealing,
    best_pick,
    best_purchase,
    blind_budget,
    extras_within_reach,
    move_to_draft,
    prospects_within_reach,
    usual_priorities,
)
from blm.bots.trading import Answer, Grounds
from blm.cards.deck import Card, Hand
from blm.core.rules import Stage
from blm.core.seats import Level, Seat
from blm.game.game import Game
from blm.night.moves import Move, Pass, Play, Trade
from blm.night.view import View
from blm.season.extras import Spend

_ROUNDS_PER_LOOK = 3
"""Where power counts only in the playoffs, deals can wait: `steady` looks for one this seldom."""


class Bot(ABC):
    """A coach that sees one seat's view and nothing else.

    A bot keeps no state. All its luck comes from `seed`, so that a resumed night goes on as the
    unbroken one would. Only `move` is required: by default a bot stays out of the front office.
    """

    @abstractmethod
    def move(self, view: View, seed: int) -> Move:
        """One of `view.options`, on the bot's turn in a card window or in the stand-alone draft."""

    def deal(self, view: View, seed: int) -> Move | None:
        """A dealing with the league. Asked again after each, until it says None or the rules refuse one."""
        return None

    def offers(self, view: View, seed: int) -> Iterable[Trade]:
        """Trades that it would propose, the best first, with the bot as their first side."""
        return ()

    def answer(self, view: View, offer: Trade) -> Answer:
        """Its answer to an offer, which must be the same whatever cards it holds."""
        return Answer(Grounds.NEVER_TRADES)

    def cards_to_give(self, view: View, count: int) -> Hand:
        """The cards that it parts with in a trade: its weakest."""
        return tuple(card.id for card in weakest_first(view, view.hand)[:count])


class RandomBot(Bot):
    """Picks evenly among passing and its distinct playable cards."""

    def move(self, view: View, seed: int) -> Move:
        return view.options[seed % len(view.options)]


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
        tactics = self.tactics(view, game)
        if tactics.waits(game):
            return None
        their_cards = view.cards[game.seats[1 - game.window.turn]]
        return choose(Node(game), weakest_first(view, view.hand), their_cards, tactics)

    def tactics(self, view: View, game: Game) -> Tactics:
        return tactics_for(view, game, view.own_seat)

    def deal(self, view: View, seed: int) -> Move | None:
        seat = view.own_seat
        if not view.prospects and (blind := best_dealing(view, seat, blind_budget(view, seat))):
            return blind
        return best_purchase(view, seat, self.priorities)

    def priorities(self, view: View, seat: Seat) -> Priorities:
        return usual_priorities(view, seat)

    def offers(self, view: View, seed: int) -> Iterable[Trade]:
        is_looking = view.rules.season_plus50 or seed % _ROUNDS_PER_LOOK == 0
        return trading.fair_offers(view, view.own_seat) if is_looking else ()

    def answer(self, view: View, offer: Trade) -> Answer:
        return trading.answer(view, offer)


class HagglerBot(SteadyBot):
    """Takes the best deals at the others' lowest prices. If it wins too often, those prices are wrong."""

    def offers(self, view: View, seed: int) -> Iterable[Trade]:
        return trading.hard_offers(view, view.own_seat)


class ExpertBot(HagglerBot):
    """Plans its cards and its money across the night, and searches for a better card than the rule gives."""

    def card(self, view: View, game: Game, seed: int) -> Card | None:
        return search(view, game, self.tactics(view, game), super().card(view, game, seed), seed)

    def tactics(self, view: View, game: Game) -> Tactics:
        tactics, seat = super().tactics(view, game)._replace(wily=True), view.own_seat
        if game.matchup.stage is not Stage.SEASON:
            return tactics
        return tactics._replace(price=race_for(view, seat).card_price(view.cards[seat]))

    def priorities(self, view: View, seat: Seat) -> Priorities:
        return priorities_in(view, seat)


LADDER: dict[Level, Bot] = {Level.RANDOM: RandomBot(), Level.STEADY: SteadyBot(), Level.EXPERT: ExpertBot()}


class IdleBot(Bot):
    """Never deals. If it wins its share of Cups, the front office is for show."""

    def move(self, view: View, seed: int) -> Move:
        return SteadyBot().move(view, seed)


class MiserBot(SteadyBot):
    """Trades, but never pays the league. If it wins its share, money is for show."""

    def deal(self, view: View, seed: int) -> Move | None:
        return None


class EagerBot(SteadyBot):
    """Takes the strongest prospect that it can pay for. If it wins its share, the draft is no choice."""

    def deal(self, view: View, seed: int) -> Move | None:
        seat = view.own_seat
        if not view.prospects:
            return best_dealing(view, seat, view.gms[seat].money)
        within_reach = prospects_within_reach(view, seat)
        best = max(within_reach, key=lambda it: (it.player.power, it.adds, -it.price), default=None)
        return move_to_draft(view, seat, best.player) if best else None


class CollectorBot(SteadyBot):
    """Buys a card in every round, and then spends as `steady` does."""

    def deal(self, view: View, seed: int) -> Move | None:
        card = Spend(view.own_seat)
        return card if card in extras_within_reach(view, view.own_seat) else super().deal(view, seed)


class TrainerBot(SteadyBot):
    """Trains its best reserve in every round, and then spends as `steady` does."""

    def deal(self, view: View, seed: int) -> Move | None:
        training = {it: it.reserve.power for it in extras_within_reach(view, view.own_seat) if it.reserve}
        return max(training, key=training.__getitem__) if training else super().deal(view, seed)


POLICIES: dict[str, Bot] = {
    "idle": IdleBot(),
    "miser": MiserBot(),
    "eager": EagerBot(),
    "collector": CollectorBot(),
    "trainer": TrainerBot(),
    "haggler": HagglerBot(),
}
"""Bots to judge house rules by. Each plays its cards as `steady` does, with one habit in the front office."""
