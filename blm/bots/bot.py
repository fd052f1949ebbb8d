"""What a bot is."""

from abc import ABC, abstractmethod

from blm.cards.deck import Hand
from blm.night.moves import Move, Trade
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
