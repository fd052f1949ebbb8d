"""A bot of the caller's own."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from blm.api.view import View
from blm.bots.bot import SteadyBot
from blm.core.problems import Refusal, Unreadable, not_a_choice
from blm.night import moves, view

Bot: TypeAlias = Callable[[View], str]
"""Given its seat's view on its turn, it returns one of `view.moves`."""


class Guest(SteadyBot):
    """Leaves each turn to the caller's function, and runs the front office for it."""

    def __init__(self, choose: Bot) -> None:
        self._choose = choose

    def move(self, view: view.View, seed: int) -> moves.Move:
        shown = View(view, view.options)
        answer = str(self._choose(shown))
        with suppress(Unreadable):
            if (move := view.read(answer)) in view.options:
                return move
        raise not_a_choice(answer, shown.moves).as_a(Refusal)
