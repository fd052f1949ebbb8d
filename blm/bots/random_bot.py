"""The bottom of the ladder."""

from blm.bots.bot import Bot
from blm.night.moves import Move
from blm.night.view import View


class RandomBot(Bot):
    """Picks evenly among passing and its distinct playable cards."""

    def move(self, view: View, seed: int) -> Move:
        return view.options[seed % len(view.options)]
