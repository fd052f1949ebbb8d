"""What a card is worth where the game stands, if no other is played after it."""

from typing import NamedTuple

from blm.cards.deck import Card
from blm.core.seats import HOME
from blm.game.game import Game
from blm.game.odds import outlook, win_chance


class Worth(NamedTuple):
    goals: float
    """What it adds to its side's lead by the end of the game, on average."""
    before: float
    after: float
    """Its side's chance of winning, without it and with it."""


def chance_of(game: Game, side: int) -> float:
    home = win_chance(game)
    return home if side == HOME else 1 - home


def worth(game: Game, side: int, card: Card) -> Worth | None:
    """As if it were that side's turn in the open window. None for a save with nothing to cancel."""
    game = game._replace(window=game.window._replace(turn=side))
    if not game.window.allows(card):
        return None
    played = game.after_play(card)
    swing = outlook(played).margin - outlook(game).margin
    return Worth(swing if side == HOME else -swing, chance_of(game, side), chance_of(played, side))
